//! `rules` shows or changes the rule set.

use std::num::NonZeroU8;

use super::setup::{current_rules, restart};
use crate::games::yahtzee::engine::{Rules, Variant};
use crate::shell::prelude::*;

impl Choice for Variant {}

pub(crate) const VARIANT: Arg<Option<Variant>> = Arg::new("NAME").called("a rule set");
const MAX_YAHTZEES: Opt<u8> =
    Opt::new("max-yahtzees", "how many Yahtzees earn points of their own: the 50 and the bonuses")
        .within(1..=255);

pub(crate) const RULES: Command = Command::new("rules", &rules)
    .arguments(&[VARIANT.spec])
    .options(&[MAX_YAHTZEES.spec])
    .role(Role::Shared)
    .summary("Shows the rules, or starts a new game under others: official, free-joker, no-bonus or yatzy.")
    .examples(&["yahtzee rules", "yahtzee rules official max-yahtzees=4"]);

results! {
    struct RulesInForce {
        name: &'static str,
        max_yahtzees: Option<u8>,
    }
}

fn rules(cx: &mut Context, args: &Args) -> Result<RulesInForce> {
    let mut rules = current_rules(cx);
    if !args.is_bare() {
        let variant = args.get(&VARIANT)?.unwrap_or(rules.variant);
        rules = Rules::new(variant, args.option(&MAX_YAHTZEES).and_then(NonZeroU8::new))?;
    }
    cx.view.say(describe(rules));
    if !args.is_bare() {
        restart(cx, rules)?;
    }
    let max_yahtzees = rules.max_yahtzees.map(NonZeroU8::get);
    Ok(RulesInForce { name: rules.variant.name(), max_yahtzees })
}

pub(crate) fn describe(rules: Rules) -> String {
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
