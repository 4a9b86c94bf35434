//! `solve` gives the hive's answers away.

use crate::games::bee::engine::{BeeGame, Grader, Rank, obscure_answers};
use crate::games::bee::errors::NO_GRADES;
use crate::games::bee::position;
use crate::games::word_game::answers::{AnswerList, draw_answers};
use crate::shell::prelude::*;

pub(super) const SOLVE: Command = Command::new("solve", &solve)
    .role(Role::Shared)
    .summary("Lists every answer, with its points.")
    .examples(&["puzzle LYCENTX; solve"]);

results! {
    struct Solution {
        answers: AnswerList as Flattened,
        pangrams: Vec<String>,
        perfect: Vec<String>,
        bingo: bool,
        letters: String,
        center: char,
        /// These answers are no everyday words.
        obscure: Vec<String>,
        /// The difficulty is null with a list from a file, and for a hive with no words.
        difficulty: Option<u64>,
        /// Each rank maps to the points that it takes.
        ranks: Record,
        dictionary: String as NotReplayed,
    }


}

fn solve(cx: &mut Context, _: &Args) -> Result<Solution> {
    let position = position(cx.session)?;
    let (hive, answers) = (position.hive, &position.answers);
    cx.session.state_mut::<BeeGame>().round_mut()?.tag.shown.add(answers.words());
    let dictionary = &cx.session.dictionary;
    let list = cx.session.state::<BeeGame>().round()?.dictionary(dictionary).name();
    let (obscure, grader) = (obscure_answers(answers, dictionary), Grader::of(dictionary));
    let difficulty = grader.and_then(|grader| grader.grade((obscure.score(), answers.score())));
    cx.view.draw(|out| {
        out.say(Style::Faint, format!("Words from the list `{list}`; * marks a pangram"));
        if let Some(grade) = difficulty {
            let share = 100.0 * obscure.score() as f64 / answers.score() as f64;
            let words = count(obscure.count(), "obscure word");
            let reason = format!("{share:.0}% of the points are in {words}");
            out.say(Style::Faint, format!("Difficulty {grade} of 5: {reason}"));
        } else if grader.is_none() {
            out.say(Style::Faint, format!("Not graded: {NO_GRADES}"));
        }
        draw_answers(out, answers, dictionary.spellings(), |word| hive.is_pangram(word));
    });
    let accents = dictionary.accents();
    let pangrams = answers.words().filter(|word| hive.is_pangram(word));
    let perfect = pangrams.clone().filter(|word| hive.is_perfect_pangram(word));
    Ok(Solution {
        answers: AnswerList::of(answers, dictionary.spellings()),
        pangrams: pangrams.map(String::from).collect(),
        perfect: perfect.map(String::from).collect(),
        bingo: position.has_bingo,
        letters: hive.written(accents),
        center: accents.capital(hive.center()),
        obscure: obscure.to_words(),
        difficulty,
        ranks: Rank::all().map(|rank| (rank.key(), rank.threshold(answers.score()))).collect(),
        dictionary: list,
    })
}
