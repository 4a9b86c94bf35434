//! `pick` draws from a list or a range by chance.

use rustc_hash::FxHashMap;

use crate::chance::Stream;
use crate::lang::List;
use crate::shell::prelude::*;

const LIST: Arg<Whole> = Arg::new("LIST");
const COUNT: Opt<usize> =
    Opt::new("count", "how many, from different places in the list").within(0..=1_000_000);

pub(super) const PICK: Command = Command::new("pick", &pick)
    .arguments(&[LIST.spec])
    .options(&[COUNT.spec])
    .summary("Draws an item of a list or range by chance, as the seed has it.")
    .examples(&["pick ['Ann', 'Bob', 'Cy']", "pick 1..49 count=6"]);

results! {
    struct PickedItems {
        item: Option<Value>,
        items: List,
    }
}

fn pick(cx: &mut Context, args: &Args) -> Result<PickedItems> {
    let list = args.get(&LIST)?.or_range();
    let wanted = args.option(&COUNT).unwrap_or(1);
    let length = list.parse(|list| length(list, wanted))?;
    let places = places(cx.session.generator.draw().stream(0), length, wanted);
    let items = List::checked(places.map(|at| match &list.0 {
        Value::Range(range) => Value::Int(range.first + at as i64),
        Value::List(items) => items.get(at).cloned().into(),
        _ => unreachable!("it has a length"),
    }))?;
    cx.view.say(join(items.iter(), ", "));
    Ok(PickedItems { item: items.get(0).cloned(), items })
}

fn length(list: &Value, wanted: usize) -> Result<usize> {
    let length = match list {
        Value::Range(range) => u32::try_from(range.len()).map_err(|_| {
            Error::limit(format!("the range has more than the limit of {} numbers", u32::MAX))
        })? as usize,
        _ => list.to_list("`pick`")?.len(),
    };
    if wanted > length {
        return Err(Error::usage(format!("cannot pick {wanted} from {}", count(length, "item"))));
    }
    Ok(length)
}

/// Gives the start of a shuffle of `0..length`, and keeps only the places that it has changed.
fn places(mut chance: Stream, length: usize, wanted: usize) -> impl Iterator<Item = usize> {
    let mut moved = FxHashMap::default();
    (0..wanted).map(move |next| {
        let chosen = next + chance.below(length - next);
        let in_its_stead = moved.remove(&next).unwrap_or(next);
        if chosen == next {
            in_its_stead
        } else {
            moved.insert(chosen, in_its_stead).unwrap_or(chosen)
        }
    })
}
