//! Only some upper subtotals need solving.
//!
//! Many cannot be reached. Of the rest, two are alike if the open boxes make the bonus from one
//! exactly when they make it from the other. That leaves about a third of the 64.

use std::sync::LazyLock;

use crate::games::yahtzee::engine::rules::UPPER_TARGET;
use crate::games::yahtzee::engine::{Categories, Stage};

#[derive(PartialEq)]
pub(super) struct Subtotals {
    /// One subtotal stands for each class.
    pub representatives: Vec<u8>,
    /// Each subtotal that can be reached has the number of its class here.
    class: [u8; UPPER_TARGET as usize + 1],
}

/// Gives a bit for each sum that the upper boxes among `boxes` can make.
fn sums(boxes: Categories) -> u128 {
    let faces = boxes.iter().filter_map(|category| category.face());
    faces.fold(1, |sums, face| (0..=5).fold(0, |more, dice| more | sums << (dice * face)))
}

impl Subtotals {
    #[inline]
    pub fn of(open: Categories) -> &'static Self {
        static ALL: LazyLock<Vec<Subtotals>> =
            LazyLock::new(|| Categories::UPPER.subsets().map(Subtotals::new).collect());
        &ALL[open.upper().number()]
    }

    fn new(open: Categories) -> Self {
        let (past, future) = (sums(Categories::UPPER.minus(open)), sums(open));
        let mut subtotals = Self { representatives: Vec::new(), class: [0; _] };
        let mut needs = Vec::new();
        for subtotal in (0..=UPPER_TARGET).filter(|&subtotal| {
            past >> subtotal & 1 == 1 || subtotal == UPPER_TARGET && past >> subtotal != 0
        }) {
            // The least sum that would do. A bonus that is won counts like one that is lost.
            let lacking = UPPER_TARGET - subtotal;
            let need = (lacking > 0 && future >> lacking != 0)
                .then(|| u32::from(lacking) + (future >> lacking).trailing_zeros());
            let class = needs.iter().position(|&known| known == need).unwrap_or_else(|| {
                needs.push(need);
                subtotals.representatives.push(subtotal);
                needs.len() - 1
            });
            subtotals.class[usize::from(subtotal)] = class as u8;
        }
        subtotals
    }

    #[inline]
    pub fn class(&self, subtotal: u8) -> usize {
        self.class[usize::from(subtotal)].into()
    }
}

/// Gives the one stage that stands for all that are like this one.
pub(super) fn representative(stage: Stage) -> Stage {
    let subtotals = Subtotals::of(stage.open);
    Stage { upper: subtotals.representatives[subtotals.class(stage.upper)], ..stage }
}
