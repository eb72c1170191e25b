//! Advice that can be followed as it stands, with its reason.

use crate::app::coaching::cells_spoken_of;
use crate::app::context::Context;
use crate::app::game::Session;
use crate::app::job::{Failure, Job, Reply};
use crate::app::language::msg;
use crate::app::screen::{Look, Painter};
use crate::engine::coach::{Advice, CERTAIN, Chances, Hint};
use crate::model::{CellSet, Intel, Stock};

/// The hint that was last asked for, and what came of it.
#[derive(Default)]
pub struct HintRequest {
    job: Option<Job>,
    reply: Option<Result<Hint, Failure>>,
}

impl HintRequest {
    pub fn advance(&mut self, intel: &Intel, session: &Session, cx: &mut Context) {
        let (aimed, marked) = (aimed(session), session.viewers_marks() & intel.unfired());
        // Following a salvo's hint cell by cell must not change the rest of it.
        let advised: CellSet = self
            .hint()
            .iter()
            .flat_map(|hint| &hint.shots)
            .map(|advice| advice.cell)
            .collect();
        let asked_with = match self.job {
            Some(Job::Hint { aimed: before, .. }) if aimed - advised == before => before,
            _ => aimed,
        };
        let job_with = |aimed: CellSet| {
            let count = session.shots_allowed().saturating_sub(aimed.len());
            Job::Hint {
                intel: intel.clone(),
                count,
                aimed,
                marked,
            }
        };
        let job = self
            .job
            .take()
            .filter(|job| *job == job_with(asked_with))
            .unwrap_or_else(|| job_with(aimed));
        self.reply = match cx.request_job(&job) {
            Some(Ok(Reply::Hint(hint))) => Some(Ok(hint)),
            other => other.and_then(Result::err).map(Err),
        };
        self.job = Some(job);
        if !marked.is_empty() {
            cx.request_odds(intel);
        }
    }

    pub fn paint(&self, intel: &Intel, session: &Session, board: &mut Painter) {
        let advised = self.advised(session);
        advised
            .iter()
            .for_each(|advice| board.decorate(advice.cell, Look::Hint, Some(msg::CELL_HINT)));
        board.explain(
            advised
                .first()
                .map_or(CellSet::EMPTY, |advice| cells_spoken_of(&advice.why, intel)),
        );
    }

    /// The advice in words, or why there is none. A salvo is given the reason for its first cell.
    pub fn in_words(&self, intel: &Intel, session: &Session, cx: &Context) -> String {
        let (words, rules, advised) = (cx.words(), intel.rules(), self.advised(session));
        let exact = match &self.reply {
            Some(Ok(hint)) => hint.exact,
            Some(Err(error)) => return words.engine_problem(*error),
            None => return words.get(msg::WORKING),
        };
        let mut sentences = Vec::new();
        if let Some(first) = advised.first() {
            let chances = Chances {
                exact,
                ranked: advised
                    .iter()
                    .map(|advice| (advice.cell, advice.chance))
                    .collect(),
            };
            let reason = match words.merit(&first.why, intel) {
                reason if advised.len() > 1 => {
                    words.say(msg::WHY_CELL, [&words.cell(rules, first.cell), &reason])
                }
                reason => reason,
            };
            sentences.extend([
                words.advice(rules, &chances, &chances.best(usize::MAX)),
                reason,
            ]);
        }
        let to_beat = advised
            .iter()
            .map(|advice| advice.chance)
            .min()
            .unwrap_or(0);
        if let Some(Ok(odds)) = cx
            .odds(intel)
            .filter(|_| aimed(session).len() < session.shots_allowed())
        {
            let overlooked =
                |&&(cell, chance): &&_| chance > to_beat && session.viewers_marks().contains(cell);
            if let Some(&(cell, chance)) = odds.ranked.iter().find(overlooked) {
                sentences.push(words.say(
                    msg::HINT_MARKED,
                    [&words.cell(rules, cell), &words.chance(chance, odds.exact)],
                ));
            }
        }
        // It would only sow doubt about a shot that will probably hit.
        if advised.iter().any(|advice| advice.chance < CERTAIN / 2) && intel.stock() != Stock::NONE
        {
            sentences.push(words.get(msg::HINT_UNARMED));
        }
        words.sentences(&sentences)
    }

    fn hint(&self) -> Option<&Hint> {
        self.reply.as_ref()?.as_ref().ok()
    }

    /// The shots that a click would add to the aim.
    fn advised(&self, session: &Session) -> Vec<Advice> {
        let aimed = aimed(session);
        self.hint()
            .iter()
            .flat_map(|hint| &hint.shots)
            .filter(|advice| !aimed.contains(advice.cell))
            .copied()
            .collect()
    }
}

/// A single shot that waits for its second tap takes nothing from a hint.
fn aimed(session: &Session) -> CellSet {
    session
        .aim
        .cells()
        .iter()
        .copied()
        .filter(|_| session.is_salvo())
        .collect()
}
