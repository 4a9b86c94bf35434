//! The manual's page of commands, made from the registry.

use super::registry::{Entry, entries};
use super::spec::{Kind, Opt};
use crate::phrase::join;
use crate::session::Game;

const INTRODUCTION: &str = "\
# Commands

<!-- Made from the registry: UPDATE_EXPECT=1 cargo test -->

`help COMMAND` shows the same at the prompt. `[…]` may be left out, and `…` may repeat. A `RANGE` is
`20..60`, `20..`, `..60` or `20`. Where a game's name stands before a command, it may be left out while
that game is current. Some results have a field only where it applies.
";

fn page() -> String {
    let games = Game::ALL.map(Some).into_iter().chain([None]);
    let sections = games.map(|game| {
        let commands = entries().filter(|entry| entry.game == game);
        let title = game.map_or("Any time", Game::title);
        format!("\n## {title}\n") + &commands.map(section).collect::<String>()
    });
    INTRODUCTION.to_owned() + &sections.collect::<String>()
}

fn section(entry: Entry) -> String {
    let command = entry.command;
    let heading = format!("{}{} {}", entry.prefix(), command.name, command.arguments);
    let options: String = command.options.iter().map(item).collect();
    let fields = join(command.fields.split(' ').map(|field| format!("`{field}`")), ", ");
    let examples = join(command.examples.iter().map(|example| format!("`{example}`")), " or ");
    format!(
        "\n### `{}`\n\n{}\n\n{options}- Result: {fields}\n- Try {examples}\n",
        heading.trim_end(),
        command.summary
    )
}

fn item(option: &Opt) -> String {
    let bounds = match option.kind {
        Kind::Number { least, most } => format!(" ({least} to {most})"),
        _ => String::new(),
    };
    format!("- `{}`: {}{bounds}\n", option.usage(), option.summary)
}

#[test]
fn the_manual_s_page_is_the_registry_s() {
    expect_test::expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md")]
        .assert_eq(&page());
}
