//! `position` sets a game up by hand.

use super::setup::{current_rules, first_person, replace_game};
use super::turn::{DICE, ROLLS, TYPED_DICE, show};
use crate::games::yahtzee::engine::{
    Card, Category, Dice, Player, Roll, Rules, Standings, YahtzeeGame, check_count,
};
use crate::games::yahtzee::errors::suggest_box;
use crate::games::yahtzee::game;
use crate::games::yahtzee::shared_results::Turn;
use crate::games::yahtzee::view::draw_card;
use crate::shell::prelude::*;

const BOXES: Opt<u16> = Opt::new("BOX", "a box that is filled")
    .shown_as("POINTS")
    .family(|key| Category::parse(key).map(Category::name).map_err(|_| suggest_box(key)));
const BONUSES: Opt<u64> = Opt::new("bonuses", "Yahtzee bonuses earned so far").within(0..=12);
const KEPT: Opt<Dice> = Opt::new("kept", "the dice that were kept for this roll")
    .shown_as("FACES")
    .only_for(TYPED_DICE);
const CARD: Opt<Whole> =
    Opt::new("card", "the filled boxes as a record, or one of the `players` of `card`")
        .shown_as("RECORD");
const OPPONENTS: Opt<Whole> =
    Opt::new("opponents", "the other cards, each as for `card=`, in the order of the seats")
        .shown_as("LIST");

pub(super) const COMMANDS: &[Command] = &[Command::new("position", &position)
    .arguments(&[DICE.spec])
    .options(&[ROLLS.spec, BOXES.spec, BONUSES.spec, KEPT.spec, CARD.spec, OPPONENTS.spec])
    .role(Role::Question)
    .summary("Sets up a game at any point, or shows the position.")
    .details("It is solitaire unless there are `opponents=`.")
    .examples(&[
        "position 33333 rolls=1 yahtzee=50 threes=9",
        "position 11666 card=({ones: 2}) opponents=[{sixes: 24}]",
    ])];

#[derive(Default)]
struct CardDescription {
    name: Option<String>,
    boxes: Vec<(Category, u64)>,
    bonuses: u64,
}

impl CardDescription {
    fn read(value: &Value) -> Result<Self> {
        let Value::Record(record) = value else { return Err(value.unfit("a card", "a record")) };
        let mut card = Self::default();
        if let Some(boxes) = record.get("boxes") {
            card = Self::read(boxes)?;
            card.name = record.get("name").map(ToString::to_string);
            let bonus = record.get("yahtzee_bonus");
            card.bonuses =
                bonus.map_or(Ok(0), |points| whole_number("yahtzee_bonus", points))? / 100;
            return Ok(card);
        }
        for (key, value) in record.iter() {
            match (&**key, value) {
                // An open box, as a result and as a spreadsheet have it.
                (_, Value::Null) => {}
                (_, Value::Text(text)) if text.is_empty() => {}
                ("name", _) => card.name = Some(value.to_string()),
                ("bonuses", _) => card.bonuses = whole_number(key, value)?,
                _ => card.boxes.push((Category::parse(key)?, whole_number(key, value)?)),
            }
        }
        Ok(card)
    }

    fn card(&self, rules: Rules) -> Result<Card> {
        Ok(Card::filled_in(rules, &self.boxes, self.bonuses)?)
    }
}

fn whole_number(key: &str, value: &Value) -> Result<u64> {
    let number = match value {
        Value::Text(text) => text.trim().parse().ok(),
        _ => value.as_int().and_then(|number| number.try_into().ok()),
    };
    number.ok_or_else(|| value.unfit(&quote(key), "a whole number, 0 or more"))
}

fn position(cx: &mut Context, args: &Args) -> Result<Turn> {
    if !args.is_bare() {
        let game = described_game(cx, args)?;
        replace_game(cx, game);
    }
    let game = game(cx.session)?;
    if game.cards()[0].filled() > 0 && !game.is_over() {
        cx.view.draw(|out| draw_card(out, game));
    }
    show(cx, args)
}

fn described_game(cx: &Context, args: &Args) -> Result<YahtzeeGame> {
    let rules = current_rules(cx);
    let own = args.option(&CARD).map(|card| card.parse(CardDescription::read));
    let mut own = own.transpose()?.unwrap_or_default();
    let filled =
        |category: Category| Some((category, u64::from(args.member(&BOXES, category.name())?)));
    own.boxes.extend(Category::all().filter_map(filled));
    own.bonuses = args.option(&BONUSES).unwrap_or(own.bonuses);
    let card = own.card(rules)?;
    let player = own.name.map_or_else(|| first_person(cx), |name| Player::person(&name));

    let opponents = args.option(&OPPONENTS).map(|list| list.parse(|list| opponents(list, rules)));
    let (mut players, cards): (Vec<_>, Vec<_>) =
        opponents.transpose()?.into_iter().flatten().unzip();
    let standings = Standings::new(card, &cards)?;
    players.insert(standings.seat(), player);
    let players = Player::seat(players)?;
    let kept = args.option(&KEPT).unwrap_or_default();
    let rolls_left = args.option(&ROLLS).unwrap_or(2);
    let roll = args.get(&DICE)?.map(|dice| Roll { dice, kept, rolls_left });
    Ok(YahtzeeGame::at_position(players, standings, roll)?)
}

fn opponents(list: &Value, rules: Rules) -> Result<Vec<(Player, Card)>> {
    let list = list.to_list("`opponents=`")?;
    check_count(list.len() + 1)?;
    let opponent = |(number, value): (usize, _)| {
        let described = CardDescription::read(value)?;
        let card = described.card(rules)?;
        let unnamed =
            if list.len() == 1 { "Opponent".into() } else { format!("Opponent {number}") };
        Ok((Player::person(&described.name.unwrap_or(unnamed)), card))
    };
    (1..).zip(list.iter()).map(opponent).collect()
}
