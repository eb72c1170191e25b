//! Sends the engine's jobs to a worker. Where none can start, they run on the page's own thread.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{dispatch, dom};
use crate::app::Event;
use crate::app::job::{Job, wire};

/// How long a job waits for a worker that has said nothing at all.
const PATIENCE_MILLISECONDS: u32 = 4_000;

#[derive(Default)]
struct Channel {
    worker: Option<Worker>,
    ready: bool,
    /// The controller asks one thing at a time.
    pending: Option<Job>,
}

thread_local! {
    static CHANNEL: RefCell<Channel> = RefCell::default();
}

pub fn start(module: &JsValue, url: &str) {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let Ok(worker) = Worker::new_with_options(url, &options) else { return };
    worker.set_onmessage(Some(&dom::callback(|event| receive(event.unchecked_ref()))));
    let on_error = dom::callback(|event| {
        event.unchecked_ref::<web_sys::Event>().prevent_default();
        give_up();
    });
    worker.set_onerror(Some(&on_error));
    if worker.post_message(module).is_ok() {
        CHANNEL.with_borrow_mut(|channel| channel.worker = Some(worker));
    }
}

pub fn think(job: Job) {
    CHANNEL.with_borrow_mut(|channel| {
        let sent =
            channel.worker.as_ref().is_some_and(|worker| worker.post_message(&wire::question(&job).into()).is_ok());
        channel.pending = Some(job);
        if !sent {
            dom::after(0, give_up);
        } else if !channel.ready {
            dom::after(PATIENCE_MILLISECONDS, || {
                if !CHANNEL.with_borrow(|channel| channel.ready) {
                    give_up();
                }
            });
        }
    });
}

/// A worker's first message only says that it is ready.
fn receive(event: &MessageEvent) {
    let job = CHANNEL
        .with_borrow_mut(|channel| std::mem::replace(&mut channel.ready, true).then(|| channel.pending.take())?);
    if let Some(job) = job {
        let thought = event.data().as_string().and_then(|answer| wire::read_answer(&job, &answer));
        dispatch(Event::Thought(thought.expect("the worker is of this build")));
    }
}

fn give_up() {
    let (worker, pending) = CHANNEL.with_borrow_mut(|channel| (channel.worker.take(), channel.pending.take()));
    if let Some(worker) = worker {
        worker.set_onmessage(None);
        worker.terminate();
    }
    if let Some(job) = pending {
        dispatch(Event::Thought(job.think()));
    }
}
