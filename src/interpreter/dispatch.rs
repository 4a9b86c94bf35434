//! The one way into a built-in command: it snapshots, rolls back and keeps the history and the journal.

use super::{Event, Machine, Output, replay, report};
use crate::commands::{Args, CommandSink, Context, Role, View, look_up};
use crate::error::{Error, Result};
use crate::lang::{Call, Scope, Value};
use crate::phrase::{clip, quote};
use crate::render::Screen;
use crate::source::Place;

impl<O: Output> Machine<O> {
    pub(super) fn dispatch(&mut self, call: &Call, scope: &mut Scope) -> Result<Value> {
        let words: Vec<_> =
            call.arguments.iter().take(3).map(|argument| argument.value.to_str("").ok()).collect();
        let lookup =
            look_up(call.name, &words, scope.defined_commands()).map_err(|(error, word)| {
                error.at(word
                    .checked_sub(1)
                    .map_or(call.name_span, |index| call.arguments[index].span))
            })?;
        let arguments = &call.arguments[lookup.arguments_used..];
        if let (Role::SharedOrNamed, None, [game, ..]) =
            (lookup.candidates[0].command.role, lookup.prefix, arguments)
        {
            let error = Error::usage(format!("there is no game {}", quote(game.value.to_string())));
            return Err(error.with_help("there are `boggle`, `bee` and `yahtzee`").at(game.span));
        }
        let is_bare = arguments.is_empty() && call.options.is_empty();
        let entry = lookup.choose(self.session.current, is_bare)?;
        let args = Args::new(entry.command, arguments, &call.options)?;

        // The command works on a copy, so a failure leaves nothing to put back.
        let mut session = self.session.clone();
        let current = lookup.prefix.or(session.current);
        session.current = match entry.command.role {
            Role::Question if is_bare => current,
            Role::Setup => current.or(entry.game),
            _ => entry.game.or(current),
        };
        let screen = self.output.screen_width().filter(|_| !call.is_quiet).map(Screen::new);
        let (history, environment) = (&mut self.history, &self.environment);
        let mut outlet = Relay {
            output: &mut self.output,
            first_failure: &mut self.first_failure,
            keeps_going_at: call.keeps_going_at.as_ref(),
        };
        let mut cx = Context {
            session: &mut session,
            history,
            journal: &self.journal,
            scope,
            play_request: &mut self.play_request,
            environment,
            view: View::new(screen),
            replayed_as: None,
            outlet: &mut outlet,
        };
        let outcome = (entry.command.run)(&mut cx, &args);
        let Context { view: View { screen, .. }, replayed_as, .. } = cx;
        if !self.journal.is_full() && replay::repeats(call, entry.command, &outcome, environment) {
            let line = replayed_as.unwrap_or_else(|| {
                replay::line(call, entry.command, lookup.arguments_used, environment)
            });
            match &outcome {
                Ok(result) => self.journal.record(line, result, &session),
                Err(refusal) => self.journal.record_refusal(&line, refusal),
            }
        }
        let value = Value::from(outcome?);

        let before = std::mem::replace(&mut self.session, session);
        if entry.command.role != Role::TimeTravel && self.session.differs_from(&before) {
            self.history.record(as_typed(call), before, self.session.clone());
        }
        if !call.is_quiet {
            self.output.emit(Event::Result {
                command: entry.command.name,
                value: &value,
                screen: screen.as_ref(),
            })?;
        }
        Ok(value)
    }
}

struct Relay<'a, O> {
    output: &'a mut O,
    first_failure: &'a mut Option<u8>,
    keeps_going_at: Option<&'a Place>,
}

impl<O: Output> CommandSink for Relay<'_, O> {
    fn go_on_after(&mut self, error: Error) -> Result<()> {
        let Some(place) = self.keeps_going_at.filter(|_| !error.ends_run()) else {
            return Err(error);
        };
        report(self.output, self.first_failure, &error.at(place.span).in_source(&place.source, &[]))
    }

    fn print(&mut self, text: &str) -> Result<()> {
        self.output.emit(Event::Printed(text))
    }
}

/// Enough of the command to know it again.
fn as_typed(call: &Call) -> String {
    const SHOWN: usize = 60;
    let shown = |value: &Value| {
        value.to_str("").map_or_else(|_| value.brief(SHOWN), |text| clip(text, SHOWN))
    };
    let arguments =
        call.arguments.iter().take(SHOWN).map(|argument| format!(" {}", shown(&argument.value)));
    let options =
        call.options.iter().map(|option| format!(" {}={}", option.key, shown(&option.value.value)));
    call.name.to_owned() + &arguments.chain(options).collect::<String>()
}
