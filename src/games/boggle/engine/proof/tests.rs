//! Checks the proof against brute force, and each of its bounds against the true scores beneath it.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::sample::select;

use super::bound::Live;
use super::family::Family;
use super::hands::Judge;
use super::lexicon::Letter;
use super::page::Page;
use super::queue::Queue;
use super::search::Visitor;
use super::slices::Share;
use super::speller::Speller;
use super::symmetry::Frame;
use super::table::{SLOTS, Table, row_of};
use super::wild::Rarity;
use super::*;
use crate::games::boggle::engine::{QFace, Scoring, Tile};
use crate::testing::{dictionary_of, seeded};
use crate::words::{Accents, Builtin};
use crate::work::cancel::Cancel;
use crate::work::simd::Simd;

/// A case has so few letters and cells that every board can be scored.
#[derive(Clone, Debug)]
struct Case {
    shape: Shape,
    words: BTreeSet<String>,
    rules: Rules,
    merit: Merit,
    most_ways: usize,
    /// So many letters are rare, for each number of wild tiles, however common they are in the words.
    rare: [usize; 4],
    simd: Simd,
}

/// A plain Latin list would have all 26 letters, so each alphabet has another one.
fn cases(most_cells: usize) -> impl Strategy<Value = Case> {
    let sizes = [
        ("1x1", "é|q|qu|a"),
        ("1x2", "é|a|b"),
        ("1x4", "é|a|b|c|d|e|f|g|h|i|j"),
        ("1x6", "é|q|qu|a"),
        ("7x1", "é|a|b"),
        ("2x2", "é|q|qu|u|a|b|c|d|e|f|g|h"),
        ("2x3", "é|q|qu|u|a"),
        ("3x2", "é|a|b|c|d"),
        ("2x4", "é|qu|u"),
        ("5x2", "é|a"),
        ("3x3", "é|qu|u"),
        ("3x3", "é|a|b"),
        ("3x4", "é|a"),
        ("4x3", "é|a"),
        ("3x5", "é|a"),
        ("4x4", "é|a"),
    ];
    let sizes = sizes.map(|(size, parts)| (Shape::parse(size).unwrap(), parts));
    let sizes = sizes.into_iter().filter(|(shape, _)| shape.cells() <= most_cells).collect_vec();
    let rules = (
        1..=4usize,
        select(&[QFace::Qu, QFace::Plain]),
        select(&[Scoring::Standard, Scoring::SuperBig]),
    );
    let method = (
        select(&[1, 2, 24, SLOTS, SLOTS]),
        prop::array::uniform4(0..=11usize),
        select(Vec::from_iter(Simd::available())),
    );
    (select(sizes), rules, select(&[Merit::Score, Merit::Words]), method).prop_flat_map(
        |((shape, parts), (shortest, q, scoring), merit, (most_ways, rare, simd))| {
            let rules = Rules { shortest, q, scoring, ..Rules::default() };
            let longest = if shape.cells() > 12 { 4 } else { shape.cells().min(8) + 1 };
            let word = prop::string::string_regex(&format!("({parts}){{1,{longest}}}")).unwrap();
            prop::collection::btree_set(word, 1..80).prop_map(move |mut words| {
                words.insert("é".into());
                Case { shape, words, rules, merit, most_ways, rare, simd }
            })
        },
    )
}

fn unwatched() -> Progress {
    Progress::hidden(Cancel::default())
}

impl Case {
    fn plain(size: &str, words: BTreeSet<String>) -> Self {
        let (shape, rules) = (Shape::parse(size).unwrap(), Rules::default());
        Self {
            shape,
            words,
            rules,
            merit: Merit::Score,
            most_ways: SLOTS,
            rare: [0; 4],
            simd: Simd::chosen(),
        }
    }

    fn dictionary(&self) -> Dictionary {
        dictionary_of(&self.words, Accents::Keep)
    }

    fn problem<'a>(&self, dice: Option<&'a DiceSet>) -> Problem<'a> {
        let tiling = Tiling::of(&self.dictionary(), &self.rules, self.merit, self.shape.cells());
        let letters = tiling.tiles.len();
        let rarity =
            Rarity { letters, firsts: self.rare.map(|rare| letters - rare % (letters + 1)) };
        Problem::new(
            self.shape,
            tiling,
            dice,
            Method { rarity, most_ways: self.most_ways, simd: self.simd },
        )
    }

    /// Gives every board, with its merit.
    fn boards(&self) -> Vec<(Vec<Tile>, u64)> {
        let dictionary = self.dictionary();
        let mut scorer = Scorer::new(&dictionary, &self.rules, &Cancel::default());
        let list = dictionary.list();
        let tiles = list.alphabet().letters().iter().copied().map(Tile::One).collect_vec();
        let boards = std::iter::repeat_n(tiles, self.shape.cells()).multi_cartesian_product();
        let mut score = |tiles: &Vec<_>| {
            self.merit.of(scorer.tally(&Board::new(self.shape.columns, tiles.clone())).unwrap())
        };
        boards.map(|tiles| (tiles.clone(), score(&tiles))).collect()
    }

    /// Gives what all the shards list, in order. A board that two of them list is there twice.
    fn listed(&self, least: u64, shards: u64, dice: Option<&DiceSet>) -> Vec<(Vec<Tile>, u64)> {
        let (problem, dictionary) = (self.problem(dice), self.dictionary());
        let boards = (1..=shards).flat_map(|number| {
            let findings = Findings::of_all(self.merit, least as u32);
            problem
                .solve(
                    Shard { number, count: shards },
                    &findings,
                    &dictionary,
                    &self.rules,
                    &unwatched(),
                )
                .unwrap();
            findings.into_boards()
        });
        boards
            .map(|(board, tally)| (board.tiles().to_vec(), self.merit.of(tally)))
            .sorted()
            .collect()
    }

    /// Keeps the first board of each symmetry class.
    fn classes(&self, boards: impl Iterator<Item = (Vec<Tile>, u64)>) -> Vec<(Vec<Tile>, u64)> {
        let symmetries = symmetries(self.shape);
        let first_alike = |tiles: &[Tile]| {
            symmetries
                .iter()
                .map(|order| order.iter().map(|&cell| tiles[cell]).collect_vec())
                .min()
                .unwrap()
        };
        Vec::from_iter(BTreeMap::from_iter(
            boards.map(|(tiles, score)| (first_alike(&tiles), score)),
        ))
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

/// A collector hands each family or board to a function.
struct Collector<F>(u32, F);

impl<F: FnMut(&Family, &Share)> Judge for Collector<F> {
    fn least(&mut self) -> Result<u32> {
        Ok(self.0)
    }

    fn judge(&mut self, family: &Family, share: &Share) -> Result<()> {
        self.1(family, share);
        Ok(())
    }
}

impl<F: FnMut(&[Letter])> Visitor for Collector<F> {
    fn least(&mut self) -> Result<u32> {
        Ok(self.0)
    }

    fn visit(&mut self, letters: &[Letter]) -> Result<()> {
        self.1(letters);
        Ok(())
    }
}

fn deal(problem: &Problem, least: u32, mut each: impl FnMut(&Family)) {
    let collector = &mut Collector(least, |family: &Family, _: &Share| each(family));
    problem.dealer().deal(&(0.0..f64::INFINITY), collector).unwrap();
}

fn hands_of(family: &Family) -> impl Iterator<Item = Vec<Letter>> {
    let letters = family.cases.iter().cloned().flatten().map(|letter| letter as Letter);
    letters
        .combinations_with_replacement(family.wild_tiles)
        .map(|wild| [&family.known[..], &wild].concat())
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    #[ignore = "brute force takes long; .ci/run runs it"]
    fn the_list_is_that_of_brute_force(case in cases(16), percent in 60..=101u64, shards in 1..=3u64) {
        let boards = case.boards();
        let least = (boards.iter().map(|&(_, score)| score).max().unwrap() * percent).div_ceil(100).max(1);
        prop_assert_eq!(case.listed(least, shards, None), case.classes(boards.into_iter().filter(|&(_, score)| score >= least)));
    }

    #[test]
    #[ignore = "brute force takes long; .ci/run runs it"]
    fn the_best_is_that_of_brute_force_even_from_a_poor_start(case in cases(12)) {
        let boards = case.boards();
        let &(ref worst, score) = boards.iter().min_by_key(|(_, score)| score).unwrap();
        let findings = Findings::of_best(case.merit, Board::new(case.shape.columns, worst.clone()), Tally { score, words: score, longest: 0 });
        case.problem(None).solve(Shard::WHOLE, &findings, &case.dictionary(), &case.rules, &unwatched()).unwrap();
        prop_assert_eq!(Some(case.merit.of(findings.into_boards()[0].1)), boards.iter().map(|&(_, score)| score).max());
    }

    /// A bound on a part of a hand that was too low would lose the hands beneath it.
    #[test]
    fn each_hand_whose_words_have_enough_points_is_in_one_family(case in cases(16), percent in 0..=100u32) {
        let problem = case.problem(None);
        let points = |hand: &Vec<Letter>| -> u32 {
            let times = |letters: &[Letter], letter| letters.iter().filter(|&other| other == letter).count();
            let made = problem.tiling.words.iter().filter(|(word, _)| word.iter().all(|letter| times(word, letter) <= times(hand, letter)));
            made.map(|&(_, points)| u32::from(points)).sum()
        };
        let all = (0..problem.tiling.tiles.len() as Letter).combinations_with_replacement(case.shape.cells()).collect_vec();
        let least = all.iter().map(points).max().unwrap() * percent / 100;
        let mut dealt = Vec::new();
        deal(&problem, least, |family| dealt.extend(hands_of(family).filter(|hand| points(hand) >= least)));
        prop_assert_eq!(dealt, all.into_iter().filter(|hand| points(hand) >= least).collect_vec());
    }

    /// This holds whichever of a board's separations have been decided, in whatever order, and
    /// whether or not the table has been packed on the way.
    #[test]
    fn a_layout_s_bounds_fall_to_its_score(case in cases(16), seed in any::<u32>()) {
        let (problem, shape, cells, simd) = (case.problem(None), case.shape, case.shape.cells(), case.simd);
        let mut scorer = Scorer::new(&case.dictionary(), &case.rules, &Cancel::default());
        let mut chance = Generator::new(seed.into()).draw().stream(0);
        let (mut speller, mut queue) = (Speller::new(case.most_ways, simd), Queue::default());
        let (mut table, mut packed) = (Table::default(), Table::default());
        deal(&problem, 1, |family| {
            let mut tiles = Vec::from_iter(0..cells);
            chance.shuffle(&mut tiles);
            let mut score = |hand: Vec<Letter>| case.merit.of(scorer.tally(&problem.board(&tiles.iter().map(|&tile| hand[tile]).collect_vec())).unwrap());
            let hands = hands_of(family).take(50).map(|mut hand| {
                chance.shuffle(&mut hand[family.known.len()..]);
                hand
            });
            let best = hands.map(&mut score).max().unwrap();
            let cell = |at: usize| shape.cell(at / shape.short_side(), at % shape.short_side());
            let apart = iproduct!(0..cells, 0..cells).filter(|&(a, b)| a < b && !touch(shape, cell(a), cell(b)));
            let mut rows = apart.map(|(a, b)| row_of(tiles[a], tiles[b]) as u8).collect_vec();
            chance.shuffle(&mut rows);
            let (early, late) = rows.split_at(chance.below(rows.len() + 1));

            speller.write(family, &mut queue, &mut table);
            let bits = vec![Cell::new(Page::default()); table.pages()];
            let mut live = Live::all(simd, &table, &bits);
            assert!(early.iter().all(|&row| live.strike(simd, [table.row(row)], &bits, best as u32)));
            packing::pack(simd, &live, &speller.spellings, &mut queue, &mut packed);
            let (before, bits) = (live.bound, &bits[..packed.pages()]);
            let mut live = Live::all(simd, &packed, bits);
            assert_eq!(live.bound, before);
            assert!(late.iter().all(|&row| live.strike(simd, [packed.row(row)], bits, best as u32)));
            let ways: usize = family.known.chunk_by(u8::eq).flat_map(|run| 1..=run.len()).product();
            if ways <= case.most_ways && family.wild_tiles == 0 {
                assert_eq!(u64::from(live.bound), best);
            }
        });
    }
}

/// Searches one family whose only word is a single letter, so that no bound rules anything out.
fn layouts(
    frame: Frame,
    hand: &[Letter],
    wild_tiles: usize,
    slice: &std::ops::Range<f64>,
) -> Vec<Vec<Letter>> {
    let word = lexicon::Word { order: 0, length: 1, points: 1 };
    let (known, wild) = (hand.iter().copied().collect(), vec![Vec::new(); 16]);
    let cases = (0..wild_tiles.min(1)).map(|_| 15..16).collect();
    let family =
        Family { known, wild_tiles, cases, plain: vec![family::Entry { word, tiles: 1 }], wild };
    let (mut found, values) = (Vec::new(), [100, 20, 90, 80, 10, 9, 8, 7, 6, 5, 4, 3, 2, 2, 2, 1]);
    let collector = &mut Collector(1, |letters: &[Letter]| found.push(letters.to_vec()));
    search::Searcher::new(frame, SLOTS, Simd::chosen())
        .search(&family, &values, &Share::of(slice), collector)
        .unwrap();
    found
}

/// Burnside's lemma counts a hand's boards up to symmetry, without the search's rules.
#[test]
fn the_rules_of_symmetry_and_the_shards_leave_each_board_once() {
    let hands: [(usize, usize, &[Letter], usize); 11] = [
        (1, 5, &[0, 1, 1, 2], 1),
        (3, 3, &[0, 1, 2, 3, 4, 5, 6], 2),
        (3, 3, &[0, 0, 0, 1, 2, 2, 3, 3, 3], 0),
        (3, 3, &[0, 0, 1, 1, 2, 2, 2], 2),
        (3, 4, &[0, 0, 0, 0, 0, 1, 2, 2, 3], 3),
        (3, 5, &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2], 2),
        (4, 4, &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3], 1),
        (4, 4, &[0, 0, 1, 2, 2, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], 0),
        (4, 4, &[0, 0, 0, 0, 0, 2, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], 0),
        (4, 4, &[0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3], 3),
        (4, 4, &[0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], 2),
    ];
    for (height, width, known, wild_tiles) in hands {
        let shape = Shape::new(width, height).unwrap();
        let class = |mut board: Vec<Letter>| {
            shape.make_canonical(&mut board);
            board
        };
        let parts = [0.0..0.3, 0.3..0.7, 0.7..f64::INFINITY]
            .map(|slice| layouts(Frame { height, width }, known, wild_tiles, &slice));
        let found =
            parts.into_iter().flat_map(|part| part.into_iter().map(class).unique()).collect_vec();
        let copies = known.chunk_by(u8::eq).map(<[_]>::len).chain([wild_tiles]).collect_vec();
        let symmetries = symmetries(shape);
        let unchanged: usize =
            symmetries.iter().map(|order| fillings(&cycles(order), &mut copies.clone())).sum();
        assert!(found.iter().all_unique(), "{shape} {known:?}");
        assert_eq!(found.len(), unchanged / symmetries.len(), "{shape} {known:?}");
    }
}

/// Gives the length of each cycle of cells.
fn cycles(order: &[usize]) -> Vec<usize> {
    let cycle = |start: usize| {
        std::iter::successors(Some(start), move |&cell| {
            Some(order[cell]).filter(|&next| next != start)
        })
    };
    (0..order.len())
        .filter(|&cell| cycle(cell).min() == Some(cell))
        .map(|cell| cycle(cell).count())
        .collect()
}

/// Counts the ways to fill each cycle with copies of one letter.
fn fillings(cycles: &[usize], copies: &mut [usize]) -> usize {
    let [cycle, others @ ..] = cycles else { return 1 };
    let letters = 0..copies.len();
    let with = |letter: usize| {
        copies[letter] = copies[letter].checked_sub(*cycle)?;
        let ways = fillings(others, copies);
        copies[letter] += cycle;
        Some(ways)
    };
    letters.filter_map(with).sum()
}

#[test]
fn only_boards_that_the_dice_can_show_are_listed() {
    let words = ["аб", "абв", "ааб", "бва", "вааб", "гаа", "агв", "аааб"].map(String::from);
    let case = Case { rare: [2; 4], ..Case::plain("2x2", words.into()) };
    let dice = DiceSet::parse("абабаб\nаааввв\nвгвгвг\nгггббб").unwrap();
    let throws: BTreeSet<_> = dice
        .dice()
        .iter()
        .permutations(4)
        .flat_map(|dice| dice.into_iter().copied().multi_cartesian_product())
        .collect();
    let (shown, others): (Vec<_>, Vec<_>) = case
        .boards()
        .into_iter()
        .filter(|&(_, score)| score > 0)
        .partition(|(tiles, _)| throws.contains(tiles));
    assert!(!shown.is_empty() && !others.is_empty());
    assert_eq!(case.listed(1, 2, Some(&dice)), case.classes(shown.into_iter()));
}

/// Brute force cannot try a 4x4 board of many letters. So this list has a word
/// for each path of three tiles on one board, and no other board can have them all.
#[test]
fn a_planted_4x4_board_is_found() {
    let board = Board::parse("абвг/дежз/иклм/нопр", QFace::Qu).unwrap();
    let letter = |cell: usize| board.tiles()[cell].letters().next().unwrap();
    let paths = (0..16).flat_map(|middle| {
        board.neighbors(middle).array_combinations().map(move |[a, b]| [a, middle, b])
    });
    let words: BTreeSet<String> = paths.map(|path| path.map(letter).iter().collect()).collect();
    let least = words.len() as u64;
    let case = Case { rare: [1; 4], ..Case::plain("4x4", words) };
    assert_eq!(case.listed(least, 1, None), [(board.tiles().to_vec(), least)]);
}

fn real_problem(size: &str, simd: Simd) -> Problem<'static> {
    let shape = Shape::parse(size).unwrap();
    let tiling = Tiling::of(
        &Dictionary::builtin(Builtin::FirstStandard),
        &Rules::default(),
        Merit::Score,
        shape.cells(),
    );
    let method = Method { simd, ..Method::quickest(&tiling, shape) };
    Problem::new(shape, tiling, None, method)
}

/// Gives the boards of one slice that no bound rules out.
fn visited(problem: &Problem, least: u32, slice: &std::ops::Range<f64>) -> Vec<Vec<Letter>> {
    let (mut searcher, mut found) = (problem.searcher(), Vec::new());
    let mut collector = Collector(least, |letters: &[Letter]| found.push(letters.to_vec()));
    let search = |family: &Family, share: &Share| {
        searcher.search(family, &problem.tiling.values, share, &mut collector).unwrap()
    };
    problem.dealer().deal(slice, &mut Collector(least, search)).unwrap();
    found
}

/// Tells where on the line of all hands a 4x4 board is found.
fn point_of(problem: &Problem, board: &[Letter]) -> f64 {
    let (mut family, mut stretch) = (Family { wild_tiles: 16, ..Family::default() }, 0.0..1.0);
    for &letter in board.iter().sorted() {
        let wild = problem
            .method
            .rarity
            .wild_letters(family.known.last().copied(), family.wild_tiles)
            .start;
        stretch = problem
            .estimate
            .split(&stretch, &family.known, family.wild_tiles, wild)
            .swap_remove(wild.min(letter.into()));
        if usize::from(letter) >= wild {
            break;
        }
        family.known.push(letter);
        family.wild_tiles -= 1;
    }
    let (ranking, frame) =
        (ranking::Ranking::new(&family, &problem.tiling.values), Frame { height: 4, width: 4 });
    let kind = |letter: &Letter| {
        let tile = family.known.iter().position(|own| own == letter).unwrap_or(family.known.len());
        ranking.tiles.iter().position(|&own| usize::from(own) == tile).unwrap() as u8
    };
    let kinds = board.iter().map(kind).collect_vec();
    let forms = frame.images(&kinds).filter(|image| frame.is_obeyed_by(image, ranking.has_pivot()));
    let first = forms.map(|image| image[..4].iter().copied().sorted().collect_vec()).min().unwrap();
    let is_first = |&(set, _): &(u32, usize)| {
        lexicon::members(set).map(|rank| ranking.kind(rank as u8)).eq(first.iter().copied())
    };
    slices::point_in(
        &stretch,
        frame.first_columns(&ranking).iter().position(is_first).unwrap() as u32,
    )
}

/// Only a real list has tables of many pages, which are packed and sifted.
#[test]
#[ignore = "a 4x4 family takes long; .ci/run runs it"]
fn with_a_real_list_each_vector_path_keeps_the_boards_near_the_best() {
    let (rules, dictionary) = (Rules::default(), Dictionary::builtin(Builtin::FirstStandard));
    let mut scorer = Scorer::new(&dictionary, &rules, &Cancel::default());
    let problems = Vec::from_iter(Simd::available().map(|simd| real_problem("4x4", simd)));
    for rows in ["pers/latg/sine/ters", "bers/laty/sind/tere", "fers/latk/sine/wers"] {
        let board = Board::parse(rows, rules.q).unwrap();
        let (least, first) = (scorer.tally(&board).unwrap().score as u32, &problems[0]);
        let letter =
            |tile| first.tiling.tiles.iter().position(|own| own == tile).unwrap() as Letter;
        let letters = board.tiles().iter().map(letter).collect_vec();
        let point = point_of(first, &letters);
        let mut lists =
            problems.iter().map(|problem| visited(problem, least, &(point..point.next_up())));
        let found = lists.all_equal_value().unwrap();
        assert!(found.iter().any(|own| first.board(own) == first.board(&letters)), "{rows}");
    }
}

/// If this fails, `DEALING` must rise.
#[test]
fn a_shard_keeps_its_boards_and_its_fingerprint() {
    let problem = real_problem("3x3", Simd::chosen());
    let counts = (1..=5).map(|number| {
        let shard = Shard { number, count: 5 };
        (0..shard.slices(256))
            .map(|nth| visited(&problem, 200, &shard.slice(nth, 256)).len())
            .sum::<usize>()
    });
    assert_eq!(
        (counts.collect_vec(), problem.fingerprint()),
        (vec![43146, 48171, 35666, 90791, 46224], "89f713b46ecd19f1".into())
    );
}
