//! The zip that Gradescope builds an autograder from.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::Export;
use crate::course::sealed;

pub fn zip(export: &Export) -> ZipResult<Vec<u8>> {
    let course = if export.is_private { r#" --course "$root/source/course""# } else { "" };
    let unconfined = if export.allow_unconfined { " --allow-unconfined" } else { "" };
    let scripts = [
        ("setup.sh", include_str!("templates/setup.sh")),
        ("run_autograder", include_str!("templates/run_autograder.sh")),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, template) in scripts {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o755))?;
        let verified =
            export.course.verified_with.get("swift").and_then(|versions| versions.last());
        let swift = crate::text::quoted(verified.map_or("latest", String::as_str));
        let values = [("OPTIONS", &*format!("{course}{unconfined}")), ("SWIFT", &swift)];
        zip.write_all(export.fill(template, &values).as_bytes())?;
    }
    let mut course = export.private_course();
    // Under compilers that the course was not verified with, a failure needs the solution to pass.
    let solutions = export.files_of_exercises(|name| name.starts_with("solution/"));
    if !solutions.is_empty() {
        course.insert(sealed::FILE.to_owned(), sealed::pack(&solutions)?);
    }
    for (name, content) in course {
        zip.start_file(
            format!("course/{name}"),
            SimpleFileOptions::default().unix_permissions(0o644),
        )?;
        zip.write_all(content.bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
