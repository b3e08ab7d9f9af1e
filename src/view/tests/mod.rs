//! Lets a test look at the real screen of any table.

mod notes;
mod plan;

use std::time::Duration;

use egui::{Context, Rect, Vec2};

use super::{Command, Dialog, PlatformInfo, View};
use crate::table::Table;

pub struct Onlooker {
    view: View,
    window: Rect,
}

impl Onlooker {
    pub const EARLIER_GAMES: Command = Command::Open(Dialog::EarlierGames);

    pub fn new(size: Vec2) -> Self {
        let (ctx, mut view) = (Context::default(), View::default());
        let window = Rect::from_min_size(egui::Pos2::ZERO, size);
        while view.awaits_fonts() {
            let input = egui::RawInput { screen_rect: Some(window), ..Default::default() };
            ctx.run_ui(input, |ui| _ = view.enter(ui)).drop_without_applying_deltas();
        }
        Self { view, window }
    }

    /// What each control does that a guest can see and use, with no scrolling.
    pub fn controls(&mut self, table: &Table) -> Vec<Command> {
        self.view.refresh(table, None, PlatformInfo::default(), Duration::ZERO);
        let screen = self.view.surface.screen();
        let in_view = screen.control_places().into_iter().filter(|&((_, is_enabled), place)| {
            is_enabled && place.is_positive() && self.window.contains(place.center())
        });
        in_view.filter_map(|((id, _), _)| screen.get(id)?.command).collect()
    }

    /// The same, after a tap on `Earlier games`.
    pub fn controls_in_list(&mut self, table: &Table) -> Vec<Command> {
        self.view.dialogs.push(Dialog::EarlierGames);
        let controls = self.controls(table);
        self.view.dialogs.clear();
        controls
    }
}
