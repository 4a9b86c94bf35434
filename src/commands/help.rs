//! `help`, made from the registry.

use super::Part;
use super::prelude::*;
use super::registry::{Entry, entries, names};
use crate::lang::{FUNCTIONS, KEYWORDS};
use crate::phrase::suggest;
use crate::session::Game;

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "help",
    arguments: "[TOPIC…]",
    summary: "Lists the commands, or explains a command, a game or the `language`. `help licenses` gives the notices.",
    fields: "text",
    examples: &["help", "help bee", "help boggle solve", "help language"],
    suggests: |_| names().chain(["language", "licenses"]).collect(),
    is_replayed: false,
    run: help,
    ..Command::BLANK
}];

const LANGUAGE: [(&str, &str); 12] = [
    ("let NAME = EXPR", "sets a variable, read as $NAME"),
    ("print EXPR, …", "prints; so does an expression alone"),
    (".field", "a field of the last command's result"),
    ("(COMMAND)", "a command's result, unprinted"),
    ("quiet COMMAND", "runs without printing"),
    ("if EXPR { } else { }", "also while EXPR, repeat N, for NAME in EXPR, break, continue"),
    ("def NAME PARAM… { }", "makes a command, which may return a value"),
    ("source FILE", "runs another script"),
    ("expect EXPR", "fails unless EXPR is true"),
    ("expect error [TEXT] { }", "fails unless the block does"),
    ("test NAME { }", "runs in a copy of the session"),
    ("exit [CODE]", "leaves; so does quit"),
];

/// The data's licences ask that every copy carry them, and an installed program is only one file.
const NOTICES: [(&str, &str); 3] = [
    ("wordgames", include_str!("../../LICENSE")),
    ("The word lists: SCOWL", include_str!("../../data/licenses/SCOWL.txt")),
    ("The definitions: WordNet", include_str!("../../data/licenses/WordNet.txt")),
];

fn help(cx: &mut Context, args: &Args) -> Result<Record> {
    let mut page = Screen::new(cx.view.screen.as_ref().map_or(80, Screen::width).min(100));
    args.joined(" ").parse(|topic| draw_topic(&mut page, &topic.to_lowercase()))?;
    let text: String = page.runs().iter().map(|(_, run)| run.as_str()).collect();
    cx.view.draw(|out| *out = page);
    Ok(record! { text: text })
}

fn draw_topic(out: &mut Screen, topic: &str) -> Result<()> {
    let is_about_language =
        KEYWORDS.contains(&topic) || FUNCTIONS.iter().any(|function| function.name() == topic);
    match Game::named(topic) {
        Some(game) => draw_game(out, game),
        None if topic.is_empty() => draw_map(out),
        None if topic.starts_with("licen") => NOTICES.iter().for_each(|(title, notice)| {
            out.line(Style::Strong, title);
            out.line(Style::Plain, notice);
        }),
        None if topic == "language" || is_about_language => draw_language(out),
        None => {
            for (index, entry) in entries_about(topic)?.into_iter().enumerate() {
                if index > 0 {
                    out.end_line();
                }
                draw_command(out, entry);
            }
        }
    }
    Ok(())
}

/// `solve` is about three commands, `bee solve` about one, and `load` about all that start so.
fn entries_about(topic: &str) -> Result<Vec<Entry>> {
    let is_about = |entry: &Entry| {
        let own_name = entry
            .game
            .and_then(|game| topic.strip_prefix(game.name()))
            .map_or(topic, str::trim_start);
        entry.command.name == own_name || entry.command.name.split(' ').next() == Some(own_name)
    };
    let found: Vec<_> = entries().filter(is_about).collect();
    if found.is_empty() {
        let topics = entries().map(|entry| entry.command.name).chain(["language", "licenses"]);
        let error = Error::usage(format!("there is no help on {}", quote(topic)));
        return Err(error.or_help(suggest(topic, topics)).with_help("`help` lists the commands"));
    }
    Ok(found)
}

fn draw_map(out: &mut Screen) {
    for game in Game::ALL.map(Some).into_iter().chain([None]) {
        out.put(Style::Strong, game.map_or("Any time", Game::title));
        // On a narrow screen this would push the top out of view.
        if let Some(game) = game.filter(|_| out.width() >= 60) {
            out.plain(format!(
                ": start with `play {}` or `{}`",
                game.name(),
                Part::of(game).opener
            ));
        }
        out.end_line();
        let commands = entries().filter(|entry| entry.game == game).map(|entry| entry.command.name);
        out.pad(2).hanging(Style::Command, 2, join(commands, ", "));
    }
    out.end_line();
    out.say(Style::Plain, "`help solve` explains a command, `help bee` a game, and `help language` scripts. `quit` leaves.");
}

/// A term, and beside it or under it what it means.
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

fn draw_game(out: &mut Screen, game: Game) {
    out.line(Style::Strong, game.title());
    for Entry { command, .. } in entries().filter(|entry| entry.game == Some(game)) {
        let first_sentence = command.summary.split_inclusive(". ").next().unwrap_or_default();
        draw_term(
            out,
            format!("{} {}", command.name, command.arguments).trim_end(),
            20,
            first_sentence.trim_end(),
        );
    }
}

fn draw_language(out: &mut Screen) {
    out.say(Style::Plain, "A statement ends at a newline or `;`, and `#` starts a comment.");
    LANGUAGE.iter().for_each(|(form, meaning)| draw_term(out, form, 23, meaning));
    out.line(Style::Strong, "Operators, loosest first");
    out.pad(2).hanging(
        Style::Command,
        2,
        "or; and; not; == != < <= > >= in, not in; ..; + -; * / %",
    );
    out.line(Style::Strong, "Functions");
    out.pad(2).hanging(
        Style::Command,
        2,
        join(FUNCTIONS.iter().map(|function| function.usage), " "),
    );
}

fn draw_command(out: &mut Screen, entry: Entry) {
    let command = entry.command;
    out.say(Style::Strong, entry.prefix() + &command.usage());
    out.pad(2).hanging(Style::Plain, 2, command.summary);
    command.options.iter().for_each(|option| draw_term(out, &option.usage(), 18, option.summary));
    out.put(Style::Faint, "  Result:  ").hanging(
        Style::Plain,
        11,
        join(command.fields.split(' '), ", "),
    );
    for example in command.examples {
        out.put(Style::Faint, "  Example: ").hanging(Style::Command, 11, example);
    }
}
