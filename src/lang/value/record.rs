//! Clones share a record, and changing a large one that is shared copies only a little of it.

use std::rc::Rc;

use either::Either;
use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;

use super::memory::{Footprint, check_size};
use super::{FEW, Text, Value};
use crate::error::Result;

/// The fields stay in the order in which they were added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    fields: Fields,
    pub(super) footprint: Footprint,
}

#[derive(Clone, Debug)]
enum Fields {
    Flat(IndexMap<Text, Value, FxBuildHasher>),
    Tree(Box<Tree>),
}

/// The versions of a tree share what they have in common.
#[derive(Clone, Debug)]
struct Tree {
    fields: imbl::Vector<(Text, Value)>,
    places: imbl::HashMap<Text, usize>,
}

impl Default for Fields {
    fn default() -> Self {
        Self::Flat(IndexMap::default())
    }
}

impl Record {
    /// Collects fields up to the first error, and keeps to the limits as [`Self::insert`] does.
    pub fn try_collect(mut fields: impl Iterator<Item = Result<(Text, Value)>>) -> Result<Self> {
        let mut record = Self::default();
        fields.try_for_each(|field| field.and_then(|(key, value)| record.insert(key, value)))?;
        Ok(record)
    }

    pub fn len(&self) -> usize {
        match &self.fields {
            Fields::Flat(fields) => fields.len(),
            Fields::Tree(tree) => tree.fields.len(),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        match &self.fields {
            Fields::Flat(fields) => fields.get(key),
            Fields::Tree(tree) => tree.places.get(key).map(|&at| &tree.fields[at].1),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Text, &Value)> + Clone {
        match &self.fields {
            Fields::Flat(fields) => Either::Left(fields.iter()),
            Fields::Tree(tree) => {
                Either::Right(tree.fields.iter().map(|(key, value)| (key, value)))
            }
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &Text> + Clone {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> + Clone {
        self.iter().map(|(_, value)| value)
    }

    pub fn with(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.insert_unchecked(key.into().into(), value.into());
        self
    }

    /// Gives this record's fields, then those of `more`.
    pub fn and(mut self, more: &Self) -> Self {
        more.iter().for_each(|(key, value)| self.insert_unchecked(key.clone(), value.clone()));
        self
    }

    pub fn filtered(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let mut kept = Self::default();
        for (key, value) in self.iter().filter(|(key, _)| is_kept(key)) {
            kept.insert_unchecked(key.clone(), value.clone());
        }
        kept
    }

    /// Sets a field of a record that a script makes, and that must therefore keep to the limits.
    pub fn insert(&mut self, key: Text, value: Value) -> Result<()> {
        check_size(self.footprint.weight + key.len() + value.weight())?;
        value.check_depth(1)?;
        self.insert_unchecked(key, value);
        Ok(())
    }

    /// Takes time in proportion to `more`, whose fields win. It changes nothing on failure.
    pub fn merge(self: &mut Rc<Self>, more: &Self) -> Result<()> {
        let replaced = more.keys().filter_map(|key| Some(key.len() + self.get(key)?.weight()));
        check_size(self.footprint.weight + more.footprint.weight - replaced.sum::<usize>())?;
        let record = self.unshared();
        *record = std::mem::take(record).and(more);
        Ok(())
    }

    /// Changes a field, which is added as null if it is not there. `change` keeps to the limits.
    pub fn update<T>(self: &mut Rc<Self>, key: Text, change: impl FnOnce(&mut Value) -> T) -> T {
        self.unshared().update_own(key, change)
    }

    fn insert_unchecked(&mut self, key: Text, value: Value) {
        self.update_own(key, |field| *field = value);
    }

    fn update_own<T>(&mut self, key: Text, change: impl FnOnce(&mut Value) -> T) -> T {
        let Self { fields, footprint } = self;
        let field = match fields {
            Fields::Flat(fields) => match fields.entry(key) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    footprint.add_field(entry.key());
                    entry.insert(Value::Null)
                }
            },
            Fields::Tree(tree) => {
                let Tree { fields, places } = &mut **tree;
                let at = places.get(&key).copied().unwrap_or(fields.len());
                if at == fields.len() {
                    footprint.add_field(&key);
                    places.insert(key.clone(), at);
                    fields.push_back((key, Value::Null));
                }
                &mut fields[at].1
            }
        };
        footprint.update(field, change)
    }

    /// A record that is shared when it changes will be so again, as in each call of a `def`.
    fn unshared(self: &mut Rc<Self>) -> &mut Self {
        if Rc::strong_count(self) > 1 && self.len() > FEW && matches!(self.fields, Fields::Flat(_))
        {
            let fields = self.iter().map(|(key, value)| (key.clone(), value.clone())).collect();
            let tree = Tree { fields, places: self.keys().cloned().zip(0..).collect() };
            let footprint = self.footprint.clone();
            *self = Rc::new(Self { fields: Fields::Tree(Box::new(tree)), footprint });
        }
        Rc::make_mut(self)
    }
}

impl<K: Into<String>, V: Into<Value>> FromIterator<(K, V)> for Record {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(fields: I) -> Self {
        fields.into_iter().fold(Self::default(), |record, (key, value)| record.with(key, value))
    }
}
