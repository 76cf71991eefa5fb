//! Finds the rules that a setter only drew and wrote.

use crate::puzzle::Puzzle;
use crate::scene::Form;

/// The puzzle with the rules that its drawing and its rules text state, and a list of what is left.
pub fn recognise(mut puzzle: Puzzle) -> Puzzle {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    let drawing = puzzle.scene().drawing.iter();
    for element in drawing.filter(|element| element.is_inked() && element.means.is_empty()) {
        let noun = match element.form {
            Form::Line { .. } | Form::Path { .. } => "line",
            Form::Arrow { .. } => "arrow",
            Form::Text { .. } => "text label",
            Form::Cage { .. } => "drawn cage",
            _ => "shape",
        };
        match counts.iter_mut().find(|(known, _)| *known == noun) {
            Some((_, count)) => *count += 1,
            None => counts.push((noun, 1)),
        }
    }
    let counted = |(noun, count)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let marks = counts.into_iter().map(counted).collect();
    if !puzzle.scene().is_empty() {
        puzzle.scene_mut().unread.marks = marks;
    }
    puzzle
}
