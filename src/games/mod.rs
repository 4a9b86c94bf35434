//! This is the list of games. Each has a folder here, and no game imports another.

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
use crate::play::PlayableGame;
use crate::shell::Registry;

pub(crate) static GAMES: &[&PlayableGame] =
    &[&boggle::PLAYABLE, &bee::PLAYABLE, &yahtzee::PLAYABLE];

pub(crate) fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> =
        LazyLock::new(|| registry_of(GAMES.iter().map(|game| &game.commands).collect()));
    &REGISTRY
}
