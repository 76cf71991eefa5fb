//! The rule of 45.

use super::{BitSolver, SIZE, Squares, all_but_first, each, each_digit};

/// The most open squares in an innie or outie set of the Hard toolkit.
const LARGEST_SET: usize = 4;

impl BitSolver {
    pub(super) fn find_crossings(&mut self) {
        // The squares of the cages that touch each nonet.
        let mut touching = [[0; SIZE]; 3];
        for square in 0..SIZE * SIZE {
            let cage = self.cage_squares(square);
            for (family, nonet) in touching.iter_mut().zip(self.tables.nonets_of[square]) {
                family[usize::from(nonet)] |= cage;
            }
        }
        self.crossings.clear();
        for (regions, touching) in self.tables.regions.iter().zip(&touching) {
            let unions = Unions::new(touching);
            for region in regions {
                let crossing = unions.of(region.nonets) & unions.of(!region.nonets);
                self.crossings.extend([crossing & region.squares, crossing & !region.squares]);
            }
        }
    }

    pub(super) fn lone_innies_and_outies(&mut self) -> bool {
        let lone = self.crossings.iter().fold(0, |lone, set| {
            let open = set & self.open;
            lone | if all_but_first(open) == 0 { open } else { 0 }
        });
        each(lone).for_each(|square| self.place(square));
        lone != 0
    }

    pub(super) fn innie_and_outie_sets(&mut self) -> bool {
        let narrowed = std::mem::take(&mut self.narrowed);
        for place in 0..self.crossings.len() {
            let set = self.crossings[place];
            let open = set & self.open;
            let beyond_largest = (0..LARGEST_SET).fold(open, |rest, _| all_but_first(rest));
            if set & narrowed != 0 && all_but_first(open) != 0 && beyond_largest == 0 {
                self.fit_total(open);
            }
        }
        self.narrowed != 0
    }

    /// Keeps the digits with which these squares can make their total.
    fn fit_total(&mut self, set: Squares) {
        let mut ways = Ways::default();
        let mut squares = [0; LARGEST_SET];
        let mut total = 0;
        for (place, square) in each(set).enumerate() {
            let houses = self.tables.peers[square] | self.cage_squares(square);
            for (earlier, &other) in squares[..place].iter().enumerate() {
                ways.clashes[earlier][place] = (houses >> other & 1) as u16;
            }
            squares[place] = square;
            ways.candidates[place] = self.candidates[square];
            ways.count += 1;
            total += self.digit(square);
        }
        ways.fill(0, ways.candidates, total);
        for (&square, used) in squares[..ways.count].iter().zip(ways.used) {
            self.strike_all(self.candidates[square] & !used, 1 << square);
        }
    }
}

/// The union of any choice of nine sets, in three look-ups.
struct Unions([[Squares; 8]; 3]);

impl Unions {
    fn new(sets: &[Squares; SIZE]) -> Self {
        Self(std::array::from_fn(|third| {
            let [a, b, c] = [0, 1, 2].map(|place| sets[3 * third + place]);
            [0, a, b, a | b, c, a | c, b | c, a | b | c]
        }))
    }

    #[inline]
    fn of(&self, chosen: usize) -> Squares {
        self.0[0][chosen & 7] | self.0[1][chosen >> 3 & 7] | self.0[2][chosen >> 6 & 7]
    }
}

/// The ways to fill two to four squares to a total.
#[derive(Default)]
struct Ways {
    count: usize,
    candidates: [u16; LARGEST_SET],
    /// 1 where a square must differ from a later one.
    clashes: [[u16; LARGEST_SET]; LARGEST_SET],
    /// The digits that each square takes in the ways found so far.
    used: [u16; LARGEST_SET],
}

impl Ways {
    /// Fills the squares from `place` on, and says whether there is a way.
    fn fill(&mut self, place: usize, options: [u16; LARGEST_SET], total: usize) -> bool {
        if place + 2 == self.count {
            return self.fill_last_two(place, options, total);
        }
        let mut found = false;
        for digit in each_digit(options[place]).take_while(|&digit| digit <= total) {
            let clashes = self.clashes[place];
            let left = std::array::from_fn(|later| options[later] & !(clashes[later] << digit));
            if self.fill(place + 1, left, total - digit) {
                self.used[place] |= 1 << digit;
                found = true;
            }
            if self.used == self.candidates {
                break;
            }
        }
        found
    }

    fn fill_last_two(&mut self, place: usize, options: [u16; LARGEST_SET], total: usize) -> bool {
        if total > 2 * (SIZE - 1) {
            return false;
        }
        let partners = |digits: u16| (u32::from(digits).reverse_bits() >> (31 - total)) as u16;
        let twin = (self.clashes[place][place + 1] & !total as u16) << (total / 2);
        let firsts = options[place] & partners(options[place + 1]) & !twin;
        self.used[place] |= firsts;
        self.used[place + 1] |= partners(firsts);
        firsts != 0
    }
}
