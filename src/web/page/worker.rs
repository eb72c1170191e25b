//! Sends the engine's jobs to a worker. Where none can do them, they run on the page's own thread.
//!
//! A worker that has closed or hung is as silent as a slow one. So a late job is also given to a fresh worker, and
//! whichever answers first stays.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{dispatch, dom};
use battleship::app::Event;
use battleship::app::job::{Job, wire};

/// How long a job waits before it is late.
const PATIENCE_MILLISECONDS: u32 = 4_000;
/// How much longer it waits for either of two workers.
const LAST_CHANCE_MILLISECONDS: u32 = 16_000;
/// A worker's first message.
const READY: &str = "ready";

/// Where a new job goes.
#[derive(Clone, Copy, Default, PartialEq)]
enum Route {
    /// It waits for the first worker to be ready.
    #[default]
    Wait,
    Worker,
    /// It runs here, unless a worker that is still loading gets ready.
    Page,
}

#[derive(Default)]
struct Channel {
    module: JsValue,
    url: String,
    /// One, or two while a job is late.
    workers: Vec<Worker>,
    route: Route,
    /// The controller asks one thing at a time.
    pending: Option<Job>,
    /// How many jobs there have been, so that a timer can tell whether its own is still pending.
    jobs: u32,
}

thread_local! {
    static CHANNEL: RefCell<Channel> = RefCell::default();
}

impl Channel {
    fn add_worker(&mut self) {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        if let Ok(worker) = Worker::new_with_options(&self.url, &options) {
            let listener = dom::callback(|event| hear(event.unchecked_ref()));
            worker.set_onmessage(Some(&listener));
            worker.set_onerror(Some(&listener));
            let _ = worker.post_message(&self.module);
            self.workers.push(worker);
        }
        self.keep_workers(&|_| true);
    }

    fn keep_workers(&mut self, wanted: &dyn Fn(&Worker) -> bool) {
        for worker in std::mem::take(&mut self.workers) {
            if wanted(&worker) {
                self.workers.push(worker);
            } else {
                worker.set_onmessage(None);
                worker.terminate();
            }
        }
        if self.workers.is_empty() {
            self.use_page();
        }
    }

    fn post(&self, worker: &Worker) {
        if let Some(job) = &self.pending {
            // A job that cannot be posted is simply late.
            let _ = worker.post_message(&wire::question(job).into());
        }
    }

    /// Takes the next step later, if the job is still pending then.
    fn if_unanswered(&self, milliseconds: u32, step: fn(&mut Channel)) {
        let job = self.jobs;
        dom::after(milliseconds, move || {
            CHANNEL.with_borrow_mut(|channel| {
                if channel.jobs == job && channel.pending.is_some() {
                    step(channel);
                }
            });
        });
    }

    fn hurry(&mut self) {
        if self.route == Route::Worker {
            self.add_worker();
            self.if_unanswered(LAST_CHANCE_MILLISECONDS, |channel| channel.keep_workers(&|_| false));
        } else {
            self.use_page();
        }
    }

    fn use_page(&mut self) {
        self.route = Route::Page;
        if let Some(job) = self.pending.take() {
            dom::after(0, move || dispatch(Event::Thought(job.think())));
        }
    }
}

pub fn start(module: &JsValue, url: &str) {
    CHANNEL.with_borrow_mut(|channel| {
        (channel.module, channel.url) = (module.clone(), url.into());
        channel.add_worker();
    });
}

pub fn think(job: Job) {
    CHANNEL.with_borrow_mut(|channel| {
        channel.pending = Some(job);
        channel.jobs += 1;
        match channel.route {
            Route::Wait => {}
            Route::Worker => channel.post(&channel.workers[0]),
            Route::Page => return channel.use_page(),
        }
        channel.if_unanswered(PATIENCE_MILLISECONDS, Channel::hurry);
    });
}

/// A worker says that it is ready, or answers. With anything else, such as an error, it is dismissed.
fn hear(event: &MessageEvent) {
    event.prevent_default();
    let (sender, text): (Worker, _) = (JsValue::from(event.target()).unchecked_into(), event.data().as_string());
    let thought = CHANNEL.with_borrow_mut(|channel| {
        if text.as_deref() == Some(READY) {
            channel.route = Route::Worker;
            channel.post(&sender);
            return None;
        }
        let thought = channel.pending.as_ref().zip(text).and_then(|(job, answer)| wire::read_answer(job, &answer));
        if thought.is_some() {
            channel.pending = None;
        }
        channel.keep_workers(&|worker| (*worker == sender) == thought.is_some());
        thought
    });
    if let Some(thought) = thought {
        dispatch(Event::Thought(thought));
    }
}
