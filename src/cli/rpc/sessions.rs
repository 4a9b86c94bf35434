//! The server's methods, `run` and `close`, work on these sessions.

use std::collections::HashMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::protocol::Fault;
use crate::chance::Generator;
use crate::cli::flags::Flags;
use crate::cli::runner;
use crate::environment::Environment;
use crate::error::{Error, ErrorKind, Result};
use crate::lang::{MemoryAccount, Record};
use crate::shell::recorder::{Recorder, Recording, record};
use crate::shell::{Interpreter, Session};
use crate::work::cancel::Cancel;
use crate::work::memory_limit::Overdraft;

const MAX_SESSIONS: usize = 10_000;
const MAX_NAME_BYTES: usize = 1000;
const MAX_REPLY_BYTES: usize = 32 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    script: String,
    #[serde(default)]
    args: Option<Vec<String>>,
    #[serde(default)]
    session: Option<String>,
    /// The time-out is in seconds.
    #[serde(default)]
    timeout: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Close {
    #[serde(default)]
    session: Option<String>,
}

pub(super) struct Sessions<'a> {
    flags: &'a Flags,
    environment: Environment,
    /// Each session begins as this one, and shares its word list.
    fresh: Session,
    open: HashMap<String, OpenSession>,
    /// This session's last run has not been charged for yet.
    last_run: Option<String>,
}

#[derive(Default)]
struct OpenSession {
    memory: MemoryAccount,
    overdraft: Overdraft,
    /// It is made, run and dropped within the account.
    interpreter: Option<Interpreter>,
}

impl Drop for OpenSession {
    fn drop(&mut self) {
        self.memory.within(|| self.interpreter = None);
    }
}

impl<'a> Sessions<'a> {
    pub fn new(flags: &'a Flags, environment: Environment) -> Result<Self> {
        // A time-out stops one script, where Ctrl-C ends the server.
        let environment = Environment { cancel: Cancel::default(), ..environment };
        let (generator, output) = (Generator::new(0), Recorder::default());
        let first = runner::interpreter(flags, generator, environment.clone(), output)?;
        let fresh = first.session().clone();
        Ok(Self { flags, environment, fresh, open: HashMap::new(), last_run: None })
    }

    pub fn call(&mut self, method: &str, params: &str) -> Result<Value, Fault> {
        if let Some(last) = self.last_run.take().and_then(|name| self.open.get_mut(&name)) {
            last.overdraft.end_run();
        }
        match method {
            "run" => self.run(parse(params)?),
            "close" => {
                let Close { session } = parse(params)?;
                Ok(json!({ "closed": self.open.remove(&session.unwrap_or_default()).is_some() }))
            }
            _ => Err(Fault::method_not_found(method, "`run` and `close`")),
        }
    }

    fn run(&mut self, Run { script, args, session, timeout }: Run) -> Result<Value, Fault> {
        let timeout = timeout.map(Duration::try_from_secs_f64).transpose();
        let timeout = timeout
            .map_err(|_| Fault::invalid_params("`timeout` is a number of seconds, 0 or more"))?;
        let name = session.unwrap_or_default();
        self.check_room_for(&name)?;
        let Self { flags, environment, fresh, open, last_run } = self;
        let OpenSession { memory, overdraft, interpreter } = open.entry(name.clone()).or_default();
        *last_run = Some(name);
        overdraft.begin_run();
        memory.within(|| {
            let interpreter = interpreter.get_or_insert_with(|| {
                let mut session = fresh.clone();
                session.generator = flags.generator();
                let output = Recorder::with_limit(MAX_REPLY_BYTES);
                Interpreter::new(crate::games::registry(), session, environment.clone(), output)
            });
            let run = || record(interpreter, script, &args.unwrap_or_default(), flags.on_error());
            let recording = within_time(timeout, &environment.cancel, run);
            recording.map(result).map_err(|error| Fault::server_error(&error))
        })
    }

    fn check_room_for(&self, name: &str) -> Result<(), Fault> {
        if name.len() > MAX_NAME_BYTES {
            let cause = format!("a session's name has at most {MAX_NAME_BYTES} bytes");
            return Err(Fault::invalid_params(cause));
        }
        if self.open.len() >= MAX_SESSIONS && !self.open.contains_key(name) {
            let error = Error::limit(format!("the limit of {MAX_SESSIONS} sessions is reached"));
            return Err(Fault::server_error(&error.with_help("`close` drops one")));
        }
        Ok(())
    }
}

fn parse<T: DeserializeOwned>(params: &str) -> Result<T, Fault> {
    serde_json::from_str(params).map_err(|error| Fault::invalid_params(Error::json(&error)))
}

fn result(Recording { text, results, error, exit_code }: Recording) -> Value {
    let error = error.map(|error| crate::lang::Value::from(Record::from(&error)));
    let mut result =
        json!({ "results": null, "text": text, "error": error, "exit_code": exit_code });
    // `json!` would copy them.
    result["results"] = results.into();
    result
}

/// Asks `run` to stop once the time has passed.
fn within_time(
    timeout: Option<Duration>,
    cancel: &Cancel,
    run: impl FnOnce() -> Recording,
) -> Result<Recording> {
    let Some(timeout) = timeout else { return Ok(run()) };
    let (running, finished) = mpsc::channel::<()>();
    let watch = move || {
        if finished.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout) {
            cancel.request();
        }
    };
    let mut recording = std::thread::scope(|scope| {
        let _running = running;
        std::thread::Builder::new().spawn_scoped(scope, watch).map_err(Error::thread).map(|_| run())
    })?;
    cancel.clear();
    if let Some(error) = recording.error.take_if(|error| error.kind() == ErrorKind::Interrupted) {
        recording.error = Some(error.with_note(format!("the `timeout` of {timeout:?} had passed")));
    }
    Ok(recording)
}
