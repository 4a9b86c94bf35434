//! Both word games put a puzzle's words into the table of a web page in this way.

use std::collections::{BTreeSet, HashMap};

use super::engine::{Answers, easiest_first, second_clue};
use super::result_code::numbered;
use crate::calendar::Day;
use crate::error::Result;
use crate::render::{Glossary, PageCode, PagePuzzle};
use crate::shell::GameSpec;
use crate::words::Dictionary;

/// A game says this much of a puzzle, and the rest follows from its words.
pub(crate) struct PageDraft<'a> {
    pub game: &'static GameSpec,
    /// This is the same however the puzzle is turned.
    pub upright: String,
    /// A result code has the puzzle in this form.
    pub in_code: String,
    pub rules: String,
    pub daily: Option<Day>,
    pub figure: serde_json::Value,
    pub flaw: Option<&'static str>,
    pub answers: &'a Answers,
    /// Tells the pangrams, or the words of the goal.
    pub is_marked: &'a dyn Fn(&str) -> bool,
    /// Gives the puzzle's words in another list.
    pub solve: &'a dyn Fn(&Dictionary) -> Result<Vec<String>>,
}

impl PageDraft<'_> {
    pub fn complete(self, dictionary: &Dictionary, glossary: &mut Glossary) -> Result<PagePuzzle> {
        let Self { game, answers, rules, daily, figure, flaw, .. } = self;
        let (list, mut bonus) = (dictionary.list(), BTreeSet::new());
        for source in dictionary.bonus_sources() {
            let is_bonus = |word: &String| !list.contains(word) && dictionary.is_bonus(word);
            bonus.extend((self.solve)(&source)?.into_iter().filter(is_bonus));
        }
        for word in answers.words() {
            glossary.entry(word.into()).or_insert_with(|| gloss(word, dictionary));
        }
        let (in_code, checksum) = numbered(answers);
        let [in_code, in_clues] = [in_code, easiest_first(answers.words().collect(), dictionary)]
            .map(|words| words.into_iter().zip(0..).collect::<HashMap<_, usize>>());
        let row = |(word, points): (&str, u32)| {
            (word.into(), points, (self.is_marked)(word), in_code[word], in_clues[word])
        };
        let number = game.record.code.as_ref().expect("a word game has codes").number;
        Ok(PagePuzzle {
            name: game.title,
            key: format!("{}:{}", game.name, self.upright),
            code: PageCode { game: number, puzzle: self.in_code, checksum },
            answers: answers.iter().map(row).collect(),
            bonus: bonus.into_iter().collect(),
            rules,
            daily,
            figure,
            flaw,
        })
    }
}

fn gloss(word: &str, dictionary: &Dictionary) -> [String; 4] {
    let spelling = dictionary.spellings().of(word).map(String::from);
    let (definition, clue) =
        (dictionary.brief_definition(word), dictionary.clues(word).into_iter().next());
    [spelling, definition, clue, second_clue(word, dictionary)].map(Option::unwrap_or_default)
}
