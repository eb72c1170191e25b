//! Tests that nothing which a relay makes up or alters is reported as a message.

use battleship_nostr::Channel;
use battleship_nostr::Delivery::{Delivered, Unreachable};
use serde_json::{Value, json};

use crate::simulation::{MINUTE, SECOND, Simulation, channel};

/// The index of the only player in these tests.
const LISTENER: usize = 0;

/// Returns a valid event with the text "B7". It is made in a simulation of its own, so the test's
/// relay has not seen it.
fn valid_event(channel: Channel) -> Value {
    let mut sim = Simulation::without_players(1, 1);
    let sender = sim.add_player(Channel {
        text: Some("B7".into()),
        ..channel
    });
    sim.run_until(SECOND, |sim| sim.delivery(sender) == Delivered);
    sim.relays[0].received_events[0].clone()
}

fn bob_listening_for_ann() -> Simulation {
    let mut sim = Simulation::without_players(1, 1);
    sim.add_player(channel("bob", Some("ann"), 1));
    sim.run_for(SECOND);
    sim
}

fn inject_event(sim: &mut Simulation, event: &Value) {
    sim.inject_frame(0, LISTENER, |request_id| {
        json!(["EVENT", request_id, event]).to_string()
    });
}

#[test]
fn only_an_unaltered_event_from_the_peer_is_reported() {
    let event = valid_event(channel("ann", None, 1));
    let from_stranger = valid_event(channel("eve", None, 1));
    let from_other_game = valid_event(Channel {
        secret: "00".repeat(16),
        ..channel("ann", None, 1)
    });
    let mut sim = bob_listening_for_ann();

    inject_event(&mut sim, &from_stranger);
    inject_event(&mut sim, &from_other_game);

    for field in [
        "id",
        "pubkey",
        "created_at",
        "kind",
        "tags",
        "content",
        "sig",
    ] {
        let replacements = [
            &from_stranger[field],
            &from_other_game[field],
            &json!(""),
            &json!(1),
            &json!([[]]),
            &Value::Null,
        ];
        for replacement in replacements {
            if *replacement != event[field] {
                let mut altered = event.clone();
                altered[field] = replacement.clone();
                inject_event(&mut sim, &altered);
            }
        }
    }

    for rubbish in [
        "",
        "[]",
        "{}",
        r#"["OK"]"#,
        r#"["OK","x",false,"pow:"]"#,
        r#"["CLOSED","x",""]"#,
        &"[".repeat(9000),
    ] {
        sim.inject_frame(0, LISTENER, |_| rubbish.into());
    }

    // The valid event is also dropped if it answers no request, or if its frame is too long.
    sim.inject_frame(0, LISTENER, |_| {
        json!(["EVENT", "never asked", event]).to_string()
    });
    sim.inject_frame(0, LISTENER, |request_id| {
        json!(["EVENT", request_id, event, "x".repeat(30_000)]).to_string()
    });
    assert!(sim.players[LISTENER].received_texts().is_empty());

    inject_event(&mut sim, &event);
    assert_eq!(sim.players[LISTENER].received_texts(), ["B7"]);
    assert_eq!(sim.delivery(LISTENER), Delivered);
}

#[test]
fn a_relay_that_keeps_forging_events_is_disconnected() {
    let mut forged = valid_event(channel("ann", None, 1));
    forged["sig"] = json!("1".repeat(128));
    let mut sim = bob_listening_for_ann();
    for _ in 0..33 {
        inject_event(&mut sim, &forged);
    }
    sim.run_for(MINUTE);
    assert_eq!(sim.delivery(LISTENER), Unreachable);
    assert_eq!(sim.relays[0].connection_count, 1);
}
