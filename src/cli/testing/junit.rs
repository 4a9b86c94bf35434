//! Test results as JUnit XML.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::file::{Case, FileReport};
use crate::cli::diagnostic;
use crate::error::{Error, ErrorKind, Result};
use crate::escape::xml_safe;

pub(super) fn document(reports: &[FileReport]) -> Result<String> {
    let mut document = Report::new("wordgames");
    for report in reports {
        let mut suite = TestSuite::new(xml_safe(&report.name));
        suite.add_test_cases(report.cases.iter().map(|case| test_case(&report.name, case)));
        suite.set_time(report.cases.iter().map(|case| case.time).sum());
        document.add_test_suite(suite);
    }
    document
        .to_string()
        .map_err(|error| Error::file(error.to_string()).within("cannot write the report"))
}

fn test_case(file: &str, case: &Case) -> TestCase {
    let status = case.failures.first().map_or_else(TestCaseStatus::success, |first| {
        let kind = if first.kind() == ErrorKind::Expect {
            NonSuccessKind::Failure
        } else {
            NonSuccessKind::Error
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
    let mut test_case = TestCase::new(xml_safe(&case.name), status);
    test_case.set_classname(xml_safe(file)).set_time(case.time);
    if !case.printed.is_empty() {
        test_case.set_system_out(xml_safe(&case.printed));
    }
    test_case
}
