//! Moving between the game, the Record, a review and the advisor, by button or by link.

use crate::app::language::msg;
use crate::app::link::{Destination, Link, LinkProblem};
use crate::app::saved::Unreadable;
use crate::app::state::{Phase, Review};
use crate::app::ui::View;
use crate::app::{App, Effect};

impl App {
    pub(in crate::app) fn follow(&mut self, link: Link) {
        self.settings.language = link.language.or(self.settings.language);
        self.settings.pace = link.pace.unwrap_or(self.settings.pace);
        let problems: Vec<String> = link.problems.iter().map(|problem| self.link_problem(problem)).collect();
        let notice = self.words.sentences(&problems);
        self.ui.prompt = None;
        match link.destination {
            Some(Destination::Daily) => self.open_daily(),
            Some(Destination::Record) => self.open_record(),
            Some(Destination::Advisor) => self.open_advisor(),
            Some(Destination::Challenge(challenge)) => self.open_challenge(challenge),
            Some(Destination::Review(game, _)) if self.session.game() == Some(&game) => self.review_this_game(),
            Some(Destination::Review(game, opponent)) => {
                let mut review = Review::new(game, opponent, Default::default());
                review.shared = true;
                self.open_review(review, false);
            }
            None if link.opens_game => return self.offer_game(link.setup(self.chosen_language()), link.seed, notice),
            None => self.open_own_game(),
        }
        self.refuse(notice);
    }

    pub(super) fn show(&mut self, view: View) {
        (self.ui.view, self.ui.dialog, self.ui.committed) = (view, None, true);
        self.effects.push(Effect::FocusHome);
    }

    pub(super) fn go_back(&mut self) {
        let to_record = matches!(self.ui.view, View::Review(_)) && self.ui.review_from_record;
        self.show(if to_record { View::Record } else { View::Game });
    }

    pub(super) fn open_record(&mut self) {
        (self.ui.record_filter, self.ui.extra_record_pages) = (None, 0);
        self.show(View::Record);
    }

    pub(super) fn review_this_game(&mut self) {
        if let Some(game) = self.session.game().filter(|_| self.session.phase() == Phase::Over) {
            let setup = &self.session.setup;
            self.open_review(Review::new(game.clone(), setup.opponent, setup.names.clone()), false);
        }
    }

    pub(super) fn review_result(&mut self, id: &str) {
        let result = self.store.record().find(id);
        match result.and_then(|result| Some(Review::new(result.game()?, result.opponent, result.names.clone()))) {
            Some(review) => self.open_review(review, true),
            None => self.refuse(self.words.get(msg::REPLAY_LOST)),
        }
    }

    fn open_review(&mut self, review: Review, from_record: bool) {
        self.ui.review_from_record = from_record;
        self.show(View::Review(Box::new(review)));
    }

    fn link_problem(&self, problem: &LinkProblem) -> String {
        match problem {
            LinkProblem::Value { name, value } => self.words.say(msg::LINK_VALUE, [name, value]),
            LinkProblem::Rules(problem) => self.words.say(msg::LINK_RULES, [&self.words.rules_problem(*problem)]),
            LinkProblem::Shared(Unreadable::Damaged) => self.words.get(msg::LINK_DAMAGED),
            LinkProblem::Shared(Unreadable::Newer) => self.words.get(msg::LINK_NEWER),
        }
    }
}
