//! Seeded chance is the same on every platform and in every release.
//!
//! rand's own shuffles and ranges change between its versions, so only the ChaCha8 stream
//! comes from there. The few lines that turn it into dice are pinned by the tests below.

pub(crate) mod distribution;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::error::{Error, Result};

/// Seeds are script integers, so that `seed .seed` always works.
pub(crate) const MAX_SEED: u64 = i64::MAX as u64;

/// The session's generator is a seed, and the number of draws that commands have taken from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Generator {
    seed: u64,
    draws: u64,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self { seed, draws: 0 }
    }

    /// Takes a seed from the system. It is too long for a guest to work out from the dice, and
    /// short enough for any reader of JSON to keep exact.
    pub fn unpredictable() -> Self {
        Self::new(rand::random::<u64>() >> 11)
    }

    /// Makes the generator as it was after so many draws.
    pub fn resumed(seed: u64, draws: u64) -> Result<Self> {
        if seed.max(draws) > MAX_SEED {
            return Err(Error::file("the seed or the number of draws is too large"));
        }
        Ok(Self { seed, draws })
    }

    pub fn draws(self) -> u64 {
        self.draws
    }

    pub fn seed(self) -> u64 {
        self.seed
    }

    pub fn draw(&mut self) -> Draw {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8..16].copy_from_slice(&self.draws.to_le_bytes());
        self.draws += 1;
        Draw(key)
    }
}

/// A draw is one command's share of chance. Parallel work takes a stream for each item, never for
/// each thread, so that the number of threads cannot change a result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Draw([u8; 32]);

impl Draw {
    pub fn stream(self, item: u64) -> Stream {
        let mut rng = ChaCha8Rng::from_seed(self.0);
        rng.set_stream(item);
        Stream(rng)
    }
}

#[derive(Debug)]
pub(crate) struct Stream(ChaCha8Rng);

impl Stream {
    /// Gives each of `0..bound` equally often, by Lemire's multiply and reject.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("nothing has 2^32 choices");
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// The slice must not be empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Tells by Metropolis's rule whether to take a step that is worse by `loss`. `exp` is libm's,
    /// which is the same on every platform.
    pub fn tolerates(&mut self, loss: f64, temperature: f64) -> bool {
        loss <= 0.0
            || f64::from(self.0.next_u32()) < libm::exp(-loss / temperature) * f64::from(u32::MAX)
    }

    /// Shuffles as Fisher and Yates do, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_starts_with_the_published_chacha8_block() {
        let mut bytes = [0; 8];
        Generator::new(0).draw().stream(0).0.fill_bytes(&mut bytes);
        assert_eq!(bytes, [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
    }

    #[test]
    fn ranges_and_shuffles_never_change() {
        let mut generator = Generator::new(42);
        let mut stream = generator.draw().stream(0);
        let rolls: Vec<_> = (0..10).map(|_| stream.below(6)).collect();
        let mut items: Vec<_> = (0..10).collect();
        generator.draw().stream(3).shuffle(&mut items);
        assert_eq!(rolls, [0, 2, 0, 1, 2, 2, 3, 2, 3, 4]);
        assert_eq!(items, [7, 0, 4, 9, 8, 1, 6, 5, 3, 2]);
    }
}
