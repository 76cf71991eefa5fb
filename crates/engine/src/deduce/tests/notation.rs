//! A short way to write 9x9 puzzles and positions.

use crate::Puzzle;
use crate::deduce::board::Board;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use serde_json::{Value, json};

/// A square, or the rectangle `r1c1:r2c3`.
pub(super) fn squares(text: &str) -> Vec<Cell> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (first, last): (Cell, Cell) = (first.parse().unwrap(), last.parse().unwrap());
    let row = |row| (first.column()..=last.column()).map(move |column| Cell::new(row, column));
    (first.row()..=last.row()).flat_map(row).collect()
}

fn digits(text: &str) -> DigitSet {
    text.chars().map(|digit| Digit::from_char(digit).unwrap()).collect()
}

/// `r1c1#5`.
pub(super) fn candidate(text: &str) -> (Cell, DigitSet) {
    let (cell, digit) = text.split_once('#').unwrap();
    (cell.parse().unwrap(), digits(digit))
}

/// Clues parted by `;`, each a type, a sum if it has one, and squares.
pub(super) fn puzzle(clues: &str) -> Puzzle {
    let clue = |text: &str| {
        let mut words = text.split_whitespace().peekable();
        let mut clue = json!({"type": words.next()?});
        if let Some(sum) = words.next_if(|word| !word.starts_with('r')) {
            clue["sum"] = json!(sum.parse::<u32>().unwrap());
        }
        if words.peek().is_some() {
            clue["cells"] = json!(words.flat_map(squares).collect::<Vec<_>>());
        }
        Some(clue)
    };
    Puzzle::from_json(json!({"constraints": clues.split(';').filter_map(clue).collect::<Value>()}))
        .unwrap()
}

/// Every candidate, less what the items say: `r1c1=12` keeps digits, `r1c1-12` removes them, and
/// `12@row1=r1c1,r1c2` leaves digits only those places in a house.
pub(super) fn position(puzzle: &Puzzle, items: &str) -> Board {
    let mut board = Board::new(puzzle.givens());
    for item in items.split_whitespace() {
        let (left, right) = item.split_once(['=', '-']).unwrap();
        let (cells, gone): (CellSet, _) = match left.split_once('@') {
            Some((confined, name)) => {
                let mut houses = puzzle.geometry().houses();
                let house =
                    houses.find(|house| house.to_string().replace(' ', "") == name).unwrap();
                (house.cells - right.split(',').flat_map(squares).collect(), digits(confined))
            }
            None if item.contains('=') => {
                (squares(left).iter().collect(), DigitSet::up_to(9) - digits(right))
            }
            None => (squares(left).iter().collect(), digits(right)),
        };
        cells.iter().for_each(|cell| board.remove(cell, gone & board[cell]));
    }
    board
}
