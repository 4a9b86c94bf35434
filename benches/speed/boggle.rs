//! Boggle's `batch` beside the textbook scorer.

use std::path::Path;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::{Session, race, report, scratch_file, seconds, word_list};
use crate::textbook::{self, Textbook};

/// The textbook scorer is given each board once, and the program this many times.
const REPEATS: usize = 5;

fn shaken(dice: &str, boards: usize) -> Vec<String> {
    let script = format!(
        "quiet load dice {dice}; let all = []; repeat {boards} {{ let all = $all + [(shake).board] }}; print join($all, ',')"
    );
    let boards = Session::start(1, "").ask(&script);
    boards["text"]
        .as_str()
        .unwrap()
        .split(',')
        .map(|board| board.replace("Qu", "q").replace([' ', '/'], "").to_lowercase())
        .collect()
}

/// The best board with two cells changed.
fn near_best(boards: usize) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut changed = || {
        let mut board = *b"perslatgsineters";
        (0..2).for_each(|_| board[rng.random_range(0..16)] = rng.random_range(b'a'..=b'z'));
        String::from_utf8(board.into()).unwrap()
    };
    (0..boards).map(|_| changed()).collect()
}

fn tiles_of(boards: &[String]) -> Vec<Vec<textbook::Tile>> {
    let tile = |letter: char| {
        textbook::tile(&if letter == 'q' { "qu".into() } else { letter.to_string() })
    };
    boards.iter().map(|board| board.chars().map(tile).collect()).collect()
}

/// Returns the textbook scorer's time for one board.
fn compare(work: &str, boards: &[String], list: &Path, oracle: &mut Textbook) -> f64 {
    let side = boards[0].len().isqrt();
    let neighbors = textbook::neighbors(side, side);
    let tiles = tiles_of(boards);
    let mut score_all = || tiles.iter().map(|tiles| oracle.score(tiles, &neighbors).1).sum::<u64>();
    let total = score_all();

    let file = scratch_file((boards.join("\n") + "\n").repeat(REPEATS));
    let batch = |threads, simd| {
        let (mut session, command) = (
            Session::with_list(threads, simd, list),
            format!("boggle batch '{}'", file.path().display()),
        );
        move || assert_eq!(session.ask(&command)["score"], total * REPEATS as u64)
    };
    let [baseline, widest, avx2, portable, two] = race(
        9,
        [
            &mut || assert_eq!(score_all(), total),
            &mut batch(1, ""),
            &mut batch(1, "avx2"),
            &mut batch(1, "portable"),
            &mut batch(2, ""),
        ],
    );
    let (baseline, each) =
        (baseline / boards.len() as f64, |time| time / (boards.len() * REPEATS) as f64);
    report(work, each(widest), "the textbook scorer", baseline);
    report("  at most AVX2", each(avx2), "the textbook scorer", baseline);
    report("  portable", each(portable), "the textbook scorer", baseline);
    report("  two threads", each(two), "one", each(widest));
    baseline
}

pub fn run() {
    let (list, _) = word_list("enable2k.txt");
    let words = std::fs::read_to_string(&list).unwrap();
    let mut oracle = Textbook::new(words.lines(), 3);
    let dice_boards = shaken("standard", 10_000);
    let textbook_4x4 = compare("4x4 from dice", &dice_boards, &list, &mut oracle);
    compare("4x4 near the best", &near_best(3000), &list, &mut oracle);
    compare("5x5 from dice", &shaken("big", 2500), &list, &mut oracle);

    // Tiles as the dice fall, which hold far more words than evenly drawn letters do.
    let tiles = shaken("standard", 62_500).concat();
    let board = scratch_file(tiles.as_bytes().chunks(1000).collect::<Vec<_>>().join(&b'\n'));
    let mut session = Session::with_list(1, "", &list);
    let script = format!("quiet load board '{}'; print (solve).count", board.path().display());
    let [time] = race(
        2,
        [&mut || {
            assert!(session.ask(&script)["text"].as_str().unwrap().parse::<u32>().unwrap() > 50_000)
        }],
    );
    report(
        "loading and solving 1000x1000",
        time,
        "the textbook scorer on 100,000 4x4s",
        1e5 * textbook_4x4,
    );

    let [few, many] = [1, 200].map(|times| {
        let (file, mut session) = (
            scratch_file((dice_boards.join("\n") + "\n").repeat(times)),
            Session::with_list(2, "", &list),
        );
        assert_eq!(
            session.ask(&format!("boggle batch '{}'", file.path().display()))["runs"],
            10_000 * times
        );
        session.peak_megabytes()
    });
    println!("  peak memory of batch: {few:.0} MB for 10,000 boards, {many:.0} MB for 2,000,000");
}

/// The textbook scorer's time for one 4x4 board from the dice.
pub fn textbook_seconds(list: &Path) -> f64 {
    let words = std::fs::read_to_string(list).unwrap();
    let (mut oracle, neighbors) = (Textbook::new(words.lines(), 3), textbook::neighbors(4, 4));
    let boards = tiles_of(&shaken("standard", 10_000));
    let score_all = &mut || {
        assert!(boards.iter().map(|tiles| oracle.score(tiles, &neighbors).1).sum::<u64>() > 0)
    };
    race(5, [score_all])[0] / boards.len() as f64
}

/// How often `best` reaches the proven or best known score.
pub fn run_searches() {
    let (list, is_enable) = word_list("enable2k.txt");
    let mut session = Session::with_list(2, "", &list);
    for (size, seeds, record) in
        [("3x3", 10, 545), ("3x4", 10, 1651), ("4x4", 10, 3625), ("5x5", 3, 10_406)]
    {
        let mut scores = Vec::new();
        let mut search = |seed| {
            scores.push(
                session.ask(&format!("quiet seed {seed}; boggle best {size}"))["score"]
                    .as_u64()
                    .unwrap(),
            )
        };
        let time = seconds(|| (1..=seeds).for_each(&mut search)) / f64::from(seeds);
        assert!(!is_enable || size == "5x5" || scores.iter().all(|&score| score <= record));
        println!("  best {size}, {time:.1} s each, record {record}: {scores:?}");
    }
}
