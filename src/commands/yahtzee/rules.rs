//! The rule sets.

use std::num::NonZeroU8;

use super::setup::{current_rules, restart};
use crate::commands::prelude::*;
use crate::yahtzee::{Rules, Variant};

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "rules",
    arguments: "[NAME]",
    options: &[Opt::new(
        "max-yahtzees",
        Kind::Number { least: 1, most: 255 },
        "how many Yahtzees earn points of their own: the 50 and the bonuses",
    )],
    role: Role::Shared,
    summary: "Shows the rules, or starts a new game under others: official, free-joker, no-bonus or yatzy.",
    fields: "name max_yahtzees",
    examples: &["yahtzee rules", "yahtzee rules official max-yahtzees=4"],
    suggests: |_| Variant::NAMES.into(),
    run: rules,
    ..Command::BLANK
}];

fn rules(cx: &mut Context, args: &Args) -> Result<Record> {
    let mut rules = current_rules(cx);
    if !args.is_bare() {
        let named =
            args.first().map(|name| name.choice("a rule set", &Variant::NAMES)).transpose()?;
        let variant = named.and_then(Variant::named).unwrap_or(rules.variant);
        rules = Rules {
            variant,
            max_yahtzees: args.number("max-yahtzees").and_then(|most| NonZeroU8::new(most as u8)),
        };
        if rules.max_yahtzees.is_some() && !rules.has_jokers() {
            return Err(Error::usage(format!(
                "`{}` has no Yahtzee bonus for `max-yahtzees=` to cap",
                variant.name()
            )));
        }
    }
    cx.view.say(describe(rules));
    if !args.is_bare() {
        restart(cx, rules)?;
    }
    Ok(record! { name: rules.variant.name(), max_yahtzees: rules.max_yahtzees.map(NonZeroU8::get) })
}

fn describe(rules: Rules) -> String {
    const JOKER: &str = "Once the Yahtzee box is filled, five alike are a joker, and earn 100 more if that box holds 50.";
    let particulars = match rules.variant {
        Variant::Official => format!("{JOKER} A joker must go in its own upper box; if that is filled, in any lower box, at full value; failing that, as a zero above."),
        Variant::FreeJoker => format!("{JOKER} A joker may go in any box, but is a full house or straight only if its own upper box is filled."),
        Variant::NoBonus => "There are no jokers and no Yahtzee bonuses.".into(),
        Variant::Yatzy => "Pairs and three and four of a kind score only those dice, and a full house all five. The straights are 1-5 for 15 and 2-6 for 20. There are no jokers.".into(),
    };
    let cap = rules.max_yahtzees.map_or(String::new(), |most| {
        format!(" At most {} earn points of their own.", count(most, "Yahtzee"))
    });
    let (name, turns, bonus) =
        (rules.variant.name(), rules.categories().len(), rules.upper_bonus());
    format!(
        "The rules are `{name}`: {turns} turns of up to three rolls, and {bonus} more for 63 in the upper section. {particulars}{cap}"
    )
}
