//! Every game's `guess code=` sets somebody's result beside the user's own.

use crate::game_basics::player_name::{self, UNNAMED};
use crate::game_basics::result_code::ResultCode;
use crate::game_basics::tag::SentCode;
use crate::shell::prelude::*;
use crate::shell::{Compared, GameId};
use crate::store::record::GameQuery;

const MOST_CODES: usize = 100;

pub(crate) const AS: Opt<Word> = Opt::new("as", "for one of several players").shown_as("NAME");
pub(crate) const CODE: Opt<Word> =
    Opt::<Word>::new("code", "somebody's result, as their `share` gave it")
        .shown_as("CODE")
        .naming_game()
        .only_for(Need {
            what: "a call with `as=NAME`",
            is_met: |args, _| args.option(&AS).is_some(),
        });

results! {
    pub(crate) struct TakenCode {
        name: String,
        count: usize,
        score: u64,
        help: Vec<String> as NotReplayed,
    }
}

pub(crate) fn named_player(args: &Args) -> Result<Option<String>> {
    args.option(&AS).map(|name| name.parse(player_name::checked)).transpose()
}

/// Gives nothing for a call without a code. Spaces may have cut the code, so the words of `rest`
/// belong to it. A message may have a code for each game, and the current game's gives the result.
pub(crate) fn take_code(
    cx: &mut Context,
    args: &Args,
    rest: &Arg<Vec<Word>>,
) -> Result<Option<TakenCode>> {
    let Some((typed, name)) = args.option(&CODE).zip(named_player(args)?) else { return Ok(None) };
    if player_name::same(&name, UNNAMED) {
        return Err(
            Error::usage("a code is somebody else's result").with_help("give their name in `as=`")
        );
    }
    let message = format!("{typed} {}", join(args.get(rest)?, " "));
    let mut codes = Vec::new();
    for code in typed.parse(|_| ResultCode::all_in(&message))? {
        if codes.len() == MOST_CODES {
            let cause = format!("the text has more than the limit of {MOST_CODES} codes");
            return Err(typed.blame(Error::limit(cause)));
        }
        codes.push((game_of(cx, &code).map_err(|error| typed.blame(error))?, code));
    }
    codes.sort_by_key(|(game, _)| Some(*game) != cx.session.current);
    let (mut taken, mut refusals) = (Vec::new(), Vec::new());
    for (game, code) in codes {
        match take(cx, game, &code, &name) {
            Ok(result) => taken.push((game, result)),
            Err(refusal) => refusals.push(refusal),
        }
    }
    let Some((game, result)) = taken.into_iter().next() else {
        return Err(typed.blame(refusals.remove(0)));
    };
    refusals
        .iter()
        .for_each(|refusal| cx.view.warn(format!("Passed over, as {}.", refusal.cause())));
    cx.session.current = Some(game);
    Ok(Some(result))
}

fn game_of(cx: &Context, code: &ResultCode) -> Result<GameId> {
    let is_meant =
        |game: &GameId| game.record.code.as_ref().is_some_and(|spec| spec.number == code.game);
    let game = cx.session.games.iter().find(is_meant);
    game.ok_or_else(|| Error::rule("the code is of a game that this program does not have"))
}

fn take(cx: &mut Context, game: GameId, code: &ResultCode, name: &str) -> Result<TakenCode> {
    let spec = game.record.code.as_ref().expect("the game was found by its number");
    let (count, score, help, rows) = match (spec.compare)(cx.session, code, cx.cancel())? {
        Compared::SideBySide { count, score, help, rows } => (count, score, help, rows),
        Compared::OtherPuzzle { name, command } => {
            return Err(other_puzzle(cx, game, code, &name, &command));
        }
    };
    let tag = cx.session.tag_mut(game).expect("the game is on the table");
    tag.add_code(SentCode { name: name.into(), code: code.to_string() });
    if tag.codes.len() > MOST_CODES {
        tag.codes.pop();
        return Err(Error::limit(format!("a puzzle has taken the limit of {MOST_CODES} codes")));
    }
    let own_help: Vec<_> = tag.aids.iter().map(|aid| aid.phrase().into()).collect();
    cx.view.draw(|out| {
        let heading =
            [game.title.into(), UNNAMED.into(), clip(name, 20)].map(|text| (Style::Strong, text));
        let row = |[label, own, theirs]: [String; 3]| {
            vec![(Style::Faint, label), (Style::Plain, own), (Style::Plain, theirs)]
        };
        let table: Vec<_> = [heading.into()].into_iter().chain(rows.into_iter().map(row)).collect();
        out.table(&[Align::Left, Align::Right], &table);
        for (who, help) in [(UNNAMED, &own_help), (name, &help)] {
            if !help.is_empty() {
                out.say(Style::Plain, format!("{who} played with {}.", series(help, "and")));
            }
        }
        let cost = if game.uses_word_list {
            ", but ends your game by showing all its answers"
        } else {
            ""
        };
        out.say(Style::Faint, format!("`{} review` sets the two side by side{cost}.", game.name));
    });
    Ok(TakenCode { name: name.into(), count, score, help })
}

fn other_puzzle(
    cx: &mut Context,
    game: GameId,
    code: &ResultCode,
    name: &str,
    command: &str,
) -> Error {
    let own = code.daily.and_then(|day| cx.record().game(GameQuery::Daily(game.name, day)).ok()?);
    let help = match (own, code.daily) {
        (Some(own), _) => format!("`resume {}` takes up your own game of that day", own.id),
        (None, Some(day)) => {
            format!("`play daily {day}` plays it, and `{} daily {day}` sets it", game.name)
        }
        (None, None) => format!("`{command}` sets it"),
    };
    let day = code.daily.map(|day| format!(" for {day}")).unwrap_or_default();
    Error::rule(format!("the code is of {name}{day}, which is not on the table")).with_help(help)
}
