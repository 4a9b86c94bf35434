//! Odd machines: no home, a full disk, a closed output, names that are not text.

use std::process::Command;

use crate::support::{PROGRAM, finish, home, program, run};
use crate::window::Window;

const EVERY_WAY_TO_PRINT: [&str; 7] = [
    "-c shake",
    "--json -c shake",
    "--help",
    "man",
    "completions bash",
    "test examples/answer-key",
    "test --format junit examples/answer-key",
];

#[test]
fn a_closed_output_ends_the_program_in_silence() {
    for arguments in EVERY_WAY_TO_PRINT {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = program().args(arguments.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(141), &[][..]), "{arguments}");
    }
}

#[test]
fn it_plays_with_no_environment_at_all() {
    let mut bare = Command::new(PROGRAM);
    bare.env_clear().args(["-c", "boggle daily; bee daily; roll; define cell"]);
    assert!(finish(bare, b"").success().contains("Welcome to Yahtzee!"));
}

#[test]
fn no_color_leaves_a_terminal_plain() {
    let home = home();
    let is_colored = |args: &[&str]| {
        let mut window = Window::open(&home, args, "play");
        window.enter("puzzle LYCENTX; guess excellently; slove", "did you mean");
        window.leave();
        window.colored_screen().contains('\x1b')
    };
    assert!(!is_colored(&[]) && is_colored(&["--color", "always"]));
}

#[test]
fn help_and_errors_obey_the_flag_and_a_dumb_terminal() {
    let home = home();
    let mut window = Window::shell(&home);
    let cases = [
        ("", "--help", true),
        ("", "--color never --help", false),
        ("", "--help --color=never", false),
        ("", "--color never --wrong", false),
        ("", "--color always --help | cat", true),
        ("CI=1", "-c shake", true),
        ("TERM=dumb CI=1", "-c 'shake; puzzle A'", false),
        ("TERM=dumb CI=1", "--help", false),
    ];
    for (settings, arguments, is_colored) in cases {
        let shown = window.output_of(&format!("{settings} \"$WORDGAMES\" {arguments}\r"), "sh$ ");
        assert_eq!(shown.contains('\x1b'), is_colored, "{settings} {arguments}");
    }
}

#[test]
fn a_link_is_written_through_even_if_its_file_is_not_there_yet() {
    let home = home();
    let link = |name: &str, target| std::os::unix::fs::symlink(target, home.path().join(name));
    std::fs::create_dir(home.path().join("saves")).unwrap();
    link("a.json", "saves/b.json").unwrap();
    link("saves/b.json", "c.json").unwrap();
    link("circle.json", "circle.json").unwrap();
    link("lost.json", "nowhere/a.json").unwrap();
    let script = "save a.json; restore saves/c.json
        expect error circle { save circle.json }; expect error 'folder does not' { save lost.json }";
    crate::support::run_in(&home, &["-c", script], b"").success();
    for name in ["a.json", "saves/b.json", "circle.json", "lost.json"] {
        assert!(home.path().join(name).is_symlink(), "{name}");
    }
}

#[test]
fn the_program_carries_its_notices() {
    let notices = run(&["-c", "help licenses"]).success();
    assert!(
        ["MIT License", "Kevin Atkinson", "Princeton University"]
            .iter()
            .all(|name| notices.contains(name))
    );
}

/// macOS has no `/dev/full`, and takes only names that are UTF-8.
#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::OsStr;
    use std::fs;
    use std::os::unix::ffi::OsStrExt;

    use super::*;
    use crate::support::{Run, folder};

    fn in_shell(line: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-c", line, PROGRAM]);
        finish(shell, b"")
    }

    #[test]
    fn a_full_disk_is_an_error() {
        for arguments in EVERY_WAY_TO_PRINT {
            let run = in_shell(&format!("exec \"$0\" {arguments} >/dev/full"));
            assert!(run.code == 3 && run.stderr.contains("no space left"), "{arguments}: {run:?}");
        }
    }

    #[test]
    fn names_need_not_be_utf_8() {
        let name = OsStr::from_bytes;
        let files = folder(&[("plain.txt", "")]);
        let inside = files.path().join(name(b"d\xe9"));
        fs::create_dir(&inside).unwrap();
        fs::write(inside.join(name(b"caf\xe9.txt")), "cell\nlent\n").unwrap();
        fs::write(inside.join("more.inc"), "let more = lines(files(\"$here/*.txt\")[0])").unwrap();
        let script =
            "source more.inc; quiet load dictionary (files('**/c*.txt')); quiet puzzle LYCENTX
        quiet save \"$here/a.json\"; quiet export \"$here/replay.wg\"
        expect (restore \"$here/a.json\").warning == null and (solve).words == $more
        print $args, len(lines($args[0]))";
        fs::write(inside.join(name(b"\xff.wg")), script).unwrap();
        let in_files = |args: &[&[u8]]| {
            let mut command = program();
            command.current_dir(&files).args(args.iter().map(|arg| name(arg)));
            finish(command, b"").success()
        };
        let list = b"d\xe9/caf\xe9.txt";
        let printed = in_files(&[b"--dictionary", list, b"d\xe9/\xff.wg", list]);
        assert_eq!(printed, "[\"d\\u{10fee9}/caf\\u{10fee9}.txt\"] 2\n");
        assert!(in_files(&[b"test", b"d\xe9/replay.wg"]).ends_with("1 passed, 0 failed\n"));
        let json = in_files(&[b"--json", b"-c", b"print files('*/c*')[0]"]);
        assert_eq!(
            json,
            "{\"command\":\"print\",\"text\":\"d\\udbff\\udee9/caf\\udbff\\udee9.txt\"}\n"
        );
    }
}
