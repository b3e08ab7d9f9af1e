//! Choosing a language, and what follows it.

use egui::{FontFamily, Key, TouchPhase, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{
    driver::{DRAWN_GAME, Game, TABLET, name},
    fit::{PHONES, TABLETS, assert_fits, is_tablet, page_scroll},
    tablet::{Tablet, open},
};
use crate::{
    language::{Language, Pack},
    save::MemoryStore,
    view::PlatformInfo,
};

const NAMES: [&str; 15] = [
    "English",
    "Español",
    "Français",
    "Deutsch",
    "Italiano",
    "Português",
    "Polski",
    "Türkçe",
    "Українська",
    "العربية",
    "हिन्दी",
    "简体中文",
    "繁體中文",
    "日本語",
    "한국어",
];

fn tag(game: &Game) -> String {
    game.harness.root().accesskit_node().data().language().unwrap().into()
}

fn listed(game: &Game) -> Vec<String> {
    let dialog = game.harness.get_by_role(Role::Dialog);
    dialog.query_all_by_role(Role::RadioButton).map(|node| name(&node)).collect()
}

fn asking_for(typed: &str, document: &str) -> Tablet {
    let mut tablet = Tablet::in_shop(document);
    tablet.requested_language = Some(typed.into());
    tablet
        .platform_info
        .set(PlatformInfo { language: Language::find("ko"), ..PlatformInfo::default() });
    tablet
}

#[test]
fn the_list_names_each_in_its_own_words_with_the_device_s_first() {
    assert_eq!(listed(Game::new().click("Language")), NAMES);
    let mut game = asking_for("en", "").fresh();
    assert_eq!(listed(game.click("Language"))[..3], ["한국어", "English", "Español"]);
    assert!(game.is_checked("English"));
}

#[test]
fn everything_follows_at_once_with_the_game_and_focus_kept() {
    let mut game = Game::new();
    let before = game.play(&[5, 1]).click("Language").names();
    for language in NAMES.into_iter().skip(1) {
        game.wait(1.0);
        assert_eq!(game.click(language).focused(), language);
        assert!(
            game.is_checked(language) && !game.shows("Close") && game.names().len() == before.len()
        );
        assert!(game.status().ends_with('X') && game.status() != "Next player: X");
    }
    assert_eq!(game.click("English").names(), before);
}

#[test]
fn the_fonts_have_every_character_of_every_catalogue() {
    let mut game = Game::new();
    game.click("Language");
    for language in Language::all() {
        game.click(language.name()).wait(1.0);
        let catalogue = Pack::embedded(language).unwrap().catalogue;
        let painted = catalogue
            .lines()
            .filter(|line| !["#", "page-", "print-"].iter().any(|it| line.starts_with(it)));
        let characters: String =
            painted.flat_map(str::chars).filter(|it| !it.is_whitespace()).collect();
        assert_eq!(lacking(&game, &characters), "", "{}: run scripts/languages", language.tag());
    }
}

/// The characters that are missing from the regular, the bold or the display fonts in use.
fn lacking(game: &Game, characters: &str) -> String {
    let families = ["regular", "bold", "display"]
        .map(|weight| FontFamily::Name(format!("tic-tac-toe {weight}").into()));
    game.harness.ctx.fonts_mut(|fonts| {
        let is_lacking =
            |it: &char| families.iter().any(|family| !fonts.characters(family).contains_key(it));
        characters.chars().filter(|it| !it.is_ascii()).filter(is_lacking).collect()
    })
}

/// Each language's letters beyond ASCII, in lower case. Chinese and Korean have too many to hold.
const ALPHABETS: [(&str, &str); 11] = [
    ("es", "áéíñóúü¡¿"),
    ("fr", "àâæçéèêëîïôœùûüÿ"),
    ("de", "äöüßẞ"),
    ("it", "àèéìíîòóùú"),
    ("pt", "áâãàçéêíóôõúªº"),
    ("pl", "ąćęłńóśźż"),
    ("tr", "âçğıİîöşûü"),
    ("uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюяʼ"),
    ("ar", "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي٠١٢٣٤٥٦٧٨٩"),
    ("hi", "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह़ािीुूृेैोौ्ंँः"),
    ("ja", "ぁあぎざぢぬぱぺほむゆゐをんァヂヌペヤヲンヴー"),
];

#[test]
fn a_language_s_fonts_hold_its_whole_alphabet_in_both_cases() {
    for (tag, letters) in ALPHABETS {
        let game = asking_for(tag, "").fresh();
        assert_eq!(lacking(&game, &format!("{letters}{}", letters.to_uppercase())), "", "{tag}");
    }
}

#[test]
fn a_shop_s_name_keeps_its_fonts_whatever_the_screen_speaks() {
    for name in ["Şirin Çay Dağı", "Żółta Łąka", "Ґанок"] {
        for tag in ["tr", "en"] {
            let game = asking_for(tag, &format!(r#"{{"name": "{name}"}}"#)).fresh();
            assert_eq!(lacking(&game, name), "", "{tag}");
        }
    }
}

#[test]
fn a_guest_s_choice_outlasts_a_reload_and_not_a_clear() {
    let (tablet, store) = (Tablet::in_shop(r#"{"language": "de-AT"}"#), MemoryStore::default());
    tablet.open(&store, TABLET, true).click("Sprache").click("Français");
    let mut game = tablet.open(&store, TABLET, true);
    assert_eq!(tag(&game), "fr");
    game.wait(321.0);
    assert_eq!(tag(&game), "de");
    assert!(game.announcement().contains("Runde"), "{}", game.announcement());
    assert_eq!(tag(&open(&store)), "en");
}

#[test]
fn the_address_outranks_the_shop_and_an_unknown_tag_says_which_exist() {
    let shop = r#"{"language": "it"}"#;
    assert_eq!(
        ["PT_br", "zh_tw", "device"].map(|typed| tag(&asking_for(typed, shop).fresh())),
        ["pt", "zh-Hant", "ko"]
    );
    let unknown =
        [asking_for("sv", shop), asking_for("<b>", ""), Tablet::in_shop(r#"{"language": "sv"}"#)];
    for tablet in unknown {
        assert!(
            tablet
                .fresh()
                .mentions("en, es, fr, de, it, pt, pl, tr, uk, ar, hi, zh, zh-Hant, ja, ko")
        );
    }
}

#[test]
fn one_that_has_not_arrived_says_so_and_is_taken_up_when_it_does() {
    let tablet = Tablet::in_shop(r#"{"language": "es"}"#);
    tablet.lacks_languages.set(true);
    let mut game = tablet.fresh();
    let apology = "Polski has not arrived yet. Check the connection, and try again.";
    assert_eq!(game.click("Language").click("Polski").announcement(), apology);
    assert!(game.shows(apology) && game.is_checked("English"));
    tablet.lacks_languages.set(false);
    assert_eq!(tag(game.step()), "pl");
    assert!(!game.mentions("Polski ") && !game.shows(apology));

    tablet.lacks_languages.set(true);
    let mut game = tablet.fresh();
    tablet.lacks_languages.set(false);
    assert_eq!(tag(game.step()), "es", "so is the shop's own");
}

#[test]
fn arabic_mirrors_the_controls_and_not_the_board() {
    let mut game = Game::new();
    let places = |game: &Game| game.nodes().map(|node| node.rect().center().x).collect::<Vec<_>>();
    let (names, before) = (game.play(&[1, 2]).names(), places(&game));
    game.click("Language").click("العربية").press(Key::Escape);
    let after = places(&game);
    let is_left_of = |places: &[f32], pair: [&str; 2]| {
        let [one, other] = pair.map(|name| places[names.iter().position(|it| it == name).unwrap()]);
        one < other
    };
    for pair in [["Classic", "Board"], ["Board", "Restart"], ["Go to move 1", "Go to move 2"]] {
        assert!(is_left_of(&before, pair) && !is_left_of(&after, pair), "{pair:?}");
    }
    assert!(is_left_of(&after, ["Row 1, column 1", "Row 1, column 2"]));
}

#[test]
fn a_shop_s_arabic_name_on_an_english_screen_has_its_words_from_right_to_left() {
    let game = Tablet::in_shop(r#"{"name": "بيت الشاي 7"}"#).fresh();
    assert!(game.shows("بيت الشاي 7") && game.shows("Restart"));
    assert!(game.texts().iter().any(|text| text.galley.text() == "7 الشاي بيت"));
}

#[test]
fn an_arabic_word_s_letters_are_joined_from_right_to_left() {
    // This letter has three joined forms, and only the last in a word hangs below the line.
    let game = Tablet::in_shop(r#"{"name": "ححح"}"#).fresh();
    let word = game.texts().into_iter().find(|it| it.galley.text() == "ححح").unwrap();
    let mut glyphs = word.galley.rows[0].glyphs.clone();
    glyphs.retain(|glyph| !glyph.uv_rect.is_nothing());
    glyphs.sort_by(|one, other| other.pos.x.total_cmp(&one.pos.x));
    let sizes: Vec<_> = glyphs.iter().map(|glyph| glyph.uv_rect.size).collect();
    let [first, middle, last] = sizes[..] else { panic!("{sizes:?}") };
    assert_ne!(first, middle);
    assert!(last.y > 1.3 * first.y.max(middle.y), "{sizes:?}");
}

#[test]
fn the_longest_words_that_a_notice_quotes_fit_its_card() {
    let documents = [
        r#"{"teas": [{"name": "Second Flush Darjeelings", "time": "soon"}]}"#,
        r#"{"settings": {"start_next_round_automatically_now": true}}"#,
        r#"{"teas": [{"name": "Assam", "time": 3, "how long to steep it for the second time": 4}]}"#,
    ];
    for language in Language::all() {
        for document in documents {
            for size in [TABLETS[10], TABLETS[11], PHONES[2]] {
                let tablet = asking_for(language.tag(), document);
                let game = tablet.open(&MemoryStore::default(), size, false);
                assert!(["Darjeelings", "start_next", "steep"].iter().any(|it| game.mentions(it)));
                assert_fits(&game);
                assert!(!is_tablet(size) || page_scroll(&game)[1] == 0.0, "{}", language.tag());
            }
        }
    }
}

#[test]
fn turning_the_screen_round_upsets_no_finger_key_or_history() {
    let mut game = Game::new();
    let at =
        game.click("Ultimate").play(&DRAWN_GAME[..20]).click("Language").rect("العربية").center();
    game.wait(1.0);
    for _ in 0..2 {
        game.touch(1, TouchPhase::Start, at).touch(1, TouchPhase::End, at);
    }
    assert_eq!(tag(&game), "ar");
    let entry = game.nodes().find(|node| node.accesskit_node().data().aria_current().is_some());
    assert!(game.harness.get_by_role(Role::List).rect().contains(entry.unwrap().rect().center()));
    assert_eq!(tag(game.press(Key::ArrowRight)), "hi");
}
