//! Functions of text.

use crate::calendar::Day;
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::lang::{List, Text, Value};

pub(super) fn text(arguments: &[Value]) -> Result<Value> {
    Ok(Text::checked(arguments[0].to_string())?.into())
}

pub(super) fn upper(arguments: &[Value]) -> Result<Value> {
    Ok(Text::checked(arguments[0].to_str("`upper`")?.to_uppercase())?.into())
}

pub(super) fn lower(arguments: &[Value]) -> Result<Value> {
    Ok(Text::checked(arguments[0].to_str("`lower`")?.to_lowercase())?.into())
}

/// An empty separator splits into characters.
pub(super) fn split(arguments: &[Value]) -> Result<Value> {
    let text = arguments[0].to_str("`split`")?;
    let pieces = match arguments[1].to_str("`split`")? {
        "" => List::checked(text.chars().map(Value::from)),
        separator => List::checked(text.split(separator).map(Value::from)),
    };
    Ok(pieces?.into())
}

pub(super) fn join(arguments: &[Value]) -> Result<Value> {
    let items = arguments[0].to_list("`join`")?;
    joined(items.iter().map(Value::to_string), arguments[1].to_str("`join`")?)
}

pub(super) fn replace(arguments: &[Value]) -> Result<Value> {
    let text = arguments[0].to_str("`replace`")?;
    match arguments[1].to_str("`replace`")? {
        "" => Err(Error::usage("`replace` needs some text to look for")),
        old => joined(text.split(old), arguments[2].to_str("`replace`")?),
    }
}

pub(super) fn date(arguments: &[Value], environment: &Environment) -> Result<Value> {
    let later = arguments.get(1).map_or(Ok(0), |days| days.to_int("`date`"))?;
    Ok(Day::parse(arguments[0].to_str("`date`")?, environment.today)?
        .plus(later)?
        .to_string()
        .into())
}

/// Grows piece by piece, so that a huge result is refused before it is built.
fn joined(pieces: impl Iterator<Item = impl AsRef<str>>, separator: &str) -> Result<Value> {
    let mut joined = Text::default();
    for (index, piece) in pieces.enumerate() {
        joined.append(if index == 0 { "" } else { separator })?;
        joined.append(piece.as_ref())?;
    }
    Ok(joined.into())
}
