//! A script is run here for a program, and what it gives out is kept.

use super::{DEFAULT_WIDTH, Event, Extent, Interpreter, Output, event_text};
use crate::error::{Error, Result};
use crate::lang::{self, Ending, OnError};

#[derive(Default)]
pub(crate) struct Recording {
    /// A person would have seen this on stdout, without color.
    pub text: String,
    /// These are the objects of `--json`.
    pub results: Vec<serde_json::Value>,
    /// This is the first error, if the run went on after some.
    pub error: Option<Error>,
    pub exit_code: Option<u8>,
}

#[derive(Default)]
pub(crate) struct Recorder {
    recording: Recording,
    /// One run may give out so much, if there is a limit.
    most_bytes: Option<usize>,
    bytes: usize,
}

impl Recorder {
    pub fn with_limit(most_bytes: usize) -> Self {
        Self { most_bytes: Some(most_bytes), ..Self::default() }
    }
}

pub(crate) fn record(
    interpreter: &mut Interpreter,
    script: String,
    args: &[String],
    on_error: OnError,
) -> Recording {
    let script = lang::parse(interpreter.environment().loose_script("<script>", script));
    interpreter.set_args(args);
    let outcome = script
        .map_err(Error::from)
        .and_then(|script| interpreter.run(&script, Extent::Part, on_error));
    let recorder = interpreter.output_mut::<Recorder>();
    recorder.bytes = 0;
    let mut recording = std::mem::take(&mut recorder.recording);
    match outcome {
        Ok(Ending::Exit(code)) => recording.exit_code = Some(code),
        Ok(Ending::Finished) => {}
        Err(error) => drop(recording.error.get_or_insert(error)),
    }
    recording
}

impl Output for Recorder {
    fn screen_width(&self) -> Option<usize> {
        Some(DEFAULT_WIDTH)
    }

    fn emit(&mut self, event: Event) -> Result<()> {
        let Recording { text, results, error, .. } = &mut self.recording;
        *error = error.take().or_else(|| event.errors().first().cloned());
        let shown = event_text::event(&event, false).unwrap_or_default();
        let result = event.object().map(|object| serde_json::json!(lang::Value::from(object)));
        if let Some(most) = self.most_bytes {
            self.bytes +=
                shown.len() + result.as_ref().map_or(0, |result| result.to_string().len());
            if self.bytes > most {
                let megabytes = most >> 20;
                let cause = format!("the run has given out more than the limit of {megabytes} MB");
                let error = Error::limit(cause).with_help("`quiet` keeps a command from printing");
                return Err(error.ending_run());
            }
        }
        text.push_str(&shown);
        results.extend(result);
        Ok(())
    }
}
