//! The odds are the exact distribution of a card's final points, under play for the best average.

use rustc_hash::FxHashMap;

use super::Averages;
use super::endings::Endings;
use super::subtotals::representative;
use crate::chance::distribution::Distribution;
use crate::games::yahtzee::engine::{Card, Categories, Category, Entry, Roll, Stage};
use crate::work::cancel::Interrupted;
use crate::work::parallel::Workers;
use crate::work::progress::Progress;
use crate::work::simd::Simd;

/// So many `f64` fill the widest vector.
const LANES: usize = 8;

/// The odds count this part of a card's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardPart {
    Total,
    Box(Category),
    UpperBonus,
    YahtzeeBonus,
}

impl CardPart {
    fn on(self, card: &Card) -> u32 {
        match self {
            Self::Total => card.total(),
            Self::Box(category) => card.points(category).map_or(0, u32::from),
            Self::UpperBonus => card.upper_bonus(),
            Self::YahtzeeBonus => card.yahtzee_bonus(),
        }
    }

    /// Gives this part of an entry's whole `gain`.
    #[inline(always)]
    fn part_of(self, gain: u32, entry: Entry) -> u32 {
        match self {
            Self::Total => gain,
            Self::Box(category) if category == entry.category => entry.points.into(),
            Self::Box(_) => 0,
            Self::UpperBonus => gain - u32::from(entry.points) - entry.yahtzee_bonus(),
            Self::YahtzeeBonus => entry.yahtzee_bonus(),
        }
    }
}

/// Each number of points from `least` up has a chance.
#[derive(Clone, Debug)]
pub(in crate::games::yahtzee::engine) struct Totals {
    pub least: i32,
    pub chances: Vec<f64>,
}

/// A part has totals, the points that are added to them, and the chance of that.
type Part<'a> = (&'a Totals, u16, f64);

impl Totals {
    pub fn certain(points: u32) -> Self {
        Self { least: points as i32, chances: vec![1.0] }
    }

    pub fn end(&self) -> i32 {
        self.least + self.chances.len() as i32
    }

    /// There must be at least one part.
    #[inline(always)]
    fn mixed(parts: &[Part]) -> Self {
        let (mut least, mut end) = (i32::MAX, i32::MIN);
        for &(from, gain, _) in parts {
            least = least.min(from.least + i32::from(gain));
            end = end.max(from.end() + i32::from(gain));
        }
        let mut chances = vec![0.0; (end - least) as usize];
        for &(from, gain, share) in parts {
            let sums = &mut chances[(from.least + i32::from(gain) - least) as usize..];
            for (sum, chance) in sums.iter_mut().zip(&from.chances) {
                *sum += chance * share;
            }
        }
        Self { least, chances }
    }
}

/// Play has reached these stages, which all have the same open boxes.
struct StageGroup {
    stages: Vec<Stage>,
    totals: Vec<Totals>,
}

/// A step is one way for the turn of a reached stage to end.
struct Step {
    from: u16,
    next: Stage,
    gain: u16,
    chance: f64,
}

/// Steps are grouped by the box that they fill.
type Steps = [Vec<Step>; Category::COUNT];

pub(crate) fn final_points(
    card: &Card,
    roll: Option<Roll>,
    counted: CardPart,
    progress: &Progress,
) -> Result<Distribution, Interrupted> {
    let (totals, mut distribution) =
        (totals_of(card, roll, counted, progress)?, Distribution::default());
    for (points, chance) in (totals.least as u64..).zip(totals.chances) {
        distribution.add(points, chance);
    }
    Ok(distribution)
}

/// Goes forward turn by turn, carrying every stage's totals to the stages that follow it.
pub(in crate::games::yahtzee::engine) fn totals_of(
    card: &Card,
    mut roll: Option<Roll>,
    counted: CardPart,
    progress: &Progress,
) -> Result<Totals, Interrupted> {
    let (averages, simd) = (Averages::of(card.rules()), Simd::chosen());
    let workers = Workers::new(Endings::<f64, LANES>::new);
    let so_far = Totals::certain(counted.on(card));
    let mut level = vec![StageGroup { stages: vec![card.stage()], totals: vec![so_far] }];
    progress.set_total(card.open().subsets().count() as u64);
    for turns_left in (0..card.open().len()).rev() {
        let steps = workers.map(&level, |endings, reached| {
            progress.advance(1)?;
            Ok(simd.run(
                #[inline(always)]
                || steps(&averages, &reached.stages, roll, counted, endings),
            ))
        });
        let steps: Vec<_> = steps.into_iter().collect::<Result<_, Interrupted>>()?;
        let earlier: FxHashMap<_, _> =
            level.iter().zip(&steps).map(|pair| (pair.0.stages[0].open, pair)).collect();
        let sets: Vec<_> = card.open().subsets().filter(|open| open.len() == turns_left).collect();
        let next_level = workers.map(&sets, |_, &open| {
            simd.run(
                #[inline(always)]
                || gather(open, &earlier),
            )
        });
        level = next_level.into_iter().filter(|reached| !reached.stages.is_empty()).collect();
        roll = None;
    }
    Ok(level.swap_remove(0).totals.swap_remove(0))
}

#[inline(always)]
fn steps(
    averages: &Averages,
    stages: &[Stage],
    roll: Option<Roll>,
    counted: CardPart,
    endings: &mut Endings<f64, LANES>,
) -> Steps {
    let mut steps = Steps::default();
    for (first, stages) in (0..).step_by(LANES).zip(stages.chunks(LANES)) {
        endings.solve(averages, stages, roll);
        for (lane, &stage) in stages.iter().enumerate() {
            for (entry, chance) in endings.of(lane, stage) {
                let (gain, next) = stage.after(averages.rules, entry);
                let (from, gain) = (first + lane as u16, counted.part_of(gain, entry) as u16);
                let next = representative(next);
                steps[entry.category as usize].push(Step { from, next, gain, chance });
            }
        }
    }
    steps
}

/// Each stage adds up what reaches it in a fixed order, whatever the threads do.
#[inline(always)]
fn gather(open: Categories, earlier: &FxHashMap<Categories, (&StageGroup, &Steps)>) -> StageGroup {
    let mut arrivals = FxHashMap::<_, Vec<Part>>::default();
    for category in Category::all() {
        let Some((reached, steps)) = earlier.get(&open.with(category)) else { continue };
        for alike in steps[category as usize].chunk_by(|a, b| a.next == b.next) {
            let parts = alike
                .iter()
                .map(|step| (&reached.totals[usize::from(step.from)], step.gain, step.chance));
            arrivals.entry(alike[0].next).or_default().extend(parts);
        }
    }
    let mut stages: Vec<_> = arrivals.keys().copied().collect();
    stages.sort_unstable();
    let mut totals = Vec::with_capacity(stages.len());
    for stage in &stages {
        totals.push(Totals::mixed(&arrivals[stage]));
    }
    StageGroup { stages, totals }
}

/// This holds the distribution of the points to come from every stage. It takes most of a gigabyte,
/// so it only serves to measure what stands in for it.
#[cfg(test)]
pub(in crate::games::yahtzee::engine) struct ExactTotals(super::stage_values::StageValues<Totals>);

#[cfg(test)]
impl ExactTotals {
    pub fn solve(averages: &Averages) -> Self {
        use super::stage_values::StageValues;
        let (rules, new_worker) = (averages.rules, Endings::<f64, LANES>::new);
        Self(StageValues::solve(rules, Totals::certain(0), new_worker, |later, endings, stages| {
            let mut totals = Vec::new();
            for stages in stages.chunks(LANES) {
                endings.solve(averages, stages, None);
                totals.extend(stages.iter().enumerate().map(|(lane, &stage)| {
                    let part = |(entry, chance)| {
                        let (gain, next) = stage.after(rules, entry);
                        (later.get(next), gain as u16, chance)
                    };
                    Totals::mixed(&Vec::from_iter(endings.of(lane, stage).map(part)))
                }));
            }
            totals
        }))
    }

    pub fn to_come(&self, stage: Stage) -> &Totals {
        self.0.get(stage)
    }
}
