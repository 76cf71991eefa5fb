//! Sharing one hard puzzle's search between threads. An easy puzzle is done before any starts.

mod classic;
mod team;

use fortyfive_engine::search::{self, Count, Solutions};
use fortyfive_engine::{Budget, GaveUp, Puzzle};

/// The work that one thread does alone first: about ten milliseconds.
const WORK_ALONE: u64 = 10_000;

/// As [`search::solve`]. Which two of several solutions it finds may depend on timing.
pub fn solve(puzzle: &Puzzle, threads: usize, budget: &mut Budget) -> Result<Solutions, GaveUp> {
    if threads == 1 || classic::is_classic(puzzle) {
        return search::solve(puzzle, budget);
    }
    let (count, grids) = team::search(puzzle, 2, threads, budget);
    let mut grids = grids.into_iter();
    match (grids.next(), grids.next()) {
        (Some(first), Some(second)) => Ok(Solutions::Multiple(first, second)),
        _ if count.gave_up => Err(GaveUp),
        (only, _) => Ok(only.map_or(Solutions::None, Solutions::Unique)),
    }
}

/// As [`search::count`].
pub fn count(puzzle: &Puzzle, limit: u64, threads: usize, budget: &mut Budget) -> Count {
    if threads == 1 {
        search::count(puzzle, limit, budget)
    } else if classic::is_classic(puzzle) {
        classic::count(puzzle, limit, threads, budget)
    } else {
        team::search(puzzle, limit, threads, budget).0
    }
}

/// The count when the parts of a search have `found` so many between them.
fn tally(found: u64, limit: u64, gave_up: bool) -> Count {
    let short = found < limit;
    Count { count: found.min(limit), complete: short && !gave_up, gave_up: short && gave_up }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fortyfive_engine::formats;

    /// A classic and a variant with too many solutions to count in [`WORK_ALONE`].
    fn long_counts() -> [Puzzle; 2] {
        let classic = format!("1234567894567891237891234562345678915{}", ".".repeat(44));
        let variant = r#"{"size": 6, "givens": "1234.. ...... ...... ...... ...... ......"}"#;
        [&classic, variant].map(|text| formats::parse(text).unwrap())
    }

    #[test]
    fn threads_count_what_one_does() {
        for puzzle in long_counts() {
            let mut budget = Budget::unlimited();
            let alone = search::count(&puzzle, u64::MAX, &mut budget);
            assert!(budget.spent() > WORK_ALONE, "{alone:?} for {}", budget.spent());
            for limit in [u64::MAX, alone.count, alone.count - 1, 5] {
                let expected = search::count(&puzzle, limit, &mut Budget::unlimited());
                assert_eq!(count(&puzzle, limit, 3, &mut Budget::unlimited()), expected);
            }
        }
    }

    #[test]
    fn threads_give_up_when_the_budget_does() {
        for size in [9, 8] {
            let text = format!(r#"{{"size": {size}, "givens": "{}"}}"#, ".".repeat(size * size));
            let mut budget = Budget::of_work(3 * WORK_ALONE);
            let counted = count(&formats::parse(&text).unwrap(), u64::MAX, 3, &mut budget);
            assert!(counted.count > 0 && counted.gave_up && !counted.complete);
        }
    }

    #[test]
    fn threads_solve_as_one_does() {
        for line in
            include_str!("../../benches/puzzles/killer-hard.jsonl").lines().skip(3).step_by(4)
        {
            let puzzle = formats::parse(line).unwrap();
            let alone = search::solve(&puzzle, &mut Budget::unlimited());
            assert_eq!(solve(&puzzle, 3, &mut Budget::unlimited()), alone);
        }
    }
}
