//! The commands that have run, as a script that runs them again and expects the same results.

use std::rc::Rc;

use crate::base::chance::Generator;
use crate::base::error::{Error, Result};
use crate::lang::{Record, Value};

const MAX_COMMANDS: usize = 10_000;

#[derive(Clone, Debug)]
pub(crate) struct Journal {
    seed: u64,
    /// Persistent, since every `test` block takes a copy.
    entries: rpds::Vector<Rc<str>>,
}

impl Journal {
    /// How every replay that we write begins.
    pub const SIGNATURE: &str = "# A replay written by wordgames";

    /// `generator` has not been drawn from.
    pub fn new(generator: Generator) -> Self {
        Self { seed: generator.seed(), entries: rpds::Vector::new() }
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() > MAX_COMMANDS
    }

    /// `line` is the command with its arguments written out.
    pub fn record(&mut self, line: String, result: &Record) {
        // These name files, which the replay spells differently.
        let fields = result.iter().filter(|(key, _)| !["dictionary", "reading"].contains(&&***key));
        let expectations = fields
            .filter_map(|(key, value)| Some(format!("expect {}\n", expectation(key, value)?)));
        self.entries.push_back_mut((line + "\n" + &expectations.collect::<String>()).into());
    }

    pub fn script(&self) -> Result<String> {
        if self.is_full() {
            return Err(Error::limit(format!(
                "more commands have run than the limit of {MAX_COMMANDS} that a replay holds"
            )));
        }
        let entries = self.entries.iter().flat_map(|entry| ["\n", entry]);
        Ok(format!(
            "{1}. `wordgames test FILE` checks it.\nseed {0}\nexpect .seed == {0}\n",
            self.seed,
            Self::SIGNATURE
        ) + &entries.collect::<String>())
    }
}

/// None for a value that has no short way to be written.
fn expectation(field: &str, value: &Value) -> Option<String> {
    const LONGEST: usize = 400;
    fn is_literal(value: &Value) -> bool {
        match value {
            Value::List(items) => items.len() < LONGEST && items.iter().all(is_literal),
            _ => !matches!(value, Value::Record(_) | Value::Float(_)),
        }
    }
    let written = Some(value).filter(|value| is_literal(value)).map(|value| value.brief(LONGEST));
    match (value, written.filter(|written| !written.ends_with('…'))) {
        (_, Some(written)) => Some(format!(".{field} == {written}")),
        (Value::Float(number), _) => Some(format!("abs(.{field} - {number:.6}) < 0.0001")),
        (Value::List(items), _) => Some(format!("len(.{field}) == {}", items.len())),
        (Value::Record(fields), _) => Some(format!("len(.{field}) == {}", fields.len())),
        _ => None,
    }
}
