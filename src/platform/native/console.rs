//! Somewhere for `--help` and errors to go on Windows, where the program opens no console.

#![expect(unsafe_code, reason = "the standard library has no way to ask for either")]

use std::{io, os::windows::io::AsRawHandle, ptr};

use windows_sys::Win32::{
    System::Console::{ATTACH_PARENT_PROCESS, AttachConsole},
    UI::WindowsAndMessaging::{MB_OK, MB_SETFOREGROUND, MessageBoxW},
};

use super::NAME;

/// Borrows the console that the program was started from. A shortcut has none.
pub fn attach() {
    // SAFETY: the call takes no pointer, and changes nothing if it fails.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows a message box and waits for OK, unless there is a console or a file to print to.
pub fn show_if_detached(message: &str) {
    if !io::stderr().as_raw_handle().is_null() {
        return;
    }
    let text = to_wide_string(message);
    let title = to_wide_string(NAME);
    // SAFETY: both strings end in a zero and outlive the call, and a box needs no owner window.
    unsafe {
        MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_OK | MB_SETFOREGROUND)
    };
}

fn to_wide_string(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}
