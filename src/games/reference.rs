//! The manual's page of commands is made from the registry.

use super::registry;
use crate::phrase::join;
use crate::shell::{Entry, Form, OptionSpec};

const INTRODUCTION: &str = "\
# Commands

<!-- Made from the registry: UPDATE_EXPECT=1 cargo test -->

`help COMMAND` shows the same at the prompt. `[…]` may be left out, and `…` may repeat. A `RANGE` is
`20..60`, `20..`, `..60` or `20`. Where a game's name stands before a command, it may be left out while
that game is current. Some results have a field only where it applies.
";

fn page() -> String {
    let mut page = INTRODUCTION.to_owned();
    for game in registry().games.iter().map(Some).chain([None]) {
        page += &format!("\n## {}\n", game.map_or("Any time", |game| game.title));
        page.extend(registry().entries().filter(|entry| entry.game == game).map(section));
    }
    page
}

fn section(entry: &Entry) -> String {
    let command = &entry.command;
    let as_code = |text: &&str| format!("`{text}`");
    let heading = entry.prefix() + &command.heading();
    let description = command.description();
    let options: String = command.options.iter().map(item).collect();
    let fields = join(registry().field_names(command).iter().map(as_code), ", ");
    let examples = join(command.examples.iter().map(as_code), " or ");
    format!("\n### `{heading}`\n\n{description}\n\n{options}- Result: {fields}\n- Try {examples}\n")
}

fn item(option: &OptionSpec) -> String {
    let bounds = match option.form {
        Form::Number { least, most } if option.family.is_none() => format!(" ({least} to {most})"),
        _ => String::new(),
    };
    format!("- `{}`: {}{bounds}\n", option.usage(), option.description())
}

#[test]
fn the_manual_s_page_is_the_registry_s() {
    expect_test::expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md")]
        .assert_eq(&page());
}
