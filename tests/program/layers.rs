//! Imports point one way.

use std::fs;
use std::path::Path;

use crate::support::ROOT;

#[test]
fn each_folder_imports_only_from_the_rows_below_it() {
    let rows =
        include_str!("../../docs/architecture.md").lines().filter(|line| line.starts_with("| `"));
    let rows: Vec<Vec<_>> = rows
        .map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2).collect())
        .collect();
    let row_of = |folder: &str| rows.iter().position(|row| row.contains(&folder));
    let source = Path::new(ROOT).join("src");
    for entry in walkdir::WalkDir::new(&source).min_depth(2).into_iter().map(Result::unwrap) {
        let Ok(code) = fs::read_to_string(entry.path()) else { continue };
        let own =
            entry.path().strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap();
        let own_row = row_of(own).unwrap_or_else(|| panic!("the table has no {own}"));
        let imports = code.split("crate::").skip(1).map(|rest| match rest.strip_prefix('{') {
            Some(group) => group.split('}').next().unwrap(),
            None => rest.split(|c: char| !c.is_alphanumeric()).next().unwrap(),
        });
        for used in imports.flat_map(|names| names.split(", ")).filter(|&used| used != own) {
            let is_below = row_of(used).is_none_or(|row| row > own_row || row == rows.len() - 1);
            assert!(is_below, "{} imports {used}", entry.path().display());
        }
    }
}
