//! Word lists, dice and boards as people keep them.

use std::io::Write;

use serde_json::{Value, json};

use crate::support::{folder, run_in};

/// The last line of JSON that `script` gives beside a file of this name and contents.
fn outcome(name: &str, contents: impl AsRef<[u8]>, script: &str) -> Value {
    run_in(folder(&[(name, contents)]), &["--json", "-c", script], b"").json().pop().unwrap()
}

fn refusal(contents: impl AsRef<[u8]>, command: &str) -> String {
    outcome("f.txt", contents, &format!("{command} f.txt"))["error"]["message"]
        .as_str()
        .unwrap()
        .into()
}

#[track_caller]
fn assert_four_words(name: &str, contents: impl AsRef<[u8]>, options: &str) {
    let script = format!(
        "let list = (load dictionary {name} {options}); quiet puzzle LYCENTX
         print $list.entries, $list.count, $list.skipped, (solve).words"
    );
    let (printed, shown) =
        (outcome(name, &contents, &script), String::from_utf8_lossy(contents.as_ref()));
    assert_eq!(
        printed["text"], r#"4 4 {} ["cell", "cycle", "excel", "lent"]"#,
        "{shown:?} gave {printed}"
    );
}

#[test]
fn plain_lists() {
    let forms = [
        "cell\ncycle\nexcel\nlent\n",
        "lent\r\nexcel\r\ncell\r\ncycle",
        "\u{feff}# mine\r\r  cell \t\rcycle # a bike\r\texcel\rlent\u{a0}\r",
        "CELL\nCYCLE\nEXCEL\nLENT\n",
        "Cell\nCycle\nexcel\nlent\n",
        "cell cycle\nexcel  lent\n",
        "cell cycle excel\nlent\n",
        "cell, cycle, excel, lent",
        "cell,cycle\nexcel,lent\n",
        "\"cell\"\n\"cycle\"\n'excel',\n'lent',\n",
        "1. cell\n2. cycle\n- excel\n* lent\n",
    ];
    forms.into_iter().for_each(|form| assert_four_words("list.txt", form, ""));
}

#[test]
fn frequencies_and_definitions() {
    let forms = [
        "cell\t91\ncycle\t80\nexcel\t7\nlent\t6\n",
        "cell 9,100\ncycle 80\nexcel 7.5\nlent 6\n",
        "cell -1.2\ncycle -3.4\nexcel .5\nlent +1e-5\n",
        "   91 cell\n   80 cycle\n    7 excel\n    6 lent\n",
        "cell: a small room, or a battery\ncycle: ride\nexcel:do well\nlent\n",
        "cell - a small room\ncycle – ride\nexcel — do well\nlent (verb)\n",
        "cell\t\"a small room\ncycle\tride\nexcel\tdo \"well\" or better\nlent\tloaned\n",
        "CELL a small room [n -S]\nCYCLE to ride [v]\nEXCEL to do well [v]\nLENT <lend=v> [v]\n",
    ];
    forms.into_iter().for_each(|form| assert_four_words("list.txt", form, ""));
}

#[test]
fn titles_and_headers() {
    let forms = [
        "Our word list (2024), 4 words.\n\ncell\ncycle\nexcel\nlent\n",
        "Animals\n=======\ncell\ncycle\nexcel\nlent\n",
        "word\ncell\ncycle\nexcel\nlent\n",
        "Words:\ncell\ncycle\nexcel\nlent\n",
        "4\ncell\ncycle\nexcel\nlent\n",
        "word count\ncell 4\ncycle 3\nexcel 2\nlent 1\n",
        "Spelling words for May\ncell cycle\nexcel lent\n",
    ];
    forms.into_iter().for_each(|form| assert_four_words("list.txt", form, ""));
}

#[test]
fn spreadsheets() {
    let forms = [
        "word,meaning\ncell,\"a room,\nor a \"\"battery\"\"\"\ncycle,ride\nexcel,shine\nlent,loaned\n",
        "sep=;\nRank;Word;Share\n1;cell;0,5\n2;cycle;0,3\n;;\n3;excel;0,1\n4;lent;0,1\n",
        "Week 3,,\n,,\nid,token,uses\n1,cell,4\n2,cycle,3\n3,excel,2\n4,lent,1\n",
        "noun,cell\nnoun,cycle\nverb,excel\nverb,lent\n",
        "kind\tword\nroom\tcell\nride\tcycle\nshine\texcel\nloaned\tlent\n",
        ",cell,\n,cycle,\n,excel,\n,lent,\n",
    ];
    forms.into_iter().for_each(|form| assert_four_words("list.csv", form, ""));
}

#[test]
fn options_override_the_guesses() {
    assert_four_words(
        "list.csv",
        "celda,cell\nciclo,cycle\nbrillar,excel\nprestado,lent\n",
        "column=2",
    );
    assert_four_words(
        "list.txt",
        "celda cell\nciclo cycle\nbrillar excel\nprestado lent\n",
        "column=2",
    );
    let beyond = outcome("a.csv", "cell,1\nlent,2\n", "load dictionary a.csv column=5");
    assert_eq!(beyond["error"]["message"], "a.csv: there is no column 5, only 2");
    assert_four_words("list.txt", "mine\ncell\ncycle\nexcel\nlent\n", "header=true");
    assert_four_words("list.txt", "cell\ncycle\nexcel\nLent\n", "names=keep");
    assert_eq!(outcome("a.txt", "word\ncell\n", "load dictionary a.txt header=false")["count"], 2);
    assert_eq!(outcome("a.txt", "word\nwork\nworld\n", "load dictionary a.txt")["count"], 3);
}

#[test]
fn json_hunspell_and_gzip() {
    assert_four_words("list.json", "[\n \"cell\", \"cycle\", \"excel\", \"lent\"\n]", "");
    assert_four_words("list.json", r#"{"cell": 1, "cycle": 1, "excel": 1, "lent": 1}"#, "");
    assert_four_words(
        "list.json",
        r#"{"words": [{"word": "cell"}, {"word": "cycle"}, ["excel", 2], "lent"]}"#,
        "",
    );
    assert_four_words(
        "list.json",
        "// mine\n```json\n[\"cell\", \"cycle\", \"excel\", \"lent\"]\n```\n",
        "",
    );
    assert_four_words("en.dic", "4\ncell/SM\ncycle/ADS\tpo:verb\nexcel/S\nlent\n", "");
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gzip.write_all(b"cell\ncycle\nexcel\nlent\n").unwrap();
    assert_four_words("list.txt.gz", gzip.finish().unwrap(), "");
}

#[test]
fn what_is_skipped_is_counted_and_the_reading_is_told() {
    let list = format!(
        "cell\nCell\ncycle\ncycle\nexcel\nlent\nit's\ne-mail\nice cream\n{}\n",
        "a".repeat(251)
    );
    let result = outcome("a.txt", &list, "load dictionary a.txt");
    assert_eq!((&result["entries"], &result["count"]), (&json!(10), &json!(4)));
    assert_eq!(
        result["skipped"],
        json!({"names": 1, "not_letters": 2, "phrases": 1, "too_long": 1, "duplicates": 1})
    );
    let files = folder(&[
        ("a.txt", list.as_str()),
        ("b.csv", "rank,word\n1,cell\n"),
        ("c.dic", "1\ncell/S\n"),
    ]);
    insta::assert_snapshot!(
        run_in(files, &["-c", "load dictionary a.txt; load dictionary b.csv c.dic"], b"").success()
    );
}

#[test]
fn what_is_no_word_list_is_refused() {
    let refusals = [
        (&b""[..], "f.txt: it has no words"),
        (b"# only this\n\n", "f.txt: it has no words"),
        (b"12\n34\n", "f.txt: it has no words"),
        (b"word,count\n", "f.txt: it has no words"),
        (b"PK\x03\x04\0\0", "f.txt: this is neither text nor a whole workbook"),
        (b"\x7fELF\0\0", "f.txt, line 1: this is binary data"),
        (b"[\"cell\",\n\"lent\",]", "f.txt, line 2: it starts as JSON"),
        (b"word,note\ncell,a\n\nlent,\"open\nexcel,b\n", "f.txt, line 4: a quote opens here"),
    ];
    for (contents, cause) in refusals {
        let message = refusal(contents, "load dictionary");
        assert!(message.starts_with(cause), "{message}");
    }
}

#[test]
fn dice() {
    let forms = [
        "A B C D E F\nG H I J K L\nM N O P Qu U\nS T V W X Y\n",
        "abcdef\r\nghijkl\r\nmnopqu\r\nstvwxy",
        "ABCDEF GHIJKL MNOPQuU STVWXY",
        "ABCDEFGHIJKLMNOPQUSTVWXY\n",
        "A B C D E F G H I J K L M N O P Q U S T V W X Y",
        "# mine\nA,B,C,D,E,F\n\"G\";\"H\";I;J;K;L # second\n,,,,,\nM\tN\tO\tP\tQU\tU\nS, T, V, W, X, Y,\n",
        "Die 0: A B C D E F\nDie 1: G H I J K L\nDie 2: M N O P Qu U\nDie 3: S T V W X Y\n",
    ];
    for form in forms {
        let result = outcome("dice.txt", form, "load dice dice.txt");
        assert_eq!(
            (&result["count"], &result["dice"][2]),
            (&json!(4), &json!(["M", "N", "O", "P", "Qu", "U"])),
            "{form}"
        );
    }
    assert!(
        refusal("ABCDEF\n\nABCDE\n", "load dice")
            .starts_with("f.txt, line 3: a die has six faces, but there are 5")
    );
    assert!(refusal("ABCDEF\nABCDEF\n", "load dice").starts_with("f.txt: it has 2 dice"));
    assert!(refusal("ABCD3F\n", "load dice").starts_with("f.txt, line 1: `3` is not a letter"));
}

#[test]
fn boards() {
    let forms = [
        "abq\ndef\n",
        "ABQu\r\nDEF",
        "2 3\nA B QU\nD E F\n",
        "2x3\nabqdef\n",
        "2 3\nA B Qu D E F\n",
        "sep=,\n# mine\na,b,qu,\n,,,\nd,e,f,\n",
        "\tA\tB\tQu\n\tD\tE\tF\n",
        "\"A\";\"B\";\"Qu\"\n\"D\";\"E\";\"F\"\n",
        "A B Qu/D E F\n",
        "┌──┬──┬──┐\n│ A │ B │ Qu │\n├──┼──┼──┤\n│ D │ E │ F │\n└──┴──┴──┘\n",
    ];
    for form in forms {
        assert_eq!(
            outcome("board.txt", form, "load board board.txt")["board"],
            "A B Qu/D E F",
            "{form}"
        );
    }
    assert_eq!(outcome("board.txt", "1 4\nA B C D\n", "load board board.txt")["board"], "A B C D/");
    let refusals = [
        ("abc\n\nde\n", "f.txt, line 3: row 2 has 2 tiles"),
        ("3 3\nabc\ndef\n", "f.txt, line 1: this says 3 by 3, but the board is 2 by 3"),
        ("0 4\n", "f.txt, line 1: a board of 0 by 4"),
        ("a,,b\nc,d,\n", "f.txt, line 2: this row has its empty cells"),
        ("", "f.txt: a board needs"),
    ];
    for (contents, cause) in refusals {
        assert!(
            refusal(contents, "load board").starts_with(cause),
            "{}",
            refusal(contents, "load board")
        );
    }
}

#[test]
fn a_script_reads_the_same_from_notepad() {
    let utf16: Vec<u8> =
        "\u{feff}if true {\r\n  print 'é'\r\n}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for script in [&utf16[..], b"if true {\r  print '\xe9'\r}\r"] {
        let files = folder(&[("a.wg", script)]);
        assert_eq!(run_in(&files, &["a.wg"], b"").success(), "é\n");
        assert_eq!(run_in(&files, &[], script).success(), "é\n");
    }
}

#[test]
fn a_pattern_finds_a_name_in_any_capitals() {
    let files = [("in/ANN.TXT", ""), ("in/bob.txt", ""), ("in/cy.csv", "")];
    let found = crate::support::printed_with(&files, "print files('in/*.txt')");
    assert_eq!(found, "[\"in/ANN.TXT\", \"in/bob.txt\"]\n");
}

#[test]
fn a_windows_path_in_double_quotes_makes_no_file_with_a_tab_in_its_name() {
    let files = folder(&[("a.txt", "")]);
    for script in [r#"save ".\today.json""#, r#"load dictionary "lists\new.txt""#] {
        let run = run_in(&files, &["-c", script], b"");
        assert!(run.code == 3 && run.stderr.contains("write `/` between folders"), "{run:?}");
    }
    assert_eq!(files.path().read_dir().unwrap().count(), 1);
}
