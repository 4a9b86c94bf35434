use crate::games::boggle::engine::{QFace, Rules, Scoring};
use crate::games::boggle::game_mut;
use crate::games::boggle::view::long_word_scores;
use crate::shell::prelude::*;

impl Choice for QFace {}
impl Choice for Scoring {}

pub(crate) const MIN: Opt<usize> =
    Opt::new("min", "the fewest letters in a word").within(1..=Rules::MOST_LETTERS as u64);
const Q: Opt<QFace> = Opt::new("q", "whether the Q tile is Qu");
pub(crate) const TIME: Opt<u64> =
    Opt::new("time", "seconds in a round, or 0 for no limit").within(0..=Rules::MOST_SECONDS);
const SCORING: Opt<Scoring> = Opt::new("scoring", "super-big gives 2 points a letter from 9 up");
pub(crate) const STRIKE: Opt<bool> =
    Opt::new("strike", "whether a word that two players have counts for neither");

pub(crate) const RULES: Command = Command::new("rules", &rules)
    .options(&[MIN.spec, Q.spec, TIME.spec, SCORING.spec, STRIKE.spec])
    .role(Role::Shared)
    .summary("Shows or changes the rules.")
    .details("Found words are judged anew.")
    .examples(&["boggle rules min=4 q=plain"]);

results! {
    struct RulesInForce {
        min: usize,
        q: &'static str,
        time: u64,
        scoring: &'static str,
        strike: bool,
    }
}

fn rules(cx: &mut Context, args: &Args) -> Result<RulesInForce> {
    let game = game_mut(cx.session);
    if let Some((shortest, scoring)) =
        game.round_mut().ok().and_then(|round| round.kept_rules.as_mut())
    {
        *shortest = args.option(&MIN).unwrap_or(*shortest);
        *scoring = args.option(&SCORING).unwrap_or(*scoring);
    }
    let rules = &mut game.rules;
    *rules = Rules {
        shortest: args.option(&MIN).unwrap_or(rules.shortest),
        q: args.option(&Q).unwrap_or(rules.q),
        seconds: args.option(&TIME).unwrap_or(rules.seconds),
        scoring: args.option(&SCORING).unwrap_or(rules.scoring),
        strikes_shared_words: args.option(&STRIKE).unwrap_or(rules.strikes_shared_words),
    };
    cx.view.draw(|out| draw_rules(out, rules));
    Ok(RulesInForce {
        min: rules.shortest,
        q: rules.q.into(),
        time: rules.seconds,
        scoring: rules.scoring.into(),
        strike: rules.strikes_shared_words,
    })
}

fn draw_rules(out: &mut Screen, rules: &Rules) {
    let shortest = count(rules.shortest, "letter");
    let q = match rules.q {
        QFace::Qu => "Qu is one tile and two letters",
        QFace::Plain => "Q is a plain letter",
    };
    let long_words = long_word_scores(rules.scoring);
    let time = match rules.seconds {
        0 => "has no time limit".into(),
        seconds => format!("is {}", count(seconds, "second")),
    };
    let shared = if rules.strikes_shared_words { "is struck" } else { "counts for both" };
    let sentences = [
        format!("A word has at least {shortest}, on touching tiles that each serve once. {q}."),
        format!("Up to 4 letters score 1, 5 score 2, 6 score 3, 7 score 5, {long_words}."),
        format!("A round {time}. A word that two players have {shared}."),
    ];
    sentences.iter().for_each(|sentence| out.say(Style::Plain, sentence));
}
