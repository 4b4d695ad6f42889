//! The names in a folder of results. It may lie among the submissions, and is nobody's work.

/// The hashes of what bytelab wrote there.
pub const LEDGER: &str = ".bytelab-written.json";
pub const RESULTS: &str = "results.json";
pub const GRADES: &str = "grades.csv";
pub const FEEDBACK: &str = "feedback";
/// Holds a folder for each earlier run.
pub const EARLIER: &str = "earlier";
pub const DECISIONS: &str = "decisions";
