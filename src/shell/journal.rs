//! The journal turns the commands that have run into a script that expects the same results.

use std::rc::Rc;

use super::command::Field;
use super::expectations::conditions;
use super::{GameId, Session};
use crate::chance::Generator;
use crate::error::{Error, Result};
use crate::lang::{MAX_SCRIPT_BYTES, Record};

const MAX_COMMANDS: usize = 10_000;
const HEADING: &str = "# A replay written by wordgames. `wordgames test FILE` checks it.\n";

#[derive(Clone)]
pub(crate) struct Journal {
    seed: u64,
    /// This session has only the recent games of earlier windows. The flag is set once one is taken
    /// up.
    inherited: Option<(Session, bool)>,
    /// The entries are shared on clone, since every `test` block takes a copy.
    entries: rpds::Vector<Entry>,
    /// All the entries together have so many bytes.
    bytes: usize,
}

#[derive(Clone)]
enum Entry {
    Lines(Rc<str>),
    /// The session has learned something from the record of games, which a replay does not have.
    Session(Session),
}

impl Journal {
    /// `generator` has not been drawn from.
    pub fn new(generator: Generator) -> Self {
        Self { seed: generator.seed(), inherited: None, entries: rpds::Vector::new(), bytes: 0 }
    }

    /// Makes a journal that records nothing.
    pub fn closed() -> Self {
        Self { bytes: usize::MAX, ..Self::new(Generator::new(0)) }
    }

    /// Notes that the session began with the recent games of `earlier`.
    pub fn inherit(&mut self, earlier: Session) {
        self.inherited = Some((earlier, false));
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() > MAX_COMMANDS || self.bytes > MAX_SCRIPT_BYTES
    }

    fn add(&mut self, entry: String) {
        self.bytes += entry.len();
        self.entries.push_back_mut(Entry::Lines(entry.into()));
    }

    pub fn record_session(&mut self, session: Session) {
        if !self.is_full() {
            self.entries.push_back_mut(Entry::Session(session));
        }
    }

    /// `line` is the command with its arguments written out, and `session` what it left.
    pub fn record(&mut self, line: String, fields: &[Field], result: &Record, session: &Session) {
        if let Some((earlier, is_needed)) = &mut self.inherited {
            *is_needed |= earlier.remembers_puzzle_of(session);
        }
        let conditions = conditions("", &result.clone().into(), fields);
        let expected = conditions.iter().map(|condition| format!("expect {condition}\n"));
        self.add(line + "\n" + &expected.collect::<String>());
    }

    /// Notes that a command which is left out has made another game the current one.
    pub fn record_turn_to(&mut self, game: GameId) {
        self.add(format!("{}\n", game.name));
    }

    pub fn record_refusal(&mut self, line: &str) {
        self.add(format!("expect error {{ {line} }}\n"));
    }

    /// The script begins with the line `opening`. `restoring` writes the line that sets up a session.
    pub fn script(&self, opening: &str, restoring: fn(&Session) -> String) -> Result<String> {
        if self.entries.len() > MAX_COMMANDS {
            return Err(Error::limit(format!(
                "more commands have run than the limit of {MAX_COMMANDS} that a replay holds"
            )));
        }
        let mut script = format!("{HEADING}quiet {opening}\n");
        if let Some((earlier, true)) = &self.inherited {
            script += &format!("# What earlier windows had found:\nquiet {}\n", restoring(earlier));
        }
        script += &format!("seed {0}\nexpect .seed == {0}\n", self.seed);
        script.extend(self.entries.iter().map(|entry| match entry {
            Entry::Lines(lines) => format!("\n{lines}"),
            Entry::Session(session) => {
                format!("\n# What other windows had shown:\nquiet {}\n", restoring(session))
            }
        }));
        if script.len() > MAX_SCRIPT_BYTES {
            return Err(Error::limit(format!(
                "the replay would be larger than a script may be, which is {} MB",
                MAX_SCRIPT_BYTES >> 20
            )));
        }
        Ok(script)
    }
}
