//! Every way to solve a board gives what the textbook scorer does.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::textbook::{self, Textbook};
use super::*;
use crate::chance::Generator;
use crate::games::boggle::engine::trace::{Trace, trace};
use crate::games::boggle::engine::{DiceSet, EDITIONS, QFace, Tally, Tile};
use crate::testing::{dictionary_of, seeded};
use crate::words::{Accents, Builtin};
use crate::work::simd::Simd;

fn textbook_score(oracle: &mut Textbook, board: &Board, q: QFace) -> (u64, u64) {
    let tiles: Vec<_> =
        board.tiles().iter().map(|&tile| textbook::tile(&q.read(tile).to_string())).collect();
    oracle.score(&tiles, &textbook::neighbors(board.rows().len(), board.columns()))
}

/// Gives the words that are on the board, each looked for on its own.
fn traced(board: &Board, rules: &Rules, dictionary: &Dictionary) -> Vec<String> {
    let list = dictionary.list();
    let words = list.words().filter(|word| word.len() >= rules.shortest);
    let is_there = |word: &String| {
        trace(board, rules, dictionary.accents(), word, &Cancel::default()).unwrap()
            != Trace::Absent
    };
    words.map(|word| list.alphabet().decode(word)).filter(is_there).collect()
}

/// Checks the search without an index, and the scorer on each kind of vector, twice over.
fn assert_all_find(
    words: &[String],
    board: &Board,
    rules: &Rules,
    dictionary: &Dictionary,
) -> (u64, u64) {
    let (cancel, list) = (Cancel::default(), dictionary.list());
    let decoded = |places| words_at(places, &list, rules);
    let lengths = || words.iter().map(|word| word.chars().count());
    let score = lengths().map(|letters| u64::from(rules.points(letters))).sum();
    let tally =
        Tally { words: words.len() as u64, score, longest: lengths().max().unwrap_or(0) as u64 };

    let spelled = SpelledBoard::new(board, rules, &list, dictionary.accents());
    let places = search_once(&spelled, None, u64::MAX, &cancel).unwrap();
    assert_eq!(decoded(places.unwrap()), words);
    for simd in Simd::available() {
        let mut scorer = Scorer::with_simd(dictionary, rules, &cancel, simd);
        assert_eq!(decoded(scorer.places(board).unwrap()), words, "{simd:?}");
        assert_eq!(scorer.tally(board).unwrap(), tally, "{simd:?}");
        assert_eq!(scorer.tally_line(&board.notation(rules.q)).unwrap(), tally, "{simd:?}");
    }
    (tally.words, tally.score)
}

fn boards(tiles: &'static str, most_cells: usize) -> impl Strategy<Value = Board> {
    let tiles: Vec<_> = tiles.split(' ').map(|tile| Tile::parse(tile).unwrap()).collect();
    let shapes = prop_oneof![
        (1..=5usize, 1..=6usize),
        (1..=8usize, 1..=8usize),
        (1..=2usize, 1..=most_cells / 2),
        (1..=most_cells, Just(1)),
        (1..=most_cells / 8, Just(8))
    ];
    shapes.prop_flat_map(move |(rows, columns)| {
        prop::collection::vec(prop::sample::select(tiles.clone()), rows * columns)
            .prop_map(move |tiles| Board::new(columns, tiles))
    })
}

fn rules() -> impl Strategy<Value = Rules> {
    let choices = (1..=4usize, prop_oneof![Just(QFace::Qu), Just(QFace::Plain)]);
    choices.prop_map(|(shortest, q)| Rules { shortest, q, ..Rules::default() })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_boards_and_lists(
        board in prop_oneof![boards("a e h t u q z _", 64), boards("a e h t u q th he _", 64), boards("a e t ea z", 64)],
        words in prop::collection::btree_set("(a|e|h|t|u|q|qu|z){1,5}", 1..200),
        rules in rules(),
    ) {
        let dictionary = dictionary_of(&words, Accents::Fold);
        let found = assert_all_find(&traced(&board, &rules, &dictionary), &board, &rules, &dictionary);
        let mut oracle = Textbook::new(words.iter().map(String::as_str), rules.shortest);
        prop_assert_eq!(found, textbook_score(&mut oracle, &board, rules.q));
    }

    /// Beyond the textbook scorer's 26 letters and 64 cells, tracing each word is the oracle.
    #[test]
    fn wide_alphabets_and_large_boards(
        board in prop_oneof![boards("a e é ß s я ё q", 120), boards("a e s q", 120)],
        mut words in prop::collection::btree_set("[aeéßsяёqu]{1,5}", 1..200),
        accents in prop_oneof![Just(Accents::Fold), Just(Accents::Keep)],
        rules in rules(),
    ) {
        words.extend(["абвгдежзийклмнопрстуфхцчшщъыьэю".into(), "bcdfghijklmnop".into()]);
        let dictionary = dictionary_of(&words, accents);
        assert_all_find(&traced(&board, &rules, &dictionary), &board, &rules, &dictionary);
    }

    #[test]
    fn the_shortcut_reads_lines_as_the_parser_does(
        line in prop_oneof!["([aqQuU_]{3,4}/){1,3}[aqu]{3,4}/?", "[aqQuU]{9,10}", "((a|q|Qu|u|_|aq)[ /]){5,8}(a|qu)", "[aqu /]{1,18}"],
        rules in rules(),
    ) {
        let words = ["aqu", "qua", "quu", "aq", "ua", "quaq", "uqu", "qaq", "aaa"].map(String::from);
        let mut scorer = Scorer::new(&dictionary_of(&words, Accents::Fold), &rules, &Cancel::default());
        prop_assert_eq!(parse_line(&line, rules.q).ok(), Board::parse(&line, rules.q).ok());
        let parsed = Board::parse(&line, rules.q).and_then(|board| Ok(scorer.tally(&board)?));
        prop_assert_eq!(scorer.tally_line(&line).ok(), parsed.ok());
    }

    #[test]
    fn words_through_a_cell(board in boards("a e t q", 16), words in prop::collection::btree_set("[aet]{1,4}", 1..60), cell in any::<prop::sample::Index>()) {
        let (dictionary, rules) = (dictionary_of(&words, Accents::Fold), Rules { shortest: 1, ..Rules::default() });
        let cell = cell.index(board.tiles().len());
        // With a Z in that cell, the words through it are those that can have a Z for its letter.
        let mut marked = board.tiles().to_vec();
        let letters: String = std::mem::replace(&mut marked[cell], Tile::One('z')).letters().collect();
        let marked = Board::new(board.columns(), marked);
        let is_through = |word: &&String| word.match_indices(&letters).any(|(at, _)| {
            trace(&marked, &rules, Accents::Fold, &format!("{}z{}", &word[..at], &word[at + 1..]), &Cancel::default()).unwrap() != Trace::Absent
        });
        let expected: Vec<_> = words.iter().filter(is_through).cloned().collect();
        prop_assert_eq!(solve(&board, &rules, &dictionary, Some(cell), &Cancel::default()).unwrap(), expected);
    }
}

/// Puts many boards through one scorer, so that its shape changes.
#[test]
fn shaken_boards_with_a_real_list() {
    let (dictionary, rules) = (Dictionary::builtin(Builtin::Large), Rules::default());
    let list = dictionary.list();
    let mut oracle =
        Textbook::new(list.words().map(|word| str::from_utf8(word).unwrap()), rules.shortest);
    let sets: Vec<DiceSet> = EDITIONS.iter().map(|edition| edition.dice()).collect();
    let mut chance = Generator::new(1).draw().stream(0);
    let rows = "ligdrlig/manesman/ietiliet/dsracdsr/sepessep/perslatg/sineters/latgsine";
    let rich = Board::parse(rows, rules.q).unwrap();
    let boards: Vec<_> =
        sets.iter().cycle().take(900).map(|dice| dice.shake(&mut chance)).chain([rich]).collect();
    for simd in Simd::available() {
        let mut scorer = Scorer::with_simd(&dictionary, &rules, &Cancel::default(), simd);
        for board in &boards {
            let Tally { words, score, .. } = scorer.tally(board).unwrap();
            let expected = textbook_score(&mut oracle, board, rules.q);
            assert_eq!((words, score), expected, "{}", board.notation(rules.q));
        }
    }
}

#[test]
fn a_word_counts_again_after_the_stamps_have_wrapped_round() {
    let (words, rules) = (["cat", "dog"].map(String::from), Rules::default());
    let mut scorer = Scorer::new(&dictionary_of(&words, Accents::Fold), &rules, &Cancel::default());
    for gap in 65_533..=65_536 {
        assert_eq!(scorer.tally_line("catxxxxxx").unwrap().words, 1);
        assert!((0..gap).all(|_| scorer.tally_line("dogxxxxxx").unwrap().words == 1));
    }
}

/// The shapes are all those round the largest that the AVX-512 search takes.
#[test]
fn no_word_wraps_round_an_edge() {
    let letters = "abcdefghijklmnoprstuvwxyz";
    let pairs = letters.chars().cartesian_product(letters.chars());
    let words: Vec<_> = pairs.map(|(a, b)| String::from_iter([a, b])).collect();
    let (dictionary, rules) =
        (dictionary_of(&words, Accents::Fold), Rules { shortest: 2, ..Rules::default() });
    for (rows, columns) in (1..=18).cartesian_product(1..=34).filter(|(a, b)| a * b <= 36) {
        let tiles = letters.chars().cycle().take(rows * columns).map(Tile::One).collect();
        let board = Board::new(columns, tiles);
        assert_all_find(&traced(&board, &rules, &dictionary), &board, &rules, &dictionary);
    }
}

#[test]
#[ignore = "it walks every path of the board; .ci/run runs it"]
fn a_board_of_one_tile_and_words_of_one_letter() {
    for (tile, letters) in [(Tile::One('a'), "a"), (Tile::Q, "qu")] {
        for (rows, columns) in [(4, 4), (5, 5), (8, 8), (3, 20), (11, 11), (40, 40)] {
            let repeats = |times: usize| letters.repeat(times);
            let near_misses = |times| [repeats(times) + "b", repeats(times) + "q"];
            let words: BTreeSet<_> =
                (3..=120).map(repeats).chain((1..120).flat_map(near_misses)).collect();
            let expected: Vec<_> = (3..=120.min(rows * columns)).map(repeats).collect();
            let board = Board::new(columns, vec![tile; rows * columns]);
            let dictionary = dictionary_of(&words, Accents::Fold);
            assert_all_find(&expected, &board, &Rules::default(), &dictionary);
        }
    }
}
