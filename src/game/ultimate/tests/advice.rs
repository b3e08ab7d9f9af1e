//! Every reason and every line, against the model.

use std::{collections::HashSet, mem::discriminant};

use super::{model::Model, *};
use crate::effort::effort;
use crate::game::{
    Move,
    advice::{Cost, Flaw, Hint, Mistake, Reason, Review, WithLine},
    ultimate::{choice::best_move, levels::Skill, network::Network, search::Search},
};

/// The model can solve a position with this few free squares.
const SOLVABLE: usize = 13;
const STRONG: Skill = Skill { iterations: 400, noise: 0.02, greed: 0.0 };
const CASUAL: Skill = Skill { iterations: 3, noise: 0.3, greed: 0.3 };

fn number(at: impl Into<Move>) -> usize {
    at.into().number().into()
}

fn model(moves: &[Cell]) -> Model {
    Model::after(moves.iter().map(|&cell| number(cell)))
}

/// Plays on until the game ends, or has `length` moves.
fn play_on(mut moves: Vec<Cell>, length: usize, skill: Skill, rng: &mut Rng) -> Vec<Cell> {
    let mut position = after(&moves);
    while position.outcome().is_none() && moves.len() < length {
        moves.push(skill.choose_at_once(position, rng));
        position = position.play(moves[moves.len() - 1]).unwrap();
    }
    moves
}

fn hint(moves: &[Cell], iterations: u32) -> WithLine<Hint> {
    match ask(SearchRequest::Hint(any_game(after(moves))), 0, iterations) {
        SearchResult::Hint(hint) => hint,
        other => panic!("{other:?}"),
    }
}

fn review(moves: &[Cell], opponent: Opponent, iterations: u32) -> Vec<WithLine<Review>> {
    match ask(SearchRequest::Review(&round(moves, opponent)), 0, iterations) {
        SearchResult::Review(points) => points,
        other => panic!("{other:?}"),
    }
}

/// Whether a move's worth to its mover is as claimed, as far as the model can tell.
fn may_be_worth(before: &Model, at: Move, claim: impl Fn(i8) -> bool) -> bool {
    before.free_square_count() > SOLVABLE || claim(-before.play(number(at)).value())
}

fn is_true(Hint { mover, at, reason }: Hint, before: &Model) -> bool {
    let (me, other, board) = (before.turn, 1 - before.turn, number(at) / 10);
    let after = before.play(number(at));
    let takes = after.owner(board) == Some(me);
    let saves = before.threatens(other, board) && !after.threatens(other, board);
    let is_best = |worth| before.value() == worth;
    mover as u8 == me
        && match reason {
            Reason::Wins(_) => after.winner() == Some(me),
            Reason::ForcesWin(None) => may_be_worth(before, at, |worth| worth == 1),
            Reason::LosesAnyway => may_be_worth(before, at, |worth| worth == -1 && is_best(-1)),
            Reason::HoldsTie => may_be_worth(before, at, |worth| worth == 0 && is_best(0)),
            Reason::Blocks(_) => (takes || saves) && before.has_row(other, board, 2),
            Reason::MakesTwoBoards(_) => takes && after.has_row(me, board, 2),
            Reason::StopsTwoBoards(_) => saves && before.has_row(other, board, 1),
            Reason::WinsBoard => takes,
            Reason::BlocksBoard => saves,
            Reason::ThreatensBoard => after.threatens(me, board) && !before.threatens(me, board),
            Reason::SendsSafely => !after.can_win_board(),
            Reason::Promising => true,
            _ => false,
        }
}

/// The line is legal, ends in a win for `winner`, and never lets that win go.
#[track_caller]
fn assert_wins(line: &[Move], first: Move, winner: u8, before: &Model) {
    assert_eq!(line.first(), Some(&first));
    let mut model = *before;
    for &at in line {
        let worth = if model.turn == winner { 1 } else { -1 };
        assert!(may_be_worth(&model, at, |it| it == worth), "{at} of {line:?} from {before:?}");
        model = model.play(number(at));
    }
    assert_eq!(model.winner(), Some(winner), "{line:?} from {before:?}");
}

#[track_caller]
fn check_hint(hint: Hint, line: &[Move], before: &Model) {
    assert!(is_true(hint, before), "{hint:?} in {before:?}");
    match hint.reason {
        Reason::Wins(_) | Reason::ForcesWin(_) => assert_wins(line, hint.at, before.turn, before),
        Reason::LosesAnyway => assert_wins(line, hint.at, 1 - before.turn, before),
        _ => assert_eq!(line, []),
    }
}

#[track_caller]
fn check_mistake(
    Mistake { played, better, cost, flaw, .. }: Mistake,
    line: &[Move],
    before: &Model,
) {
    assert!(played != better.at && is_true(better, before), "{better:?} in {before:?}");
    match cost {
        Cost::MissedWin => {
            assert!(may_be_worth(before, played, |worth| worth < 1));
            assert_wins(line, better.at, before.turn, before);
        }
        Cost::AllowedWin => assert_wins(line, played, 1 - before.turn, before),
        cost => assert_eq!((cost, line), (Cost::LooksWorse, &[][..])),
    }
    let has_flaw = |at: Move| {
        let (after, board) = (before.play(number(at)), number(at) / 10);
        let other = after.turn;
        match flaw? {
            Flaw::GaveFreeMove => Some(after.is_free_move() && !after.moves().is_empty()),
            Flaw::GaveBoard => Some(after.can_win_board()),
            Flaw::MissedBoard => Some(after.owner(board).is_none()),
            Flaw::MissedBlock => {
                Some(!before.threatens(other, board) || after.threatens(other, board))
            }
        }
    };
    assert!(
        has_flaw(played) != Some(false) && has_flaw(better.at) != Some(true),
        "{flaw:?} in {before:?}"
    );
}

#[test]
fn hints_are_true_and_from_mid_game_four_in_five_can_be_checked() {
    let (mut rng, mut kinds) = (Rng::with_seed(3), HashSet::new());
    let (mut mid_game, mut checkable, mut lines) = (0, 0, 0);
    for _ in 0..30 {
        let game = play_on(Vec::new(), 81, CASUAL, &mut rng);
        for made in 0..game.len() {
            let WithLine { advice, line } = hint(&game[..made], 500);
            check_hint(advice, &line, &model(&game[..made]));
            kinds.insert(discriminant(&advice.reason));
            lines += u32::from(!line.is_empty());
            if made >= 15 && !advice.claims_forced_win() {
                mid_game += 1;
                checkable += u32::from(advice.reason != Reason::Promising);
            }
        }
    }
    println!("{checkable} of {mid_game} can be checked, and {lines} others have a line");
    assert!(mid_game >= 500 && lines >= 100 && 5 * checkable >= 4 * mid_game);
    assert_eq!(kinds.len(), 12, "every kind of reason is given somewhere");
}

#[test]
fn so_are_hints_that_were_cut_short() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..150 {
        let game = random_game(&mut rng);
        for made in game.len() - 12..game.len() {
            let WithLine { advice, line } = hint(&game[..made], rng.choice([3, 40]).unwrap());
            check_hint(advice, &line, &model(&game[..made]));
        }
    }
}

#[test]
fn every_point_of_a_review_is_true_and_the_first_blames_no_winner() {
    let (mut rng, mut costs, mut flaws, mut praise) =
        (Rng::with_seed(4), HashSet::new(), HashSet::new(), 0);
    for _ in 0..100 {
        let game = random_game(&mut rng);
        let points = review(&game, Opponent::Computer(Level::Easy), 8000);
        assert!((1..=3).contains(&points.len()));
        if let Some((_, mover)) = points[0].advice.turn() {
            assert_ne!(after(&game).outcome(), Some(Outcome::Win(mover)));
        }
        for WithLine { advice, line } in points {
            match advice {
                Review::Mistake(it) => {
                    assert_eq!(cell(it.played), game[it.after]);
                    check_mistake(it, &line, &model(&game[..it.after]));
                    costs.insert(it.cost as u8);
                    flaws.extend(it.flaw.map(|flaw| flaw as u8));
                }
                Review::BestMove { after, played } => {
                    assert_eq!((cell(played.at), after % 2), (game[after], 0));
                    check_hint(played, &line, &model(&game[..after]));
                    praise += 1;
                }
                _ => assert_eq!(line, []),
            }
        }
    }
    assert!(costs.len() == 3 && flaws.len() == 4 && praise > 20, "{costs:?} {flaws:?} {praise}");
}

/// A strong game but for one move, and how many came before it. `None` if no move was bad enough.
fn game_with_blunder(rng: &mut Rng) -> Option<(Vec<Cell>, usize)> {
    let value_after = |position: Position, cell| {
        let next = position.play(cell).ok().filter(|next| next.outcome().is_none())?;
        let mut search = Search::new(Network::trained(), next);
        search.run(60);
        Some((-best_move(&search).value(), cell))
    };
    let mut moves = Vec::new();
    for planted in rng.usize(14..30)..34 {
        moves = play_on(moves, planted, STRONG, rng);
        let position = after(&moves);
        let mut values: Vec<(f32, Cell)> =
            position.moves().map(|cell| value_after(position, cell)).collect::<Option<_>>()?;
        values.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (&(worst, blunder), &(best, _)) = (values.first()?, values.last()?);
        // A blunder turns a game that was level or better into one that is clearly behind.
        if best > -0.1 && worst < -0.4 {
            moves.push(blunder);
            return Some((play_on(moves, 81, STRONG, rng), planted));
        }
    }
    None
}

#[test]
fn a_review_names_a_planted_blunder_nine_times_in_ten() {
    let mut rng = Rng::with_seed(9);
    let (games, mut named, mut first) = (effort(10, 100), 0, 0);
    for (game, planted) in
        std::iter::repeat_with(|| game_with_blunder(&mut rng)).flatten().take(games)
    {
        let is_it = |point: &WithLine<Review>| matches!(point.advice, Review::Mistake(it) if it.after == planted);
        let points = review(&game, Opponent::Friend, u32::MAX);
        named += usize::from(points.iter().any(is_it));
        first += usize::from(is_it(&points[0]));
    }
    println!("{named} of {games} were named, and {first} first");
    // The players also make mistakes of their own, some of them worse.
    assert!(10 * named >= 9 * games && 10 * first >= 8 * games);
}

#[test]
fn a_tie_opens_at_its_missed_win_in_one() {
    let mut rng = Rng::with_seed(10);
    let missed_one = |game: &Vec<Cell>| {
        after(game).outcome() == Some(Outcome::Draw)
            && (game.len() - 4..game.len())
                .any(|made| next_positions(after(&game[..made])).any(is_won))
    };
    for game in std::iter::repeat_with(|| random_game(&mut rng)).filter(missed_one).take(10) {
        let Review::Mistake(it) = review(&game, Opponent::Friend, 8000)[0].advice else { panic!() };
        assert!(matches!(it.better.reason, Reason::Wins(_)), "{it:?}");
    }
}
