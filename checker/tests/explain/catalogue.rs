//! The catalogue as data, and as the book's appendix.

use std::collections::BTreeSet;

use bytelab::emulator::FaultKind;
use bytelab::explain::{self, Advice};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

fn all_advice() -> Vec<&'static Advice> {
    let on_faults = FaultKind::ALL
        .map(|kind| explain::fault(kind).unwrap_or_else(|| panic!("no advice on {kind:?}")));
    explain::entries().map(|entry| &entry.advice).chain(on_faults).collect()
}

#[test]
fn ids_and_titles_are_unique() {
    let (mut ids, mut titles) = (BTreeSet::new(), BTreeSet::new());
    explain::entries().for_each(|entry| assert!(ids.insert(&entry.id), "{}", entry.id));
    all_advice().iter().for_each(|it| assert!(titles.insert(&it.title), "{}", it.title));
}

#[test]
fn advice_is_short_whole_sentences() {
    for Advice { title, cause, fix } in all_advice() {
        assert!(title.len() <= 80 && !title.ends_with('.'), "{title}");
        for prose in [cause, fix] {
            assert!(prose.len() <= 400 && !prose.contains('\n'), "{title}: {prose}");
            assert!(
                prose.ends_with('.') && prose.matches('`').count() % 2 == 0,
                "{title}: {prose}"
            );
        }
    }
}

#[test]
fn the_appendix_has_every_entry_and_no_accidental_markup() {
    let markdown = explain::catalogue_markdown();
    let mut headings = 0;
    for event in Parser::new(&markdown) {
        match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H3, .. }) => headings += 1,
            Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Emphasis) => {
                panic!("{event:?}")
            }
            // The book's smart punctuation would turn a flag outside backticks into a dash.
            Event::Text(text) if !text.ends_with('\n') => assert!(!text.contains("--"), "{text}"),
            _ => {}
        }
    }
    assert_eq!(headings, all_advice().len());
    assert!(markdown.contains("**Names:** `posix_memalign`"));
}
