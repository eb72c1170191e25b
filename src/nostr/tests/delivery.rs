//! Tests that messages arrive, whatever the relays, the network and the clocks do.

use std::collections::BTreeSet;

use battleship_nostr::Delivery::{Connecting, Delivered, Sending, Unreachable, WrongClock};
use battleship_nostr::{Channel, Input, MAX_TEXT_BYTES, Output, public_key};
use data_encoding::BASE64;
use rand::RngExt;
use serde_json::json;

use crate::fake_relay::{RelayState, created_at};
use crate::simulation::{ANN, BOB, MINUTE, SECOND, Simulation, channel};

/// Returns the index of the first relay that has stored an event.
fn relay_with_event(sim: &Simulation) -> usize {
    sim.relays
        .iter()
        .position(|relay| !relay.stored_events.is_empty())
        .unwrap()
}

#[test]
fn a_message_is_reported_once_and_copied_to_every_relay() {
    let mut sim = Simulation::two_players(1, 5);
    sim.send_until_received(ANN, "B7", 150);
    assert_eq!(sim.total_published(), 1);

    sim.run_for(10 * MINUTE);
    for relay in &sim.relays {
        assert_eq!(relay.received_events.len(), 1);
        assert_eq!(relay.connection_count, 2);
    }
    assert!(sim.players[ANN].received_texts().is_empty());
    assert_eq!(sim.players[BOB].received_texts(), ["B7"]);
    assert_eq!(
        sim.players[ANN].delivery_history(),
        [Connecting, Delivered, Sending, Delivered]
    );
}

#[test]
fn an_event_hides_its_text_and_expires_in_a_month() {
    let mut sim = Simulation::two_players(1, 1);
    sim.send_until_delivered(ANN, "carrier");
    let event = &sim.relays[0].received_events[0];

    let content = BASE64
        .decode(event["content"].as_str().unwrap().as_bytes())
        .unwrap();
    assert!(!String::from_utf8_lossy(&content).contains("carrier"));
    assert!(!event.to_string().contains("5e5e5e"), "it shows the secret");

    let expires_at = created_at(event) + 31 * 86_400;
    assert_eq!(
        event["tags"][1],
        json!(["expiration", expires_at.to_string()])
    );
}

#[test]
fn extra_copies_are_published_at_once_when_the_page_is_hidden() {
    let mut sim = Simulation::two_players(1, 5);
    sim.send(ANN, "B7");
    sim.input(ANN, Input::PageHidden);
    sim.run_until(100, |sim| sim.total_stored() == 5);
}

#[test]
fn a_restored_backup_receives_its_own_later_message_before_it_publishes() {
    for seed in 0..20 {
        let mut sim = Simulation::two_players(seed, 5);
        sim.send_until_delivered(ANN, "move 9");
        sim.close_page(ANN);
        let backup = sim.add_player(Channel {
            text: Some("move 2".into()),
            ..sim.players[ANN].channels[0].clone()
        });
        sim.run_until(SECOND, |sim| {
            !sim.players[backup].received_texts().is_empty()
        });
        assert_eq!(sim.players[backup].delivery_history(), [Connecting]);

        sim.send(backup, "move 9");
        sim.run_for(SECOND / 2);
        assert_eq!(sim.delivery(backup), Delivered);
        assert_eq!(sim.total_published(), 1);
    }
}

#[test]
fn connecting_ends_within_seconds_even_if_relays_hang() {
    let one_of_two_hangs =
        Simulation::two_players_with(1, 2, |relays| relays[0].state = RelayState::Hung);
    assert!(one_of_two_hangs.now < 2 * SECOND);
    assert_eq!(one_of_two_hangs.delivery(ANN), Delivered);

    let only_relay_hangs =
        Simulation::two_players_with(1, 1, |relays| relays[0].state = RelayState::Hung);
    assert!(only_relay_hangs.now <= 5 * SECOND);
    assert_eq!(only_relay_hangs.delivery(ANN), Unreachable);

    let no_relays = Simulation::two_players(1, 0);
    assert_eq!(no_relays.now, 0);
    assert_eq!(no_relays.delivery(ANN), Unreachable);
}

#[test]
fn the_pool_reconnects_with_backoff_and_at_once_on_waking() {
    let mut sim = Simulation::two_players_with(1, 1, |relays| relays[0].state = RelayState::Down);
    sim.send(ANN, "B7");
    sim.run_for(5 * MINUTE + 10 * SECOND);
    let attempts = sim.relays[0].connection_count;
    assert!((20..40).contains(&attempts), "{attempts}");
    assert_eq!(
        sim.players[ANN].delivery_history(),
        [Connecting, Unreachable]
    );

    sim.relays[0].state = RelayState::Up;
    sim.input(ANN, Input::Wake);
    sim.run_until(SECOND, |sim| sim.delivery(ANN) == Delivered);
}

#[test]
fn a_dead_socket_is_noticed() {
    let mut sim = Simulation::two_players(1, 1);
    sim.relays[0].state = RelayState::Hung;
    sim.run_until(16 * SECOND, |sim| sim.delivery(ANN) == Unreachable);
}

#[test]
fn a_relay_that_hangs_or_drops_events_delays_only_one_message_for_each_player() {
    for (state, drops_events) in [(RelayState::Hung, false), (RelayState::Up, true)] {
        let mut sim = Simulation::two_players(1, 2);
        sim.relays[0].state = state;
        sim.relays[0].drops_events = drops_events;
        let mut delayed = 0;
        for turn in 0..40 {
            let time_taken = sim.send_until_received(turn % 2, &turn.to_string(), 3 * SECOND);
            if time_taken > 200 {
                delayed += 1;
            }
        }
        assert!(delayed <= 2, "{delayed}");
        assert!(sim.relays[1].received_events.len() >= 40);
    }
}

#[test]
fn a_message_that_is_accepted_but_not_stored_is_not_delivered() {
    let mut sim = Simulation::two_players_with(1, 1, |relays| relays[0].drops_events = true);
    sim.send(ANN, "B7");
    sim.run_for(10 * MINUTE);
    assert_eq!(
        sim.players[ANN].delivery_history(),
        [Connecting, Delivered, Sending, Unreachable]
    );
    assert!(sim.total_published() < 20);
}

#[test]
fn a_message_is_published_again_when_its_only_relay_crashes_or_loses_it() {
    let mut sim = Simulation::two_players(1, 2);
    sim.send_until_delivered(ANN, "B7");
    sim.crash_relay(relay_with_event(&sim));
    sim.run_until(200, |sim| sim.total_stored() == 1);

    sim.run_for(SECOND);
    let survivor = relay_with_event(&sim);
    sim.relays[survivor].stored_events.clear();
    sim.run_until(11 * SECOND, |sim| sim.total_stored() == 1);
}

/// Starts a game on four relays. Ann cannot reach the first, and Bob can reach only the first two.
fn with_one_relay_in_common(seed: u64) -> Simulation {
    Simulation::two_players_with(seed, 4, |relays| {
        relays[0].blocked_player = Some(ANN);
        relays[2].blocked_player = Some(BOB);
        relays[3].blocked_player = Some(BOB);
    })
}

#[test]
fn players_who_share_one_relay_of_four_find_it_in_a_second_and_then_keep_to_it() {
    for seed in 0..12 {
        let mut sim = with_one_relay_in_common(seed);
        sim.send_until_received(BOB, "joined", 1_400);
        for turn in 0..30 {
            sim.send_until_received(turn % 2, &turn.to_string(), 200);
            sim.run_for([0, 2, 10, 90][seed as usize % 4] * SECOND);
        }
    }
}

#[test]
fn a_peer_who_comes_back_on_another_network_is_found_in_a_second() {
    for seed in 0..12 {
        let mut sim = Simulation::two_players(seed, 4);
        sim.send_until_received(BOB, "at home", 200);
        sim.close_page(BOB);
        sim.run_for(2 * MINUTE);
        for relay in &mut sim.relays[1..] {
            relay.blocked_player = Some(BOB);
        }
        sim.apply_channels(BOB);
        sim.run_for(2 * SECOND);
        sim.send_until_received(ANN, "B7", 1_400);
    }
}

#[test]
fn a_stored_message_is_reported_with_its_age() {
    let mut sim = Simulation::two_players(1, 1);
    sim.close_page(BOB);
    sim.send_until_delivered(ANN, "B7");
    sim.run_for(10 * MINUTE);
    sim.apply_channels(BOB);
    sim.run_for(SECOND);
    let mut notifications = sim.players[BOB].notifications.iter();
    assert!(notifications.any(|output| matches!(output, Output::Message { age: 599..=601, .. })));
}

#[test]
fn a_clock_that_is_hours_or_days_fast_is_worked_around() {
    for (error, rejections) in [(26 * 60, 1), (13 * 3600, 2), (7 * 86_400, 3)] {
        let mut sim = Simulation::two_players(1, 1);
        sim.players[ANN].clock_error_seconds = error;
        sim.send_until_received(ANN, "first", 5 * SECOND);
        sim.send_until_received(ANN, "second", 200);
        assert_eq!(sim.total_rejected(), rejections);
        assert!(!sim.players[ANN].delivery_history().contains(&Unreachable));
    }
}

#[test]
fn a_clock_that_is_a_year_out_is_named_until_it_is_set_right() {
    for error in [365 * 86_400, -365 * 86_400] {
        let mut sim = Simulation::two_players(1, 1);
        sim.players[ANN].clock_error_seconds = error;
        sim.send(ANN, "B7");
        sim.run_until(5 * SECOND, |sim| sim.delivery(ANN) == WrongClock);
        sim.players[ANN].clock_error_seconds = 0;
        sim.run_until(21 * SECOND, |sim| sim.delivery(ANN) == Delivered);
    }
}

#[test]
fn wrong_clocks_do_no_harm_even_across_devices() {
    for error in [-600, 600] {
        let mut sim = Simulation::two_players(1, 1);
        sim.players[ANN].clock_error_seconds = error;
        for turn in 0..800 {
            sim.send_until_received(turn % 2, &turn.to_string(), 300);
        }
        sim.close_page(ANN);
        let other_device = sim.add_second_page(ANN);
        sim.players[other_device].clock_error_seconds = -error;
        sim.send_until_delivered(other_device, "from the other device");
        assert_eq!(sim.total_rejected(), 0);
    }
}

#[test]
fn a_tab_that_is_not_the_leader_only_listens() {
    let mut sim = Simulation::two_players(1, 2);
    let tab = sim.add_second_page(ANN);
    sim.input(tab, Input::SetLeader(false));
    sim.send(tab, "B7");
    sim.run_for(MINUTE);
    assert_eq!(sim.delivery(tab), Sending);
    assert_eq!(sim.total_published(), 0);

    sim.send(ANN, "B7");
    sim.run_until(SECOND, |sim| {
        sim.delivery(tab) == Delivered && sim.players[tab].received_texts() == ["B7"]
    });
}

#[test]
fn two_devices_that_disagree_do_not_flood_the_relay() {
    let mut sim = Simulation::two_players(1, 1);
    let other_device = sim.add_second_page(ANN);
    sim.send(ANN, "B7");
    sim.send(other_device, "C3");
    sim.run_for(10 * MINUTE);
    let published = sim.total_published();
    assert!((4..40).contains(&published), "{published}");
}

#[test]
fn many_channels_share_a_socket_and_keep_their_messages_apart() {
    let mut sim = Simulation::two_players(1, 1);
    for player in [ANN, BOB] {
        let template = sim.players[player].channels[0].clone();
        let numbered_channel = |number: u8| Channel {
            id: number.to_string(),
            secret: number.to_string(),
            text: Some(number.to_string()),
            ..template.clone()
        };
        sim.players[player].channels = (0..30).map(numbered_channel).collect();
        sim.apply_channels(player);
    }
    sim.run_until(2 * SECOND, |sim| {
        sim.players[BOB].received_texts().len() == 30
    });
    for notification in &sim.players[BOB].notifications {
        if let Output::Message { id, text, .. } = notification {
            assert_eq!(id, text);
        }
    }

    sim.run_for(SECOND);
    assert_eq!(sim.relays[0].connection_count, 2);
    assert_eq!(sim.relays[0].open_requests.len(), 2);
}

#[test]
fn a_host_receives_from_any_guest_until_it_names_its_peer() {
    let mut sim = Simulation::without_players(1, 1);
    let host = sim.add_player(channel("ann", None, 1));
    let bob = sim.add_player(channel("bob", Some("ann"), 1));
    let eve = sim.add_player(channel("eve", Some("ann"), 1));
    sim.send_until_delivered(bob, "bob 1");
    sim.send_until_delivered(eve, "eve 1");

    sim.players[host].channels[0].peer = Some(public_key("bob"));
    sim.apply_channels(host);
    sim.send_until_delivered(eve, "eve 2");
    sim.send_until_delivered(bob, "bob 2");
    sim.run_for(MINUTE);
    assert_eq!(
        sim.players[host].received_texts(),
        ["bob 1", "eve 1", "bob 2"]
    );
}

#[test]
fn the_longest_text_is_sent_and_a_longer_one_is_not() {
    let mut sim = Simulation::two_players(1, 1);
    sim.send_until_received(ANN, &"\"".repeat(MAX_TEXT_BYTES), SECOND);
    sim.send(ANN, &"a".repeat(MAX_TEXT_BYTES + 1));
    sim.run_for(SECOND);
    assert_eq!(sim.delivery(ANN), Unreachable);
    assert_eq!(sim.total_published(), 1);
}

#[test]
fn every_message_arrives_exactly_once_despite_random_faults() {
    for seed in 0..60 {
        let mut sim = Simulation::two_players(seed, 2 + seed as usize % 4);
        sim.loss_chance = 0.05;
        sim.duplicate_chance = 0.1;
        for turn in 0..20 {
            let sender = turn % 2;
            cause_random_fault(&mut sim, sender);
            sim.send_until_received(sender, &turn.to_string(), 3 * MINUTE);
            let pause = sim.rng.random_range(0..8 * SECOND);
            sim.run_for(pause);
        }
        for player in &sim.players {
            let texts = player.received_texts();
            assert_eq!(texts.len(), 10, "seed {seed}");
            assert_eq!(BTreeSet::from_iter(texts).len(), 10, "seed {seed}");
        }
    }
}

/// Breaks or repairs a random relay, or sets the player's clock wrong.
fn cause_random_fault(sim: &mut Simulation, player: usize) {
    let relay = sim.rng.random_range(0..sim.relays.len());
    // The first relay may lose its events, but it stays up, so a message always has a way through.
    let may_break = relay > 0;
    match sim.rng.random_range(0..8) {
        0 if may_break => sim.crash_relay(relay),
        1 if may_break => sim.relays[relay].state = RelayState::Hung,
        2 if may_break => sim.relays[relay].drops_events = !sim.relays[relay].drops_events,
        3 if may_break => sim.relays[relay].max_events_per_minute = Some(8),
        4 => sim.relays[relay].stored_events.clear(),
        5 => sim.players[player].clock_error_seconds = sim.rng.random_range(-600..=600),
        _ => sim.relays[relay].state = RelayState::Up,
    }
}
