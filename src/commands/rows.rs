//! `table` and `write` take a list of records as rows and columns.

use std::rc::Rc;

use indexmap::IndexSet;

use crate::phrase::suggest_or_list;
use crate::shell::prelude::*;

pub(super) const COLUMNS: Opt<Whole> =
    Opt::new("columns", "which fields to take, and in what order").shown_as("LIST");

/// Records with fields of their own would otherwise make a table of any size.
const MAX_CELLS: usize = 4_000_000;

pub(super) struct Rows {
    pub columns: Vec<String>,
    records: Vec<Rc<Record>>,
}

impl Rows {
    /// One record is one row. Without [`COLUMNS`], every field is a column, in order of first use.
    pub fn of(list: &Whole, args: &Args, user: &str) -> Result<Self> {
        let records = list.parse(|list| records(list, user))?;
        let fields: IndexSet<&str> =
            records.iter().flat_map(|record| record.keys().map(|key| &**key)).collect();
        let columns = match args.option(&COLUMNS) {
            Some(named) => named.parse(|named| chosen_columns(named, &fields))?,
            None => fields.into_iter().map(String::from).collect(),
        };
        if columns.len().saturating_mul(records.len()) > MAX_CELLS {
            let cause = format!("the table has more than the limit of {MAX_CELLS} cells");
            return Err(Error::limit(cause));
        }
        Ok(Self { columns, records })
    }

    pub fn count(&self) -> usize {
        self.records.len()
    }

    /// Gives one value for each row. A field that a record lacks is null.
    pub fn column(&self, name: &str) -> impl Iterator<Item = &Value> + Clone {
        self.records.iter().map(move |record| record.get(name).unwrap_or(&Value::Null))
    }

    /// Gives each row's cells in the order of `header`, with null for what is no column here.
    /// `cell` gets each value with the number of its column.
    pub fn cells<T>(
        &self,
        header: &[String],
        cell: impl Fn(usize, &Value) -> T,
    ) -> impl Iterator<Item = Vec<T>> {
        let own: IndexSet<_> = self.columns.iter().collect();
        self.records.iter().map(move |record| {
            let value = |name: &String| {
                record.get(name).filter(|_| own.contains(name)).unwrap_or(&Value::Null)
            };
            header.iter().enumerate().map(|(column, name)| cell(column, value(name))).collect()
        })
    }
}

/// Null is nothing, and a list is its items with spaces between them.
pub(super) fn cell_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::List(items) => join(items.iter(), " "),
        _ => value.to_string(),
    }
}

fn records(list: &Value, user: &str) -> Result<Vec<Rc<Record>>> {
    let record = |item: &Value| match item {
        Value::Record(record) => Ok(record.clone()),
        _ => Err(item
            .unfit(user, "records for its rows")
            .with_help("make them as in `[{word: $w} for w in $words]`")),
    };
    match list {
        Value::List(items) => items.iter().map(record).collect(),
        single => Ok(vec![record(single)?]),
    }
}

fn chosen_columns(named: &Value, fields: &IndexSet<&str>) -> Result<Vec<String>> {
    let names: IndexSet<String> = match named {
        Value::Text(text) => text.split(',').map(|name| name.trim().into()).collect(),
        list => list.to_list("`columns=`")?.iter().map(Value::to_string).collect(),
    };
    let is_unknown = |name: &&String| !fields.is_empty() && !fields.contains(name.as_str());
    if let Some(stranger) = names.iter().find(is_unknown) {
        let error = Error::usage(format!("no row has a field {}", quote(stranger)));
        let help = suggest_or_list(stranger, &Vec::from_iter(fields), "the fields are");
        return Err(error.or_help(help));
    }
    Ok(names.into_iter().collect())
}
