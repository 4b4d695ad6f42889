//! Imports point one way, as docs/architecture.md says.

use std::fs;

use bytelab::files::read_tree;
use regex::Regex;

use crate::support::repository;

#[test]
fn a_module_imports_only_from_those_listed_before_it() {
    let page = fs::read_to_string(repository().join("docs/architecture.md")).unwrap();
    let cells = page.lines().filter_map(|line| Some(line.strip_prefix("| `")?.split_once('|')?.0));
    let order: Vec<&str> = cells.flat_map(|cell| cell.split('`').step_by(2)).collect();
    let rank = |module: &str| {
        let found = order.iter().position(|listed| *listed == module);
        found.unwrap_or_else(|| panic!("docs/architecture.md does not list {module}"))
    };
    let import = Regex::new(r"\bcrate::(?:\{([^}]*)\}|(\w+))").unwrap();
    let mut sources = read_tree(&repository().join("checker/src"), |_| false).unwrap();
    sources.retain(|file, _| file.ends_with(".rs") && !["lib.rs", "main.rs"].contains(&&**file));
    for (file, source) in sources {
        let own = rank(file.split(['/', '.']).next().unwrap());
        for (_, [modules]) in import.captures_iter(&source.text()).map(|found| found.extract()) {
            for module in modules.split(',').map(str::trim) {
                assert!(rank(module) <= own, "{file} imports {module}");
            }
        }
    }
}
