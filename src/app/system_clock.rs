//! The device's own date and time zone.

use std::time::Duration;

/// The time since the Unix epoch.
#[cfg(not(target_arch = "wasm32"))]
pub fn wall_clock() -> Duration {
    std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// How many seconds the local time is ahead of UTC.
#[cfg(not(target_arch = "wasm32"))]
pub fn utc_offset() -> i32 {
    // `Timestamp::now` would panic at a clock that is far off.
    let now = jiff::Timestamp::try_from(std::time::SystemTime::now()).unwrap_or_default();
    jiff::tz::TimeZone::system().to_offset(now).seconds()
}

#[cfg(target_arch = "wasm32")]
pub fn wall_clock() -> Duration {
    Duration::from_millis(js_sys::Date::now() as u64)
}

#[cfg(target_arch = "wasm32")]
pub fn utc_offset() -> i32 {
    (js_sys::Date::new_0().get_timezone_offset() * -60.0) as i32
}
