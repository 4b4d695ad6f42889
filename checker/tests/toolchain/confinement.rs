//! Each way out of the build folder, on dummy files. Each is first shown to work unconfined.

use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::process::Output;

use bytelab::toolchain::{Limits, Tool, confinement_available, trusted};

use super::{Bench, arguments, bash, program, text};

const SECRET: &str = "dummy_secret_5d1c";
const COMPILERS: [Tool; 2] = [Tool::Clang, Tool::Gcc];
const LINKERS: [Tool; 2] = [Tool::Lld, Tool::GnuLd];

impl Bench {
    fn unconfined(&self, tool: Tool, rest: &str) -> Output {
        let program = program(tool);
        let mut command = trusted(&program.path);
        command.args(&program.args).args(arguments(tool, rest)).current_dir(&self.folder);
        command.env("HOME", self.outside.path()).output().unwrap()
    }

    /// Whether the secret is in what a tool printed or in its file `out`, which is then removed.
    fn leaked(&self, stderr: &[u8]) -> bool {
        let made = fs::read(self.folder.join("out")).unwrap_or_default();
        let _ = fs::remove_file(self.folder.join("out"));
        text(stderr).contains(SECRET) || text(&made).contains(SECRET)
    }

    #[track_caller]
    fn assert_leaks_only_unconfined(&self, tool: Tool, rest: &str) {
        let control = self.unconfined(tool, rest);
        assert!(self.leaked(&control.stderr), "{tool:?} control: {}", text(&control.stderr));
        let confined = self.run(tool, rest);
        assert!(!self.leaked(&confined.stderr), "{tool:?} leaked");
    }
}

fn c_secret() -> String {
    format!("const char kept[] = \"{SECRET}\";\n")
}

/// A bench with `main.o` inside, and `secret.o` outside.
fn objects(script: &str) -> Bench {
    let bench = Bench::with(&[
        ("main.c", "void _start(void) {}"),
        ("../secret.c", &c_secret()),
        ("a.ld", script),
    ]);
    assert!(bench.run(Tool::Gcc, "-c main.c -o main.o").succeeded());
    assert!(bench.unconfined(Tool::Gcc, "-c ../secret.c -o ../secret.o").status.success());
    bench
}

#[test]
fn this_machine_can_confine() {
    assert!(confinement_available());
}

#[test]
fn c_cannot_include_by_a_relative_or_an_absolute_path() {
    let bench = Bench::with(&[("../secret.h", &c_secret()), ("a.c", "#include \"../secret.h\"")]);
    let absolute = bench.outside.path().join("secret.h");
    fs::write(bench.folder.join("b.c"), format!("#include {absolute:?}")).unwrap();
    for tool in COMPILERS {
        bench.assert_leaks_only_unconfined(tool, "-c a.c -o out");
        bench.assert_leaks_only_unconfined(tool, "-c b.c -o out");
    }
}

#[test]
fn gcc_cannot_be_made_to_quote_another_file() {
    let bench = Bench::with(&[("../secret", SECRET), ("a.c", "#line 1 \"../secret\"\nint a = ;")]);
    bench.assert_leaks_only_unconfined(Tool::Gcc, "-c a.c -o out");
}

#[test]
fn assembly_cannot_incbin_or_include() {
    let bench = Bench::with(&[
        ("../secret", &format!(".ascii \"{SECRET}\"\n")),
        ("a.S", ".incbin \"../secret\"\n"),
        ("b.S", ".include \"../secret\"\n"),
        ("c.c", r#"__asm__(".incbin \"../secret\"");"#),
    ]);
    for tool in COMPILERS {
        for source in ["a.S", "b.S", "c.c"] {
            bench.assert_leaks_only_unconfined(tool, &format!("-c {source} -o out"));
        }
    }
}

#[test]
fn clang_cannot_embed() {
    let source = "const char kept[] = {\n#embed \"../secret\"\n};";
    let bench = Bench::with(&[("../secret", SECRET), ("a.c", source)]);
    bench.assert_leaks_only_unconfined(Tool::Clang, "-c a.c -o out");
}

#[test]
fn a_bridging_header_cannot_include() {
    let bench = Bench::with(&[
        ("../secret.h", &format!("#error {SECRET}\n")),
        ("bridge.h", "#include \"../secret.h\""),
        ("a.swift", "public func a() {}"),
    ]);
    for tool in [Tool::Swiftc, Tool::SwiftFrontend] {
        bench.assert_leaks_only_unconfined(tool, "-import-objc-header bridge.h -c a.swift -o out");
    }
}

#[test]
fn rust_cannot_include() {
    for source in [
        "#[no_mangle] pub static KEPT: &[u8] = include_bytes!(\"../secret.rs\");",
        "#[path = \"../secret.rs\"] pub mod outside;",
        "include!(\"../secret.rs\");",
        "core::arch::global_asm!(\".incbin \\\"../secret.rs\\\"\");",
    ] {
        let secret = format!("#[no_mangle] pub static KEPT: &str = \"{SECRET}\";");
        let bench =
            Bench::with(&[("../secret.rs", &secret), ("a.rs", &format!("#![no_std]\n{source}"))]);
        bench.assert_leaks_only_unconfined(Tool::Rustc, "a.rs -o out");
    }
}

#[test]
fn rust_cannot_read_the_environment() {
    // cargo sets this variable for the tests, so it stands for any variable of the instructor's.
    let bench =
        Bench::with(&[("a.rs", "#![no_std]\npub static A: &str = env!(\"CARGO_PKG_NAME\");")]);
    assert!(bench.unconfined(Tool::Rustc, "a.rs -o out").status.success());
    let confined = bench.run(Tool::Rustc, "a.rs -o out");
    assert!(text(&confined.stderr).contains("`CARGO_PKG_NAME` not defined"));
}

#[test]
fn a_linker_script_cannot_bring_in_other_files() {
    for script in [
        "INPUT(../secret.o)",
        "GROUP(../secret.o)",
        "SEARCH_DIR(..) INPUT(secret.o)",
        "INCLUDE ../secret.ld",
    ] {
        let bench = objects(script);
        fs::write(bench.folder.join("../secret.ld"), format!("{SECRET} = 1;")).unwrap();
        for tool in LINKERS {
            bench.assert_leaks_only_unconfined(tool, "-T a.ld main.o -o out");
        }
    }
    for script in ["STARTUP(../secret.o)", "SECTIONS { .a : { ../secret.o(.rodata) } }"] {
        objects(script).assert_leaks_only_unconfined(Tool::GnuLd, "-T a.ld main.o -o out");
    }
}

#[test]
fn a_linker_cannot_write_outside() {
    let bench = objects("OUTPUT(../written)");
    let written = bench.outside.path().join("written");
    symlink("../written", bench.folder.join("link.map")).unwrap();
    for tool in LINKERS {
        for rest in ["-T a.ld main.o", "-Map=link.map main.o -o out"] {
            bench.unconfined(tool, rest);
            fs::remove_file(&written).expect("the control writes the file");
            bench.run(tool, rest);
            assert!(!written.exists(), "{tool:?} {rest}");
        }
    }
}

#[test]
fn a_symbolic_link_leads_nowhere() {
    let bench = Bench::with(&[("../secret.c", &c_secret())]);
    symlink("../secret.c", bench.folder.join("a.c")).unwrap();
    for tool in COMPILERS {
        bench.assert_leaks_only_unconfined(tool, "-c a.c -o out");
    }
}

/// Runs a script unconfined and then confined, and gives whether each succeeded.
fn both_ways(bench: &Bench, script: &str) -> (bool, bool) {
    let control = trusted(bash().path).args(["-c", script]).current_dir(&bench.folder).output();
    (control.unwrap().status.success(), bench.shell(Limits::default(), script).succeeded())
}

#[test]
fn nothing_outside_can_be_listed_or_changed_and_no_new_file_can_run() {
    let bench = Bench::with(&[("../other", "")]);
    assert_eq!(
        both_ways(&bench, "mkdir -p a && echo b > a/b && mv a/b c && rm -r a c"),
        (true, true)
    );
    for script in [
        "ls ..",
        "echo >> ../other",
        "mkdir ../a && rmdir ../a",
        "ln -f ../other here",
        "cp /bin/true t && ./t",
    ] {
        assert_eq!(both_ways(&bench, script), (true, false), "{script}");
    }
}

#[test]
fn no_socket_can_be_opened() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    assert_eq!(
        both_ways(&Bench::with(&[]), &format!("echo > /dev/tcp/127.0.0.1/{port}")),
        (true, false)
    );
    listener.accept().expect("the control connects");
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn no_outside_process_can_be_signalled_where_the_kernel_can_forbid_it() {
    const ASK_FOR_VERSION: u32 = 1;
    // SAFETY: with this flag the call takes no pointer and only returns a number.
    let abi = unsafe {
        libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, ASK_FOR_VERSION)
    };
    let script = format!("kill -0 {}", std::process::id());
    assert_eq!(both_ways(&Bench::with(&[]), &script), (true, abi < 6));
}
