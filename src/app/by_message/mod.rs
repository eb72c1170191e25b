//! A whole game with a friend in two links, with no relay. [`MessageStage`] has its steps.

mod kind;
mod links;
mod milestone;
mod opening;

pub use kind::{MessageKind, summary};
pub use opening::open;

use crate::app::context::Context;
use crate::app::game::{
    First, FleetDraft, LastGame, MESSAGE_ID_PREFIX, MessageMatch, MessageStage, Session, Setup,
    orders_of,
};
use crate::app::language::msg;
use crate::app::mode::{MessageStep, Outcome, Question, Route};
use crate::app::own_game;
use crate::model::{Fleet, Rules, RulesSetup, Side, Turn};

/// Returns the id of the host's game. If several friends reply to one link, this is the game against the first.
fn host_id(link_id: &str) -> String {
    format!("{MESSAGE_ID_PREFIX}{link_id}-host")
}

fn guest_id(link_id: &str) -> String {
    format!("{MESSAGE_ID_PREFIX}{link_id}-guest")
}

/// Begins a game, in which the player hides a fleet first.
pub fn host(setup: Setup, cx: &mut Context) -> Outcome {
    if setup.rules.turn() == Turn::Salvo {
        return Outcome::refuse(cx.words().get(msg::NO_SALVO_BY_MESSAGE));
    }
    let even = RulesSetup {
        handicap: None,
        limit: None,
        ..setup.rules.setup().clone()
    };
    let rules = Rules::new(even).expect("the rules break no more limits without these");
    cx.settings.remember_rules(&rules);
    let first = match setup.first {
        First::Coin if cx.randomness.seed().is_multiple_of(2) => First::You,
        First::Coin => First::Opponent,
        chosen => chosen,
    };
    begin(
        Setup {
            rules,
            first,
            names: Default::default(),
            ..setup
        },
        [0; 2],
        None,
        cx,
    )
}

fn begin(setup: Setup, series: [u32; 2], last_game: Option<LastGame>, cx: &mut Context) -> Outcome {
    let shuffle_seed = cx.randomness.seed();
    let fleet = match Fleet::shuffled(&setup.rules, shuffle_seed.into()) {
        Ok(fleet) => fleet,
        Err(error) => return Outcome::refuse(cx.words().fit_problem(error)),
    };
    let link_id = cx.randomness.id();
    let game = MessageMatch {
        last_game,
        ..MessageMatch::new(&link_id, true, MessageStage::Hiding(FleetDraft::of(&fleet)))
    };
    let session = Session {
        shuffle_seed,
        ..Session::new_by_message(host_id(&link_id), setup, series, game)
    };
    Outcome::go(Route::game(session))
}

/// Returns where the address of the game with this id leads.
pub fn route_to(id: &str, cx: &mut Context) -> Route {
    if let Some(session) = cx.store.game(id) {
        Route::game(session)
    } else if cx.store.result(id).is_some() {
        Route::Record
    } else {
        Route::WrongBrowser(msg::GAME_NOT_HERE, format!("#game={id}"))
    }
}

/// Carries out a button of the game with this id.
pub fn take_step(step: MessageStep, id: &str, cx: &mut Context) -> Outcome {
    let Some(session) = cx.store.game(id) else {
        return Outcome::default();
    };
    match step {
        MessageStep::HideFleet => hide_fleet(session, cx),
        MessageStep::SendResult => send_result(session, cx),
        MessageStep::Rematch => rematch(session, cx),
        MessageStep::Leave => ask_to_leave(session, cx),
    }
}

fn hide_fleet(mut session: Session, cx: &mut Context) -> Outcome {
    let draft = FleetDraft::empty(session.rules());
    session.update_by_message(|game| {
        if let MessageStage::Hunting(hunt) = &game.stage
            && hunt.winner().is_some()
        {
            game.stage = MessageStage::Replying {
                hunt: hunt.clone(),
                draft,
            };
        }
    });
    session.shuffle_seed = cx.randomness.seed();
    session.shuffle();
    cx.store.save_game(&session);
    Outcome::go(Route::game(session))
}

fn send_result(mut session: Session, cx: &mut Context) -> Outcome {
    let Some(link) = links::to_send(&session, cx) else {
        return Outcome::default();
    };
    session.update_by_message(|game| game.is_result_sent = true);
    cx.store.save_game(&session);
    Outcome::go(Route::Share(link))
}

/// Begins the next game, in which the other player fires first. Its link also tells a guest how this one ended.
fn rematch(mut session: Session, cx: &mut Context) -> Outcome {
    let Some(MessageMatch {
        link_id,
        is_host,
        stage: MessageStage::Racing { reply, game },
        ..
    }) = session.by_message()
    else {
        return Outcome::default();
    };
    let mut last_game = None;
    if *is_host {
        last_game = Some(LastGame {
            link_id: link_id.clone(),
            reply_code: reply.code(),
            host_orders: orders_of(game, Side::First),
        });
    }
    let first = if game.first() == Side::First {
        First::Opponent
    } else {
        First::You
    };
    session.update_by_message(|game| game.is_result_sent = true);
    cx.store.save_game(&session);
    begin(
        Setup {
            first,
            ..session.setup.clone()
        },
        session.series_score(),
        last_game,
        cx,
    )
}

fn ask_to_leave(session: Session, cx: &Context) -> Outcome {
    let words = cx.words();
    let is_finished = session.state.winner().is_some();
    let (text, label) = if is_finished {
        (
            words.say(msg::ASK_KEEP_RESULT, [&words.distant_friend(&session)]),
            msg::END_GAME,
        )
    } else {
        (
            words.say(msg::ASK_LEAVE_BY_MESSAGE, [&words.game_title(&session)]),
            msg::GIVE_UP,
        )
    };
    let id = session.id.clone();
    let question = Question::new(text, label, move |cx| {
        cx.store.delete_game(&id);
        // There is always a game of the player's own to go back to.
        own_game::load_or_start(cx);
        Outcome::default()
    });
    let is_still_true = move |cx: &mut Context| {
        let stored = cx.store.game(&session.id);
        stored.is_some_and(|stored| stored.state.winner().is_some() == is_finished)
    };
    Outcome::go(Route::Ask(question.only_while(is_still_true)))
}
