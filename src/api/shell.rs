//! A Rust program can run scripts.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::chance::Generator;
use crate::error::Error;
use crate::games;
use crate::lang::{self, OnError};
use crate::shell::recorder::{Recorder, Recording, record};
use crate::shell::{Interpreter, Session};

/// A shell runs `.wg` statements, and keeps its games and variables between them.
///
/// It prints nothing and never reads stdin. Like any script, what it runs may read and write
/// files, relative to the folder that the process was in when the shell was made.
///
/// ```
/// use wordgames::{ErrorKind, Shell};
///
/// let mut shell = Shell::new()?;
/// let transcript = shell.run("quiet puzzle LYCENTX; guess cell")?;
/// assert!(transcript.text.contains("1 word; 1 point"));
/// assert_eq!(transcript.results[0]["accepted"][0], "cell");
///
/// let error = shell.run("print 1\npuzzle ABC").unwrap_err();
/// assert_eq!((error.kind(), error.line_and_column()), (ErrorKind::Rule, Some((2, 8))));
/// assert_eq!(shell.run("test passes { expect false }").unwrap_err().kind(), ErrorKind::Expect);
/// assert_eq!(shell.run("print (show).found; exit 7")?.exit_code, Some(7));
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Debug)]
pub struct Shell {
    /// A request is a script and its arguments.
    requests: Sender<(String, Vec<String>)>,
    replies: Receiver<Recording>,
}

/// A transcript holds what a run gave out.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Transcript {
    /// The program would print this at 80 columns, without color. Its wording may change.
    pub text: String,
    /// The program would write these objects under `--json`. Their fields stay.
    pub results: Vec<serde_json::Value>,
    /// This code was given to `exit`, if that ended the run.
    pub exit_code: Option<u8>,
}

impl Shell {
    /// Its seed is unpredictable until it runs `seed N`.
    ///
    /// # Errors
    ///
    /// A shell has a thread of its own, since scripts need a large stack. This fails if the system
    /// will not start one.
    pub fn new() -> Result<Self, Error> {
        let ((requests, requested), (replying, replies)) = (mpsc::channel(), mpsc::channel());
        let environment = crate::system::environment();
        let serve = move || {
            let registry = games::registry();
            let session = Session::new(registry.games, Generator::unpredictable());
            let mut interpreter =
                Interpreter::new(registry, session, environment, Recorder::default());
            requested.iter().try_for_each(|(script, args): (String, Vec<String>)| {
                // Arguments may hold a stranger's text, and so may variables from then on.
                interpreter.environment_mut().is_server |= !args.is_empty();
                replying.send(record(&mut interpreter, script, &args, OnError::Stop)).map_err(drop)
            })
        };
        lang::script_thread().spawn(serve).map_err(Error::thread)?;
        Ok(Self { requests, replies })
    }

    /// Runs the statements of `script`.
    ///
    /// # Errors
    ///
    /// It stops at the first error, and what came before that stays done. A failed `test` block
    /// does not stop the run, but its first failure is the run's error.
    pub fn run(&mut self, script: &str) -> Result<Transcript, Error> {
        self.run_with_args(script, &[])
    }

    /// The script gets `args` as `$args`. That is the way to hand over a user's text, which is
    /// then never taken for statements. From then on, a player's name or a save reaches a file
    /// only inside the command's `folder=`.
    ///
    /// ```
    /// let mut shell = wordgames::Shell::new()?;
    /// let transcript = shell.run_with_args("players $args", &["Ann; exit", "$Bob"])?;
    /// assert_eq!(transcript.results[0]["players"][0], "Ann; exit");
    /// # Ok::<(), wordgames::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// It fails as [`run`](Self::run) does.
    pub fn run_with_args(&mut self, script: &str, args: &[&str]) -> Result<Transcript, Error> {
        let (transcript, outcome) = self.attempt(script, args);
        outcome.map(|()| transcript)
    }

    /// Runs as [`run_with_args`](Self::run_with_args) does, but a failure comes with what was given
    /// out before it.
    ///
    /// ```
    /// let mut shell = wordgames::Shell::new()?;
    /// let (transcript, outcome) = shell.attempt("puzzle LYCENTX; puzzle ABC; shake", &[]);
    /// assert_eq!((transcript.results.len(), &transcript.results[0]["center"]), (1, &"L".into()));
    /// assert_eq!(outcome.unwrap_err().kind(), wordgames::ErrorKind::Rule);
    /// # Ok::<(), wordgames::Error>(())
    /// ```
    pub fn attempt(&mut self, script: &str, args: &[&str]) -> (Transcript, Result<(), Error>) {
        let args = args.iter().map(|&arg| arg.into()).collect();
        let sent = self.requests.send((script.into(), args));
        let reply = sent.ok().and_then(|()| self.replies.recv().ok());
        let Recording { text, results, error, exit_code } =
            reply.expect("the thread lives as long as its shell");
        (Transcript { text, results, exit_code }, error.map_or(Ok(()), Err))
    }
}
