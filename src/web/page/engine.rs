//! Does a quick job here, and sends any other to the engine's module, which is fetched only then.

use battleship::app::Event;
use battleship::app::job::{self, Failure, Job};
use wasm_bindgen::JsValue;

use super::files::Fetcher;
use super::{dispatch, dom};

pub fn think(fetcher: &Fetcher, job: Job) {
    let lane = job.lane();
    if let Some(thought) = job.think_quickly() {
        return dom::after(0, move || dispatch(Event::Thought(lane, thought)));
    }
    let asking = fetcher.think(&job::to_json(&job));
    let receive = move |answer: JsValue| {
        let thought = answer.as_string().map(|answer| job::read_result(&answer));
        dispatch(Event::Thought(lane, thought.unwrap_or(Err(Failure::OutOfReach))));
    };
    dom::when_settled(&asking, receive.clone(), receive);
}
