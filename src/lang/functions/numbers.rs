//! Functions of numbers.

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

/// Halves go away from zero. With no digits after the point, the result is an integer.
pub(super) fn round(arguments: &[Value]) -> Result<Value> {
    let number =
        arguments[0].as_float().ok_or_else(|| arguments[0].unfit("`round`", "a number"))?;
    let digits = arguments.get(1).map_or(Ok(0), |digits| digits.to_int("`round`"))?;
    let scale = 10f64.powi(digits.unsigned_abs().min(300) as i32);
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
    Value::parse_number(value.to_str("`number`")?.trim())
        .ok_or_else(|| Error::usage(format!("{} is not a number", value.brief(40))))
}
