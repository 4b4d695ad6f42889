//! A [`Report`] as JUnit XML: a suite for each person's exercise, and a case for each check.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{CheckStatus, ExerciseResult, Report, Status, SubmissionResult};
use crate::text::printable;

struct Case {
    name: String,
    /// The element that says why it did not pass, and its text.
    outcome: Option<(&'static str, String)>,
}

struct Suite {
    name: String,
    properties: Vec<(String, String)>,
    cases: Vec<Case>,
}

/// The report as one JUnit document.
pub fn junit(report: &Report) -> String {
    let mut suites = Vec::new();
    for (person, label) in report.submissions.iter().zip(report.labels()) {
        suites.extend(person.exercises.iter().map(|result| suite(report, person, &label, result)));
    }
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    write(&mut xml, &report.course.title, &suites).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&xml.into_inner()).into_owned() + "\n"
}

fn suite(
    report: &Report,
    person: &SubmissionResult,
    label: &str,
    result: &ExerciseResult,
) -> Suite {
    let mut cases = Vec::from_iter(result.checks.iter().map(|check| Case {
        name: format!("{} [{}]", check.name, check.board),
        outcome: match check.status {
            CheckStatus::Passed => None,
            CheckStatus::Failed => Some(("failure", check.message.clone())),
            CheckStatus::Skipped | CheckStatus::Recorded => {
                Some(("skipped", check.message.clone()))
            }
        },
    }));
    // Whatever the checks say, an exercise that is not solved must not look green.

    let outcome = match result.status {
        Status::Error => Some(("error", result.error.clone().unwrap_or_default())),
        Status::Passed => None,
        _ if result.failed().next().is_some() => None,
        status => Some(("failure", person.problem.clone().unwrap_or_else(|| status.to_string()))),
    };
    if outcome.is_some() {
        cases.push(Case { name: result.title.clone(), outcome });
    }
    let mut properties = vec![
        ("course.version".into(), report.course.version.clone()),
        ("course.hash".into(), report.course.hash.clone()),
        ("max_score".into(), result.max_score.to_string()),
    ];
    properties.extend(result.score.map(|score| ("score".into(), score.to_string())));
    properties.extend(person.holds(result).then(|| ("held".into(), "true".into())));
    properties.extend(result.review.clone().map(|review| ("review".into(), review)));
    properties.extend(
        report.toolchains.iter().map(|(name, it)| (format!("toolchain.{name}"), it.clone())),
    );
    properties
        .extend(result.files.iter().map(|(name, hash)| (format!("blake3.{name}"), hash.clone())));
    Suite { name: format!("{label}/{}", result.id), properties, cases }
}

fn write(xml: &mut Writer<Vec<u8>>, title: &str, suites: &[Suite]) -> io::Result<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let all = heading(title, suites.iter().flat_map(|suite| &suite.cases));
    element(xml, "testsuites", &all)
        .write_inner_content(|xml| suites.iter().try_for_each(|suite| write_suite(xml, suite)))?;
    Ok(())
}

fn write_suite(xml: &mut Writer<Vec<u8>>, suite: &Suite) -> io::Result<()> {
    element(xml, "testsuite", &heading(&suite.name, suite.cases.iter())).write_inner_content(
        |xml| {
            element(xml, "properties", &[]).write_inner_content(|xml| {
                for (name, value) in &suite.properties {
                    element(xml, "property", &[("name", name.clone()), ("value", value.clone())])
                        .write_empty()?;
                }
                Ok(())
            })?;
            for Case { name, outcome } in &suite.cases {
                let case = element(
                    xml,
                    "testcase",
                    &[("classname", suite.name.clone()), ("name", name.clone())],
                );
                match outcome {
                    None => case.write_empty()?,
                    Some((kind, text)) => case.write_inner_content(|xml| {
                        let headline = text.lines().next().unwrap_or_default().into();
                        let outcome = element(xml, kind, &[("message", headline)]);
                        outcome.write_text_content(BytesText::new(&allowed(text))).map(drop)
                    })?,
                };
            }
            Ok(())
        },
    )?;
    Ok(())
}

fn heading<'a>(
    name: &str,
    cases: impl Iterator<Item = &'a Case> + Clone,
) -> [(&'static str, String); 5] {
    let count = |kind| {
        cases.clone().filter(|it| it.outcome.as_ref().is_some_and(|it| it.0 == kind)).count()
    };
    [
        ("name", name.into()),
        ("tests", cases.clone().count().to_string()),
        ("failures", count("failure").to_string()),
        ("errors", count("error").to_string()),
        ("skipped", count("skipped").to_string()),
    ]
}

fn element<'a>(
    xml: &'a mut Writer<Vec<u8>>,
    name: &'a str,
    attributes: &[(&str, String)],
) -> quick_xml::writer::ElementWriter<'a, Vec<u8>> {
    attributes.iter().fold(xml.create_element(name), |element, (key, value)| {
        element.with_attribute((*key, allowed(value).as_str()))
    })
}

/// XML has no way to hold most control characters, or these two.
fn allowed(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
