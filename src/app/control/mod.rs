//! What each action does, one activity to a file.

mod advising;
mod firing;
mod navigating;
mod placing;
mod sharing;
mod speaking;
mod starting;
mod thinking;
mod transferring;

pub(super) use starting::opening_game;

use super::language::{Language, msg};
use super::saved::spelling::read_size;
use super::state::{Confirm, Pace, Purpose, Theme};
use super::ui::{Dialog, Notice, Prompt, View};
use super::{App, Command, Effect, Field, Named};
use crate::model::Side;

impl App {
    pub(super) fn command(&mut self, command: Command, value: &str) {
        self.ui.dialog.take_if(|dialog| matches!(dialog, Dialog::Menu));
        match command {
            Command::Shuffle => self.shuffle(),
            Command::Clear => self.clear_board(),
            Command::Rotate => self.rotate(),
            Command::LastFleet => self.use_last_fleet(),
            Command::Release => self.release(),
            Command::Start => self.confirm_fleet(),
            Command::Fire => self.fire_typed(value),
            Command::MarkMode => self.toggle_marking(),
            Command::Hint => self.ask_for_hint(),
            Command::Heat => self.toggle_heat(),
            Command::Pass => self.pass_device(),
            Command::Continue => self.lift_cover(),
            Command::Rematch => self.rematch(),
            Command::NewGame => self.open_form(Purpose::Game),
            Command::Begin => self.submit_form(),
            Command::Menu => self.ui.dialog = Some(Dialog::Menu),
            Command::Settings => self.ui.dialog = Some(Dialog::Settings),
            Command::Help => self.ui.dialog = Some(Dialog::Help),
            Command::Seal => self.ui.dialog = Some(Dialog::Seal),
            Command::Close => self.close_topmost(),
            Command::Confirm => self.accept_prompt(),
            Command::Dismiss => self.ui.troubles_dismissed.clone_from(&self.store.troubles),
            Command::Mute => self.settings.sound ^= true,
            Command::Forget => self.ui.prompt = Some(Prompt::Forget),
            Command::Back => self.go_back(),
            Command::OwnGame => self.open_own_game(),
            Command::Daily => self.open_daily(),
            Command::Record => self.open_record(),
            Command::MoreResults => self.ui.extra_record_pages += 1,
            Command::OpenResult => self.review_result(value),
            Command::Export => self.export(),
            Command::Review => self.review_this_game(),
            Command::ReviewSide | Command::ReviewShot => self.move_in_review(command, value),
            Command::ReviewJump => {
                self.move_in_review(Command::ReviewShot, value);
                self.effects.push(Effect::FocusHome);
            }
            Command::CopyRules => self.copy_rules(),
            Command::CopyReview => self.copy_review(),
            Command::CopyChallenge => self.copy_challenge(),
            Command::CopyDaily => self.copy_daily_result(),
            Command::Advisor => self.open_advisor(),
            Command::AdvisorRules => self.open_form(Purpose::Advisor),
            Command::AdvisorCell => self.type_for_advisor(value),
            Command::AdvisorAnswer => self.answer_for_advisor(value),
            Command::AdvisorUndo => self.undo_for_advisor(),
            Command::AdvisorRemove => self.remove_for_advisor(),
        }
    }

    pub(super) fn set(&mut self, field: Field, value: &str) {
        match field {
            Field::Language => (self.settings.language, self.ui.language_missing) = (Language::from_name(value), None),
            Field::Theme => self.settings.theme = Theme::from_name(value).unwrap_or_default(),
            Field::Pace => self.settings.pace = Pace::from_name(value).unwrap_or_default(),
            Field::Confirm => self.settings.confirm = Confirm::from_name(value).unwrap_or_default(),
            Field::Sound => self.settings.sound = value == "true",
            Field::ShadeClear => self.settings.shade_clear = value == "true",
            Field::RecordFilter => (self.ui.record_filter, self.ui.extra_record_pages) = (value.parse().ok(), 0),
            Field::ReviewShot => self.move_in_review(Command::ReviewShot, value),
            Field::AdvisorShip => self.ui.advisor_ship = read_size(value).map(usize::from),
        }
    }

    pub(super) fn refuse(&mut self, text: String) {
        self.notify(text, true);
    }

    fn tell(&mut self, text: String) {
        self.notify(text, false);
    }

    fn notify(&mut self, text: String, refusal: bool) {
        // The same refusal twice is still news the second time.
        self.ui.spoken.clear();
        self.ui.notice = Some(Notice { text, refusal }).filter(|notice| !notice.text.is_empty());
    }

    pub(super) fn announce_message(&mut self) {
        let message = self.message();
        if message != self.ui.spoken && !message.is_empty() && message != self.words.get(msg::WORKING) {
            self.effects.push(Effect::Announce(message.clone()));
        }
        self.ui.spoken = message;
    }

    fn close_topmost(&mut self) {
        self.ui.committed = true;
        if self.ui.prompt.take().is_none() {
            self.ui.dialog = None;
        }
    }

    fn accept_prompt(&mut self) {
        self.ui.committed = true;
        match self.ui.prompt.take() {
            Some(Prompt::Replace(session, notice)) => self.begin(*session, notice),
            Some(Prompt::ShortSalvo) => self.fire_aimed(),
            Some(Prompt::Forget) => self.forget(),
            Some(Prompt::RestartAdvisor(rules)) => self.restart_advisor(&rules),
            Some(Prompt::Copy { .. }) | None => {}
        }
    }

    fn forget(&mut self) {
        let latest = self.store.record().0.last().map_or(0, |game| game.ended);
        self.settings.forgotten_until = self.now.milliseconds.max(latest);
        self.session.past.clear();
        self.tell(self.words.get(msg::FORGOTTEN));
    }

    /// Shots are counted from 1 here, as the player sees them.
    fn move_in_review(&mut self, command: Command, value: &str) {
        let View::Review(review) = &mut self.ui.view else { return };
        match (command, Side::from_name(value), read_size(value)) {
            (Command::ReviewSide, Some(side), _) => review.show_side(side),
            (Command::ReviewShot, _, Some(number)) => review.go_to(number.saturating_sub(1).into()),
            _ => {}
        }
    }
}
