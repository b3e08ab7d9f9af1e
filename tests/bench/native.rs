//! Times a frame and the solver. Run by `scripts/bench`; the method is in `docs/performance.md`.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should say so")]

use std::{alloc::System, hint::black_box, process::Command, time::Instant};

use eframe::App;
use egui::{Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use tic_tac_toe::{
    TicTacToeApp,
    game::{Level, Move, Position, Rules},
};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("classic") => first_reply(Rules::Classic),
        Some("three-marks") => first_reply(Rules::ThreeMarks),
        _ => {
            for with_screen_reader in [false, true] {
                frames("classic", CLASSIC, with_screen_reader);
                frames("ultimate", &crowded_ultimate(), with_screen_reader);
            }
            first_replies("classic");
            first_replies("three-marks");
            later_replies();
        }
    }
}

const CLASSIC: &[u8] = &[1, 2, 3, 5, 4, 6, 8, 9, 7];

/// Of many random games, the position that has the most marks to paint. A closed board shows one.
fn crowded_ultimate() -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut best = (0, Vec::new());
    for _ in 0..20_000 {
        let (mut position, mut moves) = (Position::start(Rules::Ultimate), Vec::new());
        while let Some(at) = rng.choice(position.legal_moves().collect::<Vec<_>>()) {
            position = position.play(at).unwrap();
            moves.push(at);
            let is_shown = |at: &&Move| at.board().and_then(|it| position.outcome_of(it)).is_none();
            let shown = moves.iter().filter(is_shown).count();
            if shown > best.0 {
                best = (shown, moves.clone());
            }
        }
    }
    println!("the Ultimate board shows {} marks after {} moves", best.0, best.1.len());
    best.1.iter().map(|at| at.to_string().parse().unwrap()).collect()
}

/// A full board and history: input, painting and tessellation, and with a key composing too.
fn frames(rules: &str, moves: &[u8], with_screen_reader: bool) {
    let ctx = egui::Context::default();
    if with_screen_reader {
        ctx.enable_accesskit();
    }
    let save = format!(r#"{{"version": 2, "round": {{"rules": "{rules}", "moves": {moves:?}}}}}"#);
    let mut app = TicTacToeApp::saving_in_memory();
    app.restore(&save).unwrap();
    let mut frame = eframe::Frame::_new_kittest();
    let mut time = |events| {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1024.0, 768.0)));
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        milliseconds(|| {
            let mut output = ctx.run_ui(input, |ui| app.ui(ui, &mut frame));
            output.textures_delta.clear();
            black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
        })
    };
    let listener = if with_screen_reader { "with" } else { "without" };
    let times = (0..5000).map(|_| time(Vec::new())).skip(200).collect();
    report(&format!("one frame, {rules}, {listener} a screen reader"), times);
    let key = |pressed| Event::Key {
        key: Key::B,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    let times = (0..500).map(|_| time(vec![key(true), key(false)])).collect();
    report("  the same, when the screen is composed again", times);
}

/// The solver is kept once it has run, so each first reply needs a process of its own.
fn first_replies(rules: &str) {
    let mut kept = String::new();
    let times = (0..25).map(|_| {
        let output = Command::new(std::env::current_exe().unwrap()).arg(rules).output().unwrap();
        let output = String::from_utf8(output.stdout).unwrap();
        let (time, bytes) = output.trim().split_once(' ').unwrap();
        kept = bytes.into();
        time.parse().unwrap()
    });
    report(&format!("Perfect's first reply, {rules}"), times.collect());
    println!("solver memory kept, {rules}: {kept} bytes");
}

fn first_reply(rules: Rules) {
    let region = Region::new(ALLOCATOR);
    let time = reply_time(Position::start(rules));
    let change = region.change();
    println!("{time} {}", change.bytes_allocated - change.bytes_deallocated);
}

fn later_replies() {
    let start = Position::start(Rules::Classic);
    reply_time(start);
    report(
        "Perfect's later replies, classic, nine squares free",
        (0..1000).map(|_| reply_time(start)).collect(),
    );
}

fn reply_time(position: Position) -> f64 {
    milliseconds(|| _ = black_box(position.computer_move(Level::Perfect, 0)))
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn report(measure: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() * percent / 100).min(times.len() - 1)];
    println!("{measure}: median {:.4} ms, 99th percentile {:.4} ms", at(50), at(99));
}
