use crate::error::{Error, Result};
use crate::lang::Value;
use crate::lang::operators::overflow;

pub(super) fn abs(arguments: &[Value]) -> Result<Value> {
    match arguments[0] {
        Value::Int(number) => number.checked_abs().map(Value::Int).ok_or_else(overflow),
        Value::Float(number) => Ok(Value::Float(number.abs())),
        ref other => Err(other.unfit("`abs`", "a number")),
    }
}

pub(super) fn sqrt(arguments: &[Value]) -> Result<Value> {
    let number = arguments[0].as_float().filter(|&number| number >= 0.0);
    Ok(number.ok_or_else(|| arguments[0].unfit("`sqrt`", "a number, 0 or more"))?.sqrt().into())
}

pub(super) fn whole(number: &Value, name: &str, rounded: fn(f64) -> f64) -> Result<Value> {
    match *number {
        Value::Int(_) => Ok(number.clone()),
        Value::Float(number) => {
            Value::Float(rounded(number)).as_int().map(Value::Int).ok_or_else(overflow)
        }
        _ => Err(number.unfit(name, "a number")),
    }
}

/// Rounds as `round` does, and writes exactly so many digits after the point.
pub(super) fn fixed(arguments: &[Value]) -> Result<Value> {
    let digits = arguments[1].as_int().filter(|digits| (0..=20).contains(digits));
    let digits = digits.ok_or_else(|| arguments[1].unfit("`fixed`", "0 to 20 digits"))? as usize;
    let number = match arguments[0] {
        Value::Float(number) if digits == 0 => Value::Float(number.round() + 0.0),
        Value::Float(_) | Value::Int(_) => round(arguments)?,
        ref other => return Err(other.unfit("`fixed`", "a number")),
    };
    Ok(match number {
        Value::Float(number) => format!("{number:.digits$}").into(),
        whole if digits == 0 => whole.to_string().into(),
        whole => format!("{whole}.{}", "0".repeat(digits)).into(),
    })
}

/// Halves go away from zero. With no digits after the point, the result is an integer.
pub(super) fn round(arguments: &[Value]) -> Result<Value> {
    let number =
        arguments[0].as_float().ok_or_else(|| arguments[0].unfit("`round`", "a number"))?;
    let digits = arguments.get(1).map_or(Ok(0), |digits| digits.to_int("`round`"))?;
    let scale = libm::pow(10.0, digits.unsigned_abs().min(300) as f64);
    let rounded = match (digits, &arguments[0]) {
        (_, Value::Int(_)) if digits >= 0 => return Ok(arguments[0].clone()),
        (..=0, _) => (number / scale).round() * scale,
        // Beyond 2^53 there is nothing left to round.
        _ if (number * scale).abs() > 9e15 => return Ok(arguments[0].clone()),
        _ => return Value::finite((number * scale).round() / scale + 0.0),
    };
    Value::Float(rounded).as_int().map(Value::Int).ok_or_else(overflow)
}

pub(super) fn number(arguments: &[Value]) -> Result<Value> {
    let value = &arguments[0];
    if value.as_float().is_some() {
        return Ok(value.clone());
    }
    let text = value.to_str("`number`")?.trim().replace('−', "-");
    let as_written =
        |marks: &[char], point| Value::parse_number(&without_grouping(&text, marks, point)?);
    let with_point = as_written(&[',', ' ', '\u{a0}', '\u{202f}', '\'', '’'], '.');
    let with_comma = as_written(&['.', ' ', '\u{a0}', '\u{202f}', '\'', '’'], ',');
    match (Value::parse_number(&text), with_point, with_comma) {
        (None, Some(one), Some(other)) if text.contains(',') => {
            Err(Error::usage(format!("{} could be {one} or {other}", value.brief(40)))
                .with_help("say which with `replace`, as in `number(replace($cell, ',', ''))`"))
        }
        (plain, with_point, with_comma) => (plain.or(with_point).or(with_comma))
            .ok_or_else(|| Error::usage(format!("{} is not a number", value.brief(40)))),
    }
}

/// Writes a number plainly, if any `marks` in it part its thousands and `point` starts its fraction.
fn without_grouping(text: &str, marks: &[char], point: char) -> Option<String> {
    let (whole, fraction) = text.split_at(text.find(point).unwrap_or(text.len()));
    let groups: Vec<_> = whole.trim_start_matches(['-', '+']).split(marks).collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    (groups.len() == 1 || is_grouped)
        .then(|| whole.replace(marks, "") + &fraction.replacen(point, ".", 1))
}
