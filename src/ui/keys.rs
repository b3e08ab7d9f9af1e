//! Tab, the arrows, Enter and Space, which move focus and choose controls on every screen.

use egui::{Key, accesskit::Role};

use super::{
    element::Identity,
    focus::{Focus, neighbour},
    intent::{Intent, KeyPress},
    screen::{Item, Screen},
};

pub fn press<I: Identity, C>(
    press: KeyPress,
    screen: &Screen<I, C>,
    focus: &mut Focus<I>,
) -> Intent<I> {
    let focused = if press.is_chord() { None } else { focus.id().and_then(|id| screen.get(id)) };
    focus.has_ring |= focused.is_some();
    match (press.key, focused) {
        (Key::Tab, Some(_)) => focus.tab(screen, press.modifiers.shift),
        (Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown, Some(focused)) => {
            match towards(screen, focused, press.key) {
                Some(next) if focused.role != Role::RadioButton => focus.move_to(next),
                Some(next) if !press.repeat => return Intent::Choose(next),
                _ => {}
            }
        }
        // A key held down by a slow hand is one press.
        _ if press.repeat => {}
        (Key::Enter | Key::Space, Some(focused)) if focused.is_usable() => {
            return Intent::Choose(focused.id);
        }
        _ => return Intent::Key(press),
    }
    Intent::Navigate
}

/// The control that an arrow key leads to, within the home group, a radio group or a list.
fn towards<I: Identity, C>(screen: &Screen<I, C>, from: &Item<I, C>, arrow: Key) -> Option<I> {
    // Choosing a language can mirror the screen, which must not swap the arrows within that list.
    let is_turned = from.is_mirrored && from.language.is_none();
    let back = if is_turned { Key::ArrowRight } else { Key::ArrowLeft };
    let backwards = arrow == back || arrow == Key::ArrowUp;
    if from.is_home {
        let mut controls = screen.home_controls();
        return if backwards { controls.next_back() } else { controls.next() }.map(|to| to.id);
    }
    if from.is_at_home {
        return within_home(screen, from, arrow, backwards);
    }
    let parent = screen.get(from.parent?)?;
    match parent.role {
        Role::ListItem => {
            let list_of = |item: &Item<I, C>| screen.get(item.parent?)?.parent;
            neighbour(
                screen.controls().filter(|to| list_of(to) == parent.parent),
                from.id,
                backwards,
            )
        }
        Role::RadioGroup => neighbour(screen.controls_in(parent.id), from.id, backwards),
        _ => None,
    }
}

/// Moves within the home group as in a grid, however its controls are nested. Left and right wrap
/// from row to row.
fn within_home<I: Identity, C>(
    screen: &Screen<I, C>,
    from: &Item<I, C>,
    arrow: Key,
    backwards: bool,
) -> Option<I> {
    let step = |to: &Item<I, C>| {
        let rect = from.place.rect;
        let step = ((to.place.rect.center() - rect.center()) / rect.size()).round();
        (step.y as i32, step.x as i32)
    };
    let steps = screen.home_controls().map(|to| (step(to), to.id));
    match (matches!(arrow, Key::ArrowLeft | Key::ArrowRight), backwards) {
        // Past either end, these come round to the other.
        (true, false) => steps.min_by_key(|&(step, _)| (step <= (0, 0), step)),
        (true, true) => steps.max_by_key(|&(step, _)| (step < (0, 0), step)),
        (false, _) => steps
            .filter(|&((down, _), _)| if backwards { down < 0 } else { down > 0 })
            .min_by_key(|&((down, across), _)| (down.pow(2) + across.pow(2), down.abs(), across)),
    }
    .map(|it| it.1)
}
