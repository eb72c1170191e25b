//! Runs a quick job here, and sends any other to a worker, which has the whole engine.

use battleship::app::Event;
use battleship::app::job::{self, Failure, Job};
use wasm_bindgen::{JsCast, JsValue};

use super::files::Host;
use super::{dispatch, dom};

pub fn run_job(host: &Host, job: Job) {
    let queue = job.queue();
    let finish = move |result| dispatch(Event::JobDone(queue, result));
    if let Some(result) = job.run_if_quick() {
        return dom::after(0, move || finish(result));
    }
    dom::when_settled(
        &host.run_job(queue.as_ref(), &job::to_json(&job)),
        move |json| finish(job::read_result(&json.as_string().unwrap_or_default())),
        move |error| finish(Err(failure_of(&error))),
    );
}

fn failure_of(error: &JsValue) -> Failure {
    match error.dyn_ref::<js_sys::Error>() {
        Some(error) if error.name() == "LoadError" => Failure::NotLoaded,
        _ => Failure::Crashed,
    }
}
