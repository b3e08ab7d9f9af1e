use fearless_simd::Level;

use super::*;
use crate::game::{
    Line, Mark, Outcome,
    ultimate::{
        evaluator::Evaluator,
        network::Network,
        tree::Node,
        weights::{FILTERS, TRAINED, Weights},
    },
};

fn reflected(moves: &[Cell], symmetry: usize) -> Vec<Cell> {
    let reflect = |cell: &Cell| Cell {
        board: cell.board.reflected(symmetry),
        square: cell.square.reflected(symmetry),
    };
    moves.iter().map(reflect).collect()
}

/// A board's 25 inputs for the mover, from nothing but what the screen shows.
fn plain_inputs(position: Position, board: Square) -> Vec<bool> {
    let sides = [position.turn(), position.turn().other()];
    let outcome = position.outcome_of(board);
    let mark_at = |square| position.mark_at(Cell { board, square });
    let count = |line: &Line, mark: Option<Mark>| {
        line.squares().into_iter().filter(|&square| mark_at(square) == mark).count()
    };

    let mut inputs = Vec::new();
    for mark in sides {
        inputs.extend(Square::all().map(|square| mark_at(square) == Some(mark)));
    }
    for mark in sides {
        inputs.push(Line::ALL.iter().any(|it| count(it, Some(mark)) == 2 && count(it, None) == 1));
    }
    for mark in sides {
        inputs.push(Line::ALL.iter().all(|it| count(it, Some(mark.other())) > 0));
    }
    if outcome.is_some() {
        inputs.fill(false);
    }
    let results = [Outcome::Win(sides[0]), Outcome::Win(sides[1]), Outcome::Draw];
    inputs.extend(results.map(|result| outcome == Some(result)));
    inputs
}

/// The value for the mover, by running each filter over each of the game's eight reflections.
fn plain_value(weights: &Weights, moves: &[Cell]) -> f32 {
    let weight =
        |row: usize, filter: usize| i32::from(weights[row * FILTERS + filter].cast_signed());
    let mut total = 0;
    for symmetry in 0..8 {
        let position = after(&reflected(moves, symmetry));
        let inputs: Vec<_> = Square::all().flat_map(|it| plain_inputs(position, it)).collect();
        let rows: Vec<_> = (0..225).filter(|&row| inputs[row]).chain([225]).collect();
        let output_row = 226 + position.forced_board().map_or(9, Square::index);
        for filter in 0..FILTERS {
            let sum: i32 = rows.iter().map(|&row| weight(row, filter)).sum();
            total += sum.clamp(0, 96).pow(2) * weight(output_row, filter);
        }
    }
    let output = total as f32 * (1.0 / (128.0 * 96.0 * 96.0));
    output / (1.0 + output * output).sqrt()
}

fn evaluate(network: &Network, level: Level, start: &[Cell], moves: &[Cell]) -> Vec<Node> {
    let mut nodes = Vec::new();
    Evaluator::new(network, level, &after(start)).evaluate_moves(&after(moves), &mut nodes);
    nodes
}

#[test]
fn the_vector_code_gives_exactly_the_values_of_a_plain_reference() {
    let mut rng = Rng::with_seed(1);
    let random: Weights = std::array::from_fn(|_| rng.u8(..));
    let mut compared = 0;
    for weights in [TRAINED, &random] {
        let network = Network::new(weights);
        for _ in 0..150 {
            let game = random_game(&mut rng);
            let [start, moves] = [(); 2].map(|()| &game[..rng.usize(..game.len())]);
            let level = if rng.bool() { Level::new() } else { Level::baseline() };
            let nodes = evaluate(&network, level, start, moves);
            assert!(nodes.iter().map(|node| node.cell).eq(after(moves).moves()));
            for node in nodes.iter().filter(|node| !node.is_proved()) {
                let moves = [moves, &[node.cell]].concat();
                assert_eq!(node.mean, -plain_value(weights, &moves), "{moves:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 1500, "{compared}");
}

#[test]
fn a_move_has_the_same_value_under_all_eight_symmetries() {
    let mut rng = Rng::with_seed(2);
    let evaluate = |moves: &[Cell]| evaluate(Network::trained(), Level::new(), &[], moves);
    for _ in 0..200 {
        let game = random_game(&mut rng);
        let moves = &game[..rng.usize(..game.len())];
        for symmetry in 0..8 {
            let images = evaluate(&reflected(moves, symmetry));
            for node in evaluate(moves) {
                let cell = reflected(&[node.cell], symmetry)[0];
                let image = images.iter().find(|image| image.cell == cell).unwrap();
                assert_eq!((image.mean, image.proof), (node.mean, node.proof), "{moves:?}");
            }
        }
    }
}
