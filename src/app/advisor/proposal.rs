//! A change to one cell's entry or sounding. It is written down unless it is proved impossible, and then the player is told why.

use super::analysis::Analysis;
use super::form::Form;
use super::{Advisor, screen};
use super::{Entry, Salvo, Sheet, SpokenAnswer};
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::mode::Outcome;
use crate::model::{Cell, Turn};

pub struct Proposal {
    cell: Cell,
    sheet: Sheet,
    analysis: Analysis,
    /// The choices that it uses up. Any made while it is checked are for the next answer.
    form: Form,
}

impl Advisor {
    /// A sheet that differs at this cell.
    pub(super) fn propose(&mut self, cell: Cell, sheet: Sheet) {
        let analysis = Analysis::new(&self.notebook.rules, &sheet);
        self.proposal = Some(Proposal {
            cell,
            sheet,
            analysis,
            form: self.form.clone(),
        });
    }

    pub(super) fn settle_proposal(&mut self, cx: &mut Context) -> Option<Outcome> {
        let proposal = self
            .proposal
            .take_if(|proposal| proposal.analysis.advance(cx))?;
        // Entries that are already impossible may take several changes to mend.
        if proposal.analysis.is_contradiction() && !self.analysis.is_contradiction() {
            return Some(Outcome::refuse(self.objection(&proposal, cx.words())));
        }
        let Proposal {
            cell,
            mut sheet,
            analysis,
            form,
        } = proposal;
        let start = self.notebook.sheet.entries.len();
        if self.notebook.rules.turn() == Turn::Salvo
            && sheet.salvo.is_none()
            && sheet.entries.len() > start
        {
            sheet.salvo = Some(Salvo {
                advised: self.advised(),
                start,
            });
        }
        if self.form == form {
            self.form = Form::default();
        }
        self.notebook.write(sheet);
        let before = std::mem::replace(&mut self.analysis, analysis);
        self.news_of_guesses(&before, cell, cx.words())
            .map(Outcome::tell)
    }

    fn objection(&self, proposal: &Proposal, words: &Words) -> String {
        let (cell, without_wreck) = (
            proposal.cell,
            proposal.analysis.interpretations.without_wreck,
        );
        let added = proposal
            .sheet
            .entry(cell)
            .filter(|_| self.notebook.sheet.entry(cell).is_none());
        let (reason, at) = match (added.map(|entry| entry.word), without_wreck.first()) {
            _ if without_wreck.contains(cell) => return words.get(msg::ADVISOR_NO_WRECK),
            (Some(SpokenAnswer::Miss), _) => (msg::ADVISOR_MUST_HIT, cell),
            (Some(SpokenAnswer::Hit), _) => (msg::ADVISOR_CANNOT_HIT, cell),
            (Some(SpokenAnswer::Sunk), _) => (msg::ADVISOR_CANNOT_SINK, cell),
            (None, Some(sinking)) => (msg::ADVISOR_BREAKS_WRECK, sinking),
            (None, None) => return words.get(msg::ADVISOR_BREAKS_OTHERS),
        };
        words.say(reason, [&words.cell(&self.notebook.rules, at)])
    }

    /// An answer at one cell can change the ship guessed at another, which the player would not expect.
    fn news_of_guesses(&self, before: &Analysis, answered: Cell, words: &Words) -> Option<String> {
        let (rules, mut news) = (&self.notebook.rules, Vec::new());
        for &Entry { cell, .. } in &self.notebook.sheet.entries {
            if let (Some(old), Some(new)) = (before.sunk_at(cell), self.analysis.sunk_at(cell))
                && cell != answered
                && rules.ships()[old] != rules.ships()[new]
            {
                news.push(words.say(
                    msg::ADVISOR_NEW_GUESS,
                    [&words.cell(rules, cell), &words.ship(rules, new)],
                ));
            }
        }
        news.first()?;
        news.push(screen::status(self, words));
        Some(words.sentences(&news))
    }
}
