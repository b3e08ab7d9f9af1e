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

/// Whether a side has two of a line's squares or boards, and this is the third.
fn completes(third: Square, holds: impl Fn(Square) -> bool) -> bool {
    let lines = Line::ALL.iter().filter(|line| line.squares().contains(&third));
    lines.into_iter().any(|line| line.squares().into_iter().all(|it| it == third || holds(it)))
}

/// What one side has, from nothing but what the screen shows.
struct Side(Position, Mark);

impl Side {
    fn has_won(&self, board: Square) -> bool {
        self.0.outcome_of(board) == Some(Outcome::Win(self.1))
    }

    fn may_win(&self, board: Square) -> bool {
        let is_usable = |square| self.0.mark_at(Cell { board, square }) != Some(self.1.other());
        let has_room = Line::ALL.iter().any(|line| line.squares().into_iter().all(is_usable));
        self.has_won(board) || self.0.outcome_of(board).is_none() && has_room
    }

    fn would_win(&self, cell @ Cell { board, square }: Cell) -> bool {
        let is_free = self.0.outcome_of(board).is_none() && self.0.mark_at(cell).is_none();
        is_free
            && completes(square, |square| self.0.mark_at(Cell { board, square }) == Some(self.1))
    }

    fn threatens(&self, board: Square) -> bool {
        Square::all().any(|square| self.would_win(Cell { board, square }))
    }

    fn lacks_only(&self, board: Square) -> bool {
        completes(board, |it| self.has_won(it))
    }
}

/// A board's 49 inputs for the mover.
fn plain_inputs(position: Position, board: Square) -> Vec<bool> {
    let sides = [position.turn(), position.turn().other()].map(|mark| Side(position, mark));
    let is_open = position.outcome_of(board).is_none();
    let cells = || Square::all().map(|square| Cell { board, square });
    let mut inputs = Vec::new();
    for side in &sides {
        inputs.extend(cells().map(|cell| is_open && position.mark_at(cell) == Some(side.1)));
        inputs.extend(cells().map(|cell| side.would_win(cell)));
    }
    for side in &sides {
        let (threatens, decides) = (side.threatens(board), side.lacks_only(board));
        let is_of_use = side.may_win(board) && completes(board, |it| side.may_win(it));
        inputs.push(side.has_won(board));
        let facts = [threatens, !side.may_win(board), decides, decides && threatens, !is_of_use];
        inputs.extend(facts.map(|fact| is_open && fact));
    }
    inputs.push(position.outcome_of(board) == Some(Outcome::Draw));
    inputs
}

fn plain_options(position: Position) -> usize {
    let [us, them] = [position.turn(), position.turn().other()].map(|mark| Side(position, mark));
    let is_closed = |board| position.outcome_of(board).is_some();
    let is_safe = |board| !is_closed(board) && !them.threatens(board);
    let decides = |board| them.threatens(board) && them.lacks_only(board);
    let is_fatal = |board| decides(board) || is_closed(board) && Square::all().any(decides);
    let count = |holds: &dyn Fn(Cell) -> bool| {
        let has_move =
            |&square: &Square| position.moves().any(|it| it.square == square && holds(it));
        Square::all().filter(has_move).count().min(3)
    };
    let wins = count(&|it| us.would_win(it)).min(1);
    let wins_safely = count(&|it| us.would_win(it) && is_safe(it.square)).min(1);
    16 * (wins + wins_safely)
        + 4 * count(&|it| is_safe(it.square))
        + count(&|it| !is_fatal(it.square))
}

/// The value for the mover and the doubt, by running each filter over each of the game's eight
/// reflections.
fn plain_outputs(weights: &Weights, moves: &[Cell]) -> (f32, f32) {
    let weight =
        |row: usize, filter: usize| i32::from(weights[row * FILTERS + filter].cast_signed());
    let mut totals = [0; 2];
    for symmetry in 0..8 {
        let position = after(&reflected(moves, symmetry));
        let inputs: Vec<_> = Square::all().flat_map(|it| plain_inputs(position, it)).collect();
        let place = position.forced_board().map_or(9, Square::index);
        let of_mover = [441 + plain_options(position), 489 + place];
        let rows: Vec<_> = (0..441).filter(|&row| inputs[row]).chain(of_mover).collect();
        for filter in 0..FILTERS {
            let sum: i32 = rows.iter().map(|&row| weight(row, filter)).sum();
            totals[0] += sum.clamp(0, 96).pow(2) * weight(499 + place, filter);
            totals[1] += sum.clamp(0, 96).pow(2) * weight(509 + place, filter);
        }
    }
    let [value, doubt] = totals.map(|total| total as f32 * (1.0 / (128.0 * 96.0 * 96.0)));
    (value / (1.0 + value * value).sqrt(), doubt.max(0.0))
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
                assert_eq!((-node.mean, node.doubt), plain_outputs(weights, &moves), "{moves:?}");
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

#[test]
fn a_game_is_dead_exactly_when_neither_side_may_win_a_row_of_boards() {
    let (mut rng, mut dead) = (Rng::with_seed(3), 0);
    for _ in 0..300 {
        let game = random_game(&mut rng);
        for position in (30..=game.len()).map(|count| after(&game[..count])) {
            let has_row = |mark| {
                let may_win = |board| Side(position, mark).may_win(board);
                Line::ALL.iter().any(|line| line.squares().into_iter().all(may_win))
            };
            assert_eq!(position.can_anybody_win(), has_row(Mark::X) || has_row(Mark::O));
            dead += u32::from(!position.can_anybody_win());
        }
    }
    assert!(dead > 100, "{dead}");
}
