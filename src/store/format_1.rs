//! Format 1 had a field for each game, and named a computer's level only inside its name.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::{File, GamePart, Script, VERSION, Words};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Format1<'a> {
    format: String,
    #[serde(rename = "version")]
    _version: u64,
    current: Option<String>,
    seed: u64,
    draws: u64,
    words: Words,
    #[serde(borrow)]
    boggle: &'a RawValue,
    #[serde(borrow)]
    bee: &'a RawValue,
    #[serde(borrow)]
    yahtzee: Option<&'a RawValue>,
    script: Script,
    checksum: String,
}

pub(super) fn migrate(text: &str) -> serde_json::Result<File<GamePart>> {
    let old: Format1 = serde_json::from_str(text)?;
    let parts = [("boggle", Some(old.boggle)), ("bee", Some(old.bee)), ("yahtzee", old.yahtzee)];
    let file = File {
        format: old.format,
        version: VERSION,
        current: old.current,
        seed: old.seed,
        draws: old.draws,
        words: old.words.in_first_edition(),
        games: parts.into_iter().filter_map(|(game, part)| Some((game.into(), part?))).collect(),
        script: old.script,
        checksum: old.checksum,
    };
    let mut file = file.with_parts_from(text);
    if let Some(yahtzee) = file.games.get_mut("yahtzee") {
        yahtzee.json = with_levels(serde_json::from_str(&yahtzee.json)?).to_string();
    }
    Ok(file)
}

/// A player was a name, `cpu` or `cpu:LEVEL`.
fn with_levels(mut yahtzee: Value) -> Value {
    let players = yahtzee.get_mut("players").and_then(Value::as_array_mut);
    for player in players.into_iter().flatten() {
        let Some(name) = player.as_str() else { continue };
        let level = if name == "cpu" { Some("perfect") } else { name.strip_prefix("cpu:") };
        *player = json!({ "name": name, "level": level });
    }
    yahtzee
}
