use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

use super::CallSite;
use crate::environment::files::FileKind;
use crate::error::{Error, Result};
use crate::lang::{List, Record, Text, Value};
use crate::phrase::quote;
use crate::text::{self, Column, ReadOptions, Spreadsheet, TableFile, encoding_named, paths};

/// Reads the options of `load` from a record.
pub(super) fn read_options(record: &Value) -> Result<ReadOptions> {
    let Value::Record(record) = record else {
        return Err(record.unfit("the second argument", "a record, such as `{sheet: 2}`"));
    };
    let mut options = ReadOptions::default();
    for (name, value) in record.iter() {
        match &**name {
            "sheet" => options.sheet = Some(Column::parse(&value.to_string())?),
            "encoding" => options.encoding = Some(encoding_named(&value.to_string())?),
            other => {
                let error = Error::usage(format!("there is no option {}", quote(other)));
                return Err(error.with_help("the options are `sheet` and `encoding`"));
            }
        }
    }
    Ok(options)
}

pub(super) fn read(file: &TableFile) -> Result<Value> {
    Ok(Text::checked(file.to_text())?.into())
}

pub(super) fn lines(file: &TableFile) -> Result<Value> {
    Ok(List::checked(text::lines(&file.to_text()).map(|(_, line)| line.into()))?.into())
}

/// Gives a record of texts for each row, keyed by the header.
pub(super) fn csv(file: &TableFile) -> Result<Value> {
    let sheet = Spreadsheet::of(file)?;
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
        case_sensitive: false,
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
