//! Short names, families of generics, and finding what a person typed.

use std::fs;

use bytelab::firmware::{Firmware, Generic, SymbolKind};
use bytelab::toolchain::Tool;

use super::lab::{C, Lab, RUST, SWIFT, labels, output, read, text};
use crate::support::TOOLS;

fn generic(firmware: &Firmware, name: &str) -> Generic {
    let generics = firmware.generics();
    let found = generics.iter().find(|generic| generic.name == name);
    found.unwrap_or_else(|| panic!("no {name} in {generics:?}")).clone()
}

#[test]
fn each_swift_generic_is_one_family() {
    for built in SWIFT.iter() {
        let bodies = |name| generic(&built.firmware, name).bodies.len();
        assert_eq!(bodies("stats(shape:)"), 1, "an overload is another generic");
        for name in
            ["hidden", "FixedWidthInteger.scaled", "<+>", "Ring.turn", "Ring.subscript.getter"]
        {
            assert_eq!(bodies(name), 2, "{name}");
        }
        // Int8 and UInt8 share a merged body, behind two thunks.
        let object = read(&built.inputs[0]);
        let stats = generic(&object, "stats(_:_:)");
        assert_eq!((stats.bodies.len(), stats.members.len()), (2, 4));
        assert_eq!(bodies("stats(_:_:)"), 2);
        let sizes = stats.members.iter().map(|&at| object.symbols[at].size);
        assert_eq!(stats.bytes, sizes.sum::<u64>());
        assert_eq!(built.firmware.symbols[built.firmware.find("trace")[0]].generic, None);
    }
}

#[test]
fn a_generic_is_named_as_people_name_it() {
    let firmware = &SWIFT[0].firmware;
    let stats = generic(firmware, "stats(_:_:)");
    for typed in ["stats", "App.stats", "stats()", "stats<Int64>", "specialized stats<A>(_:_:)"] {
        assert!(firmware.names_generic(typed, &stats), "{typed}");
    }
    for typed in ["stat", "stats(shape:)", "stats<Square>", "hidden", "App", ""] {
        assert!(!firmware.names_generic(typed, &stats), "{typed}");
    }
    let sort = generic(firmware, "closure #1 in UnsafeMutableBufferPointer._stableSortImpl");
    assert!(firmware.names_generic("_stableSortImpl", &sort));
    assert!(!firmware.names_generic("sort", &sort));
    for built in SWIFT.iter().chain(RUST.iter()) {
        for generic in built.firmware.generics() {
            assert!(built.firmware.names_generic(&generic.name, &generic), "{}", generic.name);
        }
    }
}

#[test]
fn bare_names_mean_what_they_say_and_no_more() {
    for built in SWIFT.iter() {
        let found = |typed| labels(&built.firmware, typed);
        for typed in [
            "trace",
            "App.trace",
            "trace()",
            "trace(_:)",
            " `trace` ",
            "App.trace(Swift.Int) -> ()",
        ] {
            assert_eq!(found(typed), ["trace"], "{typed}");
        }
        assert_eq!(found("swift_allocObject"), ["swift_allocObject"; 2], "@_cdecl makes two");
        assert_eq!(found("_StringGuts.grow"), ["_StringGuts.grow"]);
        assert_eq!(found("grow"), ["_StringGuts.grow"]);
        assert_eq!(found("speak"), ["Animal.speak", "Dog.speak"]);
        assert_eq!(found("hidden<Int64>"), ["hidden<Int64>"]);
        assert_eq!(found("Ring.subscript").len(), 2);
        assert_eq!(found("counter"), ["counter"]);
        for typed in [
            "trac",
            "race",
            "Guts.grow",
            "String",
            "App",
            "Swift",
            "alloc",
            "trace(x:)",
            "",
            "<",
            "0",
        ] {
            assert_eq!(found(typed), [""; 0], "{typed}");
        }
        assert_eq!(found("release"), ["Pool.release"]);
        assert!(built.firmware.find_exact("release").is_empty());
    }
}

/// An object has far more kinds of name than survive linking.
#[test]
fn every_swift_name_is_found_from_either_demangling() {
    let built = &SWIFT[0];
    let object = read(&built.inputs[0]);
    let swift: Vec<usize> = (0..object.symbols.len())
        .filter(|&at| object.symbols[at].mangled.starts_with('$'))
        .collect();
    let mut demangler = built.lab.tool(Tool::SwiftDemangle);
    demangler
        .args(["--simplified", "--compact"])
        .args(swift.iter().map(|&at| &object.symbols[at].mangled));
    let simplified = output(&mut demangler);
    assert!(swift.len() > 200);
    let mut lost = Vec::new();
    for (&index, simplified) in swift.iter().zip(simplified.lines()) {
        let symbol = &object.symbols[index];
        assert!(
            !symbol.short.contains("specialization") && !symbol.short.contains(" in _2"),
            "{}",
            symbol.short
        );
        for typed in [&symbol.name, simplified, &symbol.label(), &symbol.label_with_parameters()] {
            if !object.find(typed).contains(&index) {
                lost.push(format!("{typed}\n    for {}", symbol.name));
            }
        }
    }
    assert!(lost.is_empty(), "{}", lost.join("\n"));
}

#[test]
fn lines_pasted_from_listings_are_understood() {
    for built in &SWIFT[..2] {
        let firmware = &built.firmware;
        let index = firmware.find("_StringGuts.grow")[0];
        let symbol = &firmware.symbols[index];
        let listing = output(built.lab.command("llvm-nm-19").arg("-S").arg(&built.elf));
        let map = fs::read_to_string(built.elf.with_extension("map")).unwrap();
        let own = text("size", &built.elf, &["--all"]);
        let lines =
            listing.lines().chain(map.lines()).filter(|line| line.contains(&symbol.mangled));
        let lines: Vec<&str> =
            lines.filter(|l| !l.contains(".rel") && !l.contains("exidx")).collect();
        assert!(lines.len() >= 3, "{lines:?}");
        for line in
            lines.into_iter().chain(own.lines().filter(|line| line.ends_with(" _StringGuts.grow")))
        {
            assert_eq!(firmware.find(line), [index], "{line}");
            assert_eq!(
                firmware.find(&line.replace(&symbol.mangled, &symbol.name)),
                [index],
                "{line}"
            );
        }
        let with_source = own.lines().find(|line| line.contains(" trace ")).unwrap();
        assert_eq!(labels(firmware, with_source), ["trace"]);
    }
}

#[test]
fn the_older_prefix_and_a_numbered_copy_give_the_same_names() {
    let lab = Lab::new("old-prefix", "pico");
    let mangled = "$s3App5statsyxSi_xts17FixedWidthIntegerRzlFs5UInt8V_Tg5";
    lab.write("old.c", format!("void f(void) __asm__(\"{mangled}\"); void f(void) {{}}"));
    let object = read(&lab.compile(Tool::Clang, "old.c", &[]));
    assert_eq!(labels(&object, "stats"), ["stats<UInt8>"]);
    lab.write("old.c", format!("void f(void) __asm__(\"{mangled}.9\"); void f(void) {{}}"));
    let copy = read(&lab.compile(Tool::Clang, "old.c", &[]));
    assert_eq!(labels(&copy, &object.symbols[0].name), ["stats<UInt8>"]);
}

#[test]
fn rust_generics_are_families_in_both_manglings() {
    let legacy = Lab::new("rust-legacy", "pico");
    let legacy = read(&legacy.rust_program(&[])[0]);
    for firmware in RUST.iter().map(|built| &built.firmware).chain([&legacy]) {
        assert_eq!(generic(firmware, "total").bodies.len(), 2);
        assert_eq!(generic(firmware, "Ring::pick").bodies.len(), 2);
        let family = |&at: &usize| firmware.symbols[at].generic.clone();
        let own: Vec<_> = firmware.find("Ring::own").iter().map(family).collect();
        assert!(own.len() == 2 && (own[0].is_none() || own[0] != own[1]), "two impls: {own:?}");
        for typed in
            ["write_str", "Serial::write_str", "<app::Serial as core::fmt::Write>::write_str"]
        {
            assert_eq!(labels(firmware, typed), ["Serial::write_str"], "{typed}");
        }
        for (index, symbol) in firmware.symbols.iter().enumerate() {
            for typed in [
                &symbol.name,
                &symbol.label(),
                &rustc_demangle::try_demangle(&symbol.mangled)
                    .map_or(symbol.mangled.clone(), |name| name.to_string()),
            ] {
                assert!(firmware.find(typed).contains(&index), "{typed}");
            }
        }
    }
    assert_eq!(labels(&RUST[0].firmware, "app::total::<u8>"), ["total<u8>"]);
}

#[test]
fn declarations_are_found_in_programs_and_in_objects() {
    let declared = |firmware: &Firmware, name: &str| {
        let symbol = &firmware.symbols[firmware.find(name)[0]];
        firmware
            .declared_at(symbol)
            .map(|line| line.to_string())
            .unwrap_or_else(|| format!("none for {name}"))
    };
    let cases = [
        (
            &C,
            "program.c",
            [
                ("frame", "char frame"),
                ("corrected", "unsigned corrected"),
                ("brightness", "brightness"),
            ],
        ),
        (
            &SWIFT,
            "App.swift",
            [("counter", "var counter"), ("trace", "func trace"), ("pet", "var pet")],
        ),
        (&RUST, "app.rs", [("total", "fn total"), ("pick", "fn pick"), ("main", "fn main")]),
    ];
    for (programs, file, names) in cases {
        for built in programs.iter() {
            let object = read(&built.inputs[0]);
            for (name, source) in names {
                let line = built.lab.line_of(file, source);
                assert_eq!(declared(&built.firmware, name), line, "{}", built.elf.display());
                assert_eq!(declared(&object, name), line, "the object of {}", built.elf.display());
            }
        }
    }
    for lab in Lab::on_every_board("clang-lines") {
        let object = read(&lab.compile(Tool::Clang, "program.c", &[]));
        assert_eq!(declared(&object, "frame"), lab.line_of("program.c", "char frame"));
        assert_eq!(declared(&object, "settle"), lab.line_of("program.c", "void settle"));
    }
}

#[test]
fn addresses_lead_to_symbols_and_lines() {
    for built in C.iter() {
        let firmware = &built.firmware;
        let named = |name| &firmware.symbols[firmware.find(name)[0]];
        assert_eq!(firmware.symbol_at(named("flash_once").address + 2).unwrap().name, "blink");
        assert_eq!(firmware.symbol_at(firmware.entry).unwrap().name, "_start");
        assert_eq!(named("_sdata").kind, SymbolKind::Label);
        assert_ne!(firmware.symbol_at(named("_sdata").address).unwrap().name, "_sdata");
        assert!(firmware.symbol_at(0x6000_0000).is_none());
        let line = firmware.source_at(named("settle").address).unwrap();
        assert_eq!(line.to_string(), built.lab.line_of("program.c", "void settle"));
        assert!(firmware.symbols.iter().all(|symbol| !symbol.name.starts_with(['$', '.'])));
        assert_eq!(read(&built.inputs[1]).undefined.len(), 3, "on_tick, _sdata and main");
    }
}

#[test]
fn a_large_files_names_are_the_same_on_all_cores() {
    let lab = Lab::new("many-names", "pico");
    let define = |n: usize| {
        let argument = ["Si", "s5UInt8V"][n / 4500];
        let name = format!("\"$e3App6f{:04}xyxxlF{argument}_Tg5\"", n % 4500);
        format!(".type {name}, %function\n{name}: nop\n.size {name}, 2\n")
    };
    lab.write("many.S", (0..9000).map(define).collect::<String>());
    let mut firmware =
        bytelab::analysis::open(&lab.compile(Tool::Clang, "many.S", &["-g0"])).unwrap();
    firmware.demangle_on_all_cores(|names| TOOLS.demangle_swift(names)).unwrap();
    let generics = firmware.generics();
    assert_eq!(generics.len(), 4500);
    assert!(generics.iter().all(|generic| generic.bodies.len() == 2));
    assert_eq!(labels(&firmware, "f4499x"), ["f4499x<Int>", "f4499x<UInt8>"]);
}
