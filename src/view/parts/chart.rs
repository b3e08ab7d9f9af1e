//! The pictures of a review's chart: a bar for each position, up for X and down for O.

use egui::{Rect, pos2, vec2};

use crate::{
    game::{Mark, review::Chances},
    table::Chart,
    view::{
        id::Node,
        paint::MarkShape,
        scene::Scene,
        sizes::{GAP, SMALL, TOUCH},
    },
};

/// The room before the bars, for the marks that say which way is whose.
pub const KEY: f32 = SMALL + 2.0;
/// The height of a bar for a certain win.
const REACH: f32 = TOUCH / 2.0 - 4.0;
const PIN_RADIUS: f32 = 4.0;

/// The card that the bars stand on, with its key.
pub fn card(scene: &Scene, bars: Node) -> Node {
    let colours = scene.palette.card;
    let key = Node::empty().width(KEY).no_shrink().painted(move |pen, at| {
        for (mark, way) in [(Mark::X, -1.0), (Mark::O, 1.0)] {
            let centre = at.rect.center() + vec2(0.0, way * REACH * 0.55);
            MarkShape { mark, centre, radius: 4.5 }.paint(pen, colours.mark(mark));
        }
    });
    Node::row([key, bars]).padding(GAP / 2.0, 0.0).painted(move |pen, at| {
        pen.fill(at.rect.shrink2(vec2(0.0, 2.0)), GAP + 2.0, colours.fill);
    })
}

/// That of the position after so many moves. Only a proved result has its side's full colour.
pub fn bar(scene: &Scene, chart: &Chart, count: usize) -> Node {
    let (colours, chances) = (scene.palette.card, chart.chances[count]);
    let lead = f32::from(chances.percent_for(Mark::X)) / 50.0 - 1.0;
    // The chart is low, so small leads get more than their share of its height.
    let lead = lead * (1.7 - 0.7 * lead.abs());
    let colour = colours.mark(if lead > 0.0 { Mark::X } else { Mark::O });
    let colour = match chances {
        Chances::Likely(_) => colour.lerp_to_gamma(colours.fill, 0.3),
        Chances::Proved(_) | Chances::Over(_) => colour,
    };
    let is_shown = count == scene.table.round().cursor();
    let is_turning_point = chart.turning_points.contains(&count);
    Node::empty().painted(move |pen, at| {
        let (slice, middle) = (at.rect.shrink2(vec2(0.0, 2.0)), at.rect.center());
        if at.pressed || at.hovered {
            pen.fill(slice, 1.0, colours.pressed);
        }
        let half = vec2((slice.width() * 0.4).max(1.0), 0.0);
        let top = middle - vec2(0.0, lead * REACH);
        pen.fill(Rect::from_two_pos(middle - half, top + half), 0.0, colour);
        pen.fill(Rect::from_center_size(middle, vec2(slice.width(), 1.0)), 0.0, colours.grid);
        if is_shown {
            pen.stroke([slice.center_top(), slice.center_bottom()], 2.0, colours.text);
        }
        if is_turning_point {
            // It goes on the side that the bar leaves empty.
            let pin = pos2(middle.x, middle.y + (REACH - PIN_RADIUS).copysign(lead));
            pen.dot(pin, PIN_RADIUS + 1.0, colours.win_edge);
            pen.dot(pin, PIN_RADIUS - 0.5, colours.win);
        }
    })
}
