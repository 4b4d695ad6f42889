//! The git repository that students start from: a workspace that checks itself on every push.

use std::fs;
use std::path::Path;

use super::{Export, ExportError, cannot_write};
use crate::course::TASK;
use crate::files::{Blob, Files, write_all};
use crate::submission::workspace::Workspace;
use crate::toolchain::trusted;

/// Where a private course travels. It is hidden, so it is never taken for a student's work.
const COURSE: &str = ".course";

/// Makes the repository beside `path` and then moves it there, so that it is whole or absent.
pub fn write(export: &Export, path: &Path) -> Result<(), ExportError> {
    let parent = path.parent().unwrap_or(path);
    let staging = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent));
    let staging = staging.map_err(cannot_write(parent))?;
    let folder = staging.path().join("repository");
    write_all(&folder, &files(export)).map_err(cannot_write(path))?;
    Workspace::at(&folder).fill(&export.exercises).map_err(cannot_write(path))?;
    git(&folder, &["init", "--quiet", "--initial-branch=main"])?;
    git(&folder, &["add", "--force", "."])?;
    let identity: &[&str] = match git(&folder, &["var", "GIT_COMMITTER_IDENT"]) {
        Ok(()) => &[],
        Err(_) => &["-c", "user.name=bytelab", "-c", "user.email=bytelab@localhost"],
    };
    git(&folder, &[identity, &["commit", "--quiet", "--message=Add the starter files"]].concat())?;
    fs::rename(&folder, path).map_err(cannot_write(path))
}

/// What the repository has besides a workspace.
fn files(export: &Export) -> Files {
    let mut files = export.private_course(COURSE);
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
    let bytelab = if export.is_private { &format!("bytelab --course {COURSE}") } else { "bytelab" };
    let key = blake3::hash(export.fill("@INSTALL@ ", &[]).as_bytes()).to_hex();
    let values = [
        ("TITLE", export.course.title.as_str()),
        ("TABLE", &table),
        ("BYTELAB", bytelab),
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
    files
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
