#!/bin/sh
# Made by `bytelab setup`. Shows rustc where the boards' `core` is, and changes nothing else.
usual=@USUAL@
compiler=@COMPILER@
sysroot=@SYSROOT@
targets='@TARGETS@'

# An argument such as @rust.flags names a file with more arguments, one to a line.
words=" $* "
for argument in "$@"; do
    case $argument in
        @*) words="$words$(tr '\r\n' '  ' < "${argument#@}") " ;;
    esac
done
case $words in
    " +"* | *--sysroot*) exec "$usual" "$@" ;;
esac
for target in $targets; do
    case $words in
        *" $target "* | *" --target=$target "*) exec "$compiler" --sysroot "$sysroot" "$@" ;;
    esac
done
exec "$usual" "$@"
