//! The Hint button: asks the engine for the best shots or weapon, shows them on the board, and explains them.

use crate::app::coaching::cells_to_highlight;
use crate::app::context::Context;
use crate::app::game::Session;
use crate::app::job::{Failure, Job, Reply};
use crate::app::language::{Words, msg};
use crate::app::screen::{BoardBuilder, CellClass};
use crate::engine::coach::{Advice, Chances, Hint};
use crate::model::{CellSet, Intel, Strike};

/// The hint that was last asked for, and its result once that has arrived.
#[derive(Default)]
pub struct HintRequest {
    job: Option<Job>,
    result: Option<Result<Hint, Failure>>,
}

impl HintRequest {
    /// Requests the hint for the present position, and takes its result if that is ready.
    ///
    /// `suggested` has the cells that a mission lights up.
    pub fn advance(
        &mut self,
        intel: &Intel,
        session: &Session,
        suggested: CellSet,
        cx: &mut Context,
    ) {
        let aimed = aimed_salvo_cells(session);
        let marked = session.viewers_marks() & intel.unfired();
        // While a mission teaches how to finish a ship, the hint keeps to its lesson.
        let mut avoided = marked;
        if !intel.live_hits().is_empty() && !(suggested - marked).is_empty() {
            avoided |= intel.unfired() - suggested;
        }
        let job_for = |aimed: CellSet| Job::Hint {
            intel: intel.clone(),
            count: session.shots_allowed().saturating_sub(aimed.len()),
            aimed,
            marked: avoided,
        };

        // Following a salvo's hint cell by cell must not change the rest of it, so the last job is then kept.
        let hinted: CellSet = self.shots().iter().map(|advice| advice.cell).collect();
        let job_before_following = job_for(aimed - hinted);
        let job = if self.job.as_ref() == Some(&job_before_following) {
            job_before_following
        } else {
            job_for(aimed)
        };

        self.result = match cx.request_job(&job) {
            Some(Ok(Reply::Hint(hint))) => Some(Ok(hint)),
            Some(Err(failure)) => Some(Err(failure)),
            Some(Ok(_)) | None => None,
        };
        self.job = Some(job);
        if !marked.is_empty() {
            cx.request_odds(intel);
        }
    }

    pub fn draw(&self, intel: &Intel, session: &Session, board: &mut BoardBuilder) {
        if let Some(strike) = self.strike(session) {
            board.show_advised_strike(intel, strike, msg::CELL_HINT);
            return;
        }
        let shots = self.shots_not_yet_aimed(session);
        for advice in &shots {
            board.add_class(advice.cell, CellClass::Hint, Some(msg::CELL_HINT));
        }
        if let Some(first) = shots.first() {
            board.highlight_reason(cells_to_highlight(&first.why, intel));
        }
    }

    /// Returns the hint in words, or says why there is none yet.
    pub fn describe(&self, intel: &Intel, session: &Session, cx: &Context) -> String {
        let words = cx.words();
        let hint = match &self.result {
            Some(Ok(hint)) => hint,
            Some(Err(failure)) => return words.engine_problem(*failure),
            None => return words.get(msg::WORKING),
        };
        if let Some(strike) = self.strike(session) {
            return words.strike_advice(intel.rules(), strike);
        }
        let shots = self.shots_not_yet_aimed(session);
        let mut sentences = vec![describe_shots(&shots, hint.exact, intel, words)];
        sentences.extend(describe_better_marked_cell(&shots, intel, session, cx));

        words.sentences(&sentences)
    }

    /// Returns the weapon that is the best move, unless the player has begun to aim a salvo instead.
    fn strike(&self, session: &Session) -> Option<Strike> {
        match &self.result {
            Some(Ok(hint)) if aimed_salvo_cells(session).is_empty() => hint.strike,
            _ => None,
        }
    }

    fn shots(&self) -> &[Advice] {
        match &self.result {
            Some(Ok(hint)) => &hint.shots,
            Some(Err(_)) | None => &[],
        }
    }

    fn shots_not_yet_aimed(&self, session: &Session) -> Vec<Advice> {
        let aimed = aimed_salvo_cells(session);
        let mut shots = self.shots().to_vec();
        shots.retain(|advice| !aimed.contains(advice.cell));
        shots
    }
}

/// Names the shots with their chances, and gives the reason for the first.
fn describe_shots(shots: &[Advice], exact: bool, intel: &Intel, words: &Words) -> String {
    let Some(first) = shots.first() else {
        return String::new();
    };
    let rules = intel.rules();
    let ranked = shots
        .iter()
        .map(|advice| (advice.cell, advice.chance))
        .collect();
    let chances = Chances { exact, ranked };
    let mut reason = words.why_good(&first.why, intel);
    if shots.len() > 1 {
        reason = words.say(msg::WHY_CELL, [&words.cell(rules, first.cell), &reason]);
    }
    let advice = words.advice(rules, &chances, &chances.best(usize::MAX));
    words.sentences(&[advice, reason])
}

/// Names a cell that the player has marked as empty, if it has a better chance than one of the hint's shots.
fn describe_better_marked_cell(
    shots: &[Advice],
    intel: &Intel,
    session: &Session,
    cx: &Context,
) -> Option<String> {
    if aimed_salvo_cells(session).len() >= session.shots_allowed() {
        return None;
    }
    let odds = cx.odds(intel)?.ok()?;
    let lowest_chance = shots.iter().map(|advice| advice.chance).min().unwrap_or(0);
    let marks = session.viewers_marks();
    let &(cell, chance) = odds
        .ranked
        .iter()
        .find(|&&(cell, chance)| chance > lowest_chance && marks.contains(cell))?;
    let words = cx.words();
    Some(words.say(
        msg::HINT_MARKED,
        [
            &words.cell(intel.rules(), cell),
            &words.chance(chance, odds.exact),
        ],
    ))
}

/// Returns the cells of the salvo so far. A single shot that waits for its second tap does not affect a hint.
fn aimed_salvo_cells(session: &Session) -> CellSet {
    if !session.is_salvo() {
        return CellSet::EMPTY;
    }
    session.aim.cells().iter().copied().collect()
}
