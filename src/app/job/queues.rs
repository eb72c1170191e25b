//! Keeps track of the jobs that are running, and of the results that have come back.

use std::collections::VecDeque;

use super::{Failure, Job, JobResult, Queue};

/// This is enough for all the games behind a daily hunt's par, with the odds and the computer's shot beside them.
const RESULTS_KEPT: usize = 24;

/// Runs one job at a time in each queue, since a busy worker cannot be cancelled, and caches the latest results.
#[derive(Default)]
pub struct JobQueues {
    running: [Option<Job>; 2],
    results: VecDeque<(Job, JobResult)>,
}

impl JobQueues {
    pub fn result(&self, job: &Job) -> Option<&JobResult> {
        let (_, result) = self.results.iter().find(|(known, _)| known == job)?;
        Some(result)
    }

    /// Notes the job as running and returns true, unless its queue is busy.
    pub fn start(&mut self, job: &Job) -> bool {
        let running = &mut self.running[job.queue() as usize];
        if running.is_some() {
            return false;
        }
        *running = Some(job.clone());
        true
    }

    /// Files the result under the job that this queue was running.
    pub fn finish(&mut self, queue: Queue, result: JobResult) {
        let Some(job) = self.running[queue as usize].take() else {
            return;
        };
        if self.results.len() == RESULTS_KEPT {
            self.results.pop_front();
        }
        self.results.push_back((job, result));
    }

    /// Returns the latest failure that a second try might mend.
    pub fn failure(&self) -> Option<Failure> {
        self.results
            .iter()
            .rev()
            .find_map(|(_, result)| retryable_failure(result))
    }

    /// Forgets the failures that a second try might mend, so that their jobs run again when they are next requested.
    pub fn retry_failed(&mut self) {
        self.results
            .retain(|(_, result)| retryable_failure(result).is_none());
    }
}

fn retryable_failure(result: &JobResult) -> Option<Failure> {
    match result {
        Err(failure @ (Failure::NotLoaded | Failure::Crashed)) => Some(*failure),
        Ok(_) | Err(Failure::Engine(_)) => None,
    }
}
