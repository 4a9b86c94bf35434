//! Both word games sum up a round with these, for the record of games and for a chat.

use super::engine::{Answers, Standing};
use crate::game_basics::tag::GameTag;
use crate::phrase::count;
use crate::store::record::GameSummary;
use crate::words::Dictionary;

/// A score is a player's own while at most one word in so many was revealed.
const WORDS_PER_REVEAL: usize = 10;

pub(crate) fn is_earned(standing: &Standing) -> bool {
    !standing.words.is_empty() && standing.revealed.len() * WORDS_PER_REVEAL <= standing.words.len()
}

pub(crate) fn everyday_words(missed: &Answers, dictionary: &Dictionary) -> Vec<String> {
    let everyday = dictionary.everyday_list().list();
    missed.words().filter(|word| everyday.contains(word)).map(String::from).collect()
}

/// Makes the end a move of its own. Without a word found, only a daily puzzle was a game: any
/// other was just looked at.
pub(crate) fn with_ending(mut summary: GameSummary, tag: &GameTag) -> GameSummary {
    if summary.is_over && (tag.daily.is_some() || !summary.moves.is_empty()) {
        summary.moves.insert("(over)".into());
    }
    summary
}

/// Gives the end of a shared line, if there is something to admit.
pub(crate) fn admission(revealed: usize) -> String {
    if revealed == 0 { String::new() } else { format!("\n{} revealed", count(revealed, "word")) }
}
