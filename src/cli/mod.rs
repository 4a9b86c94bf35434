//! The command line has the flags, the ways to run statements, and text and JSON output.

mod console;
mod diagnostic;
mod flags;
mod json;
mod lint;
mod rpc;
mod runner;
mod testing;

use std::ffi::OsString;
use std::io::{IsTerminal, Write};

use clap::{CommandFactory, Parser};
use strum::VariantNames;

use self::console::Console;
use self::flags::{Flags, OutputFlags, Subcommand};
use self::testing::scripts_in;
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::lang;
use crate::phrase::{quote, series};
use crate::shell::{Event, Output};
use crate::system::{self, progress_bar, signals};
use crate::work::simd;

/// Runs the `wordgames` program with these arguments, its own name first, and gives its exit code.
///
/// It is public only for `main.rs`, and is no part of the library's promise.
#[doc(hidden)]
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments: Vec<_> = arguments.into_iter().collect();
    let flags = match Flags::try_parse_from(&arguments) {
        Ok(flags) => flags,
        Err(refusal) => return refuse(&refusal, &OutputFlags::among(&arguments)),
    };
    run_with_large_stack(&flags).unwrap_or_else(|error| {
        // If this cannot be written either, the exit code still tells.
        let _ = Console::new(&flags).emit(Event::Failed(&error));
        error.kind().exit_code()
    })
}

/// The line editor hears of Ctrl-Z and of a resize only on the main thread.
#[cfg(unix)]
fn run_with_large_stack(flags: &Flags) -> Result<u8> {
    stacker::grow(lang::STACK_BYTES, || run(flags))
}

/// Windows only reserves a new thread's stack, where it would commit all of a second one for this thread.
#[cfg(windows)]
fn run_with_large_stack(flags: &Flags) -> Result<u8> {
    lang::on_script_threads(1, || run(flags))?.remove(0)
}

/// Tells what is wrong with the flags, or answers `--help` or `--version`.
fn refuse(refusal: &clap::Error, flags: &OutputFlags) -> u8 {
    let written = if flags.json && refusal.use_stderr() {
        let message = refusal.to_string();
        let cause = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
        std::io::stdout().write_all(json::error(&Error::usage(cause)).as_bytes())
    } else if refusal.use_stderr() {
        console::write_styled(std::io::stderr(), &refusal.render(), flags.color)
    } else {
        console::write_styled(std::io::stdout(), &refusal.render(), flags.color)
    };
    match written.map_err(Error::output) {
        Err(error) if !refusal.use_stderr() => {
            console::complain(&error, false);
            error.kind().exit_code()
        }
        _ => refusal.exit_code() as u8,
    }
}

fn run(flags: &Flags) -> Result<u8> {
    if (flags.rpc || flags.has_script()) && flags.subcommand.is_some() {
        return Err(Error::syntax("a subcommand goes with neither `--rpc` nor `-c`"));
    }
    let is_watched = flags.is_for_a_person() && std::io::stderr().is_terminal();
    let environment = Environment {
        watch: is_watched.then_some(progress_bar::begin),
        is_stdin_free: flags.leaves_stdin_free(),
        is_server: flags.rpc,
        ..system::environment()
    };
    check_simd_setting()?;
    if let Some(threads) = flags.threads.map(usize::from) {
        // It fails only if the pool is there already, from an earlier call in this process.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
    }
    signals::listen(environment.cancel.clone(), flags.ends_at_prompt());
    match &flags.subcommand {
        None if flags.rpc => rpc::serve(flags, environment),
        None => runner::run(flags, environment),
        Some(Subcommand::Test { paths, exclude, format, .. }) => {
            testing::run(flags, &scripts_in(paths, &exclude.globs)?, *format, &environment)
        }
        Some(Subcommand::Lint { files, exclude }) => {
            lint::run(flags, &scripts_in(files, &exclude.globs)?, &environment)
        }
        Some(Subcommand::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Flags::command(), "wordgames", &mut script);
            std::io::stdout().write_all(&script).map_err(Error::output).map(|()| 0)
        }
        Some(Subcommand::Man) => {
            let page = clap_mangen::Man::new(Flags::command());
            page.render(&mut std::io::stdout()).map_err(Error::output).map(|()| 0)
        }
    }
}

fn check_simd_setting() -> Result<()> {
    let name = std::env::var(simd::SETTING).unwrap_or_default();
    if name.is_empty() || name.parse::<simd::Width>().is_ok() {
        return Ok(());
    }
    let widths = series(simd::Width::VARIANTS, "or");
    Err(Error::usage(format!("{} is {widths}, not {}", simd::SETTING, quote(name))))
}
