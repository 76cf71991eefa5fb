//! Small pieces of English: lists, numbers, digits and combinations.

use crate::arrange::Arrange;
use crate::deduce::board::{ODD, value};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use std::fmt::Display;

/// "a, b and c", with any conjunction.
pub(in crate::deduce) fn list<T: Display>(
    items: impl IntoIterator<Item = T>,
    conjunction: &str,
) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

pub(in crate::deduce) fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, "and")
}

pub(in crate::deduce) fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, "or")
}

/// Clauses that may hold commas and conjunctions of their own.
pub(in crate::deduce) fn clauses(parts: &[String]) -> String {
    let is_plain = |part: &String| ![",", " and ", " or "].iter().any(|mark| part.contains(mark));
    match parts {
        _ if parts.iter().all(is_plain) => and(parts),
        [] | [_] => parts.concat(),
        [first, second] => format!("{first}, and {second}"),
        [others @ .., last] => format!("{}; and {last}", others.join("; ")),
    }
}

/// Starts a sentence. A square's name stays as players write it.
pub(in crate::deduce) fn capital(text: &str) -> String {
    let mut characters = text.chars();
    match (characters.next(), characters.clone().next()) {
        (Some('r'), Some('0'..='9')) | (None, _) => text.into(),
        (Some(first), _) => first.to_uppercase().chain(characters).collect(),
    }
}

/// A small number in words.
pub(in crate::deduce) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

/// The first form for one thing, and the second for any other number.
pub(in crate::deduce) fn agree<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// "a 7", "an 8".
pub(in crate::deduce) fn a_digit(digit: Digit) -> String {
    format!("{} {digit}", if matches!(digit.value(), 8 | 11) { "an" } else { "a" })
}

/// A set of digits as players write it: `{139}`.
pub(in crate::deduce) fn combination(digits: DigitSet) -> String {
    let separator = if digits.highest().is_some_and(|digit| digit.value() > 9) { "," } else { "" };
    let digits: Vec<String> = digits.iter().map(|digit| digit.to_string()).collect();
    format!("{{{}}}", digits.join(separator))
}

pub(in crate::deduce) fn combinations(sets: &[DigitSet]) -> String {
    let mut sets = sets.to_vec();
    sets.arrange_by(|a, b| a.iter().cmp(b.iter()));
    or(sets.into_iter().map(combination))
}

/// What a square with these candidates "is": "7", "2 or 3", "at most 4", "even".
pub(in crate::deduce) fn candidates(digits: DigitSet, all: DigitSet) -> String {
    let (low, high) = (digits.lowest().map_or(0, value), digits.highest().map_or(0, value));
    let odd = all & ODD;
    match digits.len() {
        0..=2 => or(digits),
        _ if digits == odd => "odd".into(),
        _ if digits == all - odd => "even".into(),
        _ if digits != DigitSet::range(low, high) => or(digits),
        _ if low == 1 => format!("at most {high}"),
        _ if digits.highest() == all.highest() => format!("at least {low}"),
        _ => format!("from {low} to {high}"),
    }
}

/// "r1c1 + 2 × r1c2", for terms of one sign.
pub(in crate::deduce) fn sum(terms: impl IntoIterator<Item = (Cell, i32)>) -> String {
    let term = |(cell, weight): (Cell, i32)| match weight.abs() {
        1 => cell.to_string(),
        times => format!("{times} × {cell}"),
    };
    terms.into_iter().map(term).collect::<Vec<_>>().join(" + ")
}

/// "r1c1 + r1c2 = r2c1 + 7", for terms that make a total.
pub(in crate::deduce) fn equation(terms: &[(Cell, i32)], total: i32) -> String {
    let side = |sign: i32| sum(terms.iter().copied().filter(|term| term.1 * sign > 0));
    let (mut left, mut right, mut total) = (side(1), side(-1), total);
    if left.is_empty() || (total < 0 && !right.is_empty()) {
        (left, right, total) = (right, left, -total);
    }
    match (left.is_empty(), right.is_empty(), total) {
        (true, ..) => format!("0 = {total}"),
        (_, true, _) => format!("{left} = {total}"),
        (_, _, 0) => format!("{left} = {right}"),
        _ => format!("{left} = {right} + {total}"),
    }
}

/// Squares that are all the subject of one verb: "r1c1 and r1c2 are".
pub(in crate::deduce) fn subject(cells: CellSet, one: &str, many: &str) -> String {
    format!("{} {}", squares(cells), agree(cells.len(), one, many))
}

/// "90 − 83 = 7": the first amount less the others, leaving out any that is zero.
pub(in crate::deduce) fn subtraction(amounts: &[i32]) -> String {
    let shown: Vec<String> =
        amounts.iter().filter(|&&amount| amount != 0).map(i32::to_string).collect();
    let rest = amounts.iter().copied().reduce(|rest, amount| rest - amount).unwrap_or(0);
    format!("{} = {rest}", shown.join(" − ")).replace('-', "−")
}

/// "both", "all three".
pub(in crate::deduce) fn all_of(count: usize) -> String {
    match count {
        1 => "it".into(),
        2 => "both".into(),
        _ => format!("all {}", number(count)),
    }
}

/// A list of squares, or "r1c3 to r1c9" for five or more in an unbroken line.
pub(in crate::deduce) fn squares(cells: CellSet) -> String {
    match (cells.first(), cells.iter().last()) {
        (Some(first), Some(last)) if cells.len() > 4 => {
            let in_row =
                first.row() == last.row() && last.column() + 1 == first.column() + cells.len();
            let in_column = last.row() + 1 == first.row() + cells.len()
                && cells.iter().all(|cell| cell.column() == first.column());
            if in_row || in_column { format!("{first} to {last}") } else { and(cells) }
        }
        _ => and(cells),
    }
}
