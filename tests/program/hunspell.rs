//! Hunspell dictionaries and their affixes.

use crate::support::printed_with;

#[track_caller]
fn forms(affixes: &str, stems: &str, options: &str) -> String {
    let script = format!("quiet load dictionary a.dic {options}; print join((words).words, ' ')");
    printed_with(&[("a.aff", affixes), ("a.dic", &format!("1\n{stems}\n"))], &script)
        .trim_end()
        .into()
}

#[test]
fn affixes_follow_the_rules_of_hunspell() {
    let plural = "SFX S Y 3\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\nSFX S 0 s [^y]\n";
    let cases = [
        (plural.to_owned(), "frog/S\nfly/S\nday/S", "day days flies fly frog frogs"),
        (
            format!("{plural}PFX R Y 1\nPFX R 0 re .\nPFX U N 1\nPFX U 0 un t"),
            "tie/SRU\nmap/U",
            "map retie reties tie ties untie",
        ),
        (
            format!("{plural}SFX A Y 1\nSFX A 0 er/SP .\nPFX P Y 1\nPFX P 0 co ."),
            "work/A",
            "coworker coworkers work worker workers",
        ),
        (format!("{plural}PFX P Y 1\nPFX P 0 out/S ."), "do/P", "do outdo outdos"),
        (
            format!("NEEDAFFIX N\n{plural}SFX A Y 1\nSFX A 0 ling/NS ."),
            "duck/AN\ncat/NS",
            "cats ducklings",
        ),
        (format!("FORBIDDENWORD !\n{plural}"), "sheep/S\nsheeps/!", "sheep"),
        (
            format!("ONLYINCOMPOUND c\n{plural}SFX F Y 1\nSFX F 0 o/c ."),
            "speed/F\nelectro/cS",
            "speed",
        ),
        (
            "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T en t/GX en".into(),
            "sagen/T",
            "gesagt sagen",
        ),
        ("FULLSTRIP\nSFX V Y 1\nSFX V go went go".into(), "go/V", "go went"),
        ("SFX V Y 1\nSFX V go went go".into(), "go/V\nforgo/V", "forgo forwent go"),
        (
            "FLAG long\nSFX Aa Y 1\nSFX Aa 0 s\nSFX aB Y 1\nSFX aB 0 ty".into(),
            "cat/AaBb",
            "cat cats",
        ),
        (
            "FLAG num\nSFX 1 Y 1\nSFX 1 0 s .\nSFX 12 Y 1\nSFX 12 0 ty .".into(),
            "cat/12,2",
            "cat catty",
        ),
        (
            format!("AF 2\nAF A\nAF S\n{plural}SFX A Y 1\nSFX A 0 er/2 ."),
            "work/1",
            "work worker workers",
        ),
        ("PFX L Y 1\nPFX L 0 l' .\nSFX M Y 1\nSFX M 0 's .".into(), "eau/LM", "eau"),
    ];
    for (affixes, stems, words) in cases {
        assert_eq!(forms(&affixes, stems, ""), words, "{affixes}");
    }
}

#[test]
fn a_stem_with_an_empty_affix_is_a_word() {
    let (affixes, stems) = ("NEEDAFFIX N\nSFX S Y 2\nSFX S 0 0 .\nSFX S 0 s .", "main/SN\nun/N");
    assert_eq!(forms(affixes, stems, ""), "main mains");
    assert_eq!(forms(affixes, stems, "affixes=false"), "main");
}

#[test]
fn too_many_forms_are_refused_and_the_way_out_is_named() {
    let letters = || ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")));
    let affixes: String = letters().map(|ending| format!("SFX S 0 {ending}/S .\n")).collect();
    let stems: String =
        letters().flat_map(|stem| ["a", "e", "i"].map(|end| format!("{stem}{end}/S\n"))).collect();
    let script = "expect error 'affixes=false' { load dictionary a.dic }; print (load dictionary a.dic affixes=false).count";
    assert_eq!(printed_with(&[("a.aff", affixes), ("a.dic", stems)], script), "2028\n");
}

#[test]
fn a_save_keeps_the_forms_and_the_language() {
    let files =
        [("a.aff", "SET UTF-8\nLANG es_ES\nSFX S Y 1\nSFX S 0 s ."), ("a.dic", "2\naño/S\nano\n")];
    let script = "quiet load dictionary a.dic; quiet save a.json; quiet load dictionary
        print (restore a.json).warning, (words).words";
    assert_eq!(printed_with(&files, script), "null [\"ano\", \"año\", \"años\"]\n");
}

#[test]
fn a_list_with_meanings_joins_lists_that_have_none() {
    let files = [
        ("A.DIC", "1\nfrog/S\n"),
        ("A.AFF", "SFX S Y 1\nSFX S 0 s .\n"),
        ("b.txt", "heron\n"),
        ("c.csv", "word,meaning\nnewt,a small swimmer\n"),
    ];
    let script = "quiet load dictionary A.DIC b.txt c.csv definitions=meaning
        print (words).words, (define newt).definitions[0]
        expect error 'no column named' { load dictionary A.DIC b.txt c.csv definitions=sense }";
    assert_eq!(
        printed_with(&files, script),
        "[\"frog\", \"frogs\", \"heron\", \"newt\"] newt: a small swimmer\n"
    );
}
