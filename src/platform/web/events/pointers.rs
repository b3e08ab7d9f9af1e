//! Fingers, pens, the mouse and its wheel, and clicks that come from none of them.
//!
//! Real pointers go through the press rules, and the click that one causes is ignored.
//! Every other click, from a script or a screen reader, chooses its element directly.

use std::{cell::Cell, rc::Rc, time::Duration};

use eframe::web::now_sec;
use egui::{
    Event, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchDeviceId, TouchId,
    TouchPhase, accesskit::Action, vec2,
};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, MouseEvent, PointerEvent, WheelEvent, Window};

use super::{Shell, add_listener, report_scrolling, request};
use crate::app::off_frame;

/// How far outside its element a real finger can land, once the browser has helped it aim.
const AIM_PIXELS: f64 = 16.0;
/// The `mozInputSource` of a click that Firefox makes for a screen reader.
const UNKNOWN_INPUT_SOURCE: u8 = 0;
const LONGEST_STALL: Duration = Duration::from_secs(20);

pub fn listen(window: &Window, shell: &Rc<Shell>) -> Result<(), JsValue> {
    let pointers = Rc::new(Pointers::default());
    let on = |name, handler: fn(&Pointers, &Shell, &PointerEvent)| {
        let pointers = Rc::clone(&pointers);
        add_listener(window, name, shell, move |shell, event| {
            if event.is_trusted() {
                handler(&pointers, shell, event.unchecked_ref());
            }
        })
    };
    on("pointerdown", Pointers::down)?;
    on("pointermove", Pointers::moved)?;
    on("pointerup", Pointers::up)?;
    on("pointercancel", Pointers::cancelled)?;
    on("pointerout", |_, shell, pointer| {
        if pointer.related_target().is_none() {
            shell.send(Event::PointerGone);
        }
    })?;
    on("mousedown", |pointers, shell, event| pointers.count_clicks(shell, event))?;
    on("keydown", |pointers, _, _| pointers.is_lifting.set(false))?;
    add_listener(window, "click", shell, move |shell, event| {
        if !pointers.has_caused(event.unchecked_ref()) {
            request(shell, event, Action::Click);
        }
    })?;
    add_listener(window, "wheel", shell, |shell, event| wheel(shell, event.unchecked_ref()))
}

#[derive(Default)]
struct Pointers {
    /// The id of the last pointer to go down, if a screen reader made it up.
    synthetic: Cell<Option<i32>>,
    /// Where the mouse last moved to.
    mouse_at: Cell<Option<(i32, i32)>>,
    is_mouse_down: Cell<bool>,
    /// Whether the last pointer to go down was a real one.
    is_last_real: Cell<bool>,
    /// Whether a real pointer has lifted in the task that the browser is now running. A busy page
    /// hears late that the task has ended, so the next click, key or press clears this too.
    is_lifting: Rc<Cell<bool>>,
}

impl Pointers {
    fn down(&self, shell: &Shell, pointer: &PointerEvent) {
        let is_synthetic = self.is_synthetic(pointer);
        self.synthetic.set(is_synthetic.then(|| pointer.pointer_id()));
        self.is_mouse_down.set(!is_synthetic && is_mouse(pointer));
        self.is_last_real.set(!is_synthetic);
        self.is_lifting.set(false);
        if is_synthetic {
            return;
        }
        shell.activate();
        // A scroll by the browser is otherwise reported only in the next frame.
        report_scrolling(shell, pointer);
        report(shell, pointer, TouchPhase::Start);
    }

    fn moved(&self, shell: &Shell, pointer: &PointerEvent) {
        if is_mouse(pointer) {
            self.mouse_at.set(Some((pointer.client_x(), pointer.client_y())));
        }
        report(shell, pointer, TouchPhase::Move);
    }

    fn up(&self, shell: &Shell, pointer: &PointerEvent) {
        self.is_mouse_down.set(false);
        if self.synthetic.get() != Some(pointer.pointer_id()) {
            // A finger counts as a guest's gesture, which taking focus may need, only as it lifts.
            shell.take_focus();
            report(shell, pointer, TouchPhase::End);
            let is_lifting = Rc::clone(&self.is_lifting);
            is_lifting.set(true);
            spawn_local(async move {
                off_frame::next_task().await;
                is_lifting.set(false);
            });
        }
    }

    fn cancelled(&self, shell: &Shell, pointer: &PointerEvent) {
        self.is_mouse_down.set(false);
        report(shell, pointer, TouchPhase::Cancel);
    }

    /// Only `mousedown` says that a click is a repeat. A tap has one too, but after it has lifted.
    fn count_clicks(&self, shell: &Shell, mouse_down: &MouseEvent) {
        if self.is_mouse_down.get() && mouse_down.button() == 0 && mouse_down.detail() >= 2 {
            shell.note_repeat_click();
        }
    }

    /// Whether a real pointer caused a click. No clock can tell, since a busy tablet may send the
    /// click any time after the finger has lifted.
    fn has_caused(&self, click: &MouseEvent) -> bool {
        click.is_trusted()
            && (self.is_lifting.take() || (self.is_last_real.get() && names_a_pointer(click)))
    }

    /// Screen readers wrap a click in pointer events whose place and target may both be wrong.
    /// VoiceOver's have no size, and TalkBack's are a mouse with no pressure. So is a real mouse
    /// in Safari, but that has first moved to where it presses.
    fn is_synthetic(&self, pointer: &PointerEvent) -> bool {
        let size = (pointer.width(), pointer.height());
        let has_moved_here = self.mouse_at.get() == Some((pointer.client_x(), pointer.client_y()));
        let has_no_pressure = pointer.pressure() == 0.0;
        let is_like_voiceover = size == (0, 0) && pointer.pointer_type() != "pen";
        let is_like_talkback = size == (1, 1) && is_mouse(pointer) && has_no_pressure;
        is_like_voiceover || (is_like_talkback && !has_moved_here) || is_far_from_target(pointer)
    }
}

/// A click from a key or a screen reader has no click count, or no kind of pointer.
fn names_a_pointer(click: &MouseEvent) -> bool {
    // Older browsers send a click that is no `PointerEvent`, and lacks the first of these.
    let property = |name: &str| js_sys::Reflect::get(click, &name.into()).unwrap_or_default();
    click.detail() > 0
        && property("pointerType") != ""
        && property("mozInputSource") != UNKNOWN_INPUT_SOURCE
}

fn is_mouse(pointer: &PointerEvent) -> bool {
    pointer.pointer_type() == "mouse"
}

fn is_far_from_target(pointer: &PointerEvent) -> bool {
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

fn report(shell: &Shell, pointer: &PointerEvent, phase: TouchPhase) {
    let pos = shell.mirror.borrow().position(pointer.client_x(), pointer.client_y());
    let event = match phase {
        _ if !is_mouse(pointer) => {
            let id = TouchId::from(pointer.pointer_id());
            Event::Touch { device_id: TouchDeviceId(0), id, phase, pos, force: None }
        }
        TouchPhase::Move => Event::PointerMoved(pos),
        TouchPhase::Cancel => Event::PointerGone,
        TouchPhase::Start | TouchPhase::End if pointer.button() != 0 => return,
        TouchPhase::Start | TouchPhase::End => Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: phase == TouchPhase::Start,
            modifiers: Modifiers::NONE,
        },
    };
    shell.send_late(event, age(pointer));
}

/// How long an event has waited for a busy page.
fn age(pointer: &PointerEvent) -> Duration {
    let age = Duration::try_from_secs_f64(now_sec() - pointer.time_stamp() / 1000.0);
    // iOS has stamped some events by another clock, which gives an age that no stall could.
    age.ok().filter(|&age| age < LONGEST_STALL).unwrap_or_default()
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
