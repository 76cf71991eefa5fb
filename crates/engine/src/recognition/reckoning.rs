//! Puts text and drawing together: which clues are in force, and what is left unread.

use super::clues::{Proposal, propose};
use super::colours::{Paint, Tint};
use super::figures::{self, Figure, paint_of};
use super::groups::{adorns, groups};
use super::known::{Remark, nouns};
use super::spoken::own_words;
use super::statements::{MOST_TRIES, Setting, Statement, Text};
use super::terms::is_among;
use super::{binding, boxes, cages, twists};
use crate::grid::{CellSet, Geometry, Grid};
use crate::puzzle::{Puzzle, PuzzleError};
use crate::rules::{Constraint, Context, ExtraRegion, Sign};
use crate::scene::{Element, Form, Scene};
use std::borrow::Cow;

struct Reckoning<'a> {
    puzzle: &'a Puzzle,
    geometry: Geometry,
    text: Text,
    figures: Vec<Figure>,
    /// For each statement, the places of its figures.
    bound: Vec<Vec<usize>>,
    /// For each statement, its clues.
    proposals: Vec<Vec<Proposal>>,
    /// For each statement, whether a twist or the answer speaks against it.
    is_doubted: Vec<bool>,
}

/// Fails if what was found passes a puzzle's limits.
pub(super) fn reckon(puzzle: &Puzzle) -> Result<Puzzle, PuzzleError> {
    let drawing = &puzzle.scene().drawing;
    let geometry = geometry_of(puzzle);
    let mut figures = figures::find(drawing, &geometry);
    let is_stated = |&element: &usize| !drawing[element].means.is_empty();
    figures.retain(|figure| figure.sign == Sign::Circle || !figure.body.iter().any(is_stated));
    figures.extend(stated_figures(puzzle));
    figures.sort_by_key(|figure| figure.sign);

    let is_drawn = |sign, tints: &[Tint]| {
        let suits =
            |paint| tints.is_empty() || tints.iter().any(|tint| tint.distance(paint).is_some());
        figures.iter().any(|figure| figure.sign == sign && suits(figure.paint))
    };
    let own_words = &own_words(puzzle);
    let setting = Setting {
        size: puzzle.size(),
        own_words,
        tries_left: MOST_TRIES.into(),
        has_fog: puzzle.scene().fog.is_some(),
        is_drawn: &is_drawn,
    };
    let text = Text::read(puzzle.about().rules.as_deref().unwrap_or_default(), &setting);
    figures.iter_mut().for_each(|figure| paint_as_stated(figure, puzzle, &text));

    let bound = binding::bind(&text, &figures);
    let clues = |(each, chosen): (&Statement, &Vec<usize>)| {
        let figures = match each.host {
            Some(Sign::Arrow) => Cow::Owned(
                figures
                    .iter()
                    .map(|figure| figure.as_line(each.says("circle") || each.says("pill")))
                    .collect(),
            ),
            _ => Cow::Borrowed(&figures),
        };
        propose(each.known, &each.numbers, chosen, &figures, &geometry)
    };
    let proposals = text.statements.iter().zip(&bound).map(clues).collect();
    // With no answer to veto it, a wrong guess would turn right digits red.
    let has_answer = puzzle.claimed_solution().is_some_and(Grid::is_full);
    let doubts =
        |each| twists::doubts(&text, each) || !has_answer && twists::is_a_guess(&text, each);
    let is_doubted = text.statements.iter().map(doubts).collect();
    let mut reckoning = Reckoning { puzzle, geometry, text, figures, bound, proposals, is_doubted };
    reckoning.leave_stated_figures();
    reckoning.add_bans_within_rules();
    reckoning.hear_the_answer(false);
    reckoning.doubt_negative_rules();
    reckoning.hear_the_answer(true);
    reckoning.finish()
}

/// The puzzle's own, or that with drawn regions if the text asks for regions and it has none.
fn geometry_of(puzzle: &Puzzle) -> Geometry {
    let plain = puzzle.geometry();
    let holds = |drawn: &Geometry| {
        let answer = puzzle.claimed_solution();
        drawn.regions().iter().all(|&region| answer.is_none_or(|grid| !grid.repeats_in(region)))
    };
    let is_asked = || {
        let rules = puzzle.about().rules.as_deref().unwrap_or_default().to_lowercase();
        ["sudoku", "box", "region"].iter().any(|word| rules.contains(word))
    };
    let drawn = (plain.regions().is_empty() && is_asked())
        .then(|| boxes::drawn(&puzzle.scene().drawing, plain));
    drawn.flatten().filter(holds).unwrap_or_else(|| plain.clone())
}

/// The clues that the file states, as figures, since the text may say that they are something else.
fn stated_figures(puzzle: &Puzzle) -> Vec<Figure> {
    let drawing = puzzle.scene().drawing.iter().enumerate();
    let meant: Vec<(usize, &Element)> =
        drawing.filter(|(_, each)| !each.means.is_empty()).collect();
    let mut figures = Vec::new();
    for (place, clue) in puzzle.constraints().iter().enumerate().take(figures::MOST_ELEMENTS) {
        let own = meant
            .iter()
            .take(figures::MOST_ELEMENTS)
            .filter(|(_, element)| element.means.contains(clue));
        let Some(mut figure) = Figure::of_clue(clue, own.clone().map(|own| own.0).collect()) else {
            continue;
        };
        if let Some((_, element)) = own.clone().next() {
            figure.paint = paint_of(element);
            if let Form::Cage { label: Some(label), .. } = &element.form {
                figure.label = label.trim().into();
            }
        } else {
            figures.extend(figure.circles());
        }
        figures.push(Figure { stated: Some(place), ..figure });
    }
    figures
}

/// A stated clue that is not drawn has whatever colour the text gives its rule.
fn paint_as_stated(figure: &mut Figure, puzzle: &Puzzle, text: &Text) {
    let Some(clue) =
        figure.stated.filter(|_| figure.body.is_empty()).map(|place| &puzzle.constraints()[place])
    else {
        return;
    };
    let is_its_rule = |each: &&Statement| each.known.is_rule_of(clue);
    let has_its_number =
        |each: &&Statement| each.numbers.first().copied() == clue.rule().number(puzzle.size());
    let statement = text.statements.iter().filter(is_its_rule).rev().max_by_key(has_its_number);
    if let Some(tint) = statement.and_then(|each| each.tints.first()) {
        figure.paint = Paint::called(tint.name);
    }
}

impl Reckoning<'_> {
    fn standing(&self) -> impl Iterator<Item = &Proposal> {
        self.proposals
            .iter()
            .zip(&self.is_doubted)
            .filter(|(_, is)| !**is)
            .flat_map(|(some, _)| some)
    }

    /// An answer that is no sudoku's, or breaks a given, can veto nothing.
    fn answer(&self) -> Option<&Grid> {
        self.puzzle.claimed_solution().filter(|grid| grid.is_full())
    }

    /// Only a sentence that was understood to the last word may overrule the file's own keys.
    fn leave_stated_figures(&mut self) {
        let stated = self.puzzle.constraints();
        let is_key = |&place: &usize| {
            self.figures[place].stated.is_some() && self.figures[place].sign != Sign::Cage
        };
        for (statement, proposals) in self.text.statements.iter().zip(&mut self.proposals) {
            if !self.text.is_understood[statement.sentence] {
                proposals
                    .retain(|each| !each.figures.iter().any(is_key) || stated.contains(&each.clue));
            }
        }
    }

    /// "No digit repeats among the clues of one type."
    fn add_bans_within_rules(&mut self) {
        let statements = &self.text.statements;
        let Some(ban) =
            statements.iter().position(|each| each.known.is_remark(Remark::OncePerRule))
        else {
            return;
        };
        let squares = |(statement, some): (&Statement, &Vec<Proposal>)| {
            let cells: CellSet =
                some.iter().flat_map(|each| each.clue.cells(&self.geometry)).collect();
            let clue = ExtraRegion { cells: cells.iter().collect() }.into();
            let is_of_clues =
                !matches!(statement.sign(), Sign::Unmarked | Sign::Diagonal) && cells.len() > 1;
            is_of_clues.then_some(Proposal { clue, figures: Vec::new() })
        };
        self.proposals[ban] = statements.iter().zip(&self.proposals).filter_map(squares).collect();
        let is_too_large = |each: &Proposal| each.clue.parts().cells.len() > self.geometry.size();
        self.is_doubted[ban] =
            self.is_doubted.contains(&true) || self.proposals[ban].iter().any(is_too_large);
    }

    /// One broken clue speaks against the whole statement. Negative rules wait for their marks.
    fn hear_the_answer(&mut self, of_negative_rules: bool) {
        let proposed = self.standing().map(|each| &each.clue);
        let constraints: Vec<Constraint> =
            proposed.chain(self.puzzle.constraints()).cloned().collect();
        let context = Context::new(&self.geometry, &constraints);
        let Some(answer) = self.puzzle.claimed_solution().filter(|grid| grid.is_full()) else {
            return;
        };
        for (place, statement) in self.text.statements.iter().enumerate() {
            if statement.known.mention.completes.is_empty() != of_negative_rules {
                let is_broken = |each: &Proposal| !each.clue.rule().is_satisfied(context, answer);
                self.is_doubted[place] |= self.proposals[place].iter().any(is_broken);
            }
        }
    }

    /// "All dots are given" holds only of dots that the text speaks of, and that were all read.
    fn doubt_negative_rules(&mut self) {
        let is_usual = |each: &&Proposal| !matches!(each.clue, Constraint::Custom(_));
        let is_read = |place: usize| {
            self.standing().filter(is_usual).any(|each| each.figures.contains(&place))
        };
        let is_on_edge = |figure: &Figure| matches!(figure.sign, Sign::Dot | Sign::Letter(_));
        let mut on_edges = self.figures.iter().enumerate().filter(|(_, figure)| is_on_edge(figure));
        let is_negative = |each: &Statement| !each.known.mention.completes.is_empty();
        if !self.text.statements.iter().any(is_negative) {
            return;
        }
        let are_all_read =
            on_edges.all(|(place, figure)| figure.stated.is_some() || is_read(place));
        for (place, statement) in
            self.text.statements.iter().enumerate().filter(|(_, each)| is_negative(each))
        {
            let is_completed =
                |clue: &Constraint| is_among(clue.kind(), statement.known.mention.completes);
            let is_spoken_of = self.text.states(|known| known.specimen().is_some_and(is_completed));
            if !is_spoken_of && !statement.says("adjacent") && !statement.says("xv") {
                self.proposals[place].clear();
            }
            // A file with keys for the marks has one for this rule too, and says no by leaving it
            // out.
            let stated = || self.puzzle.constraints().iter();
            let is_left_out =
                stated().any(is_completed) && !stated().any(|clue| statement.known.is_met_by(clue));
            self.is_doubted[place] |= !are_all_read || is_left_out;
        }
    }

    /// The proposals that stand, with the parts of each cage joined.
    fn settled(&self) -> Vec<Proposal> {
        let mut proposals: Vec<Proposal> = self.standing().cloned().collect();
        let lets_repeat = |each: &Statement| {
            each.says("repeatable") && each.says("cage") && each.sign() != Sign::Slant
        };
        let lets_digits_repeat = self.text.statements.iter().any(lets_repeat);
        for (place, figure) in
            self.figures.iter().enumerate().filter(|(_, each)| each.sign == Sign::Cage)
        {
            let stated = figure
                .stated
                .filter(|_| self.is_trusted(place))
                .map(|own| &self.puzzle.constraints()[own]);
            cages::settle(&mut proposals, place, stated, lets_digits_repeat, &self.geometry);
        }
        proposals
    }

    /// Whether a figure that the file states may be taken at the file's word.
    fn is_trusted(&self, place: usize) -> bool {
        let Figure { sign, stated, .. } = self.figures[place];
        let is_in_doubt =
            |(bound, is_doubted): (&Vec<usize>, &bool)| *is_doubted && bound.contains(&place);
        let has_unread = self.text.unread().next().is_some();
        let kind = stated.map(|own| self.puzzle.constraints()[own].kind());
        let is_broken = |clue: &Constraint| {
            Some(clue.kind()) == kind
                && self
                    .answer()
                    .is_some_and(|grid| !clue.rule().is_satisfied(self.puzzle.context(), grid))
        };
        // Setters take a killer cage to draw any outline, but other keys for what they mean.
        let is_redefined = sign == Sign::Cage
            && (twists::may_redefine_cages(&self.text)
                || self.bound.iter().zip(&self.is_doubted).any(is_in_doubt));
        !twists::twists(&self.text, sign, &[], sign == Sign::Cage)
            && !(has_unread && (is_redefined || self.puzzle.constraints().iter().any(is_broken)))
    }

    fn finish(self) -> Result<Puzzle, PuzzleError> {
        let (proposals, stated) = (self.settled(), self.puzzle.constraints());
        let mut scene = self.puzzle.scene().clone();
        let mut figures = self.figures.clone();
        let mut constraints: Vec<Option<Constraint>> = stated.iter().cloned().map(Some).collect();
        let mut is_file_s = vec![false; proposals.len()];
        for (place, figure) in figures.iter_mut().enumerate() {
            let Some(own) = figure.stated else { continue };
            let proposed =
                || proposals.iter().enumerate().filter(|(_, each)| each.figures.contains(&place));
            let twin =
                proposed().find(|(_, each)| is_same(&each.clue, &stated[own], &self.geometry));
            if let Some((twin, _)) = twin {
                is_file_s[twin] = true;
            } else if proposed().next().is_some() || !self.is_trusted(place) {
                constraints[own] = None;
                demote(&stated[own], figure, &mut scene);
            }
        }
        let mut constraints: Vec<Constraint> = constraints.into_iter().flatten().collect();
        for (Proposal { clue, figures: drawn }, _) in
            proposals.iter().zip(is_file_s).filter(|(_, is)| !is)
        {
            if !constraints.contains(clue) {
                constraints.push(clue.clone());
            }
            drawn.iter().for_each(|&place| {
                give_meaning(&mut scene.drawing, &figures[place], clue, self.geometry.size())
            });
        }
        scene.unread.sentences = self.unread_sentences();
        scene.unread.marks = self.unread_marks(&scene.drawing, &proposals, &constraints);
        super::revised(self.puzzle, &self.geometry, constraints, scene)
    }

    fn unread_sentences(&self) -> Vec<String> {
        let mut is_understood = self.text.is_understood.clone();
        let statements = || self.text.statements.iter().enumerate();
        for (place, statement) in statements() {
            // A text may explain both colours of dot, or a name two rules, where only one is drawn.
            let stands_in = |(other, fellow): (usize, &Statement)| {
                let is_kin = std::mem::discriminant(&fellow.sign())
                    == std::mem::discriminant(&statement.sign())
                    && matches!(fellow.sign(), Sign::Dot | Sign::Letter(_));
                let is_twin = fellow.known.is_like(statement.known) && !statement.is_described;
                (is_kin || is_twin || fellow.sentence == statement.sentence)
                    && !self.proposals[other].is_empty()
            };
            // With all of them given, a text may speak of marks of which there are none.
            let bans_it = |(_, other): (usize, &Statement)| {
                statement
                    .known
                    .specimen()
                    .is_some_and(|own| is_among(own.kind(), other.known.mention.completes))
            };
            let is_misnamed = |&at: &usize| {
                !statement.tints.is_empty() && !statement.suits(self.figures[at].paint)
            };
            is_understood[statement.sentence] &= !self.bound[place].iter().any(is_misnamed);
            let is_met = !statement.known.is_rule()
                || self.bound[place].is_empty() && statements().any(bans_it)
                || !self.proposals[place].is_empty();
            is_understood[statement.sentence] &=
                !self.is_doubted[place] && (is_met || statements().any(stands_in));
        }
        let sentences = self.text.sentences.iter().zip(is_understood);
        sentences.filter(|(_, is)| !is).map(|(sentence, _)| sentence.text.clone()).collect()
    }

    fn unread_marks(
        &self,
        drawing: &[Element],
        proposals: &[Proposal],
        constraints: &[Constraint],
    ) -> Vec<String> {
        let figures = figures::find(drawing, &self.geometry);
        let decorations =
            self.text.statements.iter().filter(|each| each.known.is_remark(Remark::Decoration));
        let is_decoration = |sign: Option<Sign>, paint: Paint| {
            decorations.clone().any(|each| {
                let is_named = |sign| each.terms.iter().any(|term| is_among(term, nouns(sign).0));
                let has_noun = each.terms.iter().any(|term| super::known::is_noun(term));
                let has_colour = each.suits(paint);
                (each.tints.is_empty() || has_colour)
                    && if has_noun {
                        sign.is_some_and(is_named)
                    } else {
                        has_colour || sign.is_none_or(|sign| sign == Sign::Shading)
                    }
            })
        };
        // Shading that only shows where a rule of the whole grid holds.
        let is_shown = |&place: &usize| {
            let Figure { sign, cells, .. } = &figures[place];
            let covers =
                |clue: &Constraint| cells.iter().all(|cell| clue.parts().cells.contains(cell));
            *sign == Sign::Shading
                && (proposals.iter().any(|each| each.figures.is_empty() && covers(&each.clue))
                    || constraints
                        .iter()
                        .any(|clue| clue.parts().cells.len() == cells.len() && covers(clue)))
        };
        let groups = groups(drawing, &figures, &self.geometry).into_iter().filter(|group| {
            group.meaning.is_none()
                && !is_decoration(group.sign, group.paint)
                && (group.figures.is_empty() || !group.figures.iter().all(is_shown))
        });
        let mut marks: Vec<String> = groups.map(|group| group.name()).collect();
        let is_label_unread = |element: &&Element| match (&element.form, &element.means[..]) {
            (Form::Cage { label: Some(label), .. }, means @ [_, ..]) => {
                !label.trim().is_empty() && means.iter().all(|clue| clue.parts().number.is_none())
            }
            _ => false,
        };
        let count = drawing.iter().filter(is_label_unread).count();
        marks.extend(
            (count > 0).then(|| format!("{count} cage label{}", if count == 1 { "" } else { "s" })),
        );
        marks
    }
}

/// Whether they are one clue, though perhaps with their squares in another order.
fn is_same(one: &Constraint, other: &Constraint, geometry: &Geometry) -> bool {
    let facts = |clue: &Constraint| {
        let cells: CellSet = clue.cells(geometry).iter().collect();
        (
            clue.rule().id().to_owned(),
            cells,
            clue.rule().number(geometry.size()),
            clue.parts().choice,
        )
    };
    facts(one) == facts(other)
}

/// Keeps the picture of a stated clue that is no longer in force.
fn demote(clue: &Constraint, figure: &mut Figure, scene: &mut Scene) {
    if figure.body.is_empty() {
        figure.body.push(scene.drawing.len());
        scene.drawing.push(Element::new(Form::Clue { clue: clue.clone() }));
    }
    figure.body.iter().for_each(|&element| scene.drawing[element].means.retain(|own| own != clue));
}

/// Notes that a figure, and whatever adorns it, draws this clue.
pub(super) fn give_meaning(
    drawing: &mut [Element],
    figure: &Figure,
    clue: &Constraint,
    size: usize,
) {
    let is_ornament = |&place: &usize| {
        drawing[place].means.is_empty() && adorns(&drawing[place], figure, drawing, size)
    };
    let ornaments: Vec<usize> = (0..drawing.len()).filter(is_ornament).collect();
    for element in figure.elements().chain(ornaments) {
        if !drawing[element].means.contains(clue) {
            drawing[element].means.push(clue.clone());
        }
    }
}
