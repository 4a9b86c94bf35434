//! A code with a right checksum may still hold anything.

use super::{registry, run};
use crate::calendar::Day;
use crate::chance::Generator;
use crate::environment::Environment;
use crate::game_basics::result_code::ResultCode;
use crate::shell::recorder::Recorder;
use crate::shell::{Interpreter, Session};
use crate::work::cancel::Cancel;

#[test]
fn a_forged_code_is_taken_or_refused_and_never_harms_the_game() {
    let mut chance = Generator::new(1).draw().stream(0);
    for script in [
        "puzzle LYCENTX; guess cell excellently",
        "board qie/ltx/zbk; guess quilt lit; clock 0; overtime; guess quit",
        "yahtzee daily; repeat 12 { auto }",
    ] {
        let environment = Environment::new(|| Day(jiff::civil::date(2026, 1, 1)), || 0);
        let session = Session::new(registry().games, Generator::new(1));
        let mut shell = Interpreter::new(registry(), session, environment, Recorder::default());
        run(&mut shell, script).unwrap();
        let before = shell.session().clone();
        let shared = before.current.unwrap().share(&before, &Cancel::default()).unwrap();
        let sound = ResultCode::all_in(shared.lines().last().unwrap()).unwrap().remove(0);
        let mut taken = 0;
        for _ in 0..400 {
            let mut code = sound.clone();
            for _ in 0..=chance.below(3) {
                let place = chance.below(code.body.0.len());
                code.body.0[place] ^= true;
            }
            if run(&mut shell, &format!("guess code={code} as=Ann")).is_ok() {
                taken += 1;
                run(&mut shell, "review").unwrap();
            }
        }
        assert!((1..400).contains(&taken) && !shell.session().differs_from(&before), "{script}");
    }
}
