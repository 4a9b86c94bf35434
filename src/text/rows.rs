//! The rows of text that a spreadsheet has saved.

/// How the cells are written.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    pub separator: u8,
    pub has_quotes: bool,
    /// Whether a line that starts with `#` is a comment.
    pub has_comments: bool,
}

pub(crate) struct Row {
    pub line: usize,
    pub last_line: usize,
    /// Trimmed.
    pub cells: Vec<String>,
    pub has_unclosed_quote: bool,
}

impl Dialect {
    pub fn parted_by(separator: u8) -> Self {
        Self { separator, has_quotes: true, has_comments: false }
    }

    pub fn rows(self, text: &str) -> impl Iterator<Item = Row> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.separator)
            .has_headers(false)
            .flexible(true)
            .quoting(self.has_quotes)
            .comment(self.has_comments.then_some(b'#'))
            .from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        std::iter::from_fn(move || {
            let start = reader.position().clone();
            reader.read_record(&mut record).ok().filter(|&has_more| has_more)?;
            let raw = &text[start.byte() as usize..reader.position().byte() as usize];
            let line = start.line() as usize + raw.len() - raw.trim_start_matches('\n').len();
            // The reader is lenient, and would take the rest of the file for one cell.
            let is_quoted_whole =
                |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            Some(Row {
                line,
                last_line: line + record.as_slice().matches('\n').count(),
                cells: record.iter().map(|cell| super::trim(cell).into()).collect(),
                has_unclosed_quote: record
                    .iter()
                    .any(|cell| cell.contains('\n') && !is_quoted_whole(cell)),
            })
        })
    }
}

/// Excel's first line, `sep=;`.
pub(crate) fn stated_separator(text: &str) -> Option<u8> {
    match text.lines().next()?.trim_matches('"').strip_prefix("sep=")?.as_bytes() {
        &[separator] => Some(separator),
        _ => None,
    }
}
