//! Tells the puzzle's digits from the player's: by handwriting, and by the ink's colour and depth.

use crate::marks::Marks;
use crate::plane::{Point, brightness, quantile};
use crate::squares::{SIZE, SQUARES, corner};

/// Inks whose tints are closer than the first are the same, and further than the second are not.
const SAME_TINT: f32 = 0.16;
const OTHER_TINT: f32 = 0.27;
/// Puzzles with more givens than this are rare, so some are likely the player's, in the same ink.
const MOST_GIVENS: usize = 46;

/// The parts of a square where inks are sampled, each as its top-left and bottom-right corners.
const TOTAL_AREA: [Point; 2] = [Point::new(0.09, 0.09), Point::new(0.34, 0.34)];
const DIGIT_AREA: [Point; 2] = [Point::new(0.25, 0.25), Point::new(0.78, 0.78)];
const DIGIT_AREA_BELOW_TOTAL: [Point; 2] = [Point::new(0.25, 0.45), Point::new(0.78, 0.78)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Owner {
    pub is_player: bool,
    pub is_sure: bool,
}

#[derive(Debug, Clone, Copy, Default)]
struct Ink {
    /// How red and how blue it is for its depth, so that a thin stroke has the tint of a thick one.
    tint: Point,
    /// The share of the paper's light that it takes.
    depth: f32,
}

/// Whose each square's digit is, if it has one.
pub fn owners(marks: &Marks, is_killer: bool) -> Vec<Owner> {
    let filled: Vec<usize> = (0..SQUARES).filter(|&square| marks.digits[square][0] < 0.5).collect();
    // Coloured cages are no cast.
    let whites = whites(marks, if is_killer { SIZE } else { 1 });
    let digit_area = if is_killer { DIGIT_AREA_BELOW_TOTAL } else { DIGIT_AREA };
    let inks: Vec<Ink> =
        (0..SQUARES).map(|s| ink(marks, whites[s], corner(s), digit_area)).collect();
    // One smudged digit may look handwritten; a hand leaves several, or leaves no doubt.
    let has_hand = filled.iter().filter(|&&square| marks.by_hand[square] > 0.95).count() >= 3;
    let is_by_hand = |square: usize| marks.by_hand[square] > if has_hand { 0.5 } else { 0.97 };
    let printed: Vec<Ink> = filled.iter().filter(|&&s| !is_by_hand(s)).map(|&s| inks[s]).collect();

    let print = if is_killer {
        let headed = (0..SQUARES).filter(|&square| marks.totals[square][0] < 0.5);
        middle(headed.map(|square| ink(marks, whites[square], corner(square), TOTAL_AREA).tint))
    } else {
        plainest_common_tint(&printed)
    };
    let difference = |ink: Ink| match is_killer {
        // Totals may be coloured where givens are black.
        true => unlikeness(ink.tint, print).min(ink.tint.length()),
        false => unlikeness(ink.tint, print),
    };
    let (same_tint, other_tint) =
        bounds_of_print(printed.iter().map(|&ink| difference(ink)).collect());
    let alike = printed.iter().filter(|&&ink| difference(ink) < other_tint);
    let pale = paler_than(alike.map(|ink| ink.depth).collect());

    let owner = |square: usize| {
        let (difference, by_hand) = (difference(inks[square]), marks.by_hand[square]);
        let (is_player, is_sure) = if marks.digits[square][0] >= 0.5 {
            (is_by_hand(square) && has_hand, true)
        } else if difference > other_tint {
            (true, true)
        } else if is_by_hand(square) {
            (true, has_hand && by_hand > 0.9)
        } else if inks[square].depth < pale {
            (true, false)
        } else {
            (false, difference < same_tint && by_hand < if has_hand { 0.1 } else { 0.7 })
        };
        Owner { is_player, is_sure }
    };
    let mut owners: Vec<Owner> = (0..SQUARES).map(owner).collect();
    let givens: Vec<usize> =
        filled.into_iter().filter(|&square| !owners[square].is_player).collect();
    if givens.len() > MOST_GIVENS {
        givens.into_iter().for_each(|square| owners[square].is_sure = false);
    }
    owners
}

/// The colour of the paper about each square, as a share of its brightness. A camera's cast drifts
/// across a page; `reach` is how many squares each way it is judged from.
fn whites(marks: &Marks, reach: usize) -> Vec<[f32; 3]> {
    if marks.sheet.is_inverted {
        return vec![[1.0; 3]; SQUARES];
    }
    let grounds = marks.straight.grounds();
    let white = |square: usize| {
        let is_near = |other: &usize| {
            (other / SIZE).abs_diff(square / SIZE).max((other % SIZE).abs_diff(square % SIZE))
                <= reach
        };
        let near = || (0..SQUARES).filter(is_near).map(|other| grounds[other]);
        let colour =
            [0, 1, 2].map(|i| quantile(&mut near().map(|c| c[i]).collect::<Vec<_>>(), 0.6));
        colour.map(|level| (level + 1.0) / (brightness(colour) + 1.0))
    };
    (0..SQUARES).map(white).collect()
}

/// The strongest ink in a part of the square.
fn ink(marks: &Marks, white: [f32; 3], corner: Point, [from, to]: [Point; 2]) -> Ink {
    const SIDE: usize = 24;
    const STRONGEST: usize = 20;
    let along = |step: usize| from.towards(to, step as f32 / SIDE as f32);
    let mut colours: Vec<[f32; 3]> = (0..SIDE * SIDE)
        .map(|i| marks.straight.colour(corner + Point::new(along(i % SIDE).x, along(i / SIDE).y)))
        .map(|colour| [0, 1, 2].map(|i| colour[i] / white[i]))
        .collect();
    colours.sort_by(|&a, &b| brightness(a).total_cmp(&brightness(b)));
    if marks.sheet.is_inverted {
        colours.reverse();
    }
    let ground = brightness(colours[colours.len() * 3 / 4]);
    let ink @ [red, green, blue] = [0, 1, 2]
        .map(|i| colours[..STRONGEST].iter().map(|c| c[i]).sum::<f32>() / STRONGEST as f32);
    let contrast = (ground - brightness(ink)).abs();
    let light = if marks.sheet.is_inverted { 255.0 - ground } else { ground };
    Ink {
        tint: Point::new(red - green, blue - (red + green) / 2.0) * (1.0 / (contrast + 25.0)),
        depth: contrast / (light + 1.0),
    }
}

/// How far a tint is from another. A strong colour varies more from stroke to stroke than grey.
fn unlikeness(tint: Point, from: Point) -> f32 {
    (tint - from).length() / (1.0 + from.dot(from))
}

/// The differences from the print below which a digit is surely of its ink, and above which it is
/// surely not. One ink spreads with no gap in a poor photo, and a screen keeps two near inks apart.
fn bounds_of_print(mut differences: Vec<f32>) -> (f32, f32) {
    const GAP: f32 = 0.07;
    differences.sort_by(f32::total_cmp);
    let widen =
        |spread: f32, &next: &f32| if next < OTHER_TINT.min(spread + GAP) { next } else { spread };
    let spread = differences.iter().fold(0.0, widen);
    let others = &differences[differences.partition_point(|&difference| difference <= spread)..];
    match others {
        [nearest, _, _, ..] if *nearest > (2.0 * spread).max(2.0 * GAP) => {
            let between = OTHER_TINT.min((spread + nearest) / 2.0);
            (between, between)
        }
        _ => (SAME_TINT.max(spread + GAP / 2.0), OTHER_TINT.max(spread + GAP)),
    }
}

fn middle(tints: impl Iterator<Item = Point>) -> Point {
    let (mut xs, mut ys): (Vec<f32>, Vec<f32>) = tints.map(|tint| (tint.x, tint.y)).unzip();
    Point::new(quantile(&mut xs, 0.5), quantile(&mut ys, 0.5))
}

/// Of the tints that enough digits share to be a classic's givens, the nearest to grey.
fn plainest_common_tint(inks: &[Ink]) -> Point {
    let tints = || inks.iter().map(|ink| ink.tint);
    let near = |tint: Point| tints().filter(move |&other| unlikeness(other, tint) < SAME_TINT);
    let common = tints().filter(|&tint| near(tint).count() >= 14);
    let plainest = common.min_by(|a, b| a.length().total_cmp(&b.length()));
    plainest.map_or_else(|| middle(tints()), |tint| middle(near(tint)))
}

/// The depth that parts a paler group of digits from a deeper, or 0 if there is no clear gap.
fn paler_than(mut depths: Vec<f32>) -> f32 {
    depths.sort_by(f32::total_cmp);
    let gaps = depths.windows(2).take(depths.len().saturating_sub(4));
    let widest = gaps.max_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
    widest.filter(|pair| pair[1] > 1.17 * pair[0]).map_or(0.0, |pair| pair[1])
}
