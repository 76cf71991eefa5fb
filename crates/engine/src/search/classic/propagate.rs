//! Singles and locked candidates, for the whole grid at once, with no branch on any one square.
//!
//! A strip is the three squares that a box shares with a row or a column. Rows and columns are
//! never looked at as such: keeping each digit to strips that can be completed across the band or
//! stack clears a placed digit from its lines, and turns a line's hidden single into a box's.

use super::board::ALL_DIGITS;
use super::lanes::Lanes;

pub(super) enum Outcome<L> {
    Solved,
    /// Little more follows, and some square has several candidates.
    Stalled,
    /// There is no solution. The boxes in which that showed are not zero.
    Broken(L),
}

/// The digits that each box can hold in its three row strips, and in its three column strips.
#[derive(Clone, Copy)]
struct Strips<L> {
    rows: [L; 3],
    columns: [L; 3],
}

/// Removes candidates until a round changes no strip.
#[inline(always)]
pub(super) fn propagate<L: Lanes>(squares: &mut [L; 9]) -> Outcome<L> {
    let all_digits = L::splat(ALL_DIGITS);
    let mut last_sum = L::splat(6 * ALL_DIGITS + 1);
    loop {
        clear_singles_from_boxes(squares);
        let strips = Strips::of(squares);
        if (last_sum - strips.sum()).is_zero() {
            return Outcome::Stalled;
        }
        let strips = strips.completable();
        last_sum = strips.sum();
        let loose = in_several(strips.rows) | in_several(strips.columns);
        let missing = all_digits.without(in_any(strips.rows) & in_any(strips.columns));
        let faults = missing | keep_to_strips(squares, strips, loose);
        if !faults.is_zero() {
            return Outcome::Broken(faults);
        }
        if loose.is_zero() {
            // A digit's strips may cross at a square that had already lost it.
            let lost = all_digits.without(in_any(Strips::of(squares).rows));
            return if lost.is_zero() { Outcome::Solved } else { Outcome::Broken(lost) };
        }
    }
}

/// Removes each square's only candidate from the rest of its box.
#[inline(always)]
fn clear_singles_from_boxes<L: Lanes>(squares: &mut [L; 9]) {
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
}

/// Removes what the strips rule out. A digit that is not `loose` is down to one row and one column
/// of its box, and takes that square. The result is not zero in a box where two take the same one.
#[inline(always)]
fn keep_to_strips<L: Lanes>(squares: &mut [L; 9], strips: Strips<L>, loose: L) -> L {
    let mut in_open_squares = L::splat(0);
    for (place, square) in squares.iter_mut().enumerate() {
        let digits = *square & strips.rows[place / 3] & strips.columns[place % 3];
        *square = digits.without(loose.only_where(digits.without(loose)));
        in_open_squares = in_open_squares | square.without_lowest();
    }
    in_open_squares.without(loose)
}

impl<L: Lanes> Strips<L> {
    #[inline(always)]
    fn of(squares: &[L; 9]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = *squares;
        Self { rows: [a | b | c, d | e | f, g | h | i], columns: [a | d | g, b | e | h, c | f | i] }
    }

    /// Digits only go, so a box's strips have changed exactly when this has fallen.
    #[inline(always)]
    fn sum(self) -> L {
        let Self { rows, columns } = self;
        rows[0] + rows[1] + rows[2] + columns[0] + columns[1] + columns[2]
    }

    #[inline(always)]
    fn completable(self) -> Self {
        let Self { rows, columns } = self;
        let beside = [rows[0].along_band(), rows[1].along_band(), rows[2].along_band()];
        let below = [columns[0].along_stack(), columns[1].along_stack(), columns[2].along_stack()];
        Self { rows: completable(rows, beside), columns: completable(columns, below) }
    }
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
