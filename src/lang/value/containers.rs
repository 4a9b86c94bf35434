//! Texts, lists and records. They share on clone and know their own size.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Value;
use super::memory::{Charge, check_size};
use crate::error::{Error, Result};
use crate::lang::limits::MAX_NESTING;

/// What the allocator takes for a container, beside its contents.
const OVERHEAD: usize = 96;

#[derive(Clone, Debug)]
pub(crate) struct Text(Rc<(String, Charge)>);

impl Text {
    /// A text that a script makes, and that must therefore keep to the limits.
    pub fn checked(text: String) -> Result<Self> {
        check_size(text.len())?;
        Ok(text.into())
    }

    /// Appends in place unless the text is shared. Changes nothing on failure.
    pub fn append(&mut self, more: &str) -> Result<()> {
        check_size(self.len() + more.len())?;
        let (text, charge) = Rc::make_mut(&mut self.0);
        text.push_str(more);
        charge.add(more.len());
        Ok(())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        let charge = Charge::of(OVERHEAD + text.len());
        Self(Rc::new((text, charge)))
    }
}

impl Default for Text {
    fn default() -> Self {
        String::new().into()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.0
    }
}

impl Borrow<str> for Text {
    fn borrow(&self) -> &str {
        self
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Text {}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

/// The size and depth of all that a container holds.
#[derive(Clone, Debug)]
pub(super) struct Footprint {
    pub weight: usize,
    pub depth: usize,
    charge: Charge,
}

impl Default for Footprint {
    fn default() -> Self {
        Self { weight: 0, depth: 0, charge: Charge::of(OVERHEAD) }
    }
}

impl Footprint {
    fn add(&mut self, item: &Value) {
        self.weight += item.weight();
        self.depth = self.depth.max(item.depth());
        self.charge.add(size_of::<Value>());
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    items: Vec<Value>,
    footprint: Footprint,
}

impl List {
    /// A list that a script makes, and that must therefore keep to the limits.
    pub fn checked(items: impl IntoIterator<Item = Value>) -> Result<Self> {
        let mut list = Self::default();
        items.into_iter().try_for_each(|item| list.push(item))?;
        Ok(list)
    }

    pub fn push(&mut self, item: Value) -> Result<()> {
        check_size(self.footprint.weight + item.weight())?;
        if item.depth() >= MAX_NESTING {
            return Err(Error::limit(format!(
                "lists are nested deeper than the limit of {MAX_NESTING}"
            )));
        }
        self.extend([item]);
        Ok(())
    }

    /// Appends in place unless the list is shared. Changes nothing on failure.
    pub fn append(self: &mut Rc<Self>, more: &Self) -> Result<()> {
        check_size(self.footprint.weight + more.footprint.weight)?;
        Rc::make_mut(self).extend(more.iter().cloned());
        Ok(())
    }

    fn extend(&mut self, items: impl IntoIterator<Item = Value>) {
        self.items.extend(items.into_iter().inspect(|item| self.footprint.add(item)));
    }

    pub(super) fn footprint(&self) -> &Footprint {
        &self.footprint
    }
}

impl FromIterator<Value> for List {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        let mut list = Self::default();
        list.extend(items);
        list
    }
}

impl Deref for List {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.items
    }
}

/// Named fields, in the order in which they were added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    fields: IndexMap<Text, Value, FxBuildHasher>,
    footprint: Footprint,
}

impl Record {
    pub fn with(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.insert(key.into().into(), value.into());
        self
    }

    /// This record's fields, then those of `more`.
    pub fn and(mut self, more: Self) -> Self {
        more.fields.into_iter().for_each(|(key, value)| self.insert(key, value));
        self
    }

    fn insert(&mut self, key: Text, value: Value) {
        self.footprint.weight += key.len();
        self.footprint.add(&value);
        self.fields.insert(key, value);
    }

    pub(super) fn footprint(&self) -> &Footprint {
        &self.footprint
    }
}

impl<K: Into<String>, V: Into<Value>> FromIterator<(K, V)> for Record {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(fields: I) -> Self {
        fields.into_iter().fold(Self::default(), |record, (key, value)| record.with(key, value))
    }
}

impl Deref for Record {
    type Target = IndexMap<Text, Value, FxBuildHasher>;

    fn deref(&self) -> &Self::Target {
        &self.fields
    }
}
