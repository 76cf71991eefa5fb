//! Leads a reader from digit to digit: what explanations, hints and grades are all made from.

use super::reader::Reader;
use super::{route, singles};
use crate::deduce::board::Board;
use crate::deduce::model::Model;
use crate::deduce::reason::Move;
use crate::deduce::slice::{Goal, polished_slice};
use crate::deduce::{Grade, Position, Solver};
use crate::{Budget, GaveUp, Grid, Puzzle};
use std::rc::Rc;

/// The most eliminations told after the last digit. Telling them is outside the budget, which may
/// be what ran out.
const MOST_LEFT_OVER: usize = 150;
/// The work that may go into the routes of a whole solve. One route may take a quarter of what is
/// left, and never less than the least.
const ROUTE_WORK: u64 = 1_200_000;
/// The same for a grade. A solve that goes beyond Expert keeps eight times as much.
const HURRIED_ROUTE_WORK: u64 = 30_000;
const LEAST_ROUTE_WORK: u64 = 2000;
/// From Easy up: past so many steps, the next two toolkits may shorten a route.
const LONGEST_OWN_ROUTES: [usize; 3] = [3, 5, 8];

pub(in crate::deduce) struct Walkthrough<'a> {
    /// It runs only as far as the reader needs it to, where no short route is found.
    pub(in crate::deduce) solver: Solver,
    pub(in crate::deduce) reader: Reader<'a>,
    givens: Grid,
    toolkit: Option<Grade>,
    route_work: u64,
    is_hurried: bool,
}

impl<'a> Walkthrough<'a> {
    pub(in crate::deduce) fn new(
        puzzle: &Puzzle,
        model: &'a Rc<Model>,
        position: &Position,
    ) -> Self {
        let reader = Reader::new(model, position);
        let solver = traced(model.clone(), &reader);
        Self {
            solver,
            reader,
            givens: puzzle.givens().clone(),
            toolkit: None,
            route_work: ROUTE_WORK,
            is_hurried: false,
        }
    }

    /// The toolkit in which routes are sought: the puzzle's own, but no harder than Expert.
    fn toolkit(&mut self, budget: &mut Budget) -> Result<Grade, GaveUp> {
        if self.toolkit.is_none() {
            let mut solver =
                Solver::starting_from(self.solver.model.clone(), Board::new(&self.givens));
            for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
                if solver.run(grade, budget)? {
                    return Ok(*self.toolkit.insert(grade));
                }
            }
        }
        Ok(*self.toolkit.get_or_insert(Grade::Expert))
    }

    /// Settles for the routes that the puzzle's own toolkit finds quickly.
    pub(in crate::deduce) fn hurry(&mut self) {
        (self.is_hurried, self.route_work) = (true, HURRIED_ROUTE_WORK);
    }

    pub(in crate::deduce) fn is_solved(&self) -> bool {
        !self.reader.is_broken() && self.reader.written == self.reader.model.cells
    }

    /// Tells every digit that a toolkit reaches.
    pub(in crate::deduce) fn run(
        &mut self,
        grade: Grade,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        while self.next_digit(grade, budget)? {}
        Ok(())
    }

    /// Tells the steps to one more digit, and says whether to go on.
    pub(in crate::deduce) fn next_digit(
        &mut self,
        grade: Grade,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        if self.reader.is_broken() || self.is_solved() {
            return Ok(false);
        }
        if singles::tell_one(&mut self.reader, budget)? {
            return Ok(true);
        }
        let told = self.reader.told.len();
        if let Some(moves) = self.route(budget)? {
            self.tell(&moves);
        }
        if self.reader.told.len() == told {
            let Some(moves) = self.solvers_route(grade, budget)? else { return Ok(false) };
            self.tell(&moves);
        }
        if self.reader.told.len() == told {
            // A step with a limit on its work may fail the reader where it served the solver.
            self.solver = traced(self.solver.model.clone(), &self.reader);
            self.solvers_route(grade, budget)?.iter().for_each(|moves| self.tell(moves));
        }
        Ok(self.reader.told.len() > told)
    }

    /// Tells moves up to the first digit, or to their end if that is a break.
    fn tell(&mut self, moves: &[Move]) {
        let written = self.reader.written;
        for step in moves {
            if self.reader.written == written || self.solver.is_broken() {
                self.reader.tell(step);
            }
        }
    }

    /// The moves that the solver's next digit, or its break, depends on.
    fn solvers_route(
        &mut self,
        grade: Grade,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        let Self { solver, reader: Reader { model, board, .. }, .. } = self;
        let is_ahead = |solver: &Solver| !board.open().is_subset(solver.run.board.open());
        while !is_ahead(solver) && solver.advance(grade, budget)? {}
        let goal = match solver.is_broken() {
            true => Goal::Break,
            false if is_ahead(solver) => Goal::Digit,
            false => return Ok(None),
        };
        let trace = solver.run.trace.as_deref().unwrap_or_default();
        polished_slice(model, board, trace, goal, budget).map(Some)
    }

    /// The cheapest route to a digit, if one is found in the work that is left for routes.
    fn route(&mut self, budget: &mut Budget) -> Result<Option<Vec<Move>>, GaveUp> {
        let toolkit = self.toolkit(budget)?;
        let Reader { model, board, .. } = &self.reader;
        if toolkit == Grade::Expert && !self.is_hurried {
            // A plain run shows far sooner than the search that there is no route.
            let mut solver = Solver::starting_from(self.solver.model.clone(), board.clone());
            while solver.run.board.open() == board.open() {
                if !solver.advance(toolkit, budget)? {
                    self.route_work = self.route_work.min(8 * HURRIED_ROUTE_WORK);
                    return Ok(None);
                }
            }
        }
        let (spent, work) = (budget.spent(), LEAST_ROUTE_WORK.max(self.route_work / 4));
        let mut route = route::cheapest(model, board, toolkit, work, budget)?;
        let length = |route: &Option<Vec<Move>>| route.as_ref().map_or(0, Vec::len);
        // A step of a harder toolkit is easier to follow than a long string of this one's.
        let longest = LONGEST_OWN_ROUTES.get(toolkit as usize).filter(|_| !self.is_hurried);
        for &harder in
            Grade::ALL[..=Grade::Expert as usize].iter().skip(toolkit as usize + 1).take(2)
        {
            if longest.is_some_and(|&longest| length(&route) > longest) {
                let other = route::cheapest(model, board, harder, work, budget)?;
                route = other.filter(|other| other.len() < length(&route)).or(route);
            }
        }
        self.route_work = self.route_work.saturating_sub(budget.spent() - spent);
        Ok(route)
    }

    /// Tells the eliminations that led to no digit, for a solve that ends unfinished.
    pub(in crate::deduce) fn tell_the_rest(&mut self) {
        let limit = self.reader.told.len() + MOST_LEFT_OVER;
        for step in self.solver.run.trace.as_deref().unwrap_or_default() {
            if self.reader.told.len() < limit {
                self.reader.tell(step);
            }
        }
        while let Some(cell) = self.reader.unwritten_singles().first()
            && !self.reader.is_broken()
        {
            self.reader.tell_single(cell);
        }
    }
}

/// A solver that starts from what the reader knows, and keeps its moves.
fn traced(model: Rc<Model>, reader: &Reader) -> Solver {
    let mut solver = Solver::starting_from(model, reader.board.clone());
    solver.run.trace = Some(Vec::new());
    solver
}
