//! Nothing that a relay makes up is taken for a letter.

use battleship_nostr::Mailbox;
use battleship_nostr::Reach::{Delivered, Unreachable};
use serde_json::{Value, json};

use crate::world::{MINUTE, SECOND, World, mailbox};

/// A true event, which no relay of the test has seen.
fn event_of(mailbox: Mailbox) -> Value {
    let mut world = World::empty(1, 1);
    let writer = world.join(Mailbox {
        text: Some("B7".into()),
        ..mailbox
    });
    world.until(SECOND, |world| world.reach(writer) == Delivered);
    world.relays[0].posts[0].clone()
}

fn bob_listening() -> World {
    let mut world = World::empty(1, 1);
    world.join(mailbox("bob", Some("ann"), 1));
    world.run(SECOND);
    world
}

fn send(world: &mut World, event: &Value) {
    world.inject(0, 0, |subscription| {
        json!(["EVENT", subscription, event]).to_string()
    });
}

#[test]
fn only_the_friends_untouched_event_is_heard() {
    let event = event_of(mailbox("ann", None, 1));
    let strangers = event_of(mailbox("eve", None, 1));
    let other_games = event_of(Mailbox {
        secret: "00".repeat(16),
        ..mailbox("ann", None, 1)
    });
    let mut world = bob_listening();
    for other in [&strangers, &other_games] {
        send(&mut world, other);
    }
    for field in [
        "id",
        "pubkey",
        "created_at",
        "kind",
        "tags",
        "content",
        "sig",
    ] {
        let values = [
            &strangers[field],
            &other_games[field],
            &json!(""),
            &json!(1),
            &json!([[]]),
            &Value::Null,
        ];
        for value in values.into_iter().filter(|&value| *value != event[field]) {
            let mut changed = event.clone();
            changed[field] = value.clone();
            send(&mut world, &changed);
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
        world.inject(0, 0, |_| rubbish.into());
    }
    world.inject(0, 0, |_| json!(["EVENT", "never asked", event]).to_string());
    world.inject(0, 0, |subscription| {
        json!(["EVENT", subscription, event, "x".repeat(30_000)]).to_string()
    });
    assert!(world.players[0].letters().is_empty());
    send(&mut world, &event);
    assert_eq!(
        (world.players[0].letters(), world.reach(0)),
        (vec!["B7"], Delivered)
    );
}

#[test]
fn a_relay_that_keeps_forging_is_dropped() {
    let mut forged = event_of(mailbox("ann", None, 1));
    forged["sig"] = json!("1".repeat(128));
    let mut world = bob_listening();
    (0..33).for_each(|_| send(&mut world, &forged));
    world.run(MINUTE);
    assert_eq!(
        (world.reach(0), world.relays[0].connections),
        (Unreachable, 1)
    );
}
