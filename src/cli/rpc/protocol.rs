//! Reads and writes the messages of JSON-RPC 2.0, and knows no method.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::cli::json;
use crate::error::Error;
use crate::phrase::quote;
use crate::text;

const MAX_BATCH: usize = 10_000;

/// Gets a method's name and its parameters, as JSON.
pub(super) type Methods<'a> = dyn FnMut(&str, &str) -> Result<Value, Fault> + 'a;

/// A fault is the `error` of a reply.
#[derive(Serialize)]
pub(super) struct Fault {
    code: i32,
    message: String,
}

impl Fault {
    fn parse_error(cause: impl std::fmt::Display) -> Self {
        Self { code: -32700, message: format!("Parse error: {cause}") }
    }

    pub fn invalid_request(cause: impl std::fmt::Display) -> Self {
        Self { code: -32600, message: format!("Invalid Request: {cause}") }
    }

    pub fn method_not_found(method: &str, known: &str) -> Self {
        let method = quote(method);
        Self { code: -32601, message: format!("Method not found: {method}; there are {known}") }
    }

    pub fn invalid_params(cause: impl std::fmt::Display) -> Self {
        Self { code: -32602, message: format!("Invalid params: {cause}") }
    }

    /// Tells what the server cannot do, though the request is in order.
    pub fn server_error(cause: &Error) -> Self {
        Self { code: -32000, message: cause.to_string() }
    }
}

#[derive(Serialize)]
struct Reply<'a> {
    jsonrpc: &'static str,
    /// The id stays as it was written, however large a number it is.
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Result(Value),
    Error(Fault),
}

fn reply(id: Option<&RawValue>, outcome: Result<Value, Fault>) -> String {
    let outcome = outcome.map_or_else(Outcome::Error, Outcome::Result);
    json::escaped(&Reply { jsonrpc: "2.0", id, outcome })
}

/// Replies to a message whose id is not known.
pub(super) fn refuse(fault: Fault, output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "{}", reply(None, Err(fault)))
}

/// Writes one line, or nothing for a blank line or for notifications alone.
pub(super) fn answer(
    message: &[u8],
    output: &mut impl Write,
    methods: &mut Methods,
) -> io::Result<()> {
    let message = match str::from_utf8(message).map(text::trim) {
        Ok("") => return Ok(()),
        Ok(message) => message,
        Err(_) => return refuse(Fault::parse_error("the message is not UTF-8"), output),
    };
    let message: &RawValue = match serde_json::from_str(message) {
        Ok(message) => message,
        Err(error) => return refuse(Fault::parse_error(error), output),
    };
    let Ok(batch) = serde_json::from_str::<Vec<&RawValue>>(message.get()) else {
        return call(message, methods).map_or(Ok(()), |reply| writeln!(output, "{reply}"));
    };
    if !(1..=MAX_BATCH).contains(&batch.len()) {
        let cause = format!("a batch has 1 to {MAX_BATCH} requests");
        return refuse(Fault::invalid_request(cause), output);
    }
    // Each reply goes out as it is made, so a large batch takes no more memory than one request.
    let mut has_begun = false;
    for reply in batch.iter().filter_map(|request| call(request, methods)) {
        write!(output, "{}{reply}", if has_begun { ',' } else { '[' })?;
        has_begun = true;
    }
    if has_begun { writeln!(output, "]") } else { Ok(()) }
}

/// Gives the reply, or nothing for a notification.
fn call(request: &RawValue, methods: &mut Methods) -> Option<String> {
    let invalid = |id, cause: &str| Some(reply(id, Err(Fault::invalid_request(cause))));
    let Ok(members) = serde_json::from_str::<HashMap<String, &RawValue>>(request.get()) else {
        return invalid(None, "a request is an object");
    };
    let id = members.get("id").copied();
    if id.is_some_and(|id| id.get().starts_with(['{', '[', 't', 'f'])) {
        return invalid(None, "`id` is a string, a number or null");
    }
    let string = |name: &str| serde_json::from_str::<String>(members.get(name)?.get()).ok();
    if string("jsonrpc").as_deref() != Some("2.0") {
        return invalid(id, "`jsonrpc` has to be \"2.0\"");
    }
    let Some(method) = string("method") else { return invalid(id, "`method` has to be a string") };
    let params = members.get("params").map_or("{}", |params| params.get());
    if !params.starts_with(['{', '[']) {
        return invalid(id, "`params` is an object or an array");
    }
    let outcome = methods(&method, params);
    id.map(|id| reply(Some(id), outcome))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, fuzzing};

    const REQUESTS: &[&str] = &[
        r#"{"jsonrpc": "2.0", "id": 1, "method": "run", "params": {"script": "shake", "args": ["a"]}}"#,
        r#"[{"jsonrpc": "2.0", "id": "a", "method": "close", "params": ["x"]}, {"jsonrpc": "2.0", "method": "run"}, 1]"#,
    ];

    proptest! {
        #![proptest_config(fuzzing(2000))]

        #[test]
        fn a_damaged_request_gets_at_most_one_line_of_json(message in damaged(REQUESTS)) {
            let mut output = Vec::new();
            answer(&message, &mut output, &mut |_, _| Ok(Value::Null)).unwrap();
            let lines: Vec<_> = str::from_utf8(&output).unwrap().lines().collect();
            prop_assert!(lines.len() <= 1 && lines.iter().all(|line| serde_json::from_str::<&RawValue>(line).is_ok()));
        }
    }
}
