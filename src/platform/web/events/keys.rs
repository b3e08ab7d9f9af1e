//! The keyboard, whatever its layout.

use std::rc::Rc;

use egui::{Event, Key, Modifiers};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{KeyboardEvent, Window};

use super::{Shell, add_listener};

pub fn listen(window: &Window, shell: &Rc<Shell>) -> Result<(), JsValue> {
    add_listener(window, "keydown", shell, |shell, event| key_down(shell, event.unchecked_ref()))?;
    add_listener(window, "keyup", shell, |_, event| {
        // Some browsers click a button when Space comes up, whatever became of its going down.
        if event.unchecked_ref::<KeyboardEvent>().key() == " " {
            event.prevent_default();
        }
    })
}

fn key_down(shell: &Shell, event: &KeyboardEvent) {
    let (typed, code) = (event.key(), event.code());
    let physical_key = Key::from_name(&code);
    let key_by_position = physical_key.filter(|_| is_known_by_position(&typed, &code));
    let Some(key) = key_by_position.or_else(|| Key::from_name(&typed)) else { return };
    let command = event.ctrl_key() || event.meta_key();
    let is_ours = match key {
        _ if event.alt_key() => false,
        _ if command => key == Key::Z || key == Key::Y && event.ctrl_key(),
        // Outside a dialog the browser moves focus, so that Tab can leave the page.
        Key::Tab => shell.mirror.borrow().dialog().is_some(),
        Key::Enter | Key::Space | Key::Escape => true,
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => true,
        _ => key_by_position.is_some() || typed.len() == 1,
    };
    if is_ours {
        event.prevent_default();
        let modifiers = Modifiers { command, shift: event.shift_key(), ..Modifiers::NONE };
        shell.become_leader();
        let repeat = event.repeat();
        shell.send(Event::Key { key, physical_key, pressed: true, repeat, modifiers });
    }
}

/// Whether a key counts as the one in its place on an American keyboard: a Russian `я` as Z, or
/// a French `&` as 1. Latin letters count as themselves, wherever a layout puts them.
fn is_known_by_position(typed: &str, code: &str) -> bool {
    let is_letter_or_digit = matches!(typed.as_bytes(), [byte] if byte.is_ascii_alphanumeric());
    !typed.is_ascii() || (code.starts_with("Digit") && !is_letter_or_digit)
}
