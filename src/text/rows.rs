//! This module reads the rows of text that a spreadsheet has saved.

/// A dialect says how the cells are written.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    pub separator: u8,
    pub has_quotes: bool,
    /// If this is set, a line that starts with `#` is a comment.
    pub has_comments: bool,
}

#[derive(Default)]
pub(crate) struct Row {
    pub line: usize,
    pub last_line: usize,
    /// A cell without quotes is trimmed.
    pub cells: Vec<String>,
    /// This is set once [`Self::without_padding`] has taken empty cells off the end.
    pub is_padded: bool,
    /// A quote inside a cell is a sign of the wrong separator.
    pub has_stray_quote: bool,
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
        let (mut record, mut start, mut next_line) = (csv::StringRecord::new(), 0, 1);
        std::iter::from_fn(move || {
            reader.read_record(&mut record).ok().filter(|&has_more| has_more)?;
            // The reader stops between the two characters of a CRLF.
            let end = reader.position().byte() as usize;
            let end =
                end + usize::from(text[..end].ends_with('\r') && text[end..].starts_with('\n'));
            let whole = &text[std::mem::replace(&mut start, end)..end];
            let raw = self.without_lines_above(whole);
            let line = next_line + line_ends(&whole[..whole.len() - raw.len()]);
            next_line = line + line_ends(raw);
            Some(self.row(&record, raw, line))
        })
    }

    /// Passes over the empty lines and the comments that the reader has passed over.
    fn without_lines_above(self, mut text: &str) -> &str {
        loop {
            text = text.trim_start_matches(['\n', '\r']);
            match text.split_once('\n') {
                Some((_, below)) if self.has_comments && text.starts_with('#') => text = below,
                _ => return text,
            }
        }
    }

    /// The reader is lenient, and does not tell what was quoted. `raw` is the text that it read.
    fn row(self, record: &csv::StringRecord, raw: &str, line: usize) -> Row {
        let last_line = line + line_ends(raw.trim_end_matches(['\n', '\r']));
        let mut row = Row { line, last_line, ..Row::default() };
        // Where rows end in a CR, so do the lines in a cell. Anywhere else a CR is data.
        let has_own_line_ends = raw.ends_with('\n') && !raw.ends_with("\r\n");
        let mut rest = raw;
        for cell in record {
            let has_quotes = self.has_quotes && rest.starts_with('"');
            let quoted = has_quotes.then(|| format!("\"{}\"", cell.replace('"', "\"\"")));
            let quoted = quoted.filter(|quoted| rest.starts_with(quoted));
            let is_plain = !has_quotes && !cell.contains('"');
            row.has_stray_quote |= quoted.is_none() && !is_plain;
            row.has_unclosed_quote |= quoted.is_none() && cell.contains(['\n', '\r']);
            // A cell with more after its closing quote has lost its two quotes.
            let length =
                quoted.as_ref().map_or(cell.len() + 2 * usize::from(has_quotes), String::len);
            rest = rest.get(length + 1..).unwrap_or_default();
            row.cells.push(match quoted {
                None => super::trim(cell).into(),
                Some(_) if has_own_line_ends => cell.into(),
                Some(_) => super::with_plain_newlines(cell.into()),
            });
        }
        row
    }
}

impl Row {
    pub(super) fn without_padding(mut self) -> Self {
        while self.cells.pop_if(|cell| cell.is_empty()).is_some() {
            self.is_padded = true;
        }
        self
    }

    /// Trims the quoted cells too, for readers to whom a space around a cell never matters.
    pub fn trimmed_cells(self) -> Vec<String> {
        self.cells.iter().map(|cell| super::trim(cell).into()).collect()
    }
}

fn line_ends(text: &str) -> usize {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes());
    ends.filter(|&at| !text[at..].starts_with("\r\n")).count()
}

/// Reads excel's first line, `sep=;`.
pub(crate) fn stated_separator(text: &str) -> Option<u8> {
    match text.split(['\n', '\r']).next()?.trim_matches('"').strip_prefix("sep=")?.as_bytes() {
        &[separator] => Some(separator),
        _ => None,
    }
}
