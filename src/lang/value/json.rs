use serde::{Serialize, Serializer};
use serde_json::Value as Json;

use super::{List, Record, Text, Value};
use crate::error::{Error, Result};
use crate::text::{self, PartLimit};

/// `--json` writes this form, in which a range is a text such as `"1..5"`.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(truth) => serializer.serialize_bool(*truth),
            Self::Int(number) => serializer.serialize_i64(*number),
            Self::Float(number) => serializer.serialize_f64(*number),
            Self::Text(_) | Self::Range(_) => serializer.collect_str(self),
            Self::List(list) => serializer.collect_seq(list.iter()),
            Self::Record(record) => {
                serializer.collect_map(record.iter().map(|(key, value)| (&**key, value)))
            }
        }
    }
}

impl Value {
    /// A range is written out as a list, so that what is read back equals it.
    pub fn to_json(&self, is_indented: bool) -> Result<String> {
        let write = if is_indented { serde_json::to_string_pretty } else { serde_json::to_string };
        Ok(write(&self.without_ranges()?).expect("a record's keys are text"))
    }

    pub fn from_json(json: &str) -> Result<Self> {
        PartLimit::JSON.check(json)?;
        let parsed = serde_json::from_str(text::trim(json));
        Self::of_json(parsed.map_err(|error| Error::usage(format!("this is not JSON: {error}")))?)
    }

    fn without_ranges(&self) -> Result<Self> {
        Ok(match self {
            Self::Range(_) => Self::List(self.to_list("")?),
            Self::List(items) => List::try_collect(items.iter().map(Self::without_ranges))?.into(),
            Self::Record(fields) => {
                let fields =
                    fields.iter().map(|(key, value)| Ok((key.clone(), value.without_ranges()?)));
                Record::try_collect(fields)?.into()
            }
            plain => plain.clone(),
        })
    }

    fn of_json(json: Json) -> Result<Self> {
        Ok(match json {
            Json::Null => Self::Null,
            Json::Bool(truth) => truth.into(),
            Json::Number(number) => {
                number.as_i64().map_or_else(|| number.as_f64().into(), Self::Int)
            }
            Json::String(text) => text.into(),
            Json::Array(items) => List::try_collect(items.into_iter().map(Self::of_json))?.into(),
            Json::Object(fields) => {
                let field = |(key, value)| Ok((Text::from(key), Self::of_json(value)?));
                Record::try_collect(fields.into_iter().map(field))?.into()
            }
        })
    }
}
