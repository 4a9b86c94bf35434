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
    assert_eq!(printed, "K I Z/A L İ/S U R [\"kız\"]\nKIİLRSZ [\"kilis\", \"kırk\"]\n");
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
