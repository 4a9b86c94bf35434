//! Hives that the program chooses: fresh, to order, for the day, and the best.

use super::Position;
use super::play::{SHOW_FIELDS, set_hive, show, show_hive};
use crate::bee::{self, Condition, Hive, Listing, Order};
use crate::commands::prelude::*;
use crate::commands::word_games::{day, typed_words};
use crate::session::Game;
use crate::words::{Accents, Dictionary};

const WITH: Opt = Opt::new("with", Kind::Text("LETTERS"), "letters that it must have");

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "new",
        role: Role::SharedOrNamed,
        suggests: game_names,
        summary: "Starts a fresh hive.",
        fields: SHOW_FIELDS,
        examples: &["new bee"],
        run: new,
        ..Command::BLANK
    },
    Command {
        name: "generate",
        options: &[
            Opt::new("words", Kind::Range, "how many words; 20..65 by default"),
            Opt::new("score", Kind::Range, "how many points"),
            Opt::new("pangrams", Kind::Range, "how many pangrams; there is always one"),
            WITH,
            Opt::new(
                "without",
                Kind::Text("LETTERS"),
                "letters that it must not have; S by default",
            ),
            Opt::new("bingo", Kind::Bool, "whether each letter starts an answer"),
            Opt::new(
                "avoid",
                Kind::Text("LIST"),
                "hives whose seven letters are not to come again",
            ),
            Opt::new(
                "everyday",
                Kind::Bool,
                "whether a pangram must be in the list `common`; by default it must with a built-in list",
            ),
        ],
        role: Role::Shared,
        summary: "Sets a hive to order, drawn evenly from all that meet it.",
        fields: "letters center count score",
        examples: &["bee generate with=z words=25..30 bingo=true"],
        run: generate,
        ..Command::BLANK
    },
    Command {
        name: "daily",
        arguments: "[DATE]",
        role: Role::Shared,
        summary: "Sets the hive of the day, which is the same for everyone.",
        fields: "letters center count score date",
        examples: &["bee daily", "bee daily 2027-01-01"],
        run: daily,
        ..Command::BLANK
    },
    Command {
        name: "best",
        options: &[
            WITH,
            Opt::new("without", Kind::Text("LETTERS"), "letters that it must not have"),
            Opt::new("top", Kind::Number { least: 1, most: 1_000_000 }, "how many to rank"),
        ],
        role: Role::Shared,
        summary: "Finds the highest-scoring hive that has a pangram, and sets it.",
        fields: "letters center count score top",
        examples: &["bee best without=s top=3"],
        run: best,
        ..Command::BLANK
    },
];

/// What the options ask for, of those that the command has.
fn order(args: &Args, dictionary: &Dictionary) -> Result<Order> {
    let letters = |name: &str| {
        let parse = |text: &str| {
            Accents::Keep
                .spell(&typed_words(text).collect::<String>())
                .chars()
                .map(|c| dictionary.puzzle_letter(c))
                .collect()
        };
        args.text(name).map(|arg| arg.parse(parse)).transpose()
    };
    let hives = |text: &str| match typed_words(text).all(|piece| piece.chars().count() == 1) {
        // Hives with spaces between their letters.
        true => typed_words(text)
            .collect::<Vec<_>>()
            .chunks(7)
            .map(|letters| Hive::parse(&letters.concat(), dictionary))
            .collect(),
        false => typed_words(text).map(|letters| Hive::parse(letters, dictionary)).collect(),
    };
    let conditions = [
        args.range("words").map(Condition::Words),
        args.range("score").map(Condition::Score),
        args.range("pangrams").map(Condition::Pangrams),
        letters("with")?.map(Condition::With),
        letters("without")?.map(Condition::Without),
        args.text("avoid").map(|arg| arg.parse(hives)).transpose()?.map(Condition::Avoid),
        (args.flag("everyday") == Some(true)).then_some(Condition::EverydayPangram),
        args.flag("bingo").map(Condition::Bingo),
    ];
    let mut order = Order::default();
    conditions.into_iter().flatten().for_each(|condition| order.require(condition));
    Ok(order)
}

fn new(cx: &mut Context, args: &Args) -> Result<Record> {
    let (dictionary, mut chance) = (&cx.session.dictionary, cx.session.generator.draw().stream(0));
    let usual = Order::default().with_defaults(dictionary.is_builtin());
    // A short list may have no hive of the usual size.
    let hive = usual
        .draw(&dictionary.list(), &mut chance)
        .or_else(|_| Order::default().draw(&dictionary.list(), &mut chance))?;
    set_hive(cx, hive, true);
    show(cx, args)
}

fn generate(cx: &mut Context, args: &Args) -> Result<Record> {
    let dictionary = &cx.session.dictionary;
    let order = order(args, dictionary)?
        .with_defaults(dictionary.is_builtin() && args.flag("everyday").is_none());
    let hive = order.draw(&dictionary.list(), &mut cx.session.generator.draw().stream(0))?;
    set(cx, hive)
}

fn daily(cx: &mut Context, args: &Args) -> Result<Record> {
    let day = day(cx, args, Game::Bee)?;
    cx.view.say(format!("The hive for {day}"));
    Ok(set(cx, bee::daily(day))?.with("date", day.to_string()))
}

fn best(cx: &mut Context, args: &Args) -> Result<Record> {
    let list = cx.session.dictionary.list();
    let top = order(args, &cx.session.dictionary)?
        .best(&list, args.number("top").unwrap_or(1) as usize)?;
    let letters = |listing: &Listing| listing.hive(list.alphabet()).to_string();
    if top.len() > 1 {
        cx.view.draw(|out| {
            let row = |(place, listing): (usize, &Listing)| {
                let cells = [
                    format!("{place}."),
                    letters(listing),
                    count(listing.tally.words, "word"),
                    count(listing.tally.score, "point"),
                ];
                cells.map(|text| (Style::Plain, text)).to_vec()
            };
            out.table(&[Align::Right], &(1..).zip(&top).map(row).collect::<Vec<_>>());
        });
    }
    let ranked = top.iter().map(|listing| record! { letters: letters(listing), count: listing.tally.words, score: listing.tally.score });
    Ok(set(cx, top[0].hive(list.alphabet()))?.with("top", Value::list(ranked)))
}

fn set(cx: &mut Context, hive: Hive) -> Result<Record> {
    set_hive(cx, hive, false);
    let (hive, position) = (show_hive(cx)?, Position::of(cx)?);
    Ok(hive.and(position.answers.present_size(&mut cx.view)))
}
