//! The game as the set-up page's preview, which also validates what the owner types there.

use std::rc::Rc;

use egui::Color32;
use serde::Serialize;
use wasm_bindgen::closure::Closure;

use super::{page, shell::Shell, skeleton::css_colour};
use crate::{
    app::TicTacToeApp,
    language::Language,
    shop::{self, Answer},
    table::{StandardTea, Tea},
    text::Catalogue,
};

/// The `GameDefaults` of `setup-page/preview-frame.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GameDefaults {
    teas: [TeaRow; StandardTea::ALL.len()],
    tea_colour: String,
    max_bytes: usize,
}

/// A tea as the set-up form shows it.
#[derive(Serialize)]
struct TeaRow {
    name: String,
    time: String,
    colour: String,
}

/// This needs no graphics, so an owner gets a link even where the preview cannot be shown.
pub fn connect() {
    let validate = Closure::<dyn Fn(u16, String, Vec<u8>) -> String>::new(validate);
    let name_teas = Closure::<dyn Fn(String) -> String>::new(name_teas);
    page::connect_preview(&game_defaults(), validate.into_js_value(), name_teas.into_js_value());
}

/// A table in use would hold a new shop back until it cleared, so each document gets a new app.
pub fn restart_for_each_document(shell: &Rc<Shell>, new_app: impl Fn() -> TicTacToeApp + 'static) {
    let shell = Rc::clone(shell);
    let restart = move || shell.with_app(|app| *app = new_app());
    page::restart_preview_with(Closure::<dyn Fn()>::new(restart).into_js_value());
}

fn game_defaults() -> String {
    let words = Catalogue::default();
    let colour = |[red, green, blue]: [u8; 3]| css_colour(Color32::from_rgb(red, green, blue));
    let row = |tea: Tea| TeaRow {
        name: words.tea(&tea),
        time: format!("{}:{:02}", tea.time.as_secs() / 60, tea.time.as_secs() % 60),
        colour: colour(tea.colour),
    };
    let defaults = GameDefaults {
        teas: std::array::from_fn(|index| row(StandardTea::ALL[index].into())),
        tea_colour: colour(Tea::spare_colour(&[])),
        max_bytes: shop::MAX_BYTES,
    };
    serde_json::to_string(&defaults).unwrap_or_default()
}

/// Takes the fields of an `Answer` of `shop/file.js`, and returns a `Verdict` as JSON.
fn validate(status: u16, content_type: String, body: Vec<u8>) -> String {
    let answer = Answer::from_host(status, &content_type, &body);
    let words = Catalogue::default();
    let verdict = shop::Verdict::of(answer, |problem| words.shop_problem(problem));
    serde_json::to_string(&verdict).unwrap_or_default()
}

/// The names of the game's own teas, as a JSON list. They are English if the language is not here.
fn name_teas(tag: String) -> String {
    let words = match (Language::find(&tag), page::language_file(&tag, 0)) {
        (Some(language), Some(file)) => Catalogue::new(language, &String::from_utf8_lossy(&file)),
        _ => Catalogue::default(),
    };
    let names = Vec::from_iter(StandardTea::ALL.iter().map(|&tea| words.tea(&tea.into())));
    serde_json::to_string(&names).unwrap_or_default()
}
