//! Asks the engine for work, and tries again what has failed.

use super::Context;
use crate::app::effect::Effect;
use crate::app::job::{Failure, Job, JobResult, Queue, Reply};
use crate::app::transport::LoadState;
use crate::engine::coach::Chances;
use crate::model::Intel;

impl Context {
    /// Returns the job's result if it is known. If not, it starts the job when its queue is free, so a mode calls this
    /// after every event until it has the result.
    pub fn request_job(&mut self, job: &Job) -> Option<JobResult> {
        let result = self.jobs.result(job).cloned();
        if result.is_none() && self.jobs.start(job) {
            self.effect(Effect::RunJob(job.clone()));
        }
        result
    }

    pub fn finish_job(&mut self, queue: Queue, result: JobResult) {
        self.jobs.finish(queue, result);
    }

    /// Returns why a job or the transport has failed, if a second try might mend it.
    pub fn failure(&self) -> Option<Failure> {
        if self.transport.load_state() == LoadState::Failed {
            return Some(Failure::NotLoaded);
        }
        self.jobs.failure()
    }

    pub fn retry_failures(&mut self) {
        self.jobs.retry_failed();
        if self.transport.load_state() == LoadState::Failed {
            self.transport.load();
        }
    }

    /// Calls [`Context::request_job`] for the odds of a position.
    pub fn request_odds(&mut self, intel: &Intel) -> Option<Result<Chances, Failure>> {
        self.request_job(&Job::Odds(intel.clone()));
        self.odds(intel)
    }

    /// Returns the odds of a position, if they were requested and have arrived.
    pub fn odds(&self, intel: &Intel) -> Option<Result<Chances, Failure>> {
        match self.jobs.result(&Job::Odds(intel.clone()))? {
            Ok(Reply::Chances(chances)) => Some(Ok(chances.clone())),
            Ok(_) => None,
            Err(error) => Some(Err(*error)),
        }
    }
}
