//! Where to guess.

use super::lanes::{Lanes, Stored, lane_of};

/// A square's rank holds its score above its number, so that no two are equal.
const POINT: u16 = 1 << 7;
/// For each candidate fewer than four. It outweighs the points for all 20 open peers.
const FEW_CANDIDATES: u16 = 32 * POINT;
/// For the squares of a box that keeps failing. It outweighs everything else.
const SUSPECT: u16 = 128 * POINT;

/// Each square's number: nine times its place, plus its box.
const NUMBERS: [Stored; 9] = {
    let mut numbers = [[0; 16]; 9];
    let mut number = 0;
    while number < 81 {
        numbers[number / 9][lane_of(number % 9 / 3, number % 3)] = number as u16;
        number += 1;
    }
    numbers
};

/// For each box, every bit in its lane and none in the others.
const ONE_BOX: [Stored; 9] = {
    let mut masks = [[0; 16]; 9];
    let mut index = 0;
    while index < 9 {
        masks[index][lane_of(index / 3, index % 3)] = 0x7fff;
        index += 1;
    }
    masks
};

/// The open square to guess in: its place, and a mask of its box. It has few candidates and many
/// open peers, so that either answer settles much; but boxes that are not zero in `suspects`
/// come first.
#[inline(always)]
pub(super) fn choose<L: Lanes>(squares: &[L; 9], suspects: L) -> (usize, L) {
    let (mut in_rows, mut in_columns) = ([L::splat(0); 3], [L::splat(0); 3]);
    for place in 0..9 {
        let open = L::splat(POINT).only_where(squares[place].without_lowest());
        in_rows[place / 3] = in_rows[place / 3] + open;
        in_columns[place % 3] = in_columns[place % 3] + open;
    }
    let for_box = in_rows[0] + in_rows[1] + in_rows[2] + L::splat(2 * FEW_CANDIDATES);
    let for_box = for_box + L::splat(SUSPECT).only_where(suspects);
    for line in 0..3 {
        let (beside, below) = (in_rows[line].along_band(), in_columns[line].along_stack());
        in_rows[line] = for_box + beside[0] + beside[1];
        in_columns[line] = below[0] + below[1];
    }
    let mut best = L::splat(0);
    for place in 0..9 {
        let past_one = squares[place].without_lowest();
        let past_two = past_one.without_lowest();
        let rank = in_rows[place / 3] + in_columns[place % 3] + L::load(&NUMBERS[place])
            - L::splat(FEW_CANDIDATES).only_where(past_two)
            - L::splat(FEW_CANDIDATES).only_where(past_two.without_lowest());
        best = best.max(rank.only_where(past_one));
    }
    let number = usize::from(greatest(best) % POINT);
    (number / 9, L::load(&ONE_BOX[number % 9]))
}

#[inline(always)]
fn greatest<L: Lanes>(lanes: L) -> u16 {
    let [next, last] = lanes.along_band();
    let of_band = lanes.max(next).max(last);
    let [next, last] = of_band.along_stack();
    of_band.max(next).max(last).store()[0]
}
