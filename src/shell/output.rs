//! What a run gives out, before it is made into text or JSON.

use crate::error::{Error, Result};
use crate::lang::{Value, Verdict};
use crate::render::Screen;

pub(crate) enum Event<'a> {
    /// A `def` command has no screen, and neither has any command if none was asked for.
    Result {
        command: &'a str,
        value: &'a Value,
        screen: Option<&'a Screen>,
    },
    Printed(&'a str),
    /// A sentence from the prompt itself. There is none if screens are not wanted.
    Notice(&'a Screen),
    Failed(&'a Error),
    TestBegan,
    TestEnded(&'a Verdict),
}

impl Event<'_> {
    pub fn errors(&self) -> &[Error] {
        match self {
            Self::Failed(error) => std::slice::from_ref(error),
            Self::TestEnded(verdict) => &verdict.failures,
            _ => &[],
        }
    }
}

pub(crate) trait Output {
    /// The columns that a screen may use, or None if screens are not wanted.
    fn screen_width(&self) -> Option<usize>;

    fn emit(&mut self, event: Event) -> Result<()>;
}
