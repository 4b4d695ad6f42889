#!/bin/sh
# Made by `bytelab setup --desktop`. Has SwiftPM compile through the swiftc wrapper beside this file.
tools=@TOOLS@
sysroot=@SYSROOT@

export SWIFT_EXEC="${SWIFT_EXEC:-$sysroot/bin/swiftc}"
export SWIFT_EXEC_MANIFEST="${SWIFT_EXEC_MANIFEST:-$sysroot/bin/swiftc}"
exec "$tools/swift" "$@"
