//! A checksum is a short text that tells values apart. Scripts hold it, so it never changes.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::Value;

impl Value {
    /// Floats count to four decimals, whole ones as integers, and a record's fields in any order.
    pub fn checksum(&self) -> String {
        let mut hasher = FnvHasher::default();
        self.feed(&mut hasher);
        format!("{:016x}", hasher.finish())
    }

    /// Each value is a letter for its kind, its contents, and a byte that no text has.
    fn feed(&self, hasher: &mut FnvHasher) {
        match self {
            Self::Text(text) => {
                hasher.write(b"t");
                hasher.write(text.as_bytes());
            }
            Self::List(items) => {
                hasher.write(b"l");
                items.iter().for_each(|item| item.feed(hasher));
            }
            Self::Record(record) => {
                hasher.write(b"r");
                let mut fields: Vec<_> = record.iter().collect();
                fields.sort_unstable_by(|a, b| str::cmp(a.0, b.0));
                for (key, value) in fields {
                    Self::Text(key.clone()).feed(hasher);
                    value.feed(hasher);
                }
            }
            Self::Float(number) => {
                let scaled = (number * 1e4).round();
                match Self::Float(scaled / 1e4).as_int() {
                    Some(whole) => hasher.write(format!("v{whole}").as_bytes()),
                    None => hasher.write(format!("f{scaled}").as_bytes()),
                }
            }
            _ => hasher.write(format!("v{self}").as_bytes()),
        }
        hasher.write(&[0xff]);
    }
}
