use strum::{VariantArray, VariantNames};

use crate::games::boggle::engine::{RIVAL_NAME, RivalLevel};
use crate::games::boggle::{game, game_mut};
use crate::shell::prelude::*;

#[derive(
    Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Setting {
    Easy,
    Medium,
    Hard,
    Off,
}

impl Choice for Setting {}

pub(crate) const LEVEL: Arg<Option<Setting>> =
    Arg::new("easy|medium|hard|off").called("a rival's level");

pub(crate) const RIVAL: Command = Command::new("rival", &rival)
    .arguments(&[LEVEL.spec])
    .role(Role::Setup)
    .summary("Seats a computer in this round and the next ones, or shows its level.")
    .details("It is called `cpu`, and finds short and everyday words first.")
    .examples(&["rival medium; shake; review"]);

results! {
    struct RivalChoice {
        level: &'static str,
    }
}

fn rival(cx: &mut Context, args: &Args) -> Result<RivalChoice> {
    if let Some(setting) = args.get(&LEVEL)? {
        let (dictionary, cancel) = (cx.session.dictionary.clone(), cx.cancel());
        let game = game_mut(cx.session);
        game.choose_rival(match setting {
            Setting::Easy => Some(RivalLevel::Easy),
            Setting::Medium => Some(RivalLevel::Medium),
            Setting::Hard => Some(RivalLevel::Hard),
            Setting::Off => None,
        })?;
        game.seat_rival(&dictionary, cancel)?;
    }
    let level = game(cx.session).rival().map(<&str>::from);
    cx.view.say(match level {
        Some(level) => format!("Your rival in Boggle is `{RIVAL_NAME}`, at level {level}."),
        None => "You have no rival in Boggle. `rival medium` seats one.".into(),
    });
    Ok(RivalChoice { level: level.unwrap_or("off") })
}
