//! Colors for a line that is still being typed, and so need not parse.

use crate::lang::Scope;
use crate::render::Style;
use crate::shell::{Registry, statement_starts};

/// The pieces join up to `line` again.
pub(super) fn pieces<'a>(
    line: &'a str,
    registry: &Registry,
    scope: &Scope,
) -> Vec<(Style, &'a str)> {
    let known = statement_starts(registry, scope);
    let (mut pieces, mut rest, mut expects_command) = (Vec::new(), line, true);
    while let Some(first) = rest.chars().next() {
        let until = |ends: &dyn Fn(char) -> bool| {
            rest[first.len_utf8()..].find(ends).map_or(rest.len(), |at| at + first.len_utf8())
        };
        let word_length = until(&|c| c.is_whitespace() || ";(){}\"".contains(c));
        let (style, length) = match first {
            '#' => (Style::Faint, until(&|c| c == '\n')),
            '"' | '\'' => (Style::Good, rest[1..].find(first).map_or(rest.len(), |at| at + 2)),
            '$' => (Style::Marked, until(&|c| !c.is_alphanumeric() && c != '_')),
            _ if first.is_whitespace() || ";(){}[],".contains(first) => {
                (Style::Plain, first.len_utf8())
            }
            _ if expects_command && first.is_alphabetic() => {
                let (word, after) = (rest[..word_length].to_lowercase(), &rest[word_length..]);
                let is_value = after.starts_with('(')
                    || ["not", "true", "false", "null"].contains(&word.as_str());
                let may_become_known =
                    after.is_empty() && known.iter().any(|name| name.starts_with(&word));
                let style = if known.contains(&word) {
                    Style::Command
                } else if is_value || may_become_known {
                    Style::Plain
                } else {
                    Style::Bad
                };
                (style, word_length)
            }
            _ => (Style::Plain, word_length),
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        expects_command =
            ";{(\n".contains(first) || piece == "quiet" || expects_command && first.is_whitespace();
        pieces.push((style, piece));
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_command_is_marked_once_it_can_become_no_other() {
        let line = "slove é; print len((Solve).words), 'a;b' # c\nsha";
        let pieces = pieces(line, crate::games::registry(), &Scope::default());
        assert_eq!(pieces.iter().map(|piece| piece.1).collect::<String>(), line);
        let styled: Vec<_> = pieces.into_iter().filter(|piece| piece.0 != Style::Plain).collect();
        let expected = [
            (Style::Bad, "slove"),
            (Style::Command, "print"),
            (Style::Command, "Solve"),
            (Style::Good, "'a;b'"),
            (Style::Faint, "# c"),
        ];
        assert_eq!(styled, expected);
    }
}
