//! Variables and definitions in a save.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::lang::{List, Range, Record, Scope, Value};
use crate::paths;
use crate::phrase::quote;
use crate::source::Source;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Script {
    variables: BTreeMap<String, Saved>,
    definitions: BTreeMap<String, Definition>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Definition {
    text: String,
    /// Its `$here`.
    folder: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a variable's value is not one that a script can hold"
)]
enum Saved {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<Saved>),
    Range { range: (i64, i64) },
    Record { record: IndexMap<String, Saved> },
}

impl Saved {
    fn of(value: &Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(truth) => Self::Bool(*truth),
            Value::Int(number) => Self::Int(*number),
            Value::Float(number) => Self::Float(*number),
            Value::Text(text) => Self::Text(text.to_string()),
            Value::List(items) => Self::List(items.iter().map(Self::of).collect()),
            Value::Range(range) => Self::Range { range: (range.first, range.last) },
            Value::Record(fields) => Self::Record {
                record: fields
                    .iter()
                    .map(|(key, value)| (key.to_string(), Self::of(value)))
                    .collect(),
            },
        }
    }

    fn restore(&self) -> Result<Value> {
        Ok(match self {
            Self::Null => Value::Null,
            Self::Bool(truth) => Value::Bool(*truth),
            Self::Int(number) => Value::Int(*number),
            Self::Float(number) => Value::finite(*number)?,
            Self::Text(text) => text.into(),
            Self::List(items) => {
                List::checked(items.iter().map(Self::restore).collect::<Result<Vec<_>>>()?)?.into()
            }
            &Self::Range { range: (first, last) } => Value::Range(Range { first, last }),
            Self::Record { record } => record
                .iter()
                .map(|(key, value)| Ok((key, value.restore()?)))
                .collect::<Result<Record>>()?
                .into(),
        })
    }
}

impl Script {
    /// `$args` belongs to the run, not to the session.
    pub(super) fn of(scope: &Scope) -> Self {
        let variables = scope.globals().filter(|(name, _)| *name != "args");
        let definitions = scope.definition_texts().map(|(name, text, folder)| {
            (name.into(), Definition { text: text.into(), folder: paths::to_text(folder) })
        });
        Self {
            variables: variables.map(|(name, value)| (name.into(), Saved::of(value))).collect(),
            definitions: definitions.collect(),
        }
    }

    pub fn restore(&self, scope: &Scope) -> Result<Scope> {
        let mut scope = scope.clone();
        for (name, value) in &self.variables {
            scope.set_global(name, value.restore()?);
        }
        for (name, definition) in &self.definitions {
            let source = Source::new(
                format!("<def {name}>"),
                &definition.text,
                paths::from_text(&definition.folder),
            );
            scope
                .define_from(source)
                .map_err(|error| error.within(format_args!("its definition of {}", quote(name))))?;
        }
        Ok(scope)
    }
}
