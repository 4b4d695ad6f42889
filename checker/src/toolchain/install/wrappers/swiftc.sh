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
exec "$tools/swiftc" -sysroot "$sysroot" -use-ld=lld -Xlinker "--dynamic-linker=$loader" \
    -Xlinker --disable-new-dtags -Xlinker "-rpath=${loader%/*}" "$@"
