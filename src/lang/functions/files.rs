//! Functions that read files.

use std::path::Path;

use super::Surroundings;
use crate::base::error::{Error, Result};
use crate::base::phrase::quote;
use crate::base::text;
use crate::lang::{List, Text, Value};

pub(super) fn read(path: &str, surroundings: &Surroundings) -> Result<Value> {
    Ok(Text::checked(surroundings.environment.read(path)?)?.into())
}

pub(super) fn lines(path: &str, surroundings: &Surroundings) -> Result<Value> {
    let text = surroundings.environment.read(path)?;
    Ok(List::checked(text::lines(&text).map(|(_, line)| line.into()))?.into())
}

/// The paths come back as the pattern spells them: relative if it is.
pub(super) fn matching(pattern: &str, surroundings: &Surroundings) -> Result<Value> {
    let environment = surroundings.environment;
    let full = environment.locate(pattern);
    // A folder that the script did not spell out may have `[` or `*` in its name.
    let known_folders = [surroundings.here, &environment.folder].into_iter();
    let escaped = known_folders
        .filter_map(|folder| Some((folder, full.strip_prefix(folder).ok()?)))
        .max_by_key(|(folder, _)| folder.as_os_str().len())
        .map(|(folder, rest)| {
            Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(rest)
        });
    let options =
        glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    let found =
        glob::glob_with(&escaped.unwrap_or(full).to_string_lossy(), options).map_err(|error| {
            Error::usage(format!("{} is not a pattern: {}", quote(pattern), error.msg))
        })?;

    let mut paths = List::default();
    for path in found {
        environment.cancel.check()?;
        let path = path.map_err(|error| Error::io(error.error()).within(error.path().display()))?;
        let shown = match path.strip_prefix(&environment.folder) {
            Ok(relative) if Path::new(pattern).is_relative() => relative,
            _ => &path,
        };
        if !path.is_dir() {
            paths.push(shown.to_string_lossy().into_owned().into())?;
        }
    }
    if paths.is_empty() {
        return Err(Error::file(format!("no file matches {}", quote(pattern))));
    }
    Ok(paths.into())
}
