use crate::games::boggle::engine::{Clock, Rules};
use crate::games::boggle::{game, game_mut};
use crate::shell::Invocation;
use crate::shell::prelude::*;

const SECONDS: Arg<Option<u64>> = Arg::new("SECONDS").within(0..=Rules::MOST_SECONDS);

pub(crate) const CLOCK: Command = Command::new("clock", &clock)
    .arguments(&[SECONDS.spec])
    .role(Role::Question)
    .summary("Shows or sets the seconds that are left in the round.")
    .details("The clock runs only during `play`. At 0 the round is over.")
    .examples(&["shake; clock 60"]);

results! {
    struct TimeLeft {
        /// The seconds are null if there is no limit.
        seconds: Option<u64>,
    }
}

pub(crate) fn setting_clock(seconds: u64) -> Invocation {
    Invocation::of(&CLOCK).with(&SECONDS, Some(seconds)).quietly()
}

fn clock(cx: &mut Context, args: &Args) -> Result<TimeLeft> {
    game(cx.session).round()?;
    let limit = game(cx.session).rules.seconds;
    if let Some(seconds) = args.get(&SECONDS)? {
        if seconds > limit {
            let has = match limit {
                0 => "no time limit".into(),
                _ => format!("only {}", count(limit, "second")),
            };
            return Err(Error::rule(format!("a round has {has}"))
                .with_help("`rules time=N` sets the limit"));
        }
        game_mut(cx.session).round_mut()?.clock = Clock::at(seconds, limit);
    }
    let seconds = game(cx.session).seconds_left();
    cx.view.say(match seconds {
        _ if game(cx.session).is_time_up() => "The round is over.".into(),
        Some(seconds) => format!("The round has {} left.", count(seconds, "second")),
        None => "The round has no time limit.".into(),
    });
    Ok(TimeLeft { seconds })
}
