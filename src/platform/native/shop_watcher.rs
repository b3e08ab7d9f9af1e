//! Keeps reading the shop's file on a thread of its own, and wakes the window only for a change.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use super::shop_file::ShopFile;
use crate::shop::ParsedShop;

pub const INTERVAL: Duration = Duration::from_secs(10);

enum Request {
    Read,
    ForgetCopy,
}

/// The thread ends when this is dropped.
pub struct ShopWatcher {
    requests: Sender<Request>,
    changes: Receiver<ParsedShop>,
}

impl ShopWatcher {
    /// `first` is what the file held at the start, and counts as the first change.
    pub fn start(
        mut file: ShopFile,
        first: ParsedShop,
        interval: Duration,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let (requests, request_receiver) = mpsc::channel();
        let (change_sender, changes) = mpsc::channel();
        _ = change_sender.send(first.clone());
        let watch = move || {
            let mut last = first;
            loop {
                match request_receiver.recv_timeout(interval) {
                    Ok(Request::Read) | Err(RecvTimeoutError::Timeout) => {}
                    Ok(Request::ForgetCopy) => file.set_last_good(None),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                let parsed = file.read();
                if parsed != last {
                    last = parsed.clone();
                    _ = change_sender.send(parsed);
                    wake();
                }
            }
        };
        if let Err(error) = thread::Builder::new().name("shop".into()).spawn(watch) {
            log::warn!("cannot watch the shop's file: {error}");
        }
        Self { requests, changes }
    }

    /// Has the file read without waiting for the interval to end.
    pub fn read_now(&self) {
        _ = self.requests.send(Request::Read);
    }

    pub fn forget_copy(&self) {
        _ = self.requests.send(Request::ForgetCopy);
    }

    /// The latest reading, if it has not been taken yet.
    pub fn take_change(&self) -> Option<ParsedShop> {
        self.changes.try_iter().last()
    }
}
