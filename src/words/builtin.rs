//! Some word lists are inside the program. `data/build.py` makes them.

use std::sync::{Arc, LazyLock, OnceLock};

use itertools::{EitherOrBoth, Itertools};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::WordList;

/// Edition 2 of each list, which is the latest, comes before edition 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Builtin {
    #[strum(serialize = "common", to_string = "common-2")]
    Common,
    #[default]
    #[strum(serialize = "standard", to_string = "standard-2")]
    Standard,
    #[strum(serialize = "large", to_string = "large-2")]
    Large,
    #[strum(serialize = "common-1")]
    FirstCommon,
    #[strum(serialize = "standard-1")]
    FirstStandard,
    #[strum(serialize = "large-1")]
    FirstLarge,
}

impl Builtin {
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// The latest edition goes without its number.
    pub fn name(self) -> &'static str {
        self.lasting_name().trim_end_matches("-2")
    }

    /// Gives the name with its edition's number, which always means these same words.
    pub fn lasting_name(self) -> &'static str {
        self.into()
    }

    /// Gives the names of the latest edition's lists.
    pub fn names() -> Vec<&'static str> {
        [Self::Common, Self::Standard, Self::Large].map(Self::name).into()
    }

    pub fn latest_edition(self) -> Self {
        match self {
            Self::Common | Self::FirstCommon => Self::Common,
            Self::Standard | Self::FirstStandard => Self::Standard,
            Self::Large | Self::FirstLarge => Self::Large,
        }
    }

    pub fn first_edition(self) -> Self {
        match self {
            Self::Common | Self::FirstCommon => Self::FirstCommon,
            Self::Standard | Self::FirstStandard => Self::FirstStandard,
            Self::Large | Self::FirstLarge => Self::FirstLarge,
        }
    }

    pub fn is_latest(self) -> bool {
        self == self.latest_edition()
    }

    pub(super) fn lines(self) -> &'static str {
        static COMMON: &str = include_str!("../../data/common.txt");
        static STANDARD: &str = include_str!("../../data/standard.txt");
        static LARGE: &str = include_str!("../../data/large.txt");
        static FIRST_COMMON: LazyLock<String> =
            LazyLock::new(|| patched(COMMON, include_str!("../../data/common-1.diff")));
        static FIRST_STANDARD: LazyLock<String> =
            LazyLock::new(|| patched(STANDARD, include_str!("../../data/standard-1.diff")));
        static FIRST_LARGE: LazyLock<String> =
            LazyLock::new(|| patched(LARGE, include_str!("../../data/large-1.diff")));
        match self {
            Self::Common => COMMON,
            Self::Standard => STANDARD,
            Self::Large => LARGE,
            Self::FirstCommon => &FIRST_COMMON,
            Self::FirstStandard => &FIRST_STANDARD,
            Self::FirstLarge => &FIRST_LARGE,
        }
    }

    /// The whole process shares one copy, so that its indexes are built once.
    pub fn list(self) -> Arc<WordList> {
        const COUNT: usize = Builtin::VARIANTS.len();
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
    fn edition_1_never_changes() {
        let fingerprint = |list| Dictionary::builtin(list).fingerprint();
        assert_eq!(fingerprint(Builtin::FirstCommon), "ea366d1b4b3d795e");
        assert_eq!(fingerprint(Builtin::FirstStandard), "f9711bce007f1338");
        assert_eq!(fingerprint(Builtin::FirstLarge), "e9a3f9495e75a566");
    }

    #[test]
    fn no_list_has_a_blocked_word() {
        let blocked = labelled(include_str!("../../data/labels/blocklist.txt"));
        assert_eq!(those_in(Builtin::Large, blocked.map(|word| word.trim_matches('*'))), [""; 0]);
    }

    #[test]
    fn common_has_no_word_for_adults() {
        let for_adults = labelled(include_str!("../../data/labels/adult.txt"));
        assert_eq!(those_in(Builtin::Common, for_adults.chain(["orgy", "heroin"])), [""; 0]);
    }

    #[test]
    fn clipped_words_foods_and_new_words_count() {
        let words = ["tech", "app", "apps", "bot", "camo", "penne", "aioli", "acai", "mentee"];
        assert_eq!(those_in(Builtin::Standard, words.into_iter()), words);
    }
}
