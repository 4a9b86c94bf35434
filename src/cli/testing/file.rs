//! Runs one file of tests, and keeps what it prints.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::cli::runner;
use crate::environment::Environment;
use crate::error::{Error, ErrorKind, Result};
use crate::games::registry;
use crate::lang::{self, Ending, OnError};
use crate::shell::{
    DEFAULT_WIDTH, Event, Extent, Interpreter, Output, Session, event_text, only_writes,
};
use crate::text::paths;

/// So much is kept of what a test prints, from its end.
const KEPT_BYTES: usize = 32 << 10;

pub(super) struct FileReport {
    pub name: String,
    pub cases: Vec<Case>,
    /// There is no code if all have passed.
    pub exit_code: Option<u8>,
}

/// A case is a `test` block, or what a file does outside them.
pub(super) struct Case {
    pub name: String,
    pub failures: Vec<Error>,
    /// Nothing is kept of what a passing case printed.
    pub printed: String,
    pub time: Duration,
}

pub(super) fn run(
    path: &Path,
    args: &[String],
    session: Session,
    start: &Environment,
    on_error: OnError,
) -> FileReport {
    let name = paths::to_text(path);
    let mut recorder = Recorder::default();
    let mut exit_code = None;
    let failure = |cause: &str| Error::new(ErrorKind::Expect, cause).in_file(&name, None);
    match runner::read_file(path, start).and_then(|source| Ok(lang::parse(source)?)) {
        // An editor's folder has the scripts that set the puzzles beside those that check them.
        Ok(script) if only_writes(&script, registry()) => {
            let cause = "no `expect` ran: it has none, and it writes files, so it was not run";
            recorder.failures.push(failure(cause));
        }
        Ok(script) => {
            // Arguments may be paths, and those start where they were typed.
            let folder = if args.is_empty() { &script.source.folder } else { &start.folder };
            let environment = Environment { folder: folder.clone(), ..start.clone() };
            let mut interpreter = Interpreter::new(registry(), session, environment, recorder);
            interpreter.set_args(args);
            let outcome = interpreter.run(&script, Extent::Whole, on_error);
            let has_expected = interpreter.scope().expectations() > 0;
            recorder = std::mem::take(interpreter.output_mut());
            let is_silent =
                recorder.cases.is_empty() && recorder.failures.is_empty() && !has_expected;
            recorder.failures.extend(match outcome {
                Err(error) => Some(error),
                Ok(Ending::Exit(code @ 1..)) => {
                    Some(failure(&format!("the script exited with code {code}")))
                }
                Ok(_) if is_silent => Some(failure("no `expect` ran")),
                Ok(_) => None,
            });
        }
        Err(error) => {
            exit_code = Some(error.kind().exit_code());
            recorder.failures.push(error);
        }
    }
    let Recorder { mut cases, failures, file, .. } = recorder;
    // A file that could not start is not a failed test, and its exit code says so.
    let cannot_start =
        cases.is_empty() && failures.first().is_some_and(|error| error.kind() == ErrorKind::Syntax);
    if cases.is_empty() || !failures.is_empty() {
        let title = if cases.is_empty() { "the whole file" } else { "outside the tests" };
        cases.push(file.end(title, failures));
    }
    let has_failed = cases.iter().any(|case| !case.failures.is_empty());
    let failed_as = if cannot_start { ErrorKind::Syntax } else { ErrorKind::Expect };
    FileReport { name, cases, exit_code: exit_code.or(has_failed.then_some(failed_as.exit_code())) }
}

#[derive(Default)]
struct Recorder {
    file: Running,
    /// These tests are under way, and the innermost comes last.
    tests: Vec<Running>,
    cases: Vec<Case>,
    /// These failures happened outside any test.
    failures: Vec<Error>,
}

struct Running {
    printed: String,
    since: Instant,
}

impl Default for Running {
    fn default() -> Self {
        Self { printed: String::new(), since: Instant::now() }
    }
}

impl Running {
    fn print(&mut self, text: &str) {
        self.printed.push_str(text);
        if self.printed.len() > 2 * KEPT_BYTES {
            let cut = self.printed.ceil_char_boundary(self.printed.len() - KEPT_BYTES);
            self.printed.replace_range(..cut, "…");
        }
    }

    fn end(self, name: &str, failures: Vec<Error>) -> Case {
        let printed = if failures.is_empty() { String::new() } else { self.printed };
        Case { name: name.into(), failures, printed, time: self.since.elapsed() }
    }
}

impl Output for Recorder {
    fn screen_width(&self) -> Option<usize> {
        Some(DEFAULT_WIDTH)
    }

    fn emit(&mut self, event: Event) -> Result<()> {
        match event {
            Event::TestBegan => self.tests.push(Running::default()),
            Event::TestEnded(verdict) => {
                let test = self.tests.pop().unwrap_or_default();
                self.cases.push(test.end(&verdict.name, verdict.failures.clone()));
            }
            Event::Failed(error) => self.failures.push(error.clone()),
            Event::Result { .. } | Event::Printed(_) | Event::Notice(_) => {
                let text = event_text::event(&event, false).unwrap_or_default();
                self.tests.last_mut().unwrap_or(&mut self.file).print(&text);
            }
        }
        Ok(())
    }
}
