//! Asks each game a question through the library:  cargo run --release --example study

use wordgames::{Board, BoardSolver, Error, Hive, ScoreCard, Shell, Variant, WordList};

fn main() -> Result<(), Error> {
    print!("{}", report()?);
    Ok(())
}

fn report() -> Result<String, Error> {
    let list = WordList::standard();

    // Which letter is worth the most in a board's corner?
    let (mut solver, mut best) = (BoardSolver::new(&list), (0, 'a'));
    for letter in 'a'..='z' {
        let board: Board = format!("{letter}ers/latg/sine/ters").parse()?;
        best = best.max((solver.score(&board), letter));
    }
    let mut report = format!("The best corner is {}, for {} points.\n", best.1, best.0);

    let hive: Hive = "LYCENTX".parse()?;
    for answer in hive.solve(&list).iter().filter(|answer| hive.is_pangram(&answer.word)) {
        report += &format!("{hive} has the pangram {}.\n", answer.word);
    }

    for ranked in &ScoreCard::new(Variant::Official).moves([1, 1, 6, 6, 6], 2)?[..2] {
        report += &format!("{:?} leads to {:.2}.\n", ranked.play, ranked.expected_total);
    }

    // Whatever has no type of its own is a command away.
    let transcript = Shell::new()?.run("seed 1; boggle simulate 1000")?;
    Ok(report + &format!("The median board has {} points.\n", transcript.results[1]["median"]))
}

#[test]
fn the_report_answers_each_question() {
    let report = report().unwrap();
    let answers = ["corner is p", "pangram excellently", "Keep([6, 6, 6]) leads to 265.11"];
    assert!(answers.iter().all(|answer| report.contains(answer)), "{report}");
}
