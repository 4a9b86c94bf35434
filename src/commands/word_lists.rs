//! Commands that choose the words that count.

use std::sync::Arc;

use super::prelude::*;
use crate::words::{Builtin, Dictionary, Import};

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "load dictionary",
    arguments: "[NAME|FILE]",
    summary: "Plays with the list `common`, `standard` or `large`, or with a file.",
    fields: "entries count",
    examples: &["load dictionary large"],
    run: load_dictionary,
    ..Command::BLANK
}];

fn load_dictionary(cx: &mut Context, args: &Args) -> Result<Record> {
    let Import { dictionary, entries } = match args
        .first()
        .map(|name| (name, Builtin::named(&name.text)))
    {
        Some((file, None)) => file.parse(|path| Import::of(path, &cx.environment.read(path)?))?,
        named => {
            let dictionary =
                Dictionary::builtin(named.and_then(|(_, list)| list).unwrap_or_default());
            Import { entries: dictionary.list().count(), dictionary }
        }
    };
    cx.view.draw(|out| {
        out.line(Style::Plain, format!("There are {entries} entries in the dictionary"))
    });
    let count = dictionary.list().count();
    cx.session.dictionary = Arc::new(dictionary);
    Ok(record! { entries: entries, count: count })
}
