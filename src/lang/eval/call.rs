//! This module calls built-in commands, `def` commands and `source` files.

use std::path::Path;
use std::sync::Arc;

use super::{Evaluator, Flow, OnError, Unwind};
use crate::error::{Caller, Error};
use crate::lang::ast::{Command, Definition, Expr, ExprKind, Setting, Statement};
use crate::lang::limits::{MAX_CALL_NESTING, MAX_CALLS};
use crate::lang::scope::Variables;
use crate::lang::{Call, Value};
use crate::phrase::{count, join};
use crate::source::{Place, Source, Span};
use crate::text::paths;

impl Evaluator<'_> {
    pub(super) fn command_statement(&mut self, command: &Command) -> Flow {
        let result = match self.scope.definition(&command.name) {
            None => self.built_in(command, self.is_quiet)?,
            Some(definition) => match self.defined(&definition, command)? {
                // With nothing returned, `.` stays the result of the last command that it ran.
                None => return Ok(()),
                Some(value) if self.is_quiet || matches!(value, Value::Null) => value,
                Some(value) => self.host.returned(&command.name, &value).map(|()| value)?,
            },
        };
        self.scope.last_result = Some(result);
        Ok(())
    }

    /// Runs a command that stands in parentheses, for its value.
    pub(super) fn command_value(&mut self, command: &Command) -> Flow<Value> {
        let Some(definition) = self.scope.definition(&command.name) else {
            return self.built_in(command, true);
        };
        let last_result = self.scope.last_result.clone();
        let returned = self.quietly(|this| {
            this.cautiously(OnError::PassExpectations, |this| this.defined(&definition, command))
        });
        self.scope.last_result = last_result;
        Ok(returned?.unwrap_or_default())
    }

    fn built_in(&mut self, command: &Command, is_quiet: bool) -> Flow<Value> {
        let Command { name, name_span, span, .. } = command;
        let arguments = command.arguments.iter().map(|expr| self.argument(expr));
        let arguments = arguments.collect::<Flow<_>>()?;
        let options = command.options.iter().map(|Setting { key, key_span, value }| {
            Ok(Setting { key: key.clone(), key_span: *key_span, value: self.argument(value)? })
        });
        let options = options.collect::<Flow<_>>()?;
        let keeps_going_at = (self.on_error == OnError::KeepGoing).then(|| self.place(*span));
        let call =
            Call { name, name_span: *name_span, arguments, options, is_quiet, keeps_going_at };
        Ok(self.host.call(call, self.scope).map_err(|error| error.at(command.span))?)
    }

    fn defined(&mut self, definition: &Definition, command: &Command) -> Flow<Option<Value>> {
        check_arguments(definition, command)?;
        let mut locals = Variables::default();
        for (parameter, argument) in definition.parameters.iter().zip(&command.arguments) {
            let value = match &argument.kind {
                // `12` becomes a number, but `007` stays text.
                ExprKind::BareWord(word) => Value::parse_number(word)
                    .filter(|number| number.to_string() == **word)
                    .unwrap_or_else(|| word.clone().into()),
                _ => self.evaluate(argument)?,
            };
            locals.insert(parameter.clone(), value);
        }
        let caller = Caller { name: definition.name.clone(), place: self.place(command.span) };
        let outer = self.scope.locals.replace(locals);
        let flow = self.enter(caller, command.nesting, &definition.source, &definition.body);
        self.scope.locals = outer;
        match flow {
            Ok(()) => Ok(None),
            Err(Unwind::Return(value)) => Ok(Some(value)),
            Err(unwind) => Err(unwind),
        }
    }

    pub(super) fn source_file(&mut self, path: &Expr, nesting: usize, span: Span) -> Flow {
        let typed = self.evaluate(path)?;
        let typed = typed.to_str("`source`")?;
        let environment = self.host.environment();
        let file = environment.locate_from(&self.source.folder, typed);
        let name = Path::new(&self.source.name).with_file_name(typed);
        let source = environment
            .read_script(&file, &paths::to_text(name))
            .map_err(|error| error.at(path.span))?;
        let caller = Caller { name: "source".into(), place: self.place(span) };
        let script = self.host.prepare(source, self.scope);
        let script =
            script.map_err(|error| error.called_from(self.calls.iter().chain([&caller])))?;
        self.enter(caller, nesting, &script.source, &script.body)
    }

    fn place(&self, span: Span) -> Place {
        Place { source: self.source.clone(), span }
    }

    /// Runs `body`, which stands in `source`, from a call that is `nesting` deep in its script.
    fn enter(
        &mut self,
        caller: Caller,
        nesting: usize,
        source: &Arc<Source>,
        body: &[Statement],
    ) -> Flow {
        if self.calls.len() >= MAX_CALLS || self.call_nesting + nesting > MAX_CALL_NESTING {
            let cause = match self.calls.len() {
                MAX_CALLS.. => format!("calls go deeper than the limit of {MAX_CALLS}"),
                _ => format!(
                    "the calls under way are nested deeper than the limit of {MAX_CALL_NESTING} in all"
                ),
            };
            let help = "does a command or file call itself without end?";
            return Err(Error::limit(cause).with_help(help).into());
        }
        self.calls.push(caller);
        self.call_nesting += nesting;
        let outer = std::mem::replace(&mut self.source, source.clone());
        let flow = self.block(body);
        self.source = outer;
        self.call_nesting -= nesting;
        self.calls.pop();
        flow
    }
}

fn check_arguments(definition: &Definition, command: &Command) -> Result<(), Error> {
    let Definition { name, parameters, .. } = definition;
    if let Some(option) = command.options.first() {
        let error = Error::usage(format!("`{name}` is defined with `def`, so it takes no options"));
        return Err(error.with_help("put text that has `=` in it in quotes").at(option.key_span));
    }
    if command.arguments.len() != parameters.len() {
        let (needed, given) = (count(parameters.len(), "argument"), command.arguments.len());
        let usage = format!("{name} {}", join(parameters, " ").to_uppercase());
        let error = Error::usage(format!("`{name}` takes {needed}, not {given}"));
        return Err(error.with_help(format!("write `{}`", usage.trim_end())).at(command.span));
    }
    Ok(())
}
