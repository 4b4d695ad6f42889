//! `book/generated/`: fragments that restate the course, and need no compiler.

use std::collections::{BTreeMap, BTreeSet};

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

use super::fragment::anchored;
use super::{Book, BookError, Problem, names_in, record};
use crate::board::Board;
use crate::chip::Region;
use crate::course::{Exercise, TASK};
use crate::text::{count, list, thousands};

const EXERCISES: &str = "book/generated/exercises";
const NOTICE: &str = "<!-- Written by `bytelab book generate`. Do not edit. -->\n";

/// Where an exercise's fragment is, relative to the checkout.
pub fn exercise_path(id: &str) -> String {
    format!("{EXERCISES}/{id}.md")
}

impl Book<'_> {
    /// Brings all the fragments up to date, and names those that changed.
    pub fn generate(&self) -> Result<Vec<String>, BookError> {
        let mut changed = Vec::new();
        for (path, text) in self.generated()? {
            if self.commit(&path, &text)? {
                changed.push(path);
            }
        }
        Ok(changed)
    }

    pub(super) fn stale_pages(&self) -> Result<Vec<Problem>, BookError> {
        let generated = self.generated()?;
        let mut problems = Vec::new();
        let mut report = |file, message: &str| {
            problems.push(Problem { file, line: None, message: message.into() });
        };
        for (path, text) in &generated {
            if (self.whole || self.includes(path)) && self.committed(path).as_ref() != Some(text) {
                report(path.clone(), "out of date; run `bytelab book generate`");
            }
        }
        for name in names_in(&self.root.join(EXERCISES))? {
            let path = format!("{EXERCISES}/{name}");
            if self.whole && !generated.contains_key(&path) {
                report(path, "its exercise is gone; delete it");
            }
        }
        Ok(problems)
    }

    /// What each fragment should say.
    fn generated(&self) -> Result<BTreeMap<String, String>, BookError> {
        let exercises = &self.course.exercises;
        let mut files: BTreeMap<String, String> =
            exercises.iter().map(|it| (exercise_path(&it.id), exercise(it))).collect();
        files.extend([
            ("book/generated/boards.md".into(), boards(&self.course.boards)),
            ("book/generated/compilers.md".into(), self.compilers()?),
            ("book/generated/errors.md".into(), crate::explain::catalogue_markdown()),
            ("book/generated/labs.md".into(), labs(exercises)),
        ]);
        Ok(files.into_iter().map(|(path, text)| (path, format!("{NOTICE}\n{text}"))).collect())
    }

    fn compilers(&self) -> Result<String, BookError> {
        let mut versions: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for path in self.recordings()? {
            for (family, version) in record::compilers(&self.committed(&path).unwrap_or_default()) {
                versions.entry(family).or_default().insert(version);
            }
        }
        let rows = versions.iter().map(|(family, all)| format!("| {family} | {} |\n", list(all)));
        Ok(format!("| Toolchain | Version |\n|---|---|\n{}", rows.collect::<String>()))
    }
}

fn exercise(exercise: &Exercise) -> String {
    let task = exercise.starter.get(TASK).map(|blob| blob.text()).unwrap_or_default();
    let (id, title) = (&exercise.id, &exercise.spec.title);
    let mut task = demoted(&task).trim().to_string();
    if !task.contains("bytelab check") {
        task += &format!("\n\nCheck it with `bytelab check {id}`.");
    }
    format!(
        "<div class=\"exercise\">\n\n### Exercise: {title} {{#{id}}}\n\n\
         <p class=\"about\"><code>{}</code> · {} · about {}</p>\n\n{task}\n\n\
         <p class=\"about\">Stuck? <code>bytelab hint {id}</code></p>\n\n</div>\n",
        exercise.folder(),
        count(points(exercise), "point"),
        count(exercise.spec.minutes, "minute"),
    )
}

fn points(exercise: &Exercise) -> u64 {
    exercise.spec.max_score().into()
}

/// A task without its title, and with its other headings below the exercise's own.
fn demoted(task: &str) -> String {
    let (mut text, mut copied) = (String::new(), 0);
    for (event, range) in Parser::new(task).into_offset_iter() {
        let Event::Start(Tag::Heading { level, .. }) = event else { continue };
        text += &task[copied..range.start];
        copied = range.end;
        if level != HeadingLevel::H1 {
            let words = task[range].lines().next().unwrap_or_default().trim_start_matches('#');
            text += &format!("{} {}\n", "#".repeat((level as usize + 2).min(6)), words.trim());
        }
    }
    text + &task[copied..]
}

/// Every exercise with its points and its time.
fn labs(exercises: &[Exercise]) -> String {
    let mut table = "| Chapter | Exercise | Points | Minutes |\n|---|---|--:|--:|\n".to_string();
    for exercise in exercises {
        let Exercise { id, chapter, spec, .. } = exercise;
        let number = chapter.split('-').next().unwrap_or_default();
        let link = format!("[{}]({chapter}.md#{id}) (`{id}`)", spec.title);
        table += &format!("| {number} | {link} | {} | {} |\n", points(exercise), spec.minutes);
    }
    let points: u64 = exercises.iter().map(points).sum();
    let minutes: u64 = exercises.iter().map(|it| u64::from(it.spec.minutes)).sum();
    table + &format!("| | **All** | **{points}** | **{}** |\n", thousands(minutes))
}

fn boards(boards: &[Board]) -> String {
    let row = |label: &str, cell: &dyn Fn(&Board) -> String| {
        format!("| {label} | {} |\n", boards.iter().map(cell).collect::<Vec<_>>().join(" | "))
    };
    let head = row("", &|it| it.title.clone()) + &row("---", &|_| "---".into());
    let memories = [
        row("Flash", &|it| span(it.memory.flash)),
        row("Size of flash", &|it| size(it.memory.flash)),
        row("RAM", &|it| span(it.memory.ram)),
        row("Size of RAM", &|it| size(it.memory.ram)),
    ];
    let targets = [
        row("`--board`", &|it| format!("`{}`", it.id)),
        row("Triple for Swift and clang", &|it| format!("`{}`", it.triple)),
        row("CPU flags", &|it| format!("`{}`", it.cpu_flags.join("` `"))),
        row("Rust target", &|it| format!("`{}`", it.rust_target)),
        row("GNU tools", &|it| format!("`{}-gcc`", it.gnu_prefix)),
    ];
    anchored("memories", (head.clone() + &memories.concat()).trim_end())
        + &anchored("targets", (head + &targets.concat()).trim_end())
}

fn span(region: Region) -> String {
    format!("`{:#010x}` to `{:#010x}`", region.origin, region.end().saturating_sub(1))
}

fn size(region: Region) -> String {
    format!("{} KiB ({})", thousands(region.length / 1024), count(region.length, "byte"))
}
