//! Playing with a list in another language.

use crate::support::printed_with;

#[test]
fn answers_are_shown_as_the_list_spells_them() {
    let script = "quiet load dictionary a.txt language=es; quiet board canc/xnoi
        print (solve).spellings; solve; guess cancion; review
        quiet export a.csv; quiet export a.svg answers=true
        expect 'canción,7' in read('a.csv') and 'canción' in read('a.svg')";
    let printed = printed_with(&[("a.txt", "canción\nnacio\nnació\n")], script);
    assert!(printed.starts_with("{cancion: \"canción\"}\n"), "{printed}");
    assert_eq!(printed.matches("canción").count(), 5, "{printed}");
}

#[test]
fn german_nouns_are_no_names() {
    let list = [("a.txt", "Straße\ngehen\ngrün\nlaufen\nsehen\n")];
    let script = "print (load dictionary a.txt language=de).count, (words).words";
    assert_eq!(
        printed_with(&list, script),
        "5 [\"gehen\", \"grün\", \"laufen\", \"sehen\", \"strasse\"]\n"
    );
}

#[test]
fn a_turkish_game_keeps_both_letters_i_through_a_save() {
    let script = "quiet load dictionary a.txt language=tr
        quiet board kız/ali/sur; quiet guess KIZ; quiet puzzle KIİLRSZ; quiet guess KİLİS kırk
        quiet save a.json; quiet load dictionary; quiet restore a.json
        print (boggle show).board, (boggle show).found
        print (puzzle (bee show).letters).letters, (show).found";
    let printed = printed_with(&[("a.txt", "kız\nkil\nkilis\nkırk\n")], script);
    assert_eq!(printed, "K I Z/A L İ/S U R [\"kız\"]\nKIİLRSZ [\"kırk\", \"kilis\"]\n");
}

#[test]
fn a_hebrew_final_form_on_a_tile_survives_a_save() {
    let script = "quiet load dictionary a.txt language=he; quiet board 'ש ל/ם ו'; quiet guess שלום
        quiet save a.json; quiet restore a.json; print (show).count";
    assert_eq!(printed_with(&[("a.txt", "שלום\n")], script), "1\n");
}

#[test]
fn only_a_language_brings_its_own_dice() {
    let script = "quiet load dictionary a.txt accents=keep; print 'Ż' in text([(shake).board for n in 1..50])
        quiet load dictionary a.txt language=pl; print 'Ż' in text([(shake).board for n in 1..50])";
    assert_eq!(printed_with(&[("a.txt", "żaba\nkot\nlas\n")], script), "false\ntrue\n");
}

#[test]
fn an_unknown_code_lists_the_known_ones() {
    let script = "expect error 'the codes are ca, cs, da, de' { load dictionary a.txt language=xx }
        expect error 'keeps every accent' { load dictionary a.txt language=es accents=keep }
        quiet load dictionary a.txt keep=ñ; print (words).words";
    assert_eq!(printed_with(&[("a.txt", "ñandú\n")], script), "[\"ñandu\"]\n");
}

#[test]
fn turkish_capitals_are_read_from_a_file_of_house_words_and_written_in_advice() {
    let files = [("a.txt", "kız\nkirlisız\n"), ("ban.txt", "KIZ\n")];
    let script =
        "quiet load dictionary a.txt language=tr; quiet ban from=ban.txt; print (ban).words
        expect error 'without=İ' { bee generate with=i without=i }";
    assert_eq!(printed_with(&files, script), "[\"kız\"]\n");
}

#[test]
fn a_word_found_with_its_accents_is_the_same_word_once_they_fold() {
    let script =
        "quiet load dictionary a.txt accents=keep; quiet board ca/fé; quiet solve; quiet guess café
        quiet load dictionary a.txt; print (review).players[0].revealed
        quiet board ca/fe correct=true; print (unguess cafe).removed
        quiet ban café; quiet allow cafe; print (solve).words";
    let printed = printed_with(&[("a.txt", "café\n")], script);
    assert_eq!(printed, "[\"cafe\"]\n".repeat(3));
}

const SPANISH: &str = "año\nano\ncaña\ncana\npeña\npena\npan\n";

#[test]
fn accents_that_tell_words_apart_are_not_folded_unasked() {
    let files = [
        ("a.txt", SPANISH),
        ("es_MX.txt", SPANISH),
        ("es.dic", SPANISH),
        ("no.txt", "café\ncafe\nnaïve\nnaive\nfrog\n"),
    ];
    let script = "expect error '`language=` or `accents=fold`' { load dictionary a.txt }
        print [(load dictionary $file).count for file in ['es_MX.txt', 'es.dic', 'no.txt']]
        print (load dictionary a.txt accents=fold).count, (load dictionary es.dic accents=fold).count";
    assert_eq!(printed_with(&files, script), "[7, 7, 3]\n4 4\n");
}

#[test]
fn a_word_of_another_language_gets_no_english_meaning() {
    let script = "for way in ['language=es', 'accents=fold'] {
            if $way == 'language=es' { quiet load dictionary a.txt language=es } else { quiet load dictionary a.txt accents=fold }
            quiet board pan/xxx
            print (define pan).definitions, (hint clue).clue, (proofread).undefined
        }";
    assert_eq!(printed_with(&[("a.txt", SPANISH)], script), "[] null [\"pan\"]\n".repeat(2));
}

#[test]
fn a_list_s_own_definitions_serve_define_the_clues_and_the_keys() {
    let lists = [
        "palabra;significado\nárbol;<b>un árbol</b> tiene hojas\n",
        "árbol: un árbol tiene hojas\n",
        r#"{"árbol": "un árbol tiene hojas", "sol": "una estrella"}"#,
    ];
    let script = "quiet load dictionary a.txt language=es definitions=2; quiet board arb/xlo
        print (define arbol).definitions, (hint clue).clue
        quiet export a.csv definitions=true; print csv('a.csv')[0].definition";
    for list in lists {
        let printed =
            "[\"árbol: un árbol tiene hojas\"] un ____ tiene hojas\nun árbol tiene hojas\n";
        assert_eq!(printed_with(&[("a.txt", list)], script), printed, "{list}");
    }
}

#[test]
fn words_come_in_the_order_of_their_language() {
    let script = "quiet load dictionary a.txt language=sv; quiet board äöz/lmå/axx
        print join((words).words, ' '), join((solve).words, ' '), join((guess ömå zåm alm älm).accepted, ' ')
        quiet load dictionary b.txt language=de; quiet puzzle rmaäbet
        print join((solve).words, ' '), keys((hint).grid)";
    let files = [("a.txt", "ömå\nälm\nåmz\nzåm\nalm\n"), ("b.txt", "arte\närme\naber\n")];
    let printed =
        "alm zåm åmz älm ömå alm zåm åmz älm ömå alm zåm älm ömå\naber ärme arte [\"a\", \"ä\"]\n";
    assert_eq!(printed_with(&files, script), printed);
}

/// The words of `common`, with Spanish letters in some of them.
fn long_foreign_list() -> String {
    include_str!("../../data/common.txt").replace("gn", "ñ").replace('e', "o")
}

#[test]
fn made_dice_can_show_every_letter_of_the_language() {
    let script = "quiet load dictionary a.txt language=es; let tiles = join([(shake).board for n in 1..200], '')
        print [$letter for letter in ['Ñ', 'Q', 'J', 'X', 'Z', 'K'] if not ($letter in $tiles)]";
    assert_eq!(printed_with(&[("a.txt", long_foreign_list())], script), "[]\n");
}

#[test]
fn a_daily_puzzle_is_a_good_one_of_the_list_and_the_same_for_all() {
    let script = "quiet load dictionary a.txt language=es
        let hive = (bee daily 2027-03-01); expect $hive.count in 20..65 and len((solve).pangrams) > 0
        let board = (boggle daily 2027-03-01); expect $board.count > 100
        expect (bee daily 2027-03-02).letters != $hive.letters
        quiet seed 7; quiet ban (boggle solve).words; quiet load dice big
        expect (bee daily 2027-03-01).letters == $hive.letters and (boggle daily 2027-03-01).board == $board.board
        print $hive.letters, $board.board";
    insta::assert_snapshot!(printed_with(&[("a.txt", long_foreign_list())], script));
}
