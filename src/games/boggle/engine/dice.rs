//! Sets of dice come from the retail editions, from files, or from the letters of a list.

use std::sync::LazyLock;

use super::error::{BoggleError, Result};
use super::notation::{content, join_qu, pieces, unpack};
use super::planting::dice_for;
use super::rules::Scoring;
use super::{Board, Rules, Shape, Tile};
use crate::chance::Stream;
use crate::words::{Accents, WordList};

const FACES: usize = 6;

pub(crate) type Die = [Tile; FACES];

pub(crate) struct Edition {
    pub name: &'static str,
    scoring: Scoring,
    dice: &'static str,
}

/// Players transcribed these dice from retail sets. Their order is part of what a seed gives.
pub(crate) const EDITIONS: [Edition; 6] = [
    Edition {
        name: "standard",
        scoring: Scoring::Standard,
        dice: "DRLXEI CPOHSA NHNLZR WTOOTA IOSSET NWEGHE BOOJAB UIENES
               PSAFKF IUNHMQ YRDVEL VEHWHR IOTMUC TYELTR STITYD AGAEEN",
    },
    Edition {
        name: "modern",
        scoring: Scoring::Standard,
        dice: "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
               DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQU HLNNRZ",
    },
    Edition {
        name: "classic",
        scoring: Scoring::Standard,
        dice: "AACIOT ABILTY ABJMOQ ACDEMP ACELRS ADENVZ AHMORS BIFORX
               DENOSW DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW",
    },
    Edition {
        name: "big",
        scoring: Scoring::Standard,
        dice: "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ
               CCENST CEIILT CEILPT CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT
               EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU",
    },
    Edition {
        name: "master",
        scoring: Scoring::Standard,
        dice: "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ
               CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT
               EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU",
    },
    Edition {
        name: "super-big",
        scoring: Scoring::SuperBig,
        dice: "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN
               AEILMN AEINOU AFIRSY BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY
               DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO___ EMOTTT
               ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQWXZ NOOTUW OOOTTU
               An Er He In Qu Th",
    },
];

/// A set has a square number of dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DiceSet {
    dice: Vec<Die>,
    scoring: Scoring,
}

impl Edition {
    pub fn named(name: &str) -> Option<&'static Self> {
        EDITIONS.iter().find(|edition| edition.name.eq_ignore_ascii_case(name))
    }

    pub fn dice(&self) -> DiceSet {
        let set = DiceSet::parse(self.dice).expect("the editions are tested");
        DiceSet { scoring: self.scoring, ..set }
    }
}

impl DiceSet {
    pub fn parse(text: &str) -> Result<Self> {
        match Self::parse_with_spare(text)? {
            (set, true) => Err(BoggleError::DiceNotSquare { dice: set.dice.len() + 1 }),
            (set, false) => Ok(set),
        }
    }

    /// Takes one die a line, or several, and packed, spaced or comma-separated faces. Some boxes have
    /// a spare die, which is left out, and it tells whether there was one.
    pub fn parse_with_spare(text: &str) -> Result<(Self, bool)> {
        Board::check_text(text)?;
        let mut dice = Vec::new();
        for (line, text) in content(text) {
            let faces = faces_of(text).map_err(|error| error.on_line(line))?;
            dice.extend(faces.as_chunks::<FACES>().0.iter().map(|die| die.map(Tile::as_face)));
            Board::check_size(dice.len())?;
        }
        let square = dice.len().isqrt().pow(2);
        let has_spare = square >= 16 && dice.len() == square + 1;
        if dice.is_empty() || dice.len() != square && !has_spare {
            return Err(BoggleError::DiceNotSquare { dice: dice.len() });
        }
        dice.truncate(square);
        Ok((Self { dice, scoring: Scoring::Standard }, has_spare))
    }

    pub(super) fn check_enough_for(&self, shape: Shape) -> Result<()> {
        let (dice, cells) = (self.dice.len(), shape.cells());
        if dice < cells { Err(BoggleError::TooFewDice { dice, cells }) } else { Ok(()) }
    }

    /// Tells whether each of the tiles can have a die of its own.
    pub(super) fn can_show(&self, tiles: &[Tile]) -> bool {
        dice_for(tiles, &self.dice, 0).is_some()
    }

    /// Gives the standard dice, unless the list has a language or is in another script.
    pub fn suited_to(list: &WordList, accents: Accents) -> Self {
        let is_latin = || {
            let (letters, uses) = (list.alphabet().letters(), list.letter_uses());
            let latin = letters.iter().zip(uses.iter()).filter(|(letter, _)| letter.is_ascii());
            2 * latin.map(|(_, uses)| uses).sum::<u64>() >= uses.iter().sum()
        };
        match accents.language() {
            Some(language) if language.code() != "en" => Self::made_for(list, accents),
            _ if list.alphabet().is_english() || is_latin() => Self::default(),
            _ => Self::made_for(list, accents),
        }
    }

    /// Makes sixteen dice that have every letter of the language, and the commoner ones about as
    /// often as the list's words do.
    pub(super) fn made_for(list: &WordList, accents: Accents) -> Self {
        const DICE: usize = 16;
        let (letters, uses) = (list.alphabet().letters(), list.letter_uses());
        let is_own = |letter: usize| {
            uses[letter] > 0
                && accents.language().is_none_or(|language| language.has_letter(letters[letter]))
        };
        // After one each, faces go to letters as seats go to parties, by Sainte-Laguë's method.
        let mut faces = vec![0; letters.len()];
        for _ in 0..DICE * FACES {
            let need = |&letter: &usize| {
                (
                    faces[letter] == 0 && is_own(letter),
                    (uses[letter] << 16) / (2 * faces[letter] as u64 + 1),
                )
            };
            let neediest = (0..letters.len()).max_by_key(need);
            faces[neediest.unwrap_or(0)] += 1;
        }
        let tiles = Tile::for_alphabet(list, accents).into_iter().zip(faces);
        let dealt: Vec<_> = tiles.flat_map(|(tile, faces)| vec![tile; faces]).collect();
        let dice =
            (0..DICE).map(|die| std::array::from_fn(|face| dealt[face * DICE + die])).collect();
        Self { dice, scoring: Scoring::Standard }
    }

    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    pub fn side(&self) -> usize {
        self.dice.len().isqrt()
    }

    /// Gives `rules` with what the edition decides: the shortest word, and the scoring.
    pub fn rules(&self, rules: Rules) -> Rules {
        Rules { shortest: if self.side() > 4 { 4 } else { 3 }, scoring: self.scoring, ..rules }
    }

    /// Shuffles the dice into the tray, then rolls each in reading order.
    pub fn shake(&self, chance: &mut Stream) -> Board {
        let mut tray: Vec<_> = self.dice.iter().collect();
        chance.shuffle(&mut tray);
        Board::new(self.side(), tray.iter().map(|die| *chance.pick(*die)).collect())
    }
}

impl Default for DiceSet {
    fn default() -> Self {
        static STANDARD: LazyLock<DiceSet> = LazyLock::new(|| EDITIONS[0].dice());
        STANDARD.clone()
    }
}

/// Reads the faces of one or more whole dice.
fn faces_of(line: &str) -> Result<Vec<Tile>> {
    // Our own listing has `Die 0:` before the faces, and a table may have a column of numbers.
    let label = line.find(|c: char| c.is_ascii_digit()).filter(|&at| {
        at == 0
            || line[..at].ends_with(' ') && crate::text::is_prose(&line[..at])
            || line[at..].contains(':')
    });
    let line = label.map_or(line, |at| {
        line[at..].trim_start_matches(|c: char| c.is_ascii_digit() || ".):".contains(c))
    });
    let whole_dice = |faces: Vec<Tile>| match faces.len() {
        found if found.is_multiple_of(FACES) => Ok(faces),
        found => Err(BoggleError::NotSixFaces { faces: found }),
    };
    if let Ok(faces) = pieces(line).map(Tile::parse).collect() {
        return whole_dice(faces);
    }
    let mut faces = Vec::new();
    for piece in pieces(line) {
        // `HIMNQU` is six faces, but `IUNHMQu` is too.
        let packed = unpack(piece)?;
        faces.extend(whole_dice(packed.clone()).or_else(|_| whole_dice(join_qu(&packed)))?);
    }
    Ok(faces)
}
