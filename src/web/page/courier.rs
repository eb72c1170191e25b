//! The controller's courier: www/post.js, which is fetched for the first game with a distant friend.

use std::cell::RefCell;

use battleship::app::courier::{Courier, Mailbox, PostNews, Reach, Readiness};
use battleship::app::{Event, Input, Named};
use wasm_bindgen::prelude::*;

use super::files::Fetcher;
use super::{dispatch, dom, send};

const KEY_DIGITS: usize = 64;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Post;

    #[wasm_bindgen(method, js_name = publicKey)]
    fn public_key(this: &Post, signer: &str) -> String;
    #[wasm_bindgen(method, js_name = encryptForLink)]
    fn encrypt_for_link(this: &Post, secret: &str, signer: &str, text: &str) -> String;
    #[wasm_bindgen(method, js_name = decryptFromLink)]
    fn decrypt_from_link(this: &Post, secret: &str, sealed: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn qr(this: &Post, text: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn relays(this: &Post) -> String;
    #[wasm_bindgen(method)]
    fn watch(this: &Post, mailboxes: &str);
}

thread_local! {
    static POST: RefCell<Result<Post, Readiness>> = const { RefCell::new(Err(Readiness::Unasked)) };
}

pub struct LazyCourier(pub Fetcher);

fn post() -> Post {
    POST.with_borrow(|post| post.clone().expect("the courier is ready"))
}

impl Courier for LazyCourier {
    fn readiness(&self) -> Readiness {
        POST.with_borrow(|post| post.as_ref().err().copied().unwrap_or(Readiness::Ready))
    }

    fn fetch(&mut self) {
        if matches!(self.readiness(), Readiness::Unasked | Readiness::Failed) {
            POST.set(Err(Readiness::Loading));
            let settle = |post| {
                POST.set(post);
                dispatch(Event::Woken);
            };
            let loading = self.0.post(&dom::callback(hear));
            dom::when_settled(
                &loading,
                move |post| settle(Ok(post.unchecked_into())),
                move |_| settle(Err(Readiness::Failed)),
            );
        }
    }

    fn public_key(&self, signer: &str) -> String {
        post().public_key(signer)
    }

    fn seal(&self, secret: &str, signer: &str, text: &str) -> String {
        post().encrypt_for_link(secret, signer, text)
    }

    fn open(&self, secret: &str, sealed: &str) -> Option<(String, String)> {
        let letter = post().decrypt_from_link(secret, sealed)?;
        letter.split_at_checked(KEY_DIGITS).map(|(from, text)| (from.into(), text.into()))
    }

    fn qr(&self, text: &str) -> Option<String> {
        post().qr(text)
    }

    fn relays(&self) -> Vec<String> {
        post().relays().split(',').map(String::from).collect()
    }

    fn watch(&mut self, mailboxes: &[Mailbox]) {
        post().watch(&Mailbox::list_as_json(mailboxes));
    }
}

/// The news comes as a list of four texts.
fn hear(news: JsValue) {
    let [kind, mailbox, from, text] =
        [0, 1, 2, 3].map(|at| news.unchecked_ref::<js_sys::Array>().get(at).as_string().unwrap_or_default());
    send(Input::Post(match (kind.as_str(), Reach::from_name(&text)) {
        ("lead", _) => PostNews::Lead(text == "true"),
        ("delivery", Some(reach)) => PostNews::Reach(mailbox, reach),
        _ => PostNews::Letter { mailbox, from, text },
    }));
}
