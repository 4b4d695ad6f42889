//! What reaches Canvas and Moodle.

use predicates::str::contains;

use super::fixtures::*;
use crate::support::text::utf16;

const HEADER: &str = "Identifier,\"Full name\",Group,Grade,\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"\n";

fn moodle_class(worksheet: impl Into<Vec<u8>>) -> Desk {
    let download = [
        hello("solution", "Jane Doe_1_assignsubmission_file/"),
        hello("wrong/guess", "Jane Doe_2_assignsubmission_file/"),
        hello("wrong/typo", "Zoe OBrien_3_assignsubmission_file/"),
        hello("solution", "Team Red_4_assignsubmission_file/"),
    ];
    Desk::with(&[file("lab.zip", zip(&download.concat())), file("sheet.csv", worksheet)])
}

fn grade(desk: &Desk, more: &[&str]) -> assert_cmd::assert::Assert {
    desk.bytelab(&["check", "lab.zip", "--exercise", HELLO, "--moodle-worksheet", "sheet.csv"])
        .args(more)
        .assert()
}

#[test]
fn canvas_gets_each_total_under_the_users_id() {
    let download = [hello("solution", "doejane_11_1_"), hello("wrong/guess", "doejane_LATE_12_2_")];
    let desk = Desk::with(&[file("all.zip", zip(&download.concat()))]);
    desk.bytelab(&["check", "all.zip", "--exercise", HELLO, "--assignment", "Lab 1"])
        .assert()
        .success();
    assert_eq!(
        desk.text("grades/canvas.csv"),
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1\nPoints Possible,,,,,4\n\
         doejane (11),11,,,,4\ndoejane (12),12,,,,3\n"
    );
    assert_eq!(
        desk.text("grades/grades.csv"),
        "name,id,say-hello,total,max,late,notes\ndoejane (11),11,4,4,4,,\n\
         doejane (12),12,3,3,4,late,\n"
    );
}

#[test]
fn the_worksheet_is_filled_by_id_and_name_and_scaled() {
    let desk = moodle_class(format!(
        "\u{feff}{HEADER}\
         \"Participant 2\",\"Jane Doe\",,10.00,100.00,-,\"See me, please\"\r\n\
         \"Participant 1\",\"Jane Doe\",,,100.00,-,bytelab: old\r\n\
         \"Participant 3\",\"Zoë O'Brien\",,,100.00,-,\r\n\
         \"Participant 4\",\"Not In That Team\",\"Team Blue\",,100.00,-,\r\n\
         \"Participant 5\",\"In That Team\",\"Team Red\",,100.00,-,\r\n"
    ));
    let said =
        ["scaled from 4 points to 100", "already had 1 other grade", "1 row with no submission"];
    said.into_iter().fold(grade(&desk, &[]).success(), |run, text| run.stdout(contains(text)));
    let rows = desk.rows("grades/moodle.csv");
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row[3])),
        ["Grade", "75.00", "100.00", "25.00", "", "100.00"]
    );
    assert_eq!(
        (&*rows[1][6], &*rows[2][6], &*rows[1][5]),
        ("See me, please", "bytelab: say-hello 4/4.", "-")
    );
}

#[test]
fn a_groups_number_is_not_a_participants() {
    let sheet = format!("{HEADER}Participant 4,Ada,7,,4,-,\nParticipant 5,Bob,4,,4,-,\n");
    let download = hello("solution", "4_4_assignsubmission_file/");
    let desk = Desk::with(&[file("lab.zip", zip(&download)), file("sheet.csv", sheet)]);
    grade(&desk, &[]).success();
    let rows = desk.rows("grades/moodle.csv");
    assert_eq!((&*rows[1][3], &*rows[2][3]), ("", "4.00"));
}

#[test]
fn a_worksheet_in_another_language_needs_its_columns_named() {
    let sheet = "Noten\n\nID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in2;Jane Doe;;10,00\n;;;\n";
    let desk = moodle_class(utf16(sheet));
    grade(&desk, &[]).code(2).stderr(contains("--moodle-id-column"));
    let mut columns = vec!["--moodle-id-column", "ID", "--moodle-grade-column", "bewertung"];
    grade(&desk, &columns)
        .code(2)
        .stderr(contains("--moodle-max-column"))
        .stderr(contains("Bestwertung"));
    columns.extend(["--moodle-max-column", "Bestwertung"]);
    grade(&desk, &columns)
        .success()
        .stdout(contains("id and the name of: Jane Doe (1), Team Red, Zoe OBrien"));
    assert_eq!(
        desk.text("grades/moodle.csv"),
        "ID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in2;Jane Doe;7,50;10,00\n"
    );
}

#[test]
fn a_worksheet_that_cannot_be_right_is_refused_before_grading() {
    for (row, said) in [
        (&b"Participant 1,Someone Else,,,100.00,-,"[..], "same Moodle assignment"),
        (b"Participant 1,Jane Doe,,,\"1,000\",-,", "line 2 has the maximum grade `1,000`"),
        (b"Participant 1,Doe, Jane,,,100.00,-,x", "line 2 has 8 cells"),
        (b"Participant 3,Zo\xeb O'Brien,,,100.00,-,", "CSV UTF-8"),
    ] {
        let desk = moodle_class([HEADER.as_bytes(), row].concat());
        grade(&desk, &[]).code(2).stderr(contains("sheet.csv")).stderr(contains(said));
        assert!(!desk.path("grades").exists());
    }
}
