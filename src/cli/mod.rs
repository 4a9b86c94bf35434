//! The command line: flags, the ways to run statements, and text and JSON output.

mod assembler;
mod console;
mod diagnostic;
mod flags;
mod folders;
mod json;
mod lint;
mod prompt;
mod runner;
mod testing;
mod text;

use std::ffi::OsString;
use std::io::{IsTerminal, Write};
use std::time::Duration;

use clap::{CommandFactory, Parser};

use self::console::Console;
use self::flags::{Flags, Subcommand};
use crate::base::cancel::Cancel;
use crate::base::environment::Environment;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::phrase::{quote, series};
use crate::base::simd;
use crate::interpreter::{Event, Output};
use crate::lang::STACK_BYTES;

/// Runs the `wordgames` program with these arguments, its own name first, and gives its exit code.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let flags = match Flags::try_parse_from(arguments) {
        Ok(flags) => flags,
        Err(refusal) => {
            return match refusal.print() {
                Err(error) if !refusal.use_stderr() => Error::output(error).kind().exit_code(),
                _ => refusal.exit_code() as u8,
            };
        }
    };
    let outcome =
        std::thread::scope(|scope| spawn_script_thread(scope, || run(&flags)).and_then(join));
    outcome.and_then(|code| code).unwrap_or_else(|error| {
        // If this cannot be written either, the exit code still tells.
        let _ = Console::new(&flags).emit(Event::Failed(&error));
        error.kind().exit_code()
    })
}

/// Scripts need more stack than a thread gets by default.
fn spawn_script_thread<'scope, T: Send + 'scope>(
    scope: &'scope std::thread::Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Result<std::thread::ScopedJoinHandle<'scope, T>> {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
    thread.map_err(|error| Error::io(&error).within("cannot start a thread"))
}

fn join<T>(thread: std::thread::ScopedJoinHandle<T>) -> Result<T> {
    Ok(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}

fn run(flags: &Flags) -> Result<u8> {
    let folder = std::env::current_dir().unwrap_or_else(|_| ".".into());
    let environment = Environment {
        shows_progress: flags.subcommand.is_none() && std::io::stderr().is_terminal(),
        is_stdin_free: flags.leaves_stdin_free(),
        has_prompt: flags.ends_at_prompt(),
        autosaves: flags.subcommand.is_none().then_some(folders::autosaves),
        ..Environment::new(folder)
    };
    check_simd_setting()?;
    if let Some(threads) = flags.stated_threads() {
        // It fails only if the pool is there already, from an earlier call in this process.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
    }
    listen_for_ctrl_c(environment.cancel.clone(), flags.ends_at_prompt());
    match &flags.subcommand {
        None => runner::run(flags, environment),
        Some(Subcommand::Test { paths, format }) => {
            testing::run(flags, paths, *format, &environment)
        }
        Some(Subcommand::Lint { files }) => lint::run(flags, files, &environment),
        Some(Subcommand::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Flags::command(), "wordgames", &mut script);
            std::io::stdout().write_all(&script).map_err(Error::output).map(|()| 0)
        }
        Some(Subcommand::Man) => clap_mangen::Man::new(Flags::command())
            .render(&mut std::io::stdout())
            .map_err(Error::output)
            .map(|()| 0),
    }
}

fn check_simd_setting() -> Result<()> {
    match std::env::var(simd::SETTING) {
        Ok(name) if !name.is_empty() && !simd::NAMES.contains(&name.to_lowercase().as_str()) => {
            Err(Error::usage(format!(
                "{} is {}, not {}",
                simd::SETTING,
                series(simd::NAMES, "or"),
                quote(name)
            )))
        }
        _ => Ok(()),
    }
}

fn listen_for_ctrl_c(cancel: Cancel, has_prompt: bool) {
    // Without a handler Ctrl-C still ends the program, so failing to set one is no error.
    let _ = ctrlc::set_handler(move || {
        cancel.request();
        if !has_prompt {
            // A run that waits for a pipe never looks at the flag.
            std::thread::sleep(Duration::from_millis(500));
            std::process::exit(ErrorKind::Interrupted.exit_code().into());
        }
    });
}
