//! Checks the proof against brute force, and each of its bounds against the true scores beneath it.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::sample::select;

use super::bound::{Bound, Slot};
use super::hands::{Dealer, Judge};
use super::layers::Layers;
use super::lexicon::Letter;
use super::word_bits::WordBits;
use super::*;
use crate::games::boggle::engine::{QFace, Scoring, Tile};
use crate::testing::{dictionary_of, seeded};
use crate::words::{Accents, Builtin};
use crate::work::cancel::Cancel;

/// A case has so few letters and cells that every board can be scored.
#[derive(Clone, Debug)]
struct Case {
    shape: Shape,
    words: BTreeSet<String>,
    rules: Rules,
    most_layers: usize,
}

/// A plain Latin list would have all 26 letters, so each alphabet has another one.
fn cases() -> impl Strategy<Value = Case> {
    let sizes = [
        ("1x1", "é|q|qu|a"),
        ("1x6", "é|q|qu|a"),
        ("7x1", "é|a|b"),
        ("2x2", "é|q|qu|u|a|b|c"),
        ("2x3", "é|q|qu|u|a"),
        ("3x2", "é|a|b|c|d"),
        ("2x4", "é|qu|u"),
        ("5x2", "é|a"),
        ("3x3", "é|qu|u"),
        ("3x3", "é|a|b"),
        ("3x4", "é|a"),
        ("4x3", "é|a"),
    ];
    let rules = (
        1..=4usize,
        select(&[QFace::Qu, QFace::Plain]),
        select(&[Scoring::Standard, Scoring::SuperBig]),
    );
    (select(sizes.to_vec()), rules, select(&[1, 2, 24, MAX_LAYERS])).prop_flat_map(
        |((size, parts), (shortest, q, scoring), most_layers)| {
            let (shape, rules) =
                (Shape::parse(size).unwrap(), Rules { shortest, q, scoring, ..Rules::default() });
            let word =
                prop::string::string_regex(&format!("({parts}){{1,{}}}", shape.cells().min(8) + 1))
                    .unwrap();
            prop::collection::btree_set(word, 1..80).prop_map(move |mut words| {
                words.insert("é".into());
                Case { shape, words, rules, most_layers }
            })
        },
    )
}

fn unwatched() -> Progress {
    Progress::hidden(Cancel::default())
}

impl Case {
    fn dictionary(&self) -> Dictionary {
        dictionary_of(&self.words, Accents::Keep)
    }

    fn problem(&self, simd: Simd) -> Problem {
        let tiling = Tiling::of(&self.dictionary(), &self.rules, self.shape.cells());
        Problem::new(self.shape, tiling, self.most_layers, simd)
    }

    /// Gives every board, with its score.
    fn boards(&self) -> Vec<(Vec<Tile>, u64)> {
        let dictionary = self.dictionary();
        let mut scorer = Scorer::new(&dictionary, &self.rules, &Cancel::default());
        let list = dictionary.list();
        let tiles = list.alphabet().letters().iter().copied().map(Tile::One).collect_vec();
        let boards = std::iter::repeat_n(tiles, self.shape.cells()).multi_cartesian_product();
        let mut score = |tiles: &Vec<_>| {
            scorer.tally(&Board::new(self.shape.columns, tiles.clone())).unwrap().score
        };
        boards.map(|tiles| (tiles.clone(), score(&tiles))).collect()
    }

    fn listed(&self, least: u64, shard: Shard, simd: Simd) -> Vec<(Vec<Tile>, u64)> {
        let findings = Findings::of_all(least as u32);
        let problem = self.problem(simd);
        problem.solve(shard, &findings, &self.dictionary(), &self.rules, &unwatched()).unwrap();
        let boards = findings.into_boards();
        boards.iter().map(|(board, tally)| (board.tiles().to_vec(), tally.score)).collect()
    }
}

fn touch(shape: Shape, a: usize, b: usize) -> bool {
    (a / shape.columns).abs_diff(b / shape.columns) <= 1
        && (a % shape.columns).abs_diff(b % shape.columns) <= 1
}

/// Finds by trial every order of the cells in which the same ones touch.
fn symmetries(shape: Shape) -> Vec<Vec<usize>> {
    (0..shape.cells()).fold(vec![Vec::new()], |partial, cell| {
        let fits = |(earlier, next): &(Vec<usize>, usize)| {
            (0..).zip(earlier).all(|(at, &image)| {
                image != *next && touch(shape, at, cell) == touch(shape, image, *next)
            })
        };
        iproduct!(partial, 0..shape.cells())
            .filter(fits)
            .map(|(earlier, next)| [earlier, vec![next]].concat())
            .collect()
    })
}

/// A collector hands each hand and its word bits to a function.
struct Collector<F>(u32, F);

impl<F: FnMut(&[Letter], &WordBits)> Judge for Collector<F> {
    fn least(&mut self) -> Result<u32> {
        Ok(self.0)
    }

    fn judge(&mut self, hand: &[Letter], word_bits: &WordBits) -> Result<()> {
        self.1(hand, word_bits);
        Ok(())
    }
}

fn deal(problem: &Problem, cells: usize, least: u32, each: impl FnMut(&[Letter], &WordBits)) {
    let mut dealer = Dealer::new(&problem.lexicon, &problem.estimate, cells);
    dealer.deal(&(0.0..f64::INFINITY), &mut Collector(least, each)).unwrap();
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    #[ignore = "brute force takes long; .ci/run runs it"]
    fn the_list_is_that_of_brute_force(case in cases(), percent in 60..=101u64, shards in 1..=3u64, simd in select(Vec::from_iter(Simd::available()))) {
        let (boards, symmetries) = (case.boards(), symmetries(case.shape));
        let least = (boards.iter().map(|&(_, score)| score).max().unwrap() * percent).div_ceil(100).max(1);
        let first_alike = |tiles: &[Tile]| symmetries.iter().map(|order| order.iter().map(|&cell| tiles[cell]).collect_vec()).min().unwrap();
        let expected: BTreeMap<_, _> = boards.iter().filter(|&&(_, score)| score >= least).map(|(tiles, score)| (first_alike(tiles), *score)).collect();
        let parts = (1..=shards).flat_map(|number| case.listed(least, Shard::parse(&format!("{number}/{shards}")).unwrap(), simd));
        prop_assert_eq!(parts.sorted().collect_vec(), Vec::from_iter(expected));
    }

    #[test]
    #[ignore = "brute force takes long; .ci/run runs it"]
    fn the_best_is_that_of_brute_force_even_from_a_poor_start(case in cases()) {
        let boards = case.boards();
        let (worst, score) = boards.iter().min_by_key(|(_, score)| score).unwrap();
        let findings = Findings::of_best(Board::new(case.shape.columns, worst.clone()), Tally { score: *score, ..Tally::default() });
        case.problem(Simd::chosen()).solve(Shard::WHOLE, &findings, &case.dictionary(), &case.rules, &unwatched()).unwrap();
        prop_assert_eq!(Some(findings.into_boards()[0].1.score), boards.iter().map(|&(_, score)| score).max());
    }

    /// A bound on a part of a hand that was too low would lose the hands beneath it.
    #[test]
    fn the_hands_are_those_whose_words_have_enough_points(case in cases(), percent in 0..=100u32) {
        let (tiling, cells) = (Tiling::of(&case.dictionary(), &case.rules, case.shape.cells()), case.shape.cells());
        let points = |hand: &Vec<Letter>| -> u32 {
            let times = |letters: &[Letter], letter| letters.iter().filter(|&other| other == letter).count();
            let made = tiling.words.iter().filter(|(word, _)| word.iter().all(|letter| times(word, letter) <= times(hand, letter)));
            made.map(|&(_, points)| u32::from(points)).sum()
        };
        let all = (0..tiling.tiles.len() as Letter).combinations_with_replacement(cells).collect_vec();
        let least = all.iter().map(points).max().unwrap() * percent / 100;
        let mut dealt = Vec::new();
        deal(&case.problem(Simd::chosen()), cells, least, |hand, _| dealt.push(hand.to_vec()));
        prop_assert_eq!(dealt, all.into_iter().filter(|hand| points(hand) >= least).collect_vec());
    }

    /// This holds whichever of a board's separations have been decided, and in whatever order.
    #[test]
    fn a_layout_s_bounds_fall_to_its_score(case in cases(), seed in any::<u32>()) {
        let (problem, shape, cells) = (case.problem(Simd::chosen()), case.shape, case.shape.cells());
        let mut scorer = Scorer::new(&case.dictionary(), &case.rules, &Cancel::default());
        let mut chance = Generator::new(seed.into()).draw().stream(0);
        deal(&problem, cells, 1, |hand, word_bits| {
            let mut tiles = Vec::from_iter(0..cells);
            chance.shuffle(&mut tiles);
            let score = scorer.tally(&problem.board(&tiles.iter().map(|&tile| hand[tile]).collect_vec())).unwrap().score;
            let cell = |at: usize| shape.cell(at / shape.short_side(), at % shape.short_side());
            let mut apart = iproduct!(0..cells, 0..cells).filter(|&(a, b)| a < b && !touch(shape, cell(a), cell(b))).collect_vec();
            chance.shuffle(&mut apart);

            let (layers, mut scratch) = (Layers::of(hand, case.most_layers), Vec::new());
            let mut bound = Bound::new(word_bits.pages(), &layers, &mut scratch);
            let slots = std::iter::successors(Some(Slot::FIRST), |slot| Some(slot.next()));
            let separate = |(slot, (a, b)): (Slot, (usize, usize))| u64::from(bound.separate(slot, slot.next(), tiles[a], &[tiles[b] as u8]));
            let bounds = slots.zip(apart).map(separate).collect_vec();
            assert!(bounds.iter().all(|&bound| bound >= score), "{bounds:?} for {score}");
            let labellings: usize = hand.chunk_by(|a, b| a == b).flat_map(|run| 1..=run.len()).product();
            if labellings <= case.most_layers {
                assert_eq!(bounds.last().unwrap_or(&score), &score);
            }
        });
    }
}

/// The only shape with columns of four has too many boards for brute force. So this list has a word
/// for each path of three tiles on one board, and no other board can have them all.
#[test]
fn a_planted_4x4_board_is_found() {
    let board = Board::parse("абвг/дежз/иклм/нопр", QFace::Qu).unwrap();
    let letter = |cell: usize| board.tiles()[cell].letters().next().unwrap();
    let paths = (0..16).flat_map(|middle| {
        board.neighbors(middle).array_combinations().map(move |[a, b]| [a, middle, b])
    });
    let words: BTreeSet<String> = paths.map(|path| path.map(letter).iter().collect()).collect();
    let (shape, least) = (Shape::parse("4x4").unwrap(), words.len() as u64);
    let case = Case { shape, words, rules: Rules::default(), most_layers: MAX_LAYERS };
    assert_eq!(case.listed(least, Shard::WHOLE, Simd::chosen()), [(board.tiles().to_vec(), least)]);
}

#[test]
fn shards_share_a_real_list_s_hands_evenly() {
    let (shape, rules) = (Shape::parse("3x3").unwrap(), Rules::default());
    let tiling = Tiling::of(&Dictionary::builtin(Builtin::Large), &rules, 9);
    let problem = Problem::new(shape, tiling, 1, Simd::chosen());
    let (mut all, mut shares) = (Vec::new(), vec![Vec::new(); 5]);
    deal(&problem, 9, 400, |hand, _| all.push(hand.to_vec()));
    let mut dealer = Dealer::new(&problem.lexicon, &problem.estimate, 9);
    for (number, share) in (1..).zip(&mut shares) {
        let shard = Shard::parse(&format!("{number}/5")).unwrap();
        let mut collector =
            Collector(400, |hand: &[Letter], _: &WordBits| share.push(hand.to_vec()));
        (0..shard.slices(256))
            .for_each(|nth| dealer.deal(&shard.slice(nth, 256), &mut collector).unwrap());
    }
    let sizes = shares.iter().map(Vec::len).collect_vec();
    assert!(sizes.iter().all(|size| size.abs_diff(all.len() / 5) < all.len() / 25), "{sizes:?}");
    assert!(shares.into_iter().flatten().sorted().eq(all));
}
