//! These functions give the middle and the spread of a list of numbers.

use super::lists::sorted;
use crate::error::{Error, Result};
use crate::lang::Value;

/// Fails unless the list has at least one number, and nothing else.
fn numbers(list: &Value, name: &str) -> Result<Vec<f64>> {
    let number = |item: &Value| item.as_float().ok_or_else(|| item.unfit(name, "numbers"));
    let numbers = list.to_list(name)?.iter().map(number).collect::<Result<Vec<_>>>()?;
    if numbers.is_empty() {
        return Err(Error::usage(format!("an empty list has no {name}")));
    }
    Ok(numbers)
}

fn average(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

pub(super) fn mean(arguments: &[Value]) -> Result<Value> {
    Value::finite(average(&numbers(&arguments[0], "`mean`")?))
}

pub(super) fn median(arguments: &[Value]) -> Result<Value> {
    let count = numbers(&arguments[0], "`median`")?.len();
    let list = arguments[0].to_list("`median`")?;
    let sorted = sorted(&list)?;
    if count % 2 == 1 {
        return Ok(sorted[count / 2].clone());
    }
    let middle = sorted[count / 2 - 1].as_float().zip(sorted[count / 2].as_float());
    Ok(middle.map(|(low, high)| low.midpoint(high)).into())
}

/// Gives the standard deviation of a sample, which divides by one less than the number of items.
pub(super) fn sd(arguments: &[Value]) -> Result<Value> {
    let numbers = numbers(&arguments[0], "`sd`")?;
    if numbers.len() == 1 {
        return Err(Error::usage("`sd` needs at least two numbers"));
    }
    let mean = average(&numbers);
    let squares: f64 = numbers.iter().map(|number| (number - mean).powi(2)).sum();
    Value::finite((squares / (numbers.len() - 1) as f64).sqrt())
}
