//! How `check` hands over a report: its format, and the exit status.

use std::process::ExitCode;

use super::{COULD_NOT, verdict};
use crate::report::{self, Report, Status};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Junit,
}

impl Format {
    /// The report for another program to read. Text has none: it depends on who is reading.
    pub fn document(self, report: &Report) -> Option<String> {
        match self {
            Self::Text => None,
            Self::Json => Some(report::json(report)),
            Self::Junit => Some(report::junit(report)),
        }
    }
}

pub fn exit_status(report: &Report) -> ExitCode {
    let mut statuses =
        report.submissions.iter().flat_map(|one| &one.exercises).map(|result| result.status);
    if statuses.clone().any(|status| status == Status::Error) {
        return ExitCode::from(COULD_NOT);
    }
    verdict(statuses.all(|status| status == Status::Passed))
}
