//! Writes test results as JUnit XML.

use std::collections::HashMap;
use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesStart, BytesText, Event};

use super::file::{Case, FileReport};
use crate::cli::diagnostic;
use crate::error::{Error, ErrorKind, Result};
use crate::text::escape::xml_safe;

type Xml = Writer<Vec<u8>>;

pub(super) fn document(reports: &[FileReport]) -> Result<String> {
    let mut xml = Xml::new_with_indent(Vec::new(), b' ', 4);
    write_all(&mut xml, reports).map_err(|error| Error::io(&error))?;
    Ok(String::from_utf8_lossy(&xml.into_inner()).into_owned() + "\n")
}

fn write_all(xml: &mut Xml, reports: &[FileReport]) -> io::Result<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let all = totals("testsuites", "wordgames", reports.iter().flat_map(|report| &report.cases));
    xml.write_event(Event::Start(all.borrow()))?;
    let mut names = UniqueNames::default();
    for FileReport { name: file, cases, .. } in reports {
        let suite = totals("testsuite", file, cases.iter());
        xml.write_event(Event::Start(suite.borrow()))?;
        for case in cases {
            write_case(xml, file, &names.claim(file, &case.name), case)?;
        }
        xml.write_event(Event::End(suite.to_end()))?;
    }
    xml.write_event(Event::End(all.to_end()))
}

fn totals<'a>(
    element: &'static str,
    name: &str,
    cases: impl Iterator<Item = &'a Case> + Clone,
) -> BytesStart<'static> {
    let count = |kind| cases.clone().filter(|case| fault(case) == Some(kind)).count().to_string();
    let seconds: f64 = cases.clone().map(|case| case.time.as_secs_f64()).sum();
    BytesStart::new(element).with_attributes([
        ("name", &*xml_safe(name)),
        ("tests", &cases.clone().count().to_string()),
        ("failures", &count("failure")),
        ("errors", &count("error")),
        ("time", &format!("{seconds:.3}")),
    ])
}

/// JUnit tells a failed check from any other error.
fn fault(case: &Case) -> Option<&'static str> {
    let first = case.failures.first()?;
    Some(if first.kind() == ErrorKind::Expect { "failure" } else { "error" })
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

fn write_case(xml: &mut Xml, file: &str, name: &str, case: &Case) -> io::Result<()> {
    let element = xml.create_element("testcase").with_attributes([
        ("name", name),
        ("classname", &xml_safe(file)),
        ("time", &format!("{:.3}", case.time.as_secs_f64())),
    ]);
    let Some((fault, first)) = fault(case).zip(case.failures.first()) else {
        return element.write_empty().map(drop);
    };
    let diagnostics: String =
        case.failures.iter().map(|error| diagnostic::render(error, false, None)).collect();
    let causes = |xml: &mut Xml| {
        xml.create_element(fault)
            .with_attributes([
                ("message", &*xml_safe(&first.to_string())),
                ("type", first.kind().name()),
            ])
            .write_text_content(BytesText::new(&xml_safe(&diagnostics)))?;
        if !case.printed.is_empty() {
            xml.create_element("system-out")
                .write_text_content(BytesText::new(&xml_safe(&case.printed)))?;
        }
        Ok(())
    };
    element.write_inner_content(causes).map(drop)
}
