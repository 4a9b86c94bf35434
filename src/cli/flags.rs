//! The program takes these flags and subcommands.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{ColorChoice, Parser, ValueEnum};

use crate::chance::{Generator, MAX_SEED};
use crate::games;
use crate::lang::OnError;
use crate::phrase::series;
use crate::text::paths;

fn about() -> String {
    let titles = games::GAMES.iter().map(|game| game.commands.game.title);
    format!("A scriptable shell for {}", series(titles, "and"))
}

fn long_about() -> String {
    let ways = "With no FILE it opens the prompt, or runs the statements that are piped to it. \
        At the prompt, `help` tells what to type.";
    format!("{}.\n\n{ways}", about())
}

#[derive(Debug, Parser)]
#[command(name = "wordgames", version, disable_help_subcommand = true, max_term_width = 100)]
#[command(about = about(), long_about = long_about())]
#[command(
    after_help = "Exit codes: 0 success, 1 a failed expect or test, 2 bad flags, syntax or an \
    unknown command, 3 any other error, 130 interrupted, 141 broken pipe."
)]
pub(super) struct Flags {
    /// A script to run (- for stdin), then the arguments that it gets as $args
    #[arg(value_name = "FILE", trailing_var_arg = true, value_hint = clap::ValueHint::FilePath)]
    script_and_args: Vec<OsString>,

    /// Run TEXT as a script, with all that follows it as $args
    #[arg(short = 'c', value_name = "TEXT", num_args = 1.., allow_hyphen_values = true, action = clap::ArgAction::Set)]
    text_and_args: Vec<OsString>,

    /// Stay at the prompt afterwards
    #[arg(short = 'i')]
    pub interactive: bool,

    /// Seed all chance, so that the run repeats
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MAX_SEED))]
    pub seed: Option<u64>,

    // It may name a file, and so need not be UTF-8.
    /// Start with this word list: common, standard, large or a file
    #[arg(long, global = true, value_name = "NAME|FILE", value_parser = OsStringValueParser::new().map(paths::to_text))]
    pub dictionary: Option<String>,

    /// Write JSON Lines, one object for each result or error
    #[arg(long, global = true)]
    pub json: bool,

    /// Serve JSON-RPC 2.0 on stdin and stdout, one message a line
    #[arg(long, conflicts_with_all = ["script_and_args", "text_and_args", "interactive", "json"])]
    pub rpc: bool,

    /// When to use color
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,

    /// Go on after an error, and exit with the code of the first
    #[arg(long, global = true)]
    pub keep_going: bool,

    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// Do not run init.wg when the prompt opens
    #[arg(long, global = true)]
    pub no_rc: bool,

    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

#[derive(Debug, clap::Subcommand)]
pub(super) enum Subcommand {
    /// Run .wg files, and folders of them, as tests
    Test {
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,

        #[command(flatten)]
        exclude: Exclude,

        /// How to write the report
        #[arg(long, default_value = "text")]
        format: Format,

        /// What the tests get as $args; they then run in this folder, not in their own
        #[arg(value_name = "ARG", last = true)]
        args: Vec<OsString>,
    },
    /// Find syntax errors, unknown commands and unknown options, and run nothing
    Lint {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,

        #[command(flatten)]
        exclude: Exclude,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

#[derive(Debug, clap::Args)]
pub(super) struct Exclude {
    /// Leave out the files and folders that match; it may be given more than once
    #[arg(long = "exclude", value_name = "GLOB", value_parser = glob)]
    pub globs: Vec<glob::Pattern>,
}

/// A shell's completion puts `./` before a path, and `/` after a folder.
fn glob(typed: &str) -> Result<glob::Pattern, glob::PatternError> {
    glob::Pattern::new(paths::to_text(typed).trim_start_matches("./").trim_end_matches('/'))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Text,
    Junit,
}

#[derive(PartialEq)]
pub(super) enum Script<'a> {
    Text(String),
    File(&'a Path),
}

impl Flags {
    pub fn has_script(&self) -> bool {
        self.script().is_some()
    }

    pub fn script(&self) -> Option<Script<'_>> {
        let text = self.text_and_args.first().map(paths::argument_to_text).map(Script::Text);
        text.or_else(|| Some(Script::File(Path::new(self.script_and_args.first()?))))
    }

    /// Gives all that follows the script, or the `--` of `test`.
    pub fn args(&self) -> Vec<String> {
        let args = match &self.subcommand {
            Some(Subcommand::Test { args, .. }) => &args[..],
            _ if self.text_and_args.is_empty() => self.script_and_args.get(1..).unwrap_or_default(),
            _ => &self.text_and_args[1..],
        };
        args.iter().map(paths::argument_to_text).collect()
    }

    /// Tests and the server are not for a person, and have no prompt, progress bar, record of games
    /// or stdin.
    pub fn is_for_a_person(&self) -> bool {
        self.subcommand.is_none() && !self.rpc
    }

    pub fn generator(&self) -> Generator {
        self.seed.map_or_else(Generator::unpredictable, Generator::new)
    }

    pub fn ends_at_prompt(&self) -> bool {
        self.is_for_a_person()
            && (self.interactive || !self.has_script())
            && std::io::stdin().is_terminal()
    }

    pub fn on_error(&self) -> OnError {
        if self.keep_going { OnError::KeepGoing } else { OnError::Stop }
    }

    pub fn leaves_stdin_free(&self) -> bool {
        let is_script = self.script().is_none_or(|script| script == Script::File("-".as_ref()));
        self.is_for_a_person() && (!is_script || self.ends_at_prompt())
    }

    pub fn thread_count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }
}

/// This tells how to answer a command line that does not parse, or that asks for help. clap then
/// gives no flags.
pub(super) struct OutputFlags {
    pub json: bool,
    pub color: ColorChoice,
}

impl OutputFlags {
    pub fn among(arguments: &[OsString]) -> Self {
        let words = arguments.iter().filter_map(|argument| argument.to_str());
        let mut pieces = words.flat_map(|word| word.split('='));
        let color = pieces.find(|&piece| piece == "--color").and_then(|_| pieces.next());
        Self {
            json: arguments.iter().any(|argument| argument == "--json"),
            color: color.and_then(|choice| choice.parse().ok()).unwrap_or_default(),
        }
    }
}
