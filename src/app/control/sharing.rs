//! Links and results for the clipboard, and the address that brings the present view back on a reload.

use crate::app::language::msg;
use crate::app::saved::share::{self, Challenge};
use crate::app::saved::spelling;
use crate::app::state::{Opponent, Origin, Phase};
use crate::app::ui::{Dialog, Prompt, View};
use crate::app::{App, Effect};
use crate::model::{Game, Side};

impl App {
    pub(in crate::app) fn address(&self) -> String {
        let challenge = |to_beat| Some(share::challenge(&Challenge::of(self.session.game()?, to_beat)?));
        let fragment = match (&self.ui.view, self.session.origin) {
            (View::Record, _) => "#record".into(),
            (View::Advisor, _) => "#advisor".into(),
            (View::Review(review), _) => format!("#review={}", share::review(&review.game, review.opponent)),
            (View::Game, Origin::Daily(_)) => "#daily".into(),
            (View::Game, Origin::Challenge(to_beat)) => {
                format!("#challenge={}", challenge(to_beat).unwrap_or_default())
            }
            (View::Game, Origin::Chance | Origin::Seed) => String::new(),
        };
        format!("{}{fragment}", self.page)
    }

    pub(in crate::app) fn confirm_copy(&mut self) {
        if let Some(Prompt::Copy { copied, .. }) = &mut self.ui.prompt {
            *copied = true;
        }
    }

    pub(super) fn copy_rules(&mut self) {
        if let Some(Dialog::NewGame(form)) = &self.ui.dialog
            && let Ok(setup) = form.setup()
        {
            let rules = spelling::rules(&setup.rules);
            self.copy(format!("{}?rules={rules}&opponent={}", self.page, setup.opponent.name()));
        }
    }

    pub(super) fn copy_review(&mut self) {
        if let Some((game, opponent)) = self.finished_game_in_view() {
            self.copy(format!("{}#review={}", self.page, share::review(game, opponent)));
        }
    }

    pub(super) fn copy_challenge(&mut self) {
        if let Some((game, Opponent::None)) = self.finished_game_in_view()
            && let Some(challenge) = Challenge::of(game, game.shots(Side::First).len() as u32)
        {
            self.copy(format!("{}#challenge={}", self.page, share::challenge(&challenge)));
        }
    }

    /// Only the date and the scores, so that it spoils nothing.
    pub(super) fn copy_daily_result(&mut self) {
        if let (Some((game, _)), Origin::Daily(date)) = (self.finished_game_in_view(), self.session.origin) {
            let score = self.words.say(msg::DAILY_RESULT, [&self.words.date(date), &game.shots(Side::First).len()]);
            self.store.record();
            let text = self.words.sentences(&[score, self.standing()]);
            self.copy(format!("{text}\n{}#daily", self.page));
        }
    }

    fn finished_game_in_view(&self) -> Option<(&Game, Opponent)> {
        match &self.ui.view {
            View::Review(review) => Some((&review.game, review.opponent)),
            _ if self.session.phase() == Phase::Over => Some((self.session.game()?, self.session.setup.opponent)),
            _ => None,
        }
    }

    /// The text is shown too, since a page on plain HTTP has no clipboard.
    fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text.clone()));
        (self.ui.prompt, self.ui.committed) = (Some(Prompt::Copy { text, copied: false }), true);
    }
}
