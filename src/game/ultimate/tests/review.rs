//! Every point of a review against the model, and its chart against real results.

use std::{collections::HashSet, mem::discriminant};

use super::{
    advice::{CASUAL, check_line, is_true, may_be_worth, model, number, play_on},
    model::Model,
    *,
};
use crate::effort::effort;
use crate::game::{
    Mark, Move,
    advice::{Reason, WithLine},
    review::{Chances, Cost, Flaw, Mistake, Report, Review},
    ultimate::{choice::best_move, levels::Skill, network::Network, search::Search},
};

const STRONG: Skill = Skill { iterations: 400, noise: 0.02, greed: 0.0 };

fn report(round: &Round) -> Report {
    match ask(SearchRequest::Review(round), 0, u32::MAX) {
        SearchResult::Review(report) => report,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn check_flaw(Mistake { turn, better, .. }: Mistake, flaw: Flaw, line: &[Move], before: &Model) {
    let (me, other) = (before.turn, 1 - before.turn);
    let [did, could] = [turn.played, better.at].map(|at| before.play(number(at)));
    let board_of = |at: Move| number(at) / 10;
    let replied = || (did.play(number(turn.reply.unwrap())), board_of(turn.reply.unwrap()));
    let is_seen = match flaw {
        Flaw::MissedWinInOne => could.winner() == Some(me),
        // Their lines are checked as proofs.
        Flaw::MissedWin | Flaw::AllowedWin => true,
        Flaw::GaveBoard(board) => {
            replied().1 == usize::from(board.number())
                && replied().0.owner(replied().1) == Some(other)
        }
        Flaw::MissedBoard => {
            could.owner(board_of(better.at)) == Some(me)
                && did.owner(board_of(turn.played)).is_none()
        }
        Flaw::GaveFreeMove => {
            did.is_free_move() && (!could.is_free_move() || could.moves().is_empty())
        }
        Flaw::MissedBlock => {
            let board = board_of(better.at);
            before.threatens(other, board)
                && !could.threatens(other, board)
                && did.threatens(other, board)
        }
        Flaw::LosesBoardSoon(board) => {
            let end = line.iter().fold(*before, |model, &at| model.play(number(at)));
            before.is_open(board.number().into()) && end.owner(board.number().into()) == Some(other)
        }
        Flaw::GaveThreat => {
            !did.threatens(other, replied().1) && replied().0.threatens(other, replied().1)
        }
        Flaw::LostThreat => {
            did.threatens(me, replied().1) && !replied().0.threatens(me, replied().1)
        }
    };
    assert!(is_seen, "{flaw:?} of {turn:?} in {before:?}");
}

/// Returns whether the point claims a forced win that the model has confirmed.
#[track_caller]
fn check_point(point: &WithLine<Review>, game: &[Cell], chances: &[Chances]) -> bool {
    let turn = point.advice.turn().unwrap();
    let before = &model(&game[..turn.after]);
    assert_eq!((cell(turn.played), turn.mover as u8), (game[turn.after], before.turn));
    assert_eq!(turn.reply.is_some(), turn.after + 1 < game.len());
    assert!(
        point.advice.starred().is_none_or(|hint| is_true(hint, before)),
        "{point:?} in {before:?}"
    );
    let (mut first, mut winner) = (turn.played, point.proved.and_then(Outcome::winner));
    match point.advice {
        Review::Mistake(mistake) => {
            let slip = mistake.slip.unwrap();
            let on_chart = [0, 1].map(|later| chances[turn.after + later].percent_for(turn.mover));
            assert!(
                [slip.from, slip.to] == on_chart && slip.from > slip.to,
                "{slip:?} {on_chart:?}"
            );
            slip.flaw.inspect(|&flaw| check_flaw(mistake, flaw, &point.line, before));
            winner = match mistake.cost {
                Cost::MissedWin => Some(turn.mover),
                Cost::AllowedWin => Some(turn.mover.other()),
                _ => None,
            };
            if mistake.cost == Cost::MissedWin {
                first = mistake.better.at;
            }
        }
        Review::ForcedWin(_) => winner = Some(turn.mover.other()),
        _ => {}
    }
    assert_eq!(point.proved.and_then(Outcome::winner), winner, "{point:?}");
    assert!(first != turn.played || point.line.get(1) == turn.reply.as_ref());
    check_line(point, first, before)
}

#[test]
fn every_point_and_every_proved_bar_is_true_and_the_first_point_blames_no_winner() {
    let (mut rng, mut costs, mut flaws) = (Rng::with_seed(4), HashSet::new(), HashSet::new());
    for _ in 0..effort(14, 100) {
        let game = random_game(&mut rng);
        let Report { turning_points, lesser_mistakes, chances } =
            report(&round(&game, Opponent::Computer(Level::Easy)));
        let order: Vec<usize> =
            turning_points.iter().map(|it| it.advice.turn().unwrap().after).collect();
        assert!((1..=4).contains(&order.len()) && order[1..].is_sorted());
        let blamed = turning_points[0].advice.turn().unwrap().mover;
        assert_ne!(after(&game).outcome(), Some(Outcome::Win(blamed)));
        for point in turning_points.iter().chain(&lesser_mistakes) {
            check_point(point, &game, &chances);
            if let Review::Mistake(Mistake { cost, slip: Some(slip), .. }) = point.advice {
                costs.insert(cost as u8);
                flaws.insert(slip.flaw.as_ref().map(discriminant));
            }
        }
        assert_eq!(chances.last().copied(), after(&game).outcome().map(Chances::Over));
        for (made, &at) in game.iter().enumerate().filter(|&(made, _)| made + 1 < game.len()) {
            if let Chances::Proved(outcome) = chances[made + 1] {
                let worth =
                    outcome.winner().map_or(0, |it| if it as usize == made % 2 { 1 } else { -1 });
                assert!(may_be_worth(&model(&game[..made]), at.into(), |it| it == worth));
            }
        }
    }
    assert!(costs.len() == 3 && flaws.len() == 11, "{costs:?} {flaws:?}");
}

/// A game that a casual player lost as X.
fn loss_to(level: Level, rng: &mut Rng) -> Vec<Cell> {
    let casual = rng.choice([Level::Medium, Level::Hard]).unwrap();
    let (mut position, mut moves) = (Position::start(), Vec::new());
    while position.outcome().is_none() {
        let level = if position.turn() == Mark::X { casual } else { level };
        moves.push(choose(level, position, rng.u64(..), effort(2000, 50_000)));
        position = position.after(moves[moves.len() - 1]);
    }
    if position.outcome() == Some(Outcome::Win(Mark::O)) { moves } else { loss_to(level, rng) }
}

#[test]
fn after_any_loss_a_point_shows_the_forced_win_and_every_point_has_a_line() {
    let mut rng = Rng::with_seed(5);
    let (games, mut points, mut forced, mut confirmed) = (effort(9, 201), 0, 0, 0);
    let (mut mistakes, mut explained) = (0, 0);
    for level in [Level::Hard, Level::Expert, Level::Perfect].into_iter().cycle().take(games) {
        let game = loss_to(level, &mut rng);
        let Report { turning_points, chances, .. } =
            report(&round(&game, Opponent::Computer(level)));
        assert!(
            turning_points.iter().any(|it| it.proved == Some(Outcome::Win(Mark::O))),
            "{game:?}"
        );
        for point in &turning_points {
            points += 1;
            forced += u32::from(point.proved.and_then(Outcome::winner).is_some());
            confirmed += u32::from(check_point(point, &game, &chances));
            if let Review::Mistake(Mistake { slip: Some(slip), .. }) = point.advice {
                mistakes += 1;
                explained += u32::from(slip.flaw.is_some());
            }
        }
    }
    println!(
        "{games} losses have {points} points. {forced} claim a forced win, and {confirmed} of those are short enough to confirm"
    );
    println!("{explained} of {mistakes} mistakes have a flaw that can be seen");
    assert!(4 * explained >= 3 * mistakes);
}

#[test]
fn the_loss_that_a_hint_could_prove_shows_its_forced_win() {
    let game = cells(
        "92 28 83 35 58 86 64 41 15 56 63 39 91 19 93 31 13 17 77 72 25 54 48 84 42 27 76 66 67 78 85 55 65 75",
    );
    let Report { turning_points, chances, .. } =
        report(&round(&game, Opponent::Computer(Level::Hard)));
    let won = Outcome::Win(Mark::O);
    let forced = turning_points.iter().find(|point| point.proved == Some(won)).unwrap();
    check_point(forced, &game, &chances);
    assert_eq!(chances[32], Chances::Proved(won));
}

#[test]
fn a_move_made_with_a_hint_is_never_praised() {
    let mut rng = Rng::with_seed(6);
    let praised = |round: &Round| {
        report(round).turning_points.iter().find_map(|point| match point.advice {
            Review::BestMove(turn, _) => Some(turn.after),
            _ => None,
        })
    };
    let games = std::iter::repeat_with(|| play_on(Vec::new(), 81, CASUAL, &mut rng));
    let mut rounds = games.map(|game| round(&game, Opponent::Computer(Level::Hard)));
    let (best, mut round) = rounds.find_map(|round| Some((praised(&round)?, round))).unwrap();
    round.go_to(best);
    round.note_hint();
    assert_ne!(praised(&round), Some(best));
    round.hints = u128::MAX;
    assert_eq!(praised(&round), None);
}

#[test]
#[ignore = "it plays and reviews 500 games"]
fn where_the_chart_gives_a_side_70_to_80_percent_it_takes_about_that_share_of_the_points() {
    let mut rng = Rng::with_seed(7);
    let engine = Skill { iterations: 2000, noise: 0.05, greed: 0.0 };
    // For each ten percent: how many positions there are, and the percentages that they went on to.
    let mut bands = [(0, 0); 10];
    for _ in 0..500 {
        let game = play_on(random_game(&mut rng)[..rng.usize(2..=12)].into(), 81, engine, &mut rng);
        let chances = report(&round(&game, Opponent::Friend)).chances;
        for (chance, side) in chances.iter().flat_map(|it| [(it, Mark::X), (it, Mark::O)]) {
            if let Chances::Likely(_) = chance {
                let (count, points) = &mut bands[usize::from(chance.percent_for(side) / 10)];
                *count += 1;
                *points += u32::from(chances[game.len()].percent_for(side));
            }
        }
    }
    for (band, (count, points)) in bands.into_iter().enumerate().skip(5) {
        println!("{band}0 to {band}9%: {count} positions, {}% of the points", points / count);
    }
    assert!((65..=85).contains(&(bands[7].1 / bands[7].0)));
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
fn a_review_opens_at_a_planted_blunder_or_at_a_worse_one_nine_times_in_ten() {
    let mut rng = Rng::with_seed(9);
    let (games, mut named, mut first, mut outweighed) = (effort(14, 100), 0, 0, 0);
    for (game, planted) in
        std::iter::repeat_with(|| game_with_blunder(&mut rng)).flatten().take(games)
    {
        let Report { turning_points, chances, .. } = report(&round(&game, Opponent::Friend));
        let moves: Vec<usize> =
            turning_points.iter().filter_map(|it| Some(it.advice.turn()?.after)).collect();
        let fall = |after: usize| {
            chances[after].percent_for(Mark::X).abs_diff(chances[after + 1].percent_for(Mark::X))
        };
        named += usize::from(moves.contains(&planted));
        first += usize::from(moves.first() == Some(&planted));
        // The players also make mistakes of their own, some of them worse.
        outweighed += usize::from(moves.first().is_some_and(|&it| fall(it) > fall(planted)));
    }
    println!(
        "{named} of {games} were named, {first} first, and {outweighed} had a worse mistake first"
    );
    assert!(100 * named >= 85 * games && 10 * (first + outweighed) >= 9 * games);
}

#[test]
fn a_tie_opens_at_its_missed_win_in_one() {
    let mut rng = Rng::with_seed(10);
    let missed_one = |game: &Vec<Cell>| {
        after(game).outcome() == Some(Outcome::Draw)
            && (game.len() - 4..game.len())
                .any(|made| next_positions(after(&game[..made])).any(is_won))
    };
    for game in
        std::iter::repeat_with(|| random_game(&mut rng)).filter(missed_one).take(effort(3, 10))
    {
        let Review::Mistake(it) = report(&round(&game, Opponent::Friend)).turning_points[0].advice
        else {
            panic!()
        };
        assert!(matches!(it.better.reason, Reason::Wins(_)), "{it:?}");
    }
}
