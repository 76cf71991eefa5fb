use super::*;
use crate::deduce::Solver;
use crate::generate::{Offer, catalog};
use crate::rules::Placement;

/// No two clues share a square or an edge, and no two steps of lines cross.
fn assert_tidy(puzzle: &Puzzle) {
    let (mut squares, mut midpoints) = (CellSet::EMPTY, Vec::new());
    for clue in puzzle.constraints() {
        let cells = clue.cells(puzzle.geometry());
        let placement = clue.placement();
        let is_dot = matches!(placement, Placement::Edge | Placement::Pair);
        let is_line = matches!(placement, Placement::Line(_) | Placement::CircledLine);
        let is_area = matches!(placement, Placement::Area { .. } | Placement::Square);
        if is_line || is_area && clue.definition().dealing.unwrap().fixed.is_none() {
            assert!(cells.iter().all(|&cell| !squares.contains(cell)), "{clue:?} overlaps");
            squares |= cells.iter().collect();
        }
        assert!(!is_line || (3..=7).contains(&cells.len()), "{clue:?}");
        if let Constraint::Arrow(arrow) = clue {
            assert!(arrow.cells.iter().all(|&cell| puzzle.givens()[cell].is_none()), "{clue:?}");
        }
        for step in cells.windows(2).filter(|_| is_line || is_dot) {
            let midpoint = (step[0].row() + step[1].row(), step[0].column() + step[1].column());
            assert!(step[0].touches(step[1]) && !midpoints.contains(&midpoint), "{clue:?} crosses");
            midpoints.push(midpoint);
        }
    }
}

fn assert_every_given_is_needed(puzzle: &Puzzle, grade: Grade) {
    for (cell, _) in puzzle.givens().filled() {
        let mut fewer = puzzle.givens().clone();
        fewer[cell] = None;
        let mut solver = Solver::new(&with(puzzle, fewer, puzzle.constraints().to_vec()));
        assert_eq!(solver.run(grade, &mut Budget::unlimited()), Ok(false), "{cell} is spare");
    }
}

#[test]
fn every_rule_is_dealt_or_says_why_not() {
    for rule in crate::rules::SPECIMENS.iter() {
        assert!(rule.definition().dealing.is_some(), "{}", rule.kind());
    }
}

#[test]
fn every_variant_is_dealt_at_every_grade_on_offer() {
    for variant in catalog().variants.into_iter().filter(|variant| variant.id != "killer") {
        for &grade in &variant.grades {
            let puzzle = checked(&Request::new(1).rules(variant.rules.clone()).grade(grade), 0);
            assert_tidy(&puzzle);
            if grade <= Grade::Hard {
                assert_every_given_is_needed(&puzzle, grade);
            }
        }
    }
}

#[test]
fn every_variant_is_dealt_at_every_grade_and_symmetry_on_offer_for_small_grids() {
    for variant in catalog().variants {
        Puzzle::from_json(variant.example).unwrap();
        for offer in variant.offers.iter().filter(|offer| offer.size != 9) {
            for &grade in &offer.grades {
                let request = Request::new(1).rules(variant.rules.clone()).size(offer.size);
                for &symmetry in &offer.symmetries {
                    assert_tidy(&checked(&request.clone().grade(grade).symmetry(symmetry), 0));
                }
            }
        }
    }
}

#[test]
fn the_largest_mixes_on_offer_are_dealt() {
    let variants = catalog().variants;
    for (first, variant) in variants.iter().enumerate() {
        for offer in variant.offers.iter().filter(|offer| offer.mix > 1) {
            let joins = |other: &Offer| other.size == offer.size && other.mix >= offer.mix;
            let following = variants.iter().cycle().skip(first);
            let mix = following.filter(|other| other.offers.iter().any(joins)).take(offer.mix);
            let request = Request::new(1).rules(mix.flat_map(|other| other.rules.clone()));
            assert_tidy(&dealt(&request.size(offer.size).grade(Grade::Easy), 0));
        }
    }
}

#[test]
fn each_rule_of_a_mix_matters() {
    for rules in [
        "cage,thermo",
        "white-dot,black-dot,x,v",
        "arrow,odd,even,anti-king",
        "little-killer,x-sum",
        "renban,whisper,between,white-dot",
        "anti-knight,anti-king",
        "cage,diagonal",
        "cage,jigsaw",
        "region-sum,jigsaw",
        "all-white-dots,all-black-dots",
        "quadruple,greater-than,windoku",
    ] {
        let puzzle = checked(&Request::new(1).rules(rules.split(',')), 0);
        assert_tidy(&puzzle);
        assert_every_given_is_needed(&puzzle, Grade::Medium);
    }
}

#[test]
fn every_technique_on_offer_is_needed_by_its_board() {
    for practice in catalog().practice {
        let technique = practice.technique;
        let puzzle = checked(&Request::new(1).rules(practice.rules).technique(technique), 0);
        let steps = deduce::explain(&puzzle, &mut Budget::unlimited()).unwrap().steps;
        assert!(steps.iter().any(|step| step.technique == technique), "{technique}");
    }
}
