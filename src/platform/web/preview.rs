//! The game as the set-up page's preview, which also validates what the owner types there.

use std::rc::Rc;

use serde::Serialize;
use wasm_bindgen::closure::Closure;

use super::{page, shell::Shell};
use crate::{
    app::TicTacToeApp,
    language::Language,
    shop::{self, Answer, Row, Verdict},
    table::{StandardTea, Tea},
    text::Catalogue,
};

/// The `Words` of `shop/preview.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Words {
    teas: Vec<Row>,
    title: String,
    invitation: String,
    how_to: String,
    is_right_to_left: bool,
}

/// This needs no graphics, so an owner gets a link even where the preview cannot be shown.
pub fn connect() {
    page::connect_preview(
        shop::MAX_BYTES,
        Closure::<dyn Fn(u16, String, Vec<u8>) -> String>::new(judge).into_js_value(),
        Closure::<dyn Fn(String) -> bool>::new(|it: String| Verdict::is_time(&it)).into_js_value(),
        Closure::<dyn Fn(String) -> String>::new(words_in).into_js_value(),
    );
}

/// A table in use would hold a new shop back until it cleared, so each document gets a new app.
pub fn restart_for_each_document(shell: &Rc<Shell>, new_app: impl Fn() -> TicTacToeApp + 'static) {
    let shell = Rc::clone(shell);
    let restart = move || shell.with_app(|app| *app = new_app());
    page::restart_preview_with(Closure::<dyn Fn()>::new(restart).into_js_value());
}

/// Takes the fields of an `Answer` of `shop/file.js`, and returns a `Verdict` as JSON.
fn judge(status: u16, content_type: String, body: Vec<u8>) -> String {
    let answer = Answer::from_host(status, &content_type, &body);
    let words = Catalogue::default();
    let verdict = Verdict::of(answer, |problem| words.shop_problem(problem));
    serde_json::to_string(&verdict).unwrap_or_default()
}

/// The game's own teas and the words of a table card, as JSON. They are English if the language is
/// not here.
fn words_in(tag: String) -> String {
    let words = match (Language::find(&tag), page::pack_file(&tag, 0)) {
        (Some(language), Some(file)) => Catalogue::new(language, &String::from_utf8_lossy(&file)),
        _ => Catalogue::default(),
    };
    let teas = StandardTea::ALL.iter().map(|&kind| Tea::from(kind));
    let words = Words {
        teas: teas.map(|tea| Row::of(&tea, Some(words.tea(&tea)))).collect(),
        title: words.get("title"),
        invitation: words.get("print-invitation"),
        how_to: words.get("print-how-to"),
        is_right_to_left: words.language().is_right_to_left(),
    };
    serde_json::to_string(&words).unwrap_or_default()
}
