//! The `game` module, through its public interface alone.

#![allow(clippy::unwrap_used, reason = "a test's helpers should panic too")]

use std::collections::{HashMap, HashSet};

use tic_tac_toe::game::{
    Chances, Cost, Day, IllegalMove, Level, Line, Mark, Move, Opponent, Outcome, ParseRoundError,
    Position, Puzzle, Reason, Round, Rules, Search, Square,
};

fn after(rules: Rules, moves: &str) -> Position {
    let play = |position: Position, text: &str| position.play(text.parse().unwrap()).unwrap();
    moves.split_whitespace().fold(Position::start(rules), play)
}

fn visit_tree(position: Position, visit: &mut impl FnMut(Position)) {
    visit(position);
    for at in position.legal_moves() {
        visit_tree(position.play(at).unwrap(), visit);
    }
}

fn count_lines(position: Position, depth: u32) -> usize {
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len();
    }
    moves.map(|at| count_lines(position.play(at).unwrap(), depth - 1)).sum()
}

#[test]
fn classic_has_the_published_numbers_of_games_and_positions() {
    let mut games = HashMap::new();
    let mut positions = HashSet::new();
    visit_tree(Position::start(Rules::Classic), &mut |position| {
        positions.insert(position);
        *games.entry(position.outcome()).or_insert(0) += 1;
    });
    let endings = [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw];
    assert_eq!(endings.map(|outcome| games[&Some(outcome)]), [131_184, 77_904, 46_080]);
    assert_eq!(positions.len(), 5478);
    assert_eq!(positions.iter().filter(|position| position.outcome().is_some()).count(), 958);
}

#[test]
fn ultimate_has_the_published_numbers_of_openings() {
    let counts =
        [1, 2, 3, 4, 5, 6].map(|depth| count_lines(Position::start(Rules::Ultimate), depth));
    assert_eq!(counts, [81, 720, 6336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn a_fourth_mark_removes_the_oldest_in_three_marks() {
    let position = after(Rules::ThreeMarks, "1 4 2 5 9 7 3");
    assert_eq!((position.rules(), position.outcome()), (Rules::ThreeMarks, None));
    let legal: Vec<String> = position.legal_moves().map(|at| at.to_string()).collect();
    assert_eq!(legal, ["1", "6", "8"]);
}

#[test]
fn every_move_parses_as_it_prints_and_nothing_else_parses() {
    for &rules in Rules::ALL {
        for at in Position::start(rules).legal_moves() {
            assert_eq!(at.to_string().parse(), Ok(at));
        }
    }
    for text in ["", "0", "10", "05", "530", " 5", "+5", "-1", "x", "٥", "é"] {
        assert!(text.parse::<Move>().is_err(), "{text:?}");
    }
}

#[test]
fn an_illegal_move_says_why() {
    let cases = [
        (Rules::Classic, "5", "5", IllegalMove::SquareTaken),
        (Rules::Classic, "1 4 2 5 3", "9", IllegalMove::GameOver),
        (Rules::Classic, "", "55", IllegalMove::WrongBoard),
        (Rules::Ultimate, "", "5", IllegalMove::WrongBoard),
        (Rules::Ultimate, "53", "11", IllegalMove::WrongBoard),
    ];
    for (rules, moves, next, error) in cases {
        assert_eq!(after(rules, moves).play(next.parse().unwrap()), Err(error));
    }
}

#[test]
fn a_round_keeps_its_result_while_its_cursor_goes_back() {
    let mut round = Round::new(Rules::Classic, Opponent::Friend);
    for text in ["1", "4", "2", "5", "3"] {
        round.play(text.parse().unwrap()).unwrap();
    }
    assert!(round.go_to(2) && !round.go_to(6));
    assert_eq!(round.play("4".parse().unwrap()), Err(IllegalMove::SquareTaken));
    assert_eq!(round.position(), after(Rules::Classic, "1 4"));
    assert_eq!(round.outcome(), Some(Outcome::Win(Mark::X)));
    round.truncate(1);
    assert_eq!((round.cursor(), round.moves().len(), round.outcome()), (1, 1, None));
}

#[test]
fn the_computer_moves_legally_at_every_level_and_a_seed_repeats() {
    for &rules in Rules::ALL {
        let position = Position::start(rules);
        for &level in Level::ALL {
            let at = position.computer_move(level, 7).unwrap();
            assert!(position.play(at).is_ok());
            assert_eq!(position.computer_move(level, 7), Some(at));
        }
        let easy: HashSet<_> =
            (0..20).map(|seed| position.computer_move(Level::Easy, seed)).collect();
        assert!(easy.len() > 3);
    }
    assert_eq!(after(Rules::Classic, "1 4 2 5 3").computer_move(Level::Easy, 0), None);
}

fn random_round(rng: &mut fastrand::Rng) -> Round {
    let level = rng.choice(Level::ALL).copied().filter(|_| rng.u8(..6) > 0);
    let opponent = level.map_or(Opponent::Friend, Opponent::Computer);
    let mut round = Round::new(*rng.choice(Rules::ALL).unwrap(), opponent);
    if rng.bool() {
        round = format!("{round} first").parse().unwrap();
    }
    for _ in 0..rng.usize(..100) {
        if let Some(at) = rng.choice(round.position().legal_moves()) {
            round.play(at).unwrap();
        }
    }
    round
}

#[test]
fn every_round_survives_text_and_back_however_it_is_typed() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let round = random_round(&mut rng);
        let text = round.to_string();
        let retype = |word: &str| match word.as_bytes() {
            &[board @ b'1'..=b'9', square] => {
                format!("{}-{}", char::from(board), char::from(square))
            }
            _ => word.to_uppercase(),
        };
        let retyped = Vec::from_iter(text.split(' ').map(retype)).join(", ");
        for typed in [text.replace(' ', "."), format!("\t{text}.\r\n"), retyped, text] {
            assert_eq!(typed.parse().as_ref(), Ok(&round), "{typed}");
        }
    }
}

#[test]
fn a_round_is_written_as_its_rules_its_opponent_and_its_moves() {
    for text in ["classic friend 5 1 9", "ultimate expert 55 51 19", "three_marks hard first 2 5"] {
        assert_eq!(text.parse::<Round>().unwrap().to_string(), text);
    }
    assert_eq!("classic friend".parse(), Ok(Round::default()));
}

#[test]
fn a_text_that_is_no_round_names_its_mistake() {
    for (text, words) in [
        ("classic", "cut short"),
        ("chess friend", "\"chess\""),
        ("classic 5 1", "\"5\""),
        ("classic friend 5 0", "\"0\""),
        ("classic friend 5 first", "\"first\""),
        ("classic friend 5 -1", "\"-1\""),
        ("classic friend 5 5", "move 2, 5, cannot be played: that square is taken"),
        ("classic friend 1 4 2 5 3 6", "move 6, 6, cannot be played: the game is over"),
        ("ultimate friend 55 11", "move 2, 11,"),
    ] {
        let message = text.parse::<Round>().unwrap_err().to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
    assert_eq!(format!("{:513}", "classic friend").parse::<Round>(), Err(ParseRoundError::TooLong));
}

#[test]
fn no_text_panics_the_reader_and_whatever_it_takes_can_be_written_back() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut taken = 0;
    for _ in 0..20_000 {
        let mut letters: Vec<char> = random_round(&mut rng).to_string().chars().collect();
        for _ in 0..rng.usize(1..4) {
            let (at, any) = (rng.usize(..letters.len()), rng.char(..));
            let likely = rng.choice("0159-., é茶\0".chars().collect::<Vec<_>>()).unwrap();
            match rng.u8(..4) {
                0 => letters.truncate(at + 1),
                1 => letters[at] = any,
                2 => letters[at] = likely,
                _ => letters.insert(at, likely),
            }
        }
        if let Ok(round) = String::from_iter(letters).parse::<Round>() {
            assert_eq!(round.to_string().parse(), Ok(round));
            taken += 1;
        }
    }
    assert!(taken > 500, "{taken}");
}

#[test]
fn a_position_tells_all_that_it_takes_to_draw_it() {
    let three = after(Rules::ThreeMarks, "1 2 3 5 8 7");
    assert_eq!((three.vanishing_square(), three.forced_board()), (Some(Square::TOP_LEFT), None));
    assert_eq!(after(Rules::Classic, "1 2 3 5 8 7").vanishing_square(), None);

    let double = after(Rules::Classic, "2 5 3 6 4 8 7 9 1");
    assert!(double.winning_lines().eq([Line::TopRow, Line::LeftColumn]));
    assert_eq!(double.to_string(), "X X X\nX O O\nX O O\nX has won");

    let ultimate = after(Rules::Ultimate, "13 31 15 51 17");
    assert_eq!(ultimate.outcome_of(Square::TOP_LEFT), Some(Outcome::Win(Mark::X)));
    assert_eq!((ultimate.outcome_of(Square::CENTRE), ultimate.winning_lines().count()), (None, 0));
    let diagram = "\
. . X | . . . | O . .
. X . | . . . | . . .
X . . | . . . | . . .
------+-------+------
. . . | O . . | . . .
. . . | . . . | . . .
. . . | . . . | . . .
------+-------+------
. . . | . . . | . . .
. . . | . . . | . . .
. . . | . . . | . . .
O to move in board 7";
    assert_eq!(ultimate.to_string(), diagram);
    assert_eq!(after(Rules::Ultimate, "13 31 15 51 17 71").forced_board(), None);

    let won = after(Rules::Ultimate, WON_ULTIMATE);
    assert!(won.winning_lines().eq([Line::TopRow]) && won.forced_board().is_none());
}

const WON_ULTIMATE: &str = "13 31 15 51 17 72 23 32 25 52 27 73 34 43 35 53 36";

#[test]
fn a_round_knows_the_computers_side() {
    let side = |text: &str| text.parse::<Round>().unwrap().computer_mark();
    let texts = ["classic friend", "classic friend first", "classic easy", "classic easy first"];
    assert_eq!(texts.map(side), [None, None, Some(Mark::O), Some(Mark::X)]);
    let round = Round::with_computer_first(Rules::ThreeMarks, Level::Hard);
    assert_eq!(round.to_string(), "three_marks hard first");
}

#[test]
fn every_game_has_hints_until_it_ends_and_then_a_review() {
    for &rules in Rules::ALL {
        let mut round = Round::new(rules, Opponent::Friend);
        while let Some(hint) = round.position().hint() {
            assert_eq!(round.review(), None);
            let position = round.position();
            let wins = position.play(hint.best_move()).unwrap().winning_lines().next();
            assert_eq!(wins.is_some(), matches!(hint.reason(), Reason::Wins(_)));
            let follows_it = position.turn() == Mark::X;
            let at = position.computer_move(Level::Easy, 3).filter(|_| !follows_it);
            round.play(at.unwrap_or(hint.best_move())).unwrap();
        }
        let report = round.review().unwrap();
        assert_eq!(report.chances().len(), round.moves().len() + 1);
        assert_eq!(report.chances().last(), Some(&Chances::Over(Outcome::Win(Mark::X))));
        let mistakes = report.mistakes();
        assert!(mistakes.is_sorted_by(|one, other| one.after() < other.after()));
        assert!(mistakes.iter().all(|it| round.moves()[it.after()] == it.played()));
        assert!(mistakes.iter().any(|it| it.mover() == Mark::O), "{rules:?}");
    }
}

#[test]
fn a_turning_point_is_where_the_losers_chances_fell_unless_it_only_lost_sooner() {
    for (text, cost, chances) in [
        ("classic friend 5 3 1 4 9", Cost::AllowedWin, [50, 0]),
        ("three_marks friend 2 4 5 3 8", Cost::FasterLoss, [0, 0]),
    ] {
        let report = text.parse::<Round>().unwrap().review().unwrap();
        let point = report.turning_point().unwrap();
        assert_eq!((point.after(), point.mover(), point.cost()), (3, Mark::O, cost));
        assert_eq!([3, 4].map(|it| report.chances()[it].percent_for(Mark::O)), chances);
        assert!(report.mistakes().contains(&point));
    }
}

#[test]
fn a_search_can_be_stopped_at_any_step_and_ends_as_the_blocking_call_does() {
    let position = after(Rules::Ultimate, "55 51 13");
    let mut search = Search::for_hint(position);
    while search.iterations() < 1000 {
        assert!(position.play(search.result().unwrap().best_move()).is_ok() && search.step(333));
    }
    assert_eq!(search.finish(), position.hint());

    let mut search = Search::for_move(position, Level::Perfect, 1).with_limit(64);
    assert!(!search.step(1000) && search.iterations() == 64);
    let mut search = search.for_next_move(after(Rules::Ultimate, "55"), Level::Perfect, 1);
    assert!(!search.step(1000) && search.iterations() == 64);
    let over = after(Rules::Ultimate, WON_ULTIMATE);
    assert_eq!(search.for_next_move(over, Level::Perfect, 1).finish(), None);

    let round: Round = format!("ultimate friend {WON_ULTIMATE}").parse().unwrap();
    let mut search = Search::for_review(&round);
    assert!(search.step(1) && search.result().is_none() && search.progress() < 100);
    assert_eq!(search.finish(), round.review());
}

#[test]
fn a_week_of_puzzles_grows_longer_and_a_wrong_move_is_refuted() {
    let week = || (1..=7).map(|date| Day::new(2027, 3, date).unwrap());
    assert!(week().all(|day| Puzzle::of_day(Rules::Classic, day).is_none()));
    for rules in [Rules::ThreeMarks, Rules::Ultimate] {
        let puzzles: Vec<_> = week().map(|day| Puzzle::of_day(rules, day).unwrap()).collect();
        assert!(puzzles.iter().map(Puzzle::length).eq([2, 2, 3, 3, 4, 5, 6]));
        let (puzzle, start) = (&puzzles[2], puzzles[2].attempt().position());
        let stands = |&at: &Move| puzzle.refutation(start.play(at).unwrap()).is_none();
        assert!(start.legal_moves().filter(stands).eq(puzzle.hint(start).map(|it| it.best_move())));
    }
    assert_eq!([Day::new(2027, 2, 29), Day::new(1969, 1, 1), Day::new(2027, 13, 1)], [None; 3]);
}

#[test]
#[cfg(feature = "app")]
fn a_round_is_stored_as_its_text_and_an_illegal_one_is_refused() {
    let round: Round = "ultimate hard first 55 51".parse().unwrap();
    let json = serde_json::to_string(&round).unwrap();
    assert_eq!(json, r#""ultimate hard first 55 51""#);
    assert_eq!(serde_json::from_str::<Round>(&json).unwrap(), round);
    let error = serde_json::from_str::<Round>(r#""classic friend 5 5""#).unwrap_err();
    assert!(error.to_string().contains("move 2, 5, cannot be played"), "{error}");
}
