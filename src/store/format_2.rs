//! Format 2 had a flag in each game's tag for hints, and one for undo.

use serde_json::Value;

use super::{File, GamePart};

pub(super) fn migrate(mut file: File<GamePart>) -> serde_json::Result<File<GamePart>> {
    for part in file.games.values_mut() {
        let mut json = serde_json::from_str(&part.json)?;
        list_aids(&mut json);
        part.json = format!("{json:#}");
    }
    Ok(file)
}

fn list_aids(json: &mut Value) {
    match json {
        Value::Object(tag) if tag.get("has_used_undo").is_some_and(Value::is_boolean) => {
            let flags = [("has_used_coach", "hints"), ("has_used_undo", "undo")];
            let set = flags.into_iter().filter(|(flag, _)| tag.remove(*flag) == Some(true.into()));
            let aids = set.map(|(_, aid)| aid).collect();
            tag.insert("aids".into(), aids);
        }
        Value::Object(fields) => fields.values_mut().for_each(list_aids),
        Value::Array(items) => items.iter_mut().for_each(list_aids),
        _ => {}
    }
}
