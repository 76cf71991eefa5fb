//! Measures a puzzle: the lowest toolkit that fills it.

use super::error::{DeduceError, only_solution};
use super::model::Model;
use super::narration::Walkthrough;
use super::rating::rating;
use super::{Grade, Position, Solver, Technique};
use crate::{Budget, GaveUp, Puzzle};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The search that may find a second solution before the dearer toolkits are run.
const GLANCE_WORK: u64 = 30_000;
/// The work for which chains and contradictions are followed step by step, and then retold.
const CHAIN_WORK: u64 = 200_000;
const TELLING_WORK: u64 = 80_000;
/// A puzzle that takes more search than this is beyond Extreme.
const SUPPOSITION_WORK: u64 = 400_000;

/// How hard a puzzle is for a person.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Grading {
    /// The lowest toolkit that fills the board. `None`, written `unrated`, if all stall.
    #[serde(serialize_with = "grade_or_unrated")]
    pub grade: Option<Grade>,
    /// The [effort](Technique::effort) of all the steps of a solve with that toolkit. Within a
    /// grade, a higher score is a harder puzzle.
    pub score: u32,
    /// A person's effort, on one scale for every grade and rule: higher takes longer.
    pub rating: u32,
    /// For each toolkit, the candidates beyond one a square when it stalls: 0 if it fills the board.
    pub stalls: BTreeMap<Grade, u32>,
    /// How many steps of that solve use each technique.
    pub techniques: BTreeMap<Technique, u32>,
}

fn grade_or_unrated<S: Serializer>(
    grade: &Option<Grade>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(grade.map_or("unrated", Grade::id))
}

/// Grades a puzzle that has exactly one solution. The budget decides only whether there is an
/// answer, never what it is.
///
/// ```
/// use fortyfive_engine::deduce::{self, Grade};
/// use fortyfive_engine::{Budget, formats};
///
/// let puzzle = formats::parse(r#"{"size": 4, "givens": "12.. ..2. .3.. ...4"}"#)?;
/// assert_eq!(deduce::grade(&puzzle, &mut Budget::unlimited())?.grade, Some(Grade::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(puzzle: &Puzzle, budget: &mut Budget) -> Result<Grading, DeduceError> {
    let model = Rc::new(Model::new(puzzle));
    let mut walkthrough = Walkthrough::new(puzzle, &model, &Position::new(puzzle.givens().clone()));
    let stalls = stalls(puzzle, &mut walkthrough.solver, budget)?;
    let grade = Grade::ALL.into_iter().find(|grade| stalls[grade] == 0);
    walkthrough.hurry();
    let work = if stalls[&Grade::Master] == 0 { u64::MAX } else { TELLING_WORK };
    budget.within(work, |budget| walkthrough.run(Grade::Master, budget))?;
    if !walkthrough.is_solved() {
        walkthrough.tell_the_rest();
    }
    let mut techniques = BTreeMap::new();
    for told in &walkthrough.reader.told {
        *techniques.entry(told.technique).or_default() += 1;
    }
    let score = techniques.iter().map(|(technique, count)| technique.effort() * count).sum();
    let rating = rating(&walkthrough.reader, stalls[&Grade::Easy]);
    Ok(Grading { grade, score, rating, stalls, techniques })
}

/// Runs each toolkit in turn. Filling the board proves it unique, so only what stalls is searched.
fn stalls(
    puzzle: &Puzzle,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Result<BTreeMap<Grade, u32>, DeduceError> {
    let is_proved_within = |work, budget: &mut Budget| {
        let proof = budget.within(work, |budget| match only_solution(puzzle, budget) {
            Err(DeduceError::GaveUp) => Err(GaveUp),
            other => Ok(other),
        })?;
        proof.transpose().map(|solution| solution.is_some())
    };
    let (mut stalls, mut is_proved) = (BTreeMap::new(), false);
    for grade in Grade::ALL {
        if grade == Grade::Expert && !solver.is_filled() {
            is_proved = is_proved_within(GLANCE_WORK, budget)?;
        }
        let work = if grade == Grade::Extreme { CHAIN_WORK } else { u64::MAX };
        budget.within(work, |budget| solver.run(grade, budget))?;
        stalls.insert(grade, solver.surplus());
    }
    if solver.is_broken() {
        return Err(DeduceError::NoSolution);
    }
    // The search makes suppositions within suppositions, as Extreme does, only far more quickly.
    if solver.is_filled() || is_proved || is_proved_within(SUPPOSITION_WORK, budget)? {
        stalls.insert(Grade::Extreme, 0);
    } else {
        only_solution(puzzle, budget)?;
    }
    Ok(stalls)
}
