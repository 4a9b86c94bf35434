//! Runs a file, `-c` text or a pipe, and hands over to the prompt.

use std::path::Path;
use std::rc::Rc;

use super::console::Console;
use super::flags::{Flags, Script};
use crate::chance::Generator;
use crate::commands::{LISTS, LOAD_DICTIONARY};
use crate::environment::Environment;
use crate::error::Result;
use crate::games;
use crate::lang::{self, Ending, OnError, StatementBuffer};
use crate::phrase::join;
use crate::shell::prelude::InputPath;
use crate::shell::{Extent, Interpreter, Invocation, Output, Session};
use crate::source::Source;
use crate::system::folders;
use crate::system::record::RecordFile;
use crate::terminal::{Opening, Settings};
use crate::text::{Reader, paths};
use crate::web::WebServer;

const STDIN: &str = "<stdin>";

/// Makes a fresh interpreter with the word list that the flags ask for.
pub(super) fn interpreter(
    flags: &Flags,
    generator: Generator,
    environment: Environment,
    output: impl Output,
) -> Result<Interpreter> {
    let session = Session::new(games::registry().games, generator);
    let mut interpreter = Interpreter::new(games::registry(), session, environment, output);
    obey_flags(&mut interpreter, flags)?;
    Ok(interpreter)
}

/// Nothing that has been done up to here can be undone.
fn obey_flags(interpreter: &mut Interpreter, flags: &Flags) -> Result<()> {
    if let Some(list) = &flags.dictionary {
        let lists = vec![InputPath(list.as_str().into())];
        interpreter.invoke(None, Invocation::of(&LOAD_DICTIONARY).with(&LISTS, lists).quietly())?;
    }
    *interpreter.undo_stack() = Default::default();
    Ok(())
}

fn run_init_script(interpreter: &mut Interpreter, path: &Path, flags: &Flags) -> Result<()> {
    let source = interpreter.environment().read_script(path, &paths::to_text(path));
    let outcome = source
        .and_then(|source| interpreter.run(&lang::parse(source)?, Extent::Part, OnError::Stop));
    // Its mistakes do not keep the prompt from opening.
    outcome.map(drop).or_else(|error| interpreter.report(error))?;
    // A flag says more than a standing setting does.
    obey_flags(interpreter, flags)
}

pub(super) fn run(flags: &Flags, environment: Environment) -> Result<u8> {
    let args = &flags.args();
    let mut interpreter = interpreter(flags, flags.generator(), environment, Console::new(flags))?;
    interpreter.set_args(args);
    let has_color = interpreter.output_mut::<Console>().colors_errors;
    interpreter.use_server(Box::new(WebServer { games: games::GAMES, has_color }));

    let record = folders::state().map(|folder| Rc::new(RecordFile::in_folder(folder)));
    record.iter().for_each(|record| interpreter.use_record(record.clone()));
    let mut opening = flags.ends_at_prompt().then(|| Opening::new(&mut interpreter, record));
    if let Some(opening) = &mut opening {
        let init = folders::init_script().filter(|path| !flags.no_rc && path.exists());
        if init.is_some() || flags.has_script() {
            let set_up = |interpreter: &mut _| {
                init.map_or(Ok(()), |path| run_init_script(interpreter, &path, flags))
            };
            opening.prepare(&mut interpreter, set_up)?;
        }
    }
    let mut ending = Ending::Finished;
    if let Some(script) = flags.script() {
        let script = read_script(script, args, interpreter.environment())
            .and_then(|source| Ok(lang::parse(source)?));
        let outcome =
            script.and_then(|script| interpreter.run(&script, Extent::Whole, flags.on_error()));
        ending = match outcome {
            Err(error) if flags.ends_at_prompt() => {
                interpreter.report(error).map(|()| Ending::Finished)?
            }
            outcome => settle(&mut interpreter, outcome, flags.interactive && flags.keep_going)?,
        };
    }
    if let (Ending::Finished, Some(opening)) = (ending, opening) {
        let has_color = interpreter.output_mut::<Console>().colors_output;
        let (on_error, greets) = (flags.on_error(), !flags.has_script());
        let settings = Settings { games: games::GAMES, on_error, has_color, greets };
        return opening.run(&mut interpreter, settings);
    }
    if ending == Ending::Finished && (flags.interactive || !flags.has_script()) {
        ending = run_pipe(&mut interpreter, flags.on_error())?;
    }
    // Not even `exit 0` hides a failure.
    Ok(match ending {
        Ending::Exit(code @ 1..) => interpreter.first_failure().unwrap_or(code),
        _ => interpreter.first_failure().unwrap_or(0),
    })
}

/// Reports an error, and unless the run `goes_on`, makes it the end.
fn settle(interpreter: &mut Interpreter, outcome: Result<Ending>, goes_on: bool) -> Result<Ending> {
    match outcome {
        Err(error) if !error.ends_run() => {
            let ending =
                if goes_on { Ending::Finished } else { Ending::Exit(error.kind().exit_code()) };
            interpreter.report(error).map(|()| ending)
        }
        outcome => outcome,
    }
}

fn read_script(script: Script, args: &[String], environment: &Environment) -> Result<Source> {
    let path = match script {
        Script::Text(text) => return Ok(environment.loose_script("<-c>", text)),
        Script::File(path) => path,
    };
    read_file(path, environment).map_err(|error| {
        let words = [&[paths::to_text(path)], args].concat();
        let first_word = words[0].split([' ', ';']).next().unwrap_or_default().to_lowercase();
        let is_statement = games::registry().is_command(&first_word)
            || lang::KEYWORDS.contains(&first_word.as_str());
        let help = format!("to run a command, use `wordgames -c '{}'`", join(words, " "));
        error.or_help(is_statement.then_some(help))
    })
}

/// `-` is stdin.
pub(super) fn read_file(path: &Path, environment: &Environment) -> Result<Source> {
    if path != Path::new("-") {
        return environment.read_script(path, &paths::to_text(path));
    }
    let text = Reader::new(std::io::stdin(), STDIN, None).read_all()?;
    Ok(environment.loose_script(STDIN, text))
}

/// Runs statements as they arrive.
fn run_pipe(interpreter: &mut Interpreter, on_error: OnError) -> Result<Ending> {
    let mut reader = Reader::new(std::io::stdin(), STDIN, None);
    let mut statements = StatementBuffer::new(STDIN, interpreter.environment().clone());
    let mut run = |script: Result<lang::Script>| {
        let outcome = script.and_then(|script| interpreter.run(&script, Extent::Part, on_error));
        settle(interpreter, outcome, on_error == OnError::KeepGoing)
    };
    while let Some(lines) = reader.read_lines()? {
        for script in lines.lines().filter_map(|line| statements.push(line)) {
            if let ending @ Ending::Exit(_) = run(script)? {
                return Ok(ending);
            }
        }
    }
    statements.finish().map_or(Ok(Ending::Finished), run)
}
