use super::{Evaluator, Flow, OnError, Unwind};
use crate::error::{Error, ErrorKind};
use crate::lang::ast::{Comparison, Expr, ExprKind, Statement};
use crate::lang::value::ValueSet;
use crate::lang::{Value, Verdict};
use crate::phrase::{clip, count, join};
use crate::source::Span;

const SHOWN_CHARACTERS: usize = 200;

/// Evidence is a part of a condition that helped to decide it.
struct Evidence {
    span: Span,
    compared: Option<(Comparison, Value, Value)>,
}

fn failure(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::Expect, cause)
}

impl Evaluator<'_> {
    pub(super) fn expect(&mut self, condition: &Expr, message: Option<&Expr>) -> Flow {
        self.scope.expectations += 1;
        let mut evidence = Vec::new();
        if self.examine(condition, &mut evidence)? {
            return Ok(());
        }
        let span = match evidence.as_slice() {
            [only] => only.span,
            _ => condition.span,
        };
        let cause = match message {
            Some(message) => self.evaluate(message)?.to_string(),
            None => {
                let written = join(self.source.text[span.range()].split_whitespace(), " ");
                format!("expected {}", clip(&written, 100))
            }
        };
        let compared = evidence.iter().filter_map(|evidence| evidence.compared.as_ref());
        let notes =
            compared.flat_map(|(comparison, left, right)| describe(*comparison, left, right));
        Err(notes.fold(failure(cause), Error::with_note).at(span).into())
    }

    /// Evaluates a condition once, and keeps the parts that decided it.
    fn examine(&mut self, condition: &Expr, evidence: &mut Vec<Evidence>) -> Flow<bool> {
        let (span, before) = (condition.span, evidence.len());
        match &condition.kind {
            ExprKind::Logic(connective, operands) => {
                for operand in operands {
                    let undecisive = evidence.len();
                    if self.examine(operand, evidence)? == connective.decisive() {
                        evidence.drain(before..undecisive);
                        return Ok(connective.decisive());
                    }
                }
                Ok(!connective.decisive())
            }
            ExprKind::Not(operand) => {
                let truth = self.examine(operand, evidence)?;
                evidence[before..].iter_mut().for_each(|inner| inner.span = span);
                Ok(!truth)
            }
            ExprKind::Compare(comparison, sides) => {
                let (left, right) = (self.evaluate(&sides[0])?, self.evaluate(&sides[1])?);
                self.scope.steps.take_for_comparison(*comparison, &right)?;
                let truth = comparison.holds(&left, &right).map_err(|error| error.at(span))?;
                evidence.push(Evidence { span, compared: Some((*comparison, left, right)) });
                Ok(truth)
            }
            _ => {
                evidence.push(Evidence { span, compared: None });
                self.condition(condition, "`expect`")
            }
        }
    }

    pub(super) fn expect_error(&mut self, text: Option<&Expr>, body: &[Statement]) -> Flow {
        self.scope.expectations += 1;
        let text = text.map(|text| self.evaluate(text)).transpose()?.map(|text| text.to_string());
        let error = match self.cautiously(OnError::Stop, |this| this.block(body)) {
            Err(Unwind::Error(error)) if !error.ends_run() => error,
            Err(unwind @ Unwind::Error(_)) => return Err(unwind),
            _ => return Err(failure("expected an error, but the block did not fail").into()),
        };
        match text {
            Some(text) if !error.to_string().contains(&text) => {
                let cause = format!("expected an error that says {}", Value::from(text).brief(100));
                Err(failure(cause).with_note(format!("the error was: {error}")).into())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn test(&mut self, name: &Expr, body: &[Statement]) -> Flow {
        let title = self.evaluate(name)?.to_string();
        self.host.begin_test()?;
        let outer_scope = self.scope.clone();
        let outer_failures = self.test_failures.replace(Vec::new());
        let flow = self.block(body);
        let mut failures =
            std::mem::replace(&mut self.test_failures, outer_failures).unwrap_or_default();
        let expectations = std::mem::replace(self.scope, outer_scope).expectations;
        let has_expected =
            std::mem::replace(&mut self.scope.expectations, expectations) < expectations;

        let blame = |error: Error| error.at(name.span).in_source(&self.source, &self.calls);
        match &flow {
            Err(Unwind::Error(error)) => failures.push(error.clone()),
            // Or it could hide its own later checks, and the tests after it.
            Err(Unwind::Exit(_)) => failures.push(blame(failure("`exit` cut this test short"))),
            _ if failures.is_empty() && !has_expected => {
                failures.push(blame(failure("no `expect` ran in this test")))
            }
            _ => {}
        }
        self.host.end_test(Verdict { name: title, failures })?;
        match flow {
            Err(Unwind::Error(error)) if error.ends_run() => Err(error.into()),
            _ => Ok(()),
        }
    }
}

/// Shows both values, and for two lists how the left differs from the right.
fn describe(comparison: Comparison, left: &Value, right: &Value) -> Vec<String> {
    let mut notes = vec![
        format!(" left: {}", left.brief(SHOWN_CHARACTERS)),
        format!("right: {}", right.brief(SHOWN_CHARACTERS)),
    ];
    let lists = left.to_list("").ok().zip(right.to_list("").ok());
    let (Comparison::Equal, Some((found, wanted))) = (comparison, lists) else { return notes };
    let sides = [("missing from", &wanted, &found), ("extra on", &found, &wanted)];
    for (label, these, others) in sides {
        let only = ValueSet::difference(these, others).unwrap_or_default();
        if !only.is_empty() {
            let number = count(only.len(), "item");
            let items = Value::list(only).brief(SHOWN_CHARACTERS);
            notes.push(format!("{number} {label} the left: {items}"));
        }
    }
    if notes.len() == 2 && !left.equals(right).unwrap_or(false) {
        notes.push("they have the same items, but not in the same order or number".into());
    }
    notes
}
