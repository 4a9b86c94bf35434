//! Counting brackets tells when lines that arrive one by one are worth parsing. Parsing an open
//! block again after each new line would take quadratic time.

/// Counts how many more brackets `line` opens than it closes, outside quotes and comments.
pub(crate) fn open_brackets(line: &str) -> isize {
    let mut characters = line.chars();
    let (mut open, mut previous) = (0, ' ');
    while let Some(c) = characters.next() {
        let starts_word = previous.is_whitespace() || "({[;,:=+<>".contains(previous);
        match c {
            '(' | '[' | '{' => open += 1,
            ')' | ']' | '}' => open -= 1,
            '#' if previous.is_whitespace() || "{};".contains(previous) => break,
            '\'' if starts_word => drop(characters.find(|&c| c == '\'')),
            '"' => {
                while let Some(c) = characters.next().filter(|&c| c != '"') {
                    if c == '\\' {
                        characters.next();
                    }
                }
            }
            _ => {}
        }
        previous = c;
    }
    open
}

#[cfg(test)]
mod tests {
    use super::open_brackets;

    #[test]
    fn quotes_and_comments_hide_brackets() {
        assert_eq!(open_brackets("if (solve).count > 0 { # }"), 1);
        assert_eq!(open_brackets(r#"print "\"{", '(', "${x["a"]}" }"#), -1);
        assert_eq!(open_brackets("players O'Brien a#b }"), -1);
    }
}
