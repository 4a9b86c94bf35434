//! Lists, puzzles, batches, boards and dice as other programs and people keep them.

use std::io::Write;

use crate::support::printed_with;

/// The words that a file gives, and what was skipped.
#[track_caller]
fn loaded(files: &[(&str, &str)], options: &str) -> String {
    let name = files[0].0;
    let script = format!(
        "let list = (load dictionary {name} {options}); print join((words).words, ' '), $list.skipped"
    );
    printed_with(files, &script).trim_end().into()
}

#[test]
fn a_list_is_found_inside_json() {
    let pond = r#"{"about": "Pond life", "animals": ["frog", "newt"], "plants": ["reed"]}"#;
    assert_eq!(loaded(&[("a.json", pond)], ""), "frog newt reed {}");
    assert_eq!(loaded(&[("a.json", pond)], "column=Plants"), "reed {}");
    assert_eq!(loaded(&[("a.json", pond)], "column=1"), "about animals plants {}");
    let cases = [
        (r#"{"data": {"size": 2, "words": ["frog", 7]}}"#, "frog {not_letters: 1}"),
        (r#"{"yesterday": {"answers": ["old"]}, "today": {"answers": ["new"]}}"#, "new {}"),
        (r#"{"cell": ["a small room"], "lynx": ["a wild cat"]}"#, "cell lynx {}"),
        (r#"{"big": ["adjective"], "run": ["noun", "verb"]}"#, "big run {}"),
        (
            r#"{"pets": ["cat", "dog", "rat"], "trees": ["ash", "elm", "oak"]}"#,
            "ash cat dog elm oak rat {}",
        ),
        (r#"{"version": 1, "words": {"apple": 1, "bread": 2}}"#, "apple bread {}"),
        (r#"{"cell": {"like": ["room"]}, "lynx": {"like": ["cat"]}}"#, "cell lynx {}"),
    ];
    for (json, words) in cases {
        assert_eq!(loaded(&[("a.json", json)], ""), words);
    }
    assert_eq!(loaded(&[("a.json", r#"[{"en": "dog", "fr": "chien"}]"#)], "column=fr"), "chien {}");
}

#[test]
fn no_word_is_lost_to_its_notation() {
    let cases = [
        ("house\ncolor/colour\nkm/h\nwalk/ed\n", "color colour house {not_letters: 2}"),
        ("color/colour,n\ngray/grey,n\n", "color colour gray grey {}"),
        ("CAFE café\nDOOR\n", "cafe door {}"),
        (
            "tree\nTRUE\nfall\nFALSE\nfox\nant\nbee\nemu\n",
            "ant bee emu fall false fox tree true {}",
        ),
        ("col·lega\ncasa\n", "casa collega {}"),
        ("м'яч\nп’ять\n", "мяч пять {}"),
    ];
    for (list, words) in cases {
        assert_eq!(loaded(&[("a.txt", list)], ""), words);
    }
}

#[test]
fn a_column_has_a_name() {
    for list in ["English;French\ndog;chien\ncat;chat\n", "English French\ndog chien\ncat chat\n"] {
        assert_eq!(loaded(&[("a.csv", list)], "column=french"), "chat chien {}");
        printed_with(
            &[("a.csv", list)],
            "expect error 'no column named' { load dictionary a.csv column=x }",
        );
    }
}

#[test]
fn a_quote_that_is_never_closed_is_an_error() {
    let list = [("a.csv", "word,note\napple,\"5 inch\nbread,food\ncat,pet\n")];
    printed_with(&list, "expect error 'line 2: a quote opens' { load dictionary a.csv }");
}

#[test]
fn hunspell_flags_are_read_by_their_type() {
    let cases = [
        ("FORBIDDENWORD !\nNEEDAFFIX N", "cell/S\nteh/S!\nun/N"),
        ("FLAG num\nFORBIDDENWORD 1\nONLYINCOMPOUND 7", "cell/11,17\nteh/2,1\nun/7"),
        ("FLAG long\nFORBIDDENWORD bc\nNEEDAFFIX NN", "cell/abcd\nteh/aabc\nun/NN"),
        ("AF 2\nAF S\nAF S!\nFORBIDDENWORD !", "cell/1\nteh/2\nun/2"),
    ];
    for (affixes, entries) in cases {
        let dictionary = format!("4\n\ta comment\n{entries}\nmice st:mouse\n");
        assert_eq!(
            loaded(&[("a.dic", &dictionary), ("a.aff", affixes)], ""),
            "cell mice {flagged: 2}"
        );
    }
}

#[test]
fn an_encoding_that_is_named_is_used_and_saved() {
    let files =
        [("a.dic", &b"1\n\xb1b/X\n"[..]), ("a.aff", b"SET ISO8859-2\n"), ("b.txt", b"\xe8aj\n")];
    let script = "quiet load dictionary a.dic language=pl; print (words).words
        quiet load dictionary b.txt encoding=latin2 language=cs; quiet save a.json
        quiet load dictionary; print (restore a.json).warning, (words).words
        expect error 'no encoding' { load dictionary b.txt encoding=klingon }";
    assert_eq!(printed_with(&files, script), "[\"ąb\"]\nnull [\"čaj\"]\n");
}

#[test]
fn a_heavy_loss_gets_a_warning_with_examples() {
    let printed = printed_with(&[("a.txt", "cell\nit's\ne-mail\nlynx\n")], "load dictionary a.txt");
    assert!(
        printed.contains("(`it's`, `e-mail`)") && printed.contains("Warning: 50%"),
        "{printed}"
    );
}

const DAY: &str = r#"{"centerLetter": "l", "outerLetters": ["y", "c", "e", "n", "t", "x"],
    "printDate": "2027-03-01", "pangrams": ["excellently"], "answers": ["cell", "lyxent"]}"#;

#[test]
fn a_puzzle_s_own_answers_count_until_another_hive_is_set() {
    let page = format!(
        r#"<script>window.gameData = {{"yesterday": {{"answers": []}}, "today": {DAY}}}</script>"#
    );
    let script = "expect (load puzzle day).date == '2027-03-01' and (solve).count == 3
        expect (guess lyxent cycle).bonus == ['cycle']
        quiet shuffle; quiet save a.json; quiet puzzle ABCDEFG; quiet restore a.json
        expect (show).found == ['lyxent'] and (solve).pangrams == ['excellently']
        quiet puzzle ABCDEFG; quiet puzzle LYCENTX
        print (show).found";
    for file in [DAY, &page] {
        assert_eq!(printed_with(&[("day", file)], script), "[\"cycle\"]\n");
    }
}

#[test]
fn an_answer_that_does_not_fit_is_named() {
    let script = "expect error '`next`, which the hive LYCENTX cannot make' { load puzzle day }; print (status).bee";
    assert_eq!(printed_with(&[("day", DAY.replace("lyxent", "next"))], script), "null\n");
}

#[test]
fn batch_finds_the_column() {
    let files = [
        "date,letters\n2027-03-01,LYCENTX\n2027-03-02,ACDIJLU\n",
        "sep=;\nMarch hives;;\n;;\nDay;Hive;Note\nMon;LYCENTX;\"easy; short\"\n;;\nTue;ACDIJLU;\n",
        "when\twhat\n1\tLYCENTX\n2\tACDIJLU\n",
        "LYCENTX: 103\nACDIJLU: 85\n",
        "Monday   LYCENTX\nFriday   ACDIJLU\n",
        "letters,,,,,,\nl,y,c,e,n,t,x\na,c,d,i,j,l,u\n",
        "center,letters\nl,YCENTX\na,CDIAJLU\n",
        "Hives for March\n\nLYCENTX\nACDIJLU\n",
    ];
    let script = "quiet bee batch a out=b.csv; print (bee batch b.csv).runs, [$row.letters for row in csv('b.csv')]";
    for file in files {
        assert_eq!(
            printed_with(&[("a", file)], script),
            "2 [\"LYCENTX\", \"ACDIJLU\"]\n",
            "{file}"
        );
    }
}

#[test]
fn batch_asks_when_two_columns_fit_and_keeps_a_typo_an_error() {
    let files = [("a", "old,new\nLYCENTX,ACDIJLU\n"), ("b", "1,LYCENT\n2,ACDIJLU\n3,LYCENTX\n")];
    let script = "expect error 'columns 1 and 2' { bee batch a }
        expect error 'line 1' { bee batch b }
        print (bee batch a column=new).best.letters, (bee batch a column=1).best.letters";
    assert_eq!(printed_with(&files, script), "ACDIJLU LYCENTX\n");
}

#[test]
fn a_board_may_have_a_title_or_be_json() {
    let files = [
        "Game\nPERS\nLATG\nSINE\nTERS\n",
        "Round 1:\n\nP E R S\nL A T G\nS I N E\nT E R S\n",
        r#"{"name": "best", "board": ["pers", "latg", "sine", "ters"]}"#,
        r#"["p","e","r","s","l","a","t","g","s","i","n","e","t","e","r","s"]"#,
    ];
    for file in files {
        let printed = printed_with(&[("a", file)], "print (load board a).board");
        assert_eq!(printed, "P E R S/L A T G/S I N E/T E R S\n");
    }
    let either =
        printed_with(&[("a", "GAME\nPERS\nLATG\nSINE\nTERS\n")], "load board a; print len(.rows)");
    assert!(either.contains("`GAME` is taken as a row") && either.ends_with("5\n"), "{either}");
}

#[test]
fn dice_come_in_sets() {
    let (small, large) = ("ABCDEF\n".repeat(4), "GHIJKL\n".repeat(9));
    let files = [
        ("titled", format!("Boggle\n{small}")),
        ("two", format!("Small set\n{small}\nLarge set\n{large}")),
        ("square", format!("{}\n{large}", small.repeat(4))),
        ("json", r#"{"name": "mine", "dice": [["A", "B", "C", "D", "E", "Qu"]]}"#.into()),
    ];
    let script =
        "print (load dice titled).count, (load dice two).count, (load dice two size=3).count
        print (load dice square).count, (load dice square size=3).count, (load dice json).count
        expect error 'dice for 2x2 and 3x3' { load dice two size=4 }";
    assert_eq!(printed_with(&files, script), "4 4 9\n25 9 1\n");
}

#[test]
fn definitions_may_have_commas_and_numbered_lines() {
    let lists = [
        "AA rough, cindery lava\nAAH to exclaim in amazement, joy, or surprise\n",
        "1. AA rough lava\n2. AAH to exclaim\n",
    ];
    for list in lists {
        assert_eq!(loaded(&[("a.txt", list)], ""), "aa aah {}");
    }
}

#[test]
fn a_packed_hunspell_dictionary_finds_its_affixes() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gzip.write_all(b"2\ncell/S\nteh/!\n").unwrap();
    let files = [("a.dic.gz", gzip.finish().unwrap()), ("a.aff", b"FORBIDDENWORD !\n".into())];
    let script = "quiet load dictionary a.dic.gz; print (words).words";
    assert_eq!(printed_with(&files, script), "[\"cell\"]\n");
}

#[test]
fn numbered_labels_are_no_header() {
    let files = [("a.csv", "Board 1,ab/cd\nBoard 2,qie/ltx/zbk\n")];
    assert_eq!(printed_with(&files, "print (boggle batch a.csv).runs"), "2\n");
}

#[test]
fn a_flat_list_of_tiles_may_have_pairs() {
    let files = [("a.json", r#"["Th", "I", "N", "K"]"#)];
    assert_eq!(printed_with(&files, "print (load board a.json).board"), "Th I/N K\n");
}

#[test]
fn a_word_is_planted_with_a_pair_if_single_letters_fail() {
    let files = [("dice.txt", "Th Th Th Th Th Th\nA A A A A A\nT T T T T T\nE E E E E E\n")];
    let script =
        "quiet load dice dice.txt; quiet boggle generate with=that; print 'that' in (solve).words";
    assert_eq!(printed_with(&files, script), "true\n");
}
