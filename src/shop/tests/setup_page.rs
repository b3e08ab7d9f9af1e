//! The set-up page's form against the game's own lists, and what the page is told of mistakes.

use serde::Serialize;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::{
    game::{Opponent, Rules},
    shop::{Answer, Verdict},
    table::{Choices, Theme},
};

const PAGE: &str = include_str!("../../../assets/web/setup.html");

/// The page from a field's `name` attribute up to `end`.
fn field(name: &str, end: &str) -> &'static str {
    let Some((_, rest)) = PAGE.split_once(&format!(r#"name="{name}""#)) else {
        panic!("setup.html needs a field named {name}, or it would drop that key from a shop");
    };
    rest.split_once(end).unwrap().0
}

/// What lies between each `start` and the next quotation mark.
fn quoted_after<'a>(start: &str, html: &'a str) -> Vec<&'a str> {
    html.split(start).skip(1).map(|rest| rest.split_once('"').unwrap().0).collect()
}

fn verdict(document: &str) -> Value {
    json!(Verdict::of(Answer::Content(document.as_bytes()), |problem| format!("{problem:?}")))
}

#[test]
fn the_form_has_a_field_for_each_setting_and_ticks_those_that_are_on_by_default() {
    let settings = Vec::from_iter(Choices::KEYS.iter().filter(|&&key| key != "kiosk_mode"));
    for key in &settings {
        let tag = field(&format!("settings.{key}"), ">");
        let is_ticked = tag.split_whitespace().any(|word| word == "checked");
        let on = serde_json::from_value(json!({ **key: true })).ok();
        let is_default =
            on.is_some_and(|on: Choices| on.settings() == Choices::default().settings());
        assert_eq!(is_ticked, is_default, "{key}");
    }
    assert_eq!(quoted_after(r#"name="settings."#, PAGE).len(), settings.len());
}

#[test]
fn the_form_offers_every_game_opponent_and_theme() {
    fn assert_offers(name: &str, choices: &[impl Serialize]) {
        let options = quoted_after(r#"value=""#, field(name, "</select>"));
        assert_eq!(json!(options), json!(choices), "{name}");
    }
    assert_offers("start.rules", Rules::ALL);
    assert_offers("start.opponent", &Opponent::ALL);
    assert_offers("settings.theme", Theme::VARIANTS);
}

#[test]
fn each_refused_value_is_marked_and_comes_back_as_it_was_typed() {
    let verdict = verdict(
        r#"{"name": "Juniper", "Color": "sky", "idle minutes": 90, "teas": [
            {"name": "Assam", "time": "4 min", "color": "abc"},
            {"name": "Sencha", "time": 3.30}, {"name": "Sencha", "time": 3.30}, "Mint"]}"#,
    );
    let marks = verdict["marks"].as_array().unwrap().iter();
    let places = Vec::from_iter(marks.map(|mark| json!([mark["tea"], mark["key"]])));
    let expected =
        json!([[null, "colour"], [null, "idle_minutes"], [2, "time"], [3, "time"], [4, "teas"]]);
    assert_eq!(json!(places), expected);

    let sencha = json!({"name": "Sencha", "time": "3.30", "note": null, "colour": null});
    let assam = json!({"name": "Assam", "time": "4 min", "note": null, "colour": "#aabbcc"});
    let teas = json!([assam, sencha, sencha, {"name": "Mint", "time": null, "note": null, "colour": null}]);
    assert_eq!(verdict["typed"], json!({"colour": "sky", "idle_minutes": "90", "teas": teas}));
}

#[test]
fn what_is_no_shop_gives_the_form_no_document() {
    for (text, is_absent) in [("", true), ("<p>", true), ("{", false), (r#"{"error": 1}"#, false)] {
        let verdict = verdict(text);
        assert_eq!((&verdict["document"], &verdict["isAbsent"]), (&Value::Null, &json!(is_absent)));
        assert_eq!(verdict["problems"].as_array().unwrap().len(), 1);
    }
}
