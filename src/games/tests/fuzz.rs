//! Damages good files at random, and hands them to the readers. Each must take a file, or refuse it
//! and change nothing. `WORDGAMES_FUZZ=N` tries N files of each kind in place of a few.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value as Json, json};

use super::{folder, fresh, run, saved};
use crate::game_basics::result_code::ResultCode;
use crate::lang;
use crate::testing::{damaged, fuzzing};

const SAVES: &[&str] = &[
    include_str!("../../../tests/program/saves/format-1.json"),
    include_str!("../../../tests/program/saves/format-2.json"),
    include_str!("../../../tests/program/saves/format-3.json"),
];

/// Whatever a reader has taken must stand up to these.
const AFTERWARD: &str = "status; boggle show; boggle review; boggle hint more; boggle share; rotate; totals; shake
    bee solve; bee hint more; bee hint reveal; bee share; shuffle; card; yahtzee share; roll; score chance
    save again.json; restore again.json";

fn check(contents: &[u8], name: &str, command: &str) {
    let folder = folder();
    std::fs::write(folder.path().join(name), contents).unwrap();
    let mut interpreter = fresh(&folder);
    let before = saved(&interpreter);
    if run(&mut interpreter, command).is_err() {
        return assert_eq!(saved(&interpreter), before);
    }
    for next in AFTERWARD.split([';', '\n']) {
        let outcome = run(&mut interpreter, next);
        assert!(outcome.is_ok() || !next.contains("again"), "{next}: {outcome:?}");
    }
}

/// Gives a reader, and a damaged file of its kind with the name that it has.
fn files() -> impl Strategy<Value = (&'static str, &'static str, Vec<u8>)> {
    const LISTS: &[&str] = &[
        "Title\n1. cell\n2. café\n",
        "rank;word;n\n1;\"cell\";9\n2;lent;8\n",
        "CELL a room [n -S]\nLENT past\n",
        "#html:true\n<b>der Frosch</b>\t\"a\njumper\"\nl'eau[sound:a]\t&nbsp;\nTotal\t2\n",
    ];
    const BOARDS: &[&str] = &[
        "2 3\nQu I E\nL T _\n",
        "Round 1\nab,cd\r\nef,gh\r\n",
        r#"{"board": [["a", "Th"], ["é", "s"]]}"#,
    ];
    const DICE: &[&str] = &[
        "Set\nD R L X E I\nCPOHSA\nI,U,N,H,M,Qu\nDie 3: An Er He In Qu _\n",
        r#"{"a": ["aaeegn"], "b": [["a","b","c","d","e","f"]]}"#,
    ];
    const HIVES: &[&str] =
        &["sep=;\ndate;center;letters\n2027-01-01;L;YCENTX\n", "l,y,c,e,n,t,x\ncdiAjlu\n"];
    const PUZZLES: &[&str] = &[
        r#"gameData = {"today": {"centerLetter": "l", "outerLetters": ["y","c","e","n","t","x"], "answers": [{"word": "cell"}]}}"#,
    ];
    let readers: [(_, _, &[_]); _] = [
        ("load dictionary f", "f", LISTS),
        (
            "load dictionary f language=tr",
            "f",
            &[r#"{"about": "x", "words": [{"word": "ılık"}, "İyi"]}"#],
        ),
        ("load dictionary f.dic", "f.dic", &["3\ncell/SM\nlent po:verb\nA\\/B/X\n"]),
        ("load board f", "f", BOARDS),
        ("load dice f", "f", DICE),
        ("load puzzle f", "f", PUZZLES),
        ("bee batch f out=-", "f", HIVES),
        ("boggle batch f out=-", "f", &["name,board\nA,\"qie/ltx\"\nB,a b c d\n"]),
        ("table (csv('f'))", "f", LISTS),
        ("allow from=f", "f", LISTS),
        ("load dictionary f definitions=2", "f", LISTS),
        (
            "board ab/cd; try { guess from=f } catch e { }",
            "f",
            &["Name: Ann a\n#1 cab: a car # x\n2. bad (1 pt) ❤️\n"],
        ),
    ];
    select(readers.to_vec())
        .prop_flat_map(|(command, name, samples)| (Just(command), Just(name), damaged(samples)))
}

/// Gives a save that is still JSON, with some of its values changed.
fn edited_saves() -> impl Strategy<Value = Json> {
    let odd = json!([
        null,
        true,
        0,
        1,
        255,
        -1,
        4294967295u32,
        u64::MAX,
        "",
        "é",
        "cpu",
        "6 6 6 6 6",
        "a/",
        "9999-12-31",
        "hard",
        [],
        [""],
        {}
    ]);
    let edits = vec((any::<Index>(), select(odd.as_array().unwrap().clone())), 1..3);
    (select(SAVES), edits).prop_map(|(save, edits)| {
        let mut save: Json = serde_json::from_str(save).unwrap();
        for (place, value) in edits {
            let mut pointers = Vec::new();
            list_pointers(&save, String::new(), &mut pointers);
            save.pointer_mut(place.get::<String>(&pointers))
                .into_iter()
                .for_each(|old| *old = value.clone());
        }
        save
    })
}

fn list_pointers(json: &Json, own: String, pointers: &mut Vec<String>) {
    match json {
        Json::Array(items) => (0..).zip(items).for_each(|(at, item): (usize, _)| {
            list_pointers(item, format!("{own}/{at}"), pointers)
        }),
        Json::Object(fields) => fields
            .iter()
            .for_each(|(key, item)| list_pointers(item, format!("{own}/{key}"), pointers)),
        _ => {}
    }
    pointers.push(own);
}

const AFFIXES: &[&str] = &[
    "SET UTF-8\nLANG es\nIGNORE x\nFULLSTRIP\nNEEDAFFIX N\nCIRCUMFIX C\nFORBIDDENWORD !\nPFX P Y 1\nPFX P 0 re/CS .\nSFX S Y 2\nSFX S y ies/TC [^aeiou]y\nSFX S é 0 é\nSFX T N 1\nSFX T 0 ña [s]\n",
    "SET ISO8859-2\nFLAG num\nAF 2\nAF 1,2\nAF 2\nSFX 1 Y 1\nSFX 1 0 s/2 .\nPFX 2 Y 1\nPFX 2 c un c.\n",
    "FLAG long\nONLYINCOMPOUND PS\nSFX SN Y 1\nSFX SN cell 0/SN l\n",
];

/// Each script puts the puzzle of its code on the table.
const CODES: &[(&str, &str)] = &[
    ("puzzle LYCENTX; guess cell", "wg100qqnh6d57drgzv3x7x2f4qtbkpfcj"),
    ("board qie/ltx/zbk; guess quit", "wg100wq109vqrdrd76fwbwbh3bxz6ksmg38xht"),
    ("yahtzee daily 2027-01-01; roll; score chance", "wg100g6q3p47v5b1dn2228r"),
];

/// Anybody can give a changed code its right check, and so reach what lies behind that.
fn forged_codes() -> impl Strategy<Value = (&'static str, String)> {
    let edits = vec((any::<Index>(), 0..3usize, vec(any::<bool>(), 0..70), any::<bool>()), 1..4);
    (select(CODES), edits).prop_map(|((set_up, code), edits)| {
        let mut code = ResultCode::all_in(code).unwrap().remove(0);
        for (place, cut, mut bits, are_zeros) in edits {
            // A long run of zeros makes a number very large.
            bits.iter_mut().for_each(|bit| *bit &= !are_zeros);
            let (at, body) = (place.index(code.body.0.len() + 1), &mut code.body.0);
            match cut {
                0 => body.iter_mut().skip(at).take(1).for_each(|bit| *bit = !*bit),
                _ => drop(body.splice(at..body.len().min(at + cut * bits.len() / 2), bits)),
            }
        }
        (set_up, code.to_string())
    })
}

const SCRIPTS: &[&str] = &[
    include_str!("../../../examples/month.wg"),
    include_str!("../../../examples/class/mark.wg"),
    "try { let r[$k].a += [-1.5e3, {'b c': \"${.x[1..]}\\u{e9}\"}] } catch e { expect error x { exit 1 } }",
];

proptest! {
    #![proptest_config(fuzzing(300))]

    #[test]
    fn lists_boards_dice_and_puzzles((command, name, contents) in files()) {
        check(&contents, name, command);
    }

    #[test]
    fn affix_rules(affixes in damaged(AFFIXES)) {
        let folder = folder();
        std::fs::write(folder.path().join("f.aff"), affixes).unwrap();
        std::fs::write(folder.path().join("f.dic"), "5\ncell/SN\ncity/PS\ncafé/SP\ncat/1\nteh/!S\n").unwrap();
        let mut interpreter = fresh(&folder);
        if run(&mut interpreter, "load dictionary f.dic").is_ok() {
            let script = "let all = (words).words; save a.json; expect (restore a.json).warning == null and (words).words == $all";
            run(&mut interpreter, script).unwrap();
        }
    }

    #[test]
    fn result_codes((set_up, code) in forged_codes()) {
        let folder = folder();
        let mut interpreter = fresh(&folder);
        run(&mut interpreter, set_up).unwrap();
        let before = saved(&interpreter);
        match run(&mut interpreter, &format!("guess code={code} as=Ann")) {
            Ok(_) => drop(run(&mut interpreter, "review; share; save a.json; restore a.json; review").unwrap()),
            Err(_) => assert_eq!(saved(&interpreter), before),
        }
    }

    #[test]
    fn saves_with_damaged_bytes(contents in damaged(SAVES)) {
        check(&contents, "f", "restore f force=true");
    }

    #[test]
    fn saves_with_other_values(save in edited_saves()) {
        check(save.to_string().as_bytes(), "f", "restore f force=true");
    }

    #[test]
    fn any_text_comes_back_from_json_csv_a_save_and_a_replay(bytes in damaged(&["=Ann 'O\"Neil'; <b>"])) {
        let (folder, text) = (folder(), String::from_utf8_lossy(&bytes).into_owned());
        let mut interpreter = fresh(&folder);
        interpreter.set_args(std::slice::from_ref(&text));
        let script = "let sly = $args[0]; expect from_json(json({$sly: [$sly]})) == {$sly: [$sly]}
            try { players $sly; score chance 20 } catch { }
            let names = (status).yahtzee
            save a.json; let sly = 0; restore a.json; expect $sly == $args[0] and (status).yahtzee == $names
            export a.wg";
        run(&mut interpreter, script).unwrap();
        run(&mut fresh(&folder), "source a.wg").unwrap();
        // A cell is trimmed when it is read, and its control characters are spelled out when it is written.
        if !text.contains(|c: char| c.is_control() || "\u{202e}\u{feff}".contains(c)) && text.trim() == text {
            run(&mut interpreter, "write a.csv [{n: 1, text: $sly}]; expect csv('a.csv')[0].text == $sly").unwrap();
        }
    }

    /// They are only parsed, since a damaged loop may never end.
    #[test]
    fn scripts(contents in damaged(SCRIPTS)) {
        let text = String::from_utf8_lossy(&contents);
        if let Err(error) = lang::parse(crate::source::Source::new("f", text.to_string(), ".".into())) {
            let (line, _) = crate::error::Error::from(error).line_and_column().unwrap();
            prop_assert!(line <= text.lines().count() + 1);
        }
    }
}
