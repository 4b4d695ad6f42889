//! Noticing saves, and telling a finished one from one that is under way.
//!
//! The files are read by path, and their contents decide. Windows drives under WSL send no change
//! events and round timestamps, and many editors put a new file in the old one's place.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::Snapshot;
use crate::files::Stamp;

/// How long new contents must stand still.
const SETTLE: Duration = Duration::from_millis(2);
/// How long a file may be away or empty before that counts as what the student meant.
const GRACE: Duration = Duration::from_millis(400);
/// A changed [`Stamp`] only brings a reading forward. Without one, the files are read this often.
const REREAD: Duration = Duration::from_millis(250);

/// One exercise's files, as they were last saved.
pub struct Saves {
    pub saved: Snapshot,
    /// Different contents, and since when they have been seen.
    unsettled: Option<(Snapshot, Instant)>,
    paths: Vec<PathBuf>,
    /// The stamps from just before the last reading, and when that was.
    stamps: Vec<Stamp>,
    read_at: Instant,
}

impl Saves {
    pub fn new(saved: Snapshot, paths: Vec<PathBuf>) -> Self {
        Self { saved, unsettled: None, paths, stamps: Vec::new(), read_at: Instant::now() }
    }

    /// Looks at the files, with `read` if they may have changed, and says whether they were saved.
    pub fn look(&mut self, read: impl FnOnce() -> Snapshot) -> bool {
        let stamps: Vec<Stamp> = self.paths.iter().map(|path| Stamp::of(path)).collect();
        if stamps == self.stamps && !self.is_unsettled() && self.read_at.elapsed() < REREAD {
            return false;
        }
        (self.stamps, self.read_at) = (stamps, Instant::now());
        self.observe(read(), self.read_at)
    }

    /// Whether a change has been seen that does not count yet.
    pub fn is_unsettled(&self) -> bool {
        self.unsettled.is_some()
    }

    /// Takes in what the files hold `now`, and says whether that completes a save.
    fn observe(&mut self, seen: Snapshot, now: Instant) -> bool {
        let since = self.unsettled.take().filter(|(earlier, _)| *earlier == seen);
        let since = since.map_or(now, |(_, since)| since);
        if seen == self.saved {
            return false;
        }
        let wait = if self.has_lost_a_file(&seen) { GRACE } else { SETTLE };
        let is_saved = now.duration_since(since) >= wait;
        if is_saved {
            self.saved = seen;
        } else {
            self.unsettled = Some((seen, since));
        }
        is_saved
    }

    fn has_lost_a_file(&self, seen: &Snapshot) -> bool {
        let has = |files: &Snapshot, name: &String| {
            let file = files.as_ref().and_then(|work| work.get(name)?.as_ref().ok());
            file.is_some_and(|blob| !blob.bytes().is_empty())
        };
        self.saved.iter().flatten().any(|(name, _)| has(&self.saved, name) && !has(seen, name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Blob;

    /// Which of these sightings, each at its millisecond, complete a save of a file that held
    /// "old".
    fn saves(sightings: &[(u64, Option<&str>)]) -> Vec<u64> {
        let holding = |text: Option<&str>| -> Snapshot {
            Some(text.map(|text| ("a.c".to_owned(), Ok(Blob::new(text)))).into_iter().collect())
        };
        let (mut saves, start) = (Saves::new(holding(Some("old")), Vec::new()), Instant::now());
        let completes = |(ms, text): &&(u64, Option<&str>)| {
            saves.observe(holding(*text), start + Duration::from_millis(*ms))
        };
        sightings.iter().filter(completes).map(|(ms, _)| *ms).collect()
    }

    #[test]
    fn contents_count_once_they_stand_still() {
        let (half, whole) = (Some("ne"), Some("new"));
        assert_eq!(saves(&[(0, half), (3, whole), (6, whole), (9, whole)]), [6]);
    }

    #[test]
    fn a_moment_of_absence_or_emptiness_is_no_save() {
        assert!(
            saves(&[(0, None), (200, None), (210, Some("old")), (900, Some("old"))]).is_empty()
        );
        let (empty, new) = (Some(""), Some("new"));
        assert_eq!(saves(&[(0, empty), (200, empty), (210, new), (213, new)]), [213]);
    }

    #[test]
    fn contents_are_read_even_if_no_stamp_changes() {
        let mut saves = Saves::new(None, Vec::new());
        saves.read_at -= REREAD;
        saves.look(|| Some(Default::default()));
        assert!(saves.is_unsettled());
    }

    #[test]
    fn a_file_that_stays_away_is_a_change() {
        assert_eq!(saves(&[(0, None), (399, None), (400, None), (800, None)]), [400]);
    }
}
