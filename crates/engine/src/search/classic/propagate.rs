//! Singles and locked candidates, for the whole grid at once and without a branch.
//!
//! A strip is the three squares that a box shares with a row or a column. Rows and columns are
//! never looked at as such: keeping each digit to strips that can be completed across the band or
//! stack clears a placed digit from its lines, and turns a line's hidden single into a box's.

use super::board::ALL_DIGITS;
use super::lanes::Lanes;

pub(super) enum Outcome<L> {
    Solved,
    /// Nothing more follows, and some square has several candidates.
    Stalled,
    /// There is no solution. The boxes in which that showed are not zero.
    Broken(L),
}

/// Removes candidates until nothing more follows.
#[inline(always)]
pub(super) fn propagate<L: Lanes>(squares: &mut [L; 9]) -> Outcome<L> {
    let all_digits = L::splat(ALL_DIGITS);
    // Candidates only go, so a box has changed exactly when the sum of its sets has fallen.
    let mut last_sum = L::splat(9 * ALL_DIGITS + 1);
    loop {
        let (rows, columns) = possible_strips(squares);
        let missing = all_digits.without(in_any(rows) & in_any(columns));
        let loose = in_several(rows) | in_several(columns);
        let mut in_open_squares = L::splat(0);
        for place in 0..9 {
            let digits = squares[place] & rows[place / 3] & columns[place % 3];
            // A digit that is down to one row and one column of its box takes that square.
            squares[place] = digits.without(loose.only_where(digits.without(loose)));
            in_open_squares = in_open_squares | squares[place].without_lowest();
        }
        let faults = missing | in_open_squares.without(loose);
        if !faults.is_zero() {
            return Outcome::Broken(faults);
        }
        let sum = clear_singles_from_boxes(squares);
        if (loose | all_digits.without(sum)).is_zero() {
            return Outcome::Solved;
        }
        if (last_sum - sum).is_zero() {
            return Outcome::Stalled;
        }
        last_sum = sum;
    }
}

/// Removes each square's only candidate from the rest of its box, and returns the sum of each
/// box's sets before that.
#[inline(always)]
pub(super) fn clear_singles_from_boxes<L: Lanes>(squares: &mut [L; 9]) -> L {
    let (mut sum, mut open_sum) = (L::splat(0), L::splat(0));
    for &digits in &*squares {
        sum = sum + digits;
        open_sum = open_sum + digits.only_where(digits.without_lowest());
    }
    // Adding singles gives their union unless two are equal, and then any removal is sound.
    let singles = sum - open_sum;
    for digits in squares {
        *digits = digits.without(singles.only_where(digits.without_lowest()));
    }
    sum
}

/// The digits that each box's three row strips, and its three column strips, can hold.
#[inline(always)]
fn possible_strips<L: Lanes>(squares: &[L; 9]) -> ([L; 3], [L; 3]) {
    let [a, b, c, d, e, f, g, h, i] = *squares;
    let rows = [a | b | c, d | e | f, g | h | i];
    let columns = [a | d | g, b | e | h, c | f | i];
    let beside = [rows[0].along_band(), rows[1].along_band(), rows[2].along_band()];
    let below = [columns[0].along_stack(), columns[1].along_stack(), columns[2].along_stack()];
    (completable(rows, beside), completable(columns, below))
}

/// Keeps a digit in a strip only if the two other boxes can take it in the two other lines.
#[inline(always)]
fn completable<L: Lanes>(strips: [L; 3], in_other_boxes: [[L; 2]; 3]) -> [L; 3] {
    let mut kept = strips;
    for line in 0..3 {
        let (one, other) = (in_other_boxes[(line + 1) % 3], in_other_boxes[(line + 2) % 3]);
        kept[line] = strips[line] & ((one[0] & other[1]) | (one[1] & other[0]));
    }
    kept
}

#[inline(always)]
fn in_any<L: Lanes>([first, second, third]: [L; 3]) -> L {
    first | second | third
}

#[inline(always)]
fn in_several<L: Lanes>([first, second, third]: [L; 3]) -> L {
    (first & second) | ((first | second) & third)
}
