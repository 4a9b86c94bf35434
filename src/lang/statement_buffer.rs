//! A buffer puts lines together into whole statements, for the prompt and for pipes.

use super::brackets::open_brackets;
use super::{MAX_SCRIPT_BYTES, ParseError, Script, parse};
use crate::environment::Environment;
use crate::error::Result;

pub(crate) struct StatementBuffer {
    name: &'static str,
    environment: Environment,
    pending: String,
    open_brackets: isize,
    first_line: usize,
    lines_seen: usize,
}

impl StatementBuffer {
    /// Messages call the input `name`.
    pub fn new(name: &'static str, environment: Environment) -> Self {
        Self {
            name,
            environment,
            pending: String::new(),
            open_brackets: 0,
            first_line: 1,
            lines_seen: 0,
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Unless a block is open, the next line is the first.
    pub fn count_lines_anew(&mut self) {
        if !self.is_waiting() {
            self.lines_seen = 0;
        }
    }

    /// Gives nothing while a bracket is open.
    pub fn push(&mut self, line: &str) -> Option<Result<Script>> {
        let was_waiting = self.is_waiting();
        if !was_waiting {
            (self.first_line, self.open_brackets) = (self.lines_seen + 1, 0);
        }
        self.lines_seen += 1;
        self.pending.extend([line, "\n"]);
        self.open_brackets += open_brackets(line);
        // A block is taken whole even if its first line is wrong, or its body would run alone.
        let is_in_block = self.open_brackets > 0 && (was_waiting || line.trim_end().ends_with('{'));
        if is_in_block && self.pending.len() <= MAX_SCRIPT_BYTES {
            return None;
        }
        match self.parse() {
            Err(failure) if failure.is_unfinished => None,
            parsed => {
                self.discard();
                Some(parsed.map_err(Into::into))
            }
        }
    }

    /// Parses what is left at the end of the input.
    pub fn finish(&mut self) -> Option<Result<Script>> {
        let parsed = self.is_waiting().then(|| self.parse().map_err(Into::into));
        self.discard();
        parsed
    }

    pub fn discard(&mut self) {
        self.pending.clear();
    }

    fn parse(&self) -> Result<Script, ParseError> {
        let source = self.environment.loose_script(self.name, self.pending.clone());
        parse(source.starting_at_line(self.first_line))
    }
}
