//! Spelling Bee's `batch` beside a plain scan, and `best` beside `grep`.

use std::collections::BTreeSet;

use crate::support::{PROGRAM, Session, grep, output, race, report, scratch_file, word_list};

/// The baseline: every word, letter by letter.
fn scan(hive: &[u8], words: &[&[u8]]) -> u64 {
    let answers = words.iter().filter(|word| {
        word.len() >= 4
            && word.iter().all(|letter| hive.contains(letter))
            && word.contains(&hive[0])
    });
    let points = |word: &&[u8]| {
        if word.len() == 4 {
            1
        } else {
            word.len() as u64 + 7 * u64::from(hive.iter().all(|letter| word.contains(letter)))
        }
    };
    answers.map(points).sum()
}

pub fn run() {
    const SCANNED: usize = 100;
    let (list, is_enable) = word_list("enable1.txt");
    let text = std::fs::read_to_string(&list).unwrap();
    let words: Vec<_> = text.lines().map(str::as_bytes).collect();
    let sets: BTreeSet<BTreeSet<u8>> =
        words.iter().map(|word| word.iter().copied().collect()).collect();
    let rotations = |set: &BTreeSet<u8>| -> Vec<Vec<u8>> {
        (0..7).map(|center| set.iter().cycle().skip(center).take(7).copied().collect()).collect()
    };
    let mut hives: Vec<_> = sets.iter().filter(|set| set.len() == 7).flat_map(rotations).collect();
    // Out of order, so that one hive does not warm the cache for the next.
    hives.sort_by_key(|hive| {
        hive.iter().fold(0u32, |hash, &letter| (hash ^ u32::from(letter)).wrapping_mul(0x9e37_79b1))
    });

    let (some, all) =
        (scratch_file(hives[..SCANNED].join(&b'\n')), scratch_file(hives.join(&b'\n')));
    let mut session = Session::with_list(1, "", &list);
    let total = session.ask(&format!("bee batch '{}'", some.path().display()))["score"].clone();
    let [baseline, ours] = race(
        5,
        [
            &mut || {
                assert_eq!(
                    total,
                    hives[..SCANNED].iter().map(|hive| scan(hive, &words)).sum::<u64>()
                )
            },
            &mut || {
                assert_eq!(
                    session.ask(&format!("bee batch '{}'", all.path().display()))["runs"],
                    hives.len()
                )
            },
        ],
    );
    report(
        "a hive in batch, one thread",
        ours / hives.len() as f64,
        "a plain scan",
        baseline / SCANNED as f64,
    );

    let best = || output(PROGRAM, &["--dictionary", list.to_str().unwrap(), "-c", "bee best"]);
    let [ours, baseline] = race(
        20,
        [
            &mut || {
                assert!(best().contains(if is_enable {
                    "1179 words; 8681 points"
                } else {
                    "points"
                }))
            },
            &mut || grep(&list),
        ],
    );
    report("start, load the list and find the best", ours, "grep", baseline);
}
