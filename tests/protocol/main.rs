//! The protocol between distant friends, by seeded simulation over a network that does its worst.

mod cheats;
mod player;

use battleship::model::Side;
use battleship::protocol::End;

use player::{Dice, Table};

#[test]
fn a_thousand_games_survive_loss_repeats_delay_reordering_and_restarts() {
    let (mut games, mut resignations, mut wins) = (0, 0, [0; 2]);
    for seed in 0..500 {
        let mut table = Table::new(seed);
        for round in 0..2 {
            table.play(&|_, text| text);
            let [host, guest] = table.players.each_ref().map(|player| player.course());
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
                [host, guest].map(|course| course.game.as_ref().expect("both fleets are revealed"));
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
            table.rematch();
        }
        let [host, guest] = table.players.each_ref().map(|player| player.duel().score);
        assert_eq!((host, host[0] + host[1]), ([guest[1], guest[0]], 2));
    }
    assert!(
        games == 1_000 && resignations > 10 && wins.iter().all(|&wins| wins > 400),
        "{resignations} {wins:?}"
    );
}

#[test]
fn an_old_copy_comes_to_the_true_end_or_to_none_whichever_letter_it_hears_first() {
    let mut resignations = 0;
    for seed in (0..100).map(|game| game * 7) {
        let mut table = Table::new(seed);
        table.exchange_until(&|_, text| text, &|table| {
            table.players.iter().all(|player| player.course().begun)
        });
        table.exchange_for(seed as usize % 90, &|_, text| text);
        let copies = table
            .players
            .each_ref()
            .map(|player| player.session.clone());
        table.play(&|_, text| text);
        resignations += usize::from(table.players[0].session.state.forfeit().is_some());
        for (copy, player) in copies.iter().zip(&table.players) {
            let duel = player.duel();
            let [own, friends] = [(&duel.key, &duel.mine), (&duel.friend, &duel.theirs)];
            for letters in [[own, friends], [friends, own]] {
                let mut copy = copy.clone();
                for (from, letter) in letters {
                    copy.update_online(&|duel| _ = duel.receive(from, letter));
                    assert!(
                        [None, player.session.state.winner()].contains(&copy.state.winner()),
                        "seed {seed}"
                    );
                }
                assert_eq!(
                    copy.online().unwrap().state.end,
                    player.course().end,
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
        let mut table = Table::with(seed, "mini", "coin");
        table.exchange_until(&|_, text| text, &|table| {
            table.players.iter().all(|player| player.course().begun)
        });
        let [host, guest] = table
            .players
            .each_ref()
            .map(|player| player.course().history.first());
        assert_eq!(host, guest.other());
        host == Side::First
    };
    assert!((75..=125).contains(&(0..200).filter(|&seed| host_begins(seed)).count()));
}

#[test]
fn a_mangled_letter_from_the_friend_never_panics_and_never_costs_the_game() {
    for seed in 0..100 {
        let mut table = Table::with(seed, "5x5-3.2-touch-salvo-hit", "coin");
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
        table.exchange_for(400, &mangle);
        let honest = table.players[0].course();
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
