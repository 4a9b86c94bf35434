//! A person's list of words is read as typed, with its numbering, punctuation and notes of points.

use crate::text::{Sample, TableFile};
use crate::words::{is_letter, names_word_column};

/// After one of these labels comes the writer's name, and then perhaps guesses.
const NAME_LABELS: [&str; 6] = ["name", "nom", "nombre", "student", "pupil", "player"];

/// A line with one of these labels has no guesses.
const OTHER_LABELS: [&str; 4] = ["class", "date", "score", "total"];

#[derive(Default)]
pub(crate) struct TypedList {
    pub words: Vec<String>,
    /// These parts of the list have letters, but were not taken as guesses.
    pub passed_over: Vec<String>,
    pub is_from_file: bool,
}

impl TypedList {
    pub fn read(file: &TableFile) -> Self {
        let is_word = |cell: &str| !cell.is_empty() && cell.chars().all(is_letter);
        let sample = Sample::of(file.rows(file.separator), &names_word_column, &is_word);
        let column = sample.names().into_iter().position(names_word_column);
        let mut list = Self { is_from_file: true, ..Self::default() };
        for (at, row) in sample.rows.iter().enumerate() {
            match column.filter(|_| file.is_spreadsheet()) {
                Some(_) if at < sample.above || row.is_total() => list.pass_over(&row.line()),
                Some(column) => row.cell(column).lines().for_each(|line| list.add_line(line)),
                None => row.line().lines().for_each(|line| list.add_line(line)),
            }
        }
        list
    }

    fn pass_over(&mut self, part: &str) {
        self.passed_over.extend(part.contains(char::is_alphabetic).then(|| part.trim().into()));
    }

    fn add_line(&mut self, line: &str) {
        // `#1` and `# 1` are numbering, and `#plate` is a word.
        let is_comment = |at: &usize| !line[at + 1..].trim_start().starts_with(char::is_numeric);
        let comment = line.find("# ").filter(is_comment).unwrap_or(line.len());
        let (label, rest) = split_label(&line[..comment]);
        let last = label.split_whitespace().next_back().unwrap_or_default().to_lowercase();
        if NAME_LABELS.contains(&last.as_str()) {
            let rest = rest.trim_start_matches(parts_words);
            let (name, guesses) = rest.split_once(parts_words).unwrap_or((rest, ""));
            self.pass_over(&format!("{label}: {name}"));
            self.add_labelled(split_label(guesses));
        } else {
            self.add_labelled((label, rest));
        }
        self.pass_over(&line[comment..]);
    }

    /// What stands before a colon may be a heading, or a guess with a note or its points after it.
    fn add_labelled(&mut self, (label, rest): (&str, &str)) {
        const LITTLE_WORDS: [&str; 8] = ["a", "an", "the", "to", "of", "is", "what", "when"];
        let (lower, after) = (label.to_lowercase(), pieces(rest));
        let before = Vec::from_iter(lower.split(|c| !is_letter(c)).filter(|word| !word.is_empty()));
        let is_score = rest.trim_start().starts_with(char::is_numeric) && !lower.contains("word");
        let is_note = after.len() > 1 && LITTLE_WORDS.contains(&after[0]);
        let is_heading = label.contains(char::is_uppercase) && after.len() != 1 && !is_note;
        let is_guess =
            matches!(before[..], [word] if !names_word_column(word) && word != "letters");
        let (guesses, other) = match before.last() {
            Some(last) if OTHER_LABELS.contains(last) => (String::new(), format!("{label}:{rest}")),
            _ if is_guess && is_note => (label.into(), rest.into()),
            _ if is_guess && !is_heading || is_score => (format!("{label} {rest}"), String::new()),
            _ => (rest.into(), label.into()),
        };
        self.pass_over(&other);
        self.add_words(&guesses);
    }

    fn add_words(&mut self, text: &str) {
        let pieces = pieces(text);
        for (at, piece) in pieces.iter().enumerate() {
            // What is inside a word stays, so that `don't` and `pl4te` are refused as typed.
            let word = piece.trim_matches(|c| !is_letter(c));
            // A number at the start of the line is numbering, and so counts no points.
            let follows_number = at > 0 && pieces[at - 1].bytes().all(|byte| byte.is_ascii_digit());
            let is_unit = ["pt", "pts", "point", "points"].contains(&word.to_lowercase().as_str());
            let has_number = piece.starts_with(char::is_numeric) && at > 0;
            let counts_points = is_unit && (follows_number && at > 1 || has_number);
            let parts = word.split('.').filter(|part| !part.is_empty()).map(String::from);
            if counts_points { self.pass_over(word) } else { self.words.extend(parts) }
        }
    }
}

fn pieces(text: &str) -> Vec<&str> {
    text.split(parts_words).filter(|piece| !piece.is_empty()).collect()
}

/// A point stays with its number, and a closing bracket too, so that `2.` and `2)` are numbering.
fn parts_words(c: char) -> bool {
    let is_in_word = is_letter(c) || c.is_numeric() || "’\u{200c}".contains(c);
    // Unicode calls the marks that make a sign an emoji combining ones, as it does accents.
    let is_symbol = !c.is_ascii() && !is_in_word || matches!(c, '\u{fe0f}' | '\u{20e3}');
    c.is_whitespace() || ",;:/|([+=".contains(c) || is_symbol
}

/// `My words: cat` has a label, but `cat, dog: easy` and `cat :D` have none.
fn split_label(line: &str) -> (&str, &str) {
    let Some((label, rest)) = line.split_once(':') else { return ("", line) };
    let is_smiley =
        label.ends_with(' ') && !rest.starts_with(' ') || rest.starts_with([')', '(', '-']);
    match is_smiley {
        true if rest.matches(is_letter).count() <= 1 => ("", label),
        false if !label.contains([',', ';']) => (label, rest),
        _ => ("", line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_are_left_and_the_rest_is_told() {
        let lists = [
            (
                "1. plate\n2) ratings.\n(3) “Lap”,\n4.set\n5: sit\n6 - tin",
                "plate ratings Lap set sit tin",
                "",
            ),
            ("- cat\n* dog!\n• élan…\n[x]", "cat dog élan x", ""),
            (
                "Name: Ann\nDate: 2027-01-04\nMy words: cat,dog; eel/fox.gnu",
                "cat dog eel fox gnu",
                "Name: Ann|Date: 2027-01-04|My words",
            ),
            (
                "cat - 1 pt\ndog (2 points)\neel: 3pts\nTotal: 6",
                "cat dog eel",
                "pt|points|pts|Total: 6",
            ),
            (
                "1 points\n2. point 3. points\n4 letter words:",
                "points point points",
                "4 letter words",
            ),
            (
                "plate, rating, grain :)\nlap :D\nset:-) sit\nNombre: Lucía",
                "plate rating grain lap set sit",
                "Nombre: Lucía",
            ),
            ("Words :plate,rating", "Words plate rating", ""),
            ("don't pl4te ice-cream # hard one", "don't pl4te ice-cream", "# hard one"),
            (
                "#1 plate\n# 2 rate\n#lap\nsing: what a choir does",
                "plate rate lap sing",
                "what a choir does",
            ),
            (
                "Name: Xan plate rate\nName: Bo Date: 3 May",
                "plate rate",
                "Name: Xan|Name: Bo|Date: 3 May",
            ),
            ("RATE❤️\n1️⃣set⭐sit\n👍🏽 tin", "RATE set sit tin", ""),
            (
                "Ann: plate rate\nlap: set sit\nSing: music",
                "plate rate lap set sit Sing music",
                "Ann",
            ),
        ];
        for (text, words, passed_over) in lists {
            let list = TypedList::read(&TableFile::of_text("list", text.into()));
            assert_eq!(
                [list.words.join(" "), list.passed_over.join("|")],
                [words, passed_over],
                "{text}"
            );
        }
    }
}
