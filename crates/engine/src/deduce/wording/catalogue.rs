//! The message catalogue, from which every sentence of a hint is made.
//!
//! It is written in Fluent, and a library parses it. We fill its gaps ourselves, since the library
//! that does so brings floating point and every language's plurals: a tenth of the site's first
//! load. A test holds our sentences equal to that library's.

use crate::arrange::Arrange;
use crate::deduce::step::Term;
use fluent_syntax::ast::{
    self, Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use std::sync::LazyLock;

const SOURCE: &str = include_str!("en.ftl");

/// In the order of their ids.
static ENGLISH: LazyLock<Vec<ast::Message<&str>>> = LazyLock::new(|| {
    let Ok(resource) = fluent_syntax::parser::parse_runtime(SOURCE) else {
        unreachable!("a test reads the catalogue")
    };
    let message = |entry| if let Entry::Message(message) = entry { Some(message) } else { None };
    let mut messages: Vec<_> = resource.body.into_iter().filter_map(message).collect();
    messages.arrange_by_key(|message| message.id.name);
    messages
});

/// A message of the catalogue, and the values for its gaps.
pub(in crate::deduce) struct Message {
    pub(in crate::deduce) id: &'static str,
    pub(in crate::deduce) values: Vec<(&'static str, String)>,
}

/// `message!("is", cells = "r1c1", count = 1)`.
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::deduce::wording::Message {
            id: $id,
            values: Vec::new(),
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
    pub(in crate::deduce) fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    pub(in crate::deduce) fn text(&self) -> String {
        let text = self.entry().and_then(|entry| self.filled(entry.value.as_ref()?));
        debug_assert!(text.is_some(), "{} cannot be made from {:?}", self.id, self.values);
        text.unwrap_or_else(|| self.id.into())
    }

    /// The players' terms that it uses.
    pub(super) fn terms(&self) -> Vec<Term> {
        let term = |attribute: &ast::Attribute<&str>| {
            Some(Term { id: attribute.id.name.into(), text: self.filled(&attribute.value)? })
        };
        self.entry().into_iter().flat_map(|entry| &entry.attributes).filter_map(term).collect()
    }

    fn entry(&self) -> Option<&'static ast::Message<&'static str>> {
        Some(&ENGLISH[ENGLISH.binary_search_by_key(&self.id, |entry| entry.id.name).ok()?])
    }

    /// Nothing if a value is missing, or a gap is neither a variable, a string nor a choice by one.
    fn filled(&self, pattern: &Pattern<&str>) -> Option<String> {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression: Expression::Inline(gap) } => {
                    text += self.value(gap)?;
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let value = self.value(selector)?;
                    let chosen = variants.iter().find(|variant| selects(value, &variant.key));
                    let chosen = chosen.or_else(|| variants.iter().find(|variant| variant.default));
                    text += &self.filled(&chosen?.value)?;
                }
            }
        }
        Some(text)
    }

    fn value<'a>(&'a self, gap: &InlineExpression<&'a str>) -> Option<&'a str> {
        match gap {
            InlineExpression::StringLiteral { value } => Some(value),
            InlineExpression::VariableReference { id } => {
                self.values.iter().rfind(|(name, _)| *name == id.name).map(|(_, value)| &**value)
            }
            _ => None,
        }
    }
}

/// English has one singular, and all other numbers take the default.
fn selects(value: &str, key: &VariantKey<&str>) -> bool {
    match *key {
        VariantKey::NumberLiteral { value: number } => value == number,
        VariantKey::Identifier { name } => value == name || (value, name) == ("1", "one"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
    use std::collections::BTreeSet;

    #[test]
    fn every_message_reads_as_the_fluent_library_has_it() {
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(SOURCE.into()).unwrap()).unwrap();
        let name = |rest: &'static str| rest.split([' ', '}']).next().unwrap();
        let names: BTreeSet<&str> = SOURCE.split('$').skip(1).map(name).collect();
        let values = ["0", "1", "2", "3", "8", "11", "one", "few", "many", "r1c1"];
        let mut random = crate::random::Random::new(1);
        for _ in 0..60 {
            let drawn = names.iter().map(|&name| (name, random.pick(&values).unwrap()));
            let drawn: Vec<(&str, &str)> = drawn.collect();
            let arguments: FluentArgs =
                drawn.iter().map(|&(name, value)| (name, FluentValue::try_number(value))).collect();
            let theirs =
                |pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
            for id in ENGLISH.iter().map(|entry| entry.id.name) {
                let ours =
                    drawn.iter().fold(message!(id), |ours, &(name, value)| ours.with(name, value));
                let entry = bundle.get_message(id).unwrap();
                assert_eq!(ours.text(), theirs(entry.value().unwrap()));
                let terms = entry.attributes().map(|attribute| theirs(attribute.value()));
                assert!(ours.terms().into_iter().map(|term| term.text).eq(terms), "{id}");
            }
        }
    }
}
