//! The program chooses a hive here: a fresh one, one to order, the day's or the best.

use super::round::{ChosenHive, Overview, overview, set_hive, show_chosen};
use crate::commands::daily::{DATE, day};
use crate::game_basics::bounds::Bounds;
use crate::games::bee::GAME;
use crate::games::bee::engine::{self, BeeGame, Condition, Hive, Order};
use crate::games::bee::errors::{grader, unmet_order};
use crate::games::word_game::proofread::{FAMILY, NEVER, is_for_family, listed_words};
use crate::shell::prelude::*;
use crate::words::{Accents, Dictionary};

const WORDS: Opt<Bounds> = Opt::new("words", "how many words; 20..65 by default");
const SCORE: Opt<Bounds> = Opt::new("score", "how many points");
const PANGRAMS: Opt<Bounds> = Opt::new("pangrams", "how many pangrams; there is always one");
const WITH: Opt<Word> = Opt::new("with", "letters that it must have").shown_as("LETTERS");
const WITHOUT: Opt<Word> = Opt::new("without", "letters that it must not have").shown_as("LETTERS");
const WITHOUT_OR_S: Opt<Word> =
    Opt::new("without", "letters that it must not have; S by default").shown_as("LETTERS");
const BINGO: Opt<bool> = Opt::new("bingo", "whether each letter starts an answer");
const AVOID: Opt<Word> =
    Opt::new("avoid", "hives whose seven letters are not to come again").shown_as("LIST");
const EVERYDAY: Opt<bool> = Opt::new(
    "everyday",
    "whether a pangram must be in the list `common`; by default it must with a built-in list",
);
pub(crate) const DIFFICULTY: Opt<Bounds> = Opt::new("difficulty", "how hard it is, from 1 to 5");
const CENTER: Opt<Word> = Opt::new("center", "its center").shown_as("LETTER");
const OVERLAP: Opt<u32> =
    Opt::new("overlap", "the most letters in common with any hive that is avoided")
        .within(0..=7)
        .only_for(Need {
            what: "a call with `avoid=LIST`",
            is_met: |args, _| args.option(&AVOID).is_some(),
        });
const TOP: Opt<usize> = Opt::new("top", "how many to rank").within(1..=1_000_000);

pub(crate) const NEW: Command = Command::new("new", &new)
    .role(Role::SharedOrNamed)
    .summary("Starts a fresh hive.")
    .examples(&["new bee"]);

pub(crate) const DAILY: Command = Command::new("daily", &daily)
    .arguments(&[DATE.spec])
    .role(Role::Shared)
    .summary("Sets the hive of the day, which is the same for everyone.")
    .examples(&["bee daily", "bee daily 2027-01-01"]);

pub(crate) const GENERATE: Command = Command::new("generate", &generate)
    .options(&[
        WORDS.spec,
        SCORE.spec,
        PANGRAMS.spec,
        WITH.spec,
        WITHOUT_OR_S.spec,
        BINGO.spec,
        CENTER.spec,
        DIFFICULTY.spec,
        AVOID.spec,
        OVERLAP.spec,
        EVERYDAY.spec,
        FAMILY.spec,
        NEVER.spec,
    ])
    .role(Role::Shared)
    .summary("Sets a hive to order, drawn evenly from all that meet it.")
    .examples(&["bee generate with=z words=25..30 bingo=true"]);

pub(super) const COMMANDS: &[Command] = &[
    NEW,
    GENERATE,
    DAILY,
    Command::new("best", &best)
        .options(&[WITH.spec, WITHOUT.spec, TOP.spec])
        .role(Role::Shared)
        .summary("Finds the highest-scoring hive that has a pangram, and sets it.")
        .examples(&["bee best without=s top=3"]),
];

results! {
    struct DailyHive {
        chosen: ChosenHive as Flattened,
        date: String,
    }

    struct BestHives {
        chosen: ChosenHive as Flattened,
        top: Vec<RankedHive>,
    }

    struct RankedHive {
        letters: String,
        count: u64,
        score: u64,
    }
}

fn new(cx: &mut Context, _: &Args) -> Result<Overview> {
    let mut chance = cx.session.generator.draw().stream(0);
    let hive = Order::draw_usual(&cx.session.dictionary, &mut chance)
        .map_err(|error| unmet_order(Accents::default(), error))?;
    set_hive(cx, hive, true);
    overview(cx, None)
}

fn generate(cx: &mut Context, args: &Args) -> Result<ChosenHive> {
    let dictionary = &cx.session.dictionary;
    let everyday = dictionary.everyday_list();
    let avoided = args.option(&AVOID).map(|list| hives(&list, dictionary)).transpose()?;
    let overlap = args.option(&OVERLAP).zip(avoided.clone());
    let center = match letters(args.option(&CENTER), dictionary)?.as_deref() {
        None => None,
        Some(&[letter]) => Some(Condition::Center(letter)),
        Some(_) => return Err(Error::usage("`center=` is one letter")),
    };
    let never = listed_words(args.option(&NEVER), dictionary)?;
    let graded = |bounds| grader(dictionary).map(|grader| Condition::Difficulty(bounds, grader));
    let conditions = [
        args.option(&WORDS).map(Condition::Words),
        args.option(&SCORE).map(Condition::Score),
        args.option(&PANGRAMS).map(Condition::Pangrams),
        letters(args.option(&WITH), dictionary)?.map(Condition::With),
        letters(args.option(&WITHOUT_OR_S), dictionary)?.map(Condition::Without),
        avoided.map(Condition::Avoid),
        overlap.map(|(most, hives)| Condition::Overlap(most, hives)),
        center,
        args.option(&DIFFICULTY).map(graded).transpose()?,
        args.flag(&EVERYDAY).then_some(Condition::EverydayPangram(everyday)),
        args.option(&BINGO).map(Condition::Bingo),
        is_for_family(args, dictionary).then_some(Condition::Family),
        (!never.is_empty()).then_some(Condition::Never(never)),
        Some(Condition::NoSlur),
    ];
    let is_default = dictionary.is_builtin() && args.option(&EVERYDAY).is_none();
    let order =
        Order::new(conditions.into_iter().flatten()).with_defaults(is_default.then_some(everyday));
    let hive = order.draw(&dictionary.list(), &mut cx.session.generator.draw().stream(0));
    choose(cx, hive.map_err(|error| unmet_order(dictionary.accents(), error))?)
}

fn daily(cx: &mut Context, args: &Args) -> Result<DailyHive> {
    let day = day(cx, args, GAME.name)?;
    cx.view.say(format!("The hive for {day}"));
    let hive = engine::daily(day, &cx.session.dictionary);
    let chosen = choose(cx, hive.map_err(|error| unmet_order(Accents::default(), error))?)?;
    let begun = crate::commands::daily::begun(cx);
    let round = cx.session.state_mut::<BeeGame>().round_mut()?;
    round.tag.set_daily(day, begun, round.has_words());
    Ok(DailyHive { chosen, date: day.to_string() })
}

fn best(cx: &mut Context, args: &Args) -> Result<BestHives> {
    let dictionary = &cx.session.dictionary;
    let list = dictionary.list();
    let conditions = [
        letters(args.option(&WITH), dictionary)?.map(Condition::With),
        letters(args.option(&WITHOUT), dictionary)?.map(Condition::Without),
    ];
    let listings = Order::new(conditions.into_iter().flatten())
        .best(&list, args.option(&TOP).unwrap_or(1))
        .map_err(|error| unmet_order(dictionary.accents(), error))?;
    let ranked = listings.iter().map(|listing| RankedHive {
        letters: listing.hive(list.alphabet()).written(dictionary.accents()),
        count: listing.tally.words,
        score: listing.tally.score,
    });
    let top: Vec<_> = ranked.collect();
    if top.len() > 1 {
        cx.view.draw(|out| draw_ranking(out, &top));
    }
    Ok(BestHives { chosen: choose(cx, listings[0].hive(list.alphabet()))?, top })
}

fn draw_ranking(out: &mut Screen, top: &[RankedHive]) {
    let row = |(place, ranked): (usize, &RankedHive)| {
        let (words, points) = (count(ranked.count, "word"), count(ranked.score, "point"));
        let cells = [format!("{place}."), ranked.letters.clone(), words, points];
        cells.map(|text| (Style::Plain, text)).to_vec()
    };
    out.table(&[Align::Right], &(1..).zip(top).map(row).collect::<Vec<_>>());
}

fn choose(cx: &mut Context, hive: Hive) -> Result<ChosenHive> {
    set_hive(cx, hive, false);
    show_chosen(cx)
}

fn letters(typed: Option<Word>, dictionary: &Dictionary) -> Result<Option<Vec<char>>> {
    let Some(typed) = typed else { return Ok(None) };
    let spelled =
        Accents::Keep.spell(&dictionary.accents().lower_case(&typed.pieces().collect::<String>()));
    let letters = spelled.chars().map(|letter| dictionary.puzzle_letter(letter));
    letters.collect::<Result<_, _>>().map(Some).map_err(|error| typed.blame(error.into()))
}

fn hives(list: &Word, dictionary: &Dictionary) -> Result<Vec<Hive>> {
    let pieces: Vec<_> = list.pieces().collect();
    let are_letters_spaced = pieces.iter().all(|piece| piece.chars().count() == 1);
    let hives = pieces.chunks(if are_letters_spaced { 7 } else { 1 });
    let hives = hives.map(|letters| Hive::parse(&letters.concat(), dictionary));
    hives.collect::<Result<_, _>>().map_err(|error| list.blame(error.into()))
}
