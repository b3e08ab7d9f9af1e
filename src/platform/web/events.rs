//! Turns the browser's events into egui's.
//!
//! The mirror covers the canvas, so eframe's own listeners find nothing meant for them and
//! all input comes this way.

use std::{cell::Cell, rc::Rc};

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchDeviceId, TouchId,
    TouchPhase, accesskit::Action, vec2,
};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{
    AddEventListenerOptions, Element, EventTarget, KeyboardEvent, PointerEvent, WheelEvent, Window,
};

use super::{Shell, mirror::Mirror};

/// How far outside its element a real finger can land, once the browser has helped it aim.
const AIM_PIXELS: f64 = 16.0;
/// How long after a pointer lifts the browser's own click for it may still arrive.
const CLICK_ECHO_MS: f64 = 700.0;

pub fn listen(window: &Window, shell: &Rc<Shell>) -> Result<(), JsValue> {
    let on =
        |name, handler: fn(&Shell, &web_sys::Event)| add_listener(window, name, shell, handler);
    on("keydown", |shell, event| key_down(shell, event.unchecked_ref()))?;
    on("keyup", |_, event| {
        // Some browsers click a button when Space comes up, whatever became of its going down.
        if event.unchecked_ref::<KeyboardEvent>().key() == " " {
            event.prevent_default();
        }
    })?;
    on("wheel", |shell, event| wheel(shell, event.unchecked_ref()))?;
    on("focusin", |shell, event| request(shell, event, Action::Focus))?;
    on("scroll", report_scrolling)?;
    // The app decides where focus goes, and the page has no menu, selection or pinch.
    for name in ["mousedown", "contextmenu", "selectstart", "gesturestart"] {
        on(name, |_, event| event.prevent_default())?;
    }
    listen_to_pointers(window, shell)?;

    on("storage", |shell, _| shell.follow())?;
    on("pagehide", |shell, _| shell.resign())?;
    on("pageshow", |shell, _| shell.lead())?;
    on("resize", |shell, _| shell.repaint())?;
    on("visibilitychange", |shell, event| {
        // The frame loop sends this event to the canvas too; only the document's is real.
        if let Some(document) =
            event.target().and_then(|target| target.dyn_into::<web_sys::Document>().ok())
        {
            if document.hidden() { shell.resign() } else { shell.lead() }
        }
    })?;
    for query in ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"] {
        if let Some(list) = window.match_media(query)? {
            add_listener(&list, "change", shell, |shell, _| shell.repaint())?;
        }
    }
    Ok(())
}

/// Real pointers go through the press rules, and the click that follows one is ignored.
/// Every other click, from a script or a screen reader, chooses its element directly.
fn listen_to_pointers(window: &Window, shell: &Rc<Shell>) -> Result<(), JsValue> {
    let lifted_at = Rc::new(Cell::new(f64::NEG_INFINITY));
    let made_up_pointer = Rc::new(Cell::new(None));
    let phases = [
        ("pointerdown", TouchPhase::Start),
        ("pointermove", TouchPhase::Move),
        ("pointerup", TouchPhase::End),
        ("pointercancel", TouchPhase::Cancel),
    ];
    for (name, phase) in phases {
        let (lifted_at, made_up_pointer) = (Rc::clone(&lifted_at), Rc::clone(&made_up_pointer));
        add_listener(window, name, shell, move |shell, event| {
            let pointer: &PointerEvent = event.unchecked_ref();
            if !event.is_trusted() {
                return;
            }
            if phase == TouchPhase::Start {
                made_up_pointer.set(is_made_up(pointer).then(|| pointer.pointer_id()));
            }
            if phase != TouchPhase::Move && made_up_pointer.get() == Some(pointer.pointer_id()) {
                return;
            }
            match phase {
                TouchPhase::Start => {
                    shell.lead();
                    // A scroll by the browser is otherwise reported only in the next frame.
                    report_scrolling(shell, event);
                }
                TouchPhase::End => lifted_at.set(event.time_stamp()),
                TouchPhase::Move | TouchPhase::Cancel => {}
            }
            if let Some(event) = pointer_event(shell, pointer, phase) {
                shell.send(event);
            }
        })?;
    }
    add_listener(window, "pointerout", shell, |shell, event| {
        if event.unchecked_ref::<PointerEvent>().related_target().is_none() {
            shell.send(Event::PointerGone);
        }
    })?;
    add_listener(window, "click", shell, move |shell, event| {
        if !event.is_trusted() || event.time_stamp() - lifted_at.get() > CLICK_ECHO_MS {
            request(shell, event, Action::Click);
        }
    })
}

/// Some screen readers wrap a click in pointer events that are nowhere near its element.
fn is_made_up(pointer: &PointerEvent) -> bool {
    let button = pointer.target().and_then(|target| target.dyn_into::<Element>().ok());
    button.filter(|element| element.tag_name() == "BUTTON").is_some_and(|button| {
        let rect = button.get_bounding_client_rect();
        let is_near = |at: i32, from: f64, to: f64| {
            (from - AIM_PIXELS..=to + AIM_PIXELS).contains(&f64::from(at))
        };
        !is_near(pointer.client_x(), rect.left(), rect.right())
            || !is_near(pointer.client_y(), rect.top(), rect.bottom())
    })
}

fn pointer_event(shell: &Shell, pointer: &PointerEvent, phase: TouchPhase) -> Option<Event> {
    let pos = shell.mirror.borrow().position(pointer.client_x(), pointer.client_y());
    if pointer.pointer_type() != "mouse" {
        let id = TouchId::from(pointer.pointer_id());
        return Some(Event::Touch { device_id: TouchDeviceId(0), id, phase, pos, force: None });
    }
    match phase {
        TouchPhase::Move => Some(Event::PointerMoved(pos)),
        TouchPhase::Cancel => Some(Event::PointerGone),
        TouchPhase::Start | TouchPhase::End => {
            (pointer.button() == 0).then_some(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: phase == TouchPhase::Start,
                modifiers: Modifiers::NONE,
            })
        }
    }
}

fn key_down(shell: &Shell, event: &KeyboardEvent) {
    let Some(key) = Key::from_name(&event.key()) else { return };
    let command = event.ctrl_key() || event.meta_key();
    let is_ours = match key {
        _ if event.alt_key() => false,
        _ if command => key == Key::Z,
        // Outside a dialog the browser moves focus, so that Tab can leave the page.
        Key::Tab => shell.mirror.borrow().has_modal(),
        Key::Enter | Key::Space | Key::Escape => true,
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => true,
        _ => event.key().len() == 1,
    };
    if is_ours {
        event.prevent_default();
        let modifiers = Modifiers { command, shift: event.shift_key(), ..Modifiers::NONE };
        shell.lead();
        shell.send(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: event.repeat(),
            modifiers,
        });
    }
}

fn wheel(shell: &Shell, event: &WheelEvent) {
    // With Ctrl, the wheel is the browser's zoom.
    if event.ctrl_key() {
        return;
    }
    event.prevent_default();
    shell.send(Event::MouseWheel {
        unit: match event.delta_mode() {
            WheelEvent::DOM_DELTA_LINE => MouseWheelUnit::Line,
            WheelEvent::DOM_DELTA_PAGE => MouseWheelUnit::Page,
            _ => MouseWheelUnit::Point,
        },
        delta: -vec2(event.delta_x() as f32, event.delta_y() as f32),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    });
}

fn request(shell: &Shell, event: &web_sys::Event, action: Action) {
    if let Some(request) = ask_mirror(shell, event, |mirror, target| mirror.request(target, action))
    {
        shell.lead();
        shell.send(Event::AccessKitActionRequest(request));
    }
}

fn report_scrolling(shell: &Shell, event: &web_sys::Event) {
    let requests = ask_mirror(shell, event, |mirror, target| Some(mirror.scroll_requests(target)));
    for request in requests.into_iter().flatten() {
        shell.send(Event::AccessKitActionRequest(request));
    }
}

/// Asks the mirror about an event's element, unless the mirror is itself causing the event.
fn ask_mirror<T>(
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
        if !shell.runner.has_panicked() && !shell.overlay.hidden() {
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
