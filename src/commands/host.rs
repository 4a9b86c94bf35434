//! `host` lets other people play this session's games in their browsers.

use super::play::{GAME, choices};
use super::saving::restoring;
use crate::shell::prelude::*;
use crate::shell::{HostRequest, Replay, TableResult, TableSubject};

const PORT: Opt<u16> =
    Opt::new("port", "where it listens; by default any free port, or the table's own");
const LAN: Opt<bool> =
    Opt::new("lan", "lets the local network connect, and not only this computer");
const URL: Opt<Word> =
    Opt::new("url", "the address under which your proxy or tunnel shows it").shown_as("URL");

pub(super) const HOST: Command = Command::new("host", &host)
    .arguments(&[GAME.spec])
    .options(&[PORT.spec, LAN.spec, URL.spec])
    .summary("Serves a game to phones and browsers, or with `daily` today's puzzles to one person.")
    .details("It prints a link for the guests and one for you, and runs until you end the table or press Ctrl-C. With no such game on the table, it takes up the last unfinished table.")
    .examples(&["host lan=true", "host port=8080 url=https://games.example.org/", "host daily"])
    .follows_any_game();

fn host(cx: &mut Context, args: &Args) -> Result<TableResult> {
    let games = cx.session.games;
    let subject = match args.get(&GAME)? {
        Some(name) => {
            let game = games.iter().nth(name.choice("a game", &choices(games))?);
            game.map_or(TableSubject::Daily, TableSubject::Game)
        }
        None => cx.session.current.map_or(TableSubject::AnyGame, TableSubject::Game),
    };
    let (port, is_on_network) = (args.option(&PORT), args.option(&LAN));
    let url = args.option(&URL).map(|url| url.text);
    // A replay has no guests, and so only goes on from where they left the games.
    cx.replay = Replay::Omitted;
    let result = cx.serve_table(&HostRequest { subject, port, is_on_network, url })?;
    cx.replay = Replay::As(restoring(cx.session));
    cx.view.draw(|out| {
        out.say(Style::Strong, format!("The table played {}.", count(result.rounds, "round")));
        let title = games.named(&result.game).map_or("", |game| game.title);
        let heading = [title, "Latest round", "In all"].map(|text| (Style::Faint, text.into()));
        let players = result.players.iter().map(|player| {
            let (score, total) = (player.score.to_string(), player.total.to_string());
            vec![
                (Style::Strong, clip(&player.name, 24)),
                (Style::Plain, score),
                (Style::Strong, total),
            ]
        });
        if !result.players.is_empty() {
            let rows: Vec<_> = [heading.to_vec()].into_iter().chain(players).collect();
            out.table(&[Align::Left, Align::Right], &rows);
        }
    });
    Ok(result)
}
