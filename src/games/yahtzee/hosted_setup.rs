//! The owner of a hosted table chooses the rules and the computers, and the guests get the other seats.

use itertools::Itertools;

use super::commands::computers::Seating;
use super::commands::rules::{RULES, VARIANT};
use super::commands::setup::{NAMES, PLAYERS};
use super::engine::{Computer, Level, MAX_PLAYERS, Player, Variant, YahtzeeGame};
use super::{game, situation};
use crate::error::Result;
use crate::game_basics::player_name;
use crate::game_basics::progress::GameProgress;
use crate::play::PlayContext;
use crate::play::table::{Presence, Setting, TableState};
use crate::shell::{Invocation, Session};

pub(super) fn settings(session: &Session, table: &TableState) -> Vec<Setting> {
    let variants = [
        ("official", "Official"),
        ("free-joker", "Free joker"),
        ("no-bonus", "No Yahtzee bonus"),
        ("yatzy", "Yatzy"),
    ];
    let levels = [
        ("none", "None"),
        ("easy", "Easy"),
        ("medium", "Medium"),
        ("perfect", "Perfect"),
        ("champion", "Champion"),
    ];
    let coach = [("off", "Not allowed"), ("on", "Allowed")];
    let mut settings = vec![
        Setting::new(
            "rules",
            "Rules",
            &variants,
            (situation(session).0.rules().variant.name(), ""),
        ),
        Setting::new("coach", "Coach", &coach, ("off", "")),
    ];
    for (place, value) in computer_choices(session, table).iter().enumerate() {
        let (key, label) = (format!("computer-{place}"), format!("Computer {}", place + 1));
        settings.push(Setting::new(&key, &label, &levels, (value, value)));
    }
    settings
}

/// Seats the guests and the computers at a new game, unless the session's can go on.
pub(super) fn set_up(cx: &mut PlayContext, table: &TableState, fresh: bool) -> Result<()> {
    let last = game(cx.session()).ok();
    let computers = chosen_computers(cx.session(), table);
    let variant = table.choice("rules").and_then(|name| name.parse::<Variant>().ok());
    let variant = variant.filter(|&own| own != situation(cx.session()).0.rules().variant);
    // A game goes on only with one of its own players, and as it was set up.
    let goes_on = |game: &YahtzeeGame| {
        let seated = game.players().iter().filter_map(|own| own.computer.as_ref());
        game.progress() == GameProgress::UnderWay
            && game.names().iter().any(|name| table.guest_named(name).is_some())
            && seated.eq(computers.iter().filter_map(|own| own.computer.as_ref()))
    };
    if fresh || variant.is_some() || !last.is_some_and(goes_on) {
        let has_played = |name: &str| {
            fresh
                && last
                    .is_some_and(|game| game.names().iter().any(|own| player_name::same(own, name)))
        };
        // Where there are too few seats, those who have watched come first.
        let guests = table.guests.iter().enumerate();
        let in_line = guests.sorted_by_key(|(_, guest)| {
            (guest.presence != Presence::Here, has_played(&guest.name))
        });
        let seated = in_line.take(MAX_PLAYERS - computers.len()).sorted_by_key(|&(place, _)| place);
        let people = seated.map(|(_, guest)| Player::person(&guest.name));
        let players = people.chain(computers).map(Seating::Given).collect();
        cx.run(Invocation::of(&PLAYERS).with(&NAMES, players))?;
        if variant.is_some() {
            cx.run(Invocation::of(&RULES).with(&VARIANT, variant))?;
        }
    }
    Ok(())
}

/// Gives the computers of the session's game, each with its value as a setting.
pub(super) fn seated_computers(session: &Session) -> Vec<(String, Player)> {
    let players = game(session).into_iter().flat_map(YahtzeeGame::players);
    let valued = players.filter_map(|player| match player.computer.as_ref()? {
        Computer::Level(level) => Some((level.name().into(), player.clone())),
        Computer::Strategy(_) => Some((player.name.clone(), player.clone())),
    });
    valued.collect()
}

/// Gives the value of each computer's setting, and of one more that is empty while there is room.
fn computer_choices(session: &Session, table: &TableState) -> Vec<String> {
    let seated = seated_computers(session);
    let value = |place: usize| {
        let own = seated.get(place).map_or("none", |(value, _)| value);
        table.choice(&format!("computer-{place}")).unwrap_or(own).to_owned()
    };
    let mut values = (0..MAX_PLAYERS - 1).map(value).collect_vec();
    values.truncate(values.iter().rposition(|value| value != "none").map_or(1, |last| last + 2));
    values
}

fn chosen_computers(session: &Session, table: &TableState) -> Vec<Player> {
    let seated = seated_computers(session);
    let player = |value: String| match value.parse::<Level>() {
        Ok(level) => {
            Some(Player { name: format!("cpu:{value}"), computer: Some(Computer::Level(level)) })
        }
        Err(_) => Some(seated.iter().find(|(own, _)| *own == value)?.1.clone()),
    };
    computer_choices(session, table).into_iter().filter_map(player).collect()
}
