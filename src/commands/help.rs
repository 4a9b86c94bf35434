//! `help` is made from the registry.

use crate::lang::{FUNCTIONS, statement_words};
use crate::phrase::suggest;
use crate::shell::prelude::*;
use crate::shell::{Entry, GameId, Registry};

const OTHER_TOPICS: [&str; 5] = ["commands", "language", "licenses", "rpc", "strategies"];

const TOPIC: Arg<Option<Word>> =
    Arg::new("TOPIC").phrase().or_command().suggesting(|_| OTHER_TOPICS.into());

pub(super) const HELP: Command = Command::new("help", &help)
    .arguments(&[TOPIC.spec])
    .summary("Tells what to type for each task, or explains a command, a game or the `language`.")
    .details("`help commands` lists every command, and `help licenses` gives the notices.")
    .examples(&["help", "help bee", "help boggle solve", "help language"])
    .not_replayed();

results! {
    struct Help {
        text: String,
    }
}

const TASKS: &[(&str, &str)] = &[
    ("Play today's puzzles", "play daily"),
    ("Play one game", "play boggle, play bee, play yahtzee"),
    ("Play together", "host lan=true, play yahtzee table=true"),
    ("Get unstuck", "hint, solve, review, define, undo"),
    ("See how you are doing", "today, stats, history, share"),
    ("Set and print puzzles", "puzzle, board, generate, booklet"),
    ("Change the word list", "load dictionary, allow, ban, words"),
    ("Study a game", "simulate, best, odds, tournament"),
    ("Stop, and go on later", "save, restore, resume, quit"),
];

const STRATEGIES: &str = "A Yahtzee strategy is a script that has `def move state { … }`. It returns a text such as \"keep 4 4\" or \"score chance\". \
    `$state` has `dice`, `kept`, `rolls_left`, `options`, `turn`, `card` and `opponents`.\n\
    `auto level=FILE.wg` tries one move and shows what it prints, `yahtzee simulate 1000 level=FILE.wg` measures it, and `tournament FILE.wg cpu` finds its mistakes. \
    The guide is docs/strategies.md.";

const RPC: &str = "`wordgames --rpc` takes one JSON-RPC 2.0 request on each line of stdin, and writes one reply. \
    The method `run` takes `script`, `args` and `session`, and gives `results`, `text` and `error`. The guide is docs/programs.md.";

const LANGUAGE: &[(&str, &str)] = &[
    ("let NAME = EXPR", "sets a variable, read as $NAME"),
    ("let NAME.field = EXPR", "sets a part of it; also NAME[index], += and -="),
    ("[1, 2], {name: \"Ann\"}", "a list and a record; $list[0] is an item, and $list[1..] a slice"),
    ("[EXPR for x in LIST]", "a list made from another; `if EXPR` may follow"),
    ("print EXPR, …", "prints; so does an expression alone"),
    (".field", "a field of the last command's result"),
    ("(COMMAND)", "a command's result, unprinted"),
    ("quiet COMMAND", "runs without printing"),
    ("if EXPR { } else { }", "also while EXPR, repeat N, for NAME in EXPR, break, continue"),
    ("def NAME PARAM… { }", "makes a command, which may return a value"),
    ("try { } catch e { }", "goes on after an error, with $e.kind and $e.message"),
    ("source FILE", "runs another script"),
    ("expect EXPR", "fails unless EXPR is true"),
    ("expect error [TEXT] { }", "fails unless the block does"),
    ("test NAME { }", "runs in a copy of the session"),
    ("exit [CODE]", "leaves; so does quit"),
];

/// The data's licences ask that every copy carry them, and an installed program is only one file.
const NOTICES: [(&str, &str); 4] = [
    ("wordgames", include_str!("../../LICENSE")),
    ("The word lists: SCOWL", include_str!("../../data/licenses/SCOWL.txt")),
    ("The definitions: WordNet", include_str!("../../data/licenses/WordNet.txt")),
    ("The font of PDF files: DejaVu Sans", include_str!("../../data/licenses/DejaVu.txt")),
];

fn help(cx: &mut Context, args: &Args) -> Result<Help> {
    let mut page = Screen::new(cx.view.width().unwrap_or(80).min(100));
    let topic = args.get(&TOPIC)?.unwrap_or_default();
    topic.parse(|topic| draw_topic(&mut page, &topic.to_lowercase(), cx.registry))?;
    let text = page.runs().iter().map(|(_, run)| run.as_str()).collect();
    cx.view.draw(|out| *out = page);
    Ok(Help { text })
}

fn draw_topic(out: &mut Screen, topic: &str, registry: &Registry) -> Result<()> {
    let is_about_language = statement_words().any(|word| word == topic)
        || FUNCTIONS.iter().any(|function| function.name == topic);
    match registry.games.named(topic) {
        Some(game) => draw_game(out, game, registry),
        None if topic.is_empty() => draw_tasks(out),
        None if topic.starts_with("strateg") => out.say(Style::Plain, STRATEGIES),
        None if topic == "rpc" => out.say(Style::Plain, RPC),
        None if topic == "commands" => draw_map(out, registry),
        None if topic.starts_with("licen") => NOTICES.iter().for_each(|(title, notice)| {
            out.line(Style::Strong, title);
            out.line(Style::Plain, notice);
        }),
        None if topic == "language" || is_about_language => draw_language(out),
        None => {
            for (index, entry) in entries_about(topic, registry)?.into_iter().enumerate() {
                if index > 0 {
                    out.end_line();
                }
                draw_command(out, entry, registry);
            }
        }
    }
    Ok(())
}

/// `solve` is about three commands, `bee solve` about one, and `load` about all that start so.
fn entries_about<'a>(topic: &str, registry: &'a Registry) -> Result<Vec<&'a Entry>> {
    let is_about = |entry: &&Entry| {
        let after_game = entry.game.and_then(|game| topic.strip_prefix(game.name));
        let name = after_game.map_or(topic, str::trim_start);
        entry.command.name == name || entry.command.first_word() == name
    };
    let found: Vec<_> = registry.entries().filter(is_about).collect();
    if found.is_empty() {
        let topics = registry.entries().map(|entry| entry.command.name).chain(OTHER_TOPICS);
        let error = Error::usage(format!("there is no help on {}", quote(topic)));
        let error = error.or_help(suggest(topic, topics));
        return Err(error.with_help("`help commands` lists them all"));
    }
    Ok(found)
}

fn draw_tasks(out: &mut Screen) {
    for (task, commands) in TASKS {
        if out.width() >= 64 {
            out.put(Style::Strong, format!("{task:<24}")).line(Style::Command, commands);
        } else {
            out.line(Style::Strong, task);
            out.pad(2).hanging(Style::Command, 2, commands);
        }
    }
    out.end_line();
    out.say(Style::Plain, "`help solve` explains a command, `help bee` a game, and `help language` scripts. `help commands` lists all.");
}

fn draw_map(out: &mut Screen, registry: &Registry) {
    for game in registry.games.iter().map(Some).chain([None]) {
        let heading = game.map_or("Any time".into(), |game| {
            format!("{}: start with `play {}` or `{}`", game.title, game.name, game.opener)
        });
        out.say(Style::Strong, heading);
        let entries = registry.entries().filter(|entry| entry.game == game);
        out.pad(2).hanging(Style::Command, 2, join(entries.map(|entry| entry.command.name), ", "));
    }
}

/// Draws a term, and beside it or under it what it means.
fn draw_term(out: &mut Screen, term: &str, term_width: usize, meaning: &str) {
    out.pad(2).put(Style::Command, term);
    let indent = if out.width() >= term_width + 40 { term_width + 4 } else { 6 };
    match (indent - 2).checked_sub(term.chars().count() + 2) {
        Some(padding) => drop(out.pad(padding + 2)),
        None => {
            out.end_line();
            out.pad(indent);
        }
    }
    out.hanging(Style::Plain, indent, meaning);
}

fn draw_game(out: &mut Screen, game: GameId, registry: &Registry) {
    out.line(Style::Strong, game.title);
    for Entry { command, .. } in registry.entries().filter(|entry| entry.game == Some(game)) {
        draw_term(out, &command.heading(), 20, command.summary);
    }
}

fn draw_language(out: &mut Screen) {
    out.say(Style::Plain, "A statement ends at a newline or `;`, and `#` starts a comment.");
    LANGUAGE.iter().for_each(|(form, meaning)| draw_term(out, form, 23, meaning));
    out.line(Style::Strong, "Operators, loosest first");
    let operators = "or; and; not; == != < <= > >= in, not in; ..; + -; * / %";
    out.pad(2).hanging(Style::Command, 2, operators);
    out.line(Style::Strong, "Functions");
    let calls =
        FUNCTIONS.iter().map(|function| (Style::Command, format!("  {}", function.usage())));
    out.columns(&calls.collect::<Vec<_>>());
}

fn draw_command(out: &mut Screen, entry: &Entry, registry: &Registry) {
    let command = &entry.command;
    out.say(Style::Strong, entry.prefix() + &command.usage());
    out.pad(2).hanging(Style::Plain, 2, command.description());
    for option in command.options {
        draw_term(out, &option.usage(), 18, &option.description());
    }
    let fields = join(registry.field_names(command), ", ");
    out.put(Style::Faint, "  Result:  ").hanging(Style::Plain, 11, fields);
    for example in command.examples {
        out.put(Style::Faint, "  Example: ").hanging(Style::Command, 11, example);
    }
}
