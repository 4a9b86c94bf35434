//! Clones share a text, and joining or cutting a long one copies only a little of it.

use std::borrow::Borrow;
use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, Range};
use std::rc::Rc;

use ropey::Rope;

use super::memory::{Charge, OVERHEAD, check_size};
use crate::error::Result;

/// Up to so many bytes, copying is quicker than a rope.
const SHORT: usize = 4096;

#[derive(Clone, Debug)]
pub(crate) struct Text(Rc<Contents>);

/// At least one of the two forms is there. The other is made from it when it is needed.
#[derive(Debug)]
struct Contents {
    string: OnceCell<String>,
    rope: OnceCell<Rope>,
    characters: usize,
    charge: Charge,
}

impl Text {
    /// Takes a text that a script makes, and that must therefore keep to the limits.
    pub fn checked(text: String) -> Result<Self> {
        check_size(text.len())?;
        Ok(text.into())
    }

    /// Gives the length in bytes.
    pub fn len(&self) -> usize {
        self.0.string.get().map_or_else(|| self.rope().len_bytes(), String::len)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn characters(&self) -> usize {
        self.0.characters
    }

    /// Changes nothing on failure.
    pub fn append(&mut self, more: &Self) -> Result<()> {
        if more.len() <= SHORT {
            return self.push_str(more);
        }
        check_size(self.len() + more.len())?;
        *self = if self.is_empty() {
            more.clone()
        } else if self.len() <= SHORT {
            more.edited(|rope| rope.insert(0, self))
        } else {
            self.edited(|rope| rope.append(more.rope().clone()))
        };
        Ok(())
    }

    /// Changes nothing on failure.
    pub fn push_str(&mut self, more: &str) -> Result<()> {
        check_size(self.len() + more.len())?;
        if let Some(own) = Rc::get_mut(&mut self.0).filter(|own| own.rope.get().is_none())
            && let Some(string) = own.string.get_mut()
        {
            string.push_str(more);
            own.characters += more.chars().count();
            own.charge.add(more.len());
        } else if self.len() <= SHORT {
            *self = [self, more].concat().into();
        } else if !more.is_empty() {
            *self = self.edited(|rope| rope.insert(rope.len_chars(), more));
        }
        Ok(())
    }

    /// Gives the characters at these places, which must exist.
    pub fn slice(&self, places: Range<usize>) -> Self {
        let is_ascii = self.len() == self.characters();
        match self.0.string.get() {
            Some(string) if is_ascii && places.len() <= SHORT => string[places].to_owned().into(),
            _ if self.len() <= SHORT / 16 => {
                String::from_iter(self.chars().skip(places.start).take(places.len())).into()
            }
            _ if places.len() <= SHORT / 16 => String::from(self.rope().slice(places)).into(),
            _ => Self::of_rope(self.rope().slice(places).into()),
        }
    }

    fn rope(&self) -> &Rope {
        self.0.rope.get_or_init(|| Rope::from_str(self))
    }

    fn edited(&self, edit: impl FnOnce(&mut Rope)) -> Self {
        let mut rope = self.rope().clone();
        edit(&mut rope);
        Self::of_rope(rope)
    }

    fn of_rope(rope: Rope) -> Self {
        let (characters, charge) = (rope.len_chars(), Charge::of(OVERHEAD + rope.len_bytes()));
        Self(Rc::new(Contents { string: OnceCell::new(), rope: rope.into(), characters, charge }))
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        let (characters, charge) = (text.chars().count(), Charge::of(OVERHEAD + text.len()));
        Self(Rc::new(Contents { string: text.into(), rope: OnceCell::new(), characters, charge }))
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
        self.0.string.get_or_init(|| self.rope().into())
    }
}

impl Borrow<str> for Text {
    fn borrow(&self) -> &str {
        self
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && **self == **other
    }
}

impl Eq for Text {}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}
