//! What is in the hive.

use crate::games::bee::engine::{BeeGame, Grader, Rank, obscure_answers};
use crate::games::bee::errors::NO_GRADES;
use crate::games::bee::position;
use crate::games::bee::view::draw_progress;
use crate::games::word_game::answers::{AnswerList, draw_answers, draw_missed};
use crate::games::word_game::guesses::{FoundWords, draw_found};
use crate::shell::prelude::*;

pub(crate) const REVIEW: Command = Command::new("review", &review)
    .role(Role::Shared)
    .summary("Shows what was found and missed.")
    .examples(&["puzzle LYCENTX; guess cell; review"]);

pub(super) const COMMANDS: &[Command] = &[
    Command::new("solve", &solve)
        .role(Role::Shared)
        .summary("Lists every answer, with its points.")
        .examples(&["puzzle LYCENTX; solve"]),
    REVIEW,
];

results! {
    struct Solution {
        answers: AnswerList as Flattened,
        pangrams: Vec<String>,
        perfect: Vec<String>,
        bingo: bool,
        letters: String,
        center: char,
        /// The answers that are no everyday words.
        obscure: Vec<String>,
        /// Null with a list from a file, and for a hive with no words.
        difficulty: Option<u64>,
        /// From a rank to the points that it takes.
        ranks: Record,
        dictionary: String as NotReplayed,
    }

    struct Review {
        found: FoundWords as Flattened,
        missed: Vec<String>,
        rank: &'static str,
    }
}

fn solve(cx: &mut Context, _: &Args) -> Result<Solution> {
    let position = position(cx.session)?;
    let (hive, answers) = (position.hive, &position.answers);
    cx.session.state_mut::<BeeGame>().round_mut()?.tag.shown.add(answers.words());
    let round = cx.session.state::<BeeGame>().round()?;
    let dictionary = round.dictionary(&cx.session.dictionary).name();
    let (obscure, grader) =
        (obscure_answers(answers, &cx.session.dictionary), Grader::of(&cx.session.dictionary));
    let difficulty = grader.and_then(|grader| grader.grade((obscure.score(), answers.score())));
    cx.view.draw(|out| {
        out.say(Style::Faint, format!("Words from the list `{dictionary}`; * marks a pangram"));
        if let Some(grade) = difficulty {
            let share = 100.0 * obscure.score() as f64 / answers.score() as f64;
            out.say(
                Style::Faint,
                format!(
                    "Difficulty {grade} of 5: {share:.0}% of the points are in {}",
                    count(obscure.count(), "obscure word")
                ),
            );
        } else if grader.is_none() {
            out.say(Style::Faint, format!("Not graded: {NO_GRADES}"));
        }
        draw_answers(out, answers, cx.session.dictionary.spellings(), |word| hive.is_pangram(word));
    });
    let accents = cx.session.dictionary.accents();
    let pangrams = answers.words().filter(|word| hive.is_pangram(word));
    let perfect = pangrams.clone().filter(|word| hive.is_perfect_pangram(word));
    Ok(Solution {
        answers: AnswerList::of(answers, cx.session.dictionary.spellings()),
        pangrams: pangrams.map(String::from).collect(),
        perfect: perfect.map(String::from).collect(),
        bingo: position.has_bingo,
        letters: hive.written(accents),
        center: accents.capital(hive.center()),
        obscure: obscure.to_words(),
        difficulty,
        ranks: Rank::all().map(|rank| (rank.key(), rank.threshold(answers.score()))).collect(),
        dictionary,
    })
}

fn review(cx: &mut Context, _: &Args) -> Result<Review> {
    let position = position(cx.session)?;
    let missed = position.unfound();
    cx.session.state_mut::<BeeGame>().round_mut()?.tag.shown.add(position.answers.words());
    let rows = cx.page_rows();
    cx.view.draw(|out| {
        draw_missed(out, &missed, &cx.session.dictionary, rows, |word| {
            position.hive.is_pangram(word)
        });
    });
    cx.view.draw_in_lines(|out| {
        draw_found(out, &position.standing, cx.session.dictionary.spellings());
        draw_progress(out, position.standing.total(), position.answers.score());
    });
    let rank = position.rank().title();
    Ok(Review { found: position.standing.into(), missed: missed.to_words(), rank })
}
