//! Fuzzes the Nostr client. No link and no frame from a relay may cause a panic, or be reported as a
//! message that nobody sent.

#![no_main]

use std::sync::LazyLock;

use battleship_nostr::{
    Channel, Input, Now, Output, RelayPool, SocketId, decrypt_from_link, encrypt_for_link,
};

const SECRET: &str = "000102030405060708090a0b0c0d0e0f";
/// The only text that any player sends.
const TEXT: &str = "B7";
const FIRST_SOCKET: SocketId = 1;

static VALID_LINK_MESSAGE: LazyLock<String> =
    LazyLock::new(|| encrypt_for_link(SECRET, "ann", TEXT));

/// A frame that brings a valid event from Ann. Request 1 is a pool's live request, and request 2 is its
/// first query, which must end before it publishes.
static VALID_EVENT_FRAME: LazyLock<String> = LazyLock::new(|| {
    let outputs = run_pool("ann", [r#"["EOSE","2"]"#]);
    let Some(Output::Send { text, .. }) = outputs.last() else {
        panic!("nothing was published")
    };
    text.replacen(r#"["EVENT","#, r#"["EVENT","1","#, 1)
});

/// Returns all the outputs of a pool whose only relay sends these frames, a second apart.
fn run_pool<'a>(signer: &str, frames: impl IntoIterator<Item = &'a str>) -> Vec<Output> {
    let channel = Channel {
        id: "game".into(),
        secret: SECRET.into(),
        signer: signer.into(),
        peer: None,
        relays: vec!["relay".into()],
        text: Some(TEXT.into()),
    };
    let mut inputs = vec![
        Input::SetLeader(true),
        Input::SetChannels(vec![channel]),
        Input::Opened(FIRST_SOCKET),
    ];
    for frame in frames {
        inputs.push(Input::Received(FIRST_SOCKET, frame.into()));
    }

    let mut pool = RelayPool::default();
    let mut outputs = Vec::new();
    for (second, input) in (0..).zip(inputs) {
        let now = Now {
            milliseconds: second * 1000,
            unix_seconds: second,
        };
        pool.handle(input, now);
        loop {
            let batch = pool.poll(now);
            if batch.is_empty() {
                break;
            }
            outputs.extend(batch);
        }
    }
    outputs
}

/// Overwrites part of a valid text. The result gets past the first checks, as random noise would not.
fn overwrite(valid: &str, position: u16, patch: &str) -> String {
    let (before, rest) = valid.split_at(usize::from(position) % valid.len());
    let after = rest.get(patch.len()..).unwrap_or("");
    format!("{before}{patch}{after}")
}

libfuzzer_sys::fuzz_target!(|input: (u16, &str)| {
    let (position, noise) = input;

    for encrypted in [noise, &overwrite(&VALID_LINK_MESSAGE, position, noise)] {
        if let Some(message) = decrypt_from_link(SECRET, encrypted) {
            assert_eq!(message.text, TEXT);
        }
    }

    let damaged_frame = overwrite(&VALID_EVENT_FRAME, position, noise);
    for output in run_pool("bob", noise.lines().chain([damaged_frame.as_str()])) {
        if let Output::Message { text, .. } = output {
            assert_eq!(text, TEXT);
        }
    }
});
