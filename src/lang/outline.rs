//! An outline lists what a script names, so that it can be checked before it runs.

use super::ast::{Clause, Command, Expr, ExprKind, Script, Statement, StatementKind};

/// An `expect` or a `test` is mentioned as a `Check`.
pub(crate) enum Mention<'a> {
    Command { command: &'a Command, in_def: bool },
    Definition(&'a str),
    Source,
    Check,
}

/// Gives the mentions in each top-level statement.
pub(crate) fn outline(script: &Script) -> impl Iterator<Item = Vec<Mention<'_>>> {
    script.body.iter().map(|statement| {
        let mut outliner = Outliner { mentions: Vec::new(), in_def: false };
        outliner.statement(statement);
        outliner.mentions
    })
}

struct Outliner<'a> {
    mentions: Vec<Mention<'a>>,
    in_def: bool,
}

impl<'a> Outliner<'a> {
    fn block(&mut self, block: &'a [Statement]) {
        block.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &'a Statement) {
        use StatementKind::*;
        if matches!(statement.kind, Test { .. } | Expect { .. } | ExpectError { .. }) {
            self.mentions.push(Mention::Check);
        }
        match &statement.kind {
            Command(command) => self.command(command),
            Quiet(inner) => self.statement(inner),
            Print(values) => self.exprs(values),
            Let(assignment) => {
                self.exprs(&assignment.steps);
                self.expr(&assignment.value);
            }
            Try { body, handler, .. } => {
                self.block(body);
                self.block(handler);
            }
            If { branches, otherwise } => {
                for (condition, body) in branches {
                    self.expr(condition);
                    self.block(body);
                }
                self.block(otherwise);
            }
            For { items: head, body, .. }
            | While { condition: head, body }
            | Repeat { times: head, body }
            | Test { name: head, body } => {
                self.expr(head);
                self.block(body);
            }
            Break | Continue => {}
            Return(value) | Exit(value) => self.exprs(value.as_deref()),
            Def(definition) => {
                self.mentions.push(Mention::Definition(&definition.name));
                let outer = std::mem::replace(&mut self.in_def, true);
                self.block(&definition.body);
                self.in_def = outer;
            }
            Source { path, .. } => {
                self.expr(path);
                self.mentions.push(Mention::Source);
            }
            Expect { condition, message } => {
                self.expr(condition);
                self.exprs(message.as_deref());
            }
            ExpectError { text, body } => {
                self.exprs(text.as_deref());
                self.block(body);
            }
        }
    }

    fn command(&mut self, command: &'a Command) {
        self.mentions.push(Mention::Command { command, in_def: self.in_def });
        self.exprs(&command.arguments);
        self.exprs(command.options.iter().map(|option| &option.value));
    }

    fn exprs(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn expr(&mut self, expr: &'a Expr) {
        use ExprKind::*;
        match &expr.kind {
            Literal(_) | BareWord(_) | Variable(_) | LastResult => {}
            Command(command) => self.command(command),
            Interpolation(all) | List(all) | Function(_, all) | Logic(_, all) => self.exprs(all),
            Range(pair) | Compare(_, pair) => self.exprs(pair.iter()),
            Negate(operand) | Not(operand) => self.expr(operand),
            Record(fields) => self.exprs(fields.iter().flatten()),
            Comprehension(item, clauses) => {
                self.expr(item);
                self.exprs(clauses.iter().map(|(Clause::For(_, expr) | Clause::If(expr))| expr));
            }
            Access(base, steps) => {
                self.expr(base);
                self.exprs(steps);
            }
            Arithmetic(first, others) => {
                self.expr(first);
                self.exprs(others.iter().map(|(_, operand)| operand));
            }
        }
    }
}
