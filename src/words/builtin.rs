//! The word lists inside the program. `data/build.py` makes them from SCOWL.

use std::sync::{Arc, OnceLock};

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::WordList;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Builtin {
    Common,
    #[default]
    Standard,
    Large,
}

impl Builtin {
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn names() -> Vec<&'static str> {
        Self::VARIANTS.iter().map(|list| list.name()).collect()
    }

    pub(super) fn lines(self) -> &'static str {
        static LINES: [&str; 3] = [
            include_str!("../../data/common.txt"),
            include_str!("../../data/standard.txt"),
            include_str!("../../data/large.txt"),
        ];
        LINES[self as usize]
    }

    /// One copy for the whole process, so that its indexes are built once.
    pub fn list(self) -> Arc<WordList> {
        static LISTS: [OnceLock<Arc<WordList>>; 3] = [const { OnceLock::new() }; 3];
        LISTS[self as usize].get_or_init(|| Arc::new(WordList::embedded(self.lines()))).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_is_sorted_plain_and_inside_the_next() {
        for list in Builtin::VARIANTS {
            assert!(list.lines().bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'\n'));
            assert!(list.lines().lines().is_sorted_by(|a, b| a < b));
        }
        for pair in Builtin::VARIANTS.windows(2) {
            let larger = pair[1].list();
            assert!(pair[0].lines().lines().all(|word| larger.contains(word)));
        }
    }

    #[test]
    fn no_list_has_a_blocked_word() {
        let lines = include_str!("../../data/blocklist.txt").lines();
        let blocked = lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
        let large = Builtin::Large.list();
        let present: Vec<_> =
            blocked.filter(|word| large.contains(word.trim_matches('*'))).collect();
        assert_eq!(present, [""; 0]);
    }
}
