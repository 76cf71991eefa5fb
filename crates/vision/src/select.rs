//! Which of the scans that a picture gives are its puzzles.

use crate::scan::{Scan, Status};
use crate::squares::SIZE;

/// A grid whose squares are less than this share of the largest is not what was photographed.
const SMALL: f32 = 0.75;

/// Of one grid's scans, the least doubtful that solves, or else the first. None is made after one
/// that solves with few doubts.
pub fn best_framing(scans: impl Iterator<Item = Scan>) -> Option<Scan> {
    const FEW: usize = 3;
    let faults =
        |scan: &Scan| if scan.status == Status::Unique { scan.doubts.len() } else { usize::MAX };
    let mut best: Option<Scan> = None;
    for scan in scans {
        if faults(&scan) < FEW {
            return Some(scan);
        }
        best = best.into_iter().chain([scan]).min_by_key(faults);
    }
    best
}

/// Takes each grid with the side of its squares. A newspaper also prints yesterday's answer, so a
/// small grid is kept, after the others, only if it is plainly a puzzle to solve.
pub fn puzzles_among(mut grids: Vec<(Scan, f32)>) -> Vec<Scan> {
    let is_answer = |scan: &Scan| scan.cages.is_empty() && !scan.givens.contains('.');
    if !grids.iter().all(|(scan, _)| is_answer(scan)) {
        grids.retain(|(scan, _)| !is_answer(scan));
    }
    let largest = grids.iter().map(|&(_, pitch)| pitch).fold(0.0, f32::max);
    let (large, mut small): (Vec<_>, Vec<_>) =
        grids.into_iter().partition(|&(_, pitch)| pitch >= SMALL * largest);
    small.retain(|(scan, _)| scan.status == Status::Unique && blanks(scan) > 2 * SIZE);
    large.into_iter().chain(small).map(|(scan, _)| scan).collect()
}

fn blanks(scan: &Scan) -> usize {
    scan.givens.bytes().zip(scan.entered.bytes()).filter(|&both| both == (b'.', b'.')).count()
}
