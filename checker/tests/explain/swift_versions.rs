//! The words of Swift 6.3. No compiler printed these logs: they are laid out here, around messages
//! as 6.3.1 words them or as the compiler's own tests expect them.

use bytelab::build::diagnostics::parse;
use bytelab::explain;

const GROUP: &str = " [#EmbeddedRestrictions]";
const LINKED_GROUP: &str =
    " [#\x1b]8;;https://docs.swift.org/\x1b\\EmbeddedRestrictions\x1b]8;;\x1b\\]";
const FOOTNOTE: &str = "\n[#EmbeddedRestrictions]: <https://docs.swift.org/>\n";

const NOT_FINAL: &str =
    "warning: generic instance method 'log' in a class must be 'final' in Embedded Swift";
const OVERRIDDEN: &str =
    "error: classes cannot have a non-final, generic method 'log' in embedded Swift";
const C_RESULT: &str = "error: global function cannot be marked '@c' because its result type \
                        cannot be represented in C";

/// The messages in each style, with a group that is absent, plain or a terminal's link.
fn logs(messages: &[&str]) -> Vec<String> {
    let mut logs = Vec::new();
    for (group, footnote) in [("", ""), (GROUP, FOOTNOTE), (LINKED_GROUP, FOOTNOTE)] {
        let (mut swift_style, mut llvm_style) = (String::new(), String::new());
        for (line, message) in (1..).zip(messages) {
            let header = format!("Main.swift:{line}:1: {message}{group}");
            swift_style += &format!("{header}\n{line} | code\n  | `- {message}{group}\n\n");
            llvm_style += &format!("{header}\ncode\n^\n");
        }
        logs.extend([swift_style + footnote, llvm_style + footnote]);
    }
    logs
}

fn entries(log: &str) -> Vec<&'static str> {
    let id = |cause: &explain::Cause| cause.entry.map_or("none", |entry| &entry.id);
    explain::causes(&parse(log)).iter().map(id).collect()
}

#[test]
fn each_message_finds_its_entry_in_every_style_and_spelling() {
    let table = "\
        weak error: attribute 'weak' cannot be used in Embedded Swift
        weak error: attribute 'unowned' cannot be used in Embedded Swift
        generic-method warning: generic initializer 'init(_:)' in a class cannot be 'required' in Embedded Swift
        generic-requirement error: a protocol type cannot contain a generic method 'send' in Embedded Swift
        generic-requirement warning: cannot use generic instance method 'send' on a value of type 'any Port' in Embedded Swift
        generic-requirement error: cannot specialize generic function or default protocol method in this context
        untyped-throws warning: untyped throws is not available in Embedded Swift; add a thrown error type with '(type)'
        untyped-throws error: cannot use a value of protocol type 'any Error' in Embedded Swift
        existential error: cannot use a value of protocol type 'any Shape' in Embedded Swift
        metatype error: cannot use metatype of type 'Int' in Embedded Swift
        cast warning: cannot perform a dynamic cast to a type involving protocol 'Named' in Embedded Swift
        cast error: cannot do dynamic casting in Embedded Swift
        key-path error: cannot use key path in Embedded Swift
        reflection error: 'Mirror' is unavailable: unavailable in Embedded Swift
        c-type error: '@c' enum must declare an integer raw type
        c-name error: expected C identifier in 'c' attribute
        section-renamed warning: '@_section' has been renamed to '@section'
        section-renamed warning: '@_used' has been renamed to '@used'
        section-constant error: global variable must be a compile-time constant to use @section attribute";
    let rows = table.lines().map(|row| row.trim().split_once(' ').unwrap());
    for (entry, message) in
        rows.chain([("generic-method", NOT_FINAL), ("generic-method", OVERRIDDEN)])
    {
        let spellings = [message.to_owned(), message.replace("Embedded", "embedded")];
        for log in spellings.iter().flat_map(|message| logs(&[message])) {
            assert_eq!(entries(&log), [format!("swift-{entry}")], "{log}");
        }
    }
}

#[test]
fn a_warning_before_its_error_makes_one_cause() {
    for log in logs(&[NOT_FINAL, OVERRIDDEN, OVERRIDDEN]) {
        assert_eq!(entries(&log), ["swift-generic-method"], "{log}");
        let advice = explain::diagnostics(&parse(&log));
        assert!(advice.starts_with("Main.swift:2: A generic method of a class must be final\n"));
    }
}

#[test]
fn the_group_and_its_footnote_are_no_part_of_a_message() {
    for log in logs(&["error: something new"]) {
        let messages: Vec<String> = parse(&log).into_iter().map(|it| it.message).collect();
        assert_eq!(messages, ["something new"], "{log}");
    }
}

#[test]
fn an_enum_that_c_cannot_take_is_told_how_to_become_one() {
    for log in logs(&[C_RESULT]) {
        let advice = explain::diagnostics(&parse(&log));
        assert!(advice.contains("`@c enum Verdict: CInt`"), "{advice}");
        assert!(!advice.contains("Objective-C") && !advice.contains("@_cdecl"), "{advice}");
    }
}
