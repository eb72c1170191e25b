//! However two players' moves cross, both pages reach one outcome and one score.

use battleship::model::Side;
use battleship::protocol::{End, Forfeit, Message, OnlineGame, Restored};

use crate::cases;
use crate::player::{Dice, Network};

/// Returns how the same end looks from the other side.
fn mirrored(end: End) -> End {
    match end {
        End::Settled(side, forfeit) => End::Settled(side.other(), forfeit),
        End::Unproven(side, forfeit) => End::Unproven(side.other(), forfeit),
        End::CalledOff(side) => End::CalledOff(side.other()),
        End::Abandoned(side) => End::Abandoned(side.other()),
        End::Contradicted(side) => End::Contradicted(side.other()),
        End::BothLeft | End::Disputed | End::Taken => end,
    }
}

fn ends(network: &Network) -> [Option<End>; 2] {
    network.players.each_ref().map(|player| player.state().end)
}

fn begun(seed: u64) -> Network {
    let mut network = Network::new(seed);
    network.exchange_until(&|_, text| text, &|network| {
        network.players.iter().all(|player| player.state().begun)
    });
    network
}

#[test]
fn resignations_departures_and_restored_copies_at_any_step_give_one_outcome_and_one_score() {
    let mut seen = Vec::new();
    for seed in 0..cases(600, 20_000) {
        let mut network = begun(seed);
        let mut dice = Dice::new(seed);
        let mut backups = network
            .players
            .each_ref()
            .map(|player| player.session.clone());
        let rarity = [30, 150, 600][seed as usize % 3];
        while ends(&network).contains(&None) {
            network.step(&|_, text| text);
            let who = dice.below(2);
            match dice.below(rarity) {
                0 => network.players[who]
                    .session
                    .update_online(&OnlineGame::resign),
                1 => network.players[who]
                    .session
                    .update_online(&OnlineGame::abandon),
                2..=5 => backups[who] = network.players[who].session.clone(),
                6 | 7 => network.restore(who, &backups[who]),
                _ => {}
            }
        }
        network.deliver_everything();

        let [host, guest] = ends(&network).map(Option::unwrap);
        assert_eq!(host, mirrored(guest), "seed {seed}");
        let is_fair = matches!(
            host,
            End::Settled(_, None | Some(Forfeit::Resigned))
                | End::CalledOff(_)
                | End::Abandoned(_)
                | End::BothLeft
        );
        assert!(is_fair, "seed {seed}: {host:?}");
        let [host_score, guest_score] = network
            .players
            .each_ref()
            .map(|player| player.game().rematch().map(|next| next.score));
        assert_eq!(
            host_score,
            guest_score.map(|[own, other]| [other, own]),
            "seed {seed}"
        );
        if let End::Settled(winner, None) = host {
            let has_left = network.players[winner.index()].game().has_left();
            seen.push(if has_left { "won after leaving" } else { "won" });
        } else {
            seen.push(match host {
                End::Settled(..) => "resigned",
                End::CalledOff(_) => "called off",
                End::Abandoned(_) => "abandoned",
                _ => "both left",
            });
        }
    }
    for kind in [
        "won",
        "won after leaving",
        "resigned",
        "called off",
        "abandoned",
        "both left",
    ] {
        assert!(seen.contains(&kind), "no game was {kind}");
    }
}

#[test]
fn an_old_copy_that_plays_on_unchecked_never_makes_either_player_a_cheat() {
    let mut spoiled = 0;
    for seed in 0..cases(200, 5_000) {
        let mut network = begun(seed * 7 + 1);
        network.exchange_for(seed as usize % 60, &|_, text| text);
        let backup = network.players[0].session.clone();
        network.exchange_for(20 + seed as usize % 50, &|_, text| text);
        network.players[0].session = backup;
        network.players[0]
            .session
            .update_online(&|game| game.restored = Restored::Checked);
        network.hears_itself = seed % 2 == 0;
        for _ in 0..300 {
            network.step(&|_, text| text);
            for end in ends(&network) {
                assert!(
                    !matches!(end, Some(End::Settled(_, Some(foul))) if foul != Forfeit::Resigned),
                    "seed {seed}: {end:?}"
                );
            }
        }
        spoiled += usize::from(ends(&network)[1] == Some(End::Contradicted(Side::Second)));
    }
    assert!(spoiled > 10, "{spoiled}");
}

#[test]
fn a_resignation_by_release_2_keeps_the_loss_that_its_page_has_recorded() {
    let mut network = Network::with(1, "5x5-1-touch-single-sunk", "you");
    for player in &mut network.players {
        player.session.confirm_fleet();
    }
    network.deliver_everything();
    let ship = network.players[1]
        .game()
        .fleet
        .as_ref()
        .unwrap()
        .cells()
        .iter()
        .collect();
    let host = &mut network.players[0];
    let order = battleship::model::Order::Shots(ship);
    host.session.update_online(&|game| game.fire(&order));
    host.session.update_online(&OnlineGame::resign);
    // Release 2 did not count the volley that was waiting for its answer.
    let as_release_2 = Message::read(
        &host
            .game()
            .mine
            .text()
            .replace("resigned-1.", "resigned-0."),
    )
    .unwrap();
    host.session
        .update_online(&|game| game.mine = as_release_2.clone());
    network.deliver_everything();
    let resigned = Some(Forfeit::Resigned);
    assert_eq!(
        ends(&network),
        [
            Some(End::Settled(Side::Second, resigned)),
            Some(End::Settled(Side::First, resigned))
        ]
    );
}
