//! What `bytelab book build` refuses.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;

use super::Checkout;
use crate::support::COURSE;

#[test]
fn the_book_has_no_problems() {
    let checkout = Checkout::new();
    fs::remove_file(checkout.path("book/src/01-one.md")).unwrap();
    for part in ["course.yaml", "exercises", "book"] {
        checkout.copy(part);
    }
    checkout.book(&["build"]).success();
}

#[test]
fn each_fault_in_a_chapter_is_reported_with_its_line() {
    let checkout = Checkout::new();
    checkout.write("book/loop.c", "// ANCHOR: copy\nint x;\n// ANCHOR_END: copy\n");
    checkout.book(&["generate"]).success();
    for (body, why) in [
        ("{{#include ../gone.c}}", "there is no file book/gone.c"),
        ("{{#include ../loop.c:cppy}}", "Did you mean `copy`?"),
        ("{{#include ../loop.c:1:2}}", "line numbers"),
        ("{{#include ../../exercises/01-one/x/solution/a.c}}", "gives an exercise away"),
        ("[x](02-two.md)", "leads to no page"),
        ("[x](#two)", "names a heading"),
        ("![x](https://example.invalid/x.png)", "must work offline"),
        ("```console\n$ ls\n```", "this block is typed"),
        ("It takes 1,024\nbytes.", "is typed"),
        ("A **4 KiB** table.", "`4 KiB` is typed"),
    ] {
        checkout.chapter(body);
        checkout.book(&["build"]).code(1).stdout(contains(why).and(contains("01-one.md:3: ")));
    }
    checkout.chapter("<div>\n\nNever closed.");
    checkout.book(&["build"]).code(1).stdout(contains("unclosed"));
}

#[test]
fn facts_and_included_listings_pass() {
    let checkout = Checkout::new();
    checkout.write("book/loop.c", "// ANCHOR: copy\nint x;\n// ANCHOR_END: copy\n");
    checkout.chapter(
        "<span class=\"fact\">264 KiB</span>, `LENGTH = 2K`, [top](01-one.md#one).\n\n\
         ```c\n{{#include ../loop.c:copy}}\n```\n\n```sh,typed\npicotool load x.uf2\n```",
    );
    checkout.book(&["build", "--update"]).success();
    assert!(checkout.read("book/html/01-one.html").contains("int x;"));
}

#[test]
fn a_recording_goes_stale_when_its_files_change() {
    let checkout = Checkout::new();
    checkout.write("book/examples/demo/note.txt", "before");
    checkout.record("steps: {show: {run: cat note.txt}}").success();
    checkout.book(&["build", "--update"]).code(1).stdout(contains("no chapter shows this"));
    checkout.chapter("{{#include ../recorded/demo.md:show}}");
    // Emacs locks a file with a link that leads nowhere.
    std::os::unix::fs::symlink("me@here.1", checkout.path("book/examples/demo/.#note.txt"))
        .unwrap();
    checkout.book(&["build"]).success();

    checkout.write("book/examples/demo/note.txt", "afterwards");
    checkout.book(&["build"]).code(1).stdout(contains("bytelab book record demo"));
    checkout.book(&["build", "--update"]).success();
    assert!(checkout.read("book/html/01-one.html").contains("afterwards"));
}

#[test]
fn an_exercise_must_be_shown_with_its_task_as_it_is_now() {
    let (id, folder) = (&COURSE.exercises[0].id, COURSE.exercises[0].folder());
    let checkout = Checkout::new();
    checkout.copy(&format!("exercises/{folder}"));
    checkout
        .book(&["build", "--update"])
        .code(1)
        .stdout(contains("no chapter shows this exercise"));

    checkout.chapter(&format!("{{{{#include ../generated/exercises/{id}.md}}}}"));
    let task = format!("exercises/{folder}/starter/README.md");
    checkout.write(&task, checkout.read(&task) + "\n## Afterwards\n\n```sh\n# a comment\n```\n");
    checkout.book(&["build"]).code(1).stdout(contains("bytelab book generate"));
    checkout.book(&["build", "--update"]).success();
    let html = checkout.read("book/html/01-one.html");
    assert!(html.contains(&format!("<h3 id=\"{id}\"")) && html.contains("<h4 id=\"afterwards\""));
    assert!(html.contains("># a comment"));
}

#[test]
fn an_author_can_ask_about_one_chapter() {
    let checkout = Checkout::new();
    checkout.write("book/src/SUMMARY.md", "- [One](01-one.md)\n- [Two](02-two.md)\n");
    checkout.write("book/src/02-two.md", "# Two\n\nIt takes 12 bytes.\n");
    checkout.book(&["build", "--chapter", "01"]).success();
    checkout.book(&["build", "--chapter", "02"]).code(1).stdout(contains("12 bytes"));
    checkout.book(&["build", "--chapter", "03"]).code(2).stderr(contains("no page"));
}
