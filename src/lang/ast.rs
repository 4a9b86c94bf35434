//! A script is parsed into a syntax tree. Chains of operators are flat, so the tree's depth is that
//! of the brackets.

use std::rc::Rc;
use std::sync::Arc;

use super::functions::Function;
use super::{Text, Value};
use crate::source::{Source, Span};

pub(crate) type Name = Rc<str>;
pub(crate) type Block = Vec<Statement>;

#[derive(Debug)]
pub(crate) struct Script {
    pub source: Arc<Source>,
    pub body: Block,
}

#[derive(Debug)]
pub(crate) struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum StatementKind {
    Command(Box<Command>),
    Quiet(Box<Statement>),
    Print(Vec<Expr>),
    Let(Box<Assignment>),
    Try { body: Block, error_name: Option<Name>, handler: Block },
    If { branches: Vec<(Expr, Block)>, otherwise: Block },
    For { name: Name, items: Box<Expr>, body: Block },
    While { condition: Box<Expr>, body: Block },
    Repeat { times: Box<Expr>, body: Block },
    Break,
    Continue,
    Return(Option<Box<Expr>>),
    Def(Rc<Definition>),
    Source { path: Box<Expr>, nesting: usize },
    Exit(Option<Box<Expr>>),
    Expect { condition: Box<Expr>, message: Option<Box<Expr>> },
    ExpectError { text: Option<Box<Expr>>, body: Block },
    Test { name: Box<Expr>, body: Block },
}

#[derive(Debug)]
pub(crate) struct Assignment {
    pub name: Name,
    pub name_span: Span,
    /// These `.field` and `[index]` steps lead into the variable.
    pub steps: Vec<Expr>,
    /// Only `+=` and `-=` have an operator.
    pub operator: Option<Operator>,
    pub value: Expr,
}

/// Clauses follow the item of a comprehension. The first is always a `for`.
#[derive(Debug)]
pub(crate) enum Clause {
    For(Name, Expr),
    If(Expr),
}

#[derive(Debug)]
pub(crate) struct Definition {
    /// The name is in lower case.
    pub name: Arc<str>,
    pub parameters: Vec<Name>,
    pub body: Block,
    pub source: Arc<Source>,
    /// The span runs from `def` to the closing brace.
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct Command {
    /// The name is in lower case.
    pub name: String,
    pub name_span: Span,
    pub arguments: Vec<Expr>,
    pub options: Vec<Setting<Expr>>,
    pub span: Span,
    /// The command stands this deep in its script.
    pub nesting: usize,
}

/// A setting is written `key=value`. Its key is kept in lower case.
#[derive(Debug)]
pub(crate) struct Setting<T> {
    pub key: String,
    pub key_span: Span,
    pub value: T,
}

#[derive(Debug)]
pub(crate) struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

impl Expr {
    /// Gives the text, if it is known without running anything.
    pub fn constant_text(&self) -> Option<&Text> {
        match &self.kind {
            ExprKind::BareWord(text) | ExprKind::Literal(Value::Text(text)) => Some(text),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub(crate) enum ExprKind {
    Literal(Value),
    /// An argument without quotes is text, but a `def` may take it as a number.
    BareWord(Text),
    /// A quoted text with `$` in it is made of these pieces.
    Interpolation(Vec<Expr>),
    List(Vec<Expr>),
    Comprehension(Box<Expr>, Vec<Clause>),
    /// Each pair is a key and its value.
    Record(Vec<[Expr; 2]>),
    Variable(Name),
    LastResult,
    Command(Box<Command>),
    Function(&'static Function, Vec<Expr>),
    /// Steps such as `.field` and `[index]` lead into a value. A field is its name as text.
    Access(Box<Expr>, Vec<Expr>),
    Negate(Box<Expr>),
    Arithmetic(Box<Expr>, Vec<(Operator, Expr)>),
    Range(Box<[Expr; 2]>),
    Compare(Comparison, Box<[Expr; 2]>),
    Not(Box<Expr>),
    Logic(Connective, Vec<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Connective {
    And,
    Or,
}

impl Connective {
    /// Gives the truth of an operand that makes the rest needless.
    pub fn decisive(self) -> bool {
        self == Self::Or
    }
}
