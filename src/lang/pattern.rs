//! A pattern is a regular expression. A search takes at most the pattern's size times the text's
//! length, and both have a limit.

use regex_lite::{Regex, RegexBuilder};

use crate::error::{Error, Result};
use crate::phrase::quote;

/// This is room for about 1,000 steps, once repetitions such as `{9}` are written out.
const MAX_COMPILED_BYTES: usize = 32 << 10;

const MAX_PATTERN_BYTES: usize = 10_000;
const MAX_TEXT_BYTES: usize = 100_000;

#[derive(Clone)]
pub(crate) struct Pattern(Regex);

impl Pattern {
    pub fn new(pattern: &str, ignores_case: bool) -> Result<Self> {
        if pattern.len() > MAX_PATTERN_BYTES {
            let cause =
                format!("the pattern is longer than the limit of {MAX_PATTERN_BYTES} bytes");
            return Err(Error::limit(cause));
        }
        let regex = RegexBuilder::new(pattern)
            .case_insensitive(ignores_case)
            .size_limit(MAX_COMPILED_BYTES)
            .build();
        regex.map(Self).map_err(|error| {
            let error = error.to_string().replace("size limit", "the limit of about 1,000 steps");
            Error::usage(format!("{} is not a pattern that can be used: {error}", quote(pattern)))
        })
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub fn is_found_in(&self, text: &str) -> Result<bool> {
        if text.len() > MAX_TEXT_BYTES {
            let cause =
                format!("the text to search is longer than the limit of {MAX_TEXT_BYTES} bytes");
            return Err(Error::limit(cause).with_help("search it line by line"));
        }
        Ok(self.0.is_match(text))
    }
}
