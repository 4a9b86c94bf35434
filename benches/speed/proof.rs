//! `boggle prove` beside danvk/hybrid-boggle, whose time is stated in that of the textbook scorer.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::boggle::textbook_seconds;
use crate::support::{Session, report, seconds, word_list};

/// The peer's proof for 3x3 takes as long as the textbook scorer does for so many boards.
const PEER_3X3: f64 = 20e6;

/// Its proof for 3x4 took 26,000 seconds on a machine where the other took 600.
const PEER_3X4: f64 = PEER_3X3 * 26_000.0 / 600.0;

/// It reports so many core-hours for 4x4 with ENABLE2K, on other machines.
const PEER_4X4_HOURS: f64 = 23_000.0;

pub fn run() {
    compare("3x3 min=500", 7, (42, 545), PEER_3X3);
}

pub fn run_3x4() {
    compare("3x4 min=1500", 1, (33, 1651), PEER_3X4);
}

/// Estimates the whole 4x4 proof from shards that are drawn at random.
pub fn run_4x4() {
    const SHARDS: u32 = 1_000_000;
    const DRAWN: usize = 48;
    /// The narrower vectors are timed on the first few of the same shards.
    const COMPARED: usize = 8;
    let (list, _) = word_list("enable2k.txt");
    let (mut rng, mut megabytes) = (ChaCha8Rng::seed_from_u64(1), 0.0_f64);
    let mut time = |simd: &str, min: u32, shard: u32| {
        seconds(|| {
            let mut session = Session::with_list(1, simd, &list);
            session.ask(&format!("boggle prove 4x4 min={min} shard={shard}/{SHARDS}"));
            megabytes = megabytes.max(session.peak_megabytes());
        })
    };
    let (mut times, mut avx2) = (Vec::new(), 0.0);
    for nth in 0..DRAWN {
        let shard = rng.random_range(1..=SHARDS);
        times.push(time("", 3500, shard));
        avx2 += if nth < COMPARED { time("avx2", 3500, shard) } else { 0.0 };
    }
    let start = time("", 1_000_000_000, 1);

    let mean = times.iter().sum::<f64>() / DRAWN as f64;
    let variance = times.iter().map(|time| (time - mean).powi(2)).sum::<f64>() / (DRAWN - 1) as f64;
    let (hours, margin) =
        (mean * f64::from(SHARDS) / 3600.0, 2.01 * (variance / DRAWN as f64).sqrt() / mean);
    println!(
        "  4x4 min=3500: {hours:.0} core-hours ± {:.0}% (95%), {:.1}× fewer than hybrid-boggle reports",
        100.0 * margin,
        PEER_4X4_HOURS / hours
    );
    println!(
        "  a shard's standard deviation is {:.0}% of its mean; {megabytes:.0} MB",
        100.0 * variance.sqrt() / mean
    );
    report("  starting a shard", start, "a whole one of a million", mean);
    report("  at most AVX2", avx2, "the widest vectors", times[..COMPARED].iter().sum());
}

/// `answer` is the number of boards and the best score with ENABLE2K.
fn compare(claim: &str, rounds: usize, answer: (usize, u64), peer_boards: f64) {
    let (list, is_enable) = word_list("enable2k.txt");
    let (mut least, mut megabytes, mut lists) = ([f64::INFINITY; 2], 0.0, Vec::new());
    for threads in [1, 2].repeat(rounds) {
        let mut session = Session::with_list(threads, "", &list);
        let time =
            seconds(|| lists.push(session.ask(&format!("boggle prove {claim}"))["boards"].take()));
        least[threads - 1] = least[threads - 1].min(time);
        megabytes = session.peak_megabytes().max(megabytes);
    }
    assert!(lists.iter().all(|boards| *boards == lists[0]));
    let found = (lists[0].as_array().unwrap().len(), lists[0][0]["score"].as_u64().unwrap_or(0));
    assert!(!is_enable || found == answer, "{found:?}");
    let work = format!("{claim}: {} boards, {megabytes:.0} MB", found.0);
    report(&work, least[0], "hybrid-boggle", peer_boards * textbook_seconds(&list));
    report("  two threads", least[1], "one", least[0]);
}
