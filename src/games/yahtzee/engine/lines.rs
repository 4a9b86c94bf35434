//! Whatever draws or prints a score card goes through its lines.

use super::rules::YAHTZEE_BONUS;
use super::{Card, Category, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Box(Category),
    UpperSubtotal,
    UpperBonus,
    YahtzeeBonus,
    LowerSubtotal,
    Total,
}

impl Rules {
    pub fn upper_lines(self) -> Vec<Line> {
        let boxes = self.categories().upper().iter().map(Line::Box);
        boxes.chain([Line::UpperSubtotal, Line::UpperBonus]).collect()
    }

    /// Gives the lines down to the total.
    pub fn lower_lines(self) -> Vec<Line> {
        let boxes = self.categories().iter().filter(|category| category.face().is_none());
        let bonus = self.has_jokers().then_some(Line::YahtzeeBonus);
        boxes.map(Line::Box).chain(bonus).chain([Line::LowerSubtotal, Line::Total]).collect()
    }
}

impl Card {
    /// Gives nothing for a box that is open.
    pub fn points_on(&self, line: Line) -> Option<u32> {
        match line {
            Line::Box(category) => self.points(category).map(u32::from),
            Line::UpperSubtotal => Some(self.upper()),
            Line::UpperBonus => Some(self.upper_bonus()),
            Line::YahtzeeBonus => Some(self.yahtzee_bonus()),
            Line::LowerSubtotal => Some(self.lower()),
            Line::Total => Some(self.total()),
        }
    }

    /// Gives what the line brings when it is made, if that is always the same.
    pub fn fixed_worth(&self, line: Line) -> Option<u32> {
        match line {
            Line::Box(category) => self.fixed_points(category).map(u32::from),
            Line::UpperBonus => Some(self.rules().upper_bonus()),
            Line::YahtzeeBonus => Some(YAHTZEE_BONUS),
            Line::UpperSubtotal | Line::LowerSubtotal | Line::Total => None,
        }
    }
}
