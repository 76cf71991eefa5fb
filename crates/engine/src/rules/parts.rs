//! A clue taken apart, so that code which knows only placements can read one and make one.

use super::Side;
use crate::grid::{Cell, Digit};

/// Every field that a clue can have. Those that its rule lacks are as in [`Self::NONE`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Parts<'a> {
    pub(crate) cells: &'a [Cell],
    pub(crate) circle: &'a [Cell],
    pub(crate) from: Side,
    pub(crate) index: usize,
    pub(crate) number: Option<u32>,
    pub(crate) digits: &'a [Digit],
    /// A place among the options of its choice field.
    pub(crate) choice: Option<usize>,
}

impl<'a> Parts<'a> {
    pub(crate) const NONE: Self = Self::on(&[]);

    pub(crate) const fn on(cells: &'a [Cell]) -> Self {
        let from = Side::Left;
        Self { cells, circle: &[], from, index: 0, number: None, digits: &[], choice: None }
    }

    /// Outside row or column `index`, from 1.
    pub(crate) const fn beside(from: Side, index: usize) -> Self {
        Self { from, index, ..Self::NONE }
    }

    pub(crate) const fn numbered(self, number: Option<u32>) -> Self {
        Self { number, ..self }
    }
}

/// A field of a clue. Its type says which of the [`Parts`] it is.
pub(crate) trait Part {
    fn put<'a>(&'a self, name: &str, parts: &mut Parts<'a>);
    fn take(name: &str, parts: Parts) -> Self;
    fn is_absent(&self) -> bool {
        false
    }
}

/// The type of a choice field.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// In the order of the field's options.
    const OPTIONS: &[Self];
}

impl Part for Vec<Cell> {
    fn put<'a>(&'a self, name: &str, parts: &mut Parts<'a>) {
        *(if name == "circle" { &mut parts.circle } else { &mut parts.cells }) = self;
    }

    fn take(name: &str, parts: Parts) -> Self {
        (if name == "circle" { parts.circle } else { parts.cells }).to_vec()
    }
}

impl Part for Vec<Digit> {
    fn put<'a>(&'a self, _: &str, parts: &mut Parts<'a>) {
        parts.digits = self;
    }

    fn take(_: &str, parts: Parts) -> Self {
        parts.digits.to_vec()
    }
}

impl Part for Side {
    fn put(&self, _: &str, parts: &mut Parts) {
        parts.from = *self;
    }

    fn take(_: &str, parts: Parts) -> Self {
        parts.from
    }
}

impl Part for usize {
    fn put(&self, _: &str, parts: &mut Parts) {
        parts.index = *self;
    }

    fn take(_: &str, parts: Parts) -> Self {
        parts.index
    }
}

impl Part for u32 {
    fn put(&self, _: &str, parts: &mut Parts) {
        parts.number = Some(*self);
    }

    fn take(_: &str, parts: Parts) -> Self {
        parts.number.unwrap_or(0)
    }
}

impl Part for Option<u32> {
    fn put(&self, _: &str, parts: &mut Parts) {
        parts.number = *self;
    }

    fn take(_: &str, parts: Parts) -> Self {
        parts.number
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<C: Choice> Part for C {
    fn put(&self, _: &str, parts: &mut Parts) {
        parts.choice = C::OPTIONS.iter().position(|option| option == self);
    }

    fn take(_: &str, parts: Parts) -> Self {
        C::OPTIONS[parts.choice.unwrap_or(0)]
    }
}

impl<C: Choice> Part for Option<C> {
    fn put(&self, _: &str, parts: &mut Parts) {
        parts.choice = C::OPTIONS.iter().position(|&option| Some(option) == *self);
    }

    fn take(_: &str, parts: Parts) -> Self {
        parts.choice.map(|place| C::OPTIONS[place])
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

/// Declares the clue of the file's `DEFINITION`: its struct, its JSON, and its [`Parts`].
macro_rules! clue {
    (
        $(#[$about:meta])*
        pub struct $clue:ident { $($(#[$about_field:meta])* pub $field:ident: $type:ty,)* }
    ) => {
        $(#[$about])*
        #[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $clue {
            $(
                $(#[$about_field])*
                #[serde(skip_serializing_if = "Part::is_absent")]
                pub $field: $type,
            )*
        }

        impl $clue {
            pub(super) fn from_parts(_parts: Parts) -> Self {
                Self { $($field: Part::take(stringify!($field), _parts),)* }
            }
        }

        impl Placed for $clue {
            fn definition(&self) -> &Definition {
                &const { DEFINITION.for_this_build() }
            }

            fn parts(&self) -> Parts<'_> {
                let mut _parts = Parts::NONE;
                $(self.$field.put(stringify!($field), &mut _parts);)*
                _parts
            }

            fn another(&self, parts: Parts) -> Constraint {
                Self::from_parts(parts).into()
            }
        }
    };
}

pub(crate) use clue;
