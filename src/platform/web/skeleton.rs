//! A [`Skeleton`] in the form that `skeleton.js` takes.

use egui::Color32;
use serde::Serialize;

use crate::view::Skeleton;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SkeletonJson {
    colours: [String; 6],
    follows_system: bool,
}

pub fn to_json(skeleton: &Skeleton) -> String {
    let Skeleton { page, text, card, grid, rim, band, follows_system } = *skeleton;
    let json = SkeletonJson {
        colours: [page, text, card, grid, rim, band].map(css_colour),
        follows_system,
    };
    serde_json::to_string(&json).unwrap_or_default()
}

fn css_colour(colour: Color32) -> String {
    format!("#{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b())
}
