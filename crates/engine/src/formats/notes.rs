//! What stands around a puzzle in its file: a title, comments, the other columns of a table.

use super::Reading;
use crate::grid::Grid;
use crate::puzzle::About;

#[derive(Debug, Clone, Default)]
pub(super) struct Notes {
    pub(super) about: About,
    pub(super) answer: Option<String>,
    /// Words that are not kept, but may name a rule.
    pub(super) remarks: String,
    pub(super) warnings: Vec<String>,
}

impl Notes {
    /// Takes the first line of prose as the title, and any others as the rules text.
    pub(super) fn add_caption(&mut self, caption: &str) {
        if self.about.title.is_none() {
            self.about.title = Some(caption.trim_end_matches(':').to_owned());
            self.add_remark(caption);
        } else {
            self.add_rules(caption);
        }
    }

    pub(super) fn add_rules(&mut self, line: &str) {
        match &mut self.about.rules {
            Some(rules) => rules.extend(["\n", line]),
            None => self.about.rules = Some(line.to_owned()),
        }
    }

    pub(super) fn add_remark(&mut self, remark: &str) {
        self.remarks.extend([remark, "\n"]);
    }

    pub(super) fn bytes(&self) -> usize {
        let About { title, author, rules, .. } = &self.about;
        let texts = [title, author, rules, &self.answer].into_iter().flatten();
        texts.chain([&self.remarks]).map(String::len).sum()
    }

    /// Adds them to a puzzle, whose own description comes first, and reviews the whole.
    pub(super) fn apply(&self, mut reading: Reading) -> Reading {
        let about = reading.puzzle.about_mut();
        about.id = about.id.take().or_else(|| self.about.id.clone());
        about.title = about.title.take().or_else(|| self.about.title.clone());
        about.author = about.author.take().or_else(|| self.about.author.clone());
        about.rules = about.rules.take().or_else(|| self.about.rules.clone());
        for (name, value) in &self.about.extra {
            about.extra.entry(name).or_insert_with(|| value.clone());
        }
        reading.warnings.extend(self.warnings.iter().cloned());
        match self.answer.as_ref().map(|answer| Grid::parse(answer, reading.puzzle.size())) {
            Some(Ok(answer)) => reading.puzzle.claim_solution(Some(answer)),
            Some(Err(why)) => {
                reading.warnings.push(format!("the answer beside the puzzle was not read: {why}"));
            }
            None => {}
        }
        reading.reviewed(&self.remarks)
    }
}
