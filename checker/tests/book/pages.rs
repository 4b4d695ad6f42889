//! The book as plain mdBook builds it, in a real browser.

use std::fs;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::support::browser::Browser;
use crate::support::repository;

/// The words of the page that can be seen.
const VISIBLE: &str = "document.querySelector('main').innerText";

/// Builds the book with nothing on PATH: reading it must need neither bytelab nor a compiler.
fn site() -> TempDir {
    let site = TempDir::new().unwrap();
    let mut mdbook = Command::new(which::which("mdbook").expect("this test needs `mdbook`"));
    mdbook.env("PATH", "").arg("build").arg(repository().join("book")).arg("-d").arg(site.path());
    let output = mdbook.output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !log.contains("ERROR"), "{log}");
    site
}

fn shows(browser: &mut Browser, words: &str) -> bool {
    browser.eval(VISIBLE).as_str().unwrap().contains(words)
}

#[test]
fn tabs_highlighting_answers_and_search_work() {
    let site = site();
    let mut browser = Browser::start(1200);
    browser.open(&site.path().join("00-getting-started.html"));
    let figure = "[...document.querySelectorAll('span[data-board]')].find(it => it.offsetWidth)";
    assert!(shows(&mut browser, "-mcpu=cortex-m0plus") && !shows(&mut browser, "-march=rv32imac"));
    assert_eq!(browser.eval(&format!("{figure}.dataset.board")), "pico");

    browser.eval("document.querySelector('.board-tabs [value=esp32c6]').click()");
    assert!(shows(&mut browser, "-march=rv32imac") && !shows(&mut browser, "-mcpu=cortex-m0plus"));
    assert_eq!(browser.eval(&format!("{figure}.dataset.board")), "esp32c6");

    let answer = browser.eval("document.querySelector('details p').textContent.slice(0, 30)");
    assert!(!shows(&mut browser, answer.as_str().unwrap()));
    browser.eval("document.querySelector('summary').click()");
    assert!(shows(&mut browser, answer.as_str().unwrap()));

    // The copy button takes the block's innerText.
    let commands =
        browser.eval("[...document.querySelectorAll('.command')].map(it => it.innerText)");
    assert!(commands.as_array().unwrap().contains(&json!("llvm-size firmware.elf")), "{commands}");
    let keyword =
        |language| format!("document.querySelector('.language-{language} .hljs-keyword')");
    assert_eq!(browser.eval(&format!("{}.textContent", keyword("swift"))), "var");

    browser.open(&site.path().join("appendix-memory-maps.html"));
    assert_eq!(browser.eval(&format!("{}.textContent", keyword("ld"))), "MEMORY");
    assert!(shows(&mut browser, "ORIGIN = 0x42000000"), "the choice of board is remembered");
    assert!(!shows(&mut browser, "ORIGIN = 0x10000000"));
    for (line, register) in [("  movs r0, #1 @ one", "r0"), ("  addi sp, sp, -16 # room", "sp")] {
        let html = browser.eval(&format!("hljs.highlight('asm', '{line}').value")).to_string();
        assert!(html.contains(&format!(">{register}</span>")) && html.contains("hljs-comment"));
    }

    let search = "new Promise(resolve => {
        const results = document.getElementById('mdbook-searchresults');
        new MutationObserver(() => resolve(results.textContent)).observe(results, {childList: true});
        document.getElementById('mdbook-search-toggle').click();
        const bar = document.getElementById('mdbook-searchbar');
        bar.value = 'monomorphisation';
        setInterval(() => bar.dispatchEvent(new KeyboardEvent('keyup')), 100);
        setTimeout(() => resolve('nothing was found'), 60000);
    })";
    let found = browser.eval(search);
    assert!(found.as_str().unwrap().contains("Glossary"), "{found}");
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
fn every_page_fits_a_phone_and_needs_no_network() {
    let site = site();
    let mut browser = Browser::start(375);
    for entry in fs::read_dir(repository().join("book/src")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let Some(page) = name.strip_suffix(".md").filter(|page| *page != "SUMMARY") else {
            continue;
        };
        browser.open(&site.path().join(format!("{page}.html")));
        let spill = "(it => it.scrollWidth - it.clientWidth)(document.querySelector('.content'))";
        assert_eq!(browser.eval(spill), 0, "{page} scrolls sideways");
        assert!(!shows(&mut browser, "{{#"), "{page} shows a directive");
    }
    assert_eq!(browser.complaints(), [""; 0]);
}
