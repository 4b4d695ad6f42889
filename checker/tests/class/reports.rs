//! The files that the instructor and the students read.

use std::fs;

use bytelab::files::Stamp;
use bytelab::report::{Bundle, Headings, Report, Status, Worksheet};
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json;

use super::fixtures::*;
use crate::support::browser::Browser;

const FORMULA: &str = "=HYPERLINK(\"x\",1)";
const MARKUP: &str = "<img src=x onerror=alert(1)>&amp;";
const ESCAPES: &str = "\u{1b}[2J\u{1b}]0;x\u{7}\u{202e}\u{ffff}";

fn small_class() -> Desk {
    let smallest = |variant, name| {
        variant_of(course(), "smallest", variant, &format!("class/{name}/smallest/"))
    };
    Desk::with(&[
        hello("solution", "class/ada/say-hello/"),
        smallest("also-right/padded", "ada"),
        hello("wrong/guess", "class/bob/say-hello/"),
        smallest("solution", "bob"),
        hello("wrong/guess", "class/cyd/say-hello/"),
        smallest("solution", "cyd"),
        hello("wrong/typo", "class/dee/say-hello/"),
    ])
}

fn graded() -> Desk {
    let desk = small_class();
    desk.bytelab(&["check", "class"]).assert().success();
    desk
}

/// The attributes and the text of an XML document, which must be well formed.
fn xml_text(xml: &str) -> String {
    let mut browser = Browser::start(800);
    let script = format!(
        "(doc => doc.querySelector('parsererror') ? null : [...doc.querySelectorAll('*')]
            .flatMap(node => [...node.attributes].map(it => it.value)).join() + doc.documentElement.textContent)
        (new DOMParser().parseFromString({}, 'text/xml'))",
        json!(xml)
    );
    browser.eval(&script).as_str().expect("well-formed XML").into()
}

#[test]
fn the_html_report_shows_the_grid_the_failures_and_the_ranking() {
    let desk = graded();
    let mut browser = Browser::start(1200);
    browser.open(&desk.path("grades/report.html"));
    let mut table = |rows: &str| {
        browser.eval(&format!("[...document.querySelectorAll('{rows}')].map(row => [...row.cells].map(it => it.innerText))"))
    };
    assert_eq!(
        table("#grid tbody tr"),
        json!([
            ["ada", "4", "2", "6"],
            ["bob", "3", "2", "5"],
            ["cyd", "3", "2", "5"],
            ["dee", "1", "–", "1"]
        ])
    );
    assert_eq!(
        table("#failures tbody tr")[0],
        json!(["say-hello", "you know where the text is", "2 of 4", ""])
    );
    let ranking = table(".ranking tbody tr");
    let places = ranking.as_array().unwrap().iter().map(|row| json!([row[0], row[1]]));
    assert_eq!(json!(Vec::from_iter(places)), json!([["1", "bob"], ["1", "cyd"], ["3", "ada"]]));
    let reason = browser.eval("document.querySelector('#grid .partly a').click(), document.querySelector(':target').innerText");
    assert!(reason.as_str().unwrap().contains("RAM forgets"), "{reason}");
    assert_eq!(
        browser.eval("[...document.links].filter(it => !document.querySelector(it.hash)).length"),
        0
    );
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
fn feedback_explains_and_holds_nothing_of_anyone_else() {
    let feedback = graded().text("grades/feedback/dee.txt");
    assert!(feedback.contains("Total: 1/6") && feedback.contains("oops"), "{feedback}");
    assert!(["ada", "bob", "cyd", "RAM forgets"].iter().all(|other| {
        !regex::Regex::new(&format!(r"\b{other}\b")).unwrap().is_match(&feedback)
    }));
}

#[test]
fn results_record_what_a_grade_came_from() {
    let desk = small_class();
    let output = desk
        .bytelab(&["check", "class", "--format", "json"])
        .assert()
        .success()
        .get_output()
        .clone();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), desk.text("grades/results.json"));
    let results = desk.json("grades/results.json");
    let hash =
        blake3::hash(&fs::read(desk.path("class/dee/say-hello/hello.c")).unwrap()).to_string();
    assert_eq!(results["submissions"][3]["exercises"][0]["files"]["hello.c"], hash);
    assert_eq!(results["course"]["version"], "1.2.3");
    assert!(!results["toolchains"].as_object().unwrap().is_empty());
    assert!(desk.text("grades/junit.xml").contains(&hash));
}

#[test]
fn names_and_messages_stay_text_everywhere() {
    let source = format!("#error {MARKUP}</pre>]]>{ESCAPES}\n");
    let desk = Desk::with(&[FORMULA, MARKUP, ESCAPES].map(|name| {
        [
            file(&format!("{name}/say-hello/hello.c"), &*source),
            file(&format!("{name}/say-hello/{name}"), ""),
        ]
        .concat()
    }));
    let output = desk
        .bytelab(&["check", "."])
        .env("CLICOLOR_FORCE", "1")
        .assert()
        .success()
        .get_output()
        .clone();

    let mut texts = vec![String::from_utf8([output.stdout, output.stderr].concat()).unwrap()];
    texts.extend(
        ["grades.csv", "canvas.csv", "report.html", "junit.xml"]
            .map(|it| desk.text(&format!("grades/{it}"))),
    );
    for entry in desk.path("grades/feedback").read_dir().unwrap().flatten() {
        texts.extend([
            entry.file_name().into_string().unwrap(),
            fs::read_to_string(entry.path()).unwrap(),
        ]);
    }
    assert_eq!(texts.len(), 11);
    assert!(texts.iter().all(|text| !text.contains(['\u{1b}', '\u{7}', '\u{202e}'])));
    for sheet in ["grades/grades.csv", "grades/canvas.csv"] {
        assert!(desk.rows(sheet).iter().any(|row| row[0] == format!("'{FORMULA}")));
    }
    assert!(xml_text(&desk.text("grades/junit.xml")).contains(&format!("{MARKUP}</pre>]]>")));
    let mut browser = Browser::start(1200);
    browser.open(&desk.path("grades/report.html"));
    assert_eq!(browser.eval("document.querySelectorAll('img, script').length"), 0);
    assert!(
        browser
            .eval("document.body.innerText")
            .as_str()
            .unwrap()
            .contains(&format!("{MARKUP}</pre>"))
    );
}

#[test]
fn an_edited_file_is_kept_and_the_new_one_goes_beside_it() {
    let desk = graded();
    fs::write(desk.path("grades/grades.csv"), "my own marks").unwrap();
    fs::remove_dir_all(desk.path("class/ada")).unwrap();
    for _ in 0..2 {
        desk.bytelab(&["check", "class"]).assert().success().stdout(contains("grades.new.csv"));
    }
    assert_eq!(desk.text("grades/grades.csv"), "my own marks");
    assert_eq!(desk.rows("grades/grades.new.csv")[1][0], "bob");
    assert!(!desk.text("grades/canvas.csv").contains("ada"));
    assert!(
        !desk.path("grades/feedback/ada.txt").exists()
            && !desk.path("grades/grades.new-2.csv").exists()
    );
}

#[test]
fn a_regrade_writes_only_the_feedback_that_changes() {
    let desk = graded();
    let stamps =
        || ["ada", "bob"].map(|name| Stamp::of(&desk.path(&format!("grades/feedback/{name}.txt"))));
    let before = stamps();
    fs::copy(
        desk.path("class/ada/say-hello/answers.yaml"),
        desk.path("class/bob/say-hello/answers.yaml"),
    )
    .unwrap();
    desk.bytelab(&["check", "class"]).assert().success();
    assert!(stamps()[0] == before[0] && stamps()[1] != before[1]);
    assert!(desk.text("grades/feedback/bob.txt").contains("Total: 6/6"));
}

#[test]
fn results_among_the_submissions_are_not_a_student() {
    let desk = small_class();
    for _ in 0..2 {
        desk.bytelab(&["check", "class", "--out", "class/marks"])
            .assert()
            .success()
            .stdout(contains("edited").not());
    }
    assert_eq!(desk.rows("class/marks/grades.csv").len(), 5);
}

#[test]
fn two_candidates_are_put_before_the_instructor() {
    let desk = small_class();
    fs::write(desk.path("class/ada/say-hello/hello-1.c"), "another").unwrap();
    desk.bytelab(&["check", "class"])
        .assert()
        .success()
        .stdout(contains("ada: say-hello: There are 2 candidates"));
    assert_eq!(
        desk.json("grades/results.json")["submissions"][0]["exercises"][0]["status"],
        "failed"
    );
}

#[test]
fn one_workspace_gets_the_files_too_and_keeps_its_verdict() {
    let desk = small_class();
    desk.bytelab(&["check", "class/ada", "--out", "ada"]).assert().success();
    desk.bytelab(&["check", "class/dee", "--out", "dee"]).assert().code(1);
    assert_eq!(desk.rows("dee/grades.csv")[1][..3], ["dee", "", "1"]);
}

#[test]
fn a_missing_compiler_gives_nobody_a_zero() {
    let desk = small_class();
    let mut command = desk.bytelab(&["check", "class"]);
    command.env("BYTELAB_CACHE", desk.path("cache")).env("XDG_DATA_HOME", desk.path("data"));
    command.env("BYTELAB_SWIFT", desk.path("none")).env("PATH", "").assert().code(2);
    assert!(
        desk.rows("grades/grades.csv")[1..]
            .iter()
            .all(|row| row[2].is_empty() && row[4].is_empty())
    );
    assert_eq!(desk.rows("grades/canvas.csv").len(), 2);
}

#[test]
fn one_error_holds_back_that_students_total_only() {
    let mut report: Report = serde_json::from_value(graded().json("grades/results.json")).unwrap();
    let broken = &mut report.submissions[1].exercises[1];
    (broken.status, broken.score, broken.error) =
        (Status::Error, None, Some("clang was killed".into()));
    let text = |bundle: &Bundle, name: &str| bundle.files[name].text();

    let bundle = Bundle::new(&report, None, None);
    assert!(
        text(&bundle, "grades.csv")
            .contains("\nbob,,3,,,6,,smallest: no score: clang was killed\n")
    );
    assert!(
        !text(&bundle, "canvas.csv").contains("bob")
            && text(&bundle, "canvas.csv").contains("cyd,,,,,5")
    );
    assert!(text(&bundle, "feedback/bob.txt").contains("Total: no score"));
    assert!(text(&bundle, "junit.xml").contains("<error message=\"clang was killed\""));

    report.submissions[1].identity.moodle_id = Some("7".into());
    let sheet = "Identifier,Full name,Grade,Maximum Grade\nParticipant 7,Bob,,6\n";
    let worksheet = Worksheet::parse(sheet.as_bytes(), &Headings::default()).unwrap();
    assert_eq!(text(&Bundle::new(&report, None, Some(&worksheet)), "moodle.csv"), sheet);
}
