//! The card for messages about saving and the kiosk.

use egui::{Align, Rect, accesskit::Role, vec2};

use super::controls::button;
use crate::view::{
    Command, Facts, Request,
    layout::TOUCH,
    paint::{ROUNDING, Type},
    screen::{Element, Id, Screen},
    words,
};

pub fn add(screen: &mut Screen, rect: Rect, facts: Facts) {
    let (text, answer, request) = match (facts.table.kiosk_warning(), facts.trouble) {
        (Some(left), _) => (words::kiosk_warning(left), "Keep playing", Request::Present),
        (None, Some(trouble)) => (words::trouble(trouble), "Got it", Request::DismissTrouble),
        (None, None) => return,
    };
    let (line, place) = if rect.height() > 120.0 {
        let inside = rect.shrink(10.0);
        inside.split_top_bottom_at_y(inside.bottom() - TOUCH)
    } else {
        let (line, end) = rect.shrink2(vec2(6.0, 2.0)).split_left_right_at_x(rect.right() - 126.0);
        (
            line.shrink2(vec2(8.0, 0.0)),
            Rect::from_center_size(end.center(), vec2(end.width(), TOUCH)),
        )
    };
    screen.add(Element::decoration(rect, |pen, spot| {
        pen.panel(spot.rect, ROUNDING, pen.palette.honey, pen.palette.amber);
    }));
    let label = Element::new(Id::Named("notice"), Role::Label, line).named(text.clone());
    screen.add(label.painted(move |pen, spot| {
        pen.paragraph(spot.rect, Align::LEFT, &[(&text, Type::Small, pen.palette.ink)]);
    }));
    screen.add(Element {
        id: Id::NoticeButton,
        ..button(place, answer, None, Command::Ask(request))
    });
}
