//! The rules of a round.

use std::sync::Arc;

use crate::boggle::{QFace, Rules, Scoring};
use crate::commands::prelude::*;

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "rules",
    options: &[
        Opt::new(
            "min",
            Kind::Number { least: 1, most: Rules::MOST_LETTERS as u64 },
            "the fewest letters in a word",
        ),
        Opt::new("q", Kind::Choice(&["qu", "plain"]), "whether the Q tile is Qu"),
        Opt::new(
            "time",
            Kind::Number { least: 0, most: Rules::MOST_SECONDS },
            "seconds in a round, or 0 for no limit",
        ),
        Opt::new(
            "scoring",
            Kind::Choice(&["standard", "super-big"]),
            "super-big gives 2 points a letter from 9 up",
        ),
    ],
    role: Role::Shared,
    summary: "Shows or changes the rules. Found words are judged anew.",
    fields: "min q time scoring",
    examples: &["boggle rules min=4 q=plain"],
    run: rules,
    ..Command::BLANK
}];

fn rules(cx: &mut Context, args: &Args) -> Result<Record> {
    let old = cx.session.boggle.rules;
    let rules = Rules {
        shortest: args.number("min").map_or(old.shortest, |letters| letters as usize),
        q: args.choice("q").map_or(old.q, |q| if q == "qu" { QFace::Qu } else { QFace::Plain }),
        seconds: args.number("time").unwrap_or(old.seconds),
        scoring: args.choice("scoring").map_or(old.scoring, |name| {
            if name == "standard" { Scoring::Standard } else { Scoring::SuperBig }
        }),
    };
    Arc::make_mut(&mut cx.session.boggle).rules = rules;
    let (q, q_rule) = if rules.q == QFace::Qu {
        ("qu", "Qu is one tile and two letters")
    } else {
        ("plain", "Q is a plain letter")
    };
    let (scoring, long_words) = match rules.scoring {
        Scoring::Standard => ("standard", "8 or more score 11"),
        Scoring::SuperBig => ("super-big", "8 score 11, and more score 2 each"),
    };
    let time = if rules.seconds == 0 {
        "has no time limit".into()
    } else {
        format!("is {}", count(rules.seconds, "second"))
    };
    cx.view.say(format!(
        "A word has at least {}, on touching tiles that each serve once. {q_rule}.",
        count(rules.shortest, "letter")
    ));
    cx.view.say(format!("Up to 4 letters score 1, 5 score 2, 6 score 3, 7 score 5, {long_words}."));
    cx.view.say(format!("A round {time}. A word that two players have is struck."));
    Ok(record! { min: rules.shortest, q: q, time: rules.seconds, scoring: scoring })
}
