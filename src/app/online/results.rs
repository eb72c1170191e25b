//! Keeps the Record in step with an online game.
//!
//! A player who resigns has a result at once. The friend may have answered a winning shot, or resigned too, in the
//! same moment, and the result is then corrected when their message comes.

use crate::app::context::Context;
use crate::app::game::Session;
use crate::app::record::FinishedGame;
use crate::app::table::record_result;
use crate::protocol::End;

pub fn update_record(session: &Session, cx: &mut Context) {
    let Some(recorded) = cx.store.result(&session.id) else {
        return record_result(session, 0, cx);
    };
    match FinishedGame::of(session, cx.now) {
        Some(_) if recorded.matches_session(session) => record_result(session, 0, cx),
        Some(corrected) => cx.store.replace_result(FinishedGame {
            ended: recorded.ended,
            date: recorded.date,
            ..corrected
        }),
        None => {
            let end = session.online().and_then(|online| online.state.end);
            if matches!(end, Some(End::BothLeft | End::Contradicted(_))) {
                cx.store.delete_result(&session.id);
            }
        }
    }
}
