//! Where to guess: among the candidates that have lately led to contradictions.
//!
//! Each candidate has a cost, which falls as it takes blame, and stands for the size of the tree
//! below it. A square must hold one of its candidates, and a house must have a digit in one of
//! its places; the guess is made in whichever such choice costs least in all.

use super::board::Board;
use super::filters::Group;
use super::lanes::{Instructions, Job, Lanes, Row};
use super::model::Model;
use crate::grid::{Cell, CellMap, CellSet, DigitSet};
use crate::random::Random;

/// A square holds this digit, given as its bit.
#[derive(Debug, Clone, Copy)]
pub(super) struct Guess {
    pub(super) cell: Cell,
    pub(super) digit: u16,
}

/// Sixteen costs must add up within a lane.
const HIGHEST_COST: u16 = 4095;
/// The blame at which a candidate costs half of the highest.
const HALVING_BLAME: f32 = 0.25;
/// The contradictions after which blame has faded to half.
const HALF_LIFE: u32 = 700;

#[derive(Debug, Clone)]
pub(super) struct Guesser {
    /// Only the basic operations touch these, so they round alike on every platform.
    blame: CellMap<[f32; 16]>,
    costs: CellMap<Row>,
    /// The costs of the candidates on the board at the last guess, and none outside `was_open`.
    live_costs: CellMap<Row>,
    was_open: CellSet,
    /// The houses in which to look for a digit's places.
    houses: Vec<Group>,
    until_fading: u32,
    cells: CellSet,
}

impl Guesser {
    pub(super) fn new(model: &Model) -> Box<Self> {
        // Cages react to which digits a square has left, and little to where a digit can go.
        let cages = model.equations.iter().filter(|sum| model.is_cage(sum));
        let caged = cages.fold(CellSet::EMPTY, |all, cage| all | cage.plus);
        let by_places = 3 * caged.len() < 2 * model.size * model.size;
        let houses = model.houses.iter().take(if by_places { 64 } else { 0 });
        Box::new(Self {
            blame: CellMap::filled([0.0; 16]),
            costs: CellMap::filled([HIGHEST_COST; 16]),
            live_costs: CellMap::filled([0; 16]),
            was_open: CellSet::EMPTY,
            houses: houses.map(|house| house.iter().collect()).collect(),
            until_fading: HALF_LIFE,
            cells: model.cells(),
        })
    }

    /// Blames the digits that were `placed` on the way to a contradiction, and the squares of the
    /// filter that found it.
    pub(super) fn blame(
        &mut self,
        board: &Board,
        placed: CellSet,
        scope: CellSet,
        instructions: Instructions,
    ) {
        instructions.run(Blaming { guesser: self, board, placed, scope });
    }

    /// The next guess among the `open` squares, of which there must be one.
    pub(super) fn choose(
        &mut self,
        board: &Board,
        open: CellSet,
        random: Option<&mut Random>,
        instructions: Instructions,
    ) -> Guess {
        let guess = instructions.run(Choosing { guesser: self, board, open });
        let Some(random) = random else {
            return guess;
        };
        let digits = DigitSet::from_bits(board[guess.cell]);
        let drawn = digits.iter().nth(random.below(digits.len()));
        Guess { digit: drawn.map_or(guess.digit, |digit| DigitSet::single(digit).bits()), ..guess }
    }

    #[inline(always)]
    fn price(&mut self, cell: Cell) {
        for (cost, blame) in self.costs[cell].iter_mut().zip(self.blame[cell]) {
            let above_one = f32::from(HIGHEST_COST - 1) * HALVING_BLAME / (blame + HALVING_BLAME);
            // Adding 2^23 leaves a whole number in the low bits, and unlike a cast it vectorises.
            *cost = (above_one + 8_388_609.0).to_bits() as u16;
        }
    }
}

struct Blaming<'a> {
    guesser: &'a mut Guesser,
    board: &'a Board,
    placed: CellSet,
    scope: CellSet,
}

impl Job for Blaming<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Self { guesser, board, placed, scope } = self;
        let share = 0.45 / (placed.len().max(1) as f32).sqrt();
        // How much falls on the digit placed, and how much on every digit of its square.
        let (own, whole) = if guesser.houses.is_empty() { (0.0, 0.15) } else { (1.0, 0.1) };
        let scope_share = whole * 0.3 / scope.len().max(1) as f32;
        for cell in placed | scope {
            let is_placed = f32::from(u8::from(placed.contains(cell)));
            let each =
                is_placed * share * whole + f32::from(u8::from(scope.contains(cell))) * scope_share;
            let (digits, own) = (u32::from(board[cell]), is_placed * share * own);
            for (digit, blame) in guesser.blame[cell].iter_mut().enumerate() {
                *blame += each + if digits & 1 << digit != 0 { own } else { 0.0 };
            }
            guesser.price(cell);
        }
        guesser.until_fading -= 1;
        if guesser.until_fading == 0 {
            guesser.until_fading = HALF_LIFE;
            for cell in guesser.cells {
                // The small addition keeps the numbers out of the slow, subnormal range.
                guesser.blame[cell].iter_mut().for_each(|blame| *blame = *blame / 2.0 + 1e-6);
                guesser.price(cell);
            }
        }
    }
}

struct Choosing<'a> {
    guesser: &'a mut Guesser,
    board: &'a Board,
    open: CellSet,
}

impl Job for Choosing<'_> {
    type Output = Guess;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Guess {
        let Self { guesser: Guesser { costs, live_costs, was_open, houses, .. }, board, open } =
            self;
        // A cost above the place of its square or house, so that one comparison finds both.
        let (mut square, mut house) = (u32::MAX, u32::MAX);
        for cell in open {
            let live = V::load(&costs[cell]).only_in(board[cell]);
            live_costs[cell] = live.store();
            square = square.min(u32::from(live.total()) << 8 | cell.slot() as u32);
        }
        let cell = Cell::from_slot(square as usize % 256);
        let mut guess = Guess { cell, digit: board[cell] & board[cell].wrapping_neg() };
        if houses.is_empty() {
            return guess;
        }
        (*was_open - open).iter().for_each(|cell| live_costs[cell] = [0; 16]);
        *was_open = open;
        for (index, cells) in houses.iter().enumerate() {
            // The usual length is unrolled.
            let sums: V = match cells.len() {
                9 => add_up(&cells[..9], live_costs),
                _ => add_up(cells, live_costs),
            };
            house = house.min(u32::from(sums.least().0) << 8 | index as u32);
        }
        if house >> 8 < square >> 8 {
            let cells = &houses[house as usize % 256];
            let digit = add_up::<V>(cells, live_costs).least().1;
            let cheapest =
                cells.iter().min_by_key(|&&cell| live_costs[cell][digit].wrapping_sub(1));
            guess = cheapest.map_or(guess, |&cell| Guess { cell, digit: 1 << digit });
        }
        guess
    }
}

/// For each digit, what all its places among these squares cost.
#[inline(always)]
fn add_up<V: Lanes>(cells: &[Cell], costs: &CellMap<Row>) -> V {
    let mut sums = V::empty();
    for &cell in cells {
        sums = sums.plus(V::load(&costs[cell]));
    }
    sums
}
