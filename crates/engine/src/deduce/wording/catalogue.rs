//! The message catalogue, from which every sentence of a hint is made.

use crate::deduce::step::Term;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::sync::LazyLock;

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!("en.ftl").to_owned();
    let resource = FluentResource::try_new(source).expect("the catalogue parses");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
});

/// A message of the catalogue, and the values for its gaps.
pub(in crate::deduce) struct Message {
    pub(in crate::deduce) id: &'static str,
    pub(in crate::deduce) values: FluentArgs<'static>,
}

/// `message!("is", cells = "r1c1", count = 1)`.
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::deduce::wording::Message {
            id: $id,
            values: fluent_bundle::FluentArgs::new(),
        }$(.with(stringify!($name), $value))*
    };
}

/// The text of a message.
macro_rules! phrase {
    ($($message:tt)*) => { $crate::deduce::wording::message!($($message)*).text() };
}

/// Adds a message to a telling as a sentence.
macro_rules! say {
    ($telling:expr, $($message:tt)*) => {{
        let message = $crate::deduce::wording::message!($($message)*);
        $telling.say(&message)
    }};
}

pub(in crate::deduce) use {message, phrase, say};

impl Message {
    pub(in crate::deduce) fn with(
        mut self,
        name: &'static str,
        value: impl Into<fluent_bundle::FluentValue<'static>>,
    ) -> Self {
        self.values.set(name, value);
        self
    }

    pub(in crate::deduce) fn text(&self) -> String {
        let mut errors = Vec::new();
        let pattern = ENGLISH.get_message(self.id).and_then(|message| message.value());
        let text = pattern.map(|own| ENGLISH.format_pattern(own, Some(&self.values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{}: {errors:?}", self.id);
        text.unwrap_or(self.id.into()).into_owned()
    }

    /// The players' terms that it uses.
    pub(super) fn terms(&self) -> Vec<Term> {
        let Some(message) = ENGLISH.get_message(self.id) else { return Vec::new() };
        let term = |attribute: fluent_bundle::FluentAttribute| Term {
            id: attribute.id().into(),
            text: ENGLISH
                .format_pattern(attribute.value(), Some(&self.values), &mut Vec::new())
                .into(),
        };
        message.attributes().map(term).collect()
    }
}
