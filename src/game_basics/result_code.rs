//! A result code carries one player's game through a chat. docs/formats.md has its format.

use std::collections::BTreeSet;
use std::fmt;

use super::bits::Bits;
use super::tag::{Aid, GameTag};
use crate::calendar::Day;
use crate::error::{Error, Result};
use crate::phrase::count;

/// A code begins with these letters and the digit of its version.
const MARK: &str = "wg";
const VERSION: u8 = b'1';

/// With no vowels, a code cannot spell a word by chance.
const DIGITS: &[u8; 30] = b"0123456789bcdfghjklmnpqrstvwxz";

/// So many digits stand for so many bits.
const GROUP_DIGITS: usize = 5;
const GROUP_BITS: u32 = 24;

const LENGTH_BITS: u32 = 12;
const GAME_BITS: u32 = 4;
const DAY_BITS: u32 = 22;
const FIRST_DAY: Day = Day(jiff::civil::date(1000, 1, 1));

/// Each has one bit, in this order.
const AIDS: [Aid; 5] = [Aid::Hints, Aid::Undo, Aid::Restart, Aid::OtherClock, Aid::NoClock];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ResultCode {
    /// Each kind of game has its own number.
    pub game: u8,
    pub aids: BTreeSet<Aid>,
    pub is_late: bool,
    pub daily: Option<Day>,
    /// The game writes its puzzle and its moves here. Zeros may follow them.
    pub body: Bits,
}

/// Gives the lowest 24 bits of the CRC-32.
pub(crate) fn checksum(bytes: &[u8]) -> u64 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    u64::from(crc.sum()) & 0xff_ffff
}

pub(crate) fn damaged() -> Error {
    Error::rule("the code is damaged, since some of it is missing or has been changed")
        .with_help("copy all of it again; one that is on several lines needs quotes")
}

impl ResultCode {
    /// Gives nothing for a game that is too large to send.
    pub fn new(game: u8, tag: &GameTag, body: Bits) -> Option<Self> {
        let fits = body.0.len() < (GROUP_BITS as usize - 1) << LENGTH_BITS;
        fits.then(|| Self {
            game,
            aids: tag.aids.clone(),
            is_late: tag.is_late(),
            daily: tag.daily,
            body,
        })
    }

    /// Finds the codes in a message, whatever spaces and punctuation have got into them. There is
    /// at least one.
    pub fn all_in(message: &str) -> Result<Vec<Self>> {
        let mut text = message.to_ascii_lowercase();
        text.retain(|c| c.is_ascii_alphanumeric());
        let (mut codes, mut rest) = (Vec::new(), text.as_str());
        while let Some((_, after)) = rest.split_once(MARK) {
            rest = after;
            match after.as_bytes() {
                [VERSION, digits @ ..] => {
                    let (code, length) = Self::read(digits)?;
                    codes.push(code);
                    rest = &after[1 + length..];
                }
                [version @ b'2'..=b'9', digits @ ..]
                    if codes.is_empty() && group(digits).is_some() =>
                {
                    let cause = format!(
                        "the code has version {}, which is newer than this program",
                        char::from(*version)
                    );
                    return Err(
                        Error::rule(cause).with_help("take it with a later release of wordgames")
                    );
                }
                _ => {}
            }
        }
        if codes.is_empty() {
            return Err(Error::rule("this is not a result code")
                .with_help("a code begins with `wg1`, and is the last line that `share` gives"));
        }
        Ok(codes)
    }

    /// Tells whether a word that was typed where no code belongs is a whole one.
    pub fn is_one(word: &str) -> bool {
        word.starts_with(MARK) && Self::all_in(word).is_ok()
    }

    /// Gives the code that `digits` begin with, and how many of them it takes.
    fn read(digits: &[u8]) -> Result<(Self, usize)> {
        let groups = (group(digits).ok_or_else(damaged)? >> (GROUP_BITS - LENGTH_BITS)) as usize;
        let length = GROUP_DIGITS * (groups + 1);
        if let Some(missing @ 1..) = length.checked_sub(digits.len()) {
            let cause = format!(
                "the code is damaged, since it is {} too short",
                count(missing, "character")
            );
            return Err(Error::rule(cause).or_help(damaged().help().map(String::from)));
        }
        let code = || {
            let (data, check) = digits[..length].split_at(length - GROUP_DIGITS);
            let mut bits = Bits::default();
            for digits in data.chunks(GROUP_DIGITS) {
                bits.push(group(digits)?, GROUP_BITS);
            }
            let mut reader = bits.reader();
            reader.take(LENGTH_BITS).filter(|_| group(check) == Some(checksum(data)))?;
            let game = reader.take(GAME_BITS)? as u8;
            let aids = AIDS.into_iter().filter(|_| reader.take(1) == Some(1)).collect();
            let is_late = reader.take(1)? == 1;
            let daily = match reader.take(1)? {
                0 => None,
                _ => Some(FIRST_DAY.plus(reader.take(DAY_BITS)? as i64).ok()?),
            };
            Some(Self { game, aids, is_late, daily, body: Bits(reader.0.to_vec()) })
        };
        Ok((code().ok_or_else(damaged)?, length))
    }

    /// Gives what may follow "with" in a sentence.
    pub fn help(&self) -> Vec<String> {
        let lateness = self.is_late.then_some("a late start");
        self.aids.iter().map(|aid| aid.phrase()).chain(lateness).map(String::from).collect()
    }
}

/// Reads the first group of `digits`.
fn group(digits: &[u8]) -> Option<u64> {
    let digit = |digit| DIGITS.iter().position(|known| known == digit);
    let mut digits = digits.get(..GROUP_DIGITS)?.iter();
    let value = digits.try_fold(0, |value, next| Some(value * DIGITS.len() + digit(next)?))?;
    (value >> GROUP_BITS == 0).then_some(value as u64)
}

fn digits_of(group: u64) -> impl Iterator<Item = char> {
    let digit = move |place| DIGITS[group as usize / DIGITS.len().pow(place) % DIGITS.len()].into();
    (0..GROUP_DIGITS as u32).rev().map(digit)
}

impl fmt::Display for ResultCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = Bits::default();
        rest.push(self.game.into(), GAME_BITS);
        rest.0.extend(AIDS.map(|aid| self.aids.contains(&aid)));
        rest.0.extend([self.is_late, self.daily.is_some()]);
        if let Some(day) = self.daily {
            rest.push((day.number() - FIRST_DAY.number()) as u64, DAY_BITS);
        }
        rest.0.extend(&self.body.0);

        let groups = (LENGTH_BITS as usize + rest.0.len()).div_ceil(GROUP_BITS as usize);
        let mut bits = Bits::default();
        bits.push(groups as u64, LENGTH_BITS);
        bits.0.extend(rest.0);
        bits.0.resize(groups * GROUP_BITS as usize, false);
        let mut reader = bits.reader();
        let data: String =
            std::iter::from_fn(|| reader.take(GROUP_BITS)).flat_map(digits_of).collect();
        let check: String = digits_of(checksum(data.as_bytes())).collect();
        write!(f, "{MARK}{}{data}{check}", char::from(VERSION))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> ResultCode {
        let (aids, daily) =
            ([Aid::Undo, Aid::NoClock].into(), Some(Day(jiff::civil::date(2027, 1, 1))));
        let body = Bits((0..99).map(|place| place % 3 == 0).collect());
        ResultCode { game: 2, aids, is_late: true, daily, body }
    }

    #[test]
    fn a_code_survives_a_chat() {
        let code = sample().to_string();
        let (head, tail) = code.split_at(13);
        for message in [
            format!("Beat this: “{code}”. Thanks"),
            format!("> {head}\r\n> {tail}."),
            format!("*{head}-\u{200b}\u{ad}{tail}*").to_uppercase(),
            format!("https://example.org/hive.html#{code}"),
        ] {
            assert_eq!(ResultCode::all_in(&message).unwrap(), [sample()], "{message}");
        }
        assert_eq!(ResultCode::all_in(&format!("{code}\nBoggle\n{code}")).unwrap().len(), 2);
    }

    #[test]
    fn no_slip_goes_unnoticed() {
        let code = sample().to_string();
        for at in 3..code.len() {
            let (head, tail) = (&code[..at], &code[at + 1..]);
            let changed = DIGITS.iter().map(|&digit| format!("{head}{}{tail}", char::from(digit)));
            for slip in
                changed.chain([head.into(), format!("{head}{tail}")]).filter(|slip| *slip != code)
            {
                assert!(
                    ResultCode::all_in(&slip).unwrap_err().cause().contains("damaged"),
                    "{slip}"
                );
            }
        }
        let newer = ResultCode::all_in(&code.replacen("wg1", "wg2", 1)).unwrap_err();
        assert!(newer.cause().contains("version 2"));
    }
}
