use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

use super::CallSite;
use crate::environment::files::FileKind;
use crate::error::{Error, Result};
use crate::lang::{List, Record, Text, Value};
use crate::phrase::quote;
use crate::text::{self, Spreadsheet, paths};

pub(super) fn read(path: &str, site: &CallSite) -> Result<Value> {
    Ok(Text::checked(site.environment.read(path, text::Content::Script)?)?.into())
}

pub(super) fn lines(path: &str, site: &CallSite) -> Result<Value> {
    let text = site.environment.read(path, text::Content::Script)?;
    Ok(List::checked(text::lines(&text).map(|(_, line)| line.into()))?.into())
}

/// Gives a record of texts for each row, keyed by the header.
pub(super) fn csv(path: &str, site: &CallSite) -> Result<Value> {
    let text = site.environment.read(path, text::Content::Table)?;
    let sheet = Spreadsheet::read(path, &text)?;
    let keys: Vec<_> = sheet.header.iter().cloned().map(Text::from).collect();
    let record = |row: Result<Vec<String>>| {
        let named = keys.iter().zip(row?).filter(|(key, _)| !key.is_empty());
        Ok(Record::try_collect(named.map(|(key, cell)| Ok((key.clone(), cell.into()))))?.into())
    };
    Ok(List::try_collect(sheet.rows().map(record))?.into())
}

/// Gives the file's name without its folders and its ending.
pub(super) fn stem(path: &str, _: &CallSite) -> Result<Value> {
    Ok(paths::to_text(paths::from_text(path).file_stem().unwrap_or_default()).into())
}

/// Lists the files that match. Their paths are relative if the pattern is. The folders are walked
/// here, since `glob`'s own walk panics at a name that is not UTF-8.
pub(super) fn matching(typed: &str, site: &CallSite) -> Result<Value> {
    let (start, rest) = split(&paths::from_text(typed), site.here);
    let (depth, rest) = (rest.iter().count(), paths::to_text(rest));
    let pattern = Pattern::new(&rest).map_err(|error| {
        Error::usage(format!("{} is not a pattern: {}", quote(typed), error.msg))
    })?;
    let options = MatchOptions {
        require_literal_leading_dot: true,
        require_literal_separator: true,
        ..MatchOptions::new()
    };

    let CallSite { environment, .. } = site;
    let (files, root) = (environment.files()?, environment.locate(&paths::to_text(&start)));
    let mut found = List::default();
    for path in files.walk(&root, (!rest.contains("**")).then_some(depth)) {
        environment.cancel.check()?;
        let below = path.strip_prefix(&root).unwrap_or(&path);
        if pattern.matches_with(&paths::to_text(below), options)
            && files.kind(&path) != Some(FileKind::Folder)
        {
            found.push(paths::to_text(start.join(below)).into())?;
        }
    }
    if found.is_empty() {
        return Err(Error::file(format!("no file matches {}", quote(typed))));
    }
    Ok(found.into())
}

/// Parts the folders before the first wildcard from the rest. Nothing in `here` is a wildcard.
fn split(pattern: &Path, here: &Path) -> (PathBuf, PathBuf) {
    let known = if pattern.starts_with(here) { here.iter().count() } else { 0 };
    let folders = pattern.parent().into_iter().flatten().skip(known);
    let plain = folders.take_while(|name| !paths::to_text(name).contains(['*', '?', '['])).count();
    (pattern.iter().take(known + plain).collect(), pattern.iter().skip(known + plain).collect())
}
