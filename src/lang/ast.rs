//! The syntax tree. Chains of operators are flat, so its depth is that of the brackets.

use std::rc::Rc;
use std::sync::Arc;

use super::Value;
use super::functions::Function;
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
    /// `print`, or an expression alone.
    Print(Vec<Expr>),
    Let(Box<Assignment>),
    Try {
        body: Block,
        /// The variable that gets the error.
        name: Option<Name>,
        handler: Block,
    },
    If {
        branches: Vec<(Expr, Block)>,
        otherwise: Block,
    },
    For {
        name: Name,
        items: Box<Expr>,
        body: Block,
    },
    While {
        condition: Box<Expr>,
        body: Block,
    },
    Repeat {
        times: Box<Expr>,
        body: Block,
    },
    Break,
    Continue,
    Return(Option<Box<Expr>>),
    Def(Rc<Definition>),
    Source {
        path: Box<Expr>,
        nesting: usize,
    },
    Exit(Option<Box<Expr>>),
    Expect {
        condition: Box<Expr>,
        message: Option<Box<Expr>>,
    },
    ExpectError {
        text: Option<Box<Expr>>,
        body: Block,
    },
    Test {
        name: Box<Expr>,
        body: Block,
    },
}

#[derive(Debug)]
pub(crate) struct Assignment {
    pub name: Name,
    pub name_span: Span,
    /// The `.field` and `[index]` steps into the variable.
    pub steps: Vec<Expr>,
    /// That of `+=` or `-=`.
    pub operator: Option<Operator>,
    pub value: Expr,
}

/// A part of a comprehension after its item. The first is a `for`.
#[derive(Debug)]
pub(crate) enum Clause {
    For(Name, Expr),
    If(Expr),
}

#[derive(Debug)]
pub(crate) struct Definition {
    /// In lower case.
    pub name: Arc<str>,
    pub parameters: Vec<Name>,
    pub body: Block,
    pub source: Arc<Source>,
    /// From `def` to the closing brace.
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct Command {
    /// In lower case.
    pub name: String,
    pub name_span: Span,
    pub arguments: Vec<Expr>,
    pub options: Vec<Setting<Expr>>,
    pub span: Span,
    /// How deep in its script the command stands.
    pub nesting: usize,
}

/// `key=value`, with the key in lower case.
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

#[derive(Debug)]
pub(crate) enum ExprKind {
    Literal(Value),
    /// An argument without quotes. It is text, but a `def` may take it as a number.
    BareWord(super::Text),
    /// The pieces of a quoted text with `$` in it.
    Interpolation(Vec<Expr>),
    List(Vec<Expr>),
    Comprehension(Box<Expr>, Vec<Clause>),
    /// Keys with their values.
    Record(Vec<[Expr; 2]>),
    Variable(Name),
    LastResult,
    Command(Box<Command>),
    Function(&'static Function, Vec<Expr>),
    /// A value and the `.field` and `[index]` steps into it. A field is its name as text.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Connective {
    And,
    Or,
}

impl Connective {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::And => "and",
            Self::Or => "or",
        }
    }

    /// The truth of an operand that makes the rest needless.
    pub fn decisive(self) -> bool {
        self == Self::Or
    }
}
