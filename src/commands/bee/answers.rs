//! What is in the hive.

use super::{answers, game};
use crate::commands::prelude::*;

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "solve",
    role: Role::Shared,
    summary: "Lists every answer, with its points.",
    fields: "count score words points pangrams dictionary",
    examples: &["puzzle LYCENTX; solve"],
    run: solve,
    ..Command::BLANK
}];

fn solve(cx: &mut Context, _: &Args) -> Result<Record> {
    let game = game(cx)?;
    let (answers, list_name) = (answers(cx, &game), cx.session.dictionary.name());
    cx.view.draw(|out| {
        out.say(Style::Faint, format!("Words from the list `{list_name}`; * marks a pangram"));
        answers.draw(out, |word| game.hive.is_pangram(word));
        out.line(Style::Strong, answers.totals());
    });
    let pangrams = answers.words().filter(|word| game.hive.is_pangram(word));
    Ok(answers.record().and(record! { pangrams: Value::list(pangrams), dictionary: list_name }))
}
