//! A year of hives with their answers, as one PDF.

use crate::support::{PROGRAM, output, race, report};

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("year.pdf");
    let year = "let hives = [(bee daily (date('2027-01-01', $day))).letters for day in 0..364]";
    let solving = format!("{year}; for hive in $hives {{ quiet puzzle $hive; quiet solve }}");
    for options in ["answers=true", "definitions=true"] {
        let printing = format!(
            "{year}; print (booklet '{}' $hives {options} force=true).pages",
            path.display()
        );
        let mut pages = String::new();
        let [ours, baseline] = race(
            3,
            [&mut || pages = output(PROGRAM, &["-c", &printing]), &mut || {
                drop(output(PROGRAM, &["-c", &solving]))
            }],
        );
        let megabytes = path.metadata().unwrap().len() as f64 / 1e6;
        report(
            &format!("{options}, {} pages, {megabytes:.1} MB", pages.trim()),
            ours,
            "only solving them",
            baseline,
        );
    }
}
