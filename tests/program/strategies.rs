//! Yahtzee strategies of one's own, and tournaments.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{ROOT, folder, run_in};

const COACHED: &str = "def move state { return (solve).best }";
const FIRST_BOX: &str = "def move state { return 'score ' + keys($state.options)[0] }";

fn with_strategy(text: &str) -> TempDir {
    folder(&[("mine.wg", text), ("other.wg", FIRST_BOX)])
}

#[track_caller]
fn results(folder: &TempDir, flags: &[&str], script: &str) -> Vec<Value> {
    let run = run_in(folder, &[&["--json", "--seed", "1", "-c", script], flags].concat(), b"");
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
    run.json()
}

#[track_caller]
fn check(folder: &TempDir, script: &str) {
    results(folder, &[], script);
}

#[test]
fn a_forfeit_has_its_cause_and_a_position_that_brings_it_again() {
    let faults = [
        ("return 'score chance'", "already"),
        ("return 'keep'", "no rolls left"),
        ("return 'keep 6 6 6 6'", "cannot keep"),
        ("return 'pass'", "is not a move"),
        ("return 7", "no move"),
        ("return 1 / 0", "zero"),
        ("while true { }", "1,000,000 steps"),
        ("while true { try { while true { } } catch e { } }", "1,000,000 steps"),
        ("while true { solve }", "1,000,000 steps"),
        ("while true { let many = sort([$n for n in 1..9999]) }", "1,000,000 steps"),
        ("while true { let rest = (1..900000) - [1] }", "1,000,000 steps"),
        ("while true { let rest = 1..900000; let rest -= [1] }", "1,000,000 steps"),
        (
            "let many = [$n for n in 1..90000]; while true { expect not 0 in $many }",
            "1,000,000 steps",
        ),
        ("if 5 in 1..2000000 { return 'pass' }", "is not a move"),
        ("return (move $state)", "deeper than the limit"),
        ("exit 3", "exit"),
        ("write stolen.txt 1", "may not use `write`"),
        ("save stolen.json", "may not use `save`"),
        ("export stolen.svg", "may not use `export`"),
        ("seed", "may not use `seed`"),
        ("status", "may not use `status`"),
        ("tournament cpu cpu", "may not use `tournament`"),
    ];
    for (body, cause) in faults {
        let files = with_strategy(&format!("def move state {{ {body} }}"));
        let table = &results(&files, &[], "tournament cpu:mine.wg cpu:easy games=2")[0];
        let last = &table["players"][1];
        let [reported, position] =
            ["cause", "position"].map(|field| last["forfeit"][field].as_str().expect(body));
        assert!(last["forfeits"] == 2 && last["win_rate"] == 0.0 && last["mean"].is_null());
        assert!(reported.contains(cause), "{body}: {reported}");

        let again = run_in(&files, &["-c", &format!("{position}; auto level=mine.wg")], b"");
        assert!(again.code != 0 && again.stderr.contains(cause), "{body}: {}", again.stderr);
        assert_eq!(fs::read_dir(&files).unwrap().count(), 2, "{body}");
    }
}

#[test]
fn a_strategy_neither_prints_nor_changes_the_game_nor_its_own_variables() {
    let sly = "let calls = 0; print 'loaded'
        def move state {
          let best = (solve).best; let calls += 1; expect $calls == 1
          print 'moving'; position yahtzee=50; roll; auto; undo
          return $best
        }";
    let game = "players cpu:mine.wg cpu; card; roll";
    let play = |text| run_in(with_strategy(text), &["--seed", "1", "-c", game], b"");
    assert_eq!(play(sly), play(COACHED));
}

#[test]
fn the_dice_that_a_strategy_rolls_are_not_those_to_come() {
    // If they were, it would score only after a roll that it likes, and beat perfect play.
    let peeker = "def move state {
          if $state.rolls_left == 0 { return (solve).best }
          let best = (solve).best; let now = (solve).expected
          keep; roll
          if (solve).expected > $now { return 'keep' }
          return $best
        }";
    let script = "tournament cpu:mine.wg cpu games=200; expect .pairs[0].win_rate < 0.5";
    check(&with_strategy(peeker), script);
}

#[test]
fn any_number_of_threads_gives_the_same_tournament() {
    let dicey = "def move state { return (pick (solve).moves[..1]).item.move }";
    let files = with_strategy(dicey);
    let script = "tournament cpu:mine.wg cpu:other.wg cpu:champion games=6 out=games.csv";
    let [one, five] = ["1", "5"].map(|threads| {
        let results = results(&files, &["--threads", threads], script);
        (results, fs::read_to_string(files.path().join("games.csv")).unwrap())
    });
    assert_eq!(one, five);
    assert_eq!(one.1.lines().count(), 1 + 3 * 6);
}

#[test]
fn both_games_of_a_pair_have_the_same_dice() {
    let script = "tournament cpu:mine.wg cpu games=4 out=games.csv
        let games = csv('games.csv')
        expect $games[0].first == $games[1].second and $games[0].first_total == $games[1].first_total
        expect $games[0].first_total != $games[2].first_total";
    check(&with_strategy(COACHED), script);
}

/// The truth is the mean of all 400 tournaments, and 95% of them are 380.
#[test]
#[ignore = "it plays very many tournaments; .ci/run runs it"]
fn intervals_cover_about_as_often_as_they_say() {
    let script = "let tables = [(tournament cpu:medium cpu:easy games=40).players for run in 1..400]
        let mediums = [$player for table in $tables for player in $table if $player.name == 'cpu:medium']
        for field in [['win_rate', 'margin'], ['loss', 'loss_margin']] {
          let truth = mean([$player[$field[0]] for player in $mediums])
          let covered = [1 for player in $mediums if abs($player[$field[0]] - $truth) <= $player[$field[1]]]
          expect len($covered) in 368..396
        }";
    check(&with_strategy(COACHED), script);
}

#[test]
fn the_loss_is_what_the_average_falls_short_by() {
    let script = "let easy = (tournament cpu:easy cpu:other.wg games=4000).players[0]
        expect abs($easy.mean + $easy.loss - 254.59) < 3.5 and $easy.loss_margin < 1.2
        expect abs(sum([$kind.loss for kind in $easy.mistakes]) - $easy.loss) < 0.000001";
    check(&with_strategy(COACHED), script);
}

#[test]
fn the_examples_go_from_naive_to_good() {
    let script = "tournament greedy.wg collector.wg planner.wg games=40
        expect [$player.name for player in sort(.players, 'loss')] == ['cpu:planner.wg', 'cpu:collector.wg', 'cpu:greedy.wg']
        expect sum([$player.forfeits for player in .players]) == 0 and sort(.players, 'loss')[0].loss < 20
        for name in ['free-joker', 'no-bonus', 'yatzy'] {
          yahtzee rules $name
          for player in (tournament greedy.wg collector.wg planner.wg games=10).players { expect $player.forfeits == 0 }
        }";
    run_in(format!("{ROOT}/examples/strategies"), &["--seed", "1", "-c", script], b"").success();
}

#[test]
fn a_fault_at_a_table_changes_nothing_and_can_be_mended() {
    let script = r#"players Ann cpu:mine.wg
        expect error "mine.wg could not move" { score chance 20 }
        expect (card).players[0].total == 0
        write mine.wg "def move state { return (solve).best }" force=true
        expect len((score chance 20).turns) == 1"#;
    check(&with_strategy("def move state { return 'pass' }"), script);
}

#[test]
fn a_file_that_is_no_strategy_is_refused_at_once() {
    let files = [
        ("def play state { return 1 }", "no `def move state`"),
        ("def move { return 1 }", "no `def move state`"),
        ("def move state {", "mine.wg"),
        ("while true { }", "10,000,000 steps"),
        ("write stolen.txt 1", "may not use `write`"),
        (&"# padding\n".repeat(110_000), "limit of 1 MB"),
    ];
    for (text, cause) in files {
        let run = run_in(with_strategy(text), &["-c", "players Ann cpu:mine.wg"], b"");
        assert!(run.code != 0 && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn a_save_and_a_replay_hold_the_seats_and_the_save_outlives_the_file() {
    let files = with_strategy(FIRST_BOX);
    let seats = "['Ann', 'cpu:champion', 'cpu:mine.wg']";
    check(
        &files,
        "players Ann cpu:champion cpu:mine.wg; score chance 20; save a.json; export a.wg",
    );
    let play_on =
        format!("expect (players).players == {seats} and (score ones 3).turns[1].box == 'twos'");
    check(&files, &format!("expect (restore a.json).warning == null; {play_on}"));
    let elsewhere = folder(&[("a.wg", fs::read(files.path().join("a.wg")).unwrap())]);
    check(&elsewhere, &format!("source a.wg; {play_on}"));

    fs::remove_file(files.path().join("mine.wg")).unwrap();
    check(&files, &format!("expect 'mine.wg has gone' in (restore a.json).warning; {play_on}"));
}

#[test]
fn a_simulation_writes_a_row_a_run() {
    let script = "let simulation = (yahtzee simulate 30 level=mine.wg out=runs.csv)
        let runs = csv('runs.csv')
        expect len($runs) == 30 and abs(mean([number($run.total) for run in $runs]) - $simulation.mean) < 0.000001
        expect sum([number($cell) for cell in values($runs[29])[2..]]) == number($runs[29].total)";
    check(&with_strategy(FIRST_BOX), script);
}

#[test]
fn only_auto_shows_what_a_strategy_prints() {
    let files = [(
        "a.wg",
        "def move state { print 'I have', $state.dice; return 'score ' + keys($state.options)[0] }",
    )];
    let script = "quiet position 11666; quiet auto level=a.wg; quiet simulate 2 level=a.wg";
    assert_eq!(crate::support::printed_with(&files, script), "I have [1, 1, 6, 6, 6]\n");
}
