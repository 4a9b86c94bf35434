//! Tab completes commands, options, variables and the names of files.

use itertools::Itertools;
use rustyline::completion::Pair;

use super::highlight::opens_record;
use crate::lang::{FUNCTIONS, KEYWORDS, Scope, Text, Value, is_name};
use crate::shell::{self, Completions, Registry, Session};
use crate::text::escape::{harmless, is_harmful};
use crate::text::paths;

/// Tells where the word at the end of `typed` starts, and what it could become.
pub(super) fn candidates(
    typed: &str,
    registry: &'static Registry,
    session: &Session,
    scope: &Scope,
) -> (usize, Vec<Pair>) {
    let statement = typed.rsplit([';', '{', '(', '\n']).next().unwrap_or_default();
    // A file's name in quotes may have spaces.
    let open_quote = statement.rfind('"').filter(|_| statement.matches('"').count() % 2 == 1);
    let before_word = &statement[..open_quote.unwrap_or(statement.len())];
    let (earlier, partial) = statement
        .split_at(before_word.trim_end_matches(|c: char| !c.is_whitespace() && c != '[').len());
    let earlier: Vec<_> = earlier.split_whitespace().collect();

    let takes_value = |word| KEYWORDS.contains(word) && !["quiet", "source"].contains(word);
    let after_keyword = earlier.first().is_some_and(takes_value);
    let before_statement = &typed[..typed.len() - statement.len()];
    let is_in_record = before_statement.strip_suffix('{').is_some_and(opens_record);
    let is_in_list = statement.matches('[').count() > statement.matches(']').count();
    let is_expression = after_keyword || is_in_record || is_in_list;
    let Completions { mut words, takes_file } = match values(partial, registry, scope) {
        _ if earlier == ["let"] => Completions::only(targets(partial, registry, scope)),
        _ if statement.trim_start().is_empty() && is_in_record => Completions::default(),
        _ if earlier.last().is_some_and(|word| word.ends_with('}')) => {
            Completions::only(vec!["catch".into(), "else".into()])
        }
        Some(words) => Completions::only(words),
        None if is_expression => Completions::only(
            FUNCTIONS.iter().map(|function| format!("{}(", function.name)).collect(),
        ),
        None => shell::complete(&earlier, partial, registry, session, scope),
    };
    words.retain(|word| word.to_lowercase().starts_with(&partial.to_lowercase()));
    words.sort();
    words.dedup();
    let pair = |word: String| {
        let is_finished =
            !word.ends_with(['=', '(']) && !word.starts_with(['$', '.']) && earlier != ["let"];
        Pair { replacement: format!("{word}{}", if is_finished { " " } else { "" }), display: word }
    };
    let files = if takes_file { files(partial) } else { Vec::new() };
    (typed.len() - partial.len(), words.into_iter().map(pair).chain(files).collect())
}

/// Gives what `let` may set, which is written without a `$`.
fn targets(partial: &str, registry: &Registry, scope: &Scope) -> Vec<String> {
    let values = values(&format!("${partial}"), registry, scope).unwrap_or_default();
    values.iter().map(|value| value[1..].to_owned()).collect()
}

/// Gives variables and fields, if `partial` is the start of one.
fn values(partial: &str, registry: &Registry, scope: &Scope) -> Option<Vec<String>> {
    let Some((path, _)) = partial.rsplit_once('.') else {
        let names = scope.globals().map(|(name, _)| name).chain(["here"]);
        return partial.starts_with('$').then(|| names.map(|name| format!("${name}")).collect());
    };
    let mut steps = path.split('.');
    let mut value = match steps.next()? {
        "" => scope.last_result()?,
        variable => scope.globals().find(|(name, _)| Some(*name) == variable.strip_prefix('$'))?.1,
    };
    for step in steps {
        let Value::Record(record) = value else { return None };
        value = record.get(step).filter(|_| !registry.is_spoiler(step))?;
    }
    let Value::Record(record) = value else { return None };
    let can_follow_point = |key: &&Text| is_name(&format!("_{}", &***key));
    Some(record.keys().filter(can_follow_point).map(|key| format!("{path}.{}", &**key)).collect())
}

fn files(partial: &str) -> Vec<Pair> {
    let equals_sign = partial.find('=').filter(|_| !partial.starts_with('"'));
    let (key, path) = partial.split_at(equals_sign.map_or(0, |at| at + 1));
    let (is_quoted, path) = (path.starts_with('"'), path.trim_start_matches('"'));
    let path = paths::to_text(path);
    let (folder, start) = path.split_at(path.rfind('/').map_or(0, |at| at + 1));
    let start = start.to_lowercase();
    let entries = std::fs::read_dir(crate::system::environment().locate(folder));
    let is_special = |c: char| c.is_whitespace() || is_harmful(c) || "\"'$;(){}[]#=".contains(c);
    let candidate = |entry: std::fs::DirEntry| {
        let name = paths::to_text(entry.file_name());
        if !name.to_lowercase().starts_with(&start) || name.starts_with('.') && start.is_empty() {
            return None;
        }
        let (is_folder, path) = (entry.path().is_dir(), format!("{folder}{name}"));
        let needs_quotes = is_quoted || path.contains(is_special);
        let written = if needs_quotes { Value::from(path).literal() } else { path };
        let replacement = if is_folder {
            format!("{key}{}/", written.trim_end_matches('"'))
        } else {
            format!("{key}{written} ")
        };
        let display = harmless(&name).into_owned() + if is_folder { "/" } else { "" };
        Some(Pair { display, replacement })
    };
    let pairs = entries.into_iter().flatten().flatten().filter_map(candidate);
    pairs.sorted_by(|a, b| a.display.cmp(&b.display)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::record;

    #[test]
    fn what_tab_offers() {
        let (registry, mut scope) = (crate::games::registry(), Scope::default());
        let session = Session::new(registry.games, crate::chance::Generator::new(1));
        scope.set_global("found", record! { count: 1u8, points: record! { cell: 1u8 } }.into());
        let cases = [
            ("shak", "shake "),
            ("shake; quiet LOAD di", "dice dictionary "),
            ("bee sh", "share show shuffle "),
            ("load dice su", "super-big "),
            ("load dictionary x names=", "names=keep names=skip "),
            ("print (boggle generate lo", "longest="),
            ("yahtzee rules f", "free-joker "),
            ("new b", "bee boggle "),
            ("print [$fo", "$found"),
            ("print $found.c", "$found.count"),
            ("print $found.points.", ""),
            ("print uni", "unique("),
            ("let r = {a: 1, b: sq", "sqrt("),
            ("table [sq", "sqrt("),
            ("let found.c", "found.count"),
            ("tr", "try "),
            ("try { shake } ca", "catch "),
            ("words ana", "anagram="),
            ("bee guess ce", ""),
            ("load board examples/board.", "examples/board.txt "),
            ("boggle batch x out=\"exam", "out=\"examples/"),
            ("load board readme", "README.md "),
            #[cfg(windows)]
            (r"load board .\examples\board.", "./examples/board.txt "),
        ];
        for (typed, expected) in cases {
            let (_, pairs) = candidates(typed, registry, &session, &scope);
            let offered: String = pairs.into_iter().map(|pair| pair.replacement).collect();
            assert_eq!(offered, expected, "{typed}");
        }
    }
}
