//! The commands that read an ELF or a log.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::timing::{faster, median, run, scaling};
use crate::{COURSE, bytelab, shell, solve};

const STANDARD_TOOLS: &str =
    "llvm-size -A $ELF; llvm-nm --size-sort --print-size $ELF | swift-demangle";

pub fn measure(folder: &Path) {
    let exercise = COURSE.exercise("interpolated-trace").unwrap();
    solve(folder, &[exercise]);
    run(bytelab(folder, &["build", &exercise.id, "--board", "pico"]));
    let real = format!("work/{}/build/pico/interpolated/firmware.elf", exercise.folder());
    generate(folder, "c", 50_000, |index| format!("function_{index}"));
    for (name, symbols) in [("large", 50_000), ("small", 5000)] {
        generate(folder, name, symbols, |index| format!("$e3App7f{:06}yyF", index));
        generate(folder, &format!("{name}-next"), symbols, |index| {
            format!("$e3App7f{:06}yyF", index + symbols / 10)
        });
        let errors = (0..symbols).map(|index| {
            format!("ld.lld: error: undefined symbol: f{index}\n>>> referenced by main.c:{index}\n")
        });
        fs::write(folder.join(format!("{name}.log")), errors.collect::<String>()).unwrap();
    }

    let ours =
        |line: &str| median(9, |_| run(bytelab(folder, &line.split(' ').collect::<Vec<_>>())).wall);
    for (what, elf) in [
        ("22 KB of Swift", &*real),
        ("50,000 C symbols", "c.elf"),
        ("50,000 Swift symbols", "large.elf"),
    ] {
        let theirs = median(9, |_| run(shell(folder, &STANDARD_TOOLS.replace("$ELF", elf))).wall);
        faster(
            &format!("`size`, {what}"),
            ours(&format!("size {elf}")),
            "llvm-size, llvm-nm, swift-demangle",
            theirs,
        );
    }
    for line in [
        "diff N.elf N-next.elf",
        "why N.elf last",
        "image N.elf -o N.uf2",
        "size N.elf --html N.html",
        "explain N.log",
    ] {
        let name =
            line.split(' ').filter(|word| !word.contains('N') && !["last", "-o"].contains(word));
        let work = format!("`{}`, 50,000 symbols", name.collect::<Vec<_>>().join(" "));
        scaling(&work, ours(&line.replace('N', "large")), 10, ours(&line.replace('N', "small")));
    }
}

/// Links a chain of functions of many sizes, each of which calls the next.
fn generate(folder: &Path, file: &str, symbols: usize, name: impl Fn(usize) -> String) {
    let name = |index: usize| if index == symbols { "last".to_owned() } else { name(index) };
    let mut source = ".syntax unified\n.thumb\n".to_owned();
    for index in 0..=symbols {
        let (own, next, padding) =
            (name(index), name((index + 1).min(symbols)), index * 7 % 23 * 2);
        let head = format!(".global \"{own}\"\n.type \"{own}\", %function\n\"{own}\":");
        writeln!(source, "{head}\nbl \"{next}\"\n.space {padding}\n.size \"{own}\", . - \"{own}\"")
            .unwrap();
    }
    fs::write(folder.join("chain.s"), source).unwrap();
    fs::write(folder.join("chain.ld"), "SECTIONS { .text 0x10000000 : { *(.text) } }").unwrap();
    let link = format!("ld.lld -T chain.ld --emit-relocs -e '{}' chain.o -o {file}.elf", name(0));
    run(shell(folder, &format!("clang --target=armv6m-none-none-eabi -c chain.s; {link}")));
}
