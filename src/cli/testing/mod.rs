//! `wordgames test` runs files side by side, and reports them in order.

mod discover;
mod file;
mod junit;
mod report;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

pub(super) use discover::scripts_in;

use super::console::Console;
use super::flags::{Flags, Format};
use super::runner;
use crate::chance::Generator;
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::lang::script_thread;

const DEFAULT_SEED: u64 = 1;

pub(super) fn run(
    flags: &Flags,
    files: &[PathBuf],
    format: Format,
    environment: &Environment,
) -> Result<u8> {
    if flags.json && format == Format::Junit {
        return Err(Error::syntax("`--json` and `--format junit` cannot both have stdout"));
    }
    let console = Console::new(flags);
    let generator = Generator::new(flags.seed.unwrap_or(DEFAULT_SEED));
    let first = runner::interpreter(flags, generator, environment.clone(), Console::new(flags))?;
    let (session, args) = (first.session().clone(), &flags.args());

    let next = AtomicUsize::new(0);
    let mut reports = Vec::new();
    std::thread::scope(|scope| -> Result<()> {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..flags.thread_count().min(files.len()) {
            let (sender, next, session) = (sender.clone(), &next, &session);
            let work = move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(path) = files.get(index) else { break };
                    let report =
                        file::run(path, args, session.clone(), environment, flags.on_error());
                    if sender.send((index, report)).is_err() {
                        break;
                    }
                }
            };
            script_thread().spawn_scoped(scope, work).map_err(Error::thread)?;
        }
        drop(sender);
        let mut early = BTreeMap::new();
        for (index, report) in receiver {
            environment.cancel.check()?;
            early.insert(index, report);
            while let Some(report) = early.remove(&reports.len()) {
                if format == Format::Text {
                    let written = console.write(&report::file(&report, &console));
                    // A failure stops the other threads, which the scope waits for.
                    written.inspect_err(|_| environment.cancel.request())?;
                }
                reports.push(report);
            }
        }
        Ok(())
    })?;

    console.write(&match format {
        Format::Text => report::summary(&reports, &console),
        Format::Junit => junit::document(&reports)?,
    })?;
    Ok(reports.iter().find_map(|report| report.exit_code).unwrap_or(0))
}
