//! A page is always sent its whole view, so that coming back is the same as arriving.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    News, PlayerScore, Presence, Receipt, Sender, Stage, Standings, Table, Views, game_named,
    hosted,
};
use crate::commands::{SHARE, TODAY};

use crate::game_basics::player_name;
use crate::phrase::join;
use crate::play::Seat;
use crate::play::opening::for_day;
use crate::shell::{TablePlayer, TableResult};

/// The terminal names so many players.
const MOST_NAMED: usize = 8;

/// This much is the same for all pages, and is kept as JSON until something changes.
pub(super) struct Drawn {
    views: Option<Views>,
    game: String,
    table: Option<String>,
    takes_votes: bool,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<u64>,
    /// A computer, or a player of the session's who has not joined, has no presence.
    #[serde(skip_serializing_if = "Option::is_none")]
    presence: Option<&'static str>,
}

impl Table<'_> {
    pub(super) fn redraw(&mut self, news: News) {
        self.drawn = None;
        self.news = self.news.max(news);
    }

    /// Draws the guests again, and leaves the game as it is.
    pub(super) fn refresh(&mut self, news: News) {
        self.drawn.iter_mut().for_each(|drawn| drawn.table = None);
        self.news = self.news.max(news);
    }

    /// Tells what has happened since the last call, and notes for the terminal how the game stands.
    pub fn take_news(&mut self) -> News {
        let takes_votes = self.takes_votes();
        if std::mem::replace(&mut self.drawn().takes_votes, takes_votes) != takes_votes {
            self.refresh(News::Minor);
        }
        if self.news > News::None {
            self.tell_status();
        }
        std::mem::take(&mut self.news)
    }

    pub fn view(&mut self, sender: Sender, receipt: Option<&Receipt>) -> String {
        let viewer = self.viewer(sender);
        let mut own = json!({
            "name": viewer.seat.as_ref().map(Seat::name),
            "isOwner": viewer.is_owner,
            "receipt": receipt,
        });
        if viewer.seat.is_none() && !viewer.is_owner {
            own["door"] =
                json!({ "title": self.game.title, "isClosed": self.state.is_door_closed });
            return own.to_string();
        }
        if viewer.is_owner {
            let mut settings = self.hosted.settings(self.shell.session(), &self.state);
            for setting in &mut settings {
                if let Some(chosen) = self.state.choice(&setting.key) {
                    setting.value = chosen.into();
                }
            }
            own["settings"] = json!(settings);
        }
        if self.drawn().table.is_none() {
            self.drawn().table = Some(self.table_view().to_string());
        }
        let Drawn { views, game, table, .. } = self.drawn();
        let of_game = views.as_ref().and_then(|views| views.own.as_ref()?(&viewer).ok());
        let [table, of_game] = [&*table, &of_game].map(|json| json.as_deref().unwrap_or("null"));
        // The parts that are JSON already become further fields of the object.
        format!(r#"{{"table":{table},"game":{game},"own":{of_game},{}"#, &own.to_string()[1..])
    }

    fn drawn(&mut self) -> &mut Drawn {
        let Self { drawn, hosted, shell, state, .. } = self;
        drawn.get_or_insert_with(|| {
            let is_shown = state.stage != Stage::Lobby;
            let views = is_shown.then(|| hosted.views(shell.session(), state).ok()).flatten();
            let game = views.as_ref().map_or(&Value::Null, |views| &views.common).to_string();
            Drawn { views, game, table: None, takes_votes: false }
        })
    }

    fn table_view(&mut self) -> Value {
        let games = self.shell.session().games;
        json!({
            "game": self.game.name,
            "title": self.game.title,
            "games": Vec::from_iter(games.iter().map(|game| [game.name, game.title])),
            "stage": self.state.stage,
            "epoch": self.state.epoch,

            "isDoorClosed": self.state.is_door_closed,
            "isEnded": self.is_ended,
            "takesVotes": self.takes_votes(),
            "players": self.rows(),
            "day": self.day_view(),
        })
    }

    /// Tells one who plays alone how the day stands, as `today` and `share` do.
    fn day_view(&mut self) -> Option<Value> {
        let day = match self.state.day? {
            _ if self.state.stage == Stage::Lobby => (self.shell.environment().today)(),
            day => day,
        };
        let mut result = |command| {
            let value = self.shell.evaluate(None, for_day(command, day)).ok()?;
            serde_json::to_value(value).ok()
        };
        let (today, shared) = (result(&TODAY), result(&SHARE));
        let own = self.game.share(self.shell.session(), &self.shell.environment().cancel).ok();
        let all = shared.map(|mut shared| shared["text"].take());
        Some(json!({ "today": today, "result": own, "results": all }))
    }

    fn rows(&mut self) -> Vec<Row> {
        self.drawn();
        let views = self.drawn.as_ref().and_then(|drawn| drawn.views.as_ref());
        let named = |name: &str| Row { name: name.into(), ..Row::default() };
        let mut rows: Vec<_> = match views.map(|views| &views.standings) {
            None => Vec::new(),
            Some(Standings::Counts(counts)) => counts
                .iter()
                .map(|(name, words)| Row { words: Some(*words), ..named(name) })
                .collect(),
            Some(Standings::Scores(scores)) => {
                let row = |own: &PlayerScore| Row {
                    score: Some(own.score),
                    total: Some(self.total(&self.state.game, own)),
                    ..named(&own.name)
                };
                scores.iter().map(row).collect()
            }
        };
        rows.retain(|row| !self.state.is_removed(&row.name));
        let places: HashMap<_, _> =
            rows.iter().map(|row| row.name.to_lowercase()).zip(0..).collect();
        for guest in &self.state.guests {
            let row = match places.get(&guest.name.to_lowercase()) {
                Some(&place) => &mut rows[place],
                None => rows.push_mut(Row::default()),
            };
            row.name.clone_from(&guest.name);
            row.presence = Some(match guest.presence {
                Presence::AwaySince(_) => "away",
                Presence::Here if guest.is_ready => "ready",
                Presence::Here => "here",
            });
        }
        rows.sort_by_key(|row| Reverse((row.score, row.words)));
        rows
    }

    fn total(&self, game: &str, own: &PlayerScore) -> u64 {
        own.total.unwrap_or_else(|| {
            let game = &self.state.games[game];
            let ended = game.totals.get(&own.name.to_lowercase()).copied().unwrap_or(0);
            if game.has_ended { ended } else { ended + own.score }
        })
    }

    fn tell_status(&mut self) {
        let Some(views) = &self.drawn().views else { return };
        let (status, title) = (views.status.clone(), self.game.title);
        let mut line = format!("Round {}, {title}: {status}.", self.state.game_at_table().rounds);
        if line == self.last_status && self.state.stage != Stage::Over {
            return;
        }
        let rows = self.rows();
        let scores = rows.iter().filter_map(|row| match (row.score?, row.total?) {
            (score, total) if score == total => Some(format!("{} {score}", row.name)),
            (score, total) => Some(format!("{} {score} ({total} in all)", row.name)),
        });
        let (status, scores) = (line.clone(), join(scores.take(MOST_NAMED), ", "));
        line.extend((!scores.is_empty()).then(|| format!(" {scores}.")));
        // An allowed word changes the scores of a round that is over.
        let told = if self.state.stage == Stage::Over { line.clone() } else { status };
        if std::mem::replace(&mut self.last_status, told.clone()) != told {
            self.notices.push(line);
        }
    }

    /// The scores are those of the last game that was played.
    pub fn result(&self) -> TableResult {
        let (session, played) = (self.shell.session(), self.state.last_played.as_deref());
        let scores =
            |name| hosted(self.games, game_named(session, name)?, session)?.scores(session);
        let mut scores = played.and_then(|name| scores(name).ok()).unwrap_or_default();
        let game = played.unwrap_or(&self.state.game);
        scores.retain(|own| !self.state.is_removed(&own.name));
        for name in self.state.guests.iter().map(|guest| &guest.name) {
            if !scores.iter().any(|own| player_name::same(&own.name, name)) {
                scores.push(PlayerScore { name: name.into(), score: 0, total: None });
            }
        }
        let player = |own: &PlayerScore| TablePlayer {
            name: own.name.clone(),
            score: own.score,
            total: if self.state.is_alone() { own.score } else { self.total(game, own) },
        };
        let mut players: Vec<_> = scores.iter().map(player).collect();
        players.sort_by_key(|player| Reverse(player.total));
        let rounds = self.state.games.values().map(|game| game.rounds).sum();
        TableResult { game: game.into(), players, rounds }
    }
}
