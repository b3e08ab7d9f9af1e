//! Turns the browser's events into egui's.
//!
//! The mirror covers the canvas, so eframe's own listeners find nothing meant for them and
//! all input comes this way.

mod keys;
mod lifecycle;
mod pointers;

use std::rc::Rc;

use egui::{Event, accesskit::Action};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{AddEventListenerOptions, Element, EventTarget, Window};

use super::{mirror::Mirror, shell::Shell};

pub fn listen(window: &Window, shell: &Rc<Shell>) -> Result<(), JsValue> {
    keys::listen(window, shell)?;
    pointers::listen(window, shell)?;
    lifecycle::listen(window, shell)?;
    add_listener(window, "focusin", shell, |shell, event| request(shell, event, Action::Focus))?;
    add_listener(window, "scroll", shell, report_scrolling)?;
    // The app decides where focus goes, and the page has no menu, selection or pinch.
    for name in ["mousedown", "contextmenu", "selectstart", "gesturestart"] {
        add_listener(window, name, shell, |_, event| event.prevent_default())?;
    }
    Ok(())
}

/// Asks for an action on the control that an event is aimed at.
fn request(shell: &Shell, event: &web_sys::Event, action: Action) {
    if let Some(request) =
        query_mirror(shell, event, |mirror, target| mirror.request(target, action))
    {
        shell.activate();
        shell.send(Event::AccessKitActionRequest(request));
    }
}

fn report_scrolling(shell: &Shell, event: &web_sys::Event) {
    let requests =
        query_mirror(shell, event, |mirror, target| Some(mirror.scroll_requests(target)));
    for request in requests.into_iter().flatten() {
        shell.send(Event::AccessKitActionRequest(request));
    }
}

/// Asks the mirror about an event's element, unless the mirror is itself causing the event.
fn query_mirror<T>(
    shell: &Shell,
    event: &web_sys::Event,
    ask: impl FnOnce(&Mirror, &Element) -> Option<T>,
) -> Option<T> {
    ask(&*shell.mirror.try_borrow().ok()?, event.target()?.dyn_ref()?)
}

/// Listens, for the life of the page, in the capturing phase: not every event bubbles.
fn add_listener(
    target: &EventTarget,
    name: &str,
    shell: &Rc<Shell>,
    handler: impl Fn(&Shell, &web_sys::Event) + 'static,
) -> Result<(), JsValue> {
    let shell = Rc::clone(shell);
    let listener = Closure::<dyn Fn(web_sys::Event)>::new(move |event| {
        // Once the page has given up on the app, its own button needs the keys and clicks.
        if shell.is_running() {
            handler(&shell, &event);
        }
    });
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    options.set_passive(false);
    target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        listener.into_js_value().unchecked_ref(),
        &options,
    )
}
