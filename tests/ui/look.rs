//! What is painted: motion, themes and the far side.

use egui::{Color32, Pos2, Shape, Visuals, epaint::TextShape, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use tic_tac_toe::TicTacToeApp;

use crate::driver::{Game, square};

const CARD: Color32 = Color32::from_rgb(0xFF, 0xFB, 0xF2);
const X: Color32 = Color32::from_rgb(0xA6, 0x38, 0x20);
const GOLD: Color32 = Color32::from_rgb(0xF9, 0xD7, 0x77);
const O: Color32 = Color32::from_rgb(0x17, 0x63, 0x5E);

impl Game {
    /// The colours really painted at some points.
    fn colours<const N: usize>(&mut self, points: [Pos2; N]) -> [Color32; N] {
        self.harness.remove_cursor();
        let image = self.step().harness.render().unwrap();
        points.map(|at| {
            let [red, green, blue, _] = image.get_pixel(at.x as u32, at.y as u32).0;
            Color32::from_rgb(red, green, blue)
        })
    }

    /// Points in a square, given as shares of its side from its centre.
    fn within(&self, number: u8, across: f32, down: f32) -> Pos2 {
        self.centre(number) + vec2(across, down) * self.rect(&square(number)).width()
    }

    /// The width of the stroke that joins the centres of two squares.
    fn line_between(&self, from: u8, to: u8) -> Option<f32> {
        let ends = [self.centre(from), self.centre(to)];
        self.picture().into_iter().find_map(|shape| match shape {
            Shape::Path(path) if path.points.len() == 2 => (0..2)
                .all(|end| path.points[end].distance(ends[end]) < 0.5)
                .then_some(path.stroke.width),
            _ => None,
        })
    }

    fn largest_text(&self) -> String {
        let size = |text: &TextShape| text.galley.job.sections[0].format.font_id.size;
        let largest =
            self.texts().into_iter().max_by(|one, other| size(one).total_cmp(&size(other)));
        largest.unwrap().galley.text().into()
    }

    fn has_leaves(&self) -> bool {
        let green = Color32::from_rgb(0x4F, 0x7A, 0x45);
        self.picture().iter().any(|shape| matches!(shape, Shape::Path(path) if path.fill == green))
    }
}

#[test]
fn every_winning_mark_stays_whole_with_the_line_behind_it() {
    let cases: [(&[u8], &[u8]); 2] =
        [(&[1, 2, 5, 3, 9], &[1, 5, 9]), (&[1, 2, 3, 4, 7, 6, 9, 8, 5], &[1, 3, 5, 7, 9])];
    for (moves, winning) in cases {
        let mut game = Game::new();
        game.play(moves).wait(3.0);
        for &number in winning {
            let arms = [
                (0.0, 0.0),
                (-0.15, -0.15),
                (0.15, -0.15),
                (-0.15, 0.15),
                (0.15, 0.15),
                (0.0, 0.3),
            ];
            let colours = game.colours(arms.map(|(x, y)| game.within(number, x, y)));
            assert_eq!(colours, [X, X, X, X, X, GOLD], "square {number}");
        }
    }
}

#[test]
fn the_winning_squares_fill_one_after_another() {
    let mut game = Game::new();
    game.play(&[1, 4, 2, 5, 3]);
    let mut seen = Vec::new();
    for _ in 0..18 {
        // Two points in each, as a leaf may be over one.
        let points = [1, 2, 3].map(|it| [-0.27, 0.27].map(|y| game.within(it, 0.0, y)));
        let colours = game.colours::<6>(points.as_flattened().try_into().unwrap());
        seen.push([0, 2, 4].map(|index| colours[index..index + 2].contains(&GOLD)));
        game.wait(0.035);
    }
    seen.dedup();
    assert_eq!(seen, [[false; 3], [true, false, false], [true, true, false], [true; 3]]);
}

#[test]
fn both_winning_lines_pulse_three_times_and_never_thin() {
    let mut game = Game::new();
    game.play(&[2, 5, 3, 6, 4, 8, 7, 9, 1]).wait(0.64);
    let mut widths = Vec::new();
    for _ in 0..60 {
        assert_eq!(game.step().line_between(1, 3), game.line_between(1, 7));
        widths.push(game.line_between(1, 3).unwrap());
        game.wait(0.045);
    }
    let at_rest = widths[59];
    assert!(widths.iter().all(|&width| width >= at_rest));
    assert_eq!(widths.windows(3).filter(|it| it[0] < it[1] && it[1] >= it[2]).count(), 3);
    assert_eq!(game.wait(60.0), 0);
}

#[test]
fn leaves_drift_for_a_person_s_win_only_and_any_score_bumps() {
    let height_of_one = |game: &Game| {
        game.texts().into_iter().find(|text| text.galley.text() == "1").unwrap().pos.y
    };
    let [mut won, mut drawn, mut lost] = [Game::new(), Game::new(), Game::against("Perfect")];
    won.play(&[1, 4, 2, 5, 3]);
    drawn.play(&[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    lost.finish_round();
    for (mut game, has_leaves) in [(won, true), (drawn, false), (lost, false)] {
        let at_rest = height_of_one(&game);
        game.wait(0.6);
        assert!(height_of_one(&game) < at_rest - 4.0);
        assert_eq!(game.has_leaves(), has_leaves);
        game.wait(1.1);
        assert_eq!((game.has_leaves(), height_of_one(&game)), (false, at_rest));
    }
}

#[test]
fn reduce_motion_shows_the_end_at_once() {
    for moves in [&[5][..], &[1, 4, 2, 5, 3], &[1, 2, 3, 5, 4, 6, 8, 7, 9]] {
        let (mut moving, mut still) = (Game::new(), Game::new());
        still.set("Reduce motion").wait(1.0);
        let first_frame = still.play(moves).picture();
        assert!(moving.play(moves).picture().len() != first_frame.len() || moves.len() == 9);
        still.wait(0.1);
        assert_eq!(still.wait(5.0), 0);
        assert!(moving.wait(5.0) > 5);
        assert_eq!(moving.step().picture().len(), first_frame.len());
        assert!(still.step().picture() == first_frame);
    }
}

#[test]
fn a_program_s_run_returns_during_a_celebration() {
    let mut game = Harness::new_eframe(|_| TicTacToeApp::default());
    for number in [1, 4, 2, 5, 3] {
        game.get_by_label(&square(number)).click();
        game.run();
    }
    assert!(game.query_by_label("Winner: X").is_some());
}

#[test]
fn the_rim_and_a_lit_card_show_whose_turn_it_is() {
    let mut game = Game::new();
    let edges = ["Board", "Player 1 (X): 0", "Player 2 (O): 0"]
        .map(|name| game.rect(name).center_top() + vec2(0.0, 1.0));
    let [rim, first, second] = game.colours(edges);
    assert!(rim == X && first == X && second != O);
    let [rim, first, second] = game.play(&[5]).colours(edges);
    assert!(rim == O && first != X && second == O);
}

#[test]
fn restart_stands_out_once_the_round_is_over() {
    let mut game = Game::new();
    let fonts = ["Restart", "Undo"].map(|name| game.rect(name).left_center() + vec2(8.0, 0.0));
    assert_eq!(game.play(&[1, 4, 2, 5]).colours(fonts), [CARD; 2]);
    assert_eq!(game.play(&[3]).colours(fonts), [Color32::from_rgb(0x23, 0x45, 0x3A), CARD]);
}

#[test]
fn the_line_that_advice_speaks_of_is_drawn() {
    assert_eq!(Game::new().play(&[1, 5, 2]).line_between(1, 3), None);
    assert!(Game::new().play(&[1, 5, 2]).click("Hint").line_between(1, 3).is_some());
    assert!(Game::new().play(&[1, 5, 2, 9, 3]).click("Review").line_between(1, 3).is_some());
    let mut game = Game::new();
    game.play(&[5, 2, 1, 9]).click("Hint");
    assert!(game.line_between(1, 7).is_some() && game.line_between(7, 3).is_some());
}

#[test]
fn a_review_of_the_computer_s_mistake_does_not_look_playable() {
    let mut game =
        crate::tablet::saved(r#""round": {"opponent": "easy", "moves": [1, 5, 2, 9, 3]}"#);
    assert!(game.click("Review").mentions("The computer played row 3, column 3, but"));
    let (rim, face) = (game.rect("Board").center_top() + vec2(0.0, 1.0), game.centre(7));
    let [rim, face] = game.colours([rim, face]);
    assert!(![X, O].contains(&rim) && face != CARD);
    assert!(game.play(&[3]).shows("This was the computer's turn"));
    assert!(game.shows("Looking back at move 3"));
    assert_eq!(game.click("Back to latest move").status(), "Winner: X");
}

#[test]
fn an_idle_game_asks_for_no_frames() {
    let mut game = Game::against("Easy");
    game.play(&[5]).wait(2.0);
    assert_eq!(game.wait(86_400.0), 0);
}

#[test]
fn the_theme_follows_the_system_unless_one_is_chosen() {
    let is_dark = |game: &mut Game| {
        eframe::App::clear_color(game.step().harness.state(), &Visuals::default())[0] < 0.5
    };
    let mut game = Game::new();
    assert!(!is_dark(&mut game));
    assert!(is_dark(game.set("Dark")));
    game.harness.ctx.set_theme(egui::Theme::Dark);
    assert!(!is_dark(game.set("Light")));
    assert!(is_dark(game.set("System")));
}

#[test]
fn face_to_face_repeats_the_status_and_score_upside_down_but_does_not_announce_them() {
    let mut game = Game::new();
    let names = game.names();
    let upside_down = game.set("Face to face").texts().into_iter().filter(|text| text.angle != 0.0);
    let upside_down: Vec<String> = upside_down.map(|text| text.galley.text().into()).collect();
    assert_eq!(
        upside_down,
        ["Player 1", "0", "Tie", "0", "Player 2", "0", "Tap a square to start", "Next player:"]
    );
    let sorted = |mut names: Vec<String>| {
        names.sort();
        names
    };
    assert_eq!(sorted(game.names()), sorted(names));
}

#[test]
fn the_far_status_is_centred_on_the_board_and_outlasts_a_notice() {
    // On a phone on its side, the near status is below the first screen.
    for size in crate::fit::TABLETS
        .into_iter()
        .chain(crate::fit::PHONES.into_iter().filter(|it| it.x < it.y))
    {
        let mut game =
            crate::tablet::saved(r#""notice": "lost", "settings": {"face_to_face": true}"#);
        game.harness.set_size(size);
        let statuses =
            game.step().texts().into_iter().filter(|text| text.galley.text() == "Next player:");
        let board = game.rect("Board").center().x;
        // Each is as far to its own reader's left as the mark after it is wide.
        let offsets: Vec<f32> = statuses
            .map(|it| (it.visual_bounding_rect().center().x - board) / it.galley.size().y)
            .collect();
        assert!(
            matches!(offsets[..], [far, near] if (far + near).abs() < 0.15),
            "{offsets:?} at {size}"
        );
    }
}

#[test]
fn face_to_face_lights_the_edge_of_the_side_to_move() {
    let mut game = Game::new();
    let edges = [1.0, 766.0].map(|y| Pos2::new(game.rect("Board").center().x, y));
    let [page, _] = game.colours(edges);
    let [far, near] = game.set("Face to face").colours(edges);
    assert!(far == page && near.g() < page.g() - 15, "the near edge is reddened: {near:?}");
    let [far, near] = game.play(&[5]).colours(edges);
    assert!(near == page && far.r() < page.r() - 15, "the far edge is greened: {far:?}");
}

#[test]
fn a_win_a_review_and_a_wrong_move_each_head_the_screen() {
    assert_eq!(Game::new().play(&[1, 5, 2, 9]).largest_text(), "Next player:");
    assert_eq!(Game::new().play(&[1, 5, 2, 9, 3]).largest_text(), "Player 1 wins this one");
    assert_eq!(Game::new().play(&[1, 5, 2, 9, 3]).click("Review").largest_text(), "Review");
    assert_eq!(Game::new().click("Daily puzzle").blunder().largest_text(), "Wrong move");
}

#[test]
fn the_gap_in_a_line_that_does_not_count_says_why_it_is_empty() {
    let mut game = Game::new();
    let texts = game.click("Three marks").play(&[1, 4, 2, 5, 9, 7, 3]).texts();
    let tags = texts.iter().filter(|text| text.galley.text() == "vanished");
    let is_tagged = |number| {
        tags.clone().any(|tag| game.rect(&square(number)).contains_rect(tag.visual_bounding_rect()))
    };
    assert_eq!([1, 2, 3].map(is_tagged), [true, false, false]);
}
