//! Runs a search where it delays no tap and no frame, until it ends or its time is up.

use crate::table::SearchJob;

/// On a thread of its own. `report` is given the job at the end, and the seconds that it took.
#[cfg(not(target_arch = "wasm32"))]
pub fn run(mut job: SearchJob, report: fn(&SearchJob, f64)) {
    let start = std::time::Instant::now();
    let search = move || {
        while start.elapsed() < job.time_limit && job.step() {}
        report(&job, start.elapsed().as_secs_f64());
    };
    // With no thread, the table still has the search's first answer.
    if let Err(error) = std::thread::Builder::new().name("search".into()).spawn(search) {
        log::warn!("cannot start the search: {error}");
    }
}

/// On the page's own thread, in short slices.
#[cfg(target_arch = "wasm32")]
pub fn run(mut job: SearchJob, report: fn(&SearchJob, f64)) {
    use eframe::web::now_sec;
    const SLICE_SECONDS: f64 = 0.004;

    wasm_bindgen_futures::spawn_local(async move {
        let (start, mut has_more) = (now_sec(), true);
        let end = start + job.time_limit.as_secs_f64();
        while has_more && now_sec() < end {
            next_task().await;
            let slice_end = now_sec() + SLICE_SECONDS;
            while has_more && now_sec() < slice_end {
                has_more = job.step();
            }
        }
        report(&job, now_sec() - start);
    });
}

/// Lets the browser do what is waiting. A message comes in a task of its own, as a timer does, but
/// without a timer's least delay.
#[cfg(target_arch = "wasm32")]
pub async fn next_task() {
    let Ok(channel) = web_sys::MessageChannel::new() else { return };
    let message = js_sys::Promise::new(&mut |resolve, _| {
        channel.port1().set_onmessage(Some(&resolve));
        _ = channel.port2().post_message(&wasm_bindgen::JsValue::NULL);
    });
    _ = wasm_bindgen_futures::JsFuture::from(message).await;
    channel.port1().close();
}
