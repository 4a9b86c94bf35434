//! Runs the examples that `help` shows.

use super::*;
use crate::base::chance::Generator;
use crate::commands::all_commands;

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

#[test]
fn every_example_runs_and_gives_the_declared_fields() {
    // Some examples read these files, and some write others.
    let folder = tempfile::tempdir().unwrap();
    for name in ["board.txt", "boards.txt", "hives.txt", "house-words.txt"] {
        std::fs::copy(std::path::Path::new("examples").join(name), folder.path().join(name))
            .unwrap();
    }
    let environment = Environment { has_prompt: true, ..Environment::new(folder.path().into()) };
    for command in all_commands() {
        let mut seen = std::collections::BTreeSet::new();
        for &example in command.examples {
            let script = lang::parse(environment.loose_script("example", example.into())).unwrap();
            let mut interpreter = Interpreter::new(
                Session::new(Generator::new(1)),
                environment.clone(),
                &[],
                Fields::default(),
            );
            interpreter
                .run(&script, Extent::Whole, OnError::Stop)
                .unwrap_or_else(|error| panic!("{example}: {error}"));
            let results = interpreter.into_output().0.into_iter();
            seen.extend(
                results.filter(|(name, _)| name == command.name).flat_map(|(_, fields)| fields),
            );
        }
        let declared = command.fields.split(' ').map(String::from).collect();
        assert_eq!(seen, declared, "{}", command.name);
    }
}

/// Commands that may or may not be legal where they come.
const COMMANDS: &str = "shake; board qie/ltx/zbk; board \"Th Qu é/E _ S\"; board ab/c; boggle guess quit lit tie; boggle guess lit as=Ann
    boggle rules q=plain min=4; boggle rules q=qu; boggle hint clue; boggle daily 2027-01-01; load dice super-big; load dice
    puzzle LYCENTX; puzzle ELYCNTX; puzzle ABC; bee guess cell xylyl lent; shuffle; bee hint reveal; allow lyxent é; ban cell
    load dictionary common; load dictionary standard house-words.txt accents=keep; load dictionary nowhere.txt
    players Ann cpu:medium cpu:medium; position 44444 yahtzee=50 fours=20 bonuses=1; yahtzee rules no-bonus; roll; roll; roll 11444
    roll 44444 rolls=0; keep 44; keep; score chance; score fours; score yahtzee 50; score fives 25; seed 9; bee; undo; redo
    let x = [1.0, 2..3, null, (status), 'a\"b']; def mine n { return $n }";

fn run(interpreter: &mut Interpreter<Fields>, text: &str) -> Result<Ending> {
    let script =
        lang::parse(interpreter.environment().loose_script("random", text.into())).unwrap();
    interpreter.run(&script, Extent::Part, OnError::Stop)
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(120))]

    #[test]
    fn failing_undoing_and_restoring_change_nothing(
        commands in proptest::collection::vec(proptest::sample::select(Vec::from_iter(COMMANDS.split([';', '\n']))), 1..40),
    ) {
        let (folder, environment) = (tempfile::tempdir().unwrap(), Environment::new("examples".into()));
        let fresh = || Interpreter::new(Session::new(Generator::new(1)), environment.clone(), &[], Fields::default());
        let saved = |interpreter: &Interpreter<Fields>| crate::save::write(interpreter.session(), interpreter.scope());
        let mut played = fresh();
        for command in commands {
            let (before, session) = (saved(&played), played.session().clone());
            if run(&mut played, command).is_err() {
                assert_eq!(saved(&played), before, "{command}");
            } else if played.session().differs_from(&session) && !command.ends_with("do") {
                let after = saved(&played);
                run(&mut played, "undo").unwrap();
                assert_eq!(saved(&played), before, "{command}");
                run(&mut played, "redo").unwrap();
                assert_eq!(saved(&played), after, "{command}");
            }
        }

        let (file, mut restored) = (Value::from(folder.path().join("save.json").to_str().unwrap()).literal(), fresh());
        run(&mut played, &format!("save {file}")).unwrap();
        run(&mut restored, &format!("restore {file}")).unwrap();
        let (was, is) = (played.session(), restored.session());
        assert_eq!((&was.bee, &was.recent_hives, &was.yahtzee), (&is.bee, &is.recent_hives, &is.yahtzee));
        for next in ["", "shake", "roll", "shuffle", "score chance"] {
            assert_eq!(run(&mut played, next).is_ok(), run(&mut restored, next).is_ok());
            assert_eq!(saved(&restored), saved(&played), "{next}");
        }
    }
}
