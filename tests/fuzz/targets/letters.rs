//! Whatever a friend writes, one letter to a line, the game goes on without a panic and can be saved.

#![no_main]

use battleship::app::game::duel::{Duel, Invitation, Letter};
use battleship::app::game::{Entropy, First, Session};
use battleship::app::saved::Document;
use battleship::model::{Fleet, Order, Preset};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (rules, [host, guest]) = (
        Preset::Mini.rules(),
        ["a", "b"].map(|digit| digit.repeat(64)),
    );
    let invitation = Invitation {
        rules: rules.clone(),
        first: First::Opponent,
        secret: "c".repeat(32),
        host: host.clone(),
        promise: "d".repeat(32),
        name: String::new(),
        relays: Vec::new(),
    };
    let mut duel = Duel::new(invitation, "e".repeat(64), host.clone(), String::new());
    duel.place(Fleet::shuffled(&rules, 1).unwrap(), "00");
    let mut session = Session::distant(duel, &mut Entropy::new([0; 16], 0)).unwrap();
    // The fuzzer would never guess a key, so `@` stands for the host's and a coin.
    for line in text
        .replace('@', &format!("{host}/{}", "f".repeat(32)))
        .lines()
    {
        let Ok(letter) = Letter::read(line) else {
            continue;
        };
        assert_eq!(Letter::read(&letter.text()).as_ref(), Ok(&letter));
        session.change_duel(&|duel| _ = duel.receive(&guest, &letter));
        if let Some(history) = session.game_to_fire_in() {
            let open = rules
                .board()
                .iter()
                .find(|&cell| history.check(&Order::Shots(vec![cell])).is_ok());
            session.change_duel(&|duel| duel.fire(&Order::Shots(Vec::from_iter(open))));
        }
        assert_eq!(
            Session::from_json(&session.to_json()).unwrap().duel(),
            session.duel()
        );
    }
});
