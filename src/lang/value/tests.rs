//! These tests hold texts, lists and records against plain models, across the sizes at which their
//! form changes.

use std::rc::Rc;

use indexmap::IndexMap;
use proptest::collection::vec;
use proptest::prelude::*;

use super::{List, Record, Text, Value};

/// An edit has a kind, two earlier versions, and two numbers.
type Edit = (u8, usize, usize, usize, usize);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    vec((0..4u8, 0..3usize, 0..100usize, 0..150usize, 0..150usize), 1..40)
}

/// Picks a recent version, so that they grow, or any version.
fn version<T: Clone>(versions: &[T], back: usize) -> T {
    versions[versions.len() - 1 - back % versions.len()].clone()
}

fn places(length: usize, front: usize, back: usize) -> std::ops::Range<usize> {
    let start = front.min(length);
    start..length.saturating_sub(back).max(start)
}

proptest! {
    #![proptest_config(crate::testing::seeded(100))]

    #[test]
    fn a_list_is_like_a_vector_and_its_old_versions_stay(edits in edits()) {
        let mut versions = vec![(Rc::new(List::default()), Vec::new())];
        for (kind, own, other, a, b) in edits {
            let (mut list, mut model) = version(&versions, own);
            let (more, more_model) = match kind {
                0 if model.len() < 5000 => version(&versions, other),
                _ => (Rc::new((0..a).map(Value::from).collect()), Vec::from_iter(0..a)),
            };
            if kind < 2 {
                list.append(&more).unwrap();
                model.extend(more_model);
            } else if kind == 2 {
                let places = places(model.len(), a, b);
                (list, model) = (Rc::new(list.slice(places.clone())), model[places].to_vec());
            } else if a < model.len() {
                list.update(a, |item| *item = b.into());
                model[a] = b;
            }
            versions.push((list, model));
        }
        for (list, model) in versions {
            let (list, model) = (Value::List(list), Value::list(model));
            prop_assert_eq!((list.literal(), list.weight()), (model.literal(), model.weight()));
        }
    }

    #[test]
    fn a_text_is_like_a_string_and_its_old_versions_stay(edits in edits()) {
        let mut versions = vec![(Text::default(), String::new())];
        for (kind, own, other, a, b) in edits {
            let (mut text, mut model) = version(&versions, own);
            let (more, more_model) = match kind {
                0 if model.len() < 100_000 => version(&versions, other),
                _ => {
                    let more = ["abc", "é\r\n語"][b % 2].repeat(a * (b % 20));
                    (more.clone().into(), more)
                }
            };
            if kind < 3 {
                text.append(&more).unwrap();
                model += &more_model;
            } else {
                let places = places(model.chars().count(), a, b * b);
                text = text.slice(places.clone());
                model = model.chars().skip(places.start).take(places.len()).collect();
            }
            versions.push((text, model));
        }
        for (text, model) in versions {
            prop_assert_eq!((text.len(), text.characters()), (model.len(), model.chars().count()));
            prop_assert_eq!(&*text, model);
        }
    }

    #[test]
    fn a_record_is_like_an_ordered_map_and_its_old_versions_stay(edits in edits()) {
        let mut versions = vec![(Rc::new(Record::default()), IndexMap::new())];
        for (kind, own, _, a, b) in edits {
            let (mut record, mut model) = version(&versions, own);
            let keys = a..if kind == 0 { a + b } else { a + 1 };
            let fields = keys.map(|key| (key.to_string(), "x".repeat(b)));
            if kind < 2 {
                record.merge(&fields.clone().collect()).unwrap();
            } else {
                record.update(a.to_string().into(), |field| *field = "x".repeat(b).into());
            }
            model.extend(fields);
            versions.push((record, model));
        }
        for (record, model) in versions {
            prop_assert!(model.iter().all(|(key, text)| record.get(key).unwrap().to_string() == *text));
            let (record, model) = (Value::Record(record), Value::from(Record::from_iter(model)));
            prop_assert_eq!((record.literal(), record.weight()), (model.literal(), model.weight()));
        }
    }
}
