//! What is painted: motion, themes and the headline.

use egui::{Color32, Pos2, Shape, Visuals, epaint::TextShape, vec2};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    driver::{Game, square},
    fit::{PHONES, TABLETS},
    puzzle::{DAY, MONDAY, on},
};
use crate::{TicTacToeApp, save::MemoryStore};

const CARD: Color32 = Color32::from_rgb(0xFF, 0xFB, 0xF2);
const X: Color32 = Color32::from_rgb(0xA6, 0x38, 0x20);
const GOLD: Color32 = Color32::from_rgb(0xF6, 0xCF, 0x63);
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

    /// The width of the widest stroke that runs through the centres of two squares, and no further.
    fn line_between(&self, from: u8, to: u8) -> Option<f32> {
        let (from, to) = (self.centre(from), self.centre(to));
        let widths = self.picture().into_iter().filter_map(|shape| {
            let Shape::Path(path) = shape else { return None };
            let [start, end] = path.points[..] else { return None };
            let is_along = ((end - start).normalized() - (to - from).normalized()).length() < 0.01;
            (is_along && start.lerp(end, 0.5).distance(from.lerp(to, 0.5)) < 0.5)
                .then_some(path.stroke.width)
        });
        widths.reduce(f32::max)
    }

    fn dots(&self) -> Vec<Pos2> {
        let dot = |shape| match shape {
            Shape::Circle(it) if [X, O].contains(&it.fill) && it.stroke.is_empty() => {
                Some(it.center)
            }
            _ => None,
        };
        self.picture().into_iter().filter_map(dot).collect()
    }

    fn has_dots_between(&self, one: u8, other: u8) -> bool {
        let middle = self.centre(one).lerp(self.centre(other), 0.5);
        self.dots().iter().any(|dot| dot.distance(middle) < 20.0)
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
            let arms = [(0.0, 0.0), (-0.15, -0.15), (0.15, -0.15), (-0.15, 0.15), (0.15, 0.15)];
            let colours = game.colours(arms.map(|(x, y)| game.within(number, x, y)));
            assert_eq!(colours, [X; 5], "square {number}");
        }
        assert_eq!(game.colours([game.centre(1).lerp(game.centre(5), 0.5)]), [GOLD]);
    }
}

#[test]
fn the_winning_marks_bounce_one_after_another_and_come_to_rest() {
    let mut game = Game::new();
    game.play(&[7, 1, 8, 2, 4, 3]).wait(0.16);
    let heights = |game: &Game| {
        [1, 2, 3].map(|number| {
            let (place, picture) = (game.rect(&square(number)), game.picture());
            let mut rings = picture.iter().filter_map(|shape| match shape {
                Shape::Circle(it) if it.stroke.color == O && place.contains(it.center) => Some(it),
                _ => None,
            });
            rings.next().map_or(0.0, |ring| place.center().y - ring.center.y)
        })
    };
    let mut highest = Vec::new();
    for _ in 0..50 {
        game.wait(0.02);
        let heights = heights(&game);
        highest
            .extend((0..3).max_by_key(|&it| heights[it] as i32).filter(|&it| heights[it] > 12.0));
    }
    highest.dedup();
    assert_eq!(highest, [0, 1, 2]);
    game.wait(3.0);
    assert!(heights(&game).iter().all(|height| height.abs() < 0.01));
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
        game.wait(1.9);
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
fn the_headline_draws_the_mark_to_move_and_a_winner_s_larger() {
    let ring = |game: &Game| {
        let headline = game.rect(&game.status());
        game.picture().into_iter().find_map(|shape| match shape {
            Shape::Circle(it) if headline.contains(it.center) && it.stroke.color == O => {
                Some(it.radius)
            }
            _ => None,
        })
    };
    let mut game = Game::new();
    assert_eq!(ring(&game), None);
    let to_move = ring(game.play(&[7])).unwrap();
    assert!(ring(game.play(&[1, 8, 2, 4, 3])).unwrap() > 1.25 * to_move);
}

#[test]
fn restart_stands_out_once_the_round_is_over() {
    let mut game = Game::new();
    let faces = ["Restart", "Undo"].map(|name| game.rect(name).left_center() + vec2(8.0, 0.0));
    assert_eq!(game.play(&[1, 4, 2, 5]).colours(faces), [CARD; 2]);
    assert_eq!(game.play(&[3]).colours(faces), [Color32::from_rgb(0x23, 0x45, 0x3A), CARD]);
    assert!(game.rect("Restart").area() > 1.5 * game.rect("Undo").area());
}

#[test]
fn the_line_that_advice_speaks_of_is_drawn() {
    assert!(!Game::new().play(&[1, 5, 2]).has_dots_between(1, 2));
    assert!(Game::new().play(&[1, 5, 2]).click("Hint").has_dots_between(1, 2));
    assert!(Game::new().play(&[1, 5, 2, 9, 3]).click("Review").has_dots_between(2, 3));
    let mut game = Game::new();
    game.play(&[5, 2, 1, 9]).click("Hint");
    assert!(game.has_dots_between(1, 4) && game.has_dots_between(5, 3));
    assert!(!game.has_dots_between(1, 2));
}

#[test]
fn a_review_of_the_computer_s_mistake_does_not_look_playable() {
    let mut game =
        super::tablet::saved(r#""round": {"opponent": "easy", "moves": [1, 5, 2, 9, 3]}"#);
    assert!(game.click("Review").mentions("The computer played row 3, column 3, but"));
    assert_ne!(game.colours([game.centre(7)]), [CARD]);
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
fn face_to_face_has_a_bar_in_the_colour_of_the_side_to_move_at_its_edge() {
    let mut game = Game::new();
    let board = game.click("Face to face").rect("Board");
    let edges = [board.left_top() + vec2(20.0, -30.0), board.left_bottom() + vec2(20.0, 30.0)];
    let [page, near] = game.colours(edges);
    assert_eq!((near, game.play(&[5]).colours(edges)), (X, [O, page]));
}

#[test]
fn a_ready_tea_turns_the_header_gold() {
    let mut game = Game::sized(TABLETS[1]);
    let corner = [Pos2::new(2.0, 2.0)];
    let band = game.click("Tea timer").click("Green, 2 minutes").colours(corner);
    game.wait(121.0);
    assert_eq!(game.colours(corner), [Color32::from_rgb(0xF2, 0xC3, 0x5B)]);
    assert_eq!(game.click("Dismiss").colours(corner), band);
}

#[test]
fn the_headline_is_the_status_a_review_s_move_or_a_puzzle_s_goal() {
    assert_eq!(Game::new().play(&[1, 5, 2, 9]).largest_text(), "Next player:");
    assert_eq!(Game::new().play(&[1, 5, 2, 9, 3]).largest_text(), "Winner:");
    assert_eq!(Game::new().play(&[1, 5, 2, 9, 3]).click("Review").largest_text(), "Review: move 4");
    assert_eq!(on(MONDAY).fresh().click("Daily puzzle").largest_text(), "Win in 2 moves");
}

#[test]
fn no_dot_of_a_traced_line_touches_the_label_of_o_s_reply() {
    for size in [TABLETS[0], TABLETS[1], PHONES[1]] {
        let mut game = on(MONDAY + 2 * DAY).open(&MemoryStore::default(), size, false);
        game.choose("Daily puzzle").play(&[8]).wait(1.0);
        let label = game.texts().into_iter().find(|it| it.galley.text() == "O's reply").unwrap();
        let (label, dots) = (label.visual_bounding_rect().expand(5.0), game.dots());
        let reply = (1..=9).find(|&it| game.rect(&square(it)).contains(label.center())).unwrap();
        assert!((1..=9).any(|other| other != reply && game.has_dots_between(reply, other)));
        assert!(!dots.iter().any(|&dot| label.contains(dot)), "at {size}");
    }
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
