//! Runs the examples that `help` shows.

use super::*;
use crate::chance::Generator;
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
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let environment = Environment::new(folder);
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
