//! Text of very many tiny parts takes a hundred times its size once it is parsed. Counting the
//! marks between the parts refuses it before that.

use crate::error::{Error, Result};

pub(crate) struct PartLimit {
    pub most: usize,
    pub marks: &'static [u8],
    /// The message calls the parts by this name.
    pub parts: &'static str,
}

impl PartLimit {
    pub const JSON: Self = Self { most: 4_000_000, marks: b",[{", parts: "JSON values" };

    pub fn check(&self, text: &str) -> Result<()> {
        let count = |mark: &u8| memchr::memchr_iter(*mark, text.as_bytes()).count();
        if text.len() > self.most && self.marks.iter().map(count).sum::<usize>() > self.most {
            return Err(self.refusal());
        }
        Ok(())
    }

    pub fn refusal(&self) -> Error {
        Error::limit(format!("it has more than the limit of {} {}", self.most, self.parts))
    }
}
