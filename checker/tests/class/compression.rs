//! Archives as ordinary tools write them.

use assert_cmd::Command;

use super::fixtures::*;

fn solution() -> String {
    course().exercise(HELLO).unwrap().variant("solution")["hello.c"].text()
}

#[test]
fn each_common_method_is_read() {
    let desk = Desk::with(&[hello("solution", "work/say-hello/"), file("class/", "")]);
    let script = "cd work
        for method in Copy Deflate Deflate64 BZip2 LZMA PPMd XZ; do
            7zz a -tzip -mm=$method ../class/$method.zip say-hello
        done
        for ending in tar tgz tar.bz2 tar.xz tar.zst; do
            tar -caf ../class/with-${ending#*.}.$ending say-hello
        done";
    // Something that repeats, or 7-Zip would store the file as it is.
    let source = solution() + &"// padding\n".repeat(4000);
    std::fs::write(desk.path("work/say-hello/hello.c"), &source).unwrap();
    Command::new("sh").args(["-ec", script]).current_dir(desk.path("")).assert().success();
    let class = desk.read("class", &[HELLO]);
    assert_eq!(class.len(), 12);
    for person in &class {
        assert!(
            hello_c(person) == Ok(source.clone()) && person.notes.is_empty(),
            "{}",
            person.name
        );
    }
}

#[test]
fn ignored_folders_count_towards_no_limit_in_an_archive() {
    let litter =
        |folder: &'static str| (0..30_000).map(move |at| (format!("{folder}/{at}"), Vec::new()));
    let mut tree = Tree::from_iter(litter("target").chain(litter(".git/objects")));
    tree.extend(hello("solution", "say-hello/"));
    let desk =
        Desk::with(&[file("class/a.zip", zip(&tree)), file("class/b.tar.gz", tar_gz(&tree))]);
    for person in desk.read("class", &[HELLO]) {
        assert_eq!(hello_c(&person), Ok(solution()), "{}", person.name);
    }
}
