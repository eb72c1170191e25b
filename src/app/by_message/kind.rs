//! A game by message at the table.

use super::links;
use super::milestone::latest_milestone;
use crate::app::context::Context;
use crate::app::game::{MessageMatch, MessageStage, Session};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Id;
use crate::app::mode::{MessageStep, Route};
use crate::app::screen::Bindings;
use crate::app::table::{Banner, Button, Ending, GameKind, Intro};
use crate::model::Side;

pub struct MessageKind;

impl GameKind for MessageKind {
    fn intro(&self, session: &Session, cx: &Context) -> Intro {
        let Some(game) = session.by_message() else {
            return Intro::default();
        };
        let words = cx.words();
        let name = words.distant_friend(session);
        let mut intro = Intro {
            fragment: links::address(session, game),
            ..Intro::default()
        };
        match &game.stage {
            MessageStage::Sent { .. } => {
                intro.status = Some(words.say(msg::AFTER_FIRST_LINK, [&name]))
            }
            MessageStage::Replied(_) => intro.status = Some(words.say(msg::AFTER_REPLY, [&name])),
            MessageStage::Hunting(_) => intro.opening = words.get(msg::THEN_HIDE_YOURS),
            MessageStage::Racing { game: race, .. }
                if race.shot_count(Side::First) == 0 && !game.is_finished() =>
            {
                intro.note = words.say(msg::SHOTS_ARE_REPLAYED, [&name]);
            }
            MessageStage::Racing { .. } if game.is_finished() && game.is_in_progress() => {
                intro.banner = Some(Banner {
                    text: words.say(msg::FRIEND_LACKS_RESULT, [&name]),
                    button: Button {
                        label: words.get(msg::SEND_RESULT),
                        route: Route::ByMessage(MessageStep::SendResult, session.id.clone()),
                    },
                });
            }
            _ => {}
        }
        intro
    }

    fn ending(&self, session: &Session, cx: &Context) -> Ending {
        let Some(game) = session.by_message() else {
            return Ending::default();
        };
        let words = cx.words();
        let name = words.distant_friend(session);
        let button = |label: Msg<0>, step| {
            Some(Button {
                label: words.get(label),
                route: Route::ByMessage(step, session.id.clone()),
            })
        };
        if !game.is_finished() {
            return Ending {
                summary: words.say(msg::NOW_HIDE_YOURS, [&name]),
                next: button(msg::HIDE_MY_FLEET, MessageStep::HideFleet),
                ..Ending::default()
            };
        }

        let mut ending = Ending {
            summary: words.series_score(session),
            next: button(msg::REMATCH, MessageStep::Rematch),
            ..Ending::default()
        };
        // Until it has been sent once, the banner offers this.
        if game.is_host && game.is_result_sent {
            ending.step_up = button(msg::SEND_RESULT, MessageStep::SendResult);
        }
        ending
    }

    fn draw(&self, session: &Session, cx: &Context, bindings: &mut Bindings) {
        let Some(game) = session.by_message() else {
            return;
        };
        let words = cx.words();
        let Some(greeting) = greeting(session, game, words) else {
            return;
        };
        bindings.show(Id::Friend);
        bindings.text(Id::FriendText, &greeting);
        if matches!(game.stage, MessageStage::Replying { .. }) {
            bindings.show(Id::FriendName);
            bindings.value(Id::FriendName, &cx.settings.name);
            bindings.attribute(Id::FriendName, "placeholder", &words.get(msg::YOUR_NAME));
        }
        if let Some(link) = links::to_send(session, cx) {
            bindings.show(Id::Sending);
            bindings.value(Id::LinkToSend, &link);
            bindings.show(Id::WaitingOpenLink);
            bindings.flag(Id::WaitingMenu, "hidden", true);
        }
    }

    fn advance(&mut self, session: &mut Session, cx: &mut Context) {
        if let Some(game) = session.by_message()
            && let Some(milestone) = latest_milestone(game)
            && !milestone.is_reached(&game.link_id, cx)
        {
            milestone.remember(&game.link_id, cx);
            cx.ask_for_lasting_storage();
        }
    }
}

/// Returns the text above the table. The race has none, so that both boards have their full size.
fn greeting(session: &Session, game: &MessageMatch, words: &Words) -> Option<String> {
    let name = words.distant_friend(session);
    let is_named = !session.setup.names[1].is_empty();
    let text = match &game.stage {
        MessageStage::Hiding(_) => {
            words.sentences(&[words.get(msg::HIDE_THEN_SEND), words.series_score(session)])
        }
        MessageStage::Hunting(_) => words.sentences(&[
            words.say(msg::HUNT_THIS_FLEET, [&name]),
            words.series_score(session),
        ]),
        MessageStage::Replying { .. } => words.get(msg::HIDE_THEN_SEND),
        MessageStage::Sent { .. } | MessageStage::Replied(_) if is_named => {
            words.say(msg::SEND_LINK_TO, [&name])
        }
        MessageStage::Sent { .. } => words.get(msg::INVITE_NOW),
        MessageStage::Replied(_) => words.get(msg::SEND_LINK_BACK),
        MessageStage::Racing { .. } => return None,
    };
    Some(text)
}

/// Says whose move it is, for My games.
pub fn summary(session: &Session, cx: &Context) -> String {
    let words = cx.words();
    let Some(game) = session.by_message() else {
        return String::new();
    };
    let name = words.distant_friend(session);
    match &game.stage {
        MessageStage::Sent { .. } | MessageStage::Replied(_) => {
            words.say(msg::WAITING_FOR_LINK, [&name])
        }
        MessageStage::Racing { .. } if game.is_finished() => {
            words.say(msg::FRIEND_LACKS_RESULT, [&name])
        }
        MessageStage::Hunting(race) | MessageStage::Racing { game: race, .. }
            if race.winner().is_none() =>
        {
            words.get(msg::YOUR_TURN)
        }
        _ => words.get(msg::PLACE_YOUR_FLEET),
    }
}
