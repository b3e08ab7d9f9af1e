//! The game beside another program's widgets, through the crate's interface alone.

#![allow(clippy::unwrap_used, reason = "a test's helpers should panic too")]

use egui::{CursorIcon, FontData, FontDefinitions, FontFamily, Key, accesskit::Role, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use tic_tac_toe::{
    HostError, Response, TicTacToeApp,
    game::{Day, Level, Mark, Opponent, Outcome, Puzzle, Round, Rules},
};

const CENTRE: &str = "Row 2, column 2";
const PANEL_WIDTH: f32 = 250.0;

struct Host {
    game: TicTacToeApp,
    clicks: u32,
    text: String,
    has_window: bool,
    /// Those of the frames in which something happened.
    responses: Vec<Response>,
}

type Window = Harness<'static, Host>;

fn open() -> Window {
    hosting(TicTacToeApp::with_seed(7))
}

fn hosting(game: TicTacToeApp) -> Window {
    let host =
        Host { game, clicks: 0, text: String::new(), has_window: false, responses: Vec::new() };
    let show = |ui: &mut egui::Ui, host: &mut Host| {
        if ui.cumulative_pass_nr() == 0 {
            ui.set_fonts(host_fonts());
        }
        egui::Panel::left("host").exact_size(PANEL_WIDTH).show(ui, |ui| {
            host.clicks += u32::from(ui.button("Order tea").clicked());
            let label = ui.label("Name");
            ui.text_edit_singleline(&mut host.text).labelled_by(label.id);
        });
        let response = host.game.show(ui);
        host.responses.extend((response != Response::default()).then_some(response));
        if host.has_window {
            let over_board = egui::Area::new(egui::Id::unique("over")).fixed_pos([400.0, 200.0]);
            over_board.show(ui, |ui| ui.allocate_space(vec2(700.0, 400.0)));
        }
    };
    let builder = Harness::builder().with_size(vec2(1300.0, 800.0)).with_pixels_per_point(2.0);
    builder.build_ui_state(show, host)
}

fn host_fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let font = FontData::from_static(include_bytes!("../assets/fonts/Fraunces-SemiBold.ttf"));
    fonts.font_data.insert("the host's".into(), font.into());
    fonts.families.insert(FontFamily::Proportional, vec!["the host's".into()]);
    fonts
}

fn click(window: &mut Window, label: &str) {
    window.get_by_label(label).click();
    window.run();
}

fn press(window: &mut Window, key: Key) {
    window.key_press(key);
    window.run();
}

fn moves(window: &Window) -> Vec<String> {
    window.state().game.round().moves().iter().map(ToString::to_string).collect()
}

#[test]
fn a_hosts_button_and_a_square_work_in_one_window() {
    let mut window = open();
    click(&mut window, "Order tea");
    click(&mut window, CENTRE);
    click(&mut window, "Order tea");
    assert_eq!((window.state().clicks, moves(&window)), (2, vec!["5".into()]));
    assert!(window.query_by_label("Next player: O").is_some());
}

#[test]
fn the_game_keeps_to_the_room_that_it_is_given() {
    let window = open();
    let game = window.get_by_role_and_label(Role::Group, "Tic-tac-toe");
    assert!(game.rect().left() >= PANEL_WIDTH && game.rect().right() <= 1300.0);
    assert!(game.query_all_by_role(Role::Button).all(|it| game.rect().contains_rect(it.rect())));

    // What is painted must agree with the tree.
    let restart = window.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) if text.galley.text() == "Restart" => Some(text.pos),
        _ => None,
    });
    assert!(window.get_by_label("Restart").rect().contains(restart.unwrap()));
}

#[test]
fn keys_go_to_whichever_was_clicked_last() {
    let mut window = open();
    press(&mut window, Key::Num1);
    click(&mut window, CENTRE);
    press(&mut window, Key::Num2);
    window.get_by_role(Role::TextInput).click();
    window.run();
    press(&mut window, Key::Num3);
    assert_eq!(moves(&window), ["5", "2"]);
    assert!(window.get_by_role(Role::TextInput).is_focused());
}

#[test]
fn tab_leads_into_the_game_and_out_again() {
    let mut window = open();
    let mut visits = Vec::new();
    for _ in 0..60 {
        press(&mut window, Key::Tab);
        let stops = ["Order tea", "Restart"].into_iter();
        visits.extend(stops.filter(|&label| window.get_by_label(label).is_focused()));
    }
    assert_eq!(visits[..4], ["Order tea", "Restart", "Order tea", "Restart"]);
}

#[test]
fn a_click_on_a_hosts_window_does_not_fall_through_to_the_board() {
    let mut window = open();
    window.state_mut().has_window = true;
    window.run();
    click(&mut window, CENTRE);
    assert_eq!(moves(&window), [""; 0]);
}

#[test]
fn a_square_under_a_hosts_window_is_not_hovered() {
    for has_window in [false, true] {
        let mut window = open();
        window.state_mut().has_window = has_window;
        window.run();
        window.get_by_label(CENTRE).hover();
        window.run();
        let is_hovered = window.output().platform_output.cursor_icon == CursorIcon::PointingHand;
        assert_eq!(is_hovered, !has_window);
    }
}

#[test]
fn the_hosts_fonts_stay_and_the_host_may_replace_them() {
    let mut window = open();
    click(&mut window, "Language");
    click(&mut window, "Français");
    let families = window.ctx.fonts(|fonts| fonts.definitions().families.clone());
    assert_eq!(families[&FontFamily::Proportional], ["the host's"]);
    window.ctx.set_fonts(host_fonts());
    window.run();
    click(&mut window, "Fermer");
    assert!(window.query_by_label("Fermer").is_none());
}

#[test]
fn the_host_chooses_the_starting_game() {
    let mut window = open();
    let mut round = Round::new(Rules::Ultimate, Opponent::Computer(Level::Easy));
    round.play("53".parse().unwrap()).unwrap();
    window.state_mut().game.set_round(round);
    window.run_steps(8);
    assert!(
        matches!(&moves(&window)[..], [first, reply] if first == "53" && reply.starts_with('3'))
    );
    assert_eq!(window.get_by_label("Centre board, row 1, column 3").value().as_deref(), Some("X"));
}

#[test]
fn the_default_apps_puzzle_is_one_that_the_library_gives_for_about_today() {
    let mut window = hosting(TicTacToeApp::default());
    click(&mut window, "Daily puzzle");
    // The time zone may put the date a day to either side.
    let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let days = (1970..).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=31).filter_map(move |it| Day::new(year, month, it)))
    });
    let puzzles =
        days.skip(now as usize - 1).take(3).map(|it| Puzzle::of_day(Rules::ThreeMarks, it));
    let starts: Vec<_> = puzzles.map(|it| it.unwrap().attempt().position()).collect();
    assert!(starts.contains(&window.state().game.round().position()));
}

#[test]
fn a_frame_tells_of_each_move_and_of_the_end_once() {
    let mut window = open();
    window.state_mut().game.set_round("classic perfect 5 1 2 8 3".parse().unwrap());
    window.run_steps(8);
    click(&mut window, "Row 2, column 3");
    window.run_steps(8);
    click(&mut window, "Undo");

    let told = |it: &Response| {
        let moves = Vec::from_iter(it.moves().iter().map(|(mark, at)| format!("{mark}{at}")));
        (it.changed(), moves.concat(), it.outcome())
    };
    let [set, block, ours, win, undo] = &window.state().responses[..] else {
        panic!("{:?}", window.state().responses)
    };
    assert_eq!([told(set), told(undo)], [(); 2].map(|()| (true, String::new(), None)));
    assert_eq!([told(block), told(ours)], ["O7", "X6"].map(|it| (true, it.into(), None)));
    assert!(matches!(win.moves(), [(Mark::O, _)]) && win.outcome() == Some(Outcome::Win(Mark::O)));
}

#[test]
fn a_hosts_shop_applies_at_once_and_the_game_under_way_goes_on() {
    let mut window = open();
    click(&mut window, CENTRE);
    let shop = r#"{"name": "Leaf & Cup", "start": {"rules": "ultimate"}, "hide": ["hint"]}"#;
    window.state_mut().game.set_shop(shop).unwrap();
    for wrong in ["", "{", "[1]", "<html>", r#"{"error": 500}"#] {
        let refusal = window.state_mut().game.set_shop(wrong);
        assert!(matches!(&refusal, Err(HostError::Shop(cause)) if cause.len() > 9), "{refusal:?}");
    }
    window.run();
    assert!(window.query_all_by_label_contains("Leaf & Cup").next().is_some());
    assert!(window.query_by_label("Hint").is_none());
    assert_eq!(moves(&window), ["5"]);
}

#[test]
fn a_hosts_language_outranks_the_shops_and_an_earlier_choice_and_a_guest_may_change_it() {
    let mut window = open();
    click(&mut window, "Language");
    click(&mut window, "Deutsch");
    press(&mut window, Key::Escape);
    let game = &mut window.state_mut().game;
    game.set_language("fr-CA").unwrap();
    game.set_shop(r#"{"language": "es"}"#).unwrap();
    assert_eq!(game.set_language("tlh"), Err(HostError::Language("tlh".into())));
    window.run();
    click(&mut window, "Langue");
    click(&mut window, "English");
    assert!(window.query_by_label("Close").is_some());
}

#[test]
fn a_restored_game_is_whole_and_the_computer_makes_the_move_that_was_due() {
    let mut window = open();
    click(&mut window, "Vs computer");
    click(&mut window, CENTRE);
    let save = window.state().game.save();

    let mut game = TicTacToeApp::with_seed(8);
    game.restore(&save).unwrap();
    assert_eq!(game.restore(r#"{"version": 99}"#), Err(HostError::NewerSave));
    assert!(matches!(game.restore(&save[..40]), Err(HostError::DamagedSave(_))));
    assert_eq!(game.save(), save);
    let mut window = hosting(game);
    window.run_steps(8);
    assert!(matches!(&moves(&window)[..], [first, _] if first == "5"));
}

#[test]
fn a_host_may_give_the_same_shop_and_language_in_every_frame() {
    let mut window = open();
    window.state_mut().game.set_round("classic easy 5".parse().unwrap());
    for _ in 0..12 {
        window.state_mut().game.set_shop(r#"{"name": "Leaf & Cup"}"#).unwrap();
        window.state_mut().game.set_language("fr").unwrap();
        window.step();
    }
    assert_eq!((moves(&window).len(), window.state().responses.len()), (2, 2));
}

#[test]
fn a_hosts_round_outlasts_a_later_shop_and_a_save() {
    let day = Day::new(2027, 3, 1).unwrap();
    let puzzles = [Rules::ThreeMarks, Rules::Ultimate].map(|it| Puzzle::of_day(it, day).unwrap());
    let computer_first = Round::with_computer_first(Rules::Ultimate, Level::Hard);
    for round in puzzles.iter().map(Puzzle::attempt).chain([computer_first]) {
        let [mut game, mut restored] = [7, 8].map(TicTacToeApp::with_seed);
        game.set_round(round.clone());
        game.set_shop(r#"{"start": {"rules": "ultimate"}}"#).unwrap();
        restored.restore(&game.save()).unwrap();
        assert_eq!(restored.round().to_string(), round.to_string());
        assert_eq!(restored.round().position(), round.position());
    }
}

#[test]
fn a_kiosk_that_is_restored_long_after_its_host_began_keeps_the_game() {
    let kiosk = || {
        let mut game = TicTacToeApp::with_seed(7);
        game.set_shop(r#"{"kiosk": true}"#).unwrap();
        game
    };
    let mut window = hosting(kiosk());
    click(&mut window, CENTRE);
    let mut game = kiosk();
    game.restore(&window.state().game.save()).unwrap();
    window.state_mut().game = game;
    window.input_mut().time = Some(3600.0);
    window.step();
    assert_eq!(moves(&window), ["5"]);
}

#[test]
fn a_seed_gives_the_same_game_against_strong() {
    let play = |_| {
        let mut window = open();
        let round = Round::with_computer_first(Rules::Ultimate, Level::Perfect);
        window.state_mut().game.set_round(round);
        for _ in 0..4 {
            window.run_steps(8);
            let mut round = window.state().game.round().clone();
            round.play(round.position().legal_moves().last().unwrap()).unwrap();
            window.state_mut().game.set_round(round);
        }
        moves(&window)
    };
    let [first, second] = [0, 1].map(play);
    assert_eq!((first.len(), &first), (8, &second));
}

#[test]
fn the_default_apps_hint_comes_from_another_thread_and_is_the_librarys() {
    let mut window = hosting(TicTacToeApp::default());
    let round: Round = "ultimate friend 55 51 13 35 57".parse().unwrap();
    let at = round.position().hint().unwrap().best_move().square();
    window.state_mut().game.set_round(round);
    window.run();
    window.get_by_label("Hint").click();
    let square = format!("bottom left board, row {}, column {}:", at.row() + 1, at.column() + 1);
    let names_it = |node: &egui_kittest::kittest::AccessKitNode| {
        node.value().or(node.label()).is_some_and(|it| it.to_lowercase().contains(&square))
    };
    let arrives = (0..3000).any(|_| {
        window.step();
        std::thread::sleep(std::time::Duration::from_millis(10));
        window.query_all_by(names_it).next().is_some()
    });
    assert!(arrives, "no hint names {square}");
}
