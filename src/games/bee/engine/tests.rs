//! The index, the catalog and the generator are tested against a plain reading of the rules.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::calendar::Day;
use crate::chance::Generator;
use crate::game_basics::bounds::Bounds;
use crate::testing::{dictionary_of, seeded};
use crate::words::{Accents, Builtin, WordList};

const LETTERS: [char; 9] = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'ñ', 's'];

fn words_of(list: &WordList) -> Vec<String> {
    list.words().map(|word| list.alphabet().decode(word)).collect()
}

fn plain_answers<'a>(hive: &Hive, words: &'a [String]) -> Vec<&'a String> {
    let is_answer = |word: &&String| {
        word.chars().all(|c| hive.letters().contains(&c))
            && word.chars().count() >= 4
            && word.contains(hive.center())
    };
    words.iter().filter(is_answer).collect()
}

fn plain_tally(hive: &Hive, words: &[String]) -> Tally {
    let mut tally = Tally::default();
    for word in plain_answers(hive, words) {
        let (length, is_pangram) =
            (word.chars().count() as u64, word.chars().collect::<BTreeSet<_>>().len() == 7);
        tally.words += 1;
        tally.pangrams += u64::from(is_pangram);
        tally.score += if length == 4 { 1 } else { length } + 7 * u64::from(is_pangram);
    }
    tally
}

fn meets(hive: &Hive, condition: &Condition, words: &[String]) -> bool {
    let has = |letter: &char| hive.letters().contains(letter);
    match condition {
        Condition::Words(bounds) => bounds.contains(plain_tally(hive, words).words),
        Condition::Score(bounds) => bounds.contains(plain_tally(hive, words).score),
        Condition::Pangrams(bounds) => bounds.contains(plain_tally(hive, words).pangrams),
        Condition::With(letters) => letters.iter().all(has),
        Condition::Without(letters) => !letters.iter().any(has),
        Condition::Avoid(hives) => !hives.iter().any(|other| other.letters().iter().all(has)),
        Condition::EverydayPangram(everyday) => plain_answers(hive, words)
            .iter()
            .any(|word| hive.is_pangram(word) && everyday.list().contains(word)),
        Condition::Overlap(most, hives) => hives
            .iter()
            .all(|other| other.letters().into_iter().filter(has).count() <= *most as usize),
        Condition::Center(letter) => hive.center() == *letter,
        Condition::Never(barred) => plain_answers(hive, barred).is_empty(),
        Condition::Difficulty(..) | Condition::NoSlur | Condition::Family => {
            unreachable!("these conditions are for English lists")
        }
        Condition::Bingo(wanted) => {
            let answers = plain_answers(hive, words);
            hive.letters().iter().all(|&letter| answers.iter().any(|word| word.starts_with(letter)))
                == *wanted
        }
    }
}

/// Gives all 252 hives of the nine letters, in alphabetical order.
fn every_hive() -> Vec<Hive> {
    let mut hives = Vec::new();
    for center in LETTERS {
        for outer in LETTERS.into_iter().filter(|&letter| letter != center).combinations(6) {
            hives.push(Hive::new([vec![center], outer].concat()).unwrap());
        }
    }
    hives
}

fn lists() -> impl Strategy<Value = BTreeSet<String>> {
    prop::collection::btree_set("[a-gñs]{3,13}", 1..120)
}

fn conditions() -> impl Strategy<Value = Condition> {
    let bounds =
        |most: u64| (0..most, 0..most).prop_map(|(least, more)| Bounds::new(least, least + more));
    let letters = || prop::sample::subsequence(LETTERS.to_vec(), 1..3);
    prop_oneof![
        bounds(20).prop_map(Condition::Words),
        bounds(150).prop_map(Condition::Score),
        bounds(3).prop_map(Condition::Pangrams),
        letters().prop_map(Condition::With),
        letters().prop_map(Condition::Without),
        prop::sample::subsequence(every_hive(), 0..30).prop_map(Condition::Avoid),
        (5..8u32, prop::sample::subsequence(every_hive(), 0..3))
            .prop_map(|(most, hives)| Condition::Overlap(most, hives)),
        prop::sample::select(LETTERS.to_vec()).prop_map(Condition::Center),
        any::<bool>().prop_map(Condition::Bingo),
        prop::collection::vec("[a-gñsz]{3,5}", 1..9).prop_map(Condition::Never),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_index_and_the_scan_find_the_plain_answers(words in lists()) {
        let list = dictionary_of(&words, Accents::Keep).list();
        let words = words_of(&list);
        for hive in every_hive() {
            let places = solver::scan(&hive, &list);
            let scanned: Vec<_> = places.iter().map(|&place| list.alphabet().decode(list.word_at(place))).collect();
            prop_assert_eq!(scanned.iter().collect::<Vec<_>>(), plain_answers(&hive, &words));
            prop_assert_eq!(solver::look_up(&hive, &list), places);
            prop_assert_eq!(Index::of(&list).tally(&hive, list.alphabet()), plain_tally(&hive, &words));
        }
    }

    #[test]
    fn an_order_gets_exactly_the_hives_that_meet_it(words in lists(), conditions in prop::collection::vec(conditions(), 0..3), top in 1..20usize) {
        let list = dictionary_of(&words, Accents::Keep).list();
        let words = words_of(&list);
        let order = Order::new(conditions.clone());
        let qualifies = |hive: &Hive| plain_tally(hive, &words).pangrams > 0 && conditions.iter().all(|condition| meets(hive, condition, &words));
        let mut expected: Vec<_> = every_hive().into_iter().filter(qualifies).map(|hive| (hive, plain_tally(&hive, &words))).collect();
        expected.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.score));

        for top in [top, 1000] {
            let best: Vec<_> = order.best(&list, top).unwrap_or_default().iter().map(|listing| (listing.hive(list.alphabet()), listing.tally)).collect();
            prop_assert_eq!(&best, &expected[..top.min(expected.len())]);
        }
        let drawn = order.draw(&list, &mut Generator::new(1).draw().stream(0));
        prop_assert!(drawn.map_or(expected.is_empty(), |hive| qualifies(&hive)));
    }
}

#[test]
fn hives_are_drawn_evenly() {
    // One set of letters has three pangrams, which must not make it likelier.
    let words = ["abcdefg", "bcdefga", "cdefgab", "abcdefs"].map(String::from);
    let list = dictionary_of(&words, Accents::Fold).list();
    let mut chance = Generator::new(1).draw().stream(0);
    let times = (0..14_000).map(|_| Order::default().draw(&list, &mut chance).unwrap()).counts();
    assert_eq!(times.len(), 14);
    assert!(times.values().all(|times| times.abs_diff(1000) < 120), "{times:?}");
}

#[test]
fn the_daily_hives_are_of_the_usual_size_and_do_not_repeat_in_five_years() {
    let order = Order::default().with_defaults(None);
    let mut usual = BTreeSet::new();
    // Each day was chosen with one of these two editions.
    for list in [Builtin::FirstStandard.list(), Builtin::Standard.list()] {
        order.visit_matching(&list, |one| usual.extend([one.hive(list.alphabet()).to_string()]));
    }
    let dates = jiff::civil::date(2026, 1, 1).series(jiff::Span::new().days(1)).take(6000);
    let mut last_seen = BTreeMap::new();
    for day in dates.map(Day) {
        let hive = daily(day, &Default::default()).unwrap();
        assert!(usual.contains(&hive.to_string()), "{hive}");
        let before = last_seen.insert(BTreeSet::from(hive.letters()), day.number());
        assert!(before.is_none_or(|before| day.number() - before > 5 * 366), "{hive}");
    }
}

#[test]
fn thresholds_round_as_floats_do() {
    assert_eq!([85, 127].map(|total| Rank::Genius.threshold(total)), [59, 89]);
    assert_eq!(
        [0, 2, 3, 126, 127].map(|score| Rank::of(score, 127).title()),
        ["Beginner", "Beginner", "Good Start", "Genius", "Queen Bee"]
    );
}
