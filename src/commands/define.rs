//! `define`.

use super::prelude::*;
use crate::words::{self, Accents, Sense};

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "define",
    arguments: "WORD",
    summary: "Says what an English word means, and whether it is in the list.",
    fields: "word known definitions",
    examples: &["define geese"],
    run: define,
    ..Command::BLANK
}];

fn define(cx: &mut Context, args: &Args) -> Result<Record> {
    let dictionary = &cx.session.dictionary;
    let word = dictionary.accents().spell(args.joined("").text.trim());
    let (known, senses) =
        (dictionary.list().contains(&word), words::define(&Accents::Fold.spell(&word)));
    cx.view.draw(|out| {
        let standing = match known {
            true => "is in",
            false if dictionary.is_bonus(&word) => "is a bonus word with",
            false => "is not in",
        };
        out.say(
            Style::Strong,
            format!("{} {standing} the list {}.", quote(&word), quote(dictionary.name())),
        );
        draw_senses(out, &senses);
    });
    let definitions = senses
        .iter()
        .map(|sense| format!("{} ({}): {}", sense.headword, sense.part_of_speech, sense.meaning));
    Ok(record! { word: &word, known: known, definitions: Value::list(definitions) })
}

fn draw_senses(out: &mut Screen, senses: &[Sense]) {
    const SHOWN: usize = 4;
    if senses.is_empty() {
        out.say(Style::Plain, "There is no definition of it.");
    }
    for group in
        senses.chunk_by(|a, b| (a.headword, a.part_of_speech) == (b.headword, b.part_of_speech))
    {
        out.put(Style::Command, group[0].headword)
            .line(Style::Faint, format!(", {}", group[0].part_of_speech));
        for (number, sense) in (1..=SHOWN).zip(group) {
            out.plain(format!("  {number}. ")).hanging(Style::Plain, 5, sense.meaning);
        }
        if group.len() > SHOWN {
            out.pad(5).hanging(
                Style::Faint,
                5,
                format!("and {} more in `.definitions`", group.len() - SHOWN),
            );
        }
    }
}
