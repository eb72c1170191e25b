//! The protocol between friends online, by seeded simulation over a network that does its worst.

mod cheats;
mod crossing;
mod player;

use battleship::model::Side;
use battleship::protocol::{End, Restored};

use player::{Dice, Network};

/// Returns the number of cases to run: the second under `cargo xtask test --full`.
fn cases(usual: u64, full: u64) -> u64 {
    if std::env::var_os("BATTLESHIP_FULL").is_some() {
        full
    } else {
        usual
    }
}

#[test]
fn a_thousand_games_survive_loss_repeats_delay_reordering_and_restarts() {
    let (mut games, mut resignations, mut wins) = (0, 0, [0; 2]);
    for seed in 0..500 {
        let mut network = Network::new(seed);
        for round in 0..2 {
            network.play(&|_, text| text);
            let [host, guest] = network.players.each_ref().map(|player| player.state());
            let (Some(End::Settled(winner, how)), Some(End::Settled(mirrored, _))) =
                (host.end, guest.end)
            else {
                panic!(
                    "seed {seed}, round {round}: {:?} and {:?}",
                    host.end, guest.end
                );
            };
            assert_eq!(winner, mirrored.other(), "seed {seed}");
            let [here, there] =
                [host, guest].map(|state| state.game.as_ref().expect("both fleets are revealed"));
            assert_eq!(here.first(), there.first().other());
            assert_eq!(here.fleet(Side::First), there.fleet(Side::Second));
            if how.is_none() {
                assert_eq!(here.winner(), Some(winner));
                assert_eq!(
                    [here.shots(Side::First), here.shots(Side::Second)],
                    [there.shots(Side::Second), there.shots(Side::First)]
                );
            }
            (games, resignations) = (games + 1, resignations + usize::from(how.is_some()));
            wins[winner.index()] += 1;
            network.rematch();
        }
        let [host, guest] = network.players.each_ref().map(|player| player.game().score);
        assert_eq!((host, host[0] + host[1]), ([guest[1], guest[0]], 2));
    }
    assert!(
        games == 1_000 && resignations > 20 && wins.iter().all(|&wins| wins > 400),
        "{resignations} {wins:?}"
    );
}

#[test]
fn an_old_copy_comes_to_the_true_end_or_to_none_whichever_message_it_hears_first() {
    let mut resignations = 0;
    for seed in (0..100).map(|game| game * 7) {
        let mut network = Network::new(seed);
        network.exchange_until(&|_, text| text, &|network| {
            network.players.iter().all(|player| player.state().begun)
        });
        network.exchange_for(seed as usize % 90, &|_, text| text);
        let copies = network
            .players
            .each_ref()
            .map(|player| player.session.clone());
        network.play(&|_, text| text);
        resignations += usize::from(network.players[0].session.state.forfeit().is_some());
        for (copy, player) in copies.iter().zip(&network.players) {
            let game = player.game();
            let [own, friends] = [(&game.key, &game.mine), (&game.friend, &game.theirs)];
            for messages in [[own, friends], [friends, own]] {
                let mut copy = copy.clone();
                copy.update_online(&|game| game.restored = Restored::Unchecked);
                for (from, message) in messages {
                    copy.update_online(&|game| _ = game.receive(from, message));
                    // A resignation counts at once, until the friend's crossing move corrects it.
                    let heard = &copy.online().unwrap().game;
                    let is_provisional = heard.has_left() && !heard.friend_has_finished();
                    assert!(
                        is_provisional
                            || [None, player.session.state.winner()].contains(&copy.state.winner()),
                        "seed {seed}"
                    );
                }
                copy.update_online(&|game| game.restored = Restored::Checked);
                assert_eq!(
                    copy.online().unwrap().state.end,
                    player.state().end,
                    "seed {seed}"
                );
            }
        }
    }
    assert!(resignations > 3);
}

#[test]
fn the_coin_is_fair_and_both_see_the_same_side_of_it() {
    let host_begins = |seed| {
        let mut network = Network::with(seed, "mini", "coin");
        network.exchange_until(&|_, text| text, &|network| {
            network.players.iter().all(|player| player.state().begun)
        });
        let [host, guest] = network
            .players
            .each_ref()
            .map(|player| player.state().history.first());
        assert_eq!(host, guest.other());
        host == Side::First
    };
    assert!((75..=125).contains(&(0..200).filter(|&seed| host_begins(seed)).count()));
}

#[test]
fn a_mangled_message_from_the_friend_never_panics_and_never_costs_the_game() {
    for seed in 0..300 {
        let mut network = Network::with(seed, "5x5-3.2-touch-salvo-hit", "coin");
        let dice = std::cell::RefCell::new(Dice::new(seed));
        let mangle = |from: usize, mut text: String| {
            let mut dice = dice.borrow_mut();
            if from == 1 && dice.below(12) == 0 {
                let at = text.len() - 1 - dice.below(text.len() - 70);
                text.replace_range(
                    at..=at,
                    ["", "0", "4", ".", "_", "-", "s1", "m", "99"][dice.below(9)],
                );
            }
            text
        };
        network.exchange_for(400, &mangle);
        let honest = network.players[0].state();
        let lost = matches!(honest.end, Some(End::Settled(Side::Second, _)));
        assert!(
            !lost
                || honest
                    .game
                    .as_ref()
                    .is_some_and(|game| game.winner() == Some(Side::Second)),
            "seed {seed}"
        );
    }
}
