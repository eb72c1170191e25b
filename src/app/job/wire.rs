//! The forms in which a job is posted to a worker, and its result is posted back.

use super::{Failure, Job, JobResult, Reply};
use crate::engine::EngineError;

/// Writes a job as the JSON that is posted to a worker.
pub fn to_json(job: &Job) -> String {
    serde_json::to_string(job).expect("a job is plain data")
}

/// Runs a job in a worker. It takes the JSON of [`to_json`], and gives the bytes that [`read_result`] reads.
///
/// The result is in postcard's format because the code that reads it is far smaller than for JSON, and that code is in
/// the page's module, which every first visit waits for.
pub fn run_json(job: &str) -> Vec<u8> {
    let job: Job = serde_json::from_str(job).expect("the page and its workers are of one build");
    postcard::to_allocvec(&job.run()).expect("a reply is plain data")
}

/// Reads what a worker has posted back.
pub fn read_result(bytes: &[u8]) -> JobResult {
    match postcard::from_bytes::<Result<Reply, EngineError>>(bytes) {
        Ok(result) => result.map_err(Failure::Engine),
        Err(_) => Err(Failure::Crashed),
    }
}
