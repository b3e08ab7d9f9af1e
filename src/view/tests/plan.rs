//! The board's size, in every window.

use egui::{Vec2, vec2};

use crate::view::plan::{Arrangement, Plan, Seating};

fn windows() -> impl Iterator<Item = Vec2> {
    let sides = || (320..1400_u16).step_by(5).map(f32::from);
    sides().flat_map(move |width| sides().map(move |height| vec2(width, height)))
}

#[test]
fn the_board_and_its_columns_fit_across_any_window() {
    for size in windows() {
        for seating in [Seating::SideBySide, Seating::FaceToFace] {
            let plan = Plan::new(size, seating);
            let is_beside = plan.is_phone && plan.arrangement == Arrangement::Wide;
            let middle = if is_beside { plan.board + plan.column } else { plan.column };
            assert!(plan.board <= middle && plan.band + middle + plan.side < size.x, "{plan:?}");
            assert!(plan.board >= 9.0 * if size.min_elem() < 700.0 { 28.0 } else { 44.0 });
        }
    }
}

#[test]
fn the_board_has_its_share_of_an_upright_tablet_and_of_a_phone() {
    for (size, share) in [(vec2(768.0, 1024.0), 0.7), (vec2(390.0, 664.0), 0.88)] {
        assert!(Plan::new(size, Seating::SideBySide).board >= share * size.x, "{size}");
    }
}
