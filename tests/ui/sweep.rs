//! Every screen, at every size, in every language and in a longer one.
//!
//! Every day it tours enough cases to meet each pair of circumstances. A thorough run tours them all.

use std::{
    borrow::Cow,
    collections::HashSet,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
};

use egui::{Rect, Vec2, vec2};
use tic_tac_toe::internals::{self, Language, MemoryStore, PlatformInfo};

use crate::{
    calm::Page,
    driver::{Game, Glossary, SHORT_GAME, TABLET, square},
    effort::effort,
    fit::{CRAMPED, PHONES, TABLETS, assert_fits, is_tablet, page_scroll, scroll},
    puzzle::MONDAY,
    tablet::Tablet,
};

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
    "teas": [
        {"name": "Zhengshanxiaozhongoolong", "time": "29:59"},
        {"name": "Second Flush Darjeeling", "time": 3}
    ]
}"#;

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

/// Goes through every part that comes and goes, calling `check` at each. A notice is there for
/// the first half.
fn tour(game: &mut Game, tablet: &Tablet, mut check: impl FnMut(&Game)) {
    check(game);
    check(game.place(&[5, 2, 1, 9]).click("Hint"));
    check(game.click("Show me"));
    check(game.click("Restart"));
    check(game.place(&[1, 2, 3, 5, 4, 6, 8, 7, 9]));
    check(game.click("Review"));
    check(game.click("Restart").place(&[1, 5, 9, 2, 8, 3, 7]).click("Review"));
    check(game.click("Go to move 2"));
    check(game.click("How to play"));
    check(game.click("Close").click("Tea timer"));
    check(game.click("Oolong, 3 minutes"));
    check(game.click("Three marks").place(&[1, 4, 2, 5, 9, 7]));
    check(game.place(&[3]));
    check(game.click("How to play"));
    check(game.click("Close").click("Vs computer").place(&[5]));
    tablet.wall_seconds.set(MONDAY + 181);
    check(game.step());
    check(game.click("Got it").click("Settings"));
    check(game.click("Reset scores"));
    check(game.click("Reset").click("Language"));
    game.click("Close").click("Classic").click("Perfect");
    for square in [1, 2, 4] {
        game.place(&[square]).wait(1.01);
    }
    check(game);
    check(game.click("Review"));
    check(game.click("Next turning point"));
    check(game.click("Go to move 1"));
    // On a small screen Ultimate scrolls in under the last click, and would pass for its second.
    game.time += 1.0;
    check(game.click("Ultimate").click("How to play"));
    check(game.click("Close").click("Two players"));
    check(game.place(&SHORT_GAME[..5]));
    game.click("Hint").wait(0.7);
    check(game);
    check(game.place(&SHORT_GAME[5..]));
    game.click("Review").wait(2.1);
    check(game);
    check(game.click("Undo"));
    game.click("Hint").wait(0.7);
    check(game);
    assert!(game.shows("Bring back"));
    check(game.click("Daily puzzle"));
    check(game.click("Hint"));
    check(game.place(&[BLUNDER]));
    game.click("Take back").place(&SOLUTION[..1]).wait(1.01);
    check(game.place(&SOLUTION[1..]));
    assert!(game.shows("Another puzzle"));
    check(game.click("Earlier games"));
    check(game.click("Close").click("Leave puzzle").click("Vs computer"));
    game.wait(1.0);
    tablet.wall_seconds.set(MONDAY + 181 + 301);
    check(game.step());
    assert!(game.shows("Keep playing"));
}

/// The same for what a shop brings: its name, a mistake, and three cups of its own teas.
fn shop_tour(game: &mut Game, tablet: &Tablet, mut check: impl FnMut(&Game)) {
    assert!(game.click("Got it").mentions("hide"));
    check(game.click("Vs computer"));
    let teas =
        ["Zhengshanxiaozhongoolong, 29 minutes 59 seconds", "Second Flush Darjeeling, 3 minutes"];
    for tea in [0, 1, 1] {
        check(game.click("Tea timer"));
        check(game.click(teas[tea]));
    }
    for seconds in [181, 1800] {
        tablet.wall_seconds.set(MONDAY + seconds);
        check(game.step());
    }
    check(game.click("Got it"));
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
    let case = Case { size: TABLET, has_shop: cases[0].has_shop, ..Case::default() };
    let (mut game, tablet) = open(case, glossary.clone());
    check(&mut game, &tablet, case);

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
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
            game.harness.render().unwrap().save(&path).unwrap();
            println!("{case:?} failed: see {}", path.display());
        }
        has_failed
    };
    assert_eq!(cases.into_iter().filter(fails).count(), 0);
}

fn open(case: Case, glossary: Glossary) -> (Game, Tablet) {
    let mut tablet = Tablet::in_shop(if case.has_shop { SHOP } else { "" });
    tablet.requested_language = Some(case.language.tag().into());
    tablet.wall_seconds.set(MONDAY);
    tablet
        .platform_info
        .set(PlatformInfo { text_scale: 1.0 + case.larger_text, ..PlatformInfo::default() });
    let theme = if case.is_dark { "dark" } else { "light" };
    let store = MemoryStore::holding(format!(
        r#"{{"version": 2, "notice": "mended",
            "scores": [{{"rules": "classic", "opponent": "easy", "player_1": 128, "ties": 10, "player_2": 99}}],
            "settings": {{"theme": "{theme}", "face_to_face": {}}}}}"#,
        case.face_to_face
    ));
    let mut app = internals::app(tablet.clone(), &store, true);
    if case.is_stretched {
        app = internals::reworded(app, stretched);
    }
    let mut game = Game::running(app, case.size);
    game.glossary = glossary;
    (game, tablet)
}

/// Whether the page scrolls, or the card does in its own place.
fn anything_scrolls(game: &Game) -> bool {
    game.nodes().filter_map(|node| scroll(&node)).any(|[_, most]| most > 0.0)
}

fn check(game: &mut Game, tablet: &Tablet, case: Case) {
    // Within the page, so that scrolling does not count as moving.
    let on_page = |game: &Game, name| game.rect(name).translate(vec2(0.0, page_scroll(game)[0]));
    let board = on_page(game, "Board");
    assert!((board.width() - board.height()).abs() < 0.01);
    assert!(board.width() >= 0.55 * case.size.min_elem(), "the board is only {}", board.width());
    let is_plain = case.larger_text == 0.0;
    let tour = if case.has_shop { shop_tour } else { tour };
    let is_long_winded = case.is_stretched || case.has_shop || case.language != Language::default();
    let (mut ready_teas, mut has_scrolled) = (0, false);
    tour(game, tablet, |game: &Game| {
        assert_fits(game);
        let scrolls = page_scroll(game)[1] > 0.0;
        if let Some(page) = Page::of(game) {
            page.assert_uncrowded();
            page.assert_centred_in_portrait();
            // A phone on its side scrolls to a tea when it is ready, and a guest may scroll away.
            let is_news = std::mem::replace(&mut ready_teas, page.ready_teas().len()) < ready_teas;
            if is_news || !scrolls || case.size.x < case.size.y {
                page.assert_ready_teas_are_named(false);
            }
            if case.face_to_face && !scrolls {
                page.assert_ready_teas_are_named(true);
            }
            if case.face_to_face && !anything_scrolls(game) {
                page.assert_both_sides_are_told(is_long_winded);
            }
        }
        let now = on_page(game, "Board");
        assert!(
            now.min.distance(board.min) + now.max.distance(board.max) < 0.01,
            "{board} became {now}"
        );
        has_scrolled |= scrolls;
    });

    let is_phone = is_plain && PHONES.contains(&case.size);
    let first_screen = Rect::from_min_size(egui::Pos2::ZERO, case.size);
    let misfit = if is_plain && is_tablet(case.size) && has_scrolled {
        Some(Misfit::TabletScrolls)
    } else if is_phone && !first_screen.contains_rect(board) {
        Some(Misfit::BoardIsOutOfView)
    } else {
        None
    };
    assert_eq!(misfit, known_misfit(case));
    assert!(!is_phone || board.width() >= 9.0 * 28.0, "no room for 81 squares in {board}");
}

#[derive(Debug, PartialEq)]
enum Misfit {
    TabletScrolls,
    BoardIsOutOfView,
}

/// Each of these must still happen, so that none can hide a wider fault or outlive its cause.
fn known_misfit(case: Case) -> Option<Misfit> {
    let is_plain_face_to_face = case.face_to_face && case.larger_text == 0.0;
    if is_plain_face_to_face && case.is_stretched && case.size == vec2(600.0, 860.0) {
        // Every real language fits the narrowest tablet's two edges, and the made-up one does not.
        Some(Misfit::TabletScrolls)
    } else if is_plain_face_to_face && case.size == vec2(844.0, 340.0) {
        // The far edge and a board of 81 squares do not both fit in this height.
        Some(Misfit::BoardIsOutOfView)
    } else {
        None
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
    let sizes = [TABLET, TABLETS[6], TABLETS[10], TABLETS[11], PHONES[1], PHONES[2], PHONES[4]];
    let in_each = |case| Language::all().skip(1).map(move |language| Case { language, ..case });
    sweep(pairwise(both_seatings(sizes).flat_map(in_each), |it| {
        [it.language.tag().into(), is_tablet(it.size).to_string(), it.face_to_face.to_string()]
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
fn the_smallest_window_that_promises_large_squares_in_ultimate_has_them() {
    let sizes = (700..=1000).step_by(50).map(|long| vec2(700.0, long as f32));
    for case in both_seatings(sizes.flat_map(|size| [size, size.yx()])) {
        let (game, _tablet) = open(case, Glossary::default());
        assert!(game.rect("Board").width() >= 9.0 * 43.99, "{case:?}");
    }
}
