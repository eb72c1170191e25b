//! Each kind of cheat is caught, and loses. The cheat plays honestly, and edits its messages as they leave.

use battleship::encoding::sha256;
use battleship::model::Side;
use battleship::protocol::{End, Forfeit};

use crate::player::Network;

const COMMITMENT: usize = 0;
const VOLLEYS: usize = 1;
const ANSWERS: usize = 2;
const REVEAL: usize = 4;
const SALT: &str = "00";

/// Changes the lists of a message's present move log.
fn edited(text: &str, edit: &dyn Fn(&mut Vec<String>)) -> String {
    let mut fields: Vec<String> = text.split('/').map(String::from).collect();
    let mut lists = fields[5].split('_').map(String::from).collect();
    edit(&mut lists);
    fields[5] = lists.join("_");
    fields.join("/")
}

/// How 30 games end for the honest guest, against a host whose messages are edited so.
fn ends(rules: &str, edit: &dyn Fn(&str, String) -> String) -> Vec<(End, bool)> {
    let end = |seed| {
        let mut network = Network::with(seed, rules, "coin");
        let key = network.players[0].game().key.clone();
        let editor = |who, text| if who == 0 { edit(&key, text) } else { text };
        network.exchange_until(&editor, &|network| {
            matches!(
                network.players[1].state().end,
                Some(End::Settled(..) | End::Contradicted(_))
            )
        });
        // Whatever comes after must not undo it.
        let end = network.players[1].state().end;
        network.exchange_for(100, &editor);
        assert_eq!(network.players[1].state().end, end);
        (end.unwrap(), network.players[1].state().lie.is_some())
    };
    (0..30).map(end).collect()
}

fn assert_caught(ends: &[(End, bool)], fouls: &[Forfeit]) {
    for (end, _) in ends {
        assert!(
            matches!(end, End::Settled(Side::First, Some(foul)) if fouls.contains(foul)),
            "{end:?}"
        );
    }
}

const TINY: &str = "5x5-3.2-touch-single-sunk";

#[test]
fn one_false_answer_is_found_at_the_end_and_named() {
    let first_flipped = |lists: &mut Vec<String>| match lists[ANSWERS].split_at_checked(1) {
        Some(("m", rest)) => lists[ANSWERS] = format!("h{rest}"),
        Some((_, rest)) => lists[ANSWERS] = format!("m{rest}"),
        None => {}
    };
    let ends = ends(TINY, &|_, text| edited(&text, &first_flipped));
    assert_caught(&ends, &[Forfeit::FalseAnswer]);
    assert!(ends.iter().any(|&(_, named)| named));
}

#[test]
fn answers_that_leave_no_room_for_the_fleet_are_caught_without_a_reveal() {
    let all_misses = |lists: &mut Vec<String>| {
        lists[ANSWERS] = "m.".repeat(lists[ANSWERS].matches('.').count());
        lists[REVEAL].clear();
    };
    let crowded = "5x5-5.5.5.5-touch-single-sunk";
    assert_caught(
        &ends(crowded, &|_, text| edited(&text, &all_misses)),
        &[Forfeit::FalseAnswer],
    );
}

#[test]
fn a_sealed_fleet_that_breaks_the_rules_or_another_than_the_one_sealed_loses() {
    for (sealed, revealed) in [
        ("0002-0001", "0002-0001"),
        ("0002", "0002"),
        ("0002-4041", "0002-3031"),
    ] {
        let swap = |key: &str, text: String| {
            edited(&text, &|lists| {
                for (list, entry) in [
                    (COMMITMENT, sha256(&format!("{key} 0 {sealed}-{SALT}"))),
                    (REVEAL, format!("{revealed}-{SALT}")),
                ] {
                    if !lists[list].is_empty() {
                        lists[list] = format!("{entry}.");
                    }
                }
            })
        };
        assert_caught(&ends(TINY, &swap), &[Forfeit::FalseFleet]);
    }
}

#[test]
fn a_move_or_a_seal_that_is_changed_later_ends_the_game_with_no_result() {
    for list in [COMMITMENT, VOLLEYS, ANSWERS] {
        let change = |lists: &mut Vec<String>| {
            if lists[VOLLEYS].matches('.').count() > 3 {
                lists[list].insert(0, '0');
            }
        };
        for (end, _) in ends(TINY, &|_, text| edited(&text, &change)) {
            assert_eq!(end, End::Contradicted(Side::Second));
        }
    }
}

#[test]
fn a_shot_off_the_board_a_repeated_one_or_one_too_many_loses() {
    for volleys in ["99.", "0011."] {
        let fire = |lists: &mut Vec<String>| lists[VOLLEYS] = volleys.into();
        assert_caught(
            &ends(TINY, &|_, text| edited(&text, &fire)),
            &[Forfeit::IllegalShot],
        );
    }
    let repeat = |lists: &mut Vec<String>| {
        let first = lists[VOLLEYS]
            .split_inclusive('.')
            .next()
            .unwrap_or_default();
        lists[VOLLEYS] = first.repeat(lists[VOLLEYS].matches('.').count());
    };
    assert_caught(
        &ends(TINY, &|_, text| edited(&text, &repeat)),
        &[Forfeit::IllegalShot],
    );
}

#[test]
fn a_host_who_shows_another_coin_than_promised_loses() {
    let rig = |_: &str, text: String| {
        let coin = text.split('/').nth(3).unwrap().to_string();
        text.replace(&coin, &"0".repeat(32))
    };
    assert_caught(&ends(TINY, &rig), &[Forfeit::Toss]);
}

#[test]
fn a_win_without_a_reveal_stays_unproven() {
    for seed in 0..30 {
        let mut network = Network::with(seed, TINY, "coin");
        let hide = |who, text: String| {
            if who == 0 {
                edited(&text, &|lists| lists[REVEAL].clear())
            } else {
                text
            }
        };
        network.exchange_until(&hide, &|network| network.players[1].state().end.is_some());
        network.exchange_for(100, &hide);
        assert!(matches!(
            network.players[1].state().end,
            Some(End::Unproven(_, None))
        ));
        assert_eq!(network.players[1].session.state.winner(), None);
    }
}

#[test]
fn feigning_to_give_up_to_see_the_fleet_wins_nothing() {
    let mut network = Network::with(1, "5x5-2-touch-again-sunk", "you");
    network.exchange_until(
        &|_, text| edited(&text, &|lists| lists[VOLLEYS].clear()),
        &|network| network.players.iter().all(|player| player.state().begun),
    );
    let (key, honest) = (
        network.players[0].game().key.clone(),
        network.players[0].game().mine.text(),
    );
    let with = |volleys: &str| {
        edited(&honest, &|lists| {
            lists[VOLLEYS] = volleys.into();
            lists[3] = "resigned-0.".into();
        })
    };
    let guest = &mut network.players[1];
    guest.receive(&key, &with(""));
    let ship = guest.game().fleet.as_ref().unwrap().cells();
    guest.receive(
        &key,
        &with(
            &ship
                .iter()
                .map(|cell| format!("{}{}.", cell.row, cell.col))
                .collect::<String>(),
        ),
    );
    assert_eq!(
        guest.state().end,
        Some(End::Unproven(Side::First, Some(Forfeit::Resigned)))
    );
    assert!(guest.state().history.volleys().is_empty());
}

#[test]
fn a_false_echo_and_a_weapon_too_many_lose() {
    let deaf = |lists: &mut Vec<String>| lists[ANSWERS] = lists[ANSWERS].replacen("h.", "m.", 1);
    assert_caught(
        &ends("5x5-5.4-touch-single-sunk-weapons.0.0.9", &|_, text| {
            edited(&text, &deaf)
        }),
        &[Forfeit::FalseAnswer],
    );
    let bomb = |lists: &mut Vec<String>| lists[VOLLEYS] = "o22.".into();
    assert_caught(
        &ends(TINY, &|_, text| edited(&text, &bomb)),
        &[Forfeit::IllegalShot],
    );
}
