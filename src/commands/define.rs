//! `define` says what a word means.

use itertools::Itertools;

use crate::shell::prelude::*;
use crate::words::Sense;

const WORD: Arg<Word> = Arg::new("WORD");

pub(super) const DEFINE: Command = Command::new("define", &define)
    .arguments(&[WORD.spec])
    .summary("Says what a word means, and whether it is in the list.")
    .examples(&["define geese"]);

results! {
    struct Definitions {
        word: String,
        known: bool,
        definitions: Vec<String> as NotReplayed,
    }
}

fn define(cx: &mut Context, args: &Args) -> Result<Definitions> {
    let dictionary = &cx.session.dictionary;
    let word = dictionary.accents().spell(args.get(&WORD)?.text.trim());
    let known = dictionary.list().contains(&word);
    let senses = dictionary.senses(&word);
    cx.view.draw(|out| {
        let standing = match known {
            true => "is in",
            false if dictionary.is_bonus(&word) => "is a bonus word with",
            false => "is not in",
        };
        let list = quote(dictionary.name());
        out.say(Style::Strong, format!("{} {standing} the list {list}.", quote(&word)));
        draw_senses(out, &senses);
    });
    let as_text = |Sense { headword, part_of_speech, meaning, form, .. }: &Sense| {
        let form = form.map(|form| format!(" [{word} is its {form}]")).unwrap_or_default();
        let part = part_of_speech.map(|part| format!(" ({part})")).unwrap_or_default();
        format!("{headword}{part}: {meaning}{form}")
    };
    let definitions = senses.iter().map(as_text).collect();
    Ok(Definitions { word, known, definitions })
}

fn draw_senses<'a>(out: &mut Screen, senses: &[Sense<'a>]) {
    const SHOWN: usize = 4;
    if senses.is_empty() {
        out.say(Style::Plain, "There is no definition of it.");
    }
    let kind = |sense: &Sense<'a>| (sense.headword, sense.part_of_speech, sense.form);
    for (headword, part_of_speech, form) in senses.iter().map(kind).unique() {
        let is_of_kind = |sense: &&Sense<'a>| kind(sense) == (headword, part_of_speech, form);
        let group: Vec<_> = senses.iter().filter(is_of_kind).collect();
        out.put(Style::Faint, form.map(|form| format!("{form} of ")).unwrap_or_default());
        out.put(Style::Command, headword)
            .line(Style::Faint, part_of_speech.map(|part| format!(", {part}")).unwrap_or_default());
        for (number, sense) in (1..=SHOWN).zip(&group) {
            out.plain(format!("  {number}. ")).hanging(Style::Plain, 5, sense.meaning);
        }
        if group.len() > SHOWN {
            let more = group.len() - SHOWN;
            out.pad(5).hanging(Style::Faint, 5, format!("and {more} more in `.definitions`"));
        }
    }
}
