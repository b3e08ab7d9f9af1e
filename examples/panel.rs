//! The game as one part of another egui program, which picks the rules and comments on the play.
//!
//! ```sh
//! cargo run --example panel
//! ```

use tic_tac_toe::{
    HostError, TicTacToeApp,
    game::{Opponent, Outcome, Round, Rules},
};

const SHOP: &str = r##"{"name": "The Panel Café", "colour": "#2f6f5e"}"##;

struct Host {
    game: TicTacToeApp,
    commentary: Vec<String>,
}

impl Host {
    fn new() -> Result<Self, HostError> {
        let mut game = TicTacToeApp::default();
        game.set_shop(SHOP)?;
        Ok(Self { game, commentary: Vec::new() })
    }
}

impl eframe::App for Host {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        egui::Panel::left("host").show(ui, |ui| {
            for &rules in Rules::ALL {
                if ui.button(format!("New {rules:?} game")).clicked() {
                    self.game.set_round(Round::new(rules, Opponent::Friend));
                    self.commentary.clear();
                }
            }
            ui.separator();
            egui::ScrollArea::vertical().stick_to_bottom(true).show(ui, |ui| {
                for line in &self.commentary {
                    ui.label(line);
                }
            });
        });

        let response = self.game.show(ui);
        for (mark, at) in response.moves() {
            self.commentary.push(format!("{mark} played {at}"));
        }
        match response.outcome() {
            Some(Outcome::Win(mark)) => self.commentary.push(format!("{mark} won")),
            Some(Outcome::Draw) => self.commentary.push("Nobody won".into()),
            None => {}
        }
        // The panel was drawn before the move.
        if response.changed() {
            ui.request_repaint();
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1200.0, 760.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Panel", options, Box::new(|_| Ok(Box::new(Host::new()?))))
}

#[cfg(target_arch = "wasm32")]
fn main() {
    // A page starts `Host` with `eframe::WebRunner`, on a canvas of its own.
    _ = Host::new();
}
