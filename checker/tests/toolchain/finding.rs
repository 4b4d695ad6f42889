//! Which toolchain is chosen, what is remembered, and `doctor` and `env`.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use bytelab::toolchain::{Invocation, Library, Program, Tool, trusted};
use predicates::prelude::*;
use predicates::str::contains;

use super::{Bench, board, bytelab_at, program, text};
use crate::support::text::contents;
use crate::support::wrapper::{Wrapper, write_script};
use crate::support::{COURSE, TOOLS, bytelab};

fn path_with(first: &Path) -> OsString {
    let rest = std::env::var_os("PATH").unwrap();
    std::env::join_paths([first.to_owned()].into_iter().chain(std::env::split_paths(&rest)))
        .unwrap()
}

/// A bytelab that looks only for the wrapper's family, and remembers it under `home`.
fn only(wrapper: &Wrapper, home: &Path) -> assert_cmd::Command {
    let mut command = bytelab_at(home);
    for family in bytelab::toolchain::Family::ALL {
        command.env(family.variable(), home.join("nowhere"));
    }
    command.envs([wrapper.variable()]);
    command
}

#[test]
fn each_board_has_its_own_libraries() {
    for library in [Library::Libgcc, Library::SwiftUnicodeTables, Library::RustCore] {
        let found = COURSE.boards.iter().map(|board| TOOLS.library(library, board).unwrap());
        let found: Vec<_> = found.collect();
        assert_ne!(found[0].fingerprint, found[1].fingerprint);
        for path in found.iter().flat_map(|archives| &archives.paths) {
            assert!(fs::read(path).unwrap().starts_with(b"!<arch>"), "{}", path.display());
        }
    }
    assert_eq!(
        Vec::from_iter(TOOLS.versions().into_keys()),
        ["arm-none-eabi-gcc", "clang", "riscv64-unknown-elf-gcc", "rust", "swift"]
    );
}

#[test]
fn both_c_compilers_have_the_freestanding_headers_and_no_c_library() {
    let headers = ["float", "limits", "stdarg", "stdatomic", "stdbool", "stddef", "stdint"];
    let source = headers.map(|name| format!("#include <{name}.h>\n")).concat() + "int a = INT_MAX;";
    let bench = Bench::with(&[("a.c", &source), ("b.c", "#include <string.h>")]);
    for tool in [Tool::Gcc, Tool::Clang] {
        let finished = bench.run(tool, "-ffreestanding -c a.c -o out");
        assert!(finished.succeeded(), "{}", text(&finished.stderr));
        assert!(!bench.run(tool, "-ffreestanding -c b.c -o out").succeeded());
    }
}

#[test]
fn swiftc_plans_a_frontend_job_that_runs_in_an_awkward_folder() {
    let bench =
        Bench::with(&[("a.swift", "public func a() -> Int32 { b() }"), ("b.h", "int b(void);")]);
    let plan = bench
        .run(Tool::Swiftc, "-### -import-objc-header b.h -disable-bridging-pch -c a.swift -o a.o");
    assert!(plan.succeeded(), "{}", text(&plan.stderr));
    let job = shlex::split(text(&plan.stdout).lines().next().unwrap()).unwrap();
    let finished = bench.run_within(Default::default(), &program(Tool::SwiftFrontend), &job[1..]);
    assert!(finished.succeeded(), "{}", text(&finished.stderr));
    assert!(bench.folder.join("a.o").exists());
}

#[test]
fn bytelab_itself_can_be_run_confined() {
    let (this, args) = (Program::this().unwrap(), ["--list".to_owned()]);
    let finished = Invocation::new(&this, &args, &Bench::with(&[]).folder).run().unwrap();
    assert!(text(&finished.stdout).contains("bytelab_itself_can_be_run_confined"));
}

#[test]
fn swift_names_are_demangled_in_order_and_others_kept() {
    let names = ["$e3App5statsyyF", "main", "", "two\nlines", "$s3App1aSiyF"];
    let full = ["App.stats() -> ()", "main", "", "two\nlines", "App.a() -> Swift.Int"];
    assert_eq!(TOOLS.demangle_swift(&names).unwrap(), full);
}

#[test]
fn a_probe_is_remembered_until_the_compiler_or_the_memo_changes() {
    let (home, wrapper) = (tempfile::tempdir().unwrap(), Wrapper::around(Tool::Gcc, ""));
    let probes = || {
        only(&wrapper, home.path()).arg("env").assert().success();
        wrapper.take_calls().len()
    };
    assert!(probes() > 0);
    assert_eq!(probes(), 0);

    wrapper.rewrite("# another release");
    assert!(probes() > 0);
    assert_eq!(probes(), 0);

    for (name, memo) in contents(&home.path().join("data/bytelab/probes")) {
        let (path, mut bytes) =
            (home.path().join("data/bytelab/probes").join(name), memo.bytes().to_vec());
        *bytes.last_mut().unwrap() ^= 1;
        fs::write(path, bytes).unwrap();
    }
    assert!(probes() > 0);
}

#[test]
fn a_failure_is_not_remembered() {
    let home = tempfile::tempdir().unwrap();
    let switch = home.path().join("broken");
    fs::write(&switch, "").unwrap();
    let wrapper =
        Wrapper::around(Tool::Gcc, &format!("[ -e {switch:?} ] && echo no disk >&2 && exit 1"));
    let setup = || only(&wrapper, home.path()).args(["setup", "gcc"]).assert();
    setup().code(2).stderr(contains("no disk").and(contains("Correct BYTELAB_GCC")));
    fs::remove_file(switch).unwrap();
    setup().success().stderr(contains("Nothing to install"));
}

#[test]
fn a_wrapper_is_what_runs_and_the_rest_still_works() {
    let wrapper = Wrapper::around(Tool::SwiftFrontend, "");
    let script = wrapper.folder().join("swift-frontend");
    let mut doctor = bytelab();
    doctor.arg("doctor").envs([wrapper.variable()]).env("BYTELAB_RUST", wrapper.folder());
    doctor.assert().code(2).stdout(
        contains(script.to_str().unwrap())
            .and(contains("which has no rustc"))
            .and(contains("FAIL").count(COURSE.boards.len()))
            .and(contains(format!("ok    {}-gcc", board().gnu_prefix)))
            .and(contains("Confinement  available")),
    );
}

#[test]
fn an_old_swift_on_path_is_passed_over_but_not_when_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let info =
        r#"{"compilerVersion": "Swift version 6.0.3", "paths": {"runtimeResourcePath": "/"}}"#;
    write_script(&folder.path().join("swiftc"), &format!("echo '{info}'"));
    bytelab().args(["setup", "swift"]).env("PATH", path_with(folder.path())).assert().success();
    let mut chosen = bytelab();
    chosen.args(["setup", "swift"]).env("BYTELAB_SWIFT", folder.path());
    chosen.assert().code(2).stderr(contains("version 6.0.3, which is too old"));
}

#[test]
fn a_proxy_on_path_is_seen_through() {
    let (home, swiftc) = (tempfile::tempdir().unwrap(), program(Tool::Swiftc));
    write_script(&home.path().join("swiftc"), &format!("exec {:?} \"$@\"", swiftc.path));
    let mut env = bytelab_at(home.path());
    env.arg("env").env("PATH", path_with(home.path())).env_remove("BYTELAB_SWIFT");
    env.env("BYTELAB_GCC", home.path()).env("BYTELAB_RUST", home.path());
    env.assert().success().stdout(contains(swiftc.path.parent().unwrap().to_str().unwrap()));
}

#[test]
fn env_gives_a_shell_every_tool_of_the_book() {
    let line =
        bytelab().args(["env", "--shell", "sh"]).assert().success().get_output().stdout.clone();
    let bench = Bench::with(&[("a.rs", "#![no_std]"), ("hello.swift", "print(6 * 7)")]);
    let (gnu, rust) = (&board().gnu_prefix, &board().rust_target);
    let script = format!(
        "{}set -e
        for tool in bytelab swiftc clang ld.lld llvm-objcopy llvm-objdump llvm-size llvm-nm {gnu}-gcc {gnu}-objdump; do
            $tool --version >/dev/null
        done
        rustc --target {rust} --crate-type lib a.rs
        swift demangle --compact '$e3App5statsyyF'
        swiftc hello.swift && ./hello
        swiftc -static-stdlib hello.swift && ./hello",
        text(&line)
    );
    let output = trusted("sh").args(["-c", &script]).current_dir(&bench.folder).output().unwrap();
    let hint = "`bytelab setup --desktop` installs what this needs";
    assert_eq!(
        text(&output.stdout),
        "App.stats() -> ()\n42\n42\n",
        "{hint}\n{}",
        text(&output.stderr)
    );
}

#[test]
fn env_quotes_an_awkward_folder() {
    let home = tempfile::Builder::new().prefix("it's $HOME é").tempdir().unwrap();
    let tools = home.path().join("data/bytelab/llvm-tools/bin");
    fs::create_dir_all(&tools).unwrap();
    let line = |shell| {
        let output =
            bytelab_at(home.path()).env("PATH", "").args(["env", "--shell", shell]).output();
        text(&output.unwrap().stdout)
    };
    let path =
        trusted("sh").args(["-c", &(line("sh") + "echo \"$PATH\"")]).output().unwrap().stdout;
    assert!(text(&path).starts_with(&format!("{}:", tools.display())));
    assert!(line("fish").starts_with("set -gx PATH '") && line("fish").contains(r"it\'s $HOME é"));
}
