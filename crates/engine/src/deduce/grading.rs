//! Measures a puzzle: the lowest toolkit that fills it.

use super::error::{DeduceError, only_solution};
use super::walkthrough::Walkthrough;
use super::{Grade, Solver, Technique};
use crate::{Budget, Puzzle};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;

/// How hard a puzzle is for a person.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Grading {
    /// The lowest toolkit that fills the board. `None`, written `unrated`, if all stall.
    #[serde(serialize_with = "grade_or_unrated")]
    pub grade: Option<Grade>,
    /// The [effort](Technique::effort) of all the steps of its explanation. Within a grade, a
    /// higher score is a harder puzzle.
    pub score: u32,
    /// For each toolkit, the candidates beyond one a square when it stalls: 0 if it fills the board.
    pub stalls: BTreeMap<Grade, u32>,
    /// How many steps of its explanation use each technique.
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
    let solver = Solver::new(puzzle);
    let model = solver.model.clone();
    let mut walkthrough = Walkthrough::new(solver, &model);
    let mut stalls = BTreeMap::new();
    for grade in Grade::ALL {
        // Filling the board proves it unique, so only what stalls at Hard needs the search.
        if grade == Grade::Expert && !walkthrough.solver.is_filled() {
            only_solution(puzzle, budget)?;
        }
        walkthrough.run(grade, budget)?;
        stalls.insert(grade, walkthrough.solver.surplus());
    }
    if walkthrough.solver.is_broken() {
        return Err(DeduceError::NoSolution);
    }
    let grade = Grade::ALL.into_iter().find(|grade| stalls[grade] == 0);
    if grade.is_none() {
        walkthrough.tell_the_rest();
    }
    let mut techniques = BTreeMap::new();
    for told in &walkthrough.narrator.told {
        *techniques.entry(told.technique).or_default() += 1;
    }
    let score = techniques.iter().map(|(technique, count)| technique.effort() * count).sum();
    Ok(Grading { grade, score, stalls, techniques })
}
