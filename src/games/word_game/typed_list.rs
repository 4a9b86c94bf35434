//! A person's list of words is read as typed, with its numbering, punctuation and notes of points.

use crate::text;
use crate::words::is_letter;

/// A line with one of these labels says who wrote the list or when, and has no guesses.
const ABOUT_THE_WRITER: [&str; 10] =
    ["name", "nom", "nombre", "student", "pupil", "player", "class", "date", "score", "total"];

pub(super) fn words_of(list: &str) -> Vec<String> {
    let mut words = Vec::new();
    for (_, line) in text::lines(list) {
        let pieces = without_label(text::without_comment(line)).split(parts_words);
        let pieces: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
        for (at, piece) in pieces.iter().enumerate() {
            // What is inside a word stays, so that `don't` and `pl4te` are refused as typed.
            let word = piece.trim_matches(|c| !is_letter(c));
            let is_first_after_numbering = at == 1;
            let follows_number = at > 0 && pieces[at - 1].bytes().all(|byte| byte.is_ascii_digit());
            let counts_points = is_unit(word)
                && (follows_number && !is_first_after_numbering
                    || piece.starts_with(char::is_numeric) && at > 0);
            if !word.is_empty() && !counts_points {
                words.extend(word.split('.').filter(|part| !part.is_empty()).map(String::from));
            }
        }
    }
    words
}

/// A point stays with its number, and a closing bracket too, so that `2.` and `2)` are numbering.
fn parts_words(c: char) -> bool {
    c.is_whitespace() || ",;/|([+=–—•·…、，".contains(c)
}

fn is_unit(word: &str) -> bool {
    ["pt", "pts", "point", "points"].contains(&word.to_lowercase().as_str())
}

/// `My words: cat` has a label, but `cat: 1`, `cat, dog: easy` and `cat :)` have none.
fn without_label(line: &str) -> &str {
    let Some((label, rest)) = line.split_once(':') else { return line };
    let is_smiley =
        label.ends_with(' ') && !rest.starts_with(' ') || rest.starts_with([')', '(', '-']);
    if is_smiley || label.contains([',', ';']) {
        let is_only_smiley = is_smiley && rest.matches(is_letter).count() <= 1;
        return if is_only_smiley { label } else { line };
    }
    let label = label.trim().to_lowercase();
    let is_score = rest.trim_start().starts_with(char::is_numeric) && !label.contains("word");
    match label.split_whitespace().next_back() {
        Some(last) if ABOUT_THE_WRITER.contains(&last) => "",
        _ if is_score => line,
        _ => rest,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_are_left() {
        let lists = [
            (
                "1. plate\n2) ratings.\n(3) “Lap”,\n4.set\n5: sit\n6 - tin",
                "plate ratings Lap set sit tin",
            ),
            ("- cat\n* dog!\n• élan…\n[x]", "cat dog élan x"),
            ("Name: Ann\nDate: 2027-01-04\nMy words: cat,dog; eel/fox.gnu", "cat dog eel fox gnu"),
            ("cat - 1 pt\ndog (2 points)\neel: 3pts\nTotal: 6", "cat dog eel"),
            ("1 points\n2. point 3. points\n4 letter words:", "points point points"),
            (
                "plate, rating, grain :)\nlap :D\nset:-) sit\nNombre: Lucía",
                "plate rating grain lap set sit",
            ),
            ("Words :plate,rating", "Words plate rating"),
            ("don't pl4te ice-cream # hard one", "don't pl4te ice-cream"),
        ];
        for (list, expected) in lists {
            assert_eq!(words_of(list).join(" "), expected, "{list}");
        }
    }
}
