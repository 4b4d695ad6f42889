//! Which row of a worksheet is whose, and who it says has handed something in.

use std::collections::{BTreeSet, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::worksheet::{Row, Worksheet};

/// The name and the number of someone's folder in the download.
pub type Folder<'p> = (&'p str, Option<&'p str>);

/// A worksheet's rows, matched with a download.
pub struct Owners {
    /// For each row, the index of its submission.
    pub of_rows: Vec<Option<usize>>,
    /// The rows that have no submission, though the worksheet says that they have.
    pub missing: Vec<usize>,
}

impl Worksheet {
    /// A group's folder carries the group's number, which may be anyone's participant number. So a
    /// group is found by its name alone, and a person by both their number and their name.
    pub(super) fn owners(&self, folders: &[Folder]) -> Owners {
        // Under English headings, no `Group` means no groups.
        let guess = || self.name.is_none().then(|| self.group_column(folders))?;
        let group = self.group.or_else(guess);
        let groups = group.map(|column| self.members(column, folders)).unwrap_or_default();
        let mut by_number: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, (_, number)) in folders.iter().enumerate() {
            if let (Some(number), false) = (number, groups.contains_key(&index)) {
                by_number.entry(number).or_default().push(index);
            }
        }
        // Marked blind, everyone has one name, which a language may spell otherwise in the rows.
        let is_blind = self.name.is_none()
            && folders.len() > 1
            && folders.iter().all(|(name, _)| *name == folders[0].0);
        let person = |row: &Row| {
            let numbered = by_number.get(row.participant.as_str())?.iter();
            sole(numbered.filter(|&&it| is_blind || self.has_name(row, folders[it].0, group)))
        };
        let mut of_rows = Vec::from_iter(self.rows.iter().map(|row| person(row).copied()));
        for (folder, rows) in groups {
            rows.into_iter().for_each(|row| _ = of_rows[row].get_or_insert(folder));
        }
        Owners { missing: self.missing(&of_rows, group), of_rows }
    }

    /// Moodle puts the status, the group and perhaps the marker before the grade.
    fn before_grade(&self) -> impl Iterator<Item = usize> {
        (self.identifier + 2..self.grade).rev().take(2)
    }

    /// In any language, the column that has a folder's name where a group would be.
    fn group_column(&self, folders: &[Folder]) -> Option<usize> {
        let names: HashSet<String> = folders.iter().map(|(name, _)| loosely(name)).collect();
        self.before_grade().filter(|column| Some(*column) != self.name).find(|&column| {
            let cells = self.rows.iter().map(|row| loosely(&row.cells[column]));
            cells.filter(|cell| !cell.is_empty()).any(|cell| names.contains(&cell))
        })
    }

    /// For each folder that is named as a group is, its rows. It has none if two groups or two
    /// folders have that name.
    fn members(&self, column: usize, folders: &[Folder]) -> HashMap<usize, Vec<usize>> {
        let mut members = HashMap::new();
        let mut free = BTreeSet::from_iter(0..self.rows.len());
        let dates = self.date_column();
        for spelling in [in_file_name, loosely] {
            let mut named: HashMap<String, (Vec<usize>, Vec<usize>)> = HashMap::new();
            for (index, (name, number)) in folders.iter().enumerate() {
                if number.is_some() && !members.contains_key(&index) {
                    named.entry(spelling(name)).or_default().0.push(index);
                }
            }
            named.remove("");
            free.retain(|&row| {
                let name = spelling(&self.rows[row].cells[column]);
                named.get_mut(&name).map(|(_, rows)| rows.push(row)).is_none()
            });
            for (folders, mut rows) in named.into_values().filter(|(_, rows)| !rows.is_empty()) {
                // A group's members share their status, so the others are a namesake's.
                let status = |row: &usize| self.has_submitted(&self.rows[*row], dates);
                if rows.iter().any(|row| status(row) == Some(true)) {
                    rows.retain(|row| status(row) != Some(false));
                }
                let names =
                    BTreeSet::from_iter(rows.iter().map(|&it| self.rows[it].cells[column].trim()));
                if folders.len() > 1 || names.len() > 1 {
                    rows.clear();
                }
                members.extend(folders.into_iter().map(|folder| (folder, rows.clone())));
            }
        }
        members
    }

    /// Whether a row is that of someone called `name`. A site may add a user name to a folder's,
    /// or put the family name first.
    fn has_name(&self, row: &Row, name: &str, group: Option<usize>) -> bool {
        let letters = |text: &str| loosely(text).replace(|it: char| !it.is_alphanumeric(), "");
        let anonymous = row.cells[self.identifier].trim().trim_end_matches(&row.participant);
        let is_name = |column: &usize| match self.name {
            Some(name) => *column == name,
            None => {
                ![Some(self.identifier), self.status, group].contains(&Some(*column))
                    && !self.before_grade().any(|it| it == *column)
            }
        };
        let words = name_words(name);
        let agrees = |cell: BTreeSet<String>| {
            cell.intersection(&words).any(|word| word.contains(char::is_alphabetic))
                && (cell.is_subset(&words) || cell.is_superset(&words))
        };
        (0..row.cells.len()).filter(is_name).any(|column| agrees(name_words(&row.cells[column])))
            || agrees(name_words(anonymous))
            || (!letters(anonymous).is_empty() && letters(anonymous) == letters(name))
    }

    /// When each person handed in. In any language it is the first of two columns of dates.
    fn date_column(&self) -> Option<usize> {
        let has_dates = |column: &usize| {
            let mut cells = self.rows.iter().map(|row| row.cells[*column].trim());
            cells.all(|cell| cell == "-" || is_date(cell))
        };
        let mut columns = (self.grade + 1..self.header.len()).filter(has_dates);
        self.submitted.or(columns.next().filter(|_| columns.next().is_some()))
    }

    fn has_submitted(&self, row: &Row, dates: Option<usize>) -> Option<bool> {
        let status = self.status.map(|column| row.cells[column].trim().to_lowercase());
        match status.unwrap_or_default() {
            status if status.starts_with("submitted") => Some(true),
            status if status.starts_with("no submission") => Some(false),
            _ => dates.map(|column| is_date(&row.cells[column])),
        }
    }

    /// Where nothing else tells, a row has submitted if it has the status of most that did.
    fn missing(&self, owners: &[Option<usize>], group: Option<usize>) -> Vec<usize> {
        let column = self.status.or(group.unwrap_or(self.grade).checked_sub(1));
        let column = column.filter(|&it| it != self.identifier && Some(it) != self.name);
        // Moodle adds how late it was and whether it is graded.
        let status = |row: usize| self.rows[row].cells[column?].split(" - ").next().map(str::trim);
        let placed = Vec::from_iter((0..owners.len()).filter(|&row| owners[row].is_some()));
        let is_usual = |row: usize| {
            let alike = placed.iter().filter(|&&other| status(other) == status(row)).count();
            status(row).is_some_and(|it| !it.is_empty()) && 2 * alike >= placed.len().max(1)
        };
        let dates = self.date_column();
        let has_submitted = |row: &usize| {
            self.has_submitted(&self.rows[*row], dates).unwrap_or_else(|| is_usual(*row))
        };
        (0..owners.len()).filter(|&row| owners[row].is_none()).filter(has_submitted).collect()
    }
}

fn sole<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// Every language writes the year or the time in digits.
fn is_date(cell: &str) -> bool {
    cell.chars().filter(|it| it.is_numeric()).count() >= 6
}

/// A name without what Moodle or a file system takes out of a folder's.
fn in_file_name(name: &str) -> String {
    let name = name.replace('_', " ").replace(|it| "&<>\"`|':\\/*?".contains(it), "");
    // Moodle escapes a group's name as HTML first, and then drops the `&`.
    let name = name.replace("amp;", "");
    Vec::from_iter(name.split_whitespace()).join(" ").nfc().collect()
}

/// The same without case and accents. Punctuation and order stay: `1-2` is neither `12` nor `2-1`.
fn loosely(name: &str) -> String {
    in_file_name(name).to_lowercase().nfkd().filter(|it| !is_combining_mark(*it)).collect()
}

/// A name's words, without the accents, case and punctuation that a file name may have lost.
fn name_words(name: &str) -> BTreeSet<String> {
    let name = loosely(name);
    let words =
        name.split([' ', '-']).map(|word| word.replace(|it: char| !it.is_alphanumeric(), ""));
    words.filter(|word| !word.is_empty()).collect()
}
