//! Letters arrive, whatever the relays, the network and the clocks do.

use std::collections::BTreeSet;

use battleship_nostr::Reach::{Connecting, Delivered, Sending, Unreachable};
use battleship_nostr::{Input, LONGEST_TEXT, Mailbox, Output, public_key};
use rand::RngExt;

use crate::relay::{State, created_at};
use crate::world::{ANN, BOB, MINUTE, SECOND, World, mailbox};

fn holder(world: &World) -> usize {
    world
        .relays
        .iter()
        .position(|relay| !relay.stored.is_empty())
        .unwrap()
}

fn deliver(world: &mut World, player: usize, text: &str) {
    world.write(player, text);
    world.until(SECOND, |world| world.reach(player) == Delivered);
}

#[test]
fn a_letter_is_heard_once_and_spread_to_every_relay() {
    let mut world = World::of_two(1, 5, |_| {});
    world.pass(ANN, "B7", 150);
    assert_eq!(world.total(|relay| relay.posts.len()), 1);
    world.run(10 * MINUTE);
    assert!(
        world
            .relays
            .iter()
            .all(|relay| relay.posts.len() == 1 && relay.connections == 2)
    );
    assert_eq!(
        (world.players[ANN].letters(), world.players[BOB].letters()),
        (vec![], vec!["B7"])
    );
    assert_eq!(
        world.players[ANN].reaches(),
        [Connecting, Delivered, Sending, Delivered]
    );
}

#[test]
fn an_event_hides_its_text_and_expires_in_a_month() {
    let mut world = World::of_two(1, 1, |_| {});
    deliver(&mut world, ANN, "carrier");
    let event = &world.relays[0].posts[0];
    let content = data_encoding::BASE64
        .decode(event["content"].as_str().unwrap().as_bytes())
        .unwrap();
    assert!(
        !String::from_utf8_lossy(&content).contains("carrier")
            && !event.to_string().contains("5e5e5e")
    );
    assert_eq!(
        event["tags"][1],
        serde_json::json!(["expiration", (created_at(event) + 31 * 86_400).to_string()])
    );
}

#[test]
fn spare_copies_go_at_once_when_the_player_looks_away() {
    let mut world = World::of_two(1, 5, |_| {});
    world.write(ANN, "B7");
    world.tell(ANN, Input::Leave);
    world.until(100, |world| world.total(|relay| relay.stored.len()) == 5);
}

#[test]
fn an_old_backup_hears_its_later_self_before_it_publishes() {
    for seed in 0..20 {
        let mut world = World::of_two(seed, 5, |_| {});
        deliver(&mut world, ANN, "move 9");
        world.close_page(ANN);
        let backup = world.join(Mailbox {
            text: Some("move 2".into()),
            ..world.players[ANN].mailboxes[0].clone()
        });
        world.until(SECOND, |world| !world.players[backup].letters().is_empty());
        assert_eq!(world.players[backup].reaches(), [Connecting]);
        world.write(backup, "move 9");
        world.run(SECOND);
        assert_eq!(
            (world.reach(backup), world.total(|relay| relay.posts.len())),
            (Delivered, 1)
        );
    }
}

#[test]
fn connecting_ends_in_seconds_though_relays_hang() {
    let some = World::of_two(1, 2, |relays| relays[0].state = State::Hung);
    assert!(some.now < 2 * SECOND && some.reach(ANN) == Delivered);
    let all = World::of_two(1, 1, |relays| relays[0].state = State::Hung);
    assert!(all.now <= 5 * SECOND && all.reach(ANN) == Unreachable);
    let none = World::of_two(1, 0, |_| {});
    assert!(none.now == 0 && none.reach(ANN) == Unreachable);
}

#[test]
fn it_retries_ever_more_slowly_and_at_once_on_waking() {
    let mut world = World::of_two(1, 1, |relays| relays[0].state = State::Down);
    world.write(ANN, "B7");
    world.run(5 * MINUTE + 10 * SECOND);
    assert!(
        (20..40).contains(&world.relays[0].connections),
        "{}",
        world.relays[0].connections
    );
    assert_eq!(world.players[ANN].reaches(), [Connecting, Unreachable]);
    world.relays[0].state = State::Up;
    world.tell(ANN, Input::Wake);
    world.until(SECOND, |world| world.reach(ANN) == Delivered);
}

#[test]
fn a_dead_socket_is_noticed() {
    let mut world = World::of_two(1, 1, |_| {});
    world.relays[0].state = State::Hung;
    world.until(16 * SECOND, |world| world.reach(ANN) == Unreachable);
}

#[test]
fn a_relay_that_hangs_or_discards_delays_one_letter_only() {
    for (state, discards) in [(State::Hung, false), (State::Up, true)] {
        let mut world = World::of_two(1, 2, |_| {});
        (world.relays[0].state, world.relays[0].discards) = (state, discards);
        let slow = (0..40)
            .filter(|turn| world.pass(turn % 2, &turn.to_string(), 3 * SECOND) > 200)
            .count();
        assert!(slow <= 2 && world.relays[1].posts.len() >= 40, "{slow}");
    }
}

#[test]
fn a_letter_that_is_accepted_and_not_kept_is_not_delivered() {
    let mut world = World::of_two(1, 1, |relays| relays[0].discards = true);
    world.write(ANN, "B7");
    world.run(10 * MINUTE);
    assert_eq!(
        world.players[ANN].reaches(),
        [Connecting, Delivered, Sending, Unreachable]
    );
    assert!(world.relays[0].posts.len() < 20);
}

#[test]
fn a_letter_is_posted_again_when_its_only_holder_dies_or_forgets() {
    let mut world = World::of_two(1, 2, |_| {});
    deliver(&mut world, ANN, "B7");
    world.kill(holder(&world));
    world.until(200, |world| world.total(|relay| relay.stored.len()) == 1);
    world.run(SECOND);
    let survivor = holder(&world);
    world.relays[survivor].stored.clear();
    world.until(11 * SECOND, |world| {
        world.total(|relay| relay.stored.len()) == 1
    });
}

#[test]
fn friends_who_share_one_relay_of_five_find_it() {
    let mut world = World::of_two(1, 5, |relays| {
        relays[1..]
            .iter_mut()
            .for_each(|relay| relay.blocked = Some(BOB))
    });
    for turn in 0..40 {
        world.pass(turn % 2, &turn.to_string(), MINUTE);
        world.run(10 * SECOND);
    }
    assert!(world.now < 40 * 13 * SECOND, "{}", world.now);
}

#[test]
fn wrong_clocks_do_no_harm_even_across_devices() {
    for error in [-600, 600] {
        let mut world = World::of_two(1, 1, |_| {});
        world.players[ANN].clock_error_seconds = error;
        for turn in 0..800 {
            world.pass(turn % 2, &turn.to_string(), 300);
        }
        world.close_page(ANN);
        let device = world.join(world.players[ANN].mailboxes[0].clone());
        world.players[device].clock_error_seconds = -error;
        deliver(&mut world, device, "from the other device");
        assert_eq!(world.relays[0].refusals, 0);
    }
}

#[test]
fn a_tab_that_does_not_lead_only_listens() {
    let mut world = World::of_two(1, 2, |_| {});
    let tab = world.join(world.players[ANN].mailboxes[0].clone());
    world.tell(tab, Input::Lead(false));
    world.write(tab, "B7");
    world.run(MINUTE);
    assert_eq!(
        (world.reach(tab), world.total(|relay| relay.posts.len())),
        (Sending, 0)
    );
    world.write(ANN, "B7");
    world.until(SECOND, |world| {
        world.reach(tab) == Delivered && world.players[tab].letters() == ["B7"]
    });
}

#[test]
fn two_devices_that_disagree_do_not_flood_the_relay() {
    let mut world = World::of_two(1, 1, |_| {});
    let device = world.join(world.players[ANN].mailboxes[0].clone());
    world.write(ANN, "B7");
    world.write(device, "C3");
    world.run(10 * MINUTE);
    assert!(
        (4..40).contains(&world.relays[0].posts.len()),
        "{}",
        world.relays[0].posts.len()
    );
}

#[test]
fn many_games_share_a_socket_and_keep_their_letters_apart() {
    let mut world = World::of_two(1, 1, |_| {});
    for player in [ANN, BOB] {
        let first = world.players[player].mailboxes[0].clone();
        let game = |n: u8| Mailbox {
            id: format!("{n}"),
            secret: format!("{n}"),
            text: Some(format!("{n}")),
            ..first.clone()
        };
        world.players[player].mailboxes = (0..30).map(game).collect();
        world.watch(player);
    }
    world.until(2 * SECOND, |world| world.players[BOB].letters().len() == 30);
    assert!(
        world.players[BOB]
            .news
            .iter()
            .all(|news| !matches!(news, Output::Letter { id, text, .. } if id != text))
    );
    world.run(SECOND);
    assert_eq!(
        (
            world.relays[0].connections,
            world.relays[0].subscriptions.len()
        ),
        (2, 2)
    );
}

#[test]
fn a_host_hears_any_guest_until_it_names_one() {
    let mut world = World::empty(1, 1);
    let host = world.join(mailbox("ann", None, 1));
    let [first, second] = ["bob", "eve"].map(|name| world.join(mailbox(name, Some("ann"), 1)));
    deliver(&mut world, first, "bob 1");
    deliver(&mut world, second, "eve 1");
    world.players[host].mailboxes[0].peer = Some(public_key("bob"));
    world.watch(host);
    deliver(&mut world, second, "eve 2");
    deliver(&mut world, first, "bob 2");
    world.run(MINUTE);
    assert_eq!(world.players[host].letters(), ["bob 1", "eve 1", "bob 2"]);
}

#[test]
fn the_longest_text_travels_and_a_longer_one_stays() {
    let mut world = World::of_two(1, 1, |_| {});
    world.pass(ANN, &"\"".repeat(LONGEST_TEXT), SECOND);
    world.write(ANN, &"a".repeat(LONGEST_TEXT + 1));
    world.run(SECOND);
    assert_eq!(
        (world.reach(ANN), world.relays[0].posts.len()),
        (Unreachable, 1)
    );
}

#[test]
fn every_letter_arrives_once_through_any_trouble() {
    for seed in 0..60 {
        let mut world = World::of_two(seed, 2 + seed as usize % 4, |_| {});
        (world.loss, world.repeats) = (0.05, 0.1);
        for turn in 0..20 {
            // The first relay loses frames and forgets, but stays.
            let relay = world.random.random_range(0..world.relays.len());
            match world.random.random_range(0..8) {
                0 if relay > 0 => world.kill(relay),
                1 if relay > 0 => world.relays[relay].state = State::Hung,
                2 if relay > 0 => world.relays[relay].discards ^= true,
                3 if relay > 0 => world.relays[relay].limit = Some(8),
                4 => world.relays[relay].stored.clear(),
                5 => {
                    world.players[turn % 2].clock_error_seconds =
                        world.random.random_range(-600..=600)
                }
                _ => world.relays[relay].state = State::Up,
            }
            world.pass(turn % 2, &turn.to_string(), 3 * MINUTE);
            let pause = world.random.random_range(0..8 * SECOND);
            world.run(pause);
        }
        for player in &world.players {
            assert_eq!(player.letters().len(), 10, "seed {seed}");
            assert_eq!(
                BTreeSet::from_iter(player.letters()).len(),
                10,
                "seed {seed}"
            );
        }
    }
}
