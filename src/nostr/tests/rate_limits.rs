//! Tests that the pool keeps under a relay's rate limit, and assumes none where there is none.

use battleship_nostr::Delivery::Unreachable;
use battleship_nostr::{Input, Output};

use crate::simulation::{ANN, BOB, MINUTE, SECOND, Simulation};

/// Starts a game on relays that each accept eight events a minute. Every third seed has token buckets.
fn with_strict_relays(seed: u64, relay_count: usize) -> Simulation {
    Simulation::two_players_with(seed, relay_count, |relays| {
        for relay in relays {
            relay.max_events_per_minute = Some(8);
            relay.has_token_bucket = seed % 3 == 2;
        }
    })
}

/// Sends a shot and its answer, each of which must arrive at once, and waits out the rest of `interval`.
fn play_shot(sim: &mut Simulation, shot: usize, interval: u64) {
    let shooter = shot % 2;
    let shot_time = sim.send_until_received(shooter, &format!("shot {shot}"), 200);
    let answer_time = sim.send_until_received(1 - shooter, &format!("answer {shot}"), 200);
    sim.run_for(interval.saturating_sub(shot_time + answer_time));
}

#[test]
fn a_shot_every_four_seconds_is_never_rejected_or_delayed() {
    for seed in 0..24 {
        let mut sim = with_strict_relays(seed, 5);
        // The players join, place their fleets and toss the coin, at a pace that depends on the seed.
        for step in 0..8 {
            sim.send_until_received(step % 2, &format!("step {step}"), 200);
            sim.run_for(seed % 8 * SECOND);
        }
        for shot in 0..100 {
            // Some players stop to think, so extra copies are published.
            let stops_to_think = seed >= 8 && shot % 20 == 19;
            let seconds = if stops_to_think { (seed - 4) * 2 } else { 4 };
            play_shot(&mut sim, shot, seconds * SECOND);
        }
        assert_eq!(sim.total_rejected(), 0, "seed {seed}");
    }
}

#[test]
fn extra_copies_never_cause_a_rejection_in_a_slower_game() {
    for interval in (4500..12_000).step_by(500) {
        let mut sim = with_strict_relays(interval, 5);
        for shot in 0..40 {
            play_shot(&mut sim, shot, interval);
        }
        assert_eq!(sim.total_rejected(), 0, "{interval}");
    }
}

#[test]
fn a_relay_without_a_limit_carries_a_game_at_full_speed() {
    let mut sim = Simulation::two_players(1, 1);
    for shot in 0..200 {
        play_shot(&mut sim, shot, 0);
    }
    assert_eq!(sim.total_published(), 400);
}

#[test]
fn a_game_too_fast_for_a_relay_slows_down_after_a_few_rejections() {
    for relay_count in [1, 5] {
        let mut sim = with_strict_relays(1, relay_count);
        for turn in 0..200 {
            sim.send_until_received(turn % 2, &turn.to_string(), 70 * SECOND);
        }
        for relay in &sim.relays {
            assert!((1..=4).contains(&relay.rejection_count));
        }
    }
}

#[test]
fn only_the_latest_of_the_waiting_messages_is_sent() {
    let mut sim = with_strict_relays(1, 1);
    for turn in 0..30 {
        sim.send(ANN, &turn.to_string());
        sim.run_for(500);
    }
    sim.run_until(2 * MINUTE, |sim| {
        sim.players[BOB].received_texts().contains(&"29")
    });
    assert_eq!(sim.players[BOB].received_texts().len(), 9);
}

#[test]
fn a_restricted_relay_is_seldom_tried_again() {
    for reason in [
        "pow: difficulty 0 is less than 28",
        "auth-required: sign in",
        "restricted: members only",
        "banned: too many rate-limit violations",
        "You are not in our web of trust",
    ] {
        let mut sim = Simulation::two_players_with(1, 1, |relays| {
            relays[0].rejects_events_with = Some(reason)
        });
        for turn in 0..60 {
            sim.send(ANN, &turn.to_string());
            sim.run_for(MINUTE);
        }
        assert_eq!(sim.delivery(ANN), Unreachable);
        assert_eq!(sim.total_rejected(), 4);

        let mut sim = Simulation::two_players_with(1, 2, |relays| {
            relays[0].rejects_requests_with = Some(reason)
        });
        sim.send_until_received(ANN, "B7", 200);
        sim.run_for(9 * MINUTE);
        assert_eq!(sim.relays[0].connection_count, 2);
    }
}

#[test]
fn any_refusal_brings_a_rest_that_waking_does_not_cut_short() {
    for reason in [
        "Rate limited, friend",
        "error: disk full",
        "invalid: odd tag",
        "mute: nobody listens",
        "",
    ] {
        let mut sim = Simulation::two_players_with(1, 2, |relays| {
            relays[0].rejects_events_with = Some(reason);
            relays[1].rejects_requests_with = Some(reason);
        });
        for turn in 0..19 {
            sim.send(ANN, &turn.to_string());
            sim.input(ANN, Input::Wake);
            sim.run_for(SECOND);
        }
        assert_eq!(sim.total_rejected(), 1, "{reason}");
        assert_eq!(sim.relays[1].connection_count, 2, "{reason}");
    }
}

#[test]
fn a_refusal_that_is_only_a_notice_is_respected() {
    let mut sim = Simulation::two_players_with(1, 1, |relays| {
        relays[0].rejects_events_with = Some("rate limited");
        relays[0].rejects_by_notice = true;
    });
    sim.send(ANN, "B7");
    sim.run_for(19 * SECOND);
    assert_eq!(sim.total_rejected(), 1);
}

#[test]
fn a_new_page_keeps_to_the_rests_of_the_last() {
    let mut sim = Simulation::two_players_with(1, 2, |relays| {
        relays[0].rejects_events_with = Some("blocked: go away");
        relays[1].rejects_requests_with = Some("blocked: go away");
    });
    sim.send(ANN, "B7");
    sim.run_for(SECOND);
    sim.close_page(ANN);

    let channels = sim.players[ANN].channels.clone();
    let reloaded = sim.add_player(crate::simulation::channel("nobody", None, 0));
    for output in sim.players[ANN].notifications.clone() {
        if let Output::Rest(rest) = output {
            sim.input(reloaded, Input::Rest(rest));
        }
    }
    sim.players[reloaded].channels = channels;
    sim.apply_channels(reloaded);
    sim.run_for(4 * MINUTE);
    assert_eq!(sim.total_rejected(), 1);
    assert_eq!(sim.relays[1].connection_count, 2);
    sim.run_for(2 * MINUTE);
    assert_eq!(sim.total_rejected(), 2);
}
