//! `write` and `csv`.

use std::fs;

use crate::support::{folder, run_in};

/// Runs the script beside a file with these contents, and gives its exit code and the file then.
fn after(name: &str, before: &str, script: &str) -> (i32, String) {
    let files = folder(&[(name, before)]);
    let code = run_in(&files, &["-c", script], b"").code;
    assert_eq!(fs::read_dir(files.path()).unwrap().count(), 1, "a draft is left");
    (code, fs::read_to_string(files.path().join(name)).unwrap())
}

#[test]
fn the_ending_picks_the_format() {
    let cases = [
        ("a.txt", "['a b', 1, [2]]", "a b\n1\n[2]\n"),
        ("a.txt", "word", "word\n"),
        ("a.JSON", "({a: 1..1})", "{\n  \"a\": [\n    1\n  ]\n}\n"),
        ("a.csv", "[{a: -1, b: ['x', 'y']}, {c: null, a: 'p,q'}]", "a,b,c\n-1,x y,\n\"p,q\",,\n"),
        ("a.csv", "[{'=a': '-1', b: ' @x'}] columns=['b', '=a']", "b,'=a\n' @x,'-1\n"),
        ("a.csv", "[] columns=a,b", "a,b\n"),
    ];
    for (name, value, expected) in cases {
        assert_eq!(after(name, "", &format!("write {name} {value}")), (0, expected.into()));
    }
}

#[test]
fn only_what_this_run_wrote_is_replaced_unasked() {
    let cases = [
        ("write a.txt new", 3, "old\n"),
        ("write a.txt old", 0, "old\n"),
        ("write a.txt new force=true; write ./a.txt newer", 0, "newer\n"),
        ("write a.txt more append=true; write a.txt new", 3, "old\nmore\n"),
        ("write a.txt [1, 1 / 0] force=true", 3, "old\n"),
    ];
    for (script, code, expected) in cases {
        assert_eq!(after("a.txt", "old\n", script), (code, expected.into()), "{script}");
    }
}

#[test]
fn rows_are_added_as_the_file_has_them() {
    let before = "\u{feff}name;score\r\nAnn;1";
    let added =
        after("a.csv", before, "write a.csv [{score: 2, name: 'Bob'}, {name: 'Cy'}] append=true");
    assert_eq!(added, (0, format!("{before}\r\nBob;2\r\nCy;\r\n")));
    assert_eq!(after("a.csv", before, "write a.csv [{age: 2}] append=true"), (3, before.into()));
    assert_eq!(
        after("a.txt", "x\r\n", "write a.txt ['y', 'z'] append=true"),
        (0, "x\r\ny\r\nz\r\n".into())
    );
    assert_eq!(after("a.json", "[1]", "write a.json [2] append=true"), (3, "[1]".into()));
}

#[test]
fn awkward_text_comes_back_from_a_table() {
    let script = r#"let texts = ["=1+1", "'=x", "-", "a;b", "a\tb", "two\nlines", "\"q\"", "é,語", "'tis"]
        quiet write one.csv [{"a;b": $t} for t in $texts]
        quiet write two.csv [{a: $t, b: $t} for t in $texts]
        expect [$row["a;b"] for row in csv("one.csv")] == $texts and [$row.b for row in csv("two.csv")] == $texts"#;
    run_in(folder(&[("other", "")]), &["-c", script], b"").success();
}

#[test]
fn a_table_is_read_however_a_spreadsheet_saved_it() {
    let read = |contents: &[u8]| {
        run_in(folder(&[("a.csv", contents)]), &["-c", "print json(csv('a.csv'))"], b"")
    };
    let forms: [&[u8]; _] = [
        b"name,score\nZo\xc3\xab,\"1,5\"\nBob,\n",
        b"\xef\xbb\xbfname;score\r\nZo\xc3\xab;1,5\r\n;\r\nBob\r\n",
        b"name\tscore\t\rZo\xeb\t1,5\t\rBob\t\t",
        b"sep=;\nMarks, spring;\n name ; score\nZo\xc3\xab;1,5\nBob;\n",
        b"Marks\n\n,name,score\n,Zo\xc3\xab,\"1,5\"\n,Bob,\n",
    ];
    for form in forms {
        assert_eq!(
            read(form).success(),
            "[{\"name\":\"Zoë\",\"score\":\"1,5\"},{\"name\":\"Bob\",\"score\":\"\"}]\n"
        );
    }
    assert_eq!([read(b"").success(), read(b"a,b\n").success()], ["[]\n"; 2]);
    let faults: [(&[u8], _); _] = [
        (b"a,a\n1,2\n", "line 1: two columns are named `a`"),
        (b"a,b\n1,2\n\n3,4,5\n", "line 4: `5` is in column 3"),
        (b"name\nLee, Ann\nFox, Bob\n", "line 2: `Ann` is in column 2"),
        (b"name\nAnn\nLee,Bob\nCy\n", "line 3: `Bob` is in column 2"),
        (b",score\nAnn,1\nBob,2\n", "line 2: `Ann` is in column 1"),
        (b"a,b\n1,\"2\n3,4\n", "line 2: a quote opens here"),
    ];
    for (form, cause) in faults {
        assert!(read(form).stderr.contains(cause), "{cause}");
    }
}
