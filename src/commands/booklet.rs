//! `booklet` puts many puzzles into one PDF or web page, or blank cards into a PDF.

use itertools::Itertools;

use super::export::{
    ANSWERS, DEFINITIONS, PAPER, PDF, TITLE, check_caption, check_length, has_answers, key_wanted,
    puzzle_on_table, title, write_pdf,
};
use super::files::{DESTINATION, FORCE, Written, create, ending, finish};
use crate::calendar::Day;
use crate::render::{Booklet, MAX_PAGES, PerPage, Sheet, WebPage, check_printable};
use crate::shell::prelude::*;
use crate::shell::{BookletSheets, GameId, Games, OutputFile, PuzzleSpec};

impl Choice for PerPage {}

const PUZZLES: Arg<Vec<Word>> = Arg::new("PUZZLE");
const LABELS: Opt<Whole> =
    Opt::new("labels", "a text for each puzzle, after its number").shown_as("LIST");
const RULES: Opt<Word> =
    Opt::new("rules", "the rules in your own words or language").shown_as("TEXT");
const PER_PAGE: Opt<PerPage> =
    Opt::new("per-page", "how many go on a page; 1 by default").only_for(PDF);
const START: Opt<Word> =
    Opt::new("start", "the first puzzle opens on this day, and one more each day")
        .shown_as("DATE")
        .only_for(Need { what: "a .html file", is_met: |args, _| ending(args) == "html" });
const CARDS: Opt<usize> =
    Opt::new("cards", "how many blank score cards; one page of them by default")
        .within(1..=6 * MAX_PAGES as u64)
        .only_for(Need {
            what: "a game with score cards",
            is_met: |args, session| match session.current {
                None => args.count_as_written() <= 1,
                Some(_) => !has_answers(session),
            },
        });

const PRINTED_PUZZLES: Need = Need {
    what: "puzzles in a .pdf file",
    is_met: |args, session| ending(args) == "pdf" && has_answers(session),
};

/// A larger booklet takes seconds, which is too long to wait for its bytes to be compared.
const MOST_QUICK_SHEETS: usize = 500;

pub(super) const BOOKLET: Command = Command::new("booklet", &booklet)
    .arguments(&[DESTINATION.spec, PUZZLES.spec])
    .options(&[TITLE.spec, RULES.spec, LABELS.spec, START.spec, PER_PAGE.spec, ANSWERS.only_for(PRINTED_PUZZLES).spec, DEFINITIONS.only_for(PRINTED_PUZZLES).spec, PAPER.only_for(PDF).spec, CARDS.spec, FORCE.spec])
    .summary("Puts hives and boards into a PDF (.pdf) or a web page that plays (.html), or blank score cards into a PDF.")
    .details("A PDF has the answers at the back. Without any puzzle, it takes the one on the table.")
    .examples(&["puzzle LYCENTX; booklet week.pdf LYCENTX RAEGINT labels=Monday,Tuesday per-page=2 answers=true", "booklet week.html LYCENTX pers/latg/sine/ters start=2027-05-03", "roll; booklet cards.pdf cards=8 per-page=4"])
    .follows_any_game()
    .not_replayed();

results! {
    struct WrittenBooklet {
        written: Written as Flattened,
        /// Only a PDF has pages.
        pages: Option<usize> as Optional,
        /// Only a web page counts its puzzles.
        puzzles: Option<usize> as Optional,
    }
}

enum Contents {
    /// There is only this game's puzzle on the table.
    OnTable(GameId),
    /// Each puzzle comes with the game that it is taken for.
    Typed(Vec<(GameId, Word)>),
    Cards {
        game: GameId,
        blank: fn(&Session) -> Sheet,
        count: usize,
    },
}

/// Both formats are made from this.
struct Order {
    contents: Contents,
    title: String,
    labels: Option<Vec<String>>,
    rules: Option<String>,
    file: OutputFile,
}

fn booklet(cx: &mut Context, args: &Args) -> Result<WrittenBooklet> {
    let path @ OutputPath(name) = &args.get(&DESTINATION)?;
    let is_pdf = ending(args) == "pdf";
    if !is_pdf && ending(args) != "html" {
        let error = Error::usage(format!("{} does not end in .pdf or .html", quote(&name.text)));
        return Err(name.blame(error.with_help("write `booklet FILE.pdf PUZZLE…`")));
    }
    let contents = contents(cx, args)?;
    let (count, games) = match &contents {
        Contents::OnTable(game) => (1, vec![game.title]),
        Contents::Cards { game, count, .. } => (*count, vec![game.title]),
        Contents::Typed(all) => {
            (all.len(), all.iter().map(|(game, _)| game.title).unique().collect())
        }
    };
    match is_pdf {
        true => Booklet::check_length(count.div_ceil(per_page(args) as usize))?,
        false => WebPage::check_length(count)?,
    }
    let check = if is_pdf { check_caption } else { check_length };
    let read = |labels: Whole| labels.parse(|labels| read_labels(labels, count, check));
    let labels = args.option(&LABELS).map(read).transpose()?;
    let read = |rules: Word| rules.parse(|text| check_rules(text, is_pdf)).map(|()| rules.text);
    let rules = args.option(&RULES).map(read).transpose()?;
    let title = title(args, &series(games, "and"), check)?;
    let mut file = create(cx, args, path)?;
    if count > MOST_QUICK_SHEETS {
        file.claim()?;
    }
    let order = Order { contents, title, labels, rules, file };
    if is_pdf { pdf(cx, args, order, count) } else { web_page(cx, args, order, count) }
}

fn per_page(args: &Args) -> PerPage {
    args.option(&PER_PAGE).unwrap_or_default()
}

fn pdf(cx: &mut Context, args: &Args, order: Order, count: usize) -> Result<WrittenBooklet> {
    let (session, wanted) = (&*cx.session, key_wanted(cx.session, args)?);
    let mut booklet =
        Booklet::new(order.title, args.option(&PAPER).unwrap_or_default(), per_page(args));
    let progress = cx.environment.progress("Setting pages");
    progress.set_total(count as u64);
    let (mut flaws, mut sheets) = (Vec::new(), Vec::new());
    for place in 0..count {
        let (kind, mut sheet) = match &order.contents {
            Contents::OnTable(game) => {
                ("Puzzle", (game.print.sheet)(session, cx.cancel(), wanted)?)
            }
            Contents::Typed(all) => {
                let sheet = |spec: &PuzzleSpec, text: &str| {
                    check_printable(text)
                        .and_then(|()| (spec.sheet)(session, cx.cancel(), text, wanted))
                };
                ("Puzzle", make_typed(all, place, sheet)?)
            }
            Contents::Cards { blank, .. } => ("Card", blank(session)),
        };
        let heading = match &order.labels {
            Some(labels) => format!("{}. {}", place + 1, labels[place]),
            None => format!("{kind} {}", place + 1),
        };
        order.rules.iter().for_each(|rules| sheet.rules.clone_from(rules));
        flaws.push(sheet.flaw);
        sheets.push((sheet, heading));
        if sheets.len() == per_page(args) as usize || place + 1 == count {
            booklet.add_page(&std::mem::take(&mut sheets))?;
        }
        progress.advance(1)?;
    }
    drop(progress);
    warn_of(cx, flaws);
    let pages = Some(booklet.pages());
    Ok(WrittenBooklet { written: write_pdf(cx, order.file, booklet)?, pages, puzzles: None })
}

fn web_page(cx: &mut Context, args: &Args, order: Order, count: usize) -> Result<WrittenBooklet> {
    let (session, mut page) = (&*cx.session, WebPage::default());
    let read = |start: Word| {
        start.parse(|text| {
            Day::parse(text, cx.environment.today)
                .and_then(|day| day.plus(count as i64).and(Ok(day)))
        })
    };
    (page.title, page.start) = (order.title, args.option(&START).map(read).transpose()?);
    let progress = cx.environment.progress("Solving puzzles");
    progress.set_total(count as u64);
    let mut flaws = Vec::new();
    for place in 0..count {
        let mut puzzle = match &order.contents {
            Contents::Typed(all) => make_typed(all, place, |spec, text| {
                (spec.page)(session, cx.cancel(), Some(text), &mut page.glossary)
            })?,
            Contents::OnTable(game) | Contents::Cards { game, .. } => {
                puzzle_on_table(session, cx.cancel(), *game, &mut page)?
            }
        };
        order.rules.iter().for_each(|rules| puzzle.rules.clone_from(rules));
        flaws.push(puzzle.flaw);
        page.add(puzzle, order.labels.as_ref().map(|all| all[place].clone()).unwrap_or_default())?;
        progress.advance(1)?;
    }
    let html = page.into_html(&session.dictionary);
    drop(progress);
    warn_of(cx, flaws);
    let written = finish(cx, order.file, html.as_bytes())?;
    Ok(WrittenBooklet { written, pages: None, puzzles: Some(count) })
}

fn warn_of(cx: &mut Context, flaws: Vec<Option<&str>>) {
    let numbered = flaws.into_iter().zip(1..).filter_map(|(flaw, number)| Some((flaw?, number)));
    numbered.take(20).for_each(|(flaw, number)| cx.view.warn(format!("Puzzle {number} {flaw}.")));
}

fn check_rules(rules: &str, is_pdf: bool) -> Result<()> {
    /// Longer rules would leave the puzzles too little of the page.
    const MOST: usize = 1000;
    if rules.chars().nth(MOST).is_some() {
        return Err(Error::limit(format!(
            "the rules are longer than the limit of {MOST} characters"
        )));
    }
    if is_pdf { check_printable(rules) } else { Ok(()) }
}

fn contents(cx: &Context, args: &Args) -> Result<Contents> {
    let (puzzles, current) = (args.get(&PUZZLES)?, cx.session.current);
    let no_game = || cx.registry.no_game(BOOKLET.name);
    let with_cards = current.and_then(|game| match game.print.booklet {
        BookletSheets::Blanks(blank) => Some((game, blank)),
        BookletSheets::Puzzles(_) => None,
    });
    match with_cards {
        Some((game, _)) if !puzzles.is_empty() => Err(Error::usage(format!(
            "a booklet of {} has blank cards, and no puzzles",
            game.title
        ))
        .with_help("write `cards=N`, or put another game's name before `booklet`")),
        Some((game, blank)) => {
            let count = args.option(&CARDS).unwrap_or(per_page(args) as usize);
            Ok(Contents::Cards { game, blank, count })
        }
        None if args.count_as_written() == 1 => current.map(Contents::OnTable).ok_or_else(no_game),
        None if puzzles.is_empty() => Err(Error::usage("the list of puzzles is empty")),
        None => {
            let games: Vec<_> =
                puzzles.iter().map(|own| claimant(cx.session.games, &own.text)).collect();
            let usual = current.or(games.iter().flatten().next().copied()).ok_or_else(no_game)?;
            Ok(Contents::Typed(
                games.into_iter().map(|game| game.unwrap_or(usual)).zip(puzzles).collect(),
            ))
        }
    }
}

fn claimant(games: Games, text: &str) -> Option<GameId> {
    games.iter().find(|game| game.print.puzzles().is_some_and(|spec| (spec.claims)(text)))
}

fn make_typed<T>(
    all: &[(GameId, Word)],
    place: usize,
    make: impl FnOnce(&PuzzleSpec, &str) -> Result<T>,
) -> Result<T> {
    let (game, typed) = &all[place];
    let spec = game.print.puzzles().expect("only a game of puzzles is taken for one");
    typed.parse(|text| make(spec, text)).map_err(|error| in_puzzle(error, place + 1, typed))
}

fn in_puzzle(error: Error, number: usize, typed: &Word) -> Error {
    let file = typed.text.contains('.').then(|| Value::from(&typed.text).literal());
    let advice = file.map(|file| format!("for the puzzles in a file, write `(lines({file}))`"));
    error.within(format_args!("puzzle {number}")).or_help(advice)
}

/// Reads a list, or one text with commas between the labels.
fn read_labels(
    labels: &Value,
    sheets: usize,
    check: fn(&str) -> Result<()>,
) -> Result<Vec<String>> {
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
        check(label).map_err(|error| error.within(format_args!("label {number}")))?;
    }
    Ok(labels)
}
