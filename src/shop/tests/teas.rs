//! A tea's times and note, and the length of the menu.

use std::time::Duration;

use super::{parsed, shop};
use crate::{
    language::{Language, Pack},
    shop::{Doubt, Problem},
    table::{StandardTea, Tea},
    text::Catalogue,
};

/// The seconds of each infusion, and the problems.
fn times(value: &str) -> (Vec<u64>, Vec<Problem>) {
    let parsed = parsed(&format!(r#""teas": [{{"name": "Assam", "time": {value}}}]"#));
    let times = parsed.shop.teas.into_iter().flatten().flat_map(|tea| tea.times);
    (times.map(|time| time.as_secs()).collect(), parsed.problems)
}

fn assert_read(typed: &str, seconds: &[u64]) {
    assert_eq!(times(&format!(r#""{typed}""#)), (seconds.to_vec(), vec![]), "{typed}");
}

#[test]
fn a_time_may_have_its_unit_in_any_of_our_languages() {
    for typed in ["3 Minuten", "180 Sek.", "3 хв", "3 ХВ.", "3分", "3 دقائق", "३ मिनट", "3 dk"]
    {
        assert_read(typed, &[180]);
    }
    for typed in ["2分30秒", "2 min et 30 s", "2 Min. 30 Sek.", "2 دقيقة و30 ثانية", "2분 30초"]
    {
        assert_read(typed, &[150]);
    }
}

#[test]
fn every_time_that_the_game_speaks_can_be_typed() {
    for pack in Language::all().filter_map(Pack::embedded) {
        let words = Catalogue::new(pack.language, &pack.catalogue);
        // Arabic has words for one and two that hold no digit.
        for seconds in [5, 11, 21, 22, 45, 180, 203, 300, 660, 1260, 1320] {
            let tea =
                Tea { times: vec![Duration::from_secs(seconds)], ..StandardTea::Green.into() };
            let spoken = words.tea_offer(&tea);
            assert_read(&spoken[spoken.find(char::is_numeric).unwrap()..], &[seconds]);
        }
    }
}

#[test]
fn infusions_are_a_list_or_one_text() {
    assert_eq!(times(r#"["20 s", "0:30", 1]"#), (vec![20, 30, 60], vec![]));
    let forms = [
        "20 s, 30 s, 1 min",
        "20s,30s,1min,",
        "0:20, 0:30, 1:00",
        "20 s ; 0,5 min ; 60 s",
        "20, 30, 60 s",
        "20秒、30秒，1分",
        "٢٠ ثانية، ٣٠ ثانية، ١ دقيقة",
    ];
    forms.into_iter().for_each(|typed| assert_read(typed, &[20, 30, 60]));
    assert_read("1 min 30 s, 2,5", &[90, 150]);
    assert_read(&["10 s"; 12].join(", "), &[10; 12]);
}

#[test]
fn a_list_with_a_wrong_time_or_too_many_costs_the_tea() {
    let thirteen = format!("{:?}", ["10 s"; 13]);
    for value in [r#""20 s, soon""#, r#""20, 30, 45""#, r#""0:20,0:30""#, "[]", "[[3]]", &thirteen]
    {
        assert_eq!(
            times(value),
            (vec![], vec![Problem::TeaTime { tea: "Assam".into() }]),
            "{value}"
        );
    }
}

#[test]
fn a_time_that_may_mean_something_else_keeps_its_reading_and_brings_a_message() {
    for (value, seconds, doubt) in [
        ("30", &[1800][..], Doubt::NoUnit),
        ("10.5", &[630], Doubt::NoUnit),
        ("[10, 20]", &[600, 1200], Doubt::NoUnit),
        (r#""1 min, 30 s""#, &[90], Doubt::Comma),
    ] {
        let time = Duration::from_secs(*seconds.last().unwrap());
        let problem = Problem::DoubtfulTime { tea: "Assam".into(), time, doubt };
        assert_eq!(times(value), (seconds.to_vec(), vec![problem]), "{value}");
    }
    assert_read("10", &[600]);
    assert_read("1 minute, and 30 seconds", &[90]);
}

#[test]
fn a_menu_holds_thirty_teas_with_names_and_notes_of_forty_characters() {
    let tea = |number: usize| {
        format!(r#"{{"name": "{number:茶>40}", "time": 3, "note": "{number:°>40}"}}"#)
    };
    let menu = |count| format!(r#""teas": [{}]"#, Vec::from_iter((0..count).map(tea)).join(","));
    assert_eq!(shop(&menu(30)).teas.unwrap()[29].note, Some(format!("{:°>40}", 29)));
    let too_long = parsed(&menu(31));
    assert_eq!((too_long.shop, too_long.problems), (shop(&menu(30)), vec![Problem::TooManyTeas]));
}

#[test]
fn a_note_that_is_too_long_costs_only_itself() {
    let parsed = parsed(&format!(
        r#""teas": [{{"name": "Assam", "time": 3, "note": "{}"}}]"#,
        "a".repeat(41)
    ));
    assert_eq!(parsed.shop, shop(r#""teas": [{"name": "Assam", "time": 3}]"#));
    assert_eq!(parsed.problems, [Problem::TeaNote { tea: "Assam".into() }]);
}

#[test]
fn a_persian_or_urdu_name_has_all_its_letters_in_the_arabic_fonts() {
    let arabic = Language::find("ar").unwrap();
    for letter in "چایخانهگلستانکشمیریچائےہھڈڑںۓݨ".chars() {
        assert!(arabic.has_alphabet_of(&letter.to_string()), "{letter}");
    }
    assert_eq!(shop(r#""teas": [{"name": "Tea", "time": 3, "note": "گ"}]"#).alphabets(), [arabic]);
}
