//! Naming a few of many files in a note.

use std::collections::BTreeSet;

use crate::text::list;

/// The first few of many texts, in order, so that the order of reading makes no difference.
#[derive(Default)]
pub struct Sample {
    first: BTreeSet<String>,
    has_more: bool,
}

impl Sample {
    const SIZE: usize = 8;

    pub fn add(&mut self, text: String) {
        self.first.insert(text);
        if self.first.len() > Self::SIZE {
            self.first.pop_last();
            self.has_more = true;
        }
    }

    /// `a, b and more`, or `None` if there is nothing.
    pub fn listed(&self) -> Option<String> {
        let more = if self.has_more { " and more" } else { "" };
        (!self.first.is_empty()).then(|| format!("{}{more}", list(&self.first)))
    }
}

impl FromIterator<String> for Sample {
    fn from_iter<I: IntoIterator<Item = String>>(texts: I) -> Self {
        let mut sample = Self::default();
        texts.into_iter().for_each(|text| sample.add(text));
        sample
    }
}
