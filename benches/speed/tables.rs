//! Loading a list from a table, a workbook or a hunspell dictionary, beside a tenth of the same.

use std::io::{Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Session, in_project, race, report};

type Files = Vec<(&'static str, Vec<u8>)>;
type Writer = fn(&[&str]) -> Files;

pub fn run() {
    let list = std::fs::read_to_string(in_project("data/large.txt")).unwrap();
    let kinds: [(_, Writer); _] = [("CSV", csv), ("xlsx", xlsx), ("hunspell", hunspell)];
    for (kind, files) in kinds {
        let [small, large] = [10, 1].map(|step| {
            let (folder, files) =
                (tempfile::tempdir().unwrap(), files(&Vec::from_iter(list.lines().step_by(step))));
            files
                .iter()
                .for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
            (folder.path().join(files[0].0), folder)
        });
        let (mut less, mut more) = (0.0, 0.0);
        let [short, long] = race(5, [&mut || less = load(&small.0), &mut || more = load(&large.0)]);
        report(
            &format!("{kind} of `large`, {more:.0} MB"),
            long,
            &format!("a tenth in {less:.0} MB"),
            short,
        );
    }
}

/// Gives the peak memory.
fn load(path: &Path) -> f64 {
    let mut session = Session::start(1, "");
    let loaded = session.ask(&format!("load dictionary '{}'", path.display()));
    assert!(loaded["count"].as_u64().unwrap() > 25_000);
    session.peak_megabytes()
}

fn csv(words: &[&str]) -> Files {
    let rows: String =
        words.iter().map(|word| format!("{word},\"a word, like {word}\"\n")).collect();
    vec![("list.csv", format!("word,meaning\n{rows}").into())]
}

fn hunspell(words: &[&str]) -> Files {
    let stems: String = words.iter().map(|word| format!("{word}/SU\n")).collect();
    let affixes = "SFX S Y 2\nSFX S y ies y\nSFX S 0 s [^y]\nPFX U Y 1\nPFX U 0 un .\n";
    vec![("list.dic", stems.into()), ("list.aff", affixes.into())]
}

fn xlsx(words: &[&str]) -> Files {
    let row = |(number, word)| {
        format!(
            r#"<row><c r="A{number}" t="str"><v>{word}</v></c><c r="B{number}"><v>1</v></c></row>"#
        )
    };
    let sheet = format!(
        "<worksheet><sheetData>{}</sheetData></worksheet>",
        String::from_iter((1..).zip(words).map(row))
    );
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let parts = [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="Words" r:id="a"/></sheets></workbook>"#.into(),
        ),
        ("xl/worksheets/a.xml", sheet),
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    vec![("list.xlsx", archive.finish().unwrap().into_inner())]
}
