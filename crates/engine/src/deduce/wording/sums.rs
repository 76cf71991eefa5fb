//! Sentences for the rule of 45 and for sums.

use super::Telling;
use super::phrases::{self, agree, and, capital, number};
use crate::arrange::Arrange;
use crate::deduce::cluster::Cluster;
use crate::deduce::model::{Equation, Group, Source};
use crate::deduce::reason::Reason;
use crate::grid::{Cell, CellSet, DigitSet, House, HouseKind};

/// "rows 1-2", "boxes 1, 2 and 4", "row 1 and columns 8-9".
pub(in crate::deduce) fn house_names(houses: &[House]) -> String {
    let name = |same: &[House]| {
        let plural = match same[0].kind {
            _ if same.len() == 1 => return same[0].to_string(),
            HouseKind::Row => "rows",
            HouseKind::Column => "columns",
            HouseKind::Box => "boxes",
            HouseKind::Region => "regions",
        };
        let (first, last) = (same[0].index + 1, same[same.len() - 1].index + 1);
        let is_line = matches!(same[0].kind, HouseKind::Row | HouseKind::Column);
        if is_line && last + 1 == first + same.len() {
            format!("{plural} {first}-{last}")
        } else {
            format!("{plural} {}", and(same.iter().map(|house| house.index + 1)))
        }
    };
    and(houses.chunk_by(|a, b| a.kind == b.kind).map(name))
}

impl Telling<'_> {
    /// Names some nonets together, and highlights them.
    pub(in crate::deduce) fn nonets(&mut self, units: impl IntoIterator<Item = usize>) -> String {
        let (mut houses, mut others) = (Vec::new(), Vec::new());
        for unit in units {
            let name = self.unit(unit);
            match self.model.units[unit].source {
                Source::Grid(house) => houses.push(house),
                Source::Clue(_) => others.push(name),
            }
        }
        and(Some(house_names(&houses)).filter(|_| !houses.is_empty()).into_iter().chain(others))
    }

    /// The nonets that an equation adds, or those that it takes away, and their total.
    fn nonets_of(&mut self, equation: &Equation, sign: i32) -> Option<(String, usize)> {
        let is_wanted =
            |&&(index, factor): &&(usize, i32)| index < self.model.nonet_count && factor * sign > 0;
        let mut units: Vec<usize> =
            equation.factors.iter().filter(is_wanted).map(|pair| pair.0).collect();
        units.arrange();
        (!units.is_empty()).then(|| (self.nonets(units.iter().copied()), units.len()))
    }

    /// The clues that an equation adds, or those that it takes away.
    fn clues_of(&mut self, equation: &Equation, sign: i32) -> Vec<String> {
        let (mut cages, mut cage_total, mut names) = (Vec::new(), 0, Vec::new());
        for &(index, factor) in &equation.factors {
            let total = &self.model.totals()[index];
            if let Source::Clue(clue) = total.source
                && index >= self.model.nonet_count
                && factor * sign > 0
            {
                let times = if factor.abs() > 1 {
                    format!("{} times ", number(factor.unsigned_abs() as usize))
                } else {
                    String::new()
                };
                let mut name = format!("{times}{}", self.clue(clue));
                if total.total != 0 && !name.contains(&format!("the {} ", total.total)) {
                    name += &format!(" ({})", total.total);
                }
                if total.is_variant || factor.abs() > 1 {
                    names.extend((!names.contains(&name)).then_some(name));
                } else {
                    cages.push(name);
                    cage_total += total.total;
                }
            }
        }
        if cages.len() > 2 {
            cages = vec![format!("{} cages that total {cage_total}", number(cages.len()))];
        }
        cages.append(&mut names);
        cages
    }

    /// Where to look for an equation.
    pub(in crate::deduce) fn equation_place(&mut self, equation: &Equation) -> String {
        let nonets = [1, -1].map(|sign| self.nonets_of(equation, sign).map(|(names, _)| names));
        let nonets = phrases::list(nonets.into_iter().flatten(), "against");
        if nonets.is_empty() { and(self.clues_of(equation, 1)) } else { nonets }
    }

    /// Sentences that derive an equation and put the solved squares into it.
    pub(in crate::deduce) fn derivation(&mut self, equation: &Equation) -> String {
        let whole = self.model.digits.total() as usize;
        let (mut added, mut taken) = (self.clues_of(equation, 1), self.clues_of(equation, -1));
        if let Some((names, count)) = self.nonets_of(equation, -1) {
            taken.insert(0, format!("{names} ({})", count * whole));
        }
        let start = match self.nonets_of(equation, 1) {
            Some((names, count)) => {
                format!(
                    "{} {} {}.",
                    capital(&names),
                    agree(count, "totals", "total"),
                    count * whole
                )
            }
            None => format!("Start from {}.", and(std::mem::take(&mut added))),
        };
        let moves = [("adding", added), ("taking away", taken)]
            .into_iter()
            .filter(|(_, names)| !names.is_empty());
        let moves =
            phrases::list(moves.map(|(verb, names)| format!("{verb} {}", and(names))), "and then");
        let result = self.open_equation(&equation.terms, equation.total);
        if moves.is_empty() {
            format!("{start} That makes {result}.")
        } else {
            format!("{start} {} leaves {result}.", capital(&moves))
        }
    }

    /// The equation on the open squares alone, if it is short enough to write on the board.
    pub(in crate::deduce) fn brief_equation(&self, equation: &Equation) -> Option<String> {
        let (open, rest) = self.board.substitute(&equation.terms, equation.total);
        (1..=4).contains(&open.len()).then(|| phrases::equation(&open, rest))
    }

    /// The equation on the open squares, with a word on what the solved ones gave.
    pub(in crate::deduce) fn open_equation(&mut self, terms: &[(Cell, i32)], total: i32) -> String {
        let (open, rest) = self.board.substitute(terms, total);
        if open.is_empty() {
            return phrases::equation(terms, total);
        }
        let solved = terms.iter().map(|&(cell, _)| cell).collect::<CellSet>() - self.board.open();
        let counted = match solved.len() {
            0 => String::new(),
            count @ (1 | 2) => {
                let digits =
                    solved.iter().map(|cell| format!("the {} in {cell}", and(self.board[cell])));
                format!(", once {} {} counted", and(digits), agree(count, "is", "are"))
            }
            _ => ", once the solved squares are counted".into(),
        };
        self.mark(terms.iter().map(|&(cell, _)| cell).collect());
        phrases::equation(&open, rest) + &counted
    }

    /// A sentence that states a clue which is one sum.
    pub(in crate::deduce) fn clue_sum(
        &mut self,
        group: &Group,
        terms: &[(Cell, i32)],
        total: i32,
    ) -> String {
        let logic = capital(&self.logic(group));
        if group.cells.is_subset(self.board.open()) || !group.cells.intersects(self.board.open()) {
            return format!("{logic}.");
        }
        format!("{logic}: {}.", self.open_equation(terms, total))
    }

    /// What follows from a sum that has just been stated.
    pub(in crate::deduce) fn sum_outcome(
        &mut self,
        reason: &dyn Reason,
        terms: &[(Cell, i32)],
        total: i32,
    ) -> String {
        let open = terms.iter().map(|&(cell, _)| cell).collect::<CellSet>() & self.board.open();
        let cluster = || {
            let mut cluster = Cluster::of_squares(self.model, self.board, open)?;
            cluster.add_sum(terms, total, self.board);
            Some(cluster)
        };
        let fillings = self.fillings(cluster());
        let bounds_suffice = cluster().is_some_and(|mut cluster| {
            let is_enough = |(cell, left): (Cell, DigitSet)| left.is_subset(self.after(cell));
            cluster.settle().is_err() || !self.broken && cluster.candidates().all(is_enough)
        });
        let squeeze = self.squeeze(terms, total).filter(|_| bounds_suffice);
        let why = match (self.premises(reason, open).facts, squeeze) {
            (facts, _) if open.len() < 3 => facts,
            (Some(facts), Some(squeeze)) => Some(format!("{facts}. Then {squeeze}")),
            (None, Some(squeeze)) => Some(squeeze),
            (facts, None) => fillings.or(facts),
        };
        match why {
            Some(why) if self.broken => format!("But {why}, so that cannot be done."),
            Some(why) => self.so(&why),
            None if self.broken => "That cannot be done.".into(),
            None => format!("So {}.", self.outcome()),
        }
    }

    /// How little room an equation leaves, if that is what decides the step.
    pub(in crate::deduce) fn squeeze(&self, terms: &[(Cell, i32)], total: i32) -> Option<String> {
        let range = |terms: &[(Cell, i32)]| Cluster::range(self.model, self.board, terms);
        let (open, total) = self.board.substitute(terms, total);
        let side = |sign: i32| -> Vec<(Cell, i32)> {
            open.iter()
                .filter(|term| term.1 * sign > 0)
                .map(|&(cell, weight)| (cell, weight.abs()))
                .collect()
        };
        let (left, right) = (side(1), side(-1));
        let ((left_least, left_most), (right_least, right_most)) = (range(&left)?, range(&right)?);
        let (above, below) = (total + right_most - left_least, left_most - right_least - total);
        if open.len() < 3 || above.min(below) >= self.model.size as i32 - 1 {
            return None;
        }
        let bounds = if above <= below {
            [(left, "at least", left_least), (right, "at most", right_most)]
        } else {
            [(left, "at most", left_most), (right, "at least", right_least)]
        };
        let stated = bounds.into_iter().filter(|bound| !bound.0.is_empty());
        let bounds = and(stated
            .map(|(side, limit, amount)| format!("{} is {limit} {amount}", phrases::sum(side))));
        Some(match above.min(below) {
            ..0 => bounds,
            0 => format!("{bounds}, with nothing to spare"),
            spare => format!("{bounds}, with {spare} to spare"),
        })
    }
}
