#!/bin/sh
# Made by `bytelab setup`. Shows rustc where the boards' `core` is, and changes nothing else.
usual=@USUAL@
compiler=@COMPILER@
sysroot=@SYSROOT@
targets='@TARGETS@'

case "$*" in
    +* | *--sysroot*) exec "$usual" "$@" ;;
esac
for argument in "$@"; do
    case " $targets " in
        *" ${argument#--target=} "*) exec "$compiler" --sysroot "$sysroot" "$@" ;;
    esac
done
exec "$usual" "$@"
