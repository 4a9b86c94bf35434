//! These tests hold for every command in the registry.

mod codes;
mod fuzz;
mod options;
mod play;
mod table;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tempfile::TempDir;

use super::bee::engine::BeeGame;
use super::registry;
use super::yahtzee::engine::YahtzeeGame;
use crate::chance::Generator;
use crate::environment::Environment;
use crate::error::Result;
use crate::lang::{self, Ending, OnError, Value};
use crate::shell::prelude::Command;
use crate::shell::{
    Event, Extent, HostRequest, Interpreter, Output, Session, TableResult, TableServer,
};
use crate::system::record::RecordFile;

fn all_commands() -> impl Iterator<Item = &'static Command> {
    registry().entries().map(|entry| &entry.command)
}

/// Keeps each command's name with the fields of its result.
#[derive(Default)]
struct Fields(Vec<(String, Vec<String>)>);

impl Output for Fields {
    fn screen_width(&self) -> Option<usize> {
        Some(40)
    }

    fn emit(&mut self, event: Event) -> Result<()> {
        if let Event::Result { command, value: Value::Record(record), .. } = event {
            self.0.push((command.into(), record.keys().map(|key| key.to_string()).collect()));
        }
        Ok(())
    }
}

/// The real server waits for its owner, and `tests/program` has its tests.
struct NobodyComes;

impl TableServer for NobodyComes {
    fn serve(&self, _: &mut Interpreter, _: &HostRequest) -> Result<TableResult> {
        Ok(TableResult { game: "boggle".into(), players: Vec::new(), rounds: 0 })
    }
}

/// Makes a scratch folder with the files that the examples read.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["board.txt", "boards.txt", "day.json", "hives.txt", "house-words.txt"] {
        std::fs::copy(std::path::Path::new("examples").join(name), folder.path().join(name))
            .unwrap();
    }
    std::fs::copy("examples/strategies/greedy.wg", folder.path().join("greedy.wg")).unwrap();
    folder
}

fn fresh(folder: &TempDir) -> Interpreter {
    let session = Session::new(registry().games, Generator::new(1));
    let mut interpreter = Interpreter::new(
        registry(),
        session,
        Environment { folder: folder.path().into(), ..crate::system::environment() },
        Fields::default(),
    );
    interpreter.use_record(std::rc::Rc::new(RecordFile::in_folder(folder.path().join("state"))));
    interpreter.use_server(Box::new(NobodyComes));
    interpreter.prompt_state();
    interpreter
}

fn run(interpreter: &mut Interpreter, text: &str) -> Result<Ending> {
    let script = lang::parse(interpreter.environment().loose_script("test", text.into()))?;
    interpreter.run(&script, Extent::Part, OnError::Stop)
}

fn saved(interpreter: &Interpreter) -> String {
    interpreter.session().save(interpreter.scope())
}

#[test]
fn every_example_runs_and_gives_the_declared_fields() {
    for command in all_commands() {
        let mut seen = std::collections::BTreeSet::new();
        for &example in command.examples {
            let folder = folder();
            let mut interpreter = fresh(&folder);
            interpreter.start_autosaving();
            run(&mut interpreter, example).unwrap_or_else(|error| panic!("{example}: {error}"));
            let results = interpreter.output_mut::<Fields>().0.drain(..);
            seen.extend(
                results.filter(|(name, _)| name == command.name).flat_map(|(_, fields)| fields),
            );
        }
        let declared = registry().field_names(command).into_iter().map(String::from).collect();
        assert_eq!(seen, declared, "{}", command.name);
    }
}

/// Commands that make sense, though they may not be legal where they come.
const LIKELY: &str = "shake; board qie/ltx/zbk; board \"Th Qu é/E _ S\"; board ab/c; boggle guess quit lit tie; boggle guess lit as=Ann
    boggle rules q=plain min=4; boggle rules q=qu; boggle hint clue; boggle daily 2027-01-01; load dice super-big; load dice
    puzzle LYCENTX; puzzle ELYCNTX; puzzle ABC; bee guess cell xylyl lent; shuffle; bee hint reveal; bee hint more; allow lyxent é; ban cell
    load dictionary common; load dictionary standard house-words.txt accents=keep; load dictionary nowhere.txt
    players Ann cpu:medium cpu:medium; position 44444 yahtzee=50 fours=20 bonuses=1; yahtzee rules no-bonus; roll; roll; roll 11444
    roll 44444 rolls=0; keep 44; keep; score chance; score fours; score yahtzee 50; score fives 25; seed 9; bee; undo; redo
    players Ann cpu:greedy.wg cpu:champion; position 11666 kept=66 rolls=1 opponents=[{sixes: 24}]; auto level=easy
    rival hard; rival off; rotate; clock 30; clock 0; new boggle; yahtzee daily 2027-01-01; score full-house
    pick [{'a b': 1}, 2]; boggle rules strike=false; boggle guess from=house-words.txt as=Bob; boggle review
    let x = [1.0, 2..3, null, (status), 'a\"b']; def mine n { return $n }";

/// These are arguments and options' values, parted by spaces.
const WORDS: &str = r#"0 1 2 50 -1 1.5 99999999999999999999 '' "\t" é ß 語 _ / q qu a/b "\u{1b}" "\u{301}" cell Ann cpu:easy true
    clue keep plain chance 44 2x2 1,1 3..1 ..5 2027-02-30 9999-12-31 LYCENTX board.txt boards.txt hives.txt a.json a.svg a.csv
    a.wg ./ [] [[1],[]] (null) (status) (1..3) ({a:1}) [{a:-1.5},{}] $nothing"#;

/// Gives any command with any of those, but for the searches that take seconds.
fn unlikely() -> impl Strategy<Value = String> {
    let is_quick = |name: &str| {
        !["best", "generate", "prove", "odds", "tournament", "target", "max-yahtzees"]
            .contains(&name)
    };
    let word = || select(Vec::from_iter(WORDS.split_whitespace()));
    let commands = select(Vec::from_iter(
        (0..).zip(all_commands()).filter(|(_, command)| is_quick(command.name)).map(|(at, _)| at),
    ));
    let parts = (
        select(&["", "", "boggle ", "bee ", "yahtzee "][..]),
        commands,
        vec(word(), 0..3),
        vec((0..9usize, word()), 0..2),
    );
    parts.prop_map(move |(game, at, arguments, options)| {
        let command = all_commands().nth(at).unwrap();
        let options = options.iter().filter_map(|&(at, value)| {
            let option = command.options.get(at % command.options.len().max(1))?;
            is_quick(option.name).then(|| format!(" {}={value}", option.name))
        });
        format!("{game}{} {}{}", command.name, arguments.join(" "), options.collect::<String>())
    })
}

fn commands() -> impl Strategy<Value = Vec<String>> {
    let likely = select(Vec::from_iter(LIKELY.split([';', '\n']))).prop_map(String::from);
    vec(prop_oneof![likely, unlikely()], 1..60)
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn failing_undoing_restoring_and_replaying_change_nothing(commands in commands()) {
        let folder = folder();
        let mut played = fresh(&folder);
        commands.iter().for_each(|command| check_failure_or_undo(&mut played, command));
        run(&mut played, "export replay.wg").unwrap();
        run(&mut fresh(&folder), "source replay.wg").unwrap_or_else(|error| panic!("{error}"));
        check_restore(played, &folder);
    }
}

fn check_failure_or_undo(played: &mut Interpreter, command: &str) {
    let (before, session) = (saved(played), played.session().clone());
    if run(played, command).is_err() {
        assert_eq!(saved(played), before, "{command}");
    } else if played.session().differs_from(&session)
        && !command.contains("do")
        && !command.contains("restore")
    {
        let after = saved(played);
        run(played, "undo").unwrap();
        assert_eq!(undoable(&saved(played)), undoable(&before), "{command}");
        run(played, "redo").unwrap();
        assert_eq!(without(&saved(played), ""), without(&after, ""), "{command}");
    }
}

/// Gives a save without what no `undo` takes back: the answers that have been shown, and the help
/// given.
fn undoable(save: &str) -> String {
    without(save, r#"|"shown": \[[^\]]*\]"#)
}

/// Gives a save without its checksum, the mark that `undo` leaves, and what the `other` patterns
/// match.
fn without(save: &str, other: &str) -> String {
    let pattern = format!(r#""checksum": "\w*"|"aids": \[[^\]]*\]{other}"#);
    regex_lite::Regex::new(&pattern).unwrap().replace_all(save, "").into()
}

fn check_restore(mut played: Interpreter, folder: &TempDir) {
    let mut restored = fresh(folder);
    run(&mut played, "save last.json").unwrap();
    run(&mut restored, "restore last.json").unwrap();
    let (was, is) = (played.session(), restored.session());
    assert_eq!(was.state::<BeeGame>(), is.state::<BeeGame>());
    assert_eq!(was.state::<Option<YahtzeeGame>>(), is.state::<Option<YahtzeeGame>>());
    for next in ["", "shake", "roll", "shuffle", "score chance"] {
        assert_eq!(run(&mut played, next).is_ok(), run(&mut restored, next).is_ok());
        assert_eq!(saved(&restored), saved(&played), "{next}");
    }
}
