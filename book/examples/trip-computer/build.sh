# sh build.sh NAME FILE...: builds NAME.elf, keeps what it prints in NAME.txt, and shows its size.
set -e
name=$1
shift
swiftc @swift.flags -Osize -g -c "$@" Board.swift -o App.o
ld.lld -T memory.ld --gc-sections --emit-relocs App.o board/*.o libgcc.a -o "$name.elf"
bytelab run "$name.elf" < rides.in > "$name.txt" 2> "$name.log"
llvm-size "$name.elf"
