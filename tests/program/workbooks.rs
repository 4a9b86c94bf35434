//! Workbooks, as openpyxl and LibreOffice save them.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{ROOT, printed_with};

const SAVED: [&str; 4] =
    ["openpyxl.xlsx", "libreoffice.xlsx", "libreoffice.ods", "libreoffice.xls"];

fn workbook(name: &str) -> Vec<u8> {
    std::fs::read(format!("{ROOT}/tests/program/workbooks/{name}")).unwrap()
}

fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_cell_keeps_what_a_person_saw() {
    let script = r#"expect csv("book") == [
            {Word: "frog", Meaning: "a small\njumper", Uses: "16"},
            {Word: "héron", Meaning: 'a tall, "grey" bird', Uses: "0.3"},
            {Word: "TRUE", Meaning: "not false", Uses: "2.5"},
            {Word: "Total", Meaning: "", Uses: "18.8"}]
        let hives = csv("book", {sheet: "hives"})
        expect $hives[0].date == "2027-03-01" and $hives[0].time == "14:30:00"
        expect $hives[1].date == "2027-03-02 09:15:00" and date($hives[1].date) == "2027-03-02"
        print lines("book", {sheet: 4})[-1]"#;
    for name in SAVED {
        assert_eq!(printed_with(&[("book", workbook(name))], script), ",a,r,s\n", "{name}");
    }
}

#[test]
fn every_reader_takes_a_workbook() {
    let script = "expect (load dictionary book definitions=meaning).skipped == {}
        expect (words).words == ['frog', 'heron', 'true'] and (define frog).definitions[0] == 'frog: a small jumper'
        quiet save a.json; quiet load dictionary; expect (restore a.json).warning == null
        expect (define true).definitions[0] == 'true: not false'
        quiet board frog/xxxx; expect (guess from=book).accepted == ['frog']
        expect (ban from=book sheet=Words).count == 3
        quiet load dictionary; expect (bee batch book sheet=Hives).runs == 2
        expect (load dice book sheet=Dice).dice[3] == ['T', 'U', 'V', 'W', 'X', 'Y']
        print (load board book sheet=Board).board";
    for name in SAVED {
        assert_eq!(printed_with(&[("book", workbook(name))], script), "T E Qu/A R S\n", "{name}");
    }
}

#[test]
fn an_error_names_the_row_or_the_sheet() {
    let script = "expect error 'book, row 4' { bee batch book sheet=Typo }
        expect error 'no sheet named `Birds`' { load dictionary book sheet=Birds }
        expect error 'no sheet 7, only 6' { print csv('book', {sheet: 7}) }
        expect error 'no option `page`' { print csv('book', {page: 1}) }
        expect error 'no workbook' { load dictionary a.txt sheet=1 }";
    for name in SAVED {
        printed_with(&[("book", workbook(name)), ("a.txt", "frog\n".into())], script);
    }
}

#[test]
fn a_password_is_named() {
    for name in ["password.xlsx", "password.ods", "password.xls"] {
        printed_with(
            &[("book", workbook(name))],
            "expect error 'has a password' { load dictionary book }",
        );
    }
}

#[test]
fn a_small_file_that_unpacks_to_a_huge_one_is_refused() {
    let repeated = |rows: u32, columns: u32, text: &str| {
        let content = format!(
            r#"<table:table><table:table-row table:number-rows-repeated="{rows}">
            <table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">
            <text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"#
        );
        zipped(&[("mimetype", b""), ("content.xml", content.as_bytes())])
    };
    let cases = [
        (workbook("far-apart.xlsx"), "limit of 4000000 cells"),
        (repeated(1_000_000, 90, "frog"), "limit of 4000000 cells"),
        (repeated(1_000_000, 1, &"frog".repeat(1000)), "limit of 128 MB"),
        (zipped(&[("xl/sharedStrings.xml", &vec![b' '; 129 << 20])]), "limit of 128 MB"),
        (zipped(&[("word/document.xml", b"<w/>")]), "neither text nor a whole workbook"),
        (workbook(SAVED[0])[..3000].to_vec(), "neither text nor a whole workbook"),
    ];
    for (file, cause) in cases {
        printed_with(
            &[("book", file)],
            &format!("expect error '{cause}' {{ load dictionary book }}"),
        );
    }
}
