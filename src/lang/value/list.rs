//! Clones share a list, and changing a long one that is shared copies only a little of it.

use std::ops::Range;
use std::rc::Rc;

use either::Either;

use super::memory::{Footprint, check_size};
use super::{FEW, Value};
use crate::error::Result;

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    items: Items,
    pub(super) footprint: Footprint,
}

#[derive(Clone, Debug)]
enum Items {
    Flat(Vec<Value>),
    /// The versions of a tree share what they have in common.
    Tree(Box<imbl::Vector<Value>>),
}

impl Default for Items {
    fn default() -> Self {
        Self::Flat(Vec::new())
    }
}

impl List {
    /// Collects a list that a script makes, and that must therefore keep to the limits.
    pub fn checked(items: impl IntoIterator<Item = Value>) -> Result<Self> {
        Self::try_collect(items.into_iter().map(Ok))
    }

    /// Collects as [`Self::checked`] does, up to the first error.
    pub fn try_collect(items: impl IntoIterator<Item = Result<Value>>) -> Result<Self> {
        let mut list = Self::default();
        items.into_iter().try_for_each(|item| list.push(item?))?;
        Ok(list)
    }

    pub fn len(&self) -> usize {
        match &self.items {
            Items::Flat(items) => items.len(),
            Items::Tree(items) => items.len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get(&self, at: usize) -> Option<&Value> {
        match &self.items {
            Items::Flat(items) => items.get(at),
            Items::Tree(items) => items.get(at),
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Value> + Clone {
        match &self.items {
            Items::Flat(items) => Either::Left(items.iter()),
            Items::Tree(items) => Either::Right(items.iter()),
        }
    }

    pub fn push(&mut self, item: Value) -> Result<()> {
        check_size(self.footprint.weight + item.weight())?;
        item.check_depth(1)?;
        self.push_unchecked(item);
        Ok(())
    }

    /// Takes time in proportion to the shorter list, and changes nothing on failure.
    pub fn append(self: &mut Rc<Self>, more: &Self) -> Result<()> {
        check_size(self.footprint.weight + more.footprint.weight)?;
        if more.len() <= self.len().max(FEW) {
            let list = self.unshared();
            more.iter().for_each(|item| list.push_unchecked(item.clone()));
            return Ok(());
        }
        let (mut items, mut footprint) = (more.to_tree(), more.footprint.clone());
        for item in self.iter().rev() {
            footprint.add(item);
            items.push_front(item.clone());
        }
        *self = Rc::new(Self { items: Items::Tree(items), footprint });
        Ok(())
    }

    /// Gives the items at these places, which must exist. It takes time in proportion to them or to
    /// the other items, whichever are fewer.
    pub fn slice(&self, places: Range<usize>) -> Self {
        if places.len() <= FEW.max(self.len() / 2) {
            return places.filter_map(|at| self.get(at).cloned()).collect();
        }
        let (mut items, mut footprint) = (self.to_tree(), self.footprint.clone());
        for _ in places.end..self.len() {
            items.pop_back().inspect(|item| footprint.remove(item));
        }
        for _ in 0..places.start {
            items.pop_front().inspect(|item| footprint.remove(item));
        }
        Self { items: Items::Tree(items), footprint }
    }

    /// Changes the item at a place that it has. `change` keeps to the limits.
    pub fn update<T>(self: &mut Rc<Self>, at: usize, change: impl FnOnce(&mut Value) -> T) -> T {
        let Self { items, footprint } = self.unshared();
        let item = match items {
            Items::Flat(items) => &mut items[at],
            Items::Tree(items) => &mut items[at],
        };
        footprint.update(item, change)
    }

    fn push_unchecked(&mut self, item: Value) {
        self.footprint.add(&item);
        match &mut self.items {
            Items::Flat(items) => items.push(item),
            Items::Tree(items) => items.push_back(item),
        }
    }

    /// A list that is shared when it changes will be so again, as in each call of a `def`.
    fn unshared(self: &mut Rc<Self>) -> &mut Self {
        if Rc::strong_count(self) > 1 && self.len() > FEW {
            let footprint = self.footprint.clone();
            *self = Rc::new(Self { items: Items::Tree(self.to_tree()), footprint });
        }
        Rc::make_mut(self)
    }

    fn to_tree(&self) -> Box<imbl::Vector<Value>> {
        match &self.items {
            Items::Flat(items) => Box::new(items.iter().cloned().collect()),
            Items::Tree(items) => items.clone(),
        }
    }
}

impl FromIterator<Value> for List {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        let items = Vec::from_iter(items);
        let mut footprint = Footprint::default();
        items.iter().for_each(|item| footprint.add(item));
        Self { items: Items::Flat(items), footprint }
    }
}
