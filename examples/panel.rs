//! The game as one part of another egui program, which picks the rules and lists the moves.
//!
//! ```sh
//! cargo run --example panel
//! ```

use tic_tac_toe::{
    TicTacToeApp,
    game::{Opponent, Round, Rules},
};

#[derive(Default)]
struct Host {
    game: TicTacToeApp,
}

impl eframe::App for Host {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        egui::Panel::left("host").show(ui, |ui| {
            for &rules in Rules::ALL {
                if ui.button(format!("New {rules:?} game")).clicked() {
                    self.game.set_round(Round::new(rules, Opponent::Friend));
                }
            }
            ui.separator();
            for at in self.game.round().moves() {
                ui.label(at.to_string());
            }
        });
        self.game.show(ui);
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1200.0, 760.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Panel", options, Box::new(|_| Ok(Box::<Host>::default())))
}

#[cfg(target_arch = "wasm32")]
fn main() {
    // A page starts `Host` with `eframe::WebRunner`, on a canvas of its own.
    _ = Host::default();
}
