//! Techniques on the places of digits in nonets and cages.

use super::{BitSolver, SIZE, Squares, each};

impl BitSolver {
    pub(super) fn hidden_singles(&mut self) -> bool {
        let before = self.open;
        for square in each(before) {
            let rivals = self.places[self.digit(square)] & !(1 << square);
            if self.nonets_of(square).iter().fold(false, |any, nonet| any | (rivals & nonet == 0)) {
                self.place(square);
            }
        }
        self.open != before
    }

    /// Locked candidates, and hidden singles in cages. A house's places for a digit include the
    /// true one, so both houses of a lock hold that square.
    pub(super) fn locked_candidates(&mut self) -> bool {
        let mut progressed = false;
        for square in each(self.open) {
            let digit = self.digit(square);
            let cage = &self.cages[usize::from(self.cage_of[square])];
            let [row, column, square_box] = self.nonets_of(square);
            let houses = [row, column, square_box, cage.squares];
            let must_hold = 3 + usize::from(cage.required >> digit & 1);
            let mut excluded = 0;
            for house in &houses[..must_hold] {
                let places = self.places[digit] & house;
                for other in houses {
                    excluded |= if places & !other == 0 { other & !house } else { 0 };
                }
                if places == 1 << square && self.open & places != 0 {
                    self.place(square);
                    progressed = true;
                }
            }
            progressed |= self.strike(digit, excluded);
        }
        progressed
    }

    /// Naked pairs or triples, in nonets and cages.
    pub(super) fn naked_sets(&mut self, size: usize) -> bool {
        // `more_than[n]` has the squares with more than n candidates.
        let mut more_than = [0; 4];
        for places in self.places {
            for count in (1..more_than.len()).rev() {
                more_than[count] |= more_than[count - 1] & places;
            }
            more_than[0] |= places;
        }
        let members = self.open & !more_than[size];
        let mut progressed = false;
        for house in 0..3 * SIZE + self.cages.len() {
            let house = match self.tables.nonets.as_flattened().get(house) {
                Some(&nonet) => nonet,
                None => self.cages[house - 3 * SIZE].squares,
            };
            progressed |= self.complete_naked_set(house, house & members, 0, size, size);
        }
        progressed
    }

    /// Takes `missing` more squares from `pool`, keeping to `size` digits between them all.
    fn complete_naked_set(
        &mut self,
        rest_of_house: Squares,
        mut pool: Squares,
        digits: u16,
        missing: usize,
        size: usize,
    ) -> bool {
        if missing == 0 {
            return self.strike_all(digits, rest_of_house);
        }
        let mut progressed = false;
        for square in each(pool) {
            pool &= pool - 1;
            let digits = digits | self.candidates[square];
            if digits.count_ones() as usize <= size {
                let rest = rest_of_house & !(1 << square);
                progressed |= self.complete_naked_set(rest, pool, digits, missing - 1, size);
            }
        }
        progressed
    }

    #[inline]
    fn nonets_of(&self, square: usize) -> [Squares; 3] {
        let nonets = self.tables.nonets_of[square];
        std::array::from_fn(|family| self.tables.nonets[family][usize::from(nonets[family])])
    }
}
