//! A game holds dice, rules, the round on the table, and the totals of earlier rounds.

use std::sync::Arc;

use super::error::{BoggleError, Result};
use super::{
    Board, DiceSet, Position, RIVAL_NAME, Referee, Rival, RivalLevel, Round, Rules, solve,
};
use crate::game_basics::player_name::{self, MAX_PLAYERS};
use crate::game_basics::tag::Aid;
use crate::games::word_game::engine::{Found, Recent, Refusal, Remembered, Ruling, Rulings};
use crate::words::{Accents, Dictionary};
use crate::work::cancel::Cancel;

pub(crate) type Points = Vec<(String, u64)>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BoggleGame {
    /// There are no dice until some are loaded.
    pub dice: Option<Arc<DiceSet>>,
    pub rules: Rules,
    /// While there is a rival, the total under its name is its own.
    rival: Option<RivalLevel>,
    round: Option<Round>,
    /// Everyone who has guessed is here, in order of first guess, with earlier rounds' points.
    totals: Points,
    recent: Recent<EndedRound>,
}

/// A round that was played is kept, so that it can be taken up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EndedRound {
    pub round: Round,
    /// The round added these points to the totals.
    pub points: Points,
}

pub(crate) struct BoardChange {
    /// The points of the round that was replaced went into the totals.
    pub is_banked: bool,
    /// The board had a round already, which goes on.
    pub was_played: bool,
}

impl EndedRound {
    pub fn is_on(&self, board: &Board) -> bool {
        self.round.board.is_like(board)
    }
}

impl Remembered for EndedRound {
    const KEPT: usize = 20;

    fn has_same_puzzle(&self, other: &Self) -> bool {
        self.is_on(&other.round.board)
    }

    fn was_played(&self) -> bool {
        self.round.is_begun() || !self.points.is_empty() || !self.round.tag.codes.is_empty()
    }

    fn add_words_of(&mut self, other: &Self) {
        self.round.add_words_of(&other.round);
    }
}

impl BoggleGame {
    pub fn resumed(
        rules: Rules,
        rival: Option<RivalLevel>,
        round: Option<Round>,
        totals: Points,
        recent: Recent<EndedRound>,
    ) -> Result<Self> {
        if !(1..=Rules::MOST_LETTERS).contains(&rules.shortest)
            || rules.seconds > Rules::MOST_SECONDS
        {
            return Err(BoggleError::RulesOutOfRange);
        }
        let mut game = Self { rules, rival, recent, ..Self::default() };
        for (name, total) in totals {
            game.seat(&name)?.1 = total;
        }
        round.into_iter().try_for_each(|round| game.put_on_table(round))?;
        Ok(game)
    }

    pub fn position<'a>(
        &'a self,
        dictionary: &'a Dictionary,
        cancel: &Cancel,
    ) -> Result<Position<'a>> {
        let (round, rules) = (self.round()?, self.round_rules());
        let referee = Referee::new(round.board.clone(), rules, dictionary.accents(), cancel);
        Ok(Position { round, rules, earlier_totals: &self.totals, dictionary, referee })
    }

    pub fn round(&self) -> Result<&Round> {
        self.round.as_ref().ok_or(BoggleError::NoBoard)
    }

    pub fn round_mut(&mut self) -> Result<&mut Round> {
        self.round.as_mut().ok_or(BoggleError::NoBoard)
    }

    pub fn board(&self) -> Option<&Arc<Board>> {
        self.round.as_ref().map(|round| &round.board)
    }

    /// Gives nothing if there is no round, or no limit.
    pub fn seconds_left(&self) -> Option<u64> {
        let limit = self.rules.seconds;
        (limit > 0).then_some(self.round.as_ref()?.clock.seconds_left(limit).unwrap_or(limit))
    }

    pub fn is_time_up(&self) -> bool {
        self.round().is_ok_and(|round| round.clock.seconds_left(self.rules.seconds) == Some(0))
    }

    /// Tells whether the user's words now count toward the goal alone.
    pub fn is_in_overtime(&self) -> bool {
        self.is_time_up() && self.round.as_ref().is_some_and(|round| round.overtime.is_some())
    }

    pub fn rival(&self) -> Option<RivalLevel> {
        self.rival
    }

    /// Chooses the rival of the next rounds. A rival that leaves takes its points along.
    pub fn choose_rival(&mut self, level: Option<RivalLevel>) -> Result<()> {
        let is_other = |(name, _): &(String, u64)| !player_name::same(name, RIVAL_NAME);
        match (self.rival, level) {
            (None, Some(_)) if !self.totals.iter().all(is_other) => {
                return Err(BoggleError::PersonHasRivalName);
            }
            (Some(_), None) => {
                self.totals.retain(is_other);
                self.recent.iter_mut().for_each(|ended| ended.points.retain(is_other));
            }
            _ => {}
        }
        self.rival = level;
        Ok(())
    }

    /// Lets the rival that was chosen play the round on the table.
    pub fn seat_rival(&mut self, dictionary: &Dictionary, cancel: &Cancel) -> Result<()> {
        let rules = self.round_rules();
        let Some(round) = &mut self.round else { return Ok(()) };
        round.rival = None;
        if let Some(level) = self.rival {
            let answers = solve(&round.board, &rules, dictionary, None, cancel)?;
            round.rival = Some(Rival::new(level, answers, dictionary));
        }
        Ok(())
    }

    /// Gives the game without its recent rounds.
    pub fn alone(&self) -> Self {
        Self { recent: Recent::default(), ..self.clone() }
    }

    /// Takes the round, the rules and the totals of `other`. Its own round becomes a recent one.
    pub fn take_up(&mut self, other: &Self) {
        let own = std::mem::replace(self, other.alone());
        self.add_older(&own);
        self.recent.take(|ended| other.board().is_some_and(|board| ended.is_on(board)));
        self.dice = self.dice.take().or(own.dice);
        // Where a person has the rival's name, it stays away.
        let _ = self.choose_rival(other.rival.or(own.rival));
    }

    pub fn totals(&self) -> &[(String, u64)] {
        &self.totals
    }

    pub fn recent(&self) -> impl Iterator<Item = &EndedRound> {
        self.recent.iter()
    }

    /// Adds another session's rounds to the recent ones. Their points are in no total here.
    pub fn add_older(&mut self, other: &Self) {
        let rounds = other.round.iter().chain(other.recent().map(|ended| &ended.round));
        let unbanked = |round: &Round| EndedRound { round: round.clone(), points: Vec::new() };
        self.recent.add_older(rounds.map(unbanked));
    }

    /// Gives the dice that were loaded, or else the default for the word list.
    pub fn dice_for(&self, dictionary: &Dictionary) -> Arc<DiceSet> {
        self.dice.clone().unwrap_or_else(|| {
            Arc::new(DiceSet::suited_to(&dictionary.list(), dictionary.accents()))
        })
    }

    /// An edition's rules come with its dice, but do not judge words that were found before.
    pub fn load_dice(&mut self, dice: DiceSet) {
        let old = self.rules;
        self.rules = dice.rules(old);
        self.dice = Some(Arc::new(dice));
        if self.rules != old {
            let rounds =
                self.round.iter_mut().chain(self.recent.iter_mut().map(|ended| &mut ended.round));
            for round in rounds.filter(|round| round.has_words()) {
                round.kept_rules.get_or_insert((old.shortest, old.scoring));
            }
        }
    }

    /// Gives the rules that judge the round on the table.
    pub fn round_rules(&self) -> Rules {
        let kept = self.round.as_ref().and_then(|round| round.kept_rules);
        kept.map_or(self.rules, |(shortest, scoring)| Rules { shortest, scoring, ..self.rules })
    }

    /// A board that is on the table, or was lately, goes on with its round, so that nothing is lost
    /// or counted twice.
    pub fn set_board(
        &mut self,
        board: Board,
        dictionary: &Dictionary,
        cancel: &Cancel,
    ) -> Result<BoardChange> {
        if let Some(round) = self.round.as_mut().filter(|round| round.board.is_like(&board)) {
            round.board = Arc::new(board);
            return Ok(BoardChange { is_banked: false, was_played: true });
        }
        let earlier = self.recent.take(|ended| ended.is_on(&board));
        let counts =
            |round: &Round| round.has_words() || round.rival.is_some() && self.is_time_up();
        let is_banked = self.round().is_ok_and(counts);
        let mut points = Points::new();
        if is_banked {
            let outcomes = self.position(dictionary, cancel)?.outcomes();
            points.extend(outcomes.into_iter().map(|outcome| (outcome.name, outcome.score)));
        }
        points.iter().try_for_each(|(name, _)| self.seat(name).map(drop))?;
        self.change_totals(&points, u64::saturating_add);
        let board = Arc::new(board);
        if let Some(round) = self.round.replace(Round::new(board.clone())) {
            self.recent.add_latest(EndedRound { round, points });
        }
        let change = BoardChange { is_banked, was_played: earlier.is_some() };
        let Some(EndedRound { mut round, points }) = earlier else {
            return self.seat_rival(dictionary, cancel).map(|()| change);
        };
        self.change_totals(&points, u64::saturating_sub);
        round.board = board;
        self.put_on_table(round).map(|()| change)
    }

    /// Clears the round on the table of its words and its time.
    pub fn start_over(&mut self) {
        if let Some(round) = &mut self.round {
            let old = std::mem::replace(round, Round::new(round.board.clone()));
            (round.rival, round.tag.daily, round.tag.begun) =
                (old.rival, old.tag.daily, old.tag.begun);
            round.tag.aids.extend(old.tag.daily.and(old.clock.reading).map(|_| Aid::Restart));
        }
    }

    /// Mends a mistyped board, and gives the found words that are not on the right one.
    pub fn correct_board(
        &mut self,
        board: Board,
        dictionary: &Dictionary,
        cancel: &Cancel,
    ) -> Result<Vec<String>> {
        let referee = Referee::new(board.into(), self.round_rules(), dictionary.accents(), cancel);
        let lost = self.round_mut()?.move_to(&referee)?;
        self.seat_rival(dictionary, cancel)?;
        Ok(lost)
    }

    /// Forgets a recent round. Its points stay in the totals.
    pub fn forget_round_on(&mut self, board: &Board) {
        self.recent.take(|ended| ended.is_on(board));
    }

    /// Forgets the players and their points. The board stays.
    pub fn begin_match(&mut self) {
        self.totals.clear();
        self.start_over();
        while self.recent.take(|ended| ended.round.is_at_table()).is_some() {}
        self.recent.iter_mut().for_each(|ended| ended.points.clear());
    }

    /// A player who is named is seated whatever the words are; the unnamed one, by a first word.
    pub fn guess(
        &mut self,
        player: Option<&str>,
        words: &[&str],
        dictionary: &Dictionary,
        cancel: &Cancel,
    ) -> Result<Rulings> {
        let name = player.unwrap_or(player_name::UNNAMED);
        if self.rival.is_some() && player_name::same(name, RIVAL_NAME) {
            return Err(BoggleError::PersonHasRivalName);
        }
        let round = self.round()?;
        if player_name::same(name, player_name::UNNAMED) && self.is_in_overtime() {
            return self.guess_in_overtime(words, dictionary, cancel);
        }
        if round.players().is_empty() && round.tag.daily.is_some() && round.clock.reading.is_some()
        {
            // The day's round is the user's from the start of its clock, whoever has the first word.
            self.set_found(player_name::UNNAMED, Found::default())?;
        }
        let round = self.round()?;
        let referee = self.position(dictionary, cancel)?.referee;
        let mut found = round.found_by(name).cloned().unwrap_or_default();
        let rulings = found.guess(words, &round.tag.shown, &referee, dictionary)?;
        if player.is_some() || !found.is_empty() {
            self.set_found(name, found)?;
        }
        for (word, ruling) in &rulings.0 {
            if matches!(ruling, Ruling::Refused(refusal) if *refusal != Refusal::AlreadyFound) {
                self.round_mut()?.refused.add(name, word);
            }
        }
        Ok(rulings)
    }

    /// The words count toward the goal, and score nothing.
    fn guess_in_overtime(
        &mut self,
        words: &[&str],
        dictionary: &Dictionary,
        cancel: &Cancel,
    ) -> Result<Rulings> {
        let Position { round, referee, .. } = self.position(dictionary, cancel)?;
        let in_time = round.found_by(player_name::UNNAMED).cloned().unwrap_or_default();
        let mut all = round.overtime.clone().unwrap_or_default();
        all.add_all(&in_time);
        let mut rulings = all.guess(words, &round.tag.shown, &referee, dictionary)?;
        in_time.words().for_each(|word| _ = all.remove(word, dictionary.accents()));
        self.round_mut()?.overtime = Some(all);
        for (_, ruling) in &mut rulings.0 {
            if let Ruling::Accepted { points } = ruling {
                *points = 0;
            }
        }
        Ok(rulings)
    }

    /// Takes words off a player's list, and gives them in alphabetical order.
    pub fn take_back(
        &mut self,
        player: &str,
        mut words: Vec<String>,
        accents: Accents,
    ) -> Result<Vec<String>> {
        let mut found = self.list_of(player)?.clone();
        if let Some(word) = words.iter().find(|word| !found.remove(word, accents)) {
            return Err(BoggleError::NotOnList { word: word.clone(), player: player.into() });
        }
        self.set_found(player, found)?;
        words.sort_by(|a, b| accents.alphabetical(a, b));
        Ok(words)
    }

    /// Takes a player out of this round, and out of the match if that leaves them nothing. Gives
    /// their words in alphabetical order.
    pub fn withdraw(&mut self, player: &str, accents: Accents) -> Result<Vec<String>> {
        let mut words: Vec<_> = self.list_of(player)?.words().cloned().collect();
        words.sort_by(|a, b| accents.alphabetical(a, b));
        self.round_mut()?.remove_player(player);
        self.totals.retain(|(name, total)| *total > 0 || !player_name::same(name, player));
        Ok(words)
    }

    fn list_of(&self, player: &str) -> Result<&Found> {
        let found = self.round()?.found_by(player);
        found.ok_or_else(|| BoggleError::NoList { player: player.into() })
    }

    fn put_on_table(&mut self, mut round: Round) -> Result<()> {
        if self.rival.is_some() && round.found_by(RIVAL_NAME).is_some() {
            return Err(BoggleError::PersonHasRivalName);
        }
        round.rival.take_if(|_| self.rival.is_none());
        for (name, _) in round.players() {
            self.seat(name)?;
        }
        self.round = Some(round);
        Ok(())
    }

    fn change_totals(&mut self, points: &[(String, u64)], change: fn(u64, u64) -> u64) {
        for (name, total) in &mut self.totals {
            for (_, points) in points.iter().filter(|(player, _)| player_name::same(player, name)) {
                *total = change(*total, *points);
            }
        }
    }

    /// Seats a new player, and gives anyone's name as it was first spelled, with their total.
    fn seat(&mut self, name: &str) -> Result<&mut (String, u64)> {
        let is_person = |name: &str| self.rival.is_none() || !player_name::same(name, RIVAL_NAME);
        let people = || self.totals.iter().filter(|(name, _)| is_person(name)).count();
        match self.totals.iter().position(|(player, _)| player_name::same(player, name)) {
            Some(seat) => Ok(&mut self.totals[seat]),
            None if is_person(name) && people() >= MAX_PLAYERS => {
                Err(BoggleError::TooManyPlayers { most: MAX_PLAYERS })
            }
            None => Ok(self.totals.push_mut((name.into(), 0))),
        }
    }

    /// Seats the player if this is their first guess.
    fn set_found(&mut self, name: &str, found: Found) -> Result<()> {
        let name = self.seat(name)?.0.clone();
        self.round_mut()?.set_found(name, found);
        Ok(())
    }
}
