//! An option works, or it is refused.

use super::{folder, fresh, registry, run};
use crate::shell::{ASKED_FOR, Entry, Form, OptionSpec};

/// The examples do not have every format and source, so these calls are tried too.
const MORE_CALLS: &str = "shake; export a.svg | shake; export a.csv | roll; export a.pdf
roll; export a.svg | roll; export a.csv | puzzle LYCENTX; export a.json | puzzle LYCENTX; export a.pdf
write a.json 1 | write a.txt 1 | load dictionary day.json | load dice | save a.json; restore a.json
boggle batch boards.txt out=a.csv | boggle batch boards.txt out=- | bee batch hives.txt out=a.csv
bee batch hives.txt out=- | boggle simulate 2 out=a.csv | yahtzee simulate 2 out=a.csv
roll; auto level=easy | yahtzee simulate 2 level=easy | roll 12345 | position 12345
tournament cpu:easy cpu:easy games=2 out=a.csv | boggle prove 2x2 | boggle prove 2x2 out=a.csv
boggle best 2x2 boards=10 | play yahtzee | play bee | load dice board.txt
boggle prove 2x2 shard=1/2 min=1 | bee generate avoid=LYCENTX | position 12345 kept=12 rolls=1 | puzzle LYCENTX; booklet a.pdf LYCENTX
shake; export a.html | shake; booklet a.html | roll; booklet a.pdf";

/// These examples take long, and [`MORE_CALLS`] has a small one in the place of each.
const SLOW: [&str; 4] = ["boggle best", "boggle prove", "tournament", "yahtzee simulate"];

fn setting(option: &OptionSpec) -> String {
    let value = match option.form {
        Form::Number { least, .. } => least.max(1).to_string(),
        Form::Choice(choices) => choices[0].into(),
        Form::Range => "1..".into(),
        Form::OutputPath => "out.csv".into(),
        _ => "'a'".into(),
    };
    format!("{}={value}", if option.family.is_some() { "ones" } else { option.name })
}

/// Gives the calls that end in this command.
fn calls_of(entry: &Entry) -> impl Iterator<Item = &'static str> {
    let (name, game) = (entry.command.name, entry.game.map_or("", |game| game.name));
    let is_slow = |example: &&str| SLOW.iter().any(|slow| example.contains(slow));
    let examples = entry.command.examples.iter().copied().filter(move |example| !is_slow(example));
    let more = MORE_CALLS.split(['|', '\n']).map(str::trim).filter(|call| !call.is_empty()).filter(
        move |call| {
            registry().games.names().iter().all(|other| *other == game || !call.starts_with(other))
        },
    );
    examples.chain(more).filter(move |call| {
        let last = call.rsplit("; ").next().unwrap();
        let last = last.strip_prefix(game).unwrap_or(last).trim();
        last.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    })
}

#[test]
fn in_every_call_each_option_is_looked_at_or_refused() {
    let mut faults = Vec::new();
    for entry in registry().entries() {
        for option in entry.command.options {
            let mut was_ever_used = false;
            for call in calls_of(entry) {
                let is_given = call.contains(&format!(" {}=", option.name));
                let line =
                    if is_given { call.into() } else { format!("{call} {}", setting(option)) };
                let folder = folder();
                let mut interpreter = fresh(&folder);
                ASKED_FOR.take();
                let outcome = run(&mut interpreter, &line);
                if let Some(request) = interpreter.prompt_state().play_request.take() {
                    let is_played = |game: &_| request.game.is_none_or(|asked| asked == *game);
                    let games = registry().games.iter().filter(is_played);
                    games.for_each(|game| {
                        drop((crate::games::GAMES[registry().games.place_of(game)].moves)(
                            &request.args,
                            false,
                        ))
                    });
                }
                let is_used = ASKED_FOR.take().contains(&(entry.command.name, option.name));
                was_ever_used |= is_used;
                faults.extend((outcome.is_ok() && !is_used).then(|| format!("ignored in {line}")));
            }
            let name = format!("{}{} {}=", entry.prefix(), entry.command.name, option.name);
            faults.extend((!was_ever_used).then(|| format!("no call uses {name}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
