//! Nothing in a link or from a relay causes a panic, or is taken for a letter that nobody wrote.

#![no_main]

use std::sync::LazyLock;

use battleship_nostr::{Input, Mailbox, Now, Output, RelayPool, open, seal};

const SECRET: &str = "000102030405060708090a0b0c0d0e0f";
const TEXT: &str = "B7";

static BY_HAND: LazyLock<String> = LazyLock::new(|| seal(SECRET, "ann", TEXT));
/// A true event, on the subscription that stays open.
static FRAME: LazyLock<String> = LazyLock::new(|| {
    let outputs = run("ann", [r#"["EOSE","2"]"#]);
    let Some(Output::Send { text, .. }) = outputs.last() else {
        panic!("nothing was posted")
    };
    text.replacen(r#"["EVENT","#, r#"["EVENT","1","#, 1)
});

/// All that a postman does when one relay sends these frames, a second apart.
fn run<'a>(signer: &str, frames: impl IntoIterator<Item = &'a str>) -> Vec<Output> {
    let (id, secret, relays) = ("game".into(), SECRET.into(), vec!["relay".into()]);
    let mailbox = Mailbox {
        id,
        secret,
        signer: signer.into(),
        peer: None,
        relays,
        text: Some(TEXT.into()),
    };
    let opening = [
        Input::Lead(true),
        Input::Watch(vec![mailbox]),
        Input::Opened(1),
    ];
    let inputs = opening.into_iter().chain(
        frames
            .into_iter()
            .map(|frame| Input::Received(1, frame.into())),
    );
    let (mut postman, mut outputs) = (RelayPool::default(), Vec::new());
    for (second, input) in (0..).zip(inputs) {
        let now = Now {
            milliseconds: second * 1000,
            unix_seconds: second,
        };
        postman.tell(input, now);
        outputs.extend(
            std::iter::repeat_with(|| postman.poll(now))
                .take_while(|batch| !batch.is_empty())
                .flatten(),
        );
    }
    outputs
}

/// The true text with a part overwritten, which reaches the checks that mere noise does not.
fn spoil(true_text: &str, at: u16, patch: &str) -> String {
    let (before, rest) = true_text.split_at(usize::from(at) % true_text.len());
    format!("{before}{patch}{}", rest.get(patch.len()..).unwrap_or(""))
}

libfuzzer_sys::fuzz_target!(|input: (u16, &str)| {
    let (at, text) = input;
    for letter in [text, &spoil(&BY_HAND, at, text)] {
        assert!(open(SECRET, letter).is_none_or(|letter| letter.text == TEXT));
    }
    let spoilt = spoil(&FRAME, at, text);
    for output in run("bob", text.lines().chain([spoilt.as_str()])) {
        assert!(!matches!(output, Output::Letter { text, .. } if text != TEXT));
    }
});
