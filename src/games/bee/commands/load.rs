//! `load puzzle` sets a hive with its own answers, as a newspaper's data has it.

use serde_json::Value as Json;

use super::round::{ChosenHive, set_hive, show_chosen};
use crate::commands::{ENCODING, encoding_of};
use crate::games::bee::engine::{BeeGame, Hive, own_answers};
use crate::shell::prelude::*;
use crate::text::{self, json_field};
use crate::words::Dictionary;

const FILE: Arg<InputPath> = Arg::new("FILE");

pub(super) const COMMANDS: &[Command] = &[Command::new("load puzzle", &load_puzzle)
    .arguments(&[FILE.spec])
    .options(&[ENCODING.spec])
    .summary("Sets a hive with its own answers, from JSON.")
    .details("They alone count until another hive is set, and other real words are bonus words.")
    .examples(&["load puzzle day.json"])];

results! {
    struct LoadedPuzzle {
        chosen: ChosenHive as Flattened,
        date: Option<String>,
    }
}

fn load_puzzle(cx: &mut Context, args: &Args) -> Result<LoadedPuzzle> {
    let InputPath(file) = args.get(&FILE)?;
    let (encoding, accents) = (encoding_of(args)?, cx.session.dictionary.accents());
    let (hive, answers, date, days) = file.parse(|name| {
        let json = parse(name, &cx.environment.read(name, encoding)?)?;
        let read = || {
            let days = days_in(&json);
            let day = *days.first().ok_or_else(|| lacks("`answers`"))?;
            let hive = hive_of(day, &cx.session.dictionary)?;
            let words = answers_of(day)?.into_iter().map(|word| accents.spell(word));
            let date = json_field(day, &["printdate", "date"]).and_then(Json::as_str);
            Ok::<_, Error>((hive, own_answers(&hive, words)?, date.map(String::from), days.len()))
        };
        read().map_err(|error| error.in_file(name, None))
    })?;
    if days > 1 {
        cx.view.warn(format!("The file has {days} puzzles, and this is the first."));
    }
    set_hive(cx, hive, false);
    cx.session.state_mut::<BeeGame>().round_mut()?.own_answers = Some(answers);
    date.iter().for_each(|date| cx.view.say(format!("The hive for {}", clip(date, 40))));
    Ok(LoadedPuzzle { chosen: show_chosen(cx)?, date })
}

/// A saved page has its data in a script, after `window.gameData =`.
fn parse(name: &str, text: &str) -> Result<Json> {
    if text::is_json(text) {
        return text::parse_json(name, text);
    }
    text::PartLimit::JSON.check(text).map_err(|error| error.in_file(name, None))?;
    let data = text.split_once("gameData").and_then(|(_, rest)| Some(&rest[rest.find('{')?..]));
    let json =
        data.and_then(|data| serde_json::Deserializer::from_str(data).into_iter().next()?.ok());
    json.ok_or_else(|| {
        let error = Error::file("this is not JSON").in_file(name, None);
        error.with_help("`puzzle LETTERS` sets a hive by its letters")
    })
}

const ANSWERS: [&str; 5] = ["answers", "wordlist", "words", "solutions", "dictionary"];

/// Finds the puzzles in the data. Where there is one for today, that is the only one.
fn days_in(json: &Json) -> Vec<&Json> {
    match (json, json_field(json, &["today"])) {
        _ if json_field(json, &ANSWERS).is_some_and(Json::is_array) => vec![json],
        (_, Some(today)) if today.is_object() => days_in(today),
        (Json::Object(fields), _) => fields.values().flat_map(days_in).collect(),
        (Json::Array(days), _) => days.iter().flat_map(days_in).collect(),
        _ => Vec::new(),
    }
}

/// Without a center that is named, the letters are read as `puzzle` reads them.
fn hive_of(day: &Json, dictionary: &Dictionary) -> Result<Hive> {
    let letters = |names: &[&str]| {
        let typed = match json_field(day, names)? {
            Json::Array(letters) => letters.iter().filter_map(Json::as_str).collect(),
            other => other.as_str()?.to_owned(),
        };
        Some(dictionary.accents().lower_case(&Hive::center_first(&typed)))
    };
    let center = letters(&["centerletter", "center", "centreletter", "centre", "middle"])
        .unwrap_or_default();
    let others = letters(&["outerletters", "outer", "letters", "validletters", "chars"])
        .ok_or_else(|| lacks("`letters`"))?;
    Ok(Hive::parse(&format!("{center}{}", others.replacen(&center, "", 1)), dictionary)?)
}

/// Some files list the pangrams only apart.
fn answers_of(day: &Json) -> Result<Vec<&str>> {
    let lists = [json_field(day, &ANSWERS), json_field(day, &["pangrams"])];
    let items = lists.into_iter().flatten().filter_map(Json::as_array).flatten();
    let words = items.map(|item| {
        let word = json_field(item, &["word"]).unwrap_or(item).as_str().map(text::trim);
        let unfit = || format!("the answer {} is not a word", quote(item.to_string()));
        word.ok_or_else(|| Error::file(unfit()))
    });
    words.collect()
}

fn lacks(field: &str) -> Error {
    Error::file(format!("it has no {field}")).with_help(
        r#"a puzzle is {"letters": "LYCENTX", "answers": ["cell", …]}, the center first"#,
    )
}
