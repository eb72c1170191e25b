//! The card that the table shows when the game is over, and its buttons.

use super::{Ending, Table, admiral};
use crate::app::context::Context;
use crate::app::game::{GameResult, Session};
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::markup::{Action, Id};
use crate::app::mode::{ReviewPosition, Route};
use crate::app::record::Replay;
use crate::app::saved::share::{self, Challenge};
use crate::app::screen::Bindings;

#[derive(Clone, Copy)]
pub enum Command {
    Next,
    StepUp,
    Review,
    ShareChallenge,
    ShareResult,
}

impl Command {
    pub fn command_for(input: &Input) -> Option<Command> {
        match input.button()?.0 {
            Action::Rematch => Some(Command::Next),
            Action::Harder => Some(Command::StepUp),
            Action::Review => Some(Command::Review),

            Action::CopyChallenge => Some(Command::ShareChallenge),
            Action::CopyDaily => Some(Command::ShareResult),
            _ => None,
        }
    }
}

/// Returns where a button of the ending leads, if the game is over and has that button.
pub fn route(table: &Table, command: Command, cx: &mut Context) -> Option<Route> {
    let session = &*table.session;
    session.game_result()?;
    cx.store.load_record();
    let ending = table.kind.ending(session, cx);
    let route = match command {
        Command::Next => ending.next?.route,
        Command::StepUp => ending.step_up?.route,
        Command::Review => Route::Review(Box::new(Replay::of(session)?), ReviewPosition::default()),
        Command::ShareChallenge => {
            let challenge = Challenge::to_repeat(&Replay::of(session)?)?;
            Route::Share(cx.shared_link(&share::challenge(&challenge)))
        }
        Command::ShareResult => Route::Share(ending.result_to_share?),
    };
    Some(route)
}

pub fn draw(table: &Table, result: GameResult, cx: &Context, bindings: &mut Bindings) {
    let session = &*table.session;
    let ending = table.kind.ending(session, cx);
    let heading = match result {
        GameResult::Won => msg::VICTORY,
        GameResult::Lost => msg::DEFEAT,
        GameResult::Drawn => msg::DRAW,
        GameResult::Unproven if session.by_message().is_some() => msg::FLEET_SUNK,
        GameResult::Unproven if session.is_in_progress() => msg::NOT_PROVEN,
        GameResult::Unproven => msg::NO_RESULT,
    };
    bindings.show(Id::Ending);
    bindings.attribute(Id::Game, "data-outcome", result.as_ref());
    bindings.flag(
        Id::Game,
        "data-celebrate",
        result == GameResult::Won && !table.has_left_ending,
    );
    bindings.text(Id::Outcome, &cx.words().get(heading));
    bindings.text(Id::Standing, &summary(session, &ending, cx));
    match &ending.next {
        Some(button) => bindings.text(Id::Rematch, &button.label),
        None => bindings.flag(Id::Rematch, "hidden", true),
    }
    if let Some(button) = &ending.step_up {
        bindings.show(Id::Harder);
        bindings.text(Id::Harder, &button.label);
    }
    bindings.show_if(Id::OpenReview, Replay::of(session).is_some());
    for link in ending.links {
        bindings.show(link);
    }
}

fn summary(session: &Session, ending: &Ending, cx: &Context) -> String {
    let words = cx.words();
    let recorded = cx
        .store
        .record_if_read()
        .and_then(|record| record.find(&session.id));
    if recorded.is_some_and(|result| !result.matches_session(session)) {
        return words.get(msg::FINISHED_ELSEWHERE);
    }
    words.sentences(&[
        admiral::knew_fleet(session, cx),
        ending.summary.clone(),
        words.advantage_sentences(session.assisted, session.second_try),
    ])
}
