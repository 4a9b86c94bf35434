//! What only Windows has: backslashes, files that another program holds, and network shares.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;

use serde_json::{Value, json};

use crate::support::{finish, folder, printed_with, program, run_in};

#[test]
fn a_path_may_have_backslashes_and_comes_back_with_slashes() {
    let script = r"quiet load dictionary in\ANN.TXT; print files('in\*.txt'), '\' in $here";
    assert_eq!(printed_with(&[("in/ANN.TXT", "cell")], script), "[\"in/ANN.TXT\"] false\n");

    let home = folder(&[("a.txt", "at home")]);
    let mut command = program();
    command.env("USERPROFILE", home.path()).args([
        "-c",
        r"print read('~\a.txt'), $args[0]",
        r"a\b",
    ]);
    assert_eq!(finish(command, b"").success(), "at home a\\b\n");
}

#[test]
fn a_file_that_is_open_in_excel_is_named_as_that_and_kept() {
    const FILE_SHARE_READ: u32 = 1;
    let files = folder(&[("a.csv", "n\n1\n")]);
    let path = files.path().join("a.csv");
    let _excel =
        File::options().read(true).write(true).share_mode(FILE_SHARE_READ).open(&path).unwrap();
    for option in ["force=true", "append=true"] {
        let run = run_in(&files, &["-c", &format!("write a.csv [{{n: 2}}] {option}")], b"");
        assert!(run.code == 3 && run.stderr.contains("another program has it open"), "{run:?}");
    }
    assert_eq!(fs::read_to_string(path).unwrap(), "n\n1\n");
    assert_eq!(files.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_save_leads_to_no_other_computer() {
    let files = folder(&[("a.txt", "cell\n")]);
    run_in(&files, &["-c", "load dictionary a.txt; save a.json"], b"").success();
    let mut save: Value =
        serde_json::from_slice(&fs::read(files.path().join("a.json")).unwrap()).unwrap();
    for share in [r"\\localhost\x", "//localhost/x", r"\??\UNC\localhost\x", r"\\?\UNC\localhost\x"]
    {
        let mut restore = |name| {
            save["words"]["lists"][0]["path"] = json!(format!(r"{share}\{name}"));
            fs::write(files.path().join("b.json"), save.to_string()).unwrap();
            run_in(&files, &["-c", "quiet restore b.json force=true; print (words).words"], b"")
        };
        assert_eq!(restore("a.txt").success(), "[\"cell\"]\n");
        assert!(restore("b.txt").stderr.contains("is on another computer"), "{share}");
    }
}
