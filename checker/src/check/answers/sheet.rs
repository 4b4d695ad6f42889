//! Reading `answers.yaml` as people type it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_yaml::{Mapping, Value};

use crate::build::Project;
use crate::check::Stop;
use crate::course::ANSWERS;
use crate::course::spec::Spec;
use crate::files::Blob;
use crate::text;

/// No set of answers comes near this, and YAML that is nested without end is slow to read.
const LARGEST: usize = 32 << 10;
/// Each alias can double what a file holds.
const MOST_ALIASES: usize = 6;

pub struct Sheet {
    text: String,
    answers: Mapping,
}

/// What was written for one question, for one board.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum Answer {
    One(String),
    List(Vec<String>),
    Pairs(Vec<(String, String)>),
}

impl Sheet {
    pub fn read(file: &Blob, spec: &Spec, boards: &[&str]) -> Result<Self, String> {
        if file.bytes().len() > LARGEST {
            return Err(format!(
                "{ANSWERS} is larger than {} KiB. Keep only the answers in it.",
                LARGEST >> 10
            ));
        }
        let text = file
            .text()
            .replace(['\u{a0}', '\u{202f}'], " ")
            .replace(['“', '”'], "\"")
            .replace(['‘', '’'], "'")
            .replace('：', ":");
        let keys = Vec::from_iter(spec.questions.keys().map(String::as_str).chain(boards.to_vec()));
        let text: String = text.lines().map(|line| as_yaml(line, &keys) + "\n").collect();
        if aliases(&text) > MOST_ALIASES {
            return Err(format!(
                "{ANSWERS} has more than {MOST_ALIASES} aliases (`*name`). Write each answer out."
            ));
        }
        let answers = match super::verbatim::parse(&text) {
            Ok(Value::Mapping(answers)) => answers,
            Ok(Value::Null) => Mapping::new(),
            Ok(_) => {
                return Err(unreadable(&text, None, "it is not a list of `key: answer` lines"));
            }
            Err(error) => {
                return Err(unreadable(
                    &text,
                    error.location().map(|at| at.line()),
                    &error.to_string(),
                ));
            }
        };
        Ok(Self { text, answers })
    }

    /// The file and the line of a key.
    pub fn place_of(&self, key: &str) -> String {
        text::line_of(&self.text, key)
            .map_or_else(|| ANSWERS.to_owned(), |line| format!("{ANSWERS}:{line}"))
    }

    /// One value serves every board; so does a value under each board's id.
    pub fn answer(&self, key: &str, project: Project, boards: Vec<&str>) -> Result<Answer, String> {
        let board = &project.board.id;
        let value = self.answers.get(key).ok_or_else(|| self.why_missing(key, project))?;
        let names_board =
            |name: &Value| text::closest(&scalar(name), boards.iter().copied()).is_some();
        let Some(by_board) = value.as_mapping().filter(|entries| entries.keys().any(names_board))
        else {
            return Answer::of(value).ok_or_else(|| "has no answer yet.".to_owned());
        };
        let by_board: Vec<(String, &Value)> =
            by_board.iter().map(|(name, value)| (scalar(name), value)).collect();
        if let Some((name, _)) = by_board
            .iter()
            .find(|(name, _)| !boards.iter().any(|board| is_spelling_of(name, board)))
        {
            let advice = match name.starts_with(|letter: char| letter.is_ascii_digit()) {
                true => " Between { and }, a comma ends a number.".to_owned(),
                false => text::did_you_mean(text::closest(name, boards.iter().copied())),
            };
            return Err(format!("has `{name:.60}` where a board's name should be.{advice}"));
        }
        let own = by_board.iter().find(|(name, _)| is_spelling_of(name, board));
        own.and_then(|(_, value)| Answer::of(value))
            .ok_or_else(|| format!("has no answer yet for the {board}."))
    }

    fn why_missing(&self, key: &str, project: Project) -> String {
        let typed: Vec<String> = self.answers.keys().map(scalar).collect();
        let unknown =
            typed.iter().filter(|name| !project.exercise.spec.questions.contains_key(*name));
        match text::closest(key, unknown.map(String::as_str)) {
            Some(slip) => {
                format!("is missing. Is `{slip}`, at {}, a slip for it?", self.place_of(slip))
            }
            None => {
                format!("is missing. Add a line that starts with `{key}: `, at the left margin.")
            }
        }
    }
}

impl Answer {
    fn of(value: &Value) -> Option<Self> {
        let filled = |text: &String| !text.is_empty();
        match value {
            Value::Sequence(items) => {
                let items: Vec<String> = items.iter().map(scalar).filter(filled).collect();
                (!items.is_empty()).then_some(Self::List(items))
            }
            Value::Mapping(pairs) => {
                let pairs: Vec<_> =
                    pairs.iter().map(|(name, value)| (scalar(name), scalar(value))).collect();
                (!pairs.is_empty()).then_some(Self::Pairs(pairs))
            }
            other => Some(scalar(other)).filter(filled).map(Self::One),
        }
    }

    /// A single value.
    pub fn one(&self) -> Result<&str, Stop> {
        match self {
            Self::One(text) => Ok(text),
            Self::List(items) if items.len() == 1 => Ok(&items[0]),
            _ => Err(Stop::False("takes a single value.".to_owned())),
        }
    }

    /// The items of a list, or the parts of one value between any of `separators`.
    pub fn items(&self, separators: &[&str]) -> Result<Vec<String>, Stop> {
        match self {
            Self::List(items) => Ok(items.clone()),
            Self::One(text) => {
                let lines = separators
                    .iter()
                    .fold(text.clone(), |text, separator| text.replace(separator, "\n"));
                Ok(lines
                    .lines()
                    .map(str::trim)
                    .filter(|item| !item.is_empty())
                    .map(str::to_owned)
                    .collect())
            }
            Self::Pairs(_) => {
                Err(Stop::False("takes a list, with `- ` before each item.".to_owned()))
            }
        }
    }

    /// Items that have no spaces of their own, however they are separated.
    pub fn words(&self) -> Result<Vec<String>, Stop> {
        self.items(&[" and ", ",", ";", " "])
    }
}

/// The lines that give `answer` under `key`, indented by so many spaces.
pub fn written(key: &str, answer: &Answer, indent: usize) -> String {
    let scalar = |text: &String| {
        let is_plain = |letter: char| letter.is_alphanumeric() || "_.-$".contains(letter);
        if text.chars().all(is_plain) { text.clone() } else { double_quoted(text) }
    };
    let margin = " ".repeat(indent);
    let lines: String = match answer {
        Answer::One(text) => return format!("{margin}{key}: {}\n", scalar(text)),
        Answer::List(items) => {
            items.iter().map(|item| format!("{margin}  - {}\n", scalar(item))).collect()
        }
        Answer::Pairs(pairs) => (pairs.iter())
            .map(|(name, value)| format!("{margin}  {}: {}\n", scalar(name), scalar(value)))
            .collect(),
    };
    format!("{margin}{key}:\n{lines}")
}

/// A line as YAML would have it. People indent with tabs and paste Markdown's backticks. They
/// capitalise one of the `keys`, leave out the space after it, and put a colon in the answer.
fn as_yaml(line: &str, keys: &[&str]) -> String {
    let words = line.trim_start();
    let line = line[..line.len() - words.len()].replace('\t', "    ") + words;
    if words.starts_with("```") {
        return String::new();
    }
    let Some((typed, value)) = line.split_once(':') else { return line };
    let (margin, typed) = typed.split_at(typed.len() - typed.trim_start().len());
    let exact = keys.iter().find(|key| **key == typed);
    let Some(key) = exact.or_else(|| keys.iter().find(|key| is_spelling_of(typed, key))) else {
        return line.clone();
    };
    let (value, answer) = (value.trim(), value.split(" #").next().unwrap_or(value).trim());
    let is_marked_up = answer.starts_with(['[', '{', '"', '\'', '#']);
    let has_colon = answer.contains(": ") || answer.ends_with(':');
    match !is_marked_up && (has_colon || answer.starts_with(['`', '@']) || answer.starts_with("**"))
    {
        true => format!("{margin}{key}: {}", double_quoted(&answer.replace('`', ""))),
        false => format!("{margin}{key}: {value}"),
    }
}

/// At least as many as there are: each `*` whose next letter also follows an anchor's `&`.
fn aliases(text: &str) -> usize {
    let after = |mark: char| text.split(mark).skip(1).filter_map(|rest| rest.chars().next());
    let anchors: HashSet<char> = after('&').filter(|letter| !letter.is_whitespace()).collect();
    after('*').filter(|letter| anchors.contains(letter)).count()
}

fn is_spelling_of(typed: &str, name: &str) -> bool {
    let letters = |text: &str| text.replace(['-', '_', ' '], "");
    !typed.starts_with('-') && letters(typed).eq_ignore_ascii_case(&letters(name))
}

/// JSON's strings are YAML's too.
fn double_quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A value as it was typed. YAML takes a name such as `f(n: Int)` for a pair, so that is put back.
fn scalar(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(truth) => truth.to_string(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.trim().to_owned(),
        Value::Sequence(items) => text::list(items.iter().map(scalar)),
        Value::Mapping(pairs) => text::list(
            pairs.iter().map(|(name, value)| format!("{}: {}", scalar(name), scalar(value))),
        ),
        Value::Tagged(tagged) => scalar(&tagged.value),
    }
}

/// The likeliest slip in a file that is not YAML.
fn unreadable(text: &str, line: Option<usize>, problem: &str) -> String {
    let lines = || text.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with('#'));
    let lacks_space = |line: &str| {
        line.trim_start().split_once(':').is_some_and(|(key, rest)| {
            !key.contains([' ', '(', '"']) && !rest.is_empty() && !rest.starts_with([' ', '\t'])
        })
    };
    let (line, advice) = if let Some((_, number)) = lines().find(|(line, _)| lacks_space(line)) {
        (Some(number), "Put a space after the colon.")
    } else if problem.contains("duplicate") {
        (line, "Give each key once.")
    } else {
        (
            line,
            "Write `key: answer`, indent the lines under a key alike, and put \"double quotes\" \
             round an answer that holds a colon or starts with punctuation.",
        )
    };
    let line = line.map(|line| format!(":{line}")).unwrap_or_default();
    format!("{ANSWERS}{line}: this cannot be read: {problem:.200}.\n{advice}")
}
