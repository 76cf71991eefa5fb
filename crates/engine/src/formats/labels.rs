//! What f-puzzles and SudokuPad write as text: cage labels, notes hidden in them, and answers.

use super::ReadError;
use super::draft::Draft;
use super::error::quote;
use super::node::Node;
use super::scenery::character;
use super::text::{non_blank, split_number, split_while, strip_prefix};
use crate::grid::{Cell, Place, Places};
use crate::rules::{AntiKing, AntiKnight, Constraint, Parts};
use crate::scene::{Element, Form};
use crate::shapes::Colour;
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

    /// An area whose label is its number, or is something that we can only draw.
    pub(super) fn add_labelled(&mut self, rule: &Constraint, cells: &[Cell], label: &Node) {
        let number = label.as_number();
        let is_a_clue =
            number.is_some() || rule.definition().fields.iter().all(|field| !field.required);
        let clue = is_a_clue.then(|| rule.another(Parts::on(cells).numbered(number)));
        self.add_drawn(clue, Element::cage(cells.iter().copied().collect(), label.text()));
    }

    /// A cage as its setter drew it, and any clue that it states. Only a look that ours would lose
    /// is kept.
    pub(super) fn add_drawn(&mut self, clue: Option<Constraint>, mut element: Element) {
        let Some(clue) = clue else { return self.draw(element) };
        let (before, number) = (self.constraints.len(), clue.parts().number);
        self.import(clue);
        let is_black = |colour: Option<Colour>| colour == Some(Colour::BLACK);
        let is_plain = match &element.form {
            Form::Cage { label: Some(label), cells } if number.is_none() => {
                let cell = cells.iter().next().map(|cell| cell.to_string()).unwrap_or_default();
                self.leave_unread(format!("the label {} of the cage at {cell}", quote(label)));
                false
            }
            Form::Cage { label, .. } => {
                is_black(element.colour) && (label.is_none() || is_black(element.fill))
            }
            _ => false,
        };
        if !is_plain {
            element.means = self.constraints[before..].to_vec();
            self.draw(element);
        }
    }

    /// Reads a cage's label if it is a note such as `title: ...` or marks fog, and says if it was.
    pub(super) fn read_cage_note(&mut self, label: &Node, cells: Places) -> bool {
        let label = label.value.as_str().unwrap_or_default();
        if label == "FOW" {
            self.light_lamps(cells);
            return true;
        }
        let is_bare = |rest: &&str| rest.is_empty() || rest.starts_with(':');
        if let Some(listed) = strip_prefix(label, "foglight").filter(is_bare) {
            self.light(cells | named_places(listed));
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
                // Older puzzles spell out their line ends.
                rules.extend(note.text().map(|text| text.replace("\\n", "\n")));
                self.about.rules.take_if(|rules| rules.is_empty());
            }
            "solution" => self.claim_written(note),
            "antiknight" if is_on => self.add_switch(AntiKnight {}),
            "antiking" if is_on => self.add_switch(AntiKing {}),
            "norowcol" if is_on => {
                self.no_sudoku = Some("digits may repeat in its rows and columns".into())
            }
            "foglight" if is_on => self.light(named_places(&note.text().unwrap_or_default())),
            "bgimage" => self.leave_unread("a background picture, which is not fetched"),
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
        let mark = |word: &str| match (word.parse(), word.chars().collect::<Vec<_>>().as_slice()) {
            (Ok(number), _) => character(number),
            (_, &[mark]) => mark,
            _ => '.',
        };
        let text = text.to_ascii_uppercase();
        self.claim_marks(match text.contains(',') {
            true => text.split(',').map(str::trim).map(mark).collect(),
            false => text.chars().collect(),
        });
    }
}

/// The squares of a text such as `r1c1r1c2` or `r1c1-r3c3`.
pub(super) fn named_places(text: &str) -> Places {
    let (mut places, mut range_start) = (Places::default(), None);
    for name in text.split(['r', 'R']) {
        let parse = || {
            let (row, rest) = split_number(name)?;
            let (column, rest) = split_number(strip_prefix(rest, "c")?)?;
            Some((Place::new(row as isize - 1, column as isize - 1)?, rest.starts_with('-')))
        };
        let Some((place, starts_range)) = parse() else { continue };
        places = places | Places::between(range_start.unwrap_or(place), place);
        range_start = starts_range.then_some(place);
    }
    places
}
