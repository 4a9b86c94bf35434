//! `booklet` puts many puzzles or blank cards into one PDF.

use super::export::{
    ANSWERS, DEFINITIONS, PAPER, TITLE, check_caption, has_answers, key_wanted, title, write_pdf,
};
use super::files::{DESTINATION, FORCE, Written, create, ending};
use crate::render::{Booklet, MAX_PAGES, PerPage, Sheet, check_printable};
use crate::shell::prelude::*;
use crate::shell::{BookletSheets, GameId};

impl Choice for PerPage {}

const PUZZLES: Arg<Vec<Word>> = Arg::new("PUZZLE");
const LABELS: Opt<Whole> =
    Opt::new("labels", "a text for each puzzle, after its number").shown_as("LIST");
const RULES: Opt<Word> =
    Opt::new("rules", "the rules in your own words or language").shown_as("TEXT");
const PER_PAGE: Opt<PerPage> = Opt::new("per-page", "how many go on a page; 1 by default");
const CARDS: Opt<usize> =
    Opt::new("cards", "how many blank score cards; one page of them by default")
        .within(1..=6 * MAX_PAGES as u64)
        .only_for(Need {
            what: "a game with score cards",
            is_met: |_, session| session.current.is_none() || !has_answers(session),
        });

const ANY_PUZZLES: Need = Need { what: "puzzles", is_met: |_, session| has_answers(session) };

/// A larger booklet takes seconds, which is too long to wait for its bytes to be compared.
const MOST_QUICK_SHEETS: usize = 500;

pub(super) const BOOKLET: Command = Command::new("booklet", &booklet)
    .arguments(&[DESTINATION.spec, PUZZLES.spec])
    .options(&[TITLE.spec, RULES.spec, LABELS.spec, PER_PAGE.spec, ANSWERS.only_for(ANY_PUZZLES).spec, DEFINITIONS.only_for(ANY_PUZZLES).spec, PAPER.spec, CARDS.spec, FORCE.spec])
    .summary("Makes a PDF of the current game's hives or boards, or of blank score cards.")
    .details("The answers come at the back. Without any puzzle, it takes the one on the table.")
    .examples(&["puzzle LYCENTX; booklet week.pdf LYCENTX RAEGINT labels=Monday,Tuesday per-page=2 answers=true", "roll; booklet cards.pdf cards=8 per-page=4"])
    .follows_any_game()
    .not_replayed();

results! {
    struct WrittenBooklet {
        written: Written as Flattened,
        pages: usize,
    }
}

/// This function makes the sheet with a given place in the booklet.
type MakeSheet<'a> = Box<dyn Fn(usize) -> Result<Sheet> + 'a>;

fn booklet(cx: &mut Context, args: &Args) -> Result<WrittenBooklet> {
    let path @ OutputPath(file) = &args.get(&DESTINATION)?;
    if ending(args) != "pdf" {
        let error = Error::usage(format!("{} does not end in .pdf", quote(&file.text)));
        return Err(file.blame(error.with_help("write `booklet FILE.pdf PUZZLE…`")));
    }
    let game = cx.session.current.ok_or_else(|| cx.registry.no_game(BOOKLET.name))?;
    let per_page = args.option(&PER_PAGE).unwrap_or_default();
    let (count, make) = contents(cx.session, cx.cancel(), args, game)?;
    Booklet::check_length(count.div_ceil(per_page as usize))?;
    let read = |labels: Whole| labels.parse(|labels| read_labels(labels, count));
    let labels = args.option(&LABELS).map(read).transpose()?;

    let rules = args.option(&RULES);
    rules.iter().try_for_each(|rules| rules.parse(check_rules))?;
    let title = title(args, game, check_caption)?;
    let mut booklet = Booklet::new(title, args.option(&PAPER).unwrap_or_default(), per_page);
    let mut file = create(cx, args, path)?;
    if count > MOST_QUICK_SHEETS {
        file.claim()?;
    }
    let progress = cx.environment.progress("Setting pages");
    progress.set_total(count as u64);
    let is_blank = matches!(game.print.booklet, BookletSheets::Blanks(_));
    let mut flaws = Vec::new();
    for place in 0..count {
        let heading = match &labels {
            Some(labels) => format!("{}. {}", place + 1, labels[place]),
            None => format!("{} {}", if is_blank { "Card" } else { "Puzzle" }, place + 1),
        };
        let mut sheet = make(place)?;
        rules.iter().for_each(|rules| sheet.rules.clone_from(&rules.text));
        flaws.extend(sheet.flaw.map(|flaw| format!("Puzzle {} {flaw}.", place + 1)));
        booklet.add(&sheet, &heading)?;
        progress.advance(1)?;
    }
    let pages = booklet.pages();
    drop((make, progress));
    flaws.iter().take(20).for_each(|flaw| cx.view.warn(flaw));
    Ok(WrittenBooklet { written: write_pdf(cx, file, booklet)?, pages })
}

fn check_rules(rules: &str) -> Result<()> {
    /// Longer rules would leave the puzzles too little of the page.
    const MOST: usize = 1000;
    if rules.chars().nth(MOST).is_some() {
        return Err(Error::limit(format!(
            "the rules are longer than the limit of {MOST} characters"
        )));
    }
    check_printable(rules)
}

/// Tells how many sheets there are, and how to make each.
fn contents<'a>(
    session: &'a Session,
    cancel: &'a Cancel,
    args: &Args,
    game: GameId,
) -> Result<(usize, MakeSheet<'a>)> {
    let (puzzles, wanted, title) = (args.get(&PUZZLES)?, key_wanted(session, args)?, game.title);
    match (&game.print.booklet, args.option(&CARDS)) {
        (BookletSheets::Blanks(_), _) if !puzzles.is_empty() => {
            Err(Error::usage(format!("a booklet of {title} has blank cards, and no puzzles"))
                .with_help("write `cards=N`, or put another game's name before `booklet`"))
        }
        (&BookletSheets::Blanks(blank), cards) => {
            let one_page = args.option(&PER_PAGE).unwrap_or_default() as usize;
            Ok((cards.unwrap_or(one_page), Box::new(move |_| Ok(blank(session)))))
        }
        _ if args.count_as_written() == 1 => {
            Ok((1, Box::new(move |_| (game.print.sheet)(session, cancel, wanted))))
        }
        _ if puzzles.is_empty() => Err(Error::usage("the list of puzzles is empty")),
        (&BookletSheets::Puzzles(sheet), _) => {
            let count = puzzles.len();
            let checked = move |typed: &str| {
                check_printable(typed).and_then(|()| sheet(session, cancel, typed, wanted))
            };
            let make = move |at: usize| {
                puzzles[at].parse(checked).map_err(|error| in_puzzle(error, at + 1, &puzzles[at]))
            };
            Ok((count, Box::new(make)))
        }
    }
}

fn in_puzzle(error: Error, number: usize, typed: &Word) -> Error {
    let file = typed.text.contains('.').then(|| Value::from(&typed.text).literal());
    let advice = file.map(|file| format!("for the puzzles in a file, write `(lines({file}))`"));
    error.within(format_args!("puzzle {number}")).or_help(advice)
}

/// Reads a list, or one text with commas between the labels.
fn read_labels(labels: &Value, sheets: usize) -> Result<Vec<String>> {
    let labels: Vec<String> = match labels {
        Value::Text(text) if sheets > 1 => {
            text.split(',').map(|label| label.trim().into()).collect()
        }
        Value::List(_) | Value::Range(_) => {
            labels.to_list("`labels=`")?.iter().map(|label| label.to_string()).collect()
        }
        _ => vec![labels.to_string()],
    };
    if labels.len() != sheets {
        let given = count(labels.len(), "label");
        return Err(Error::usage(format!("`labels=` has {given}, but the booklet needs {sheets}"))
            .with_help(r#"give a list, as in `labels=["May 4, 2027", "May 5, 2027"]`"#));
    }
    for (number, label) in (1..).zip(&labels) {
        check_caption(label).map_err(|error| error.within(format_args!("label {number}")))?;
    }
    Ok(labels)
}
