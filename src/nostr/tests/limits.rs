//! Relays' limits are kept, and none is assumed.

use battleship_nostr::Reach::Unreachable;

use crate::world::{ANN, BOB, MINUTE, SECOND, World};

fn strict_relays(seed: u64, count: usize) -> World {
    World::of_two(seed, count, |relays| {
        relays.iter_mut().for_each(|relay| relay.limit = Some(8))
    })
}

/// Two letters, each of which must go at once.
fn shoot(world: &mut World, shot: usize, interval: u64) {
    let shooter = shot % 2;
    let taken = world.pass(shooter, &format!("shot {shot}"), 200)
        + world.pass(1 - shooter, &format!("answer {shot}"), 200);
    world.run(interval.saturating_sub(taken));
}

#[test]
fn a_shot_every_four_seconds_is_never_refused_or_stalled() {
    for seed in 0..24 {
        let mut world = strict_relays(seed, 5);
        // Joining, placing and the toss, at any pace.
        for step in 0..8 {
            world.pass(step % 2, &format!("step {step}"), 200);
            world.run(seed % 8 * SECOND);
        }
        for shot in 0..100 {
            // Some players stop to think, so spare copies go out.
            let thinks = seed >= 8 && shot % 20 == 19;
            shoot(
                &mut world,
                shot,
                if thinks {
                    (seed - 4) * 2 * SECOND
                } else {
                    4 * SECOND
                },
            );
        }
        assert_eq!(world.total(|relay| relay.refusals), 0, "seed {seed}");
    }
}

#[test]
fn spare_copies_never_cost_a_slower_game_a_refusal() {
    for interval in (4500..12_000).step_by(500) {
        let mut world = strict_relays(interval, 5);
        (0..40).for_each(|shot| shoot(&mut world, shot, interval));
        assert_eq!(world.total(|relay| relay.refusals), 0, "{interval}");
    }
}

#[test]
fn a_relay_without_a_limit_takes_a_game_at_full_speed() {
    let mut world = World::of_two(1, 1, |_| {});
    (0..200).for_each(|shot| shoot(&mut world, shot, 0));
    assert_eq!(world.relays[0].posts.len(), 400);
}

#[test]
fn a_game_too_fast_for_a_relay_slows_down_before_it_is_banned() {
    for relays in [1, 5] {
        let mut world = strict_relays(1, relays);
        for turn in 0..200 {
            world.pass(turn % 2, &turn.to_string(), 70 * SECOND);
        }
        assert!(
            world
                .relays
                .iter()
                .all(|relay| (1..=4).contains(&relay.refusals))
        );
    }
}

#[test]
fn texts_that_wait_are_merged_into_the_last() {
    let mut world = strict_relays(1, 1);
    for turn in 0..30 {
        world.write(ANN, &turn.to_string());
        world.run(500);
    }
    world.until(2 * MINUTE, |world| {
        world.players[BOB].letters().contains(&"29")
    });
    assert_eq!(world.players[BOB].letters().len(), 9);
}

#[test]
fn a_relay_with_demands_is_left_alone() {
    for demand in [
        "pow: difficulty 0 is less than 28",
        "auth-required: sign in",
        "restricted: members only",
    ] {
        let mut world = World::of_two(1, 1, |relays| relays[0].refuses_posts = Some(demand));
        for turn in 0..60 {
            world.write(ANN, &turn.to_string());
            world.run(MINUTE);
        }
        assert_eq!(
            (world.reach(ANN), world.relays[0].refusals),
            (Unreachable, 4)
        );

        let mut world = World::of_two(1, 2, |relays| relays[0].refuses_requests = Some(demand));
        world.pass(ANN, "B7", 200);
        world.run(9 * MINUTE);
        assert_eq!(world.relays[0].connections, 2);
    }
}
