//! `bytelab setup` with the real apt, against a small repository that each test makes on disk.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use bytelab::toolchain::trusted;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use super::{bytelab_at, text};
use crate::support::wrapper::write_script;

/// A machine that has apt but no compilers, whose only source offers a stand-in for LLVM.
struct Machine {
    root: TempDir,
}

impl Machine {
    fn new() -> Self {
        let machine = Self { root: tempfile::tempdir().unwrap() };
        for folder in ["bin", "mirror", "empty"] {
            fs::create_dir(machine.at(folder)).unwrap();
        }
        for name in ["apt-get", "apt-cache", "dpkg", "dpkg-deb"] {
            symlink(which::which(name).unwrap(), machine.at("bin").join(name)).unwrap();
        }
        write_script(&machine.at("llvm-99/usr/lib/llvm-99/bin/llvm-size"), "echo stand-in");
        let index = machine.package("llvm", "Depends: llvm-99\n") + &machine.package("llvm-99", "");
        fs::write(machine.at("mirror/Packages"), index).unwrap();

        let root = machine.root.path().display();
        fs::write(machine.at("sources.list"), format!("deb [trusted=yes] copy:{root}/mirror ./\n"))
            .unwrap();
        let settings = format!(
            "Dir::Etc::SourceList \"{root}/sources.list\"; \
             Dir::Etc::SourceParts \"{root}/empty\";\n\
             Dir::State::status \"/dev/null\";\n"
        );
        fs::write(machine.at("apt.conf"), settings).unwrap();
        machine
    }

    /// Packs the folder of that name, and gives its entry in the index.
    fn package(&self, name: &str, fields: &str) -> String {
        let control = format!(
            "Package: {name}\nVersion: 1\nArchitecture: all\nMaintainer: none\nDescription: none\n\
             Installed-Size: 2048\n{fields}"
        );
        fs::create_dir_all(self.at(name).join("DEBIAN")).unwrap();
        fs::write(self.at(name).join("DEBIAN/control"), &control).unwrap();
        let deb = self.at(&format!("mirror/{name}.deb"));
        assert!(
            trusted("dpkg-deb")
                .arg("--build")
                .arg(self.at(name))
                .arg(&deb)
                .output()
                .unwrap()
                .status
                .success()
        );
        let hash = text(&trusted("sha256sum").arg(&deb).output().unwrap().stdout[..64]);
        let size = fs::metadata(deb).unwrap().len();
        format!("{control}Filename: ./{name}.deb\nSize: {size}\nSHA256: {hash}\n\n")
    }

    fn at(&self, path: &str) -> PathBuf {
        self.root.path().join(path)
    }

    fn data(&self, path: &str) -> PathBuf {
        self.at("José's home/data/bytelab").join(path)
    }

    fn setup(&self, args: &[&str]) -> assert_cmd::assert::Assert {
        let mut command = bytelab_at(&self.at("José's home"));
        command.env("PATH", self.at("bin")).env("APT_CONFIG", self.at("apt.conf"));
        for variable in ["BYTELAB_SWIFT", "BYTELAB_GCC", "BYTELAB_RUST", "BYTELAB_DEBIAN_MIRROR"] {
            command.env_remove(variable);
        }
        command.arg("setup").args(args).assert()
    }

    fn assert_installed(&self) {
        let output = trusted(self.data("llvm-tools/bin/llvm-size")).output().unwrap();
        assert_eq!(text(&output.stdout), "stand-in\n");
        assert!(is_empty(&self.data("staging")) && is_empty(&self.data("downloads")));
    }
}

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().next().is_none()
}

#[test]
fn it_says_the_size_installs_and_then_does_nothing() {
    let machine = Machine::new();
    machine.setup(&["llvm", "--dry-run"]).success().stderr(contains("at most 2.00 MiB on disk"));
    assert!(!machine.data("llvm-tools").exists());

    machine
        .setup(&["llvm"])
        .success()
        .stdout("")
        .stderr(contains("to download").and(contains("ready")));
    machine.assert_installed();

    fs::remove_dir_all(machine.at("mirror")).unwrap();
    machine.setup(&["llvm"]).success().stderr(contains("Nothing to install"));
}

#[test]
fn two_at_once_install_once() {
    let machine = Machine::new();
    let said = std::thread::scope(|scope| {
        let run = || text(&machine.setup(&["llvm"]).success().get_output().stderr);
        [scope.spawn(run), scope.spawn(run)].map(|thread| thread.join().unwrap())
    });
    assert_eq!(said.concat().matches("Installing").count(), 1, "{said:?}");
    machine.assert_installed();
}

#[test]
fn what_an_interruption_left_is_cleared() {
    let machine = Machine::new();
    write_script(&machine.data("staging/old/llvm-tools/half"), "");
    write_script(&machine.data("downloads/llvm-tools/llvm-99_1_all.deb"), "half a download");
    machine.setup(&["llvm"]).success();
    machine.assert_installed();
}

#[test]
fn a_package_that_does_not_match_the_index_is_refused() {
    let machine = Machine::new();
    write_script(&machine.at("llvm-99/usr/lib/llvm-99/bin/llvm-size"), "echo tampered");
    machine.package("llvm-99", "");
    machine
        .setup(&["llvm"])
        .code(2)
        .stderr(contains("mismatch").and(contains("`bytelab setup` again")));
    assert!(!machine.data("llvm-tools").exists());
}

#[test]
fn one_failing_part_does_not_stop_another() {
    let machine = Machine::new();
    machine.setup(&["swift", "llvm"]).code(2).stderr(contains("swiftly install --use latest"));
    machine.assert_installed();
}

#[test]
fn without_apt_it_prints_the_commands() {
    let machine = Machine::new();
    fs::remove_file(machine.at("bin/apt-get")).unwrap();
    machine.setup(&[]).code(2).stderr(
        contains("swiftly init")
            .and(contains("dnf install arm-none-eabi-gcc-cs"))
            .and(contains("rustup target add thumbv6m-none-eabi riscv32imac-unknown-none-elf"))
            .and(contains("warning: llvm-size")),
    );
}
