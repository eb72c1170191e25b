//! Whether a mailbox's letter should be posted now, and where.
//!
//! A letter goes at once to one relay, the least used in the last minute. That spreads a game evenly, so it stays under
//! every limit for as long as that is possible, and is never slowed by a limit that a relay does not have.

use super::correspondence::{Correspondence, Draft};
use super::relay::Relay;
use super::shelf::Shelf;
use super::{SECOND, back_off};

/// The quiet before each spare copy. Copies then come slower than the letters of a brisk game, and take nothing from it.
const SPARE_PAUSE: u64 = 5 * SECOND;
/// A relay takes a spare copy below this load.
const LIGHT_LOAD: usize = 3;
/// Up to this load there is room to favour a relay where the friend has been heard.
const HEAVY_LOAD: usize = 6;
/// How many posts that preference is worth.
const FRIENDS_RELAY_BONUS: usize = 2;
const LONGEST_REPEAT_PAUSE: u64 = 60 * SECOND;

/// The index of the relay to post to, if any.
pub fn choose(game: &Correspondence, relays: &[Relay], leaving: bool, now: u64) -> Option<usize> {
    let draft = game.draft.as_ref().filter(|_| game.may_publish())?;
    let shelves = || game.shelves.iter().map(|(_, shelf)| shelf);
    if shelves().any(|shelf| shelf.awaits(draft.letter) && !shelf.is_overdue(now) && !leaving) {
        return None;
    }
    let holders = || {
        shelves()
            .filter(|shelf| shelf.holds(draft.letter) || (leaving && shelf.awaits(draft.letter)))
    };
    let is_spare = holders().next().is_some();
    let pause = if is_spare && !leaving { SPARE_PAUSE } else { 0 };
    if now < draft.since + pause.max(repeat_pause(draft, game.shelves.len())) {
        return None;
    }

    let friend_may_miss_it = is_spare && !holders().any(|shelf| shelf.friend_heard);
    let reaches_friend = |shelf: &Shelf| friend_may_miss_it && shelf.friend_heard;
    let has_room = |relay: &Relay, shelf: &Shelf| {
        let most = if reaches_friend(shelf) {
            HEAVY_LOAD + 1
        } else {
            LIGHT_LOAD
        };
        !is_spare || relay.allowance.load(now) < most || relay.allowance.is_generous(now)
    };
    let lacks_it =
        |shelf: &Shelf| shelf.read && !shelf.holds(draft.letter) && !shelf.awaits(draft.letter);
    // The two players break ties differently, so that letters which cross go to different relays.
    let offset = game.own_key.bytes().map(usize::from).sum::<usize>();
    (relays.iter().enumerate())
        .filter_map(|(index, relay)| Some((index, relay, game.shelf(&relay.url)?)))
        .filter(|(_, relay, shelf)| {
            lacks_it(shelf) && relay.allowance.permits_post(now) && has_room(relay, shelf)
        })
        .min_by_key(|(index, relay, shelf)| {
            let load = relay.allowance.load(now);
            let weighted = (load
                + if shelf.friend_heard {
                    0
                } else {
                    FRIENDS_RELAY_BONUS
                })
            .min(HEAVY_LOAD);
            (
                relay.standing,
                !reaches_friend(shelf),
                weighted,
                load,
                (index + offset) % relays.len(),
            )
        })
        .map(|(index, ..)| index)
}

/// Once a letter could have been to every relay, more posts mean that relays forget it or another device replaces it.
fn repeat_pause(draft: &Draft, relays: usize) -> u64 {
    draft
        .posts
        .checked_sub(relays + 1)
        .map_or(0, |repeats| back_off(SECOND, repeats, LONGEST_REPEAT_PAUSE))
}
