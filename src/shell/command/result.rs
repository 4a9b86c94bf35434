//! A handler returns a struct, whose fields become those of the command's result.

use crate::lang::{List, Record, Value};

/// The macro [`results!`] implements this.
pub(crate) trait CommandResult {
    fn fields() -> Vec<Field>;

    fn add_to(self, record: Record) -> Record;
}

/// A field of a result has a type of this kind.
pub(crate) trait ResultPart: Into<Value> {
    /// Gives the fields of the declared struct that this type is, or is a list of.
    fn inner_fields() -> Vec<Field> {
        Vec::new()
    }
}

macro_rules! plain_parts {
    ($($type:ty),+) => {$(impl ResultPart for $type {})+};
}
plain_parts!(bool, char, u8, u16, u32, u64, usize, i64, f64, String, &str, List, Record, Value);

impl<T: ResultPart> ResultPart for Option<T> {
    fn inner_fields() -> Vec<Field> {
        T::inner_fields()
    }
}

impl<T: ResultPart> ResultPart for Vec<T> {
    fn inner_fields() -> Vec<Field> {
        T::inner_fields()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Named {
        name: &'static str,
        is_replayed: bool,
        is_spoiler: bool,
        inner: Vec<Field>,
    },
    /// Each game has one field, under its name.
    EachGame,
    /// The fields are those of whichever game is shown.
    Shown,
}

/// Declares structs that are results, or parts of one. A field's type is anything that becomes a
/// [`Value`], and `as` after it picks one of the [`modes`].
macro_rules! results {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$note:meta])* $field:ident: $type:ty $(as $mode:ident)?,)*
        }
    )*) => {$(
        $(#[$attribute])*
        $visibility struct $name {
            $($(#[$note])* pub $field: $type,)*
        }

        const _: () = {
            use $crate::lang::{Record, Value};
            use $crate::shell::modes::{self, Mode};

            impl $crate::shell::CommandResult for $name {
                fn fields() -> Vec<$crate::shell::Field> {
                    [$(<modes::Chosen<$(modes::$mode)?> as Mode<$type>>::fields(modes::key(stringify!($field)))),*].concat()
                }

                fn add_to(self, record: Record) -> Record {
                    $(let key = modes::key(stringify!($field));
                    let record = <modes::Chosen<$(modes::$mode)?> as Mode<$type>>::add(record, key, self.$field);)*
                    record
                }
            }

            impl $crate::shell::ResultPart for $name {
                fn inner_fields() -> Vec<$crate::shell::Field> {
                    <Self as $crate::shell::CommandResult>::fields()
                }
            }

            impl From<$name> for Value {
                fn from(result: $name) -> Self {
                    $crate::shell::CommandResult::add_to(result, Record::default()).into()
                }
            }
        };
    )*};
}

pub(crate) use results;

/// A mode decides how a field of a struct goes into the result.
pub(crate) mod modes {
    use super::{CommandResult, Field, Record, ResultPart};

    /// The field's own fields stand in its place.
    pub(crate) struct Flattened;

    /// It is left out when it is `None`, where any other field would be null.
    pub(crate) struct Optional;

    /// A replay does not check this field, since it is a path, or wording that may change.
    pub(crate) type NotReplayed = Plain<false, false>;

    /// Its keys are a puzzle's answers, so Tab does not offer them.
    pub(crate) type Spoiler = Plain<true, true>;

    pub(crate) struct Plain<const IS_REPLAYED: bool, const IS_SPOILER: bool>;

    /// This is the mode that is named, if one is.
    pub(crate) type Chosen<M = Plain<true, false>> = M;

    pub(crate) trait Mode<T> {
        fn fields(name: &'static str) -> Vec<Field>;

        fn add(record: Record, name: &'static str, value: T) -> Record;
    }

    /// `box` and `move` are Rust's own words, and so are written `r#box` and `r#move`.
    pub(crate) fn key(identifier: &'static str) -> &'static str {
        identifier.trim_start_matches("r#")
    }

    impl<T: ResultPart, const IS_REPLAYED: bool, const IS_SPOILER: bool> Mode<T>
        for Plain<IS_REPLAYED, IS_SPOILER>
    {
        fn fields(name: &'static str) -> Vec<Field> {
            let inner = T::inner_fields();
            vec![Field::Named { name, is_replayed: IS_REPLAYED, is_spoiler: IS_SPOILER, inner }]
        }

        fn add(record: Record, name: &'static str, value: T) -> Record {
            record.with(name, value)
        }
    }

    impl<T: ResultPart> Mode<Option<T>> for Optional {
        fn fields(name: &'static str) -> Vec<Field> {
            <Chosen as Mode<T>>::fields(name)
        }

        fn add(record: Record, name: &'static str, value: Option<T>) -> Record {
            match value {
                Some(value) => record.with(name, value),
                None => record,
            }
        }
    }

    impl<T: CommandResult> Mode<T> for Flattened {
        fn fields(_: &'static str) -> Vec<Field> {
            T::fields()
        }

        fn add(record: Record, _: &'static str, value: T) -> Record {
            value.add_to(record)
        }
    }
}

/// This is the result of a command that does one of two things.
pub(crate) enum Either<A, B> {
    First(A),
    Second(B),
}

impl<A: CommandResult, B: CommandResult> CommandResult for Either<A, B> {
    fn fields() -> Vec<Field> {
        let first = A::fields();
        let second = B::fields().into_iter().filter(|field| !first.contains(field));
        first.iter().cloned().chain(second).collect()
    }

    fn add_to(self, record: Record) -> Record {
        match self {
            Self::First(result) => result.add_to(record),
            Self::Second(result) => result.add_to(record),
        }
    }
}

/// Each game has a value, under its name.
pub(crate) struct ByGame(pub Record);

impl CommandResult for ByGame {
    fn fields() -> Vec<Field> {
        vec![Field::EachGame]
    }

    fn add_to(self, record: Record) -> Record {
        record.and(&self.0)
    }
}

/// This is the result of the command that shows a game.
pub(crate) struct AsShown(pub Record);

impl CommandResult for AsShown {
    fn fields() -> Vec<Field> {
        vec![Field::Shown]
    }

    fn add_to(self, record: Record) -> Record {
        record.and(&self.0)
    }
}
