//! References, and `why`.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use bytelab::firmware::{Firmware, Root, SymbolKind};
use bytelab::toolchain::Tool;

use super::lab::{Built, C, LINKERS, Lab, RUST, SWIFT, json, output, read, refusal, run, text};

fn chain(elf: &Path, args: &[&str]) -> Vec<String> {
    let why = json("why", elf, args);
    why["chain"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| step["short"].as_str().unwrap().into())
        .collect()
}

fn all_programs() -> impl Iterator<Item = &'static Built> {
    C.iter().chain(SWIFT.iter()).chain(RUST.iter())
}

#[test]
fn trace_leads_to_the_allocator_and_ends_on_the_students_line() {
    for built in SWIFT.iter() {
        let steps = chain(&built.elf, &["posix_memalign", "--from", "trace"]);
        assert_eq!([&steps[0], &steps[steps.len() - 1]], ["trace", "posix_memalign"]);
        assert!(steps.iter().any(|step| step.starts_with("swift_allocObject")), "{steps:?}");
        let report = text("why", &built.elf, &["_StringGuts.grow", "--from", "trace"]);
        assert!(
            report.trim_end().ends_with(&built.lab.line_of("App.swift", "sensor's")),
            "{report}"
        );
    }
}

#[test]
fn chains_pass_through_labels_tables_and_aliases() {
    for built in C.iter() {
        let expected = ["_start", "ready", "main", "commands", "draw", "corrected", "gamma_table"];
        assert_eq!(chain(&built.elf, &["gamma_table"]), expected, "{}", built.elf.display());
        assert_eq!(chain(&built.elf, &["blink", "--from", "main"]), ["main", "blink"]);
        assert_eq!(chain(&built.elf, &["flash_once", "--from", "main"]), ["main", "flash_once"]);
        assert_eq!(chain(&built.elf, &["count_tick"]), ["on_tick", "count_tick"]);
        assert!(
            text("why", &built.elf, &["count_tick"]).contains("table kept in section .vectors")
        );
        // Start-up refers to `_sdata`, and not to the variable that happens to be there.
        assert!(chain(&built.elf, &["brightness"]).contains(&"corrected".into()));
        run("why", &built.elf, &["frame", "--from", "blink"]).code(1);
    }
    for built in RUST.iter() {
        let mut chain = chain(&built.elf, &["write_str", "--from", "main"]);
        // Not every rustc inlines this step.
        chain.retain(|name| name != "Serial::write_fmt");
        assert_eq!(chain, ["main", "Serial::write_str"]);
    }
    for built in SWIFT.iter() {
        assert!(chain(&built.elf, &["Dog.speak"]).contains(&"type metadata for Dog".into()));
        assert_eq!(chain(&built.elf, &["__stack_chk_guard"])[0], "_start", "through the GOT");
    }
}

#[test]
fn a_far_call_keeps_its_thunk_and_its_target() {
    for built in C.iter().filter(|built| built.lab.is_arm()) {
        let (firmware, references) = (&built.firmware, built.firmware.references().unwrap());
        let is_thunk = |name: &str| name.starts_with("__") && name.contains("erase");
        let thunk = firmware.symbols.iter().position(|symbol| is_thunk(&symbol.name)).unwrap();
        assert!(references.from(firmware.find("main")[0]).contains(&thunk));
        assert!(references.from(thunk).contains(&firmware.find("erase")[0]));
        assert_eq!(chain(&built.elf, &["settle", "--from", "main"]), ["main", "erase", "settle"]);
    }
}

#[test]
fn calls_within_one_section_and_other_arm_processors_are_followed() {
    let lab = Lab::new("one-section", "pico");
    let variants: [&[&str]; 3] = [
        &["-fno-function-sections"],
        &["-mcpu=cortex-m4", "-mslow-flash-data", "-fno-section-anchors"],
        &["-mcpu=cortex-a7", "-marm", "-fno-section-anchors"],
    ];
    for flags in variants {
        let inputs = [lab.compile(Tool::Gcc, "program.c", &[flags, &["-DLARGER"]].concat())];
        for linker in LINKERS {
            let elf = lab.link(
                linker,
                "program",
                &lab.script(),
                &inputs,
                &["--emit-relocs", "-e", "main"],
            );
            let steps = chain(&elf, &["gamma_table", "--from", "draw"]);
            assert_eq!(steps, ["draw", "corrected", "gamma_table"], "{flags:?}");
        }
    }
}

/// The linker discarded all that no root reaches, so whatever is left has to be reachable.
#[test]
fn all_that_the_linker_kept_has_a_chain() {
    for built in all_programs() {
        let (firmware, references) = (&built.firmware, built.firmware.references().unwrap());
        let own = read(&built.inputs[0]);
        for symbol in own.symbols.iter().filter(|s| s.kind == SymbolKind::Function && s.size > 0) {
            let kept = firmware.symbols.iter().position(|kept| kept.mangled == symbol.mangled);
            let Some(kept) = kept else { continue };
            let (root, chain) = references.chain_from_root(&[kept]).unwrap();
            // Swift's globals share a section, so one that is used keeps the others.
            let first = &firmware.symbols[chain[0]];
            assert!(
                root != Root::Kept || first.kind == SymbolKind::Data,
                "{} in {:?}",
                first.name,
                built.elf
            );
            assert!(chain.windows(2).all(|pair| references.from(pair[0]).contains(&pair[1])));
        }
    }
}

#[test]
fn every_call_in_the_disassembly_is_an_edge() {
    let call = regex::Regex::new(r"(?m)^ *([0-9a-f]+):\s+(?:bl|jal|j)\s+0x([0-9a-f]+) <").unwrap();
    for built in all_programs() {
        let (firmware, references) = (&built.firmware, built.firmware.references().unwrap());
        let listing = output(
            built.lab.command("llvm-objdump-19").args(["-d", "--no-show-raw-insn"]).arg(&built.elf),
        );
        let at = |hex: &str| {
            let symbol = firmware.symbol_at(u64::from_str_radix(hex, 16).ok()?)?;
            firmware.symbols.iter().position(|other| std::ptr::eq(other, symbol))
        };
        let calls: BTreeSet<_> =
            call.captures_iter(&listing).filter_map(|c| at(&c[1]).zip(at(&c[2]))).collect();
        assert!(calls.len() > 3, "{}", built.elf.display());
        for (from, to) in calls.into_iter().filter(|(from, to)| from != to) {
            let names = [from, to].map(|index| &firmware.symbols[index].name);
            assert!(references.from(from).contains(&to), "{names:?} in {:?}", built.elf);
        }
    }
}

/// An object's relocations name their symbols and are not moved by relaxation, so they are a
/// second opinion on the linked file's.
#[test]
fn linking_neither_adds_nor_loses_edges_between_functions() {
    let edges = |firmware: &Firmware, among: &Firmware| -> BTreeSet<(String, String)> {
        let references = firmware.references().unwrap();
        let shared: BTreeSet<&String> =
            among.symbols.iter().map(|symbol| &symbol.mangled).collect();
        let counts = |&at: &usize| {
            let symbol = &firmware.symbols[at];
            symbol.kind == SymbolKind::Function
                && symbol.size > 0
                && shared.contains(&symbol.mangled)
        };
        let name = |at: usize| firmware.symbols[at].mangled.clone();
        (0..firmware.symbols.len())
            .filter(counts)
            .flat_map(|from| {
                references.from(from).iter().copied().filter(counts).map(move |to| (from, to))
            })
            .map(|(from, to)| (name(from), name(to)))
            .collect()
    };
    for built in all_programs() {
        let object = read(&built.inputs[0]);
        let (before, after) = (edges(&object, &built.firmware), edges(&built.firmware, &object));
        let differing: Vec<_> = before.symmetric_difference(&after).collect();
        assert!(differing.is_empty() && !after.is_empty(), "{:?}: {differing:?}", built.elf);
    }
}

#[test]
fn chains_agree_with_rust_lld_why_live() {
    for built in all_programs().step_by(LINKERS.len()) {
        let lab = &built.lab;
        let rustc = crate::support::TOOLS.program(Tool::Rustc, lab.board).unwrap();
        let libraries = output(lab.command(&rustc.path).args(["--print", "target-libdir"]));
        let mut linker =
            lab.command(Path::new(libraries.trim()).with_file_name("bin").join("rust-lld"));
        linker.args([
            "-flavor",
            "gnu",
            "-T",
            "Lld.ld",
            "--gc-sections",
            "--emit-relocs",
            "--no-demangle",
        ]);
        let asked =
            built.firmware.symbols.iter().filter(|s| s.kind == SymbolKind::Function && s.size > 0);
        linker.args(asked.map(|symbol| format!("--why-live={}", symbol.mangled)));
        let report = output(linker.args(["-o", "live.elf"]).args(&built.inputs));
        let firmware = read(&lab.folder.join("live.elf"));
        let references = firmware.references().unwrap();
        let functions = firmware
            .symbols
            .iter()
            .enumerate()
            .filter(|(_, s)| s.kind == SymbolKind::Function && s.size > 0);
        let functions: HashMap<&str, usize> =
            functions.map(|(at, s)| (s.mangled.as_str(), at)).collect();
        let function =
            |line: &str| functions.get(line.rsplit_once(":(")?.1.strip_suffix(')')?).copied();
        let mut compared = 0;
        // Each "referenced by" line names what refers to the line before it.
        let lines: Vec<&str> = report.lines().collect();
        for pair in lines.windows(2).filter(|pair| pair[1].starts_with(">>> referenced by")) {
            if let (Some(to), Some(from)) = (function(pair[0]), function(pair[1])) {
                let same = firmware.principal(from) == firmware.principal(to);
                assert!(same || references.from(from).contains(&to), "{pair:?}");
                compared += 1;
            }
        }
        assert!(compared >= 4, "{report}");
    }
}

#[test]
fn what_cannot_be_answered_says_what_to_do() {
    let built = &C[0];
    let plain = built.lab.link(Tool::Lld, "plain", &built.lab.script(), &built.inputs, &[]);
    assert!(refusal("why", &plain, &["draw"]).contains("--emit-relocs"));
    assert!(refusal("why", &built.elf, &["corected"]).contains("did you mean `corrected`?"));
    assert!(refusal("why", &built.elf, &["never_called"]).contains("discarded"));
    assert!(refusal("why", &built.inputs[1], &["main"]).contains("does not define"));
}
