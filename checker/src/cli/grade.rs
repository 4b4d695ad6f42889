//! `bytelab check` for a class.

mod decide;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, ensure};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::results::Format;
use crate::course::{Course, Exercise};
use crate::files;
use crate::report::{self, Bundle, Headings, OutFolder, Report, Saved, Worksheet};
use crate::runner::{Runner, Selection, is_started};
use crate::submission::{Class, Decisions};
use crate::text::{count, list, printable};
use crate::toolchain::confinement_available;

const DEFAULT_OUT: &str = "grades";
/// Room for some hundred thousand rows.
const WORKSHEET_BYTES: u64 = 32 << 20;
/// How often to report progress where there is no terminal to draw a bar on.
const LOG_SECONDS: u64 = 15;

#[derive(clap::Args)]
#[command(next_help_heading = "For a class")]
pub struct Options {
    /// Where the grades, the report and the feedback go [default: grades]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The assignment's title in Canvas [default: the exercise's title, or the course's]
    #[arg(long, value_name = "TITLE")]
    assignment: Option<String>,
    /// Fill in this grading worksheet from Moodle, as moodle.csv
    #[arg(long, value_name = "FILE")]
    moodle_worksheet: Option<PathBuf>,
    /// The worksheet's heading for "Identifier"
    #[arg(long, value_name = "HEADING", requires = "moodle_worksheet")]
    moodle_id_column: Option<String>,
    /// The worksheet's heading for "Grade"
    #[arg(long, value_name = "HEADING", requires = "moodle_worksheet")]
    moodle_grade_column: Option<String>,
    /// The worksheet's heading for "Maximum Grade"
    #[arg(long, value_name = "HEADING", requires = "moodle_worksheet")]
    moodle_max_column: Option<String>,
    /// The worksheet's heading for "Feedback comments"
    #[arg(long, value_name = "HEADING", requires = "moodle_worksheet")]
    moodle_feedback_column: Option<String>,
    /// The worksheet's heading for "Group", if it is not where Moodle puts it
    #[arg(long, value_name = "HEADING", requires = "moodle_worksheet")]
    moodle_group_column: Option<String>,
    #[command(flatten)]
    decisions: decide::Options,
}

impl Options {
    /// Whether any was given. Then even one student's folder is graded into files.
    pub fn are_given(&self) -> bool {
        self.out.is_some()
            || self.assignment.is_some()
            || self.moodle_worksheet.is_some()
            || self.decisions.are_given()
    }

    fn worksheet(&self, path: &Path, class: &Class) -> anyhow::Result<Worksheet> {
        let bytes = files::read_file(path, WORKSHEET_BYTES)?;
        let headings = Headings {
            identifier: self.moodle_id_column.clone(),
            grade: self.moodle_grade_column.clone(),
            maximum: self.moodle_max_column.clone(),
            feedback: self.moodle_feedback_column.clone(),
            group: self.moodle_group_column.clone(),
        };
        let worksheet = Worksheet::parse(&bytes, &headings)?;
        worksheet.expect_class(&class.submissions)?;
        Ok(worksheet)
    }
}

/// Grades the class at `path`. If `selection` has no exercises, those that anyone started count.
pub fn run<'c>(
    path: &Path,
    options: &Options,
    course: &'c Course,
    mut selection: Selection<'c>,
    format: Format,
) -> anyhow::Result<Report> {
    ensure!(
        confinement_available(),
        "this machine cannot confine the compilers (that takes Linux with Landlock), so a \
         submission could read its classmates' work or your files. Grade in the container \
         that .devcontainer/ defines; docs/confinement.md has the details."
    );

    let out = options.out.as_deref().unwrap_or(Path::new(DEFAULT_OUT));
    let mut class = Class::read(path, course, &selection.exercises, out)?;
    let private = class.submissions.iter().filter(|person| person.has_own_course).count();
    ensure!(
        !course.is_built_in || 2 * private <= class.submissions.len(),
        "this work is for a private course, and the built-in one would give wrong grades. \
         Name your copy of the course with --course DIR."
    );
    let worksheet = options.moodle_worksheet.as_ref().map(|file| {
        options
            .worksheet(file, &class)
            .with_context(|| format!("cannot use the worksheet {}", file.display()))
    });
    let worksheet = worksheet.transpose()?;
    // Standard output holds the one format that was asked for.
    let say = |text: &str| match format {
        Format::Text => writeln!(anstream::stdout(), "{}", printable(text)),
        _ => writeln!(anstream::stderr(), "{}", printable(text)),
    };
    let decisions = Decisions::open(out, &selection.exercises, options.assignment.as_deref())?;
    let decided =
        options.decisions.apply(&mut class.submissions, decisions, course, &selection.exercises)?;
    decided.iter().try_for_each(|remark| say(remark))?;
    let mut which = "";
    if selection.exercises.is_empty() {
        (selection.exercises, which) = (started(&class, course)?, " that someone has started");
    }
    selection.exercises.retain(|it| selection.board.is_none_or(|board| it.spec.runs_on(&board.id)));
    ensure!(!selection.exercises.is_empty(), "none of the exercises is for that board");
    let folder = OutFolder::create(out)?;
    let people = count(class.submissions.len(), "submission");
    let exercises = count(selection.exercises.len(), "exercise");
    let ids = list(selection.exercises.iter().map(|exercise| &exercise.id));
    say(&format!("Grading {people} on the {exercises}{which}: {ids}."))?;
    class
        .unowned
        .iter()
        .try_for_each(|files| say(&format!("Not part of anyone's submission: {files}.")))?;

    let mut report = with_estimate(course, &class, &selection);
    report.hold_back(&class.submissions);
    let bundle = Bundle::new(&report, options.assignment.as_deref(), worksheet.as_ref());
    let Saved { beside: moved, earlier, moved_edits } = folder.save(&bundle, &report)?;

    say(&format!("\n{}", report::class_summary(&report)))?;
    bundle.remarks.iter().try_for_each(|remark| say(remark))?;
    for (name, beside) in &moved {
        say(&format!(
            "{name} has been edited, so it is kept as it was. The new results are in {beside}."
        ))?;
    }
    if let Some(earlier) = earlier {
        let edits = match &moved_edits[..] {
            [] => String::new(),
            names => format!(", with your edits to {}", list(names)),
        };
        say(&format!("The earlier results are now in {}{edits}.", earlier.display()))?;
    }
    let written = |name: &str| moved.get(name).map_or(name, String::as_str).to_owned();
    let names = bundle.files.keys().filter(|name| !name.contains('/')).map(|name| written(name));
    say(&format!("Wrote {} and feedback/ in {}.", list(names), out.display()))?;
    match format.document(&report) {
        Some(document) => anstream::stdout().write_all(document.as_bytes())?,
        None => say(&format!("Next: open {}", out.join(written("report.html")).display()))?,
    }
    let errors = report.errors();
    ensure!(
        errors == 0,
        "no verdict for {}. Run `bytelab doctor`, then the same command again.",
        count(errors, "result")
    );
    Ok(report)
}

fn started<'c>(class: &Class, course: &'c Course) -> anyhow::Result<Vec<&'c Exercise>> {
    let work_on = |id| class.submissions.iter().filter_map(move |person| person.exercises.get(id));
    let started =
        course.exercises.iter().filter(|it| work_on(&it.id).any(|work| is_started(it, work)));
    let started: Vec<_> = started.collect();
    let example = class
        .submissions
        .iter()
        .find_map(|it| Some(format!("\n{}: {}", it.name, it.problem.as_ref()?)));
    ensure!(
        !started.is_empty(),
        "nobody has changed a file in a folder that names an exercise. \
         Say what was set with `--exercise ID`.{}",
        example.unwrap_or_default()
    );
    Ok(started)
}

/// Checks the class, and shows on standard error how far it is and how long it will take.
fn with_estimate(course: &Course, class: &Class, selection: &Selection) -> Report {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, about {eta} left");
    let bar =
        ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    super::desk::animate(&bar);
    let (is_drawn, logged) = (io::stderr().is_terminal(), AtomicU64::new(0));
    let report = Runner::new(course).check(&class.submissions, selection, &|done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        let period = bar.elapsed().as_secs() / LOG_SECONDS;
        if !is_drawn && logged.fetch_max(period, Ordering::Relaxed) < period {
            super::remark(&format!("{done}/{total}, about {} left", HumanDuration(bar.eta())));
        }
    });
    bar.finish_and_clear();
    report
}
