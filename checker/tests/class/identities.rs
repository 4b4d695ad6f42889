//! Names in Canvas and Moodle that could give one person another's mark.

use predicates::prelude::*;
use predicates::str::contains;

use super::fixtures::*;

const GROUPS: &str = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n";
const GERMAN: [&str; 6] = [
    "--moodle-id-column",
    "ID",
    "--moodle-grade-column",
    "Bewertung",
    "--moodle-max-column",
    "Bestwertung",
];

fn grade(download: &[Tree], more: &[&str], sheet: &str) -> (Desk, assert_cmd::assert::Assert) {
    let desk = Desk::with(&[file("lab.zip", zip(&download.concat())), file("sheet.csv", sheet)]);
    let mut check = desk.bytelab(&["check", "lab.zip", "-e", HELLO]);
    check.args(more).args(["--moodle-worksheet", "sheet.csv"].iter().filter(|_| !sheet.is_empty()));
    let graded = check.assert();
    (desk, graded)
}

/// The solution as Canvas names loose files.
fn loose(owner: &str, first_attachment: u32) -> Tree {
    let mut tree = hello("solution", "");
    tree.retain(|(name, _)| ["hello.c", "answers.yaml"].contains(&&**name));
    let named = tree.into_iter().zip(first_attachment..);
    named.map(|((name, content), id)| (format!("{owner}_{id}_{name}"), content)).collect()
}

fn folder(owner: &str, variant: &str) -> Tree {
    hello(variant, &format!("{owner}_assignsubmission_file/"))
}

fn column(desk: &Desk, file: &str, index: usize) -> Vec<String> {
    desk.rows(file).into_iter().skip(1).map(|mut row| row.remove(index)).collect()
}

#[test]
fn a_number_in_a_canvas_name_is_not_the_users_id() {
    let work = zip(&hello("solution", ""));
    let download = [
        loose("team_1_501", 9001),
        file("team_2_502_9003_work.zip", work.clone()),
        loose("team3_503", 9004),
        file("quillada_504_9006_2027_lab.zip", work),
    ];
    let (desk, graded) = grade(&download, &[], "");
    graded.success();
    let mut ids = column(&desk, "grades/canvas.csv", 1);
    ids.sort();
    assert_eq!(ids, ["", "501", "502", "503", "504"]);
    assert_eq!(column(&desk, "grades/canvas.csv", 5), ["4"; 5]);
}

#[test]
fn a_canvas_name_that_fits_two_users_gets_no_row_until_one_is_named() {
    let download = [file("lab_201_502_9003_work.zip", zip(&hello("solution", "")))];
    let (desk, graded) = grade(&download, &[], "");
    graded.success().stdout(contains("both user 201 and user 502"));
    assert_eq!(desk.rows("grades/canvas.csv").len(), 2);
    let (desk, graded) = grade(&download, &["--canvas-id", "lab_201_502", "502"], "");
    graded.success();
    assert_eq!(column(&desk, "grades/canvas.csv", 1), ["", "502"]);
}

#[test]
fn anonymous_canvas_work_is_graded_and_gets_no_file_to_import() {
    let (desk, graded) =
        grade(&[loose("anon_k7Qp2", 9001), loose("LATE_anon_Zx93m", 9003)], &[], "");
    graded.success().stdout(contains("graded anonymously").and(contains("by name").not()));
    assert_eq!(column(&desk, "grades/grades.csv", 3), ["4", "4"]);
    assert!(!desk.path("grades/canvas.csv").exists());
}

#[test]
fn a_moodle_group_is_found_by_its_whole_name() {
    let groups = ["Group 1-2", "Group 2-1", "Group 12", "Default group", "R&D: Zoë's"];
    let rows =
        groups.iter().zip(101..).map(|(group, id)| format!("Participant {id},A B,-,{group},,4\n"));
    let download = [
        folder("Group 1-2_7", "solution"),
        folder("Default group", "wrong/guess"),
        folder("RD Zoës_8", "wrong/typo"),
    ];
    let (desk, graded) = grade(&download, &[], &format!("{GROUPS}{}", rows.collect::<String>()));
    graded.success().stdout(contains("fresh worksheet"));
    assert_eq!(column(&desk, "grades/moodle.csv", 4), ["4.00", "", "", "3.00", "1.00"]);
}

#[test]
fn a_german_worksheet_is_read_for_groups_and_for_blind_marking() {
    let by_group = "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung\n\
        Teilnehmer/in101,Ada Quill,Zur Bewertung abgegeben,Team Nord,,4\n\
        Teilnehmer/in102,Bo Marsh,Zur Bewertung abgegeben,Team West,,4\n";
    let blind = "ID,Status,Bewertung,Bestwertung\n\
        Teilnehmer/in101,Zur Bewertung abgegeben,,4\nTeilnehmer/in102,Zur Bewertung abgegeben,,4\n";
    for (sheet, owners, at) in [
        (by_group, ["Team Nord_102", "Team West_101"], 4),
        (blind, ["Teilnehmerin_101", "Teilnehmerin_102"], 2),
    ] {
        let download = [folder(owners[0], "solution"), folder(owners[1], "wrong/guess")];
        let (desk, graded) = grade(&download, &GERMAN, sheet);
        graded.success();
        assert_eq!(column(&desk, "grades/moodle.csv", at), ["4.00", "3.00"]);
    }
}

#[test]
fn a_scale_is_refused_as_one() {
    let sheet = "Identifier,Full name,Grade,Scale\nParticipant 1,Ada,,\"Not yet\nMastered\"\n";
    let says = contains("graded on a scale").and(contains("--moodle-max-column").not());
    grade(&[folder("Ada_1", "solution")], &[], sheet).1.code(2).stderr(says);
}

#[test]
fn whoever_submitted_and_is_missing_or_unreadable_is_named_and_not_graded() {
    let sheet = format!(
        "{GROUPS}Participant 1,Ada Quill,Submitted for grading,,,4\n\
         Participant 2,Bo Marsh,Submitted for grading - 2 hours late,,,4\n\
         Participant 3,Cy Fenn,No submission,,,4\nParticipant 4,Di Oak,Submitted for grading,,,4\n"
    );
    let unreadable = file("Di Oak_4_assignsubmission_file/lab.zip", "PK\x03\x04");
    let (desk, graded) = grade(&[folder("Ada Quill_1", "solution"), unreadable], &[], &sheet);
    let named = contains("no grade: Bo Marsh (Participant 2).").and(contains("Di Oak: "));
    graded.success().stdout(named.and(contains("Cy Fenn").not()));
    assert_eq!(column(&desk, "grades/moodle.csv", 4), ["4.00", "", "", ""]);
}

#[test]
fn one_weak_sign_does_not_settle_a_canvas_name() {
    let work = zip(&hello("solution", ""));
    let names = ["cs_101_501_9001", "ee_202_502_9002", "me_303_503_9003"];
    for (names, ids) in
        [(&names[..], &[""][..]), (&["room_101_8501_19001", "bo_8502_9002"], &["", "8502"])]
    {
        let download = names.iter().map(|name| file(&format!("{name}_work.zip"), work.clone()));
        let (desk, graded) = grade(&Vec::from_iter(download), &[], "");
        graded.success().stdout(contains("--canvas-id"));
        assert_eq!(column(&desk, "grades/canvas.csv", 1), ids);
    }
}

#[test]
fn the_instructors_comment_goes_back_unchanged_and_a_replaced_grade_is_named() {
    let comment = "Late, -20 by the syllabus; +1 for style";
    let sheet = format!(
        "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n\
         Participant 1,Ada Quill,80,100.000,\"{comment}\"\n"
    );
    let (desk, graded) = grade(&[folder("Ada Quill_1", "solution")], &[], &sheet);
    graded.success().stdout(contains("Ada Quill (Participant 1), 80 to 100.00"));
    assert_eq!(column(&desk, "grades/moodle.csv", 4), [comment]);
}
