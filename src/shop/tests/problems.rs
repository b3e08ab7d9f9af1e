//! What a mistake costs, and what the owner is told.

use super::{parsed, problems, shop};
use crate::{
    shop::{Allowed, Doubt, Feature, MAX_NAME_LENGTH, MAX_PROBLEMS, ParsedShop, Problem, Section},
    text::Catalogue,
};

fn teas(list: &[&str]) -> (Vec<String>, Vec<Problem>) {
    let ParsedShop { shop, problems } = parsed(&format!("teas: [{}]", list.join(",")));
    (shop.teas.into_iter().flatten().map(|tea| tea.name).collect(), problems)
}

fn notice(keys: &str) -> String {
    Catalogue::default().shop_problem(&problems(keys)[0])
}

#[test]
fn a_wrong_value_costs_only_itself() {
    let ParsedShop { shop, problems } =
        parsed("colour: plaid, hide: [undo, hint], start: classic, kiosk: true");
    assert_eq!((shop.colour, shop.hide, shop.kiosk), (None, vec![Feature::Hint], true));
    let wrong =
        [("colour", Allowed::Colour), ("hide", Allowed::Features), ("start", Allowed::Keys)];
    assert_eq!(problems, wrong.map(|(key, allowed)| Problem::WrongValue { key, allowed }));
}

#[test]
fn a_wrong_tea_costs_only_itself() {
    let (names, problems) = teas(&[
        "{name: Assam, time: 4, colour: plaid}",
        "{name: Sencha}",
        "{name: This name is just forty-one letters long., time: 3}",
        "{name: Assam, time: 4:00}",
        "{name: Assam, time: 5}",
        "Rooibos",
    ]);
    assert_eq!(names, ["Assam", "Assam"]);
    let expected = [
        Problem::TeaColour { tea: "Assam".into() },
        Problem::TeaTime { tea: "Sencha".into() },
        Problem::TeaName { number: 3 },
        Problem::RepeatedTea { tea: "Assam".into() },
        Problem::WrongValue { key: "teas", allowed: Allowed::Teas },
    ];
    assert_eq!(problems, expected);
}

#[test]
fn an_empty_list_of_teas_is_a_mistake() {
    let empty = parsed("teas: []");
    assert_eq!((empty.shop.teas, empty.problems.len()), (None, 1));
}

#[test]
fn a_repeated_key_matters_only_if_its_values_differ() {
    assert!(shop("kiosk: true, Kiosk: true").kiosk);
    let ParsedShop { shop, problems } = parsed("colour: red, color: blue");
    assert_eq!(shop.colour, Some([0, 0, 255]));
    assert_eq!(problems, [Problem::RepeatedKey { key: "colour" }]);
}

#[test]
fn an_unknown_key_gets_the_best_advice_there_is() {
    let advice = [
        ("kisok: true", "should “kisok” be “kiosk”?"),
        ("shop name: Juniper", "should “shop name” be “name”?"),
        ("theme: dark", "“theme” belongs inside “settings”."),
        ("start: {level: easy}", "“start” takes rules and opponent, not “level”."),
        ("the Winners: 1", "“the Winners” is not a key. See setup.html for them all."),
    ];
    for (keys, sentence) in advice {
        assert_eq!(notice(keys), format!("Shop set-up: {sentence}"));
    }
}

fn guess(section: Section, typed: &str) -> Option<&'static str> {
    match section.unknown_key_problem(typed) {
        Problem::MisspeltKey { meant, .. } => Some(meant),
        _ => None,
    }
}

#[test]
fn a_slip_or_a_longer_or_shorter_name_gets_a_guess() {
    let slips = [
        (Section::Top, "anme", "name"),
        (Section::Top, "tea", "teas"),
        (Section::Top, "Colors", "colour"),
        (Section::Top, "langage", "language"),
        (Section::Top, "lang", "language"),
        (Section::Top, "kioskMode", "kiosk"),
        (Section::Top, "Idle Minute", "idle_minutes"),
        (Section::Tea, "steep_time", "time"),
        (Section::Start, "oponnent", "opponent"),
        (Section::Settings, "sound", "game_sounds"),
        (Section::Settings, "reduced-motion", "reduce_motion"),
    ];
    for (section, typed, meant) in slips {
        assert_eq!(guess(section, typed), Some(meant), "{typed}");
    }
}

#[test]
fn another_word_gets_no_far_fetched_guess() {
    let words = "mode game size side home code type title date note menu text column restart id 茶";
    for section in [Section::Top, Section::Tea, Section::Start] {
        for typed in words.split(' ').chain([""]) {
            assert_eq!(guess(section, typed), None, "{typed}");
        }
    }
}

#[test]
fn the_owner_s_own_words_are_quoted_whole() {
    for name in ["Prize Winner", "Second Flush Darjeelings"] {
        for mistake in ["time: soon", "time: 3, colour: plaid"] {
            let notice = notice(&format!("teas: [{{name: {name}, {mistake}}}]"));
            assert!(notice.contains(&format!("“{name}”")), "{notice}");
        }
    }
    let longest_key = "start_next_round_automaticaly";
    assert!(notice(&format!("settings: {{{longest_key}: on}}")).contains(longest_key));
}

#[test]
fn only_the_first_problems_are_kept() {
    let keys: String = (0..1000).map(|number| format!("key{number}: 1,")).collect();
    assert_eq!(problems(&keys).len(), MAX_PROBLEMS);
}

#[test]
fn every_problem_has_its_own_short_sentence() {
    let (long, key) = (|| "x".repeat(99), "start_next_round_automatically");
    let tea = || "x".repeat(MAX_NAME_LENGTH);
    let mut all = vec![
        Problem::BrokenLink,
        Problem::CannotOpen,
        Problem::Empty,
        Problem::WebPage,
        Problem::TooLarge,
        Problem::RichText,
        Problem::NotAShop,
        Problem::Unreadable { line: 65_536 },
        Problem::MisspeltKey { typed: long(), meant: key },
        Problem::RepeatedKey { key },
        Problem::WrongValue { key, allowed: Allowed::YesOrNo },
        Problem::TeaName { number: 12 },
        Problem::TeaTime { tea: tea() },
        Problem::TeaColour { tea: tea() },
        Problem::TeaNote { tea: tea() },
        Problem::DoubtfulTime { tea: tea(), time: Default::default(), doubt: Doubt::NoUnit },
        Problem::DoubtfulTime { tea: tea(), time: Default::default(), doubt: Doubt::Comma },
        Problem::RepeatedTea { tea: tea() },
        Problem::TooManyTeas,
        Problem::MisplacedKey { key, home: Section::Settings },
    ];
    let sections = [Section::Top, Section::Tea, Section::Start, Section::Settings];
    all.extend(sections.map(|section| Problem::UnknownKey { typed: long(), section }));
    all.extend(problems("time: 3, rules: classic, settings: {idle_minutes: 5, theme: []}"));
    all.extend(problems("name: [], colour: [], language: [], teas: [], settings: [], hide: x"));
    all.extend(problems("idle_minutes: [], address: x, start: {rules: [], opponent: []}"));

    let words = Catalogue::default();
    let sentences: Vec<_> = all.iter().map(|problem| words.shop_problem(problem)).collect();
    for (index, sentence) in sentences.iter().enumerate() {
        assert!((30..=125).contains(&sentence.chars().count()), "{sentence}");
        assert!(!sentences[..index].contains(sentence), "{sentence}");
    }
}
