//! Links, `../` and oversized submissions reach nothing, and cost nobody else their grade.

use std::io::{Cursor, Read};
use std::os::unix::fs::symlink;

use flate2::{Compression, write::GzEncoder};

use super::fixtures::*;

#[test]
fn links_are_never_followed() {
    let desk = Desk::with(&[
        hello("solution", "class/zed/say-hello/"),
        file("class/a/say-hello/", ""),
        file("class/b/", ""),
    ]);
    let theirs = desk.path("class/zed/say-hello/hello.c");
    symlink(&theirs, desk.path("class/a/say-hello/hello.c")).unwrap();
    symlink("../zed/say-hello", desk.path("class/b/say-hello")).unwrap();
    symlink("zed", desk.path("class/c")).unwrap();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink(
        "say-hello/hello.c",
        theirs.display(),
        zip::write::SimpleFileOptions::default(),
    )
    .unwrap();
    std::fs::write(desk.path("class/d.zip"), zip.finish().unwrap().into_inner()).unwrap();
    for (name, kind) in [("e", tar::EntryType::Symlink), ("f", tar::EntryType::Link)] {
        let (mut tar, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_gnu());
        header.set_entry_type(kind);
        header.set_size(0);
        tar.append_link(&mut header, "say-hello/hello.c", &theirs).unwrap();
        std::fs::write(desk.path(&format!("class/{name}.tar")), tar.into_inner().unwrap()).unwrap();
    }

    desk.bytelab(&["check", "class"]).assert().success();

    for row in &desk.rows("grades/grades.csv")[1..] {
        let is_owner = row[0] == "zed";
        assert_eq!(row[2], if is_owner { "4" } else { "" }, "{row:?}");
        assert_eq!(row[6].contains("links are never followed"), !is_owner, "{row:?}");
    }
    assert_eq!(desk.rows("grades/grades.csv").len(), 8);
}

#[test]
fn dots_in_an_archive_neither_write_a_file_nor_reach_a_classmate() {
    let escapes =
        [file("../bob/say-hello/hello.c", "planted"), file("../../dummy.txt", "planted")].concat();
    let download = [
        file("ada.zip", zip(&escapes)),
        hello("solution", "bob/say-hello/"),
        file("cy/../bob/say-hello/hello.c", "planted"),
        file("../dummy.txt", "planted"),
    ];
    let desk = Desk::with(&[
        file("in/class.zip", zip(&download.concat())),
        file("dummy.txt", "as it was"),
    ]);

    desk.bytelab(&["check", "in/class.zip"]).assert().success();

    let rows = desk.rows("grades/grades.csv");
    assert_eq!(
        Vec::from_iter(rows[1..].iter().map(|row| (&*row[0], &*row[2]))),
        [("ada", ""), ("bob", "4"), ("cy", "")]
    );
    assert!(rows[1][6].contains("points outside") && rows[3][6].contains("points outside"));
    assert_eq!(desk.text("dummy.txt"), "as it was");
    assert_eq!(desk.path("in").read_dir().unwrap().count(), 1);
}

#[test]
fn a_submission_cannot_include_a_classmates_file() {
    let desk = Desk::with(&[hello("solution", "class/bob/say-hello/")]);
    let include = format!("#include {:?}\n", desk.path("class/bob/say-hello/hello.c"));
    bytelab::files::write_whole(&desk.path("class/ada/say-hello/hello.c"), include.as_bytes())
        .unwrap();
    desk.bytelab(&["check", "class"]).assert().success();
    let rows = desk.rows("grades/grades.csv");
    assert_eq!((&*rows[1][2], &*rows[2][2]), ("0", "4"));
    assert!(!desk.text("grades/feedback/ada.txt").contains("Secret answer"));
}

/// Runs the binary as on a kernel that has no Landlock.
#[cfg(target_os = "linux")]
fn without_landlock(desk: &Desk, args: &[&str]) -> assert_cmd::assert::Assert {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let filter = SeccompFilter::new(
        [(libc::SYS_landlock_create_ruleset, vec![])].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS as u32),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    // A filter holds for the thread that applies it, and for what that thread starts.
    let run = || {
        seccompiler::apply_filter(&filter).unwrap();
        desk.bytelab(args).assert()
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn without_landlock_a_class_is_refused_and_ones_own_work_is_checked() {
    use predicates::str::contains;
    let desk = Desk::with(&[hello("solution", "class/ada/01-first-steps/say-hello/")]);
    without_landlock(&desk, &["check", "class"]).code(2).stderr(contains("container"));
    assert!(!desk.path("grades").exists());
    without_landlock(&desk, &["check", "class/ada", "--exercise", HELLO]).success();
    let autograde = ["course", "autograde", "class/ada", "--allow-unconfined"];
    without_landlock(&desk, &autograde[..3]).code(2).stdout("");
    without_landlock(&desk, &autograde).success().stdout(contains("\"score\": 4"));
}

#[test]
fn a_pipe_is_not_opened() {
    let desk = Desk::with(&[file("ada/say-hello/", ""), file("bob/", "")]);
    assert!(
        std::process::Command::new("mkfifo")
            .arg(desk.path("ada/say-hello/hello.c"))
            .status()
            .unwrap()
            .success()
    );
    assert!(hello_c(&desk.read("", &[])[0]).unwrap_err().contains("not an ordinary file"));
}

/// 300 MiB of zeros in a tarball of a few hundred kilobytes.
fn bomb() -> Vec<u8> {
    let gzip = |mut data: &mut dyn Read| {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
        std::io::copy(&mut data, &mut gzip).unwrap();
        gzip.finish().unwrap()
    };
    let mut header = tar::Header::new_gnu();
    header.set_path("zeros").unwrap();
    header.set_size(300 << 20);
    header.set_cksum();
    [gzip(&mut &header.as_bytes()[..]), gzip(&mut std::io::repeat(0).take(1 << 20)).repeat(300)]
        .concat()
}

#[test]
fn past_a_limit_only_that_submission_is_refused() {
    let work = || file("say-hello/hello.c", "fine");
    let nested = |depth| (0..depth).fold(work(), |tree, _| file("inner.zip", zip(&tree)));
    let copies = (0..9).flat_map(|it| file(&format!("{it}/say-hello/hello.c"), vec![it; 1 << 20]));
    let desk = Desk::with(&[
        file("a.tgz", bomb()),
        file("b.zip", zip(&nested(4))),
        file("c.tgz", tar_gz(&(0..=50_000).flat_map(|it| file(&it.to_string(), "")).collect())),
        file("d.zip", zip(&file(&"x/".repeat(50), ""))),
        file("e.zip", zip(&file(&"x".repeat(2000), ""))),
        file("f.zip", zip(&copies.collect())),
        file("g.zip", zip(&file("say-hello/hello.c", vec![b' '; (1 << 20) + 1]))),
        file("h.zip", zip(&nested(3))),
    ]);
    let class = desk.read("", &[]);
    let limits = [
        "256 MiB",
        "more than 4 deep",
        "50,000 files",
        "more than 40 deep",
        "1,024 bytes",
        "8 MiB",
    ];
    for (person, limit) in class.iter().zip(limits) {
        assert!(problem(person).contains(limit), "{person:?}");
    }
    assert!(hello_c(&class[6]).unwrap_err().contains("limit of 1 MiB"));
    assert_eq!(hello_c(&class[7]).unwrap(), "fine");
}

#[test]
fn a_damaged_archive_never_gives_other_text() {
    let whole = zip(&file("say-hello/hello.c", "void hello(void) {}"));
    let damaged = (0..whole.len()).map(|at| {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x5a;
        file(&format!("{at}.zip"), bytes)
    });
    let class = Desk::with(&Vec::from_iter(damaged)).read("", &[]);
    assert_eq!(class.len(), whole.len());
    for person in class.iter().filter(|person| person.problem.is_none()) {
        assert!(
            hello_c(person).ok().is_none_or(|text| text == "void hello(void) {}"),
            "{person:?}"
        );
    }
}
