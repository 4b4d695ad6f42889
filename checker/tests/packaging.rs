//! What `cargo package` takes along.

use std::collections::HashSet;

use assert_cmd::Command;
use walkdir::WalkDir;

use crate::support::repository;

#[test]
fn the_package_holds_everything_that_the_binary_embeds() {
    let mut list = Command::new(env!("CARGO"));
    list.args(["package", "--list", "--allow-dirty", "--offline"]).current_dir(repository());
    let listed = String::from_utf8(list.assert().success().get_output().stdout.clone()).unwrap();
    let packaged: HashSet<_> = listed.lines().map(|file| repository().join(file)).collect();

    let embedded = ["course.yaml", "boards", "exercises", "book/examples", "checker"];
    let entries = embedded.iter().flat_map(|top| WalkDir::new(repository().join(top)));
    let files = entries.map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let left_out: Vec<_> = files.filter(|file| !packaged.contains(file.path())).collect();
    assert!(left_out.is_empty() && packaged.len() > 500, "{left_out:?}");
}
