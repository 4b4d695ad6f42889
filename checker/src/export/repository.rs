//! The git repository that students start from: a workspace that checks itself on every push.

use std::fs;
use std::path::Path;

use super::{Export, ExportError, SPEC, cannot_write, redact};
use crate::course::TASK;
use crate::files::{Blob, Files, write_all};
use crate::submission::workspace::{OWN_COURSE, Workspace};
use crate::toolchain::trusted;

const STAGING: &str = ".bytelab-unfinished-export";

/// Makes the repository beside `path` and then moves it there, so that it is whole or absent.
pub fn write(export: &Export, path: &Path) -> Result<(), ExportError> {
    let folder = path.with_file_name(STAGING);
    // An export that was interrupted has left it behind.
    let _ = fs::remove_dir_all(&folder);
    let made =
        make(export, &folder).and_then(|()| fs::rename(&folder, path).map_err(cannot_write(path)));
    made.inspect_err(|_| _ = fs::remove_dir_all(&folder))
}

fn make(export: &Export, folder: &Path) -> Result<(), ExportError> {
    write_all(folder, &files(export)?).map_err(cannot_write(folder))?;
    Workspace::at(folder).fill(&export.exercises).map_err(cannot_write(folder))?;
    git(folder, &["init", "--quiet", "--initial-branch=main"])?;
    git(folder, &["add", "--force", "."])?;
    let identity: &[&str] = match git(folder, &["var", "GIT_COMMITTER_IDENT"]) {
        Ok(()) => &[],
        Err(_) => &["-c", "user.name=bytelab", "-c", "user.email=bytelab@localhost"],
    };
    git(folder, &[identity, &["commit", "--quiet", "--message=Add the starter files"]].concat())
}

/// What the repository has besides a workspace.
fn files(export: &Export) -> Result<Files, ExportError> {
    let mut files = students_course(export)?;
    let mut table = String::new();
    for exercise in &export.exercises {
        let (folder, spec) = (exercise.folder(), &exercise.spec);
        let (title, link) = (spec.title.replace('|', "\\|"), folder.replace(' ', "%20"));
        table += &format!(
            "| [{}]({link}/{TASK}) | {title} | {} | {} |\n",
            exercise.id,
            spec.max_score(),
            spec.minutes
        );
    }
    let key = blake3::hash(export.fill("@INSTALL@ ", &[]).as_bytes()).to_hex();
    let values = [
        ("TITLE", export.course.title.as_str()),
        ("TABLE", &table),
        ("FIRST", export.exercises.first().map_or("", |exercise| &exercise.id)),
        ("FIRST_FOLDER", &export.exercises.first().map(|it| it.folder()).unwrap_or_default()),
        ("KEY", &format!("{}-{key:.12}", env!("CARGO_PKG_VERSION"))),
    ];
    for (name, template) in [
        ("README.md", include_str!("templates/README.md")),
        (".github/workflows/check.yml", include_str!("templates/check.yml")),
        (".gitignore", "build/\n.bytelab/*\n!.bytelab/workspace.json\n"),
    ] {
        files.insert(name.into(), Blob::new(export.fill(template, &values)));
    }
    Ok(files)
}

/// A private course as its students may read it.
fn students_course(export: &Export) -> Result<Files, ExportError> {
    let mut files = export.private_course();
    for exercise in &export.exercises {
        let file = format!("exercises/{}/{SPEC}", exercise.folder());
        if let Some(spec) = files.get_mut(&file) {
            let redacted = redact::without_key(exercise, &spec.text());
            *spec = Blob::new(redacted.map_err(|error| ExportError::Redact { file, error })?);
        }
    }
    Ok(files.into_iter().map(|(path, content)| (format!("{OWN_COURSE}/{path}"), content)).collect())
}

fn git(folder: &Path, args: &[&str]) -> Result<(), ExportError> {
    let mut git = trusted("git");
    // Inside a git hook these would point every command at the caller's own repository.
    git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
    let output = git
        .args(args)
        .current_dir(folder)
        .output()
        .map_err(|error| ExportError::NoGit { error })?;
    let said = String::from_utf8_lossy(&output.stderr).trim().to_owned();
    output.status.success().then_some(()).ok_or(ExportError::Git { command: args.join(" "), said })
}
