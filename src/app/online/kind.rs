//! An online game at the table.

use super::leaving::Leaving;
use super::stored::change_stored_game;
use super::{invitation_fragment, moving, nudge, sentences};
use crate::app::context::Context;
use crate::app::game::{Aim, OnlineMatch, Session};
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::mode::{Outcome, Question, Route};
use crate::app::screen::{Bindings, ElementRef};
use crate::app::table::{Banner, Button, Ending, GameKind, Intro};
use crate::app::transport::{Delivery, LoadState};
use crate::model::Preset;
use crate::players::tidy_name;
use crate::protocol::Restored;
use crate::protocol::{Custody, End, Medium, OnlineGame};

pub struct OnlineKind;

impl GameKind for OnlineKind {
    fn intro(&self, session: &Session, cx: &Context) -> Intro {
        let Some(online) = session.online() else {
            return Intro::default();
        };
        let words = cx.words();
        Intro {
            fragment: invitation_fragment(&online.game),
            opening: sentences::opening(session, &online.game, words),
            status: sentences::status(session, online, cx),
            note: words.sentences(&[
                sentences::conversation(session, online, words),
                connection(&online.game, cx),
            ]),
            banner: offer_to_play_on(session, &online.game, cx)
                .or_else(|| offer_to_send_link(session, &online.game, cx)),
        }
    }

    fn ending(&self, session: &Session, cx: &Context) -> Ending {
        let Some(online) = session.online() else {
            return Ending::default();
        };
        let words = cx.words();
        let mut ending = Ending {
            summary: words.series_score(session),
            ..Ending::default()
        };
        if online.game.friend_wants_rematch() {
            let wish = words.say(msg::WANTS_REMATCH, [&words.distant_friend(session)]);
            ending.summary = words.sentences(&[ending.summary, wish]);
        }
        let is_unproven = matches!(online.state.end, Some(End::Unproven(..)));
        if online.game.rematch().is_some() {
            ending.next = Some(Button {
                label: words.get(msg::REMATCH),
                route: Route::OnlineRematch(session.id.clone()),
            });
        } else if !is_unproven {
            ending.next = Some(Button {
                label: words.get(msg::NEW_GAME),
                route: Route::NewGame,
            });
        }
        if is_unproven {
            ending.step_up = Some(Button {
                label: words.get(msg::NUDGE),
                route: nudge(&online.game, cx),
            });
        }
        if online.game.is_joined() {
            ending.links.push(Id::FriendEnding);
        }

        ending
    }

    fn draw(&self, session: &Session, cx: &Context, bindings: &mut Bindings) {
        let Some(OnlineMatch { game, state, .. }) = session.online() else {
            return;
        };
        let words = cx.words();
        let menu = if game.is_joined() {
            msg::FRIEND_MENU
        } else {
            msg::FRIEND_OPTIONS
        };
        bindings.attribute(
            ElementRef::Root,
            "data-delivery",
            cx.delivery(&game.key).as_ref(),
        );
        bindings.show(Id::FriendMenu);
        bindings.text(Id::WaitingMenu, &words.get(menu));
        if let Some(leaving) = Leaving::of(session, cx.now) {
            bindings.show_if(
                Id::Leave,
                matches!(state.end, None | Some(End::Unproven(..))),
            );
            bindings.text(Id::LeaveText, &words.get(leaving.label()));
        }

        if !game.friend.is_empty() && !game.is_behind() {
            bindings.show(Id::WaitingNudge);
            bindings.show(Id::Nudge);
            // It keeps its place on the player's turn, so that no button moves.
            bindings.flag(Id::Nudge, "disabled", session.can_fire());
        }

        bindings.show_if(Id::MenuMoveGame, moving::can_move(session));
        if let Some(link) = moving::link(session, cx) {
            bindings.text(Id::FriendText, &words.get(msg::OPEN_TO_PLAY_ON));
            bindings.value(Id::LinkToSend, &link);
            for id in [Id::Friend, Id::Sending, Id::SendingQr, Id::PlayHere] {
                bindings.show(id);
            }
            return;
        }

        let mut invitation = String::new();
        if game.friend.is_empty() {
            invitation = cx.shared_link(&invitation_fragment(game));
            bindings.show(Id::Inviting);
        }
        bindings.value(Id::Invite, &invitation);
        if let Some(greeting) = greeting(session, game, cx) {
            bindings.show_if(Id::Friend, state.end.is_none());
            bindings.text(Id::FriendText, &greeting);
            bindings.show_if(Id::FriendName, !game.is_host() && game.mine.round == 0);
            bindings.value(Id::FriendName, &cx.settings.name);
            bindings.attribute(Id::FriendName, "placeholder", &words.get(msg::YOUR_NAME));
        }
    }

    /// Once the player has placed their fleet, asks the browser to keep the game. It sends a guest's name only then,
    /// and not with every letter of it that they type.
    fn advance(&mut self, session: &mut Session, cx: &mut Context) {
        // A shot that was ordered on a copy that has stood down would be a surprise, if the game came back.
        if session.has_moved_away() {
            session.aim = Aim::default();
        }
        let Some(OnlineMatch {
            game, draft: None, ..
        }) = session.online()
        else {
            return;
        };
        if game.uses_relays() && !game.has_shots() {
            cx.ask_for_lasting_storage();
        }
        let name = tidy_name(&cx.settings.name);
        if !game.is_host() && game.mine.serial == 0 && game.mine.name != name {
            session.update_online(&|game| game.rename(&name));
        }
    }
}

/// Says that the relays are being reached or are slow, or returns an empty text.
fn connection(game: &OnlineGame, cx: &Context) -> String {
    if cx.transport.load_state() == LoadState::Failed {
        cx.words().get(msg::PART_NOT_LOADED)
    } else if !game.uses_relays() {
        String::new()
    } else if cx.delivery(&game.key) == Delivery::Connecting {
        cx.words().get(msg::CONNECTING)
    } else if cx.is_delivery_slow(&game.key) {
        cx.words().get(msg::STILL_SENDING)
    } else {
        String::new()
    }
}

/// A game from a backup or from another browser cannot check itself where no relay is in reach, so the player may vouch for it.
fn offer_to_play_on(session: &Session, game: &OnlineGame, cx: &Context) -> Option<Banner> {
    if game.restored != Restored::Unchecked
        || game.overtaken
        || cx.delivery(&game.key) != Delivery::Unreachable
    {
        return None;
    }
    let words = cx.words();
    let id = session.id.clone();
    let (problem, question) = if game.custody == Custody::Arriving {
        (msg::LINK_NOT_CHECKED, msg::ASK_TAKE_OVER)
    } else {
        (msg::BACKUP_NOT_CHECKED, msg::ASK_PLAY_ON)
    };
    let question = Question::new(words.get(question), msg::PLAY_ON, move |cx| {
        change_stored_game(&id, cx, &OnlineGame::mark_checked);
        Outcome::default()
    });
    Some(Banner {
        text: words.get(problem),
        button: Button {
            label: words.get(msg::PLAY_ON),
            route: Route::Ask(question),
        },
    })
}

/// Offers to send the move as a link, where that is the only way that is known to work.
fn offer_to_send_link(session: &Session, game: &OnlineGame, cx: &Context) -> Option<Banner> {
    let words = cx.words();
    game.outgoing()?;
    // A host whose invitation names no relay may be listening to none, whichever this site has.
    let may_be_unheard = game.invitation.relays.is_empty()
        && !game.is_joined()
        && cx.delivery(&game.key) == Delivery::Delivered;
    let text = if game.medium == Medium::Link || may_be_unheard {
        words.say(msg::PLAYING_BY_LINKS, [&words.distant_friend(session)])
    } else if cx.delivery(&game.key) == Delivery::Unreachable {
        words.get(msg::NO_CONNECTION)
    } else if cx.delivery(&game.key) == Delivery::WrongClock {
        words.get(msg::WRONG_CLOCK)
    } else {
        return None;
    };
    Some(Banner {
        text,
        button: Button {
            label: words.get(msg::SEND_MOVE),
            route: Route::SendMove(session.id.clone()),
        },
    })
}

/// Returns the text above the table, while the invitation is open or the player is placing.
fn greeting(session: &Session, game: &OnlineGame, cx: &Context) -> Option<String> {
    let words = cx.words();
    if game.friend.is_empty() {
        let is_offline = cx.delivery(&game.key) == Delivery::Unreachable;
        let message = if is_offline {
            msg::INVITE_NO_CONNECTION
        } else if session.is_placing() {
            msg::INVITE_THEN_START
        } else {
            msg::INVITE_NOW
        };
        return Some(words.get(message));
    }
    if !session.is_placing() {
        return None;
    }
    let name = words.distant_friend(session);
    let greeting = if game.mine.round > 0 {
        words.sentences(&[words.get(msg::IS_REMATCH), words.series_score(session)])
    } else if game.is_host() {
        words.say(msg::FRIEND_JOINED, [&name])
    } else {
        words.sentences(&[
            words.say(msg::INVITES_YOU, [&name]),
            unusual_rules(session, words),
        ])
    };
    Some(greeting)
}

/// Describes the board and the fleet, and whatever else differs from the classic game.
fn unusual_rules(session: &Session, words: &Words) -> String {
    let usual = words.explain_rules(&Preset::Classic.rules(), &session.seats);
    let mut sentences = words.explain_rules(session.rules(), &session.seats);
    sentences.retain(|sentence| !usual[1..].contains(sentence));
    words.sentences(&sentences)
}
