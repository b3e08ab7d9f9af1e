//! The two shells around the app. Each gives it a store, a clock and a screen.

#[cfg(not(target_arch = "wasm32"))]
#[path = "native/mod.rs"]
mod shell;

#[cfg(target_arch = "wasm32")]
#[path = "web/mod.rs"]
mod shell;

/// Starts the product: a window that follows the command line, or the page in a browser.
pub fn run() -> std::process::ExitCode {
    shell::run()
}
