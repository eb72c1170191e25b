//! Turns the player's input in a review into commands, and carries them out.

use super::{Page, Review};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::{Gesture, Input};
use crate::app::markup::{Action, Id};
use crate::app::mode::{Outcome, PracticeRequest, Route, Update};
use crate::app::saved::share::{self, Challenge};
use crate::app::screen::BoardName;
use crate::model::{Cell, Side};

/// What the player can ask of a review. Shots are numbered from 1 here, as the player sees them.
pub enum Command {
    ShowSide(Side),
    /// Shows a shot from the slider or its buttons, and leaves the focus there.
    StepTo(usize),
    /// Shows a shot from a button that may lie far from the board, and moves the focus.
    JumpTo(usize),
    RetryFrom(usize),
    ChooseCell(Cell),
    ShowDetails,
    Practise,
    ToggleShips,
    ToggleOdds,
    ShareReview,
    ShareChallenge,
    Help,
    FairPlay,
    Back,
}

impl Update for Review {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        if let Input::Board(BoardName::Review, Gesture::Click { cell, .. }) = *input {
            return Some(Command::ChooseCell(cell));
        }
        if let Some((id, value)) = input.field() {
            return match id {
                Id::ReviewSlider => value.parse().ok().map(Command::StepTo),
                _ => None,
            };
        }
        let (action, value) = input.button()?;
        match action {
            Action::ReviewSide => value.parse().ok().map(Command::ShowSide),
            Action::ReviewShot => value.parse().ok().map(Command::StepTo),
            Action::ReviewJump => value.parse().ok().map(Command::JumpTo),
            Action::ReviewRetry => value.parse().ok().map(Command::RetryFrom),
            Action::ReviewMore => Some(Command::ShowDetails),
            Action::Practise => Some(Command::Practise),
            Action::ReviewShips => Some(Command::ToggleShips),
            Action::ReviewOdds => Some(Command::ToggleOdds),
            Action::CopyReview => Some(Command::ShareReview),
            Action::CopyChallenge => Some(Command::ShareChallenge),
            Action::Help => Some(Command::Help),
            Action::Seal => Some(Command::FairPlay),
            Action::Back => Some(Command::Back),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::ShowSide(side) => {
                self.show_side(side);
                Outcome::default()
            }
            Command::StepTo(number) => {
                self.show_shot(number);
                Outcome::default()
            }
            Command::JumpTo(number) => {
                self.show_shot(number);
                focus_new_page(cx)
            }
            Command::RetryFrom(number) => {
                self.shows_ships = false;
                self.start_retry(number, "");
                focus_new_page(cx)
            }
            Command::ChooseCell(cell) => match &mut self.page {
                Page::Retry(retry) => retry.choose_cell(cell, cx.words()),
                Page::Summary | Page::Shot(_) => Outcome::default(),
            },
            Command::ShowDetails => {
                self.shows_details = true;
                focus_new_page(cx)
            }
            Command::Practise => Outcome::go(Route::Practice(PracticeRequest {
                habit: self.lesson.map(|lesson| lesson.mistake),
                game: self.replay.id.clone(),
                from_record: self.from_record,
                afresh: true,
            })),
            Command::ToggleShips => {
                self.shows_ships = !self.shows_ships;
                Outcome::default()
            }
            Command::ToggleOdds => {
                self.shows_odds = !self.shows_odds;
                Outcome::default()
            }
            Command::ShareReview => {
                Outcome::go(Route::Share(cx.shared_link(&self.link_fragment())))
            }
            Command::ShareChallenge => self.share_challenge(cx),
            Command::Help => {
                Outcome::go(Route::Help(self.replay.game.rules().clone(), self.seats()))
            }
            Command::FairPlay => Outcome::go(Route::FairPlay(self.replay.id.clone())),
            Command::Back => self.go_back(cx),
        }
    }
}

impl Review {
    fn share_challenge(&self, cx: &Context) -> Outcome {
        let Some(challenge) = Challenge::to_repeat(&self.replay) else {
            return Outcome::default();
        };
        Outcome::go(Route::Share(cx.shared_link(&share::challenge(&challenge))))
    }

    /// Returns from a shot, then from the details, and from the summary to where the player opened the review.
    fn go_back(&mut self, cx: &mut Context) -> Outcome {
        if !matches!(self.page, Page::Summary) {
            self.page = Page::Summary;
            return focus_new_page(cx);
        }
        if self.shows_details {
            self.shows_details = false;
            return focus_new_page(cx);
        }
        if self.from_record {
            return Outcome::go(Route::Record);
        }
        // After a reload the table holds the player's own game, so a game of any other kind must be opened again.
        if let Some(id) = &self.replay.id
            && let Some(game) = cx.store.game(id)
            && !game.origin.is_own()
        {
            return Outcome::go(Route::game(game));
        }
        Outcome::go(Route::Table)
    }
}

/// Moves the focus to the page that has just opened, and keeps a double click from acting on it.
fn focus_new_page(cx: &mut Context) -> Outcome {
    cx.effect(Effect::FocusDefault);
    Outcome::default().ignore_second_click()
}
