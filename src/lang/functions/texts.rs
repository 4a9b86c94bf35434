use std::cell::RefCell;

use unicode_width::UnicodeWidthStr;

use crate::calendar::Day;
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::lang::value::check_size;
use crate::lang::{List, Pattern, Text, Value};

pub(super) fn text(arguments: &[Value]) -> Result<Value> {
    Ok(Text::checked(arguments[0].to_string())?.into())
}

pub(super) fn upper(arguments: &[Value]) -> Result<Value> {
    Ok(Text::checked(arguments[0].to_str("`upper`")?.to_uppercase())?.into())
}

pub(super) fn lower(arguments: &[Value]) -> Result<Value> {
    Ok(Text::checked(arguments[0].to_str("`lower`")?.to_lowercase())?.into())
}

pub(super) fn trim(arguments: &[Value]) -> Result<Value> {
    Ok(crate::text::trim(arguments[0].to_str("`trim`")?).into())
}

/// Pads to a width in a terminal's columns, on the left, or on the right if the width is negative.
pub(super) fn pad(arguments: &[Value]) -> Result<Value> {
    let (text, width) = (arguments[0].to_string(), arguments[1].to_int("`pad`")?);
    let columns = usize::try_from(width.unsigned_abs()).unwrap_or(usize::MAX);
    check_size(columns)?;
    let spaces = " ".repeat(columns.saturating_sub(text.width()));
    Ok(if width < 0 { text + &spaces } else { spaces + &text }.into())
}

pub(super) fn starts_with(arguments: &[Value]) -> Result<Value> {
    let name = "`starts_with`";
    Ok(arguments[0].to_str(name)?.starts_with(arguments[1].to_str(name)?).into())
}

pub(super) fn ends_with(arguments: &[Value]) -> Result<Value> {
    let name = "`ends_with`";
    Ok(arguments[0].to_str(name)?.ends_with(arguments[1].to_str(name)?).into())
}

pub(super) fn matches(arguments: &[Value]) -> Result<Value> {
    const KEPT: usize = 16;
    thread_local! {
        /// A loop uses the same few patterns again and again.
        static RECENT: RefCell<Vec<Pattern>> = const { RefCell::new(Vec::new()) };
    }
    let (text, written) = (arguments[0].to_str("`matches`")?, arguments[1].to_str("`matches`")?);
    RECENT.with_borrow_mut(|recent| {
        let known = recent.iter().position(|pattern| pattern.as_str() == written);
        if known.is_none() {
            recent.insert(0, Pattern::new(written, false)?);
            recent.truncate(KEPT);
        }
        Ok(recent[known.unwrap_or(0)].is_found_in(text)?.into())
    })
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
    let day = Day::parse(arguments[0].to_str("`date`")?, environment.today)?;
    Ok(day.plus(later)?.to_string().into())
}

pub(super) fn weekday(arguments: &[Value], environment: &Environment) -> Result<Value> {
    Ok(Day::parse(arguments[0].to_str("`weekday`")?, environment.today)?.weekday().into())
}

/// Joins piece by piece, so that a huge result is refused before it is built.
fn joined(pieces: impl Iterator<Item = impl AsRef<str>>, separator: &str) -> Result<Value> {
    let mut joined = Text::default();
    for (index, piece) in pieces.enumerate() {
        joined.push_str(if index == 0 { "" } else { separator })?;
        joined.push_str(piece.as_ref())?;
    }
    Ok(joined.into())
}
