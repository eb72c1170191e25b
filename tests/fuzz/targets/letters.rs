//! Whatever a friend writes, one message to a line, the game goes on without a panic and can be saved.

#![no_main]

use battleship::app::game::{First, Randomness, Session};
use battleship::app::saved::Document;
use battleship::model::{Fleet, Order, Preset};
use battleship::protocol::{Invitation, Message, OnlineGame};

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
        has_own_relays: false,
    };
    let mut game = OnlineGame::new(invitation, "e".repeat(64), host.clone(), String::new());
    game.place(Fleet::shuffled(&rules, 1).unwrap(), "00");
    let mut session = Session::new_online(game, &mut Randomness::new([0; 16], 0)).unwrap();
    // The fuzzer would never guess a key, so `@` stands for the host's and a coin.
    for line in text
        .replace('@', &format!("{host}/{}", "f".repeat(32)))
        .lines()
    {
        let Ok(message) = Message::read(line) else {
            continue;
        };
        assert_eq!(Message::read(&message.text()).as_ref(), Ok(&message));
        session.update_online(&|game| _ = game.receive(&guest, &message));
        if session.can_fire()
            && let Some(history) = session.state.history()
        {
            let open = rules
                .board()
                .iter()
                .find(|&cell| history.check(&Order::Shots(vec![cell])).is_ok());
            session.update_online(&|game| game.fire(&Order::Shots(Vec::from_iter(open))));
        }
        assert_eq!(
            Session::from_json(&session.to_json()).unwrap().state.game(),
            session.state.game()
        );
    }
});
