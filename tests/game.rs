//! The `game` module, through its public interface alone.

#![allow(clippy::unwrap_used, reason = "a test's helpers should panic too")]

use std::collections::{HashMap, HashSet};

use tic_tac_toe::game::{
    IllegalMove, Level, Mark, Move, Opponent, Outcome, ParseRoundError, Position, Round, Rules,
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
