//! A save stores variables and definitions in this form.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::lang::{List, Range, Record, Scope, Value};
use crate::phrase::quote;
use crate::source::Source;
use crate::text::paths;

/// These variables belong to the run, and not to the session.
const OF_THE_RUN: [&str; 2] = ["args", "here"];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Script {
    variables: BTreeMap<String, StoredValue>,
    definitions: BTreeMap<String, Definition>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Definition {
    text: String,
    /// The folder is the definition's `$here`.
    folder: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a variable's value is not one that a script can hold"
)]
enum StoredValue {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<StoredValue>),
    Range {
        range: (i64, i64),
    },
    /// Format 1 wraps a record so. It takes two levels of JSON, of which only 128 are read.
    WrappedRecord {
        record: IndexMap<String, StoredValue>,
    },
    /// Each key has a point before it, so that none can be taken for `range` or `record`.
    Record(IndexMap<String, StoredValue>),
}

impl StoredValue {
    fn of(value: &Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(truth) => Self::Bool(*truth),
            Value::Int(number) => Self::Int(*number),
            Value::Float(number) => Self::Float(*number),
            Value::Text(text) => Self::Text(text.to_string()),
            Value::List(items) => Self::List(items.iter().map(Self::of).collect()),
            Value::Range(range) => Self::Range { range: (range.first, range.last) },
            Value::Record(fields) => {
                let fields =
                    fields.iter().map(|(key, value)| (format!(".{}", &**key), Self::of(value)));
                Self::Record(fields.collect())
            }
        }
    }

    fn restore(&self) -> Result<Value> {
        Ok(match self {
            Self::Null => Value::Null,
            Self::Bool(truth) => Value::Bool(*truth),
            Self::Int(number) => Value::Int(*number),
            Self::Float(number) => Value::finite(*number)?,
            Self::Text(text) => text.into(),
            Self::List(items) => List::try_collect(items.iter().map(Self::restore))?.into(),
            &Self::Range { range: (first, last) } => Value::Range(Range { first, last }),
            Self::WrappedRecord { record } => restore_record(record, "")?,
            Self::Record(fields) => restore_record(fields, ".")?,
        })
    }
}

fn restore_record(fields: &IndexMap<String, StoredValue>, prefix: &str) -> Result<Value> {
    let mut record = Record::default();
    for (key, value) in fields {
        let unknown = || Error::file("a variable's value is not one that a script can hold");
        let key = key.strip_prefix(prefix).ok_or_else(unknown)?;
        record.insert(key.to_owned().into(), value.restore()?)?;
    }
    Ok(record.into())
}

impl Script {
    pub(super) fn of(scope: &Scope) -> Self {
        let variables = scope.globals().filter(|(name, _)| !OF_THE_RUN.contains(name));
        let definitions = scope.definition_texts().map(|(name, text, folder)| {
            (name.into(), Definition { text: text.into(), folder: paths::to_text(folder) })
        });
        Self {
            variables: variables
                .map(|(name, value)| (name.into(), StoredValue::of(value)))
                .collect(),
            definitions: definitions.collect(),
        }
    }

    /// Takes what `newer` has set and `older` had not.
    pub fn take_settings(&mut self, newer: &Self, older: &Self) {
        fn take<T: Clone + PartialEq>(
            own: &mut BTreeMap<String, T>,
            newer: &BTreeMap<String, T>,
            older: &BTreeMap<String, T>,
        ) {
            let changed = newer.iter().filter(|(name, value)| older.get(*name) != Some(value));
            own.extend(changed.map(|(name, value)| (name.clone(), value.clone())));
        }
        take(&mut self.variables, &newer.variables, &older.variables);
        take(&mut self.definitions, &newer.definitions, &older.definitions);
    }

    /// Gives its variables, and a scope that has its definitions alone.
    pub fn restore(&self) -> Result<(Vec<(&str, Value)>, Scope)> {
        let mut variables = Vec::new();
        for (name, value) in &self.variables {
            if !OF_THE_RUN.contains(&name.as_str()) {
                variables.push((name.as_str(), value.restore()?));
            }
        }
        let mut definitions = Scope::default();
        for (name, Definition { text, folder }) in &self.definitions {
            definitions
                .define_from(Source::new(format!("<def {name}>"), text, paths::from_text(folder)))
                .map_err(|error| error.within(format_args!("its definition of {}", quote(name))))?;
        }
        Ok((variables, definitions))
    }
}
