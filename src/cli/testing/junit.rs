//! Writes test results as JUnit XML.

use std::collections::HashMap;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::file::{Case, FileReport};
use crate::cli::diagnostic;
use crate::error::{Error, ErrorKind, Result};
use crate::text::escape::xml_safe;

pub(super) fn document(reports: &[FileReport]) -> Result<String> {
    let mut document = Report::new("wordgames");
    let mut names = UniqueNames::default();
    for report in reports {
        let mut suite = TestSuite::new(xml_safe(&report.name));
        for case in &report.cases {
            let name = names.claim(&report.name, &case.name);
            suite.add_test_case(test_case(&report.name, name, case));
        }
        suite.set_time(report.cases.iter().map(|case| case.time).sum());
        document.add_test_suite(suite);
    }
    let xml = document.to_string();
    xml.map_err(|error| Error::file(error.to_string()).within("cannot write the report"))
}

/// CI readers know a test by its file and its name, and merge those that have both in common.
#[derive(Default)]
struct UniqueNames<'a> {
    /// Each name that is taken in a file has the last number that was put after it.
    taken: HashMap<(&'a str, String), u32>,
}

impl<'a> UniqueNames<'a> {
    fn claim(&mut self, file: &'a str, name: &str) -> String {
        // An XML reader takes a tab or a line break in a name for a space.
        let name = xml_safe(name).replace(['\t', '\n'], " ");
        let name = if name.trim().is_empty() { "(unnamed)".into() } else { name };
        let mut number = self.taken.get(&(file, name.clone())).copied().unwrap_or(1);
        let mut unique = name.clone();
        while self.taken.contains_key(&(file, unique.clone())) {
            number += 1;
            unique = format!("{name} ({number})");
        }
        self.taken.insert((file, unique.clone()), 1);
        self.taken.insert((file, name), number);
        unique
    }
}

fn test_case(file: &str, name: String, case: &Case) -> TestCase {
    let status = case.failures.first().map_or_else(TestCaseStatus::success, |first| {
        let kind = match first.kind() {
            ErrorKind::Expect => NonSuccessKind::Failure,
            _ => NonSuccessKind::Error,
        };
        let diagnostics: String =
            case.failures.iter().map(|error| diagnostic::render(error, false, None)).collect();
        let mut status = TestCaseStatus::non_success(kind);
        status
            .set_type(first.kind().name())
            .set_message(xml_safe(&first.to_string()))
            .set_description(xml_safe(&diagnostics));
        status
    });
    let mut test_case = TestCase::new(name, status);
    test_case.set_classname(xml_safe(file)).set_time(case.time);
    if !case.printed.is_empty() {
        test_case.set_system_out(xml_safe(&case.printed));
    }
    test_case
}
