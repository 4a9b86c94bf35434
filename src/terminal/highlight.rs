//! Colors a line that is still being typed, and so need not parse.

use crate::lang::Scope;
use crate::render::Style;
use crate::shell::{Registry, statement_starts};

/// These words go on after a block, or after the item of a comprehension.
const AFTER_A_VALUE: [&str; 5] = ["catch", "else", "for", "if", "in"];

/// Tells whether a `{` after this text stands where a value is due, and so is no block.
pub(super) fn opens_record(before: &str) -> bool {
    let before = before.trim_end();
    let last_word = before.rsplit([' ', ';', '{']).next().unwrap_or_default().to_lowercase();
    before.ends_with(['=', '(', '[', ',', ':', '+'])
        || ["", "print", "return", "expect", "in"].contains(&last_word.as_str())
}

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
        let before = line[..line.len() - rest.len()].trim_end();
        let is_in_list = before.matches('[').count() > before.matches(']').count();
        let follows_value = is_in_list || before.ends_with('}');
        let (word, after) = rest.split_at(word_length);
        let goes_on = AFTER_A_VALUE.iter().any(|keyword| keyword.eq_ignore_ascii_case(word));
        let (style, length) = match first {
            '#' => (Style::Faint, until(&|c| c == '\n')),
            '"' | '\'' => (Style::Good, rest[1..].find(first).map_or(rest.len(), |at| at + 2)),
            '$' => (Style::Marked, until(&|c| !c.is_alphanumeric() && c != '_')),
            _ if first.is_whitespace() || ";(){}[],".contains(first) => {
                (Style::Plain, first.len_utf8())
            }
            _ if follows_value && goes_on => (Style::Command, word_length),
            _ if expects_command && first.is_alphabetic() => {
                let word = word.to_lowercase();
                let is_value = after.starts_with('(')
                    || word.contains(':')
                    || ["not", "true", "false", "null"].contains(&word.as_str());
                let may_become_known =
                    after.is_empty() && known.iter().any(|name| name.starts_with(&word));
                match known.contains(&word) {
                    true => (Style::Command, word_length),
                    false if is_value || may_become_known => (Style::Plain, word_length),
                    false => (Style::Bad, word_length),
                }
            }
            _ => (Style::Plain, word_length),
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        expects_command = match first {
            '{' => !opens_record(&line[..line.len() - rest.len() - 1]),
            ';' | '(' | '\n' => true,
            _ => piece == "quiet" || expects_command && first.is_whitespace(),
        };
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

    #[test]
    fn a_record_s_keys_are_no_commands() {
        let line = "try { let r = {nmae: [1 for x in 2], zork } } catch { zork }";
        let pieces = pieces(line, crate::games::registry(), &Scope::default());
        let styled: Vec<_> = pieces.into_iter().filter(|piece| piece.0 != Style::Plain).collect();
        let words = ["try", "let", "for", "in", "catch"].map(|word| (Style::Command, word));
        assert_eq!(styled, [&words[..], &[(Style::Bad, "zork")]].concat());
    }
}
