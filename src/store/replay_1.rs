//! A replay from the first release, made to mean today what it meant then.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::source::Source;
use crate::words::Builtin;

/// How it begins.
pub(crate) const FIRST_REPLAY_HEADING: &str = "# A replay written by wordgames. ";

/// A bare or quoted word of a command.
static WORD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""(?:[^"\\]|\\.)*"|[^\s\[\],"=]+"#).expect("it is tested"));

/// A refusal whose cause has other words today, since more is allowed, and the block that it is of.
static REWORDED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^"(?:`level=` is |a total is |`odds` does not take )(?:[^"\\]|\\.)*" (.*)"#)
        .expect("it is tested")
});

/// It plays with the lists of its day, and no longer expects the definitions and clues of that
/// day. Every line keeps its number. Any other script comes back as it is.
pub(crate) fn migrate_replay(source: Source) -> Source {
    match source.text.starts_with(FIRST_REPLAY_HEADING) {
        true => Source::new(source.name, migrated(&source.text), source.folder),
        false => source,
    }
}

fn migrated<'a>(script: &'a str) -> String {
    let (mut command, mut has_begun) = ("", false);
    let mut migrate = |line: &'a str| {
        if let Some(refusal) = line.strip_prefix("expect error ") {
            if let Some(refused) = REWORDED.captures(refusal) {
                return format!("expect error {}", &refused[1]);
            }
            return with_first_lists_in_message(line);
        }
        if let Some(expectation) = line.strip_prefix("expect ") {
            return if is_outdated(command, expectation) { String::new() } else { line.into() };
        }
        command = line;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["seed", ..] if !std::mem::replace(&mut has_begun, true) => {
                format!("quiet load dictionary standard-1; {line}")
            }
            ["load", "dictionary", ref rest @ ..] if rest.iter().all(|word| word.contains('=')) => {
                format!("load dictionary standard-1 {}", rest.join(" "))
            }
            ["load", "dictionary", ..] => with_first_lists(line),
            ["allow" | "ban", ..] => match line.split_once(" from=") {
                Some((words, list)) => format!("{words} from={}", with_first_lists(list)),
                None => line.into(),
            },
            _ => line.into(),
        }
    };
    script.lines().map(|line| migrate(line) + "\n").collect()
}

fn is_outdated(command: &str, expectation: &str) -> bool {
    let words: Vec<_> = command.split_whitespace().collect();
    match words[..] {
        ["define", ..] => expectation.contains(".definitions"),
        ["hint", _] | [_, "hint", _] => !expectation.starts_with(".remaining"),
        _ => false,
    }
}

fn with_first_lists(words: &str) -> String {
    let renamed = |word: &Captures| match Builtin::named(word[0].trim_matches('"')) {
        Some(list) => format!("\"{}\"", list.first_edition().name()),
        None => word[0].to_owned(),
    };
    WORD.replace_all(words, renamed).into()
}

fn with_first_lists_in_message(line: &str) -> String {
    Builtin::names().iter().fold(line.into(), |line: String, name| {
        line.replace(&format!("list `{name}`"), &format!("list `{name}-1`"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_names_of_built_in_lists_change() {
        assert_eq!(
            migrated(r#"load dictionary Large "/my large list" ["common", "/a"]"#).trim(),
            r#"load dictionary "large-1" "/my large list" ["common-1", "/a"]"#
        );
        assert_eq!(migrated("load dictionary").trim(), "load dictionary standard-1");
        assert_eq!(migrated("ban large from=common").trim(), r#"ban large from="common-1""#);
        assert_eq!(migrated("guess common").trim(), "guess common");
    }

    #[test]
    fn a_reworded_refusal_is_still_expected() {
        let refusal = r#"expect error "`level=` is `easy`, not `\"`" { simulate 1 level='"' }"#;
        assert_eq!(migrated(refusal).trim(), r#"expect error { simulate 1 level='"' }"#);
    }

    #[test]
    fn another_script_is_left_alone() {
        let script = Source::new("script", "seed 1", ".".into());
        assert_eq!(migrate_replay(script).text, "seed 1");
    }
}
