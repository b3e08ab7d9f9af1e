//! The game beside another program's widgets.

use egui::{CursorIcon, FontData, FontDefinitions, FontFamily, Key, accesskit::Role, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use tic_tac_toe::{
    TicTacToeApp,
    game::{Level, Opponent, Round, Rules},
    internals,
};

use crate::driver::square;

const PANEL_WIDTH: f32 = 250.0;

struct Host {
    game: TicTacToeApp,
    clicks: u32,
    text: String,
    has_window: bool,
}

type Window = Harness<'static, Host>;

fn open() -> Window {
    let host = Host {
        game: TicTacToeApp::with_seed(7),
        clicks: 0,
        text: String::new(),
        has_window: false,
    };
    let show = |ui: &mut egui::Ui, host: &mut Host| {
        if ui.cumulative_pass_nr() == 0 {
            ui.set_fonts(host_fonts());
        }
        egui::Panel::left("host").exact_size(PANEL_WIDTH).show(ui, |ui| {
            host.clicks += u32::from(ui.button("Order tea").clicked());
            let label = ui.label("Name");
            ui.text_edit_singleline(&mut host.text).labelled_by(label.id);
        });
        host.game.show(ui);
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
    let font = FontData::from_static(include_bytes!("../../assets/fonts/Fraunces-SemiBold.ttf"));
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
    click(&mut window, &square(5));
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
    click(&mut window, &square(5));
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
    click(&mut window, &square(5));
    assert_eq!(moves(&window), [""; 0]);
}

#[test]
fn a_square_under_a_hosts_window_is_not_hovered() {
    for has_window in [false, true] {
        let mut window = open();
        window.state_mut().has_window = has_window;
        window.run();
        window.get_by_label(&square(5)).hover();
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
    assert_eq!(window.get_by_label(&square(53)).value().as_deref(), Some("X"));
}

#[test]
fn the_default_apps_puzzle_is_todays() {
    struct RealClock;
    impl internals::Platform for RealClock {}

    let puzzle = |app: TicTacToeApp| {
        let mut window = Harness::new_eframe(|_| app);
        window.get_by_label("Daily puzzle").click_accesskit();
        window.run();
        window.state().round().position()
    };
    let todays = || puzzle(internals::app(RealClock, &internals::MemoryStore::default(), false));
    // Midnight may pass in between.
    let [before, default, after] = [todays(), puzzle(TicTacToeApp::default()), todays()];
    assert!(default == before || default == after);
}
