//! A Yahtzee card can be filled here, and asked for the best moves.

use crate::error::Error;
use crate::games::yahtzee::engine::{
    self, Advice, Card, Category, Dice, Player, Roll, Rules, Standings, Variant, YahtzeeGame,
};

/// This is one player's Yahtzee card, which only legal moves can fill.
///
/// The first question about best play solves the whole game, on all cores and once for each
/// [`Variant`] in a process.
///
/// ```
/// use wordgames::{Category, Move, ScoreCard, Variant};
///
/// let mut card = ScoreCard::new(Variant::Official);
/// assert!((card.expected_total() - 254.5877).abs() < 0.0001);
/// assert_eq!(card.moves([1, 1, 6, 6, 6], 2)?[0].play, Move::Keep(vec![6, 6, 6]));
///
/// assert_eq!(card.score(Category::FullHouse, [1, 1, 6, 6, 6])?, 25);
/// assert!(card.score(Category::FullHouse, [2, 2, 3, 3, 3]).is_err());
/// assert_eq!((card.points(Category::FullHouse), card.total()), (Some(25), 25));
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScoreCard(Card);

/// A move is what a player does with five dice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// The player holds these faces, in ascending order, and rolls the other dice.
    Keep(Vec<u8>),
    /// The player fills this box.
    Score(Category),
}

/// A ranked move tells what a move leads to under play for the best average.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RankedMove {
    /// This is the move that is ranked.
    pub play: Move,
    /// The game ends with this total, on average.
    pub expected_total: f64,
    /// The move gives up so many points against the best one. A loss within 0.0001 counts as 0.
    pub loss: f64,
}

impl ScoreCard {
    /// Makes an empty card.
    pub fn new(variant: Variant) -> Self {
        Self(Card::new(Rules { variant, max_yahtzees: None }))
    }

    /// Makes a card with these points in its boxes and so many Yahtzee bonuses.
    ///
    /// ```
    /// use wordgames::{Category, ScoreCard, Variant};
    ///
    /// let boxes = [(Category::Yahtzee, 50), (Category::Sixes, 30)];
    /// let card = ScoreCard::from_boxes(Variant::Official, boxes, 1)?;
    /// assert_eq!((card.upper_subtotal(), card.upper_bonus(), card.yahtzee_bonus()), (30, 0, 100));
    /// assert_eq!((card.variant(), card.total()), (Variant::Official, 180));
    /// assert_eq!(card.open_boxes().count(), 11);
    /// assert!(ScoreCard::from_boxes(Variant::Official, [(Category::Sixes, 7)], 0).is_err());
    /// # Ok::<(), wordgames::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No game under these rules could give the card.
    pub fn from_boxes(
        variant: Variant,
        boxes: impl IntoIterator<Item = (Category, u32)>,
        yahtzee_bonuses: u8,
    ) -> Result<Self, Error> {
        let boxes: Vec<_> =
            boxes.into_iter().map(|(category, points)| (category, points.into())).collect();
        let rules = Self::new(variant).0.rules();
        Ok(Self(Card::filled_in(rules, &boxes, yahtzee_bonuses.into())?))
    }

    /// Gives the rules that the card is played by.
    pub fn variant(&self) -> Variant {
        self.0.rules().variant
    }

    /// Lists the boxes that are still to be filled, in the order of the card.
    pub fn open_boxes(&self) -> impl Iterator<Item = Category> + use<> {
        self.0.open().iter()
    }

    /// Adds up the points in the six upper boxes.
    pub fn upper_subtotal(&self) -> u32 {
        self.0.upper()
    }

    /// Gives the points for an upper subtotal of 63 or more, and 0 until then.
    pub fn upper_bonus(&self) -> u32 {
        self.0.upper_bonus()
    }

    /// Gives the points for further Yahtzees after the 50.
    pub fn yahtzee_bonus(&self) -> u32 {
        self.0.yahtzee_bonus()
    }

    /// Fills a box with these dice, and gives the points written there.
    ///
    /// # Errors
    ///
    /// The box is not open, a face is not 1 to 6, or a joker must go elsewhere. The card is then
    /// as it was.
    pub fn score(&mut self, category: Category, dice: [u8; 5]) -> Result<u32, Error> {
        let mut game = self.with_dice(dice, 0)?;
        let entry = game.score(category)?;
        self.0 = *game.card();
        Ok(entry.points.into())
    }

    /// Gives a box's points, or nothing if it is open or these rules do not have it.
    pub fn points(&self, category: Category) -> Option<u32> {
        self.0.points(category).map(u32::from)
    }

    /// Adds up the boxes and the bonuses earned so far.
    pub fn total(&self) -> u32 {
        self.0.total()
    }

    /// Tells whether every box is filled, so that the game is over.
    pub fn is_full(&self) -> bool {
        self.0.open().is_empty()
    }

    /// Gives the final total that best play brings on average, from the start of the next turn.
    pub fn expected_total(&self) -> f64 {
        Advice::for_average(&self.0, None).value
    }

    /// Lists every legal move, the best first.
    ///
    /// # Errors
    ///
    /// The card is full, a face is not 1 to 6, or more than 2 rolls are left.
    pub fn moves(&self, dice: [u8; 5], rolls_left: u8) -> Result<Vec<RankedMove>, Error> {
        let advice = Advice::for_average(&self.0, self.with_dice(dice, rolls_left)?.current_roll());
        let moves = advice.moves.into_iter().map(|ranked| RankedMove {
            play: match ranked.play {
                engine::Move::Keep(dice) => Move::Keep(dice.faces().collect()),
                engine::Move::Score(category) => Move::Score(category),
            },
            expected_total: ranked.value,
            loss: ranked.loss,
        });
        Ok(moves.collect())
    }

    fn with_dice(&self, faces: [u8; 5], rolls_left: u8) -> Result<YahtzeeGame, Error> {
        let roll = Roll::new(Dice::from_faces(faces)?, rolls_left);
        Ok(YahtzeeGame::at_position(vec![Player::unnamed()], Standings::alone(self.0), Some(roll))?)
    }
}
