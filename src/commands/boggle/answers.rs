//! What is on the board.

use super::referee;
use crate::boggle;
use crate::commands::prelude::*;
use crate::commands::word_games::Answers;

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "solve",
    role: Role::Shared,
    summary: "Lists every word on the board, with its points.",
    fields: "count score words points longest dictionary",
    examples: &["board pers/latg/sine/ters; solve"],
    run: solve,
    ..Command::BLANK
}];

fn solve(cx: &mut Context, _: &Args) -> Result<Record> {
    let (game, dictionary) = (&cx.session.boggle, &cx.session.dictionary);
    let words =
        boggle::solve(&game.round()?.board, &game.rules, dictionary, &cx.environment.cancel)?;
    let answers = Answers::new(words, &referee(cx)?);
    let most_letters = answers.words().map(|word| word.chars().count()).max();
    let is_longest = |word: &str| Some(word.chars().count()) == most_letters;
    cx.view.draw(|out| {
        out.say(
            Style::Faint,
            format!("Words from the list `{}`; * marks the longest", dictionary.name()),
        );
        answers.draw(out, is_longest);
        out.line(Style::Strong, answers.totals());
    });
    let longest = Value::list(answers.words().filter(|word| is_longest(word)));
    Ok(answers.record().and(record! { longest: longest, dictionary: dictionary.name() }))
}
