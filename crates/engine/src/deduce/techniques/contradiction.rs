//! Supposes a digit, and follows easier techniques until something breaks.

use super::sums;
use crate::GaveUp;
use crate::arrange::Arrange;
use crate::deduce::board::{Board, Broken, require};
use crate::deduce::model::Model;
use crate::deduce::reason::{Draft, Reason, Rederiver, Supposition};
use crate::deduce::scan::{Halt, Row, Run, Scan};
use crate::deduce::slice::{Goal, slice};
use crate::deduce::wording::phrases::and;
use crate::deduce::wording::{Telling, phrase, say};
use crate::grid::{Candidates, Cell, CellSet, DigitSet};

/// How suppositions are followed.
#[derive(Clone, Copy)]
pub(super) struct Method {
    pub(super) table: &'static [Row],
    /// Only squares with at most so many candidates are tried.
    pub(super) most_candidates: usize,
    /// A pass ends once it has found so many dead ends, or has one after [`ENOUGH_WORK`].
    pub(super) most_found: usize,
}

const ENOUGH_WORK: u64 = 30_000;
/// One candidate fewer in a square is worth this many more removals by supposing one of them.
const CANDIDATE_WEIGHT: usize = 20;

struct Contradiction(Supposition);

/// Follows candidates, and takes the contradictions that it finds, shortest first.
pub(super) fn find(scan: &mut Scan, method: Method) -> Result<(), Halt> {
    sums::remember(scan)?;
    let (board, started) = (scan.board().clone(), scan.budget.spent());
    let mut harmless = Candidates::filled(DigitSet::EMPTY);
    let mut found = Vec::new();
    for (cell, digit) in in_order_of_promise(scan, method) {
        if found.len() >= method.most_found
            || !found.is_empty() && scan.budget.spent() - started > ENOUGH_WORK
        {
            break;
        }
        if harmless[cell].intersects(digit) || scan.memory().is_true(cell, digit) {
            continue;
        }
        match resume(scan, method, cell, digit)? {
            // Whatever follows from a supposition that stalls would stall too.
            Ok(stall) => {
                (board.open() - stall.open()).iter().for_each(|at| harmless[at] |= stall[at])
            }
            Err(Broken) => found.extend(retrace(scan, method.table, cell, digit)?),
        }
    }
    found.arrange_by_key(|found: &Contradiction| found.0.chain.len());
    found.into_iter().try_for_each(|found| scan.apply(found).map(drop))
}

/// The most suppositions that stand one inside another.
const MOST_NESTED: usize = 6;
/// A supposition that removes this many candidates leaves about a quarter of the cases.
const TELLING_REMOVALS: usize = 40;

/// Takes the square that leaves the fewest cases, and rules out all its candidates but one, each
/// by a table that may make suppositions of its own.
pub(super) fn split(scan: &mut Scan, table: &'static [Row]) -> Result<(), Halt> {
    if scan.memory().depth >= MOST_NESTED {
        return Ok(());
    }
    let (board, cells, memory) = (scan.board().clone(), scan.model.cells, scan.memory());
    let cases = |cell: Cell, digit: DigitSet| {
        let best =
            memory.suppositions.range((cell, digit, 0)..(cell, digit, table.len())).next_back();
        let removed = best.map_or(0, |(_, (_, stall))| {
            cells.iter().map(|at| (board[at] - stall[at]).len()).sum()
        });
        (1 << 24) / (TELLING_REMOVALS + removed).pow(2)
    };
    let options = |cell: Cell| board[cell].iter().map(DigitSet::single);
    let best = board
        .open()
        .iter()
        .min_by_key(|&cell| options(cell).map(|own| cases(cell, own)).sum::<usize>());
    let Some(cell) = best else { return Ok(()) };
    let mut digits: Vec<DigitSet> = options(cell).collect();
    digits.arrange_by_key(|&digit| (memory.is_true(cell, digit), cases(cell, digit)));
    digits.pop();
    for digit in digits {
        if let Some(found) = retrace(scan, table, cell, digit)? {
            scan.apply(found)?;
        }
    }
    Ok(())
}

/// The candidates to try: those that were tried longest ago first, and of those the ones that
/// went furthest with a weaker method, in the squares nearest to being solved.
fn in_order_of_promise(scan: &mut Scan, method: Method) -> Vec<(Cell, DigitSet)> {
    let board = scan.board().clone();
    let cells = board.open().iter().filter(|&cell| board[cell].len() <= method.most_candidates);
    let all: Vec<(Cell, DigitSet)> = cells
        .flat_map(|cell| board[cell].iter().map(move |own| (cell, DigitSet::single(own))))
        .collect();
    let (cells, known) = (scan.model.cells, &scan.memory().suppositions);
    let mut keys: Vec<_> = all
        .into_iter()
        .map(|(cell, digit)| {
            let own = known.get(&(cell, digit, method.table.len()));
            let best = known.range((cell, digit, 0)..(cell, digit, method.table.len())).next_back();
            let left =
                best.map_or(0, |(_, (_, stall))| cells.iter().map(|at| stall[at].len()).sum());
            let promise = left + CANDIDATE_WEIGHT * board[cell].len();
            (own.map_or(0, |(when, _)| *when), promise, cell, digit)
        })
        .collect();
    keys.arrange();
    keys.into_iter().map(|(.., cell, digit)| (cell, digit)).collect()
}

/// Follows a supposition on from where it last stalled, told of all that the board has lost since.
fn resume(
    scan: &mut Scan,
    method: Method,
    cell: Cell,
    digit: DigitSet,
) -> Result<Result<Board, Broken>, GaveUp> {
    let key = (cell, digit, method.table.len());
    let earlier = scan.memory().suppositions.remove(&key).map(|(_, stall)| stall);
    let mut run = scan.branch(method.table, earlier.unwrap_or_else(|| scan.board().clone()));
    let mut outcome = Ok(());
    for at in scan.model.cells {
        let allowed = if at == cell { digit } else { scan.board()[at] };
        if !run.board[at].is_subset(allowed) {
            run.narrow(at, allowed);
            outcome = outcome.and(require(!run.board[at].is_empty()));
        }
    }
    if outcome.is_ok() {
        outcome = follow(&mut run, scan)?;
    }
    if outcome.is_ok() {
        let memory = scan.memory();
        memory.tries += 1;
        memory.suppositions.insert(key, (memory.tries, run.board.clone()));
    }
    Ok(outcome.map(|()| run.board))
}

/// Follows a supposition from the start, and keeps the moves that its break needs.
fn retrace(
    scan: &mut Scan,
    table: &'static [Row],
    cell: Cell,
    digit: DigitSet,
) -> Result<Option<Contradiction>, GaveUp> {
    let mut run = scan.branch(table, scan.board().clone());
    run.trace = Some(Vec::new());
    run.narrow(cell, digit);
    let start = run.board.clone();
    if follow(&mut run, scan)?.is_ok() {
        return Ok(None);
    }
    let trace = run.trace.unwrap_or_default();
    let chain = slice(scan.model, &start, &trace, Goal::Break, scan.budget)?;
    Ok(Some(Contradiction(Supposition { cell, digit, chain })))
}

/// Runs on from a supposition, until it stalls or breaks.
fn follow(run: &mut Run, scan: &mut Scan) -> Result<Result<(), Broken>, GaveUp> {
    scan.budget.spend(2)?;
    loop {
        match run.advance(scan.model, |_| true, scan.budget) {
            Ok(true) => {}
            Ok(false) => return Ok(Ok(())),
            Err(Halt::Broken) => return Ok(Err(Broken)),
            Err(Halt::GaveUp) => return Err(GaveUp),
        }
    }
}

impl Reason for Contradiction {
    fn scope(&self, model: &Model) -> CellSet {
        // No move need read the square that the chain leaves empty.
        model.cells
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let Supposition { cell, digit, chain } = &self.0;
        if !draft.board[*cell].intersects(*digit) {
            return Ok(());
        }
        let (mut board, mut deriver) = (draft.board.clone(), Rederiver::new(draft.model));
        board.remove(*cell, board[*cell] - *digit);
        // With more known, a step may find its house too broken to apply to.
        let has_no_way =
            |board: &Board| draft.model.units.iter().any(|own| own.viable(board).next().is_none());
        if chain.iter().any(|step| deriver.apply(&*step.reason, &mut board).is_err())
            || has_no_way(&board)
        {
            draft.remove(CellSet::single(*cell), *digit);
        }
        draft.work += deriver.work;
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) {
        let cell = self.0.cell.to_string();
        telling.account.look = phrase!("look-supposition", cell = cell.clone());
        telling.show(CellSet::single(self.0.cell));
        let claim = phrase!("is", cells = cell, count = 1, digits = and(self.0.digit));
        say!(telling, "suppose", claim = claim);
        say!(telling, "dead-end", steps = telling.chain_length);
        telling.conclude();
    }

    fn supposition(&self) -> Option<&Supposition> {
        Some(&self.0)
    }
}
