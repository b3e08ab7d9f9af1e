//! TERM, INT and HUP close the window in good order, so that the last move reaches the disk.

use std::{fs, sync::Arc, thread, time::Duration};

use egui::{Context, ViewportCommand};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGTERM},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use super::close_lock::CloseLock;

/// A stuck display or disk may hold up a shutdown for this long, and no longer.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);

pub fn close_on_signal(ctx: Context, lock: Arc<CloseLock>) {
    let mut handled = vec![SIGTERM, SIGINT];
    if !ignores_hangup() {
        handled.push(SIGHUP);
    }
    let mut signals = match Signals::new(handled) {
        Ok(signals) => signals,
        Err(error) => return log::warn!("a signal will end the game abruptly: {error}"),
    };
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            lock.release();
            ctx.send_viewport_cmd(ViewportCommand::Close);
            thread::sleep(SHUTDOWN_TIMEOUT);
            _ = emulate_default_handler(signal);
        }
    });
}

/// Whether Linux says that the program was started to outlive its terminal, as by `nohup`.
fn ignores_hangup() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let Some(mask) = status.lines().find_map(|line| line.strip_prefix("SigIgn:")) else {
        return false;
    };
    u64::from_str_radix(mask.trim(), 16).is_ok_and(|ignored| ignored & (1 << (SIGHUP - 1)) != 0)
}
