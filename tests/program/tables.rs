//! One table means the same to every command, however it was saved.

use crate::support::printed_with;

#[track_caller]
fn words_in(list: &str, options: &str) -> String {
    let script = format!("quiet load dictionary a.txt {options}; print join((words).words, ' ')");
    printed_with(&[("a.txt", list)], &script).trim_end().into()
}

#[test]
fn every_reader_takes_the_same_tables() {
    let clean = "word,letters,score\nfrog,LYCENTX,3\nnewt,ACDIJLU,4\n";
    let forms = [
        clean.replace(',', "|"),
        clean.replace(',', ";"),
        clean.replace(',', "\t"),
        clean.replace("word,letters", "WORD,Letters"),
        clean.replace('\n', "\r\n,,\r\n"),
        clean.replace(",3", ",\"3\nor so\""),
        format!("Week 3\n{clean}"),
        format!("Pond life, spring\n\n{clean}"),
        format!("Made by:,Ann,\nOn:,2027-01-04,\n\n{clean}"),
        format!("```csv\n{clean}```\n"),
        format!("{clean}Total,,7\n"),
        format!("{clean},,7\n"),
    ];
    let script =
        "print (bee batch a.csv).runs, (load dictionary a.csv).entries, (allow from=a.csv).count
        quiet board frog/newt; print (guess from=a.csv).accepted, (words).words
        print [$row.word + $row.letters for row in csv('a.csv')[..1]]";
    for form in forms {
        let expected = "2 2 2\n[\"frog\", \"newt\"] [\"frog\", \"newt\"]\n[\"frogLYCENTX\", \"newtACDIJLU\"]\n";
        assert_eq!(printed_with(&[("a.csv", &form)], script), expected, "{form}");
    }
}

#[test]
fn a_cell_with_a_line_break_stays_whole_in_a_long_batch() {
    let file = "letters,note\n".to_owned()
        + &"LYCENTX,\"a\nb\nc\nd\ne\nf\ng\"\n".repeat(40_000)
        + "LYCENT,\n";
    printed_with(&[("a.csv", file)], "expect error 'line 280002' { bee batch a.csv }");
}

#[test]
fn every_reader_guesses_and_takes_an_encoding_alike() {
    let class = encoding_rs::WINDOWS_1250
        .encode("Name;Wort\r\nŁukasz;żółw\r\nMałgorzata;żaba\r\nPaweł;łąka\r\n")
        .0;
    let script = "print csv('a.csv')[0].Name, lines('a.csv')[1], 'Łukasz' in read('a.csv')
        print csv('a.csv', {encoding: 'latin1'})[0].Name
        quiet write a.csv [{name: 'Michał', wort: 'źle'}] append=true; print csv('a.csv')[3]
        expect error 'lacks some' { write a.csv [{name: '語'}] append=true }";
    let printed = "Łukasz Łukasz;żółw true\n£ukasz\n{Name: \"Michał\", Wort: \"źle\"}\n";
    assert_eq!(printed_with(&[("a.csv", class)], script), printed);
}

#[test]
fn a_decimal_comma_is_read_and_kept() {
    let script =
        "quiet write a.csv [{name: 'Cy', mean: 1.5}, {name: 'Di', mean: -1.125}] append=true
        print lines('a.csv')[2], [number($row.mean) for row in csv('a.csv')]";
    assert_eq!(
        printed_with(&[("a.csv", "name;mean\nAnn;201,5\n")], script),
        "Cy;1,5 [201.5, 1.5, -1.125]\n"
    );
}

#[test]
fn among_single_words_a_phrase_is_a_phrase() {
    let many = "ice cream\n".repeat(3000) + "cat\n";
    let lists = [
        ("cat\ndog\nice cream\nhot dog\n", "cat dog"),
        ("ice cream\nhot dog\ncat\n", "cat"),
        ("cat, ice cream, dog", "cat dog"),
        (&many, "cat"),
        ("ice cream\nhot dog\n", "cream dog hot ice"),
        ("Pets\ncat dog rat\n\nTrees\nash elm oak\n", "ash cat dog elm oak rat"),
        ("Week 3\ncat dog eel\nfox\n\ngnu hen\n", "cat dog eel fox gnu hen"),
    ];
    for (list, words) in lists {
        assert_eq!(words_in(list, ""), words);
    }
}

#[test]
fn a_worksheet_gives_only_its_words() {
    let sheets = [
        "Week 3\nName: ____\nDate: ____\ncat\ndog\nWeek 4\neel\nfox\n",
        "1. cat    3. eel\n2. dog    4. fox\n",
        "1) cat\t3) eel\n2) dog\t4) fox\n",
        r#"{"cat": "a pet", "dog": ["a pet", "to follow"], "eel": "a fish", "fox": "a hunter"}"#,
    ];
    for sheet in sheets {
        assert_eq!(words_in(sheet, ""), "cat dog eel fox", "{sheet}");
    }
    assert_eq!(words_in("Haus 91\nBaum 7\n", ""), "baum haus");
}

#[test]
fn a_meaning_runs_to_the_end_of_its_line() {
    let script = "quiet load dictionary a.txt definitions=2; print (words).count, (define cell).definitions[0]";
    for mark in [": ", " - ", " = ", " — ", "\t", ",", " "] {
        let list = format!("cat{mark}a pet\ncell{mark}a room, in a prison\nowl\n");
        let list = if mark == " " { list.replace(',', " or") } else { list };
        let printed = printed_with(&[("a.txt", list)], script);
        assert_eq!(printed.replace(" or", ","), "3 cell: a room, in a prison\n", "{mark}");
    }
}

#[test]
fn no_text_is_written_under_a_workbook_s_name() {
    let script = "expect error 'only read' { write b.xlsx [1] }; expect error 'only read' { bee batch a out=b.ods }";
    printed_with(&[("a", "LYCENTX\n")], script);
}

#[test]
fn flash_cards_give_their_words() {
    let cards = [
        (
            "#separator:tab\n#html:true\n<b>frog</b>\ta jumper\nheron&nbsp;\ta bird\nnewt[sound:newt.mp3]\ta swimmer\n",
            "frog heron newt",
        ),
        (
            "#html:true\n\"\n<div class=\"\"front\"\">frog</div>\n<span id=a class=b>wet</span>\n\"\t\"a jumper\"\n",
            "frog",
        ),
        ("der Frosch\tfrog\ndie Ente\tduck\nschwimmen\tto swim\n", "ente frosch schwimmen"),
        (
            "nager [qch]\tto swim\nplonger (dans)\tto dive\n(se) laver\tto wash\n",
            "laver nager plonger",
        ),
        ("l'eau\nla mer\nun étang\n", "eau etang mer"),
        ("cat\ndie cast\nlos angeles\n", "cat"),
        ("le chat\tcat\nse laver\tto wash\nla mer\tsea\n", "chat mer"),
        ("bonito/a\tpretty\nalto/a\ttall\n", "alto bonito"),
    ];
    for (list, words) in cards {
        assert_eq!(words_in(list, ""), words);
    }
    assert_eq!(words_in("der Frosch\nguten Tag\n", "language=de"), "frosch");
}

#[test]
fn what_can_be_read_in_two_ways_is_refused_with_both() {
    let verbs = r#"{"about": "Verbs", "verbs": [{"present": "walk", "past": "walked"}]}"#;
    let pairs = "English,French\ndog,chien\ncat,chat\n";
    let refusals = [
        (verbs, "`column=present` or `column=past`"),
        (pairs, "`column=English` or `column=French`"),
        (r#"{"name": "pond", "version": 2}"#, "no array of words"),
        (r#"{"words": "cat, dog"}"#, "no array of words"),
        ("<!DOCTYPE html>\n<p>frog</p>\n", "markup"),
    ];
    for (list, cause) in refusals {
        printed_with(&[("a", list)], &format!("expect error '{cause}' {{ load dictionary a }}"));
    }
    assert_eq!(words_in(verbs, "column=present"), "walk");
    assert_eq!(words_in(pairs, "header=false names=skip"), "cat chat chien dog");
    assert_eq!(words_in("Week 1,Week 2\ndog,eel\ncat,fox\n", ""), "cat dog eel fox");
}

#[test]
fn a_column_of_centers_needs_no_header() {
    let files = [
        ("a", "20270301 celntxy l 16 90\n20270302 aeginrt r 290 2080\n"),
        ("b", "LYCENTX,E\nACDIJLU,H\n"),
        ("c", "YCENTX,L\nACDJLU,I\n"),
        ("d", "Puzzle,Letters,Required\n1,CELNTXY,L\n2,ACDIJLU,I\n"),
    ];
    let script = "for file in ['a', 'b', 'c', 'd'] { quiet bee batch $file out=c.csv; print join([$row.letters[0] for row in csv('c.csv')], '') }";
    assert_eq!(printed_with(&files, script), "LR\nLA\nLI\nLI\n");
}

#[test]
fn a_title_that_could_be_a_puzzle_is_told() {
    let cases = [
        ("Mondays\nLYCENTX\nACDIJLU\n", "bee batch a", "took `Mondays` as a title", "2 puzzles"),
        ("Game\npers/latg/sine/ters\n", "boggle batch a", "took `Game` as a title", "1 board"),
        (
            "Game\nPERS\nLATG\nSINE\n",
            "load board a; print .board",
            "`Game` is taken as a title",
            "P E R S/L A T G/S I N E\n",
        ),
        (
            "Pers\nlatg\nsine\nters\n",
            "load board a; print .board",
            "`Pers` is taken as a row",
            "P E R S/L A T G/S I N E/T E R S",
        ),
    ];
    for (file, script, notice, result) in cases {
        let printed = printed_with(&[("a", file)], script);
        assert!(printed.contains(notice) && printed.contains(result), "{printed}");
    }
    assert_eq!(printed_with(&[("a", "Lycentx\ncdiAjlu\n")], "print (bee batch a).runs"), "2\n");
}

#[test]
fn a_board_with_a_capital_is_no_title_and_the_game_s_name_is_no_die() {
    let files = [
        ("a", "Pers/latg/sine/ters\ncats/dogs/bird/fish\n".into()),
        ("b", "BOGGLE\n".to_owned() + &"ACDEFH\n".repeat(16)),
    ];
    let script = "print (boggle batch a).runs, len(unique((load dice b).dice))";
    assert_eq!(printed_with(&files, script), "2 1\n");
}

#[test]
fn twelve_packed_letters_are_said_to_need_slashes() {
    let script = "expect error '12 tiles do not make a square' { boggle batch a }
        expect error '12 tiles do not make a square' { load board a }";
    printed_with(&[("a", "catsdogsbird: 12\n")], script);
}

#[test]
fn a_spare_die_is_left_out_with_a_notice() {
    let set = "ABCDEF\n".repeat(25);
    let printed = printed_with(&[("a", format!("{set}GHIJKL\n"))], "load dice a");
    assert!(printed.contains("these are the first 25") && !printed.contains("G H"), "{printed}");
    assert_eq!(
        printed_with(&[("a", format!("{set}\n{set}"))], "print (load dice a).count"),
        "25\n"
    );
}

#[test]
fn a_hive_may_have_its_center_in_the_middle() {
    let day = r#"{"celntxy_l": {"chars": ["c", "e", "n", "t", "x", "y"], "middle": "l", "dictionary": ["cell", "tell"]}}"#;
    assert_eq!(printed_with(&[("a", day)], "print (load puzzle a).center, (solve).count"), "L 2\n");
}

#[test]
fn a_pupil_s_list_loses_no_word_and_the_rest_is_told() {
    let list = [("a", "Name: Xan plate\n#1 RATE❤️\nsing: what a choir does\n")];
    let printed = printed_with(
        &list,
        "quiet board pers/latg/sine/ters; guess from=a; print .accepted, .rejected",
    );
    assert!(printed.starts_with("Passed over `Name: Xan`, `what a choir does`."), "{printed}");
    assert!(printed.ends_with("[\"plate\", \"rate\", \"sing\"] {}\n"), "{printed}");
}
