//! A result code is a row of bits, in which numbers, texts and sets take as few as they can.

/// The highest bit of a number comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bits(pub Vec<bool>);

/// Each of these characters is written as its place here.
const COMMON: &str = "abcdefghijklmnopqrstuvwxyz/ _";
const OTHER_CHARACTER: u64 = 30;
const END_OF_TEXT: u64 = 31;

/// Gives the order that suits the gaps between `members` of so many `places`.
fn order_of_gaps(members: usize, places: usize) -> u32 {
    (places / (members + 1)).max(1).ilog2()
}

impl Bits {
    pub fn push(&mut self, value: u64, width: u32) {
        self.0.extend((0..width).rev().map(|place| value >> place & 1 == 1));
    }

    /// Writes the exponential Golomb code of this order, which is short for a small number.
    pub fn push_number(&mut self, value: u64, order: u32) {
        let shifted = value + (1 << order);
        self.push(0, shifted.ilog2() - order);
        self.push(shifted, shifted.ilog2() + 1);
    }

    pub fn push_text(&mut self, text: &str) {
        for character in text.chars() {
            let place = COMMON.find(character);
            self.push(place.map_or(OTHER_CHARACTER, |place| place as u64), 5);
            if place.is_none() {
                self.push_number(character.into(), 10);
            }
        }
        self.push(END_OF_TEXT, 5);
    }

    /// The `members` are below `places`, in ascending order.
    pub fn push_set(&mut self, members: &[usize], places: usize) {
        self.push_number(members.len() as u64, 3);
        let (order, mut next) = (order_of_gaps(members.len(), places), 0);
        for &member in members {
            self.push_number((member - next) as u64, order);
            next = member + 1;
        }
    }

    pub fn reader(&self) -> BitReader<'_> {
        BitReader(&self.0)
    }
}

/// Each reading gives nothing if the bits run out, or if no writer could have made them.
pub(crate) struct BitReader<'a>(pub &'a [bool]);

impl BitReader<'_> {
    pub fn take(&mut self, width: u32) -> Option<u64> {
        let bits = self.0.split_off(..width as usize)?;
        Some(bits.iter().fold(0, |value, &bit| value << 1 | u64::from(bit)))
    }

    pub fn number(&mut self, order: u32) -> Option<u64> {
        let zeros = self.0.iter().take(32).position(|&bit| bit)? as u32;
        self.take(zeros)?;
        Some(self.take(zeros + order + 1)? - (1 << order))
    }

    pub fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            text.push(match self.take(5)? {
                END_OF_TEXT => return Some(text),
                OTHER_CHARACTER => char::from_u32(self.number(10)?.try_into().ok()?)?,
                place => COMMON.chars().nth(place as usize)?,
            });
        }
    }

    pub fn set(&mut self, places: usize) -> Option<Vec<usize>> {
        let members = self.number(3)? as usize;
        let (order, mut next) = (order_of_gaps(members, places), 0);
        let mut member = || {
            next += self.number(order)? as usize + 1;
            (next <= places).then(|| next - 1)
        };
        (0..members).map(|_| member()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Generator;

    #[test]
    fn what_is_written_is_read_back() {
        let mut chance = Generator::new(1).draw().stream(0);
        for _ in 0..500 {
            let (places, sparseness) = (chance.below(600), 1 + chance.below(40));
            let set: Vec<_> = (0..places).filter(|_| chance.below(sparseness) == 0).collect();
            let (number, order) = (chance.below(100_000) as u64, chance.below(8) as u32);
            let text: String = "a/_ Zñжİ𐐨".chars().filter(|_| chance.below(2) == 0).collect();
            let mut bits = Bits::default();
            bits.push_set(&set, places);
            bits.push_text(&text);
            bits.push_number(number, order);
            let mut reader = bits.reader();
            let read = (reader.set(places), reader.text(), reader.number(order), reader.take(1));
            assert_eq!(read, (Some(set), Some(text), Some(number), None));
        }
    }
}
