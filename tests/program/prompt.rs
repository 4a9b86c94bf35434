//! The prompt, through a pseudo-terminal.

use crate::support::{folder, home};
use crate::window::Window;

#[test]
fn tab_completes_commands_boxes_and_paths() {
    let home = home();
    let mut window = Window::open(&home, &[], "play boggle");
    window
        .enter("puz\tLYCENTX", "[L]")
        .enter("roll 23456", "Next:")
        .enter("score la\t", "40 in large-straight");
    window.enter("load dict\tmy\t", "There are 2 entries").leave();
}

#[test]
fn an_open_block_continues_and_a_paste_runs_whole() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.press("repeat 2 {\r", "  ").press("print 6 * 7\r", "\n").enter("}", "42\r\n42");
    window.enter("\x1b[200~let n = 5\rslove\rif true {\rprint $n * 111\r}\x1b[201~", "555").leave();
}

#[test]
fn ctrl_c_clears_the_line_or_stops_the_command() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.press("exit 9", "exit 9").press("\x03", "\n").press("", "> ");
    window
        .press("print 6 * 7; boggle simulate 999999999\r", "42")
        .press("\x03", "interrupted")
        .press("", "wordgames> ");
    window.leave();
}

#[test]
fn init_runs_first_unless_refused() {
    let home = folder(&[("config/wordgames/init.wg", "let greeting = 6 * 7; ban cell")]);
    Window::open(&home, &[], "play")
        .enter("$greeting", "42")
        .enter("undo", "nothing to undo")
        .leave();
    Window::open(&home, &["--no-rc"], "play").enter("$greeting", "no variable").leave();
}

#[test]
fn a_paste_runs_as_if_typed_with_or_without_brackets() {
    let lines = "puzzle LYCENTX fresh=true; play\rcell\rcycle\r/stop\rprint 111 * (show).count\r";
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.press(lines, "222").press("", "> ");
    window.enter(&format!("\x1b[200~{lines}\x1b[201~"), "222").leave();
}

#[test]
fn history_gives_hints_but_no_old_guess() {
    let home = home();
    let mut window = Window::open(&home, &["--color", "always"], "play");
    window.enter("puzzle LYCENTX", "[L]").enter("guess cell", "+1").enter("print 6 * 7", "42");
    window.press("pri", "nt 6 * 7").enter("\x1b[C", "42");
    window.enter("guess c\x1b[C", "shorter than 4").leave();
}

#[test]
fn a_dumb_terminal_gets_no_escapes_and_can_play() {
    let home = home();
    let mut window = Window::open_as("dumb", &home, &[], "play");
    window.enter("board qie/ltx/zbk; play", "Type words").enter("quilt", "2 points");
    let screen = window.terminal.screen();
    assert!(window.screen().contains("3:00 boggle (0 pts) word> ") && !screen.bracketed_paste());
    window.enter("/stop", "").leave();
}

const HISTORY: &str = "state/wordgames/history";

#[test]
fn a_full_history_outlasts_a_full_disk() {
    let lines: String = (0..5000).map(|number| format!("print {number}\n")).collect();
    let old = format!("#V2\n{lines}");
    let home = folder(&[(HISTORY, &old)]);
    let history = || std::fs::read_to_string(home.path().join(HISTORY)).unwrap();
    let mut window = Window::shell(&home);
    window.press("(trap '' XFSZ; ulimit -f 0; exec \"$WORDGAMES\" --color never)\r", "wordgames> ");
    window.enter("print 6 * 7", "42");
    assert!(history() == old);
    Window::open(&home, &[], "play").enter("print 6 * 7", "42").leave();
    assert!(history() == old.replace("print 0\n", "") + "print 6 * 7\n");
}

#[test]
fn an_invalid_byte_spoils_no_more_of_the_history_than_itself() {
    let home = folder(&[(HISTORY, b"#V2\nprint 'caf\xe9'\nprint 6 * 7\n")]);
    Window::open(&home, &[], "play").enter("\x1b[A", "42").enter("print 111 * 5", "555").leave();
    let history = std::fs::read_to_string(home.path().join(HISTORY)).unwrap();
    assert_eq!(history, "#V2\nprint 'caf\u{fffd}'\nprint 6 * 7\nprint 111 * 5\n");
}

#[test]
fn what_the_prompt_keeps_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let home = home();
    Window::open(&home, &[], "play").enter("shake", "\n").leave();
    let mode =
        |path| std::fs::metadata(home.path().join(path)).unwrap().permissions().mode() & 0o777;
    let paths = ["state", "state/wordgames", "state/wordgames/windows", HISTORY];
    assert_eq!(paths.map(mode), [0o700, 0o700, 0o700, 0o600]);
}
