//! The forms that each value may take.

use super::{parsed, shop};
use crate::{
    game::{Level, Opponent, Rules},
    shop::{Feature, Shop},
};

/// What a key's value is read as. It must cost a problem exactly when it is not understood.
fn value<T>(keys: &str, pick: impl Fn(Shop) -> Option<T>) -> Option<T> {
    let parsed = parsed(keys);
    let value = pick(parsed.shop);
    assert_eq!(parsed.problems.len(), usize::from(value.is_none()), "{keys}");
    value
}

fn seconds(typed: &str) -> Option<u64> {
    let keys = format!(r#""teas": [{{"name": "Assam", "time": "{typed}"}}]"#);
    value(&keys, |shop| Some(shop.teas?[0].times[0].as_secs()))
}

fn name(typed: &str) -> Option<String> {
    value(&format!(r#""name": "{typed}""#), |shop| shop.name)
}

#[test]
fn times() {
    let forms: [(u64, &[&str]); 6] = [
        (5, &["0:05", "5 s"]),
        (30, &[".5", "0,5 min", "30sec"]),
        (90, &["90 s", "90 Seconds", "1 min 30 s", "1m30", "1 minute and 30 seconds", "1’30”"]),
        (150, &["2:30", "02:30", "00:02:30", "2:30 min", "2.5", "2,5\u{a0}min"]),
        (180, &["3", "3.0", "3 min", "3 MINS.", " 3 minutes "]),
        (1800, &["30 min", "30:00"]),
    ];
    for (expected, typings) in forms {
        for typed in typings {
            assert_eq!(seconds(typed), Some(expected), "{typed}");
        }
    }
}

#[test]
fn digits_and_punctuation_may_come_from_any_of_our_languages_keyboards() {
    let times = [
        "٢:٣٠",
        "\u{200f}٢:\u{61c}٣٠",
        "٢٫٥",
        "۲:۳۰",
        "२:३०",
        "२।५",
        "２：３０",
        "2。5",
        "2，5",
        "２、５",
    ];
    for typed in times {
        assert_eq!(seconds(typed), Some(150), "{typed}");
    }
    let typed = shop("idle_minutes：१५，kiosk：١，colour: ＃٠١٢，language: ｚｈーＨａｎｔ");
    assert_eq!(typed, shop("idle_minutes: 15, kiosk: 1, colour: #012, language: zh-Hant"));
    for comma in ['，', '、', '；', '،', '؛'] {
        let hidden = shop(&format!(r#""hide": "hint{comma}tea_timer""#)).hide;
        assert_eq!(hidden, [Feature::Hint, Feature::TeaTimer], "{comma}");
    }
}

#[test]
fn a_time_that_is_out_of_range_or_in_doubt_is_refused() {
    let out_of_range = ["90", "0", "4 s", "30:01", "-3", "1 h", "99999999999999999999"];
    let in_doubt = ["2.30", "3:5", "3:75", "3-4 min", "3 30", "1:30 s", "2½", "1 min 2 min", "min"];
    for typed in out_of_range.into_iter().chain(in_doubt) {
        assert_eq!(seconds(typed), None, "{typed}");
    }
}

#[test]
fn idle_minutes() {
    let minutes = |typed| value(&format!(r#""idle_minutes": {typed}"#), |shop| shop.idle_minutes);
    assert_eq!(["1", "60", "5.0", r#""5 min""#].map(minutes), [1, 60, 5, 5].map(Some));
    assert_eq!(["0", "61", "2.5", "261", "true"].map(minutes), [None; 5]);
}

#[test]
fn colours() {
    let colour = |typed| value(&format!(r#""colour": "{typed}""#), |shop| shop.colour);
    assert_eq!(["#AAbbcc", "aabbcc", "#abc"].map(colour), [Some([0xaa, 0xbb, 0xcc]); 3]);
    assert_eq!(colour("Dark Green"), Some([0, 0x64, 0]));
    assert_eq!(["#12345", "#aabbccdd", "#ééé", "+1+2+3", "plaid"].map(colour), [None; 5]);
    assert_eq!(shop(r#""colour": 001122"#).colour, Some([0, 0x11, 0x22]));
}

#[test]
fn languages() {
    let language = |typed| value(&format!(r#""language": "{typed}""#), |shop| shop.language);
    for (typed, tag) in [
        ("Device", "device"),
        ("FR", "fr"),
        ("ZH_hant", "zh-Hant"),
        ("pt-BR", "pt-BR"),
        ("en-US-u-ca-gregory", "en-US-u-ca-gregory"),
    ] {
        assert_eq!(language(typed).as_deref(), Some(tag));
    }
    assert!(["English", "e", "sv", "en GB"].iter().all(|it| language(it).is_none()));
}

#[test]
fn addresses() {
    let address = |typed| value(&format!(r#""address": "{typed}""#), |shop| shop.address);
    for typed in
        ["tea.example/game/", "HTTPS://tea.example/game/?kiosk#top", "tea.example/game/setup.html"]
    {
        assert_eq!(address(typed).as_deref(), Some("https://tea.example/game/"));
    }
    assert_eq!(address("http://localhost:8080").as_deref(), Some("http://localhost:8080"));
    let wrong =
        ["12 High St.", "javascript:alert(1)", "file:///game/index.html", "https://", "./game"];
    assert_eq!(wrong.map(address), [const { None }; 5]);
}

#[test]
fn switches() {
    let chime = |typed| {
        value(&format!(r#""settings": {{"tea_chime": {typed}}}"#), |shop| shop.settings.tea_chime)
    };
    assert_eq!(["true", r#""True""#, r#""yes""#, "ON", "1"].map(chime), [Some(true); 5]);
    assert_eq!(["false", r#""FALSE""#, r#""no""#, "off", "0"].map(chime), [Some(false); 5]);
    assert_eq!(["2", r#""maybe""#, "[true]"].map(chime), [None; 3]);
}

#[test]
fn every_opponent_and_rule_set_has_a_word() {
    let start = |key, typed| shop(&format!(r#""start": {{"{key}": "{typed}"}}"#));
    let opponent = |typed| start("opponent", typed).opponent;
    let words = ["Two players", "easy", "medium", "hard", "Expert", "perfect"];
    assert_eq!(words.map(opponent), Opponent::ALL.map(Some));
    assert_eq!(opponent("computer"), Some(Opponent::Computer(Level::Easy)));
    let rules = ["classic", "Three marks", "ULTIMATE"].map(|typed| start("rules", typed).rules);
    assert_eq!(rules.map(Option::unwrap), Rules::ALL);
}

#[test]
fn hide_is_a_list_or_one_string() {
    for typed in [r#"["hint", "Tea timer", "hint"]"#, r#""hint, tea_timer""#] {
        assert_eq!(shop(&format!(r#""hide": {typed}"#)).hide, [Feature::Hint, Feature::TeaTimer]);
    }
}

#[test]
fn a_name_is_as_long_as_a_person_would_count_it() {
    for character in ["a", "茶", "e\u{301}", "कि", "🇯🇵", "👩‍👩‍👧‍👦"] {
        assert_eq!(name(&character.repeat(40)), Some(character.repeat(40)));
        assert_eq!(name(&character.repeat(41)), None);
    }
    assert_eq!(name(&format!("e{}", "\u{301}".repeat(500))), None);
}

#[test]
fn a_name_is_one_line_of_plain_text() {
    assert_eq!(name(r" Tea\r\n\tRo\u0000om\u202e ").unwrap(), "Tea Room");
    for kept in ["<img src=x onerror=alert(1)>", "چای\u{200c}خانه", "1984", "true"] {
        assert_eq!(name(kept).unwrap(), kept);
    }
}

#[test]
fn a_blank_value_is_one_left_out() {
    assert_eq!(shop(r#""name": " ", "colour": null, "start": {}, "hide": []"#), Shop::default());
}

#[test]
fn teas_with_no_colour_get_different_ones() {
    let teas: Vec<String> =
        (1..=12).map(|it| format!(r#"{{"name": "Tea {it}", "time": 3}}"#)).collect();
    let teas = shop(&format!(r#""teas": [{}]"#, teas.join(","))).policy(None).teas;
    let colours: std::collections::HashSet<_> = teas.iter().map(|tea| tea.colour).collect();
    assert_eq!(colours.len(), 12);
}
