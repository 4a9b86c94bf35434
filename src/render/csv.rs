//! Rows for a spreadsheet.

use crate::escape::harmless;

pub(crate) struct Table {
    /// How the header of every such table begins, which marks a file as ours.
    pub signature: &'static str,
    /// The header first, and all of one length.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn to_csv(&self) -> String {
        // A spreadsheet takes a cell that starts so for a formula, and one after an apostrophe for text.
        let as_text = |cell: &String| {
            let guard = if cell.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
            format!("{guard}{}", harmless(cell))
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        let written =
            self.rows.iter().try_for_each(|row| writer.write_record(row.iter().map(as_text)));
        let bytes = written.ok().and_then(|()| writer.into_inner().ok());
        String::from_utf8_lossy(&bytes.expect("rows of one length go into memory")).into()
    }
}
