//! Every screen, at every size, in every language and in a longer one.
//!
//! Every day it tours enough cases to meet each pair of circumstances. A thorough run tours them all.

use std::{
    borrow::Cow,
    collections::HashSet,
    panic::{AssertUnwindSafe, catch_unwind},
};

use egui::{Rect, Vec2, accesskit::Role, vec2};
use egui_kittest::kittest::NodeT;

use super::{
    buttons::BUTTONS,
    calm::Page,
    driver::{Game, Glossary, SHEET, SHORT_GAME, TABLET, square},
    fit::{CRAMPED, PHONES, TABLETS, assert_fits, holds, is_tablet, page_scroll},
    puzzle::MONDAY,
    tablet::Tablet,
};
use crate::effort::effort;
use crate::{game::Opponent, language::Language, save::MemoryStore, view::PlatformInfo};

/// A made-up language: each word, with its space, is at least 40% longer than in English.
fn stretched(english: &str) -> Cow<'_, str> {
    let stretch = |piece: &str| {
        let (word, rest) =
            piece.split_at(piece.trim_end_matches(|it: char| !it.is_alphabetic()).len());
        let extra = if word.len() > 1 { ((word.len() + 1) * 2).div_ceil(5) } else { 0 };
        [word, &"anetanet"[..extra], rest].concat()
    };
    english.split_inclusive(|it: char| !it.is_alphabetic()).map(stretch).collect()
}

#[derive(Clone, Copy, Debug, Default)]
struct Case {
    size: Vec2,
    face_to_face: bool,
    is_dark: bool,
    is_stretched: bool,
    language: Language,
    larger_text: f32,
    has_shop: bool,
}

/// Names as long as they may be, and a mistake with a long message.
const SHOP: &str = r#"{
    "name": "Mrs Featherstonehaugh's Wharf Tea Rooms!",
    "colour": "pink",
    "hide": ["everything"],
    "address": "https://example.com/",
    "teas": [
        {"name": "Zhengshanxiaozhongoolong", "time": "29:59"},
        {"name": "Second Flush Darjeeling, Margaret's Hope", "time": [3, 4, 5],
            "note": "Water at 95 °C, and best without milk"},
        {"name": "Wuyi Mountain Rock Tea 2", "time": 4}
    ]
}"#;
const TEAS: [&str; 3] = [
    "Zhengshanxiaozhongoolong",
    "Second Flush Darjeeling, Margaret's Hope",
    "Wuyi Mountain Rock Tea 2",
];

/// For Monday's puzzle.
const BLUNDER: u8 = 1;
const SOLUTION: [u8; 2] = [9, 6];

impl Game {
    /// Plays as a screen reader does, which takes one frame a move where a click takes four.
    fn place(&mut self, squares: &[u8]) -> &mut Self {
        for &number in squares {
            self.control(&square(number)).click_accesskit();
            self.step();
        }
        self
    }
}

/// Whether a screen is part of the same moment as the one before.
#[derive(Clone, Copy, PartialEq)]
enum Moment {
    New,
    Same,
}

/// Goes through every part that comes and goes, calling `see` at each. A notice is there for
/// the first half.
fn tour(game: &mut Game, tablet: &Tablet, see: &mut dyn FnMut(&Game, Moment)) {
    use Moment::{New, Same};
    see(game, New);
    see(game.place(&[5, 2]), Same);
    see(game.place(&[1, 9]).click("Hint"), New);
    see(game.click("Show me"), Same);
    see(game.click("Show me"), Same);
    see(game.pause().click("Restart"), New);
    see(game.place(&[1, 2]), Same);
    see(game.place(&[3, 5, 4, 6, 8, 7, 9]), New);
    see(game.pause().click("Review"), New);
    game.pause().click("Back to latest move").pause().click("Restart");
    see(game.place(&[1, 5, 9, 2, 8, 3, 7]).pause().click("Review"), New);
    see(game.click("Go to move 2"), New);
    see(game.open("How to play"), New);
    see(game.close().open("Tea timer"), New);
    see(game.click("Oolong, 3 minutes").pause(), New);
    see(game.choose("Three marks").place(&[1, 4, 2, 5, 9, 7]), New);
    see(game.place(&[3]), Same);
    see(game.open("How to play"), New);
    see(game.close().choose("Vs computer"), New);
    if game.shows(SHEET) {
        see(game.click(SHEET), New);
    }
    see(game.close().place(&[5]), New);
    tablet.wall_seconds.set(MONDAY + 181);
    see(game.step(), Same);
    game.pause().click("Dismiss").pause();
    see(game.click("Got it").open("Settings"), New);
    see(game.click("Reset scores"), New);
    see(game.pause().click("Reset").open("Language"), New);
    game.close().choose("Classic").choose("Perfect");
    for square in [1, 2, 4] {
        game.place(&[square]).wait(1.01);
    }
    see(game, New);
    game.wait(1.0);
    see(game, Same);
    see(game.click("Review"), New);
    see(game.click("Next turning point"), Same);
    see(game.click("Next turning point"), Same);
    see(game.click("Go to move 1"), New);
    see(game.choose("Ultimate").open("How to play"), New);
    see(game.close().choose("Two players"), New);
    see(game.place(&SHORT_GAME[..5]), New);
    game.click("Hint").wait(0.7);
    see(game, Same);
    see(game.place(&SHORT_GAME[5..]), New);
    see(game.open("Take it with you"), New);
    game.close();
    game.click("Review").wait(2.1);
    see(game, New);
    see(game.click("Show me"), Same);
    see(game.click("Go to move 1"), Same);
    see(game.click("Back to latest move").pause().click("Undo"), New);
    game.pause().click("Hint").wait(0.7);
    see(game, New);
    assert!(game.shows("Bring back"));
    see(game.choose("Daily puzzle"), New);
    see(game.click("Hint"), Same);
    see(game.click("Hint"), New);
    see(game.place(&[BLUNDER]), New);
    game.pause().click("Take back").place(&SOLUTION[..1]).wait(1.01);
    see(game.place(&SOLUTION[1..]), New);
    assert!(game.shows("Another puzzle"));
    see(game.click("Earlier games"), New);
    see(game.close().click("Ultimate puzzle"), New);
    see(game.click("Hint"), Same);
    see(game.pause().click("Leave puzzle").choose("Vs computer"), New);
    game.wait(1.0);
    tablet.wall_seconds.set(MONDAY + 181 + 301);
    see(game.step(), New);
    assert!(game.shows("Keep playing"));
}

/// The same for what a shop brings: its name, a mistake, and three cups of its own teas, which
/// become ready beside a hint.
fn shop_tour(game: &mut Game, tablet: &Tablet, see: &mut dyn FnMut(&Game, Moment)) {
    see(game.click("Got it"), Moment::New);
    for (tea, time) in TEAS.iter().zip(["29 minutes 59 seconds", "3 minutes", "4 minutes"]) {
        see(game.open("Tea timer"), Moment::New);
        see(game.click(&format!("{tea}, {time}")), Moment::New);
    }
    for opponent in ["Vs computer", "Two players"] {
        see(game.choose(opponent), Moment::New);
    }
    see(game.place(&[5, 2, 1, 9]).click("Hint"), Moment::New);
    for seconds in [181, 1800] {
        tablet.wall_seconds.set(MONDAY + seconds);
        see(game.step(), Moment::Same);
    }
    see(game.choose("Vs computer"), Moment::New);
    see(game.click("All timers and notices"), Moment::New);
    let buttons = game.nodes().filter(|it| it.accesskit_node().role() == Role::Button);
    let teas = buttons.filter_map(|it| it.accesskit_node().description());
    assert_eq!(
        teas.filter(|it| TEAS.iter().any(|tea| it.starts_with(tea))).count(),
        6,
        "two buttons for each"
    );
    see(game.pause().click("Got it"), Moment::New);
}

/// Few of the cases, among which each value of a circumstance still meets each of every other.
fn pairwise<const N: usize>(
    cases: impl Iterator<Item = Case>,
    circumstances: fn(&Case) -> [String; N],
) -> Vec<Case> {
    let pairs = |case: &Case| {
        let values: Vec<_> = circumstances(case).into_iter().enumerate().collect();
        let places = (0..N).flat_map(|one| (0..one).map(move |other| [one, other]));
        places.map(|pair| pair.map(|at| values[at].clone())).collect::<HashSet<_>>()
    };
    let mut cases: Vec<Case> = cases.collect();
    fastrand::Rng::with_seed(1).shuffle(&mut cases);
    let mut unmet: HashSet<_> = cases.iter().flat_map(pairs).collect();
    let mut chosen = Vec::new();
    while !unmet.is_empty() {
        let best =
            cases.iter().max_by_key(|case| pairs(case).intersection(&unmet).count()).unwrap();
        unmet = &unmet - &pairs(best);
        chosen.push(*best);
    }
    println!("{} of {} cases", chosen.len(), cases.len());
    effort(chosen, cases)
}

/// Tries every case, and leaves a picture of each screen that fails.
fn sweep(cases: Vec<Case>) {
    let glossary = Glossary::default();
    for size in [TABLET, PHONES[2]] {
        let case = Case { size, has_shop: cases[0].has_shop, ..Case::default() };
        let (mut game, tablet) = open(case, glossary.clone());
        let tour = if case.has_shop { shop_tour } else { tour };
        tour(&mut game, &tablet, &mut |game, _| game.learn_names());
    }

    let fails = |&case: &Case| {
        let is_learnt = case.is_stretched || case.language != Language::default();
        let mut glossary = glossary.clone();
        glossary.is_learnt = is_learnt;
        let (mut game, tablet) = open(case, glossary);
        let has_failed =
            catch_unwind(AssertUnwindSafe(|| check(&mut game, &tablet, case))).is_err();
        if has_failed {
            let Case { size, face_to_face, is_stretched, larger_text, language, has_shop, .. } =
                case;
            let name = format!(
                "{}-{}x{}-{face_to_face}-{is_stretched}-{has_shop}-{larger_text}.png",
                language.tag(),
                size.x,
                size.y
            );
            let path = std::env::temp_dir().join(name);
            game.harness.render().unwrap().save(&path).unwrap();
            println!("{case:?} failed: see {}", path.display());
        }
        has_failed
    };
    assert_eq!(cases.into_iter().filter(fails).count(), 0);
}

fn open(case: Case, glossary: Glossary) -> (Game, Tablet) {
    let mut tablet =
        Tablet::in_shop(if case.has_shop { SHOP } else { r#"{"address": "example.com"}"# });
    tablet.requested_language = Some(case.language.tag().into());
    tablet.wall_seconds.set(MONDAY);
    tablet.platform_info.set(PlatformInfo {
        text_scale: 1.0 + case.larger_text,
        can_share: true,
        can_copy: true,
        ..PlatformInfo::default()
    });
    let theme = if case.is_dark { "dark" } else { "light" };
    let store = MemoryStore::holding(format!(
        r#"{{"version": 2, "notice": "mended",
            "scores": [{{"rules": "classic", "opponent": "easy", "player_1": 128, "ties": 10, "player_2": 99}}],
            "settings": {{"theme": "{theme}", "face_to_face": {}}}}}"#,
        case.face_to_face
    ));
    let mut app = tablet.app(&store, true);
    if case.is_stretched {
        app = app.reworded(stretched);
    }
    let mut game = Game::running(app, case.size);
    game.glossary = glossary;
    (game, tablet)
}

fn check(game: &mut Game, tablet: &Tablet, case: Case) {
    let has_room = holds(case.size, vec2(360.0, 600.0)) || holds(case.size, vec2(660.0, 330.0));
    // Within the page, so that scrolling does not count as moving.
    let on_page = |game: &Game, name| {
        let node = game.named(name);
        let mut around = std::iter::successors(node.parent(), egui_kittest::Node::parent);
        let scrolled = around.find_map(|it| super::fit::scroll(&it)).unwrap_or_default()[0];
        node.rect().translate(vec2(0.0, scrolled))
    };
    let is_same =
        |one: Rect, other: Rect| one.min.distance(other.min) + one.max.distance(other.max) < 0.01;
    // Face to face has a board of its own, as it has a second edge.
    let (mut boards, mut last_buttons) = ([None; 2], Vec::new());
    let tour = if case.has_shop { shop_tour } else { tour };
    tour(game, tablet, &mut |game, moment| {
        assert_fits(game);
        let has_two_edges =
            case.face_to_face && game.harness.state().round().opponent() == Opponent::Friend;
        let board = on_page(game, "Board");
        let first = *boards[usize::from(has_two_edges)].get_or_insert(board);
        assert!(is_same(first, board), "{first} became {board}");
        assert!((board.width() - board.height()).abs() < 0.01);
        assert!(board.width() >= least_board(case, has_two_edges), "the board is only {board}");

        let Some(page) = Page::of(game) else { return };
        page.assert_uncrowded();
        page.assert_no_word_is_cut(&TEAS);
        if has_room && case.larger_text == 0.0 && (is_tablet(case.size) || !has_two_edges) {
            assert_eq!(page_scroll(game)[1], 0.0, "the page scrolls");
            page.assert_every_control_is_in_view();
        }
        if has_two_edges && page_scroll(game)[1] == 0.0 {
            page.assert_both_sides_are_told();
        }
        let shown = BUTTONS.into_iter().filter(|name| game.has_control(name));
        let buttons: Vec<(&str, Rect)> = shown.map(|name| (name, on_page(game, name))).collect();
        for (name, rect) in std::mem::replace(&mut last_buttons, buttons) {
            assert!(moment == Moment::New || is_same(rect, on_page(game, name)), "{name} moved");
        }
    });
}

fn least_board(case: Case, has_two_edges: bool) -> f32 {
    match (case.size.x, case.size.y) {
        _ if case.larger_text > 0.0 => 252.0,
        (768.0, 1024.0) if !has_two_edges => 0.7 * 768.0,
        (390.0, 664.0) if !has_two_edges => 0.88 * 390.0,
        (700.0.., 700.0..) => 9.0 * 43.99,
        _ if has_two_edges => 252.0,
        _ => (0.45 * case.size.min_elem()).max(252.0),
    }
}

/// Each size, with and without Face to face.
fn both_seatings(sizes: impl IntoIterator<Item = Vec2>) -> impl Iterator<Item = Case> {
    sizes.into_iter().enumerate().flat_map(|(index, size)| {
        [false, true].map(|face_to_face| {
            let is_dark = (index % 2 == 0) == face_to_face;
            Case { size, face_to_face, is_dark, ..Case::default() }
        })
    })
}

fn all_sizes() -> impl Iterator<Item = Vec2> {
    TABLETS.into_iter().chain(PHONES).chain(CRAMPED)
}

#[test]
fn the_made_up_language_is_longer_by_two_fifths() {
    let english = include_str!("../../assets/locales/en.ftl").split_whitespace();
    let english =
        english.filter(|word| word.starts_with(char::is_alphabetic)).collect::<Vec<_>>().join(" ");
    assert!(stretched(&english).len() as f32 >= 1.4 * english.len() as f32);
}

#[test]
fn everything_fits_and_the_board_never_moves() {
    let cases = both_seatings(all_sizes())
        .flat_map(|case| [false, true].map(|is_stretched| Case { is_stretched, ..case }));
    sweep(pairwise(cases, |it| {
        [it.size.to_string(), it.face_to_face.to_string(), it.is_stretched.to_string()]
    }));
}

#[test]
fn so_it_does_in_every_language() {
    // The least room that each arrangement gets.
    let sizes = [TABLET, TABLETS[1], TABLETS[10], TABLETS[15], TABLETS[16], PHONES[2], PHONES[5]];
    let in_each = |case| Language::all().skip(1).map(move |language| Case { language, ..case });
    sweep(pairwise(both_seatings(sizes).flat_map(in_each), |it| {
        let shape = (is_tablet(it.size), it.size.x > it.size.y);
        [it.language.tag().into(), format!("{shape:?}"), it.face_to_face.to_string()]
    }));
}

#[test]
fn so_it_does_with_a_shop_s_long_names_and_three_cups() {
    let with_shop = |case: Case| Case { has_shop: true, is_stretched: !case.face_to_face, ..case };
    sweep(both_seatings(all_sizes()).map(with_shop).collect());
}

#[test]
fn so_it_does_with_larger_text() {
    let sizes = TABLETS[..2].iter().chain(&TABLETS[10..12]).chain(&PHONES).copied();
    let larger =
        |case: Case| Case { larger_text: if case.face_to_face { 0.25 } else { 0.5 }, ..case };
    sweep(pairwise(both_seatings(sizes).map(larger), |it| {
        [is_tablet(it.size), it.size.x > it.size.y, it.face_to_face].map(|is| is.to_string())
    }));
}

#[test]
fn so_it_does_at_the_sizes_in_between() {
    let mut rng = fastrand::Rng::with_seed(6);
    let random_case = |_| {
        let size = vec2(rng.u16(320..1400).into(), rng.u16(320..1400).into());
        let (face_to_face, is_dark, is_stretched) = (rng.bool(), rng.bool(), rng.bool());
        Case { size, face_to_face, is_dark, is_stretched, ..Case::default() }
    };
    sweep((0..effort(6, 60)).map(random_case).collect());
}

#[test]
fn the_code_is_whole_in_view_with_its_buttons_at_every_size_and_in_every_language() {
    let save = r#"{"version": 4, "round": {"moves": [5]}}"#;
    let cases = all_sizes().flat_map(|size| Language::all().map(move |it| (size, it)));
    let glossary = Glossary::default();
    let first = [(TABLET, Language::default())];
    for (size, language) in first.into_iter().chain(cases.step_by(effort(4, 1))) {
        let (_, tablet) = open(Case { language, ..Case::default() }, Glossary::default());
        let mut game = tablet.open(&MemoryStore::holding(save), size, false);
        game.glossary = glossary.clone();
        game.glossary.is_learnt = language != Language::default();
        game.click("Take it with you");
        assert_fits(&game);
        let code = game.named("QR code of this game");
        let mut around = std::iter::successors(code.parent(), egui_kittest::Node::parent);
        let is_whole = around.all(|it| {
            it.accesskit_node().raw_bounds().is_none()
                || it.rect().expand(0.1).contains_rect(code.rect())
        });
        assert!(is_whole || CRAMPED.contains(&size), "{size} {language:?}");
        assert!(["Share", "Copy link"].iter().all(|it| game.shows(it)));
    }
}

#[test]
fn the_smallest_window_that_promises_large_squares_in_ultimate_has_them() {
    let sizes = (700..=1000).step_by(50).map(|long| vec2(700.0, long as f32));
    for case in both_seatings(sizes.flat_map(|size| [size, size.yx()])) {
        let (game, _tablet) = open(case, Glossary::default());
        assert!(game.rect("Board").width() >= 9.0 * 43.99, "{case:?}");
    }
}
