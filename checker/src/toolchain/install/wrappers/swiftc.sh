#!/bin/sh
# Made by `bytelab setup --desktop`. This Swift's libraries need a newer C library than the
# system's, so desktop programs are built against a private one. Builds for a board are untouched.
tools=@TOOLS@
sysroot=@SYSROOT@
loader=@LOADER@

case " $* " in
    *" -target "*-none-* | *" --target="*-none-* | " -frontend "* | " -modulewrap "* | *" --version "* | "  ")
        exec "$tools/swiftc" "$@"
        ;;
esac
case " $* " in
    *" -static-executable "*) ;;
    *) set -- -Xlinker "--dynamic-linker=$loader" -Xlinker --disable-new-dtags -Xlinker "-rpath=${loader%/*}" "$@" ;;
esac
# The embedded library for the desktop is filed under another vendor name than the default target's.
case " $* " in
    *" -target "*) ;;
    *" Embedded "*) set -- -target "$(uname -m)-unknown-linux-gnu" "$@" ;;
esac
exec "$tools/swiftc" -sdk "$sysroot" -use-ld=lld "$@"
