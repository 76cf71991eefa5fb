use super::*;
use crate::grid::{Cell, Digit, Geometry, Grid};
use crate::random::Random;

/// Random digits that break no rule yet but leave no solution, for a reason in one corner.
const SPARSE_AND_IMPOSSIBLE: &str =
    ".............4.9..9...6........5...........2.....3.........12.....7.9.....2......";

fn classic(givens: Grid) -> Puzzle {
    Puzzle::new(Geometry::default(), givens, Vec::new()).unwrap()
}

fn fits(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let (row, column) = (cell.row(), cell.column());
    (0..9).all(|step| {
        let in_box = Cell::new(row / 3 * 3 + step / 3, column / 3 * 3 + step % 3);
        let peers = [Cell::new(row, step), Cell::new(step, column), in_box];
        peers.iter().all(|&peer| peer == cell || grid[peer] != Some(digit))
    })
}

fn fitting(grid: &Grid, cell: Cell) -> Vec<Digit> {
    (0..9).map(Digit::from_index).filter(|&digit| fits(grid, cell, digit)).collect()
}

/// The oracle: plain backtracking.
fn enumerate(grid: &mut Grid, found: &mut Vec<String>) {
    let blanks = grid.cells().filter(|&cell| grid[cell].is_none());
    let Some(cell) = blanks.min_by_key(|&cell| fitting(grid, cell).len()) else {
        if grid.filled().all(|(cell, digit)| fits(grid, cell, digit)) {
            found.push(grid.to_string());
        }
        return;
    };
    for digit in fitting(grid, cell) {
        grid[cell] = Some(digit);
        enumerate(grid, found);
    }
    grid[cell] = None;
}

/// So many squares of a random full grid, of which `spoiled` then get a random digit.
fn random_givens(random: &mut Random, kept: usize, spoiled: usize) -> Grid {
    let mut grid = Grid::empty(9);
    // The three boxes on the diagonal share no line, so any filling of them can be completed.
    for corner in [0, 3, 6] {
        let mut digits: Vec<Digit> = (0..9).map(Digit::from_index).collect();
        random.shuffle(&mut digits);
        for (place, digit) in digits.into_iter().enumerate() {
            grid[Cell::new(corner + place / 3, corner + place % 3)] = Some(digit);
        }
    }
    let Ok(Solutions::Multiple(mut grid, _)) = solve(&classic(grid), &mut Budget::unlimited())
    else {
        panic!("three boxes leave many solutions");
    };
    let mut cells: Vec<Cell> = grid.cells().collect();
    random.shuffle(&mut cells);
    cells[kept..].iter().for_each(|&cell| grid[cell] = None);
    cells[..spoiled].iter().for_each(|&cell| grid[cell] = Some(Digit::from_index(random.below(9))));
    grid
}

/// The first solutions in the order found, and the work that they took.
fn listed(explore: Explore, givens: &Grid, limit: usize) -> (Vec<String>, u64) {
    let (mut found, mut budget) = (Vec::new(), Budget::unlimited());
    let mut keep = |solved: &Board| {
        found.push(board::to_grid(solved).to_string());
        if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    explore(&board::from_givens(givens), &mut budget, &mut keep).unwrap();
    (found, budget.spent())
}

#[test]
fn finds_exactly_the_solutions_that_backtracking_finds() {
    let mut random = Random::new(1);
    let mut seen = [0; 3];
    for round in 0..400 {
        let givens = random_givens(&mut random, 33 + round % 49, round % 3);
        let mut expected = Vec::new();
        enumerate(&mut givens.clone(), &mut expected);
        let (mut found, _) = listed(explore, &givens, usize::MAX);
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{givens}");
        seen[expected.len().min(2)] += 1;

        let puzzle = classic(givens);
        let counted = count(&puzzle, u64::MAX, &mut Budget::unlimited());
        assert_eq!((counted.count, counted.complete), (expected.len() as u64, true));
        match solve(&puzzle, &mut Budget::unlimited()).unwrap() {
            Solutions::None => assert!(expected.is_empty()),
            Solutions::Unique(only) => assert_eq!(expected, [only.to_string()]),
            Solutions::Multiple(first, second) => {
                assert!(first != second);
                assert!(puzzle.is_solved_by(&first) && puzzle.is_solved_by(&second));
            }
        }
    }
    assert!(seen.iter().all(|&puzzles| puzzles > 30), "none, one, several: {seen:?}");
}

#[test]
fn every_path_gives_the_portable_solutions_in_order_for_the_same_work() {
    let mut random = Random::new(2);
    let puzzles = (0..1500).map(|round| random_givens(&mut random, 2 + round % 36, round % 3));
    for givens in puzzles.chain([Grid::parse(SPARSE_AND_IMPOSSIBLE, 9).unwrap()]) {
        let portable = listed(tree::explore::<Portable>, &givens, 40);
        for explore in explorers() {
            assert_eq!(listed(explore, &givens, 40), portable, "{givens}");
        }
    }
}

#[test]
fn a_flaw_in_a_nearly_empty_grid_is_found_quickly() {
    let puzzle = classic(Grid::parse(SPARSE_AND_IMPOSSIBLE, 9).unwrap());
    assert_eq!(solve(&puzzle, &mut Budget::of_work(2000)), Ok(Solutions::None));
    assert_eq!(solve(&puzzle, &mut Budget::of_work(20)), Err(GaveUp));
}

#[test]
fn a_count_stops_at_its_limit_or_with_its_budget() {
    let empty = classic(Grid::empty(9));
    for limit in [0, 1, 5000] {
        let expected = Count { count: limit, complete: false, gave_up: false };
        assert_eq!(count(&empty, limit, &mut Budget::unlimited()), expected);
    }
    let cut_short = count(&empty, u64::MAX, &mut Budget::of_work(100));
    assert!(cut_short.gave_up && !cut_short.complete && cut_short.count > 0);
}

#[test]
fn other_sizes_and_regions_are_left_to_the_general_search() {
    let with = |geometry: Geometry| {
        let givens = Grid::empty(geometry.size());
        applies_to(&Puzzle::new(geometry, givens, Vec::new()).unwrap())
    };
    assert!(with(Geometry::default()));
    assert!(!with(Geometry::new(6).unwrap()));
    assert!(!with(Geometry::with_regions(9, &".".repeat(81)).unwrap()));
}
