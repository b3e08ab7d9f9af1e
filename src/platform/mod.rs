//! The two shells around the app. Each gives it a store, a clock and a screen.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use native as shell;
#[cfg(target_arch = "wasm32")]
use web as shell;

/// Starts the product: a window that follows the command line, or the page in a browser.
pub fn run() -> std::process::ExitCode {
    shell::run()
}
