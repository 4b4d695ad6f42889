//! `bytelab course new`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, bail, ensure};

use crate::course::{Course, scaffold};
use crate::files;
use crate::text::quoted;

pub fn run(course: &Path, exercise: &str) -> anyhow::Result<()> {
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'))
    };
    let Some((chapter, id)) =
        exercise.split_once('/').filter(|(chapter, id)| is_name(chapter) && is_name(id))
    else {
        bail!(
            "give the exercise as CHAPTER/ID in lower case, such as 04-linker-script/my-exercise"
        );
    };
    let folder = course.join("exercises").join(exercise);
    let others = Course::load(Some(course)).map(|course| course.exercises).unwrap_or_default();
    let last = others.iter().filter(|it| it.chapter == chapter).map(|it| it.spec.order).max();
    let is_taken = others.iter().any(|other| other.id == id);
    ensure!(!folder.exists() && !is_taken, "there is already an exercise {id}");
    let write = || -> std::io::Result<()> {
        files::write_new(&course.join("course.yaml"), scaffold::MANIFEST.as_bytes())?;
        files::write_whole(
            &course.join("exercises").join(scaffold::SCHEMA),
            scaffold::schema().as_bytes(),
        )?;
        files::write_all(&folder, &scaffold::exercise(last.unwrap_or(0).saturating_add(1)))
    };
    write().with_context(|| format!("cannot write in {}", course.display()))?;
    let course = quoted(course);
    writeln!(
        anstream::stdout(),
        "Made {}. After each change:\n  bytelab --course {course} course cases {id}\n  \
         bytelab --course {course} course verify {id}",
        folder.display()
    )?;
    Ok(())
}
