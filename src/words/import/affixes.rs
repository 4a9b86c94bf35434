//! The rules of an `.aff` file make the forms of a stem, as hunspell(5) describes them.

use encoding_rs::Encoding;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::ListSource;
use crate::environment::Environment;
use crate::error::Result;
use crate::text::has_extension;
use crate::words::{Accents, is_letter};

type Flag = u64;

#[derive(Default)]
pub(crate) struct Affixes {
    pub encoding: Option<&'static Encoding>,
    pub language: Option<String>,
    flag_type: String,
    /// With `AF`, a set of flags is written as the number of one of these.
    aliases: Vec<String>,
    /// These characters, such as vowel points, are left out of every form.
    ignored: String,
    /// Without this, an affix has to leave some of the stem.
    may_strip_all: bool,
    forbidden: Option<Flag>,
    needs_affix: Option<Flag>,
    only_in_compound: Option<Flag>,
    /// A suffix with this flag needs a prefix that has it too, and the other way round.
    circumfix: Option<Flag>,
    prefixes: FxHashMap<Flag, Vec<Affix>>,
    suffixes: FxHashMap<Flag, Vec<Affix>>,
}

struct Affix {
    flag: Flag,
    is_prefix: bool,
    /// A prefix and a suffix go together only if both have this set.
    combines: bool,
    strip: String,
    add: String,
    /// Each place, from the word's edge inward, has some letters and whether they are wanted or barred.
    condition: Vec<(String, bool)>,
    /// The condition's first place admits only letters that have a bit here. Most rules fail at that.
    edge: u64,
    /// These are the flags of the new form, which may allow another affix.
    flags: Vec<Flag>,
}

fn has(flags: &[Flag], flag: Option<Flag>) -> bool {
    flag.is_some_and(|flag| flags.contains(&flag))
}

fn setting<'a>(text: &'a str, keyword: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| {
        let rest = line
            .trim_start()
            .strip_prefix(keyword)
            .filter(|rest| !rest.starts_with(char::is_alphabetic));
        rest.map(|rest| rest.split_whitespace().next().unwrap_or_default())
    })
}

impl Affixes {
    /// Reads `en.aff` for `en.dic` or `en.dic.gz`, if it is there.
    pub(super) fn beside(source: &ListSource, environment: &Environment) -> Result<Option<Self>> {
        let ListSource::File { name, path } = source else { return Ok(None) };
        let unpacked = if name.to_lowercase().ends_with(".gz") {
            path.with_extension("")
        } else {
            path.clone()
        };
        let mut paths = ["aff", "AFF"].into_iter().map(|ending| unpacked.with_extension(ending));
        let found =
            has_extension(name, ".dic").then(|| paths.find(|path| environment.has_file(path)));
        let Some(path) = found.flatten() else { return Ok(None) };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let read = |encoding| environment.open(Some(&path), &name, encoding)?.read_all();
        // `SET` is in ASCII, and says how to read the rest.
        let encoding = Self::encoding_of(&read(Some(encoding_rs::WINDOWS_1252))?);
        Ok(Some(Self::parse(&read(encoding)?)))
    }

    fn encoding_of(text: &str) -> Option<&'static Encoding> {
        let label = setting(text, "SET").next()?.trim_start_matches("microsoft-");
        Encoding::for_label_no_replacement(label.as_bytes())
    }

    fn parse(text: &str) -> Self {
        let first = |keyword| setting(text, keyword).next().map(String::from);
        let mut affixes = Self {
            encoding: Self::encoding_of(text),
            language: first("LANG"),
            flag_type: first("FLAG").unwrap_or_default(),
            // The first gives their count, so the others stand at their own numbers.
            aliases: setting(text, "AF").map(String::from).collect(),
            ignored: first("IGNORE").unwrap_or_default(),
            may_strip_all: first("FULLSTRIP").is_some(),
            ..Self::default()
        };
        let flag = |keyword| affixes.plain_flags(&first(keyword)?).first().copied();
        (affixes.forbidden, affixes.needs_affix, affixes.only_in_compound, affixes.circumfix) = (
            flag("FORBIDDENWORD"),
            flag("NEEDAFFIX").or(flag("PSEUDOROOT")),
            flag("ONLYINCOMPOUND"),
            flag("CIRCUMFIX"),
        );
        let mut combines = false;
        for line in text.lines() {
            match line.split_whitespace().take(5).collect_vec()[..] {
                ["PFX" | "SFX", _, answer @ ("Y" | "N"), count, ..]
                    if count.parse::<u32>().is_ok() =>
                {
                    combines = answer == "Y"
                }
                [kind @ ("PFX" | "SFX"), flag, strip, add, ref condition @ ..] => {
                    affixes.add_rule(
                        kind == "PFX",
                        flag,
                        combines,
                        (strip, add),
                        condition.first().unwrap_or(&"."),
                    );
                }
                _ => {}
            }
        }
        affixes
    }

    fn add_rule(
        &mut self,
        is_prefix: bool,
        flag: &str,
        combines: bool,
        (strip, add): (&str, &str),
        condition: &str,
    ) {
        let (add, flags) = add.split_once('/').unwrap_or((add, ""));
        let [strip, add] = [strip, add].map(|letters| {
            if letters == "0" { String::new() } else { self.without_ignored(letters) }
        });
        let (Some(&flag), flags) = (self.plain_flags(flag).first(), self.flags(flags)) else {
            return;
        };
        // French has `l'` and `qu'` before every form, and none of those is a word of letters.
        let letter = String::from_iter(add.chars().find(|c| c.is_alphabetic()));
        let makes_words =
            Accents::Keep.spell(&format!("{letter}{add}{letter}")).chars().all(is_letter);
        if makes_words && !has(&flags, self.only_in_compound) {
            let mut condition = parse_condition(condition);
            if !is_prefix {
                condition.reverse();
            }
            let edge = match condition.first() {
                Some((letters, true)) => letters.chars().fold(0, |bits, c| bits | letter_bit(c)),
                _ => u64::MAX,
            };
            let rules = if is_prefix { &mut self.prefixes } else { &mut self.suffixes };
            rules.entry(flag).or_default().push(Affix {
                flag,
                is_prefix,
                combines,
                strip,
                add,
                condition,
                edge,
                flags,
            });
        }
    }

    /// A stem that needs an affix is a word by itself if that may be empty, so such rules stay.
    pub fn keep_only_empty(&mut self) {
        for rules in self.prefixes.values_mut().chain(self.suffixes.values_mut()) {
            rules.retain(|rule| rule.strip == rule.add);
        }
    }

    fn without_ignored(&self, text: &str) -> String {
        text.chars().filter(|&c| !self.ignored.contains(c)).collect()
    }

    fn flags(&self, written: &str) -> Vec<Flag> {
        let alias = written.parse().ok().and_then(|number: usize| self.aliases.get(number));
        self.plain_flags(alias.map_or(written, String::as_str))
    }

    fn plain_flags(&self, written: &str) -> Vec<Flag> {
        match self.flag_type.as_str() {
            "num" => written.split(',').filter_map(|number| number.parse().ok()).collect(),
            "long" => {
                written.chars().tuples().map(|(a, b)| Flag::from(a) << 32 | Flag::from(b)).collect()
            }
            _ => written.chars().map(Flag::from).collect(),
        }
    }

    pub fn forbids(&self, flags: &str) -> bool {
        self.forbidden.is_some() && has(&self.flags(flags), self.forbidden)
    }

    /// A form is the stem with at most one prefix and two suffixes. `visit` gets None for one that is
    /// no word by itself, so that it can set a limit to the work.
    pub fn visit_forms(
        &self,
        stem: &str,
        flags: &str,
        visit: &mut dyn FnMut(Option<String>) -> Result<()>,
    ) -> Result<()> {
        let (stem, flags) = (self.without_ignored(stem), self.flags(flags));
        if has(&flags, self.only_in_compound) {
            return Ok(());
        }
        self.visit_with_prefixes(&stem, &flags, &[], visit)?;
        let from_prefixes = rules(&self.prefixes, &flags).flat_map(|prefix| &prefix.flags);
        let firsts = rules(&self.suffixes, flags.iter().chain(from_prefixes).unique());
        for first in firsts.filter(may_follow(&stem)) {
            let Some(form) = first.apply(&stem, self.may_strip_all) else { continue };
            self.visit_with_prefixes(&form, &flags, &[first], visit)?;
            for second in rules(&self.suffixes, &first.flags).filter(may_follow(&form)) {
                let Some(form) = second.apply(&form, self.may_strip_all) else { continue };
                self.visit_with_prefixes(&form, &flags, &[first, second], visit)?;
            }
        }
        Ok(())
    }

    /// `form` is a stem that has these `flags`, with the `suffixes` on it.
    fn visit_with_prefixes(
        &self,
        form: &str,
        flags: &[Flag],
        suffixes: &[&Affix],
        visit: &mut dyn FnMut(Option<String>) -> Result<()>,
    ) -> Result<()> {
        let is_word = |prefix: Option<&Affix>| {
            let is_allowed = |suffix: &&Affix| {
                flags.contains(&suffix.flag)
                    || prefix.is_some_and(|prefix| prefix.flags.contains(&suffix.flag))
            };
            let is_half = |affix: &Affix| has(&affix.flags, self.circumfix);
            let mut affixes = suffixes.iter().copied().chain(prefix).peekable();
            let is_whole = match affixes.peek() {
                None => !has(flags, self.needs_affix),
                Some(_) => affixes.any(|affix| !has(&affix.flags, self.needs_affix)),
            };
            is_whole
                && suffixes.first().is_none_or(is_allowed)
                && prefix.is_some_and(is_half) == suffixes.iter().any(|suffix| is_half(suffix))
        };
        visit(is_word(None).then(|| form.into()))?;
        let all_flags = flags.iter().chain(suffixes.iter().flat_map(|suffix| &suffix.flags));
        for prefix in rules(&self.prefixes, all_flags) {
            if suffixes.iter().all(|suffix| suffix.combines && prefix.combines)
                && let Some(form) = prefix.apply(form, self.may_strip_all)
            {
                visit(is_word(Some(prefix)).then_some(form))?;
            }
        }
        Ok(())
    }
}

fn rules<'a, 'b>(
    by_flag: &'a FxHashMap<Flag, Vec<Affix>>,
    flags: impl IntoIterator<Item = &'b Flag>,
) -> impl Iterator<Item = &'a Affix> {
    flags.into_iter().filter_map(|flag| by_flag.get(flag)).flatten()
}

fn letter_bit(letter: char) -> u64 {
    1 << (u32::from(letter) % u64::BITS)
}

fn may_follow(word: &str) -> impl Fn(&&Affix) -> bool + use<> {
    let last = word.chars().next_back().map_or(u64::MAX, letter_bit);
    move |suffix| suffix.edge & last != 0
}

/// A condition is letters, `.` for any, and sets such as `[aeiou]` and `[^aeiou]`.
fn parse_condition(text: &str) -> Vec<(String, bool)> {
    let (mut places, mut chars) = (Vec::new(), text.chars().peekable());
    while let Some(c) = chars.next() {
        let is_barred = c == '.' || c == '[' && chars.next_if_eq(&'^').is_some();
        let letters = match c {
            '.' => String::new(),
            '[' => chars.by_ref().take_while(|&c| c != ']').collect(),
            letter => letter.into(),
        };
        places.push((letters, !is_barred));
    }
    places
}

impl Affix {
    fn apply(&self, word: &str, may_strip_all: bool) -> Option<String> {
        let rest = if self.is_prefix {
            word.strip_prefix(&self.strip)
        } else {
            word.strip_suffix(&self.strip)
        }?;
        let mut letters = word.chars();
        let fits = self.condition.iter().all(|(set, is_wanted)| {
            let letter = if self.is_prefix { letters.next() } else { letters.next_back() };
            letter.is_some_and(|letter| set.contains(letter) == *is_wanted)
        });
        let parts = if self.is_prefix { [&self.add, rest] } else { [rest, &self.add] };
        (fits && (may_strip_all || !rest.is_empty())).then(|| parts.concat())
    }
}
