//! What each rule says of one clue, with that clue's own numbers.

use super::phrases::{self, agree, and, number};
use crate::Puzzle;
use crate::deduce::board::Board;
use crate::grid::{CellSet, DigitSet};
use crate::rules::{Constraint, LittleKiller, Sum, XvMark};

/// A clause that states the logic of a clue, as it bears on `cells`.
pub(super) fn logic(puzzle: &Puzzle, board: &Board, clue: usize, cells: CellSet) -> String {
    let constraint = &puzzle.constraints()[clue];
    let (label, size) = (constraint.label(), puzzle.size());
    let squares = number(cells.len());
    match constraint {
        Constraint::Cage(_) => format!("the {label} has {squares} different digits"),
        Constraint::Thermo(_) => format!("digits rise along the {squares} squares of the {label}"),
        Constraint::Arrow(arrow) => {
            let shaft = phrases::sum(arrow.cells.iter().map(|&cell| (cell, 1)));
            let circle =
                if arrow.circle.len() == 1 { "its circle" } else { "the number in its pill" };
            format!("on the {label}, {shaft} makes {circle}")
        }
        Constraint::Renban(_) => format!("the {label} holds {squares} consecutive digits"),
        Constraint::Whisper(whisper) => {
            format!(
                "neighbours on the {label} differ by at least {}",
                whisper.least_difference(size)
            )
        }
        Constraint::X(_) => format!("the {label} makes them total 10"),
        Constraint::V(_) => format!("the {label} makes them total 5"),
        Constraint::WhiteDot(dot) => match dot.difference {
            None | Some(1) => format!("the {label} makes them consecutive"),
            Some(difference) => format!("the {label} makes them differ by {difference}"),
        },
        Constraint::BlackDot(dot) => match dot.ratio {
            None | Some(2) => format!("the {label} makes one double the other"),
            Some(ratio) => format!("the {label} makes one {ratio} times the other"),
        },
        Constraint::LittleKiller(LittleKiller { sum, .. }) | Constraint::Sum(Sum { sum, .. }) => {
            match cells.len() {
                1 => format!("the {label} has just one square"),
                _ => format!("the {squares} squares of the {label} total {sum}"),
            }
        }
        Constraint::XSum(clue) => match board[clue.from.line(clue.index, size)[0]].only() {
            Some(first) if first.value() > 1 => {
                let count = number(first.value() as usize);
                format!(
                    "the {label} starts with {first}: its first {count} squares total {}",
                    clue.sum
                )
            }
            _ => format!("the {label} starts with the number of squares that total {}", clue.sum),
        },
        Constraint::Sandwich(clue) => {
            format!("for the {label}, the digits between the 1 and the {size} total {}", clue.sum)
        }
        Constraint::Skyscraper(clue) => {
            let count = clue.count as usize;
            let tops =
                agree(count, "digit tops all those before it", "digits top all those before them");
            format!("for the {label}, exactly {} {tops}", number(count))
        }
        Constraint::Odd(_) => "a grey circle holds an odd digit".into(),
        Constraint::Even(_) => "a grey square holds an even digit".into(),
        Constraint::OneOf(clue) => format!(
            "the {label} allows only {}",
            phrases::or(clue.digits.iter().copied().collect::<DigitSet>())
        ),
        Constraint::Between(line) => {
            let ends = line.cells.first().into_iter().chain(line.cells.last());
            format!("the digits on the {label} lie strictly between those in {}", and(ends))
        }
        Constraint::Quadruple(clue) => format!("the {label} must hold {}", and(&clue.digits)),
        Constraint::GreaterThan(sign) => {
            let sides: Vec<String> = sign.cells.iter().map(ToString::to_string).collect();
            format!("the sign makes {}", sides.join(" greater than "))
        }
        Constraint::Palindrome(_) => format!("the {label} reads the same from both ends"),
        Constraint::Equal(_) => format!("{} hold the same digit", and(cells)),
        Constraint::RegionSum(_) => format!("the {label} has the same total in each box"),
        Constraint::Zipper(zipper) => {
            let total = if zipper.cells.len() % 2 == 1 { "its middle digit" } else { "the same" };
            format!("squares equally far from the middle of the {label} total {total}")
        }
        Constraint::Entropic(_) => {
            format!("any three in a row on the {label} hold a low, a middle and a high digit")
        }
        Constraint::Modular(_) => {
            format!("any three in a row on the {label} leave different remainders by 3")
        }
        Constraint::ParityLine(_) => format!("odd and even digits alternate on the {label}"),
        Constraint::NonConsecutive(_) => format!("{} cannot be consecutive", and(cells)),
        Constraint::AllWhiteDots(_) => format!("with no dot, {} cannot be consecutive", and(cells)),
        Constraint::AllBlackDots(_) => {
            format!("with no dot, neither of {} is double the other", and(cells))
        }
        Constraint::AllXv(rule) => {
            let totals = match rule.only {
                None => "5 or 10",
                Some(XvMark::X) => "10",
                Some(XvMark::V) => "5",
            };
            format!("with no mark between them, {} cannot total {totals}", and(cells))
        }
        _ => format!("the {label} must hold"),
    }
}
