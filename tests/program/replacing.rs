//! The one rule for replacing a file.

use std::fs;

use crate::support::{folder, run_in};

const WRITERS: [(&str, &str); 10] = [
    ("a.json", "save a.json"),
    ("a.csv", "export a.csv"),
    ("a.svg", "export a.svg"),
    ("a.pdf", "export a.pdf"),
    ("a.wg", "export a.wg"),
    ("a.json", "export a.json"),
    ("a.pdf", "booklet a.pdf (puzzle).letters"),
    ("a.txt", "write a.txt (puzzle).letters"),
    ("a.csv", "quiet write hive.txt (puzzle).letters force=true; bee batch hive.txt out=a.csv"),
    ("a.csv", "quiet seed (solve).count; boggle simulate 3 out=a.csv"),
];

#[test]
fn another_run_s_file_is_replaced_only_by_force_or_by_the_same_bytes() {
    for (name, writer) in WRITERS {
        let files = folder(&[(name, "")]);
        let code = |hive: &str, options: &str| {
            let script = format!("puzzle {hive}; {writer} {options}");
            run_in(&files, &["--seed", "1", "-c", &script], b"").code
        };
        let bytes = || fs::read(files.path().join(name)).unwrap();
        assert_eq!([code("LYCENTX", ""), code("LYCENTX", "")], [0, 0], "{writer}");
        let first = bytes();
        assert!(code("RAEGINT", "") == 3 && bytes() == first, "{writer}");
        assert!(code("RAEGINT", "force=true") == 0 && bytes() != first, "{writer}");
    }
}

#[test]
fn a_session_replaces_its_own_file_until_that_is_edited() {
    let files = folder(&[("other", "")]);
    let script = "shake; export k.csv; shake; export k.csv; save a.json";
    run_in(&files, &["-c", script], b"").success();
    run_in(&files, &["-c", "restore a.json; shake; save a.json"], b"").success();
    #[cfg(unix)]
    {
        let mut window = crate::window::Window::open(&files, &[], "play");
        let table = || fs::read_to_string(files.path().join("mine.csv")).unwrap();
        window.enter("shake; export mine.csv", "Wrote");
        let edited = table().replacen("answer", "ANSWER", 1);
        fs::write(files.path().join("mine.csv"), &edited).unwrap();
        window
            .press("shake; export mine.csv\r", "mine.csv is already there")
            .enter("n", "force=true");
        assert_eq!(table(), edited);
        window.press("export mine.csv\r", "Replace it?").enter("y", "Wrote").leave();
        assert_ne!(table(), edited);
    }
}

#[cfg(unix)]
#[test]
fn the_full_screen_asks_too_and_comes_back() {
    let files = folder(&[("a.json", "mine")]);
    let mut window = crate::window::Window::sized(&files, &[], "play");
    window.see("puzzle LYCENTX; play\r", "word>").press("/save a.json\r", "Replace it?");
    window.see("y\r", "Wrote a.json");
    assert!(window.screen().contains("[L]"), "{}", window.screen());
}

#[test]
fn long_work_is_refused_before_it_begins() {
    for work in ["boggle prove 4x4 min=3500", "boggle simulate 1000000000"] {
        let run = run_in(folder(&[("a.csv", "mine")]), &["-c", &format!("{work} out=a.csv")], b"");
        assert!(run.code == 3 && run.stderr.contains("force=true"), "{run:?}");
    }
}
