//! The files of a new exercise, and the schema that an editor completes `exercise.yaml` from.

use include_dir::{Dir, include_dir};

use super::spec::Spec;
use crate::files::{self, Blob, Files};

/// The schema's name in `exercises/`.
pub const SCHEMA: &str = "exercise.schema.json";

static TEMPLATE: Dir = include_dir!("$CARGO_MANIFEST_DIR/checker/template");

/// A small exercise that verifies as it is, with one of each kind of file.
/// `order` is its place in its chapter.
pub fn exercise(order: u32) -> Files {
    let mut files = Files::new();
    files::add_embedded(&mut files, "", &TEMPLATE);
    let spec = files["exercise.yaml"].text().replace("order: 1", &format!("order: {order}"));
    files.insert("exercise.yaml".into(), Blob::new(spec));
    files
}

/// The `course.yaml` of a new course that uses the built-in boards.
pub const MANIFEST: &str = "title: My course\nversion: 0.1.0\nboards: [pico, esp32c6]\n";

/// The JSON Schema of `exercise.yaml`.
pub fn schema() -> String {
    let settings = schemars::generate::SchemaSettings::draft07();
    format!("{:#}\n", settings.into_generator().into_root_schema_for::<Spec>().as_value())
}
