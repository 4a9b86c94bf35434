//! `words` searches the current list.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::game_basics::bounds::Bounds;
use crate::lang::{List, Pattern};
use crate::shell::Form;
use crate::shell::prelude::*;
use crate::words::{Accents, is_letter};

const REGEX: Arg<Option<QuotedPattern>> = Arg::new("REGEX");
const LENGTH: Opt<Bounds> = Opt::new("length", "only words of so many letters");
const LETTERS: Opt<Word> =
    Opt::new("letters", "only words made of these, each as often as need be").shown_as("LETTERS");
const ANAGRAM: Opt<Word> =
    Opt::new("anagram", "only words made of exactly these").shown_as("LETTERS");

pub(super) const WORDS: Command = Command::new("words", &words)
    .arguments(&[REGEX.spec])
    .options(&[LENGTH.spec, LETTERS.spec, ANAGRAM.spec])
    .summary("Searches the current word list.")
    .details("The pattern needs quotes, and may match anywhere in a word.")
    .examples(&["words '^qu.*z$'", "words anagram=granite", "words letters=lycentx length=8.."]);

#[derive(Clone)]
struct QuotedPattern(Word);

impl ArgType for QuotedPattern {
    const FORM: Form = Form::Pattern;

    fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
        Ok(Self(word.clone()))
    }
}

results! {
    struct Matches {
        words: List,
        count: usize,
    }
}

fn words(cx: &mut Context, args: &Args) -> Result<Matches> {
    let (list, accents) = (cx.session.dictionary.list(), cx.session.dictionary.accents());
    let read = |QuotedPattern(typed)| typed.parse(|typed| pattern(typed, accents));
    let pattern = args.get(&REGEX)?.map(read).transpose()?;
    let lengths = args.option(&LENGTH).unwrap_or_default();
    let allowed = args.option(&LETTERS).map(|typed| sorted_letters(&typed, accents)).transpose()?;
    let anagram = args.option(&ANAGRAM).map(|typed| sorted_letters(&typed, accents)).transpose()?;

    let mut found = Vec::new();
    for codes in list.words() {
        if !lengths.contains(codes.len() as u64)
            || anagram.as_ref().is_some_and(|letters| letters.len() != codes.len())
        {
            continue;
        }
        cx.cancel().check()?;
        let word = list.alphabet().decode(codes);
        let is_made_of =
            |letters: &Vec<char>| word.chars().all(|letter| letters.binary_search(&letter).is_ok());
        let has_letters = allowed.as_ref().is_none_or(is_made_of)
            && anagram.as_ref().is_none_or(|letters| *letters == sorted(&word));
        if has_letters && pattern.as_ref().map_or(Ok(true), |pattern| pattern.is_found_in(&word))? {
            found.push(word);
        }
    }
    found.sort_by(|a, b| accents.alphabetical(a, b));
    let words = List::checked(found.into_iter().map(Value::from))?;
    cx.view.draw(|out| {
        let spellings = cx.session.dictionary.spellings();
        let cell = |word: &Value| (Style::Plain, spellings.shown(&word.to_string()).to_owned());
        out.columns(&words.iter().map(cell).collect::<Vec<_>>());
        out.line(Style::Strong, count(words.len(), "word"));
    });
    Ok(Matches { count: words.len(), words })
}

/// A pattern's letters are spelled as the list spells them. ASCII stays, since `\W` is not `\w`.
fn pattern(typed: &str, accents: Accents) -> Result<Pattern> {
    let spelled =
        |c: char| if c.is_ascii() { c.to_string() } else { accents.spell(&c.to_string()) };
    Pattern::new(&typed.nfc().map(spelled).collect::<String>(), true)
}

fn sorted_letters(typed: &Word, accents: Accents) -> Result<Vec<char>> {
    let letters = sorted(&accents.spell(&typed.pieces().collect::<String>()));
    match letters.iter().find(|&&c| !is_letter(c)) {
        Some(c) => Err(typed.blame(Error::usage(format!("`{c}` is not a letter")))),
        None => Ok(letters),
    }
}

fn sorted(word: &str) -> Vec<char> {
    word.chars().sorted_unstable().collect()
}
