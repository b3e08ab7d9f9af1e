use std::collections::HashSet;

use super::*;
use crate::game::Level;

#[test]
fn from_hard_up_a_level_takes_a_win_in_one_and_allows_none_that_it_can_avoid() {
    let (mut rng, mut wins, mut escapes) = (Rng::with_seed(2), 0, 0);
    let is_safe = |position| !next_positions(position).any(is_won);
    for game in (0..300).map(|_| random_game(&mut rng)).collect::<Vec<_>>() {
        for position in (game.len() - 12..game.len()).map(|made| after(&game[..made])) {
            let level = rng.choice([Level::Hard, Level::Expert, Level::Perfect]).unwrap();
            let iterations = rng.choice([0, 1, 30, 300]).unwrap();
            let next = position.play(choose(level, position, rng.u64(..), iterations));
            if !is_safe(position) {
                assert!(is_won(next.unwrap()), "{level:?} in {position:?}");
                wins += 1;
            } else if next_positions(position).any(is_safe) {
                assert!(is_safe(next.unwrap()), "{level:?} in {position:?}");
                escapes += u32::from(!next_positions(position).all(is_safe));
            }
        }
    }
    assert!(wins > 300 && escapes > 300, "{wins} and {escapes} are too few to show it");
}

/// The share of the points that one level takes from another.
fn points_of(ours: Level, theirs: Level, games: u32) -> f32 {
    points(games, |is_ours, position, rng| {
        choose(if is_ours { ours } else { theirs }, position, rng.u64(..), 1000)
    })
}

#[test]
#[ignore = "statistics of strength, for a release's check"]
fn each_level_beats_the_one_below_and_the_middle_steps_are_not_too_steep() {
    assert!(points_of(Level::Medium, Level::Easy, 400) >= 0.9);
    for (ours, theirs) in [(Level::Hard, Level::Medium), (Level::Expert, Level::Hard)] {
        let points = points_of(ours, theirs, 400);
        assert!((0.85..=0.95).contains(&points), "{ours:?} took {points}");
    }
    assert!(points_of(Level::Perfect, Level::Expert, 20) >= 0.8);
}

#[test]
fn hard_and_expert_need_no_time_to_think() {
    for level in [Level::Hard, Level::Expert] {
        let request = SearchRequest::Move(any_game(Position::start()), level);
        assert!(Analysis::new(request, &mut Rng::with_seed(1)).is_instant());
    }
}

#[test]
fn one_list_of_moves_does_not_get_the_same_game_twice() {
    for level in [Level::Hard, Level::Expert, Level::Perfect] {
        let replies = |seed| {
            let (mut position, mut replies) = (Position::start(), Vec::new());
            let mut rng = Rng::with_seed(seed);
            for _ in 0..8 {
                position = position.play(position.moves().next().unwrap()).unwrap();
                let reply = choose(level, position, rng.u64(..), 1000);
                position = position.play(reply).unwrap();
                replies.push(reply);
            }
            replies
        };
        let games: HashSet<_> = (0..8).map(replies).collect();
        assert!(games.len() >= 7, "{level:?} played {} different games", games.len());
    }
}
