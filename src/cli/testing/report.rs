//! Writes test results as text or JSON Lines. They hold no times, so that two runs compare equal.

use super::file::{Case, FileReport};
use crate::cli::console::Console;
use crate::cli::{diagnostic, json};
use crate::lang::record;
use crate::render::{Style, paint};
use crate::shell::event_text::verdict_line;
use crate::text::escape::harmless;

pub(super) fn file(report: &FileReport, console: &Console) -> String {
    let one = |case| match console.is_json {
        true => case_as_json(report, case),
        false => case_as_text(report, case, console.colors_output),
    };
    report.cases.iter().map(one).collect()
}

fn case_as_json(report: &FileReport, case: &Case) -> String {
    let verdict = record! { command: "test", name: &case.name, passed: case.failures.is_empty(), file: &report.name };
    case.failures.iter().map(json::error).chain([json::line(verdict)]).collect()
}

fn case_as_text(report: &FileReport, case: &Case, has_color: bool) -> String {
    let name = format!("{}: {}", report.name, case.name);
    let heading = verdict_line(&name, case.failures.is_empty(), has_color);
    let failures: String =
        case.failures.iter().map(|error| diagnostic::render(error, has_color, None)).collect();
    heading + &textwrap::indent(&(harmless(&case.printed).into_owned() + &failures), "    ")
}

pub(super) fn summary(reports: &[FileReport], console: &Console) -> String {
    let cases = reports.iter().flat_map(|report| &report.cases);
    let passed = cases.clone().filter(|case| case.failures.is_empty()).count();
    let failed = cases.count() - passed;
    if console.is_json {
        return json::line(record! { command: "summary", passed: passed, failed: failed });
    }
    let style = if failed == 0 { Style::Good } else { Style::Bad };
    let counts = format!("{passed} passed, {failed} failed");
    format!("\n{}\n", paint(style, &counts, console.colors_output))
}
