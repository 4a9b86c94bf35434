//! Some word lists are inside the program. `data/build.py` makes them.

use std::sync::{Arc, OnceLock};

use itertools::{EitherOrBoth, Itertools};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::WordList;
use crate::phrase::{suggest, suggest_or_list};

/// Each edition has three lists, from the smallest. The latest edition comes first, in both spellings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Builtin {
    #[strum(serialize = "common", to_string = "common-3")]
    Common,
    #[default]
    #[strum(serialize = "standard", to_string = "standard-3")]
    Standard,
    #[strum(serialize = "large", to_string = "large-3")]
    Large,
    #[strum(serialize = "common-british", to_string = "common-british-3")]
    BritishCommon,
    #[strum(serialize = "standard-british", to_string = "standard-british-3")]
    BritishStandard,
    #[strum(serialize = "large-british", to_string = "large-british-3")]
    BritishLarge,
    #[strum(serialize = "common-2")]
    SecondCommon,
    #[strum(serialize = "standard-2")]
    SecondStandard,
    #[strum(serialize = "large-2")]
    SecondLarge,
    #[strum(serialize = "common-1")]
    FirstCommon,
    #[strum(serialize = "standard-1")]
    FirstStandard,
    #[strum(serialize = "large-1")]
    FirstLarge,
}

const SIZES: usize = 3;
const COUNT: usize = Builtin::VARIANTS.len();

impl Builtin {
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// The latest edition goes without its number.
    pub fn name(self) -> &'static str {
        self.lasting_name().trim_end_matches("-3")
    }

    /// Gives the name with its edition's number, which always means these same words.
    pub fn lasting_name(self) -> &'static str {
        self.into()
    }

    /// Gives the names of the latest edition's lists.
    pub fn names() -> Vec<&'static str> {
        [Self::Common, Self::Standard, Self::Large].map(Self::name).into()
    }

    /// Advises someone who may have meant a built-in list by the name of a file that is not there.
    pub(super) fn near(name: &str) -> Option<String> {
        match name.contains(['.', '/']) {
            true => suggest(name, Self::names()),
            false => suggest_or_list(name, &Self::names(), "the built-in lists are"),
        }
    }

    /// Gives the list of this one's size in the edition and the spelling of `other`.
    pub fn beside(self, other: Self) -> Self {
        Self::VARIANTS[other as usize / SIZES * SIZES + self as usize % SIZES]
    }

    /// Gives the everyday words of this list's edition and spelling.
    pub fn common(self) -> Self {
        Self::Common.beside(self)
    }

    pub fn edition(self) -> u8 {
        match self.common() {
            Self::FirstCommon => 1,
            Self::SecondCommon => 2,
            _ => 3,
        }
    }

    pub fn latest_edition(self) -> Self {
        if self.is_latest() { self } else { self.beside(Self::Common) }
    }

    pub fn first_edition(self) -> Self {
        self.beside(Self::FirstCommon)
    }

    pub fn is_latest(self) -> bool {
        self.edition() == Self::default().edition()
    }

    /// Gives nothing for an edition that has only one spelling.
    pub fn in_other_spelling(self) -> Option<Self> {
        let other = if self.common() == Self::Common { Self::BritishCommon } else { Self::Common };
        self.is_latest().then(|| self.beside(other))
    }

    /// All but the latest American lists are kept as their differences from those.
    pub(super) fn lines(self) -> &'static str {
        static LINES: [OnceLock<String>; COUNT] = [const { OnceLock::new() }; COUNT];
        let differences = match self {
            Self::Common => return include_str!("../../data/common.txt"),
            Self::Standard => return include_str!("../../data/standard.txt"),
            Self::Large | Self::BritishLarge => return include_str!("../../data/large.txt"),
            Self::BritishCommon => include_str!("../../data/common-british.diff"),
            Self::BritishStandard => include_str!("../../data/standard-british.diff"),
            Self::SecondCommon => include_str!("../../data/common-2.diff"),
            Self::SecondStandard => include_str!("../../data/standard-2.diff"),
            Self::SecondLarge => include_str!("../../data/large-2.diff"),
            Self::FirstCommon => include_str!("../../data/common-1.diff"),
            Self::FirstStandard => include_str!("../../data/standard-1.diff"),
            Self::FirstLarge => include_str!("../../data/large-1.diff"),
        };
        LINES[self as usize].get_or_init(|| patched(self.beside(Self::Common).lines(), differences))
    }

    /// The whole process shares one copy, so that its indexes are built once.
    pub fn list(self) -> Arc<WordList> {
        static LISTS: [OnceLock<Arc<WordList>>; COUNT] = [const { OnceLock::new() }; COUNT];
        LISTS[self as usize].get_or_init(|| Arc::new(WordList::embedded(self.lines()))).clone()
    }
}

/// Each line of `differences` is `+` or `-` and a word, in the order of the words.
fn patched(lines: &str, differences: &str) -> String {
    let changed = differences.lines().map(|line| &line[1..]);
    let words = lines.lines().merge_join_by(changed, Ord::cmp).filter_map(|word| match word {
        EitherOrBoth::Left(word) | EitherOrBoth::Right(word) => Some([word, "\n"]),
        EitherOrBoth::Both(..) => None,
    });
    words.flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Dictionary;

    fn labelled(file: &'static str) -> impl Iterator<Item = &'static str> {
        file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
    }

    fn those_in(list: Builtin, words: impl Iterator<Item = &'static str>) -> Vec<&'static str> {
        words.filter(|word| list.list().contains(word)).collect()
    }

    #[test]
    fn each_list_is_sorted_plain_and_inside_the_next() {
        for list in Builtin::VARIANTS {
            assert!(list.lines().bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'\n'));
            assert!(list.lines().lines().is_sorted_by(|a, b| a < b));
            assert_eq!(Builtin::named(list.name()), Some(*list));
            assert_eq!(Builtin::named(list.lasting_name()), Some(*list));
        }
        let editions = Builtin::VARIANTS.chunks(3).flat_map(|edition| edition.windows(2));
        for pair in editions.chain([&[Builtin::FirstLarge, Builtin::Large][..]]) {
            let larger = pair[1].list();
            assert!(pair[0].lines().lines().all(|word| larger.contains(word)), "{pair:?}");
        }
    }

    #[test]
    fn the_earlier_editions_never_change() {
        let fingerprint = |list| Dictionary::builtin(list).fingerprint();
        assert_eq!(fingerprint(Builtin::SecondCommon), "95de84d74f4d6e66");
        assert_eq!(fingerprint(Builtin::SecondStandard), "da9b4cb87141ad0f");
        assert_eq!(fingerprint(Builtin::SecondLarge), "581beec05b722581");
        assert_eq!(fingerprint(Builtin::FirstCommon), "ea366d1b4b3d795e");
        assert_eq!(fingerprint(Builtin::FirstStandard), "f9711bce007f1338");
        assert_eq!(fingerprint(Builtin::FirstLarge), "e9a3f9495e75a566");
    }

    #[test]
    fn every_word_of_standard_has_a_definition() {
        for list in [Builtin::Standard, Builtin::BritishStandard] {
            let undefined = list
                .lines()
                .lines()
                .filter(|word| crate::words::definitions::define(word).is_empty());
            assert_eq!(Vec::from_iter(undefined), [""; 0]);
        }
    }

    #[test]
    fn no_list_has_a_blocked_word() {
        let blocked = labelled(include_str!("../../data/labels/blocklist.txt"));
        assert_eq!(those_in(Builtin::Large, blocked.map(|word| word.trim_matches('*'))), [""; 0]);
    }

    #[test]
    fn common_has_no_word_for_adults() {
        for list in [Builtin::Common, Builtin::BritishCommon] {
            let for_adults = crate::words::screening::adult_words();
            assert_eq!(those_in(list, for_adults.chain(["orgy", "heroin"])), [""; 0]);
        }
    }

    #[test]
    fn clipped_words_foods_and_new_words_count() {
        let words = ["tech", "app", "apps", "bot", "camo", "penne", "aioli", "acai", "mentee"];
        assert_eq!(those_in(Builtin::Standard, words.into_iter()), words);
    }
}
