//! What f-puzzles and SudokuPad write as text: cage labels, notes hidden in them, and answers.

use super::ReadError;
use super::draft::Draft;
use super::error::quote;
use super::node::Node;
use super::text::{non_blank, split_while};
use crate::grid::Cell;
use crate::rules::{AntiKing, AntiKnight, Constraint, Parts};
use serde_json::Value;

impl Draft {
    /// Reads a square whose `value` is a given only with `given`. Older files write 0 for none.
    pub(super) fn read_given(&mut self, cell: Cell, square: &Node) -> Result<(), ReadError> {
        if !square.get("given").is_set() {
            return Ok(());
        }
        let value = square.get("value").optional_number()?.filter(|&value| value > 0);
        value.map_or(Ok(()), |value| self.give(cell, value))
    }

    /// An area whose label is its number, or is something that we cannot read.
    pub(super) fn add_labelled(&mut self, rule: &Constraint, cells: &[Cell], label: &Node) {
        let number = label.as_number();
        if number.is_none() && rule.definition().fields.iter().any(|field| field.required) {
            return self.skip_drawing("drawn cage", 1);
        }
        if let (None, Some(text), Some(cell)) = (number, label.text(), cells.iter().min()) {
            let text = quote(&text);
            self.warn(format!(
                "the cage at {cell} is labelled {text}, and was read as having no total"
            ));
        }
        self.import(rule.another(Parts::on(cells).numbered(number)));
    }

    /// Reads a cage's label if it is a note such as `title: ...` or marks fog, and says if it was.
    pub(super) fn read_cage_note(&mut self, label: &Node) -> bool {
        let label = label.value.as_str().unwrap_or_default();
        if matches!(label, "FOW" | "FOGLIGHT") {
            self.lack("fog");
            return true;
        }
        let (name, rest) = split_while(label, |mark| mark.is_ascii_alphabetic());
        let Some(text) = rest.strip_prefix(':').filter(|_| name.len() > 2) else { return false };
        self.read_note(name, &Node::root(&text.trim().into()));
        true
    }

    /// Reads one entry of a puzzle's metadata.
    pub(super) fn read_note(&mut self, name: &str, note: &Node) {
        let is_on = note.is_set();
        match name.to_ascii_lowercase().as_str() {
            "title" => self.about.title = self.about.title.take().or(note.text()),
            "author" => self.about.author = self.about.author.take().or(note.text()),
            "rules" if self.about.rules != note.text() => {
                let rules = self.about.rules.get_or_insert_default();
                rules.extend((!rules.is_empty()).then_some('\n'));
                rules.extend(note.text());
                self.about.rules.take_if(|rules| rules.is_empty());
            }
            "solution" => self.claim_written(note),
            "antiknight" if is_on => self.add_switch(AntiKnight {}),
            "antiking" if is_on => self.add_switch(AntiKing {}),
            "norowcol" if is_on => self.lack("rows and columns in which digits may repeat"),
            "foglight" if is_on => self.lack("fog"),
            "bgimage" => self.skip_drawing("background picture", 1),
            _ => {}
        }
    }

    /// Adds a rule once, though these programs may state it in several places.
    pub(super) fn add_switch(&mut self, rule: impl Into<Constraint>) {
        let rule = rule.into();
        if !self.constraints.contains(&rule) {
            self.add(rule);
        }
    }

    /// Takes a list of numbers, or a string of them, as the claimed answer.
    pub(super) fn claim_written(&mut self, answer: &Node) {
        let text = match answer.value {
            Value::Array(_) => answer.text().map(|text| text.replace('\n', ",")),
            _ => answer.text(),
        };
        let text = text.as_deref().and_then(non_blank).unwrap_or_default();
        let values: Vec<Option<u32>> = match text.contains(',') {
            true => text.split(',').map(|number| number.trim().parse().ok()).collect(),
            false => text.chars().map(|mark| mark.to_digit(17)).collect(),
        };
        self.claim(&values);
    }
}
