//! The list of games. Each has a folder here, and no game imports another.

pub(crate) mod bee;
pub(crate) mod boggle;
#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;
pub(crate) mod word_game;
pub(crate) mod yahtzee;

use std::sync::LazyLock;

use crate::commands::registry_of;
use crate::shell::{GameSpec, Registry};

pub(crate) static GAMES: &[&GameSpec] = &[&boggle::GAME, &bee::GAME, &yahtzee::GAME];

pub(crate) fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> = LazyLock::new(|| registry_of(GAMES));
    &REGISTRY
}

pub(crate) fn titles() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|game| game.title)
}
