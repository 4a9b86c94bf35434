//! The Yahtzee solver beside the crate `yatzy-solver`.

use yatzy_solver::{JokerRule, State, TurnModel, Variant};

use crate::support::{Session, race, report, seconds};

/// The time of one command in a program that has just started, its result, and the peak memory.
pub fn first(mut session: Session, command: &str) -> (f64, serde_json::Value, f64) {
    let mut reply = Default::default();
    session.ask("seed");
    (seconds(|| reply = session.ask(command)), reply, session.peak_megabytes())
}

fn assert_near(value: &serde_json::Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 0.0002, "{value} is not {expected}");
}

pub fn solve(threads: usize, simd: &str) -> f64 {
    let (time, reply, _) = first(Session::start(threads, simd), "yahtzee solve");
    assert_near(&reply["expected"], 254.5877);
    time
}

pub fn run() {
    let model = TurnModel::new(&Variant::american_with(Some(JokerRule::Forced)));
    let peer = [1, 2].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let [time] = race(
            1,
            [&mut || {
                assert_near(
                    &pool.install(|| model.solve::<f64>())[model.space().index(&State::new())]
                        .into(),
                    254.5877,
                )
            }],
        );
        time
    });
    let mut least = [f64::INFINITY; 4];
    for _ in 0..10 {
        let times = [solve(1, ""), solve(1, "avx2"), solve(1, "portable"), solve(2, "")];
        least.iter_mut().zip(times).for_each(|(least, time)| *least = least.min(time));
    }
    let [one, avx2, portable, two] = least;
    report("the whole game, one thread", one, "yatzy-solver", peer[0]);
    report("  at most AVX2", avx2, "yatzy-solver", peer[0]);
    report("  portable", portable, "yatzy-solver", peer[0]);
    report("the whole game, two threads", two, "yatzy-solver", peer[1]);
    report("  the same", two, "one thread", one);
    println!("  peak memory: {:.0} MB", first(Session::start(2, ""), "yahtzee solve").2);

    for threads in [1, 2] {
        let mut session = Session::start(threads, "");
        session.ask("quiet position 23455; solve");
        let first = seconds(|| drop(session.ask("why")));
        let mut slowest = 0.0_f64;
        while session.ask("auto")["over"] == false {
            if session.ask("show")["rolls_left"] != 3 {
                slowest = slowest.max(seconds(|| drop(session.ask("why"))));
            }
        }
        assert!(slowest > 0.0, "no later move was explained");
        let work =
            format!("the first `why`, {threads} threads, {:.0} MB", session.peak_megabytes());
        report(&work, first, "solving the game", [one, two][threads - 1]);
        report("  the slowest later one of a game", slowest, "the first", first);
    }

    for (command, rounds, field, answer) in [
        ("solve", 10, "expected", 254.5896),
        ("quiet players cpu Ann; solve", 10, "expected", 254.5896),
        ("odds 250", 3, "probability", 0.4837),
        ("solve target=250", 2, "probability", 0.5419),
    ] {
        let (mut least, mut megabytes) = (f64::INFINITY, 0.0);
        for _ in 0..rounds {
            let script = format!("quiet yahtzee rules free-joker; {command}");
            let (time, reply, peak) = first(Session::start(1, ""), &script);
            assert_near(&reply[field], answer);
            (least, megabytes) = (least.min(time), peak);
        }
        let work = format!("{}, {megabytes:.0} MB", command.trim_start_matches("quiet "));
        report(&work, least, "yatzy-solver's table", peer[0]);
    }
}
