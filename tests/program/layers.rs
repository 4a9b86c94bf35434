//! The layout that docs/architecture.md describes.

use std::fs;
use std::path::Path;

use crate::support::ROOT;

const GAMES: [&str; 3] = ["boggle", "bee", "yahtzee"];

struct SourceFile {
    /// From `src`, with `/` between its parts.
    path: String,
    /// Without its tests.
    code: String,
}

impl SourceFile {
    /// The folder in `src` that it is in, or its own name if it is in none.
    fn module(&self) -> &str {
        self.path.split(['/', '.']).next().unwrap()
    }

    /// The names that follow `prefix`, alone or in a group.
    fn names_after(&self, prefix: &str) -> Vec<&str> {
        let first_name = |path| words(path).next().unwrap_or_default();
        let paths = self.code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
            Some(group) => group.split('}').next().unwrap().split(',').collect(),
            None => vec![rest],
        });
        paths.map(first_name).collect()
    }

    /// Also as a part of a longer name, such as `BoggleGame` or `play_bee`.
    fn names_game(&self, game: &str) -> bool {
        let is_named = |word: &str| {
            let rest = word.to_lowercase().split_once(game).map(|(_, rest)| rest.len());
            rest.is_some_and(|rest| !word[word.len() - rest..].starts_with(char::is_lowercase))
        };
        words(&self.code).any(is_named)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn source_files() -> Vec<SourceFile> {
    let source = Path::new(ROOT).join("src");
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(&source).sort_by_file_name() {
        let entry = entry.unwrap();
        let path = entry.path().strip_prefix(&source).unwrap().to_str().unwrap().replace('\\', "/");
        let is_test = words(&path).any(|part| part == "tests") || path == "testing.rs";
        if path.ends_with(".rs") && !is_test {
            let text = fs::read_to_string(entry.path()).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().into();
            files.push(SourceFile { path, code });
        }
    }
    files
}

fn files_in(folder: &str) -> Vec<SourceFile> {
    let mut files = source_files();
    files.retain(|file| file.path.starts_with(folder));
    assert!(!files.is_empty(), "{folder}");
    files
}

#[test]
fn each_module_imports_only_from_the_rows_below_it() {
    let page = include_str!("../../docs/architecture.md");
    let table = page.lines().skip_while(|line| !line.starts_with("| `"));
    let rows = table.take_while(|line| line.starts_with('|'));
    let rows: Vec<Vec<_>> =
        rows.map(|row| words(row.split('|').nth(1).unwrap()).collect()).collect();
    let row_of = |module: &str| {
        let row = rows.iter().position(|row| row.contains(&module));
        row.unwrap_or_else(|| panic!("the table has no {module}"))
    };
    for file in source_files().iter().filter(|file| !["lib", "main"].contains(&file.module())) {
        for used in file.names_after("crate::").into_iter().filter(|&used| used != file.module()) {
            assert!(row_of(used) > row_of(file.module()), "{} imports {used}", file.path);
        }
    }
}

#[test]
fn only_the_outer_modules_name_the_system() {
    const OUTER: [&str; 7] = ["main", "lib", "cli", "api", "terminal", "web", "system"];
    const NAMES: [&str; 10] = [
        "Instant",
        "SystemTime",
        "ZonedDateTime",
        "Timestamp",
        "indicatif",
        "rusqlite",
        "crossterm",
        "rustyline",
        "tempfile",
        "walkdir",
    ];
    const PATHS: [&str; 7] =
        ["std::fs", "std::process", "std::net", "io::std", ".exists()", ".is_dir()", ".is_file()"];
    for file in source_files().iter().filter(|file| !OUTER.contains(&file.module())) {
        let name = words(&file.code).find(|word| NAMES.contains(word));
        let path = PATHS.into_iter().find(|path| file.code.contains(path));
        assert_eq!(name.or(path), None, "{}", file.path);
    }
}

#[test]
fn few_files_are_loose() {
    let entries = fs::read_dir(Path::new(ROOT).join("src")).unwrap();
    assert!(entries.filter(|entry| entry.as_ref().unwrap().path().is_file()).count() <= 8);
}

#[test]
fn outside_its_folder_and_the_api_a_game_is_named_in_four_files() {
    let is_at_home = |file: &SourceFile, game| {
        file.module() == "api" || file.path.starts_with(&format!("games/{game}/"))
    };
    let names_stranger = |file: &SourceFile| {
        GAMES.into_iter().any(|game| !is_at_home(file, game) && file.names_game(game))
    };
    let naming: Vec<_> =
        source_files().into_iter().filter(names_stranger).map(|file| file.path).collect();
    assert_eq!(naming, ["commands/help.rs", "games/mod.rs", "lib.rs", "store/format_1.rs"]);
}

#[test]
fn engines_know_no_commands_screens_files_or_messages() {
    const BARRED: [&str; 8] =
        ["play", "commands", "shell", "store", "render", "lang", "error", "environment"];
    for game in GAMES.into_iter().chain(["word_game"]) {
        for file in files_in(&format!("games/{game}/engine/")) {
            let barred = file.names_after("crate::").into_iter().find(|used| BARRED.contains(used));
            assert_eq!(barred, None, "{}", file.path);
            let shared = file.names_after("games::word_game::");
            assert!(shared.iter().all(|&used| used == "engine"), "{}", file.path);
        }
    }
}

#[test]
fn the_shell_knows_no_command_by_name() {
    let reference = include_str!("../../docs/commands.md");
    let headings = reference.lines().filter_map(|line| line.strip_prefix("### `"));
    let names: Vec<_> = headings.flat_map(words).chain(["out", "force"]).collect();
    for file in files_in("shell/") {
        let is_quoted = |name: &&&str| {
            name.starts_with(char::is_lowercase) && file.code.contains(&format!("\"{name}\""))
        };
        assert_eq!(names.iter().find(is_quoted), None, "{}", file.path);
    }
}
