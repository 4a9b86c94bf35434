//! The seal is a checksum of what a save says. Its spacing and the order of its keys do not count.
//!
//! It is not the language's `checksum`, which rounds floats. Files hold both, so neither may
//! change.

use std::hash::Hasher;

use fnv::FnvHasher;
use itertools::Itertools;
use serde_json::Value;

pub(super) const KEY: &str = "checksum";

/// Sums all of a save but the checksum itself.
pub(super) fn of(save: &Value) -> String {
    let mut hasher = FnvHasher::default();
    feed_fields(save.as_object().into_iter().flatten().filter(|(key, _)| *key != KEY), &mut hasher);
    format!("{:016x}", hasher.finish())
}

fn feed_fields<'a>(fields: impl Iterator<Item = (&'a String, &'a Value)>, hasher: &mut FnvHasher) {
    for (key, value) in fields.sorted_unstable_by_key(|&(key, _)| key) {
        hasher.write(key.as_bytes());
        hasher.write(&[0xfe]);
        feed(value, hasher);
    }
}

/// Each value is a letter for its kind, its contents, and a byte that no text has.
fn feed(value: &Value, hasher: &mut FnvHasher) {
    match value {
        Value::String(text) => {
            hasher.write(b"t");
            hasher.write(text.as_bytes());
        }
        Value::Array(items) => {
            hasher.write(b"l");
            items.iter().for_each(|item| feed(item, hasher));
        }
        Value::Object(fields) => {
            hasher.write(b"r");
            feed_fields(fields.iter(), hasher);
        }
        // By its bits, since how a float is written differs between versions of serde_json.
        _ if let Some(float) = value.as_f64().filter(|_| value.is_f64()) => {
            hasher.write(format!("f{}", float.to_bits()).as_bytes());
        }
        _ => hasher.write(format!("v{value}").as_bytes()),
    }
    hasher.write(&[0xff]);
}
