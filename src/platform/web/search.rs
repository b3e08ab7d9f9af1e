//! Runs a search on the main thread, in slices too short to delay a tap or a frame.

use eframe::web::now_sec;
use wasm_bindgen_futures::JsFuture;

use super::page;
use crate::table::SearchJob;

const SLICE_SECONDS: f64 = 0.004;

pub async fn in_slices(mut job: SearchJob) {
    let start = now_sec();
    let end = start + job.time_limit.as_secs_f64();
    let mut has_more = true;
    while has_more && now_sec() < end && JsFuture::from(page::yield_to_browser()).await.is_ok() {
        let slice_end = now_sec() + SLICE_SECONDS;
        while has_more && now_sec() < slice_end {
            has_more = job.step();
        }
    }
    page::mark_search_finished(job.evaluations() as f64, now_sec() - start);
}
