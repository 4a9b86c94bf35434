//! The best use of one turn's rolls, given what each final roll is worth.

use super::Dice;
use super::handfuls::{self, COUNT, HANDFULS, ROLLS};

pub(super) struct TurnPlan {
    /// The worth of keeping each handful, with one, two and three rolls left.
    keeps: [[f64; COUNT]; 3],
}

impl TurnPlan {
    pub fn new(final_worth: impl Fn(Dice) -> f64) -> Self {
        let handfuls = &*HANDFULS;
        let mut worth = [0.0; COUNT];
        ROLLS.for_each(|roll| worth[roll] = final_worth(handfuls.dice[roll]));
        let keeps = std::array::from_fn(|_| {
            // Rolling several dice is rolling one die after another.
            for (keep, larger) in handfuls.larger.iter().enumerate().rev() {
                worth[keep] =
                    larger.iter().map(|&next| worth[usize::from(next)]).sum::<f64>() / 6.0;
            }
            let keeps = worth;
            for (handful, smaller) in handfuls.smaller.iter().enumerate() {
                worth[handful] = smaller
                    .iter()
                    .fold(worth[handful], |best, &less| best.max(worth[usize::from(less)]));
            }
            keeps
        });
        Self { keeps }
    }

    /// The worth of holding `kept` and rolling the rest, with 1 to 3 rolls left before that roll.
    pub fn keep(&self, kept: Dice, rolls_left: u8) -> f64 {
        self.keeps[usize::from(rolls_left - 1)][handfuls::number(kept)]
    }
}
