//! Checks a change to one cell before it is applied. A change that is proved impossible is refused, with the reason.

use super::analysis::Analysis;
use super::form::Form;
use super::{Advisor, AdvisorState, OpenSalvo, SpokenAnswer, status};
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::mode::Outcome;
use crate::model::{Cell, Turn};

/// A change that the engine is still checking.
pub struct PendingChange {
    /// The cell whose entry or sounding changes.
    cell: Cell,
    /// The state after the change.
    state: AdvisorState,
    analysis: Analysis,
    /// The form as it was submitted. Whatever the player chooses during the check is for the next answer.
    submitted_form: Form,
}

impl Advisor {
    /// Starts to check a state that differs from the current one at this cell.
    pub(super) fn start_change(&mut self, cell: Cell, state: AdvisorState) {
        let analysis = Analysis::new(&self.game, &state);
        self.pending_change = Some(PendingChange {
            cell,
            state,
            analysis,
            submitted_form: self.form.clone(),
        });
    }

    /// Applies or refuses the pending change, once the engine has checked it.
    pub(super) fn advance_pending_change(&mut self, cx: &mut Context) -> Outcome {
        let checked = self
            .pending_change
            .take_if(|change| change.analysis.advance(cx));
        let Some(change) = checked else {
            return Outcome::default();
        };
        // Entries that are already impossible may take several changes to correct, so those are let through.
        if change.analysis.is_contradiction() && !self.analysis.is_contradiction() {
            return Outcome::refuse(self.why_impossible(&change, cx.words()));
        }
        self.apply_change(change, cx.words())
    }

    fn apply_change(&mut self, change: PendingChange, words: &Words) -> Outcome {
        let mut state = change.state;
        let entries_before = self.state().entries.len();
        let is_new_entry = state.entries.len() > entries_before;
        let starts_salvo = self.rules().turn() == Turn::Salvo
            && state.salvo.is_none()
            && state.strike.is_none()
            && is_new_entry;
        if is_new_entry {
            state.end_strike_after_last_entry(self.rules());
        }
        if starts_salvo {
            state.salvo = Some(OpenSalvo {
                advised_cells: self.advised_cells(),
                first_entry: entries_before,
            });
        }
        if self.form == change.submitted_form {
            self.form = Form::default();
        }
        self.game.set_state(state);
        let old_analysis = std::mem::replace(&mut self.analysis, change.analysis);

        let mut sentences = self.changed_guesses(&old_analysis, change.cell, words);
        if sentences.is_empty() {
            return Outcome::default();
        }
        sentences.push(status::status(self, words));
        Outcome::tell(words.sentences(&sentences))
    }

    /// Returns the sentence that tells the player why no fleet fits this change.
    fn why_impossible(&self, change: &PendingChange, words: &Words) -> String {
        let cell = change.cell;
        let impossible_sinkings = change.analysis.interpretations.impossible_sinkings;
        if impossible_sinkings.contains(cell) {
            return words.get(msg::ADVISOR_NO_WRECK);
        }
        let is_new_cell = self.state().entry(cell).is_none();
        if is_new_cell && let Some(entry) = change.state.entry(cell) {
            let message = match entry.answer {
                SpokenAnswer::Miss => msg::ADVISOR_MUST_HIT,
                SpokenAnswer::Hit => msg::ADVISOR_CANNOT_HIT,
                SpokenAnswer::Sunk => msg::ADVISOR_CANNOT_SINK,
            };
            return words.say(message, [&words.cell(self.rules(), cell)]);
        }
        match impossible_sinkings.first() {
            Some(sinking) => words.say(
                msg::ADVISOR_BREAKS_WRECK,
                [&words.cell(self.rules(), sinking)],
            ),
            None => words.get(msg::ADVISOR_BREAKS_OTHERS),
        }
    }

    /// Returns a sentence for each other cell where a ship of another length is now guessed to have sunk. The player
    /// would not expect an answer at one cell to change that.
    fn changed_guesses(
        &self,
        old_analysis: &Analysis,
        edited_cell: Cell,
        words: &Words,
    ) -> Vec<String> {
        let rules = self.rules();
        let mut sentences = Vec::new();
        for entry in &self.state().entries {
            if entry.cell != edited_cell
                && let Some(old_ship) = old_analysis.ship_sunk_at(entry.cell)
                && let Some(new_ship) = self.analysis.ship_sunk_at(entry.cell)
                && rules.ships()[old_ship] != rules.ships()[new_ship]
            {
                sentences.push(words.say(
                    msg::ADVISOR_NEW_GUESS,
                    [&words.cell(rules, entry.cell), &words.ship(rules, new_ship)],
                ));
            }
        }
        sentences
    }
}
