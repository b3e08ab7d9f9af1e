use super::*;
use crate::game::ultimate::{network::Network, search::Search, tree::Node};

#[test]
fn a_seed_and_a_budget_repeat_exactly_in_steps_of_any_size() {
    let game = random_game(&mut Rng::with_seed(5));
    let request = SearchRequest::Move(any_game(after(&game[..20])), Level::Perfect);
    let mut analysis = Analysis::new(request, &mut Rng::with_seed(6));
    (0..300).for_each(|_| _ = analysis.step(7));
    assert_eq!(analysis.result(), Some(ask(request, 6, 2100)));
}

#[test]
fn advice_is_the_same_whatever_the_seed_and_the_steps_and_comes_to_an_end() {
    let game = random_game(&mut Rng::with_seed(7));
    let round = round(&game, Opponent::Friend);
    for request in [SearchRequest::Hint(any_game(Position::start())), SearchRequest::Review(&round)]
    {
        let (mut analysis, mut progress) = (Analysis::new(request, &mut Rng::with_seed(1)), vec![]);
        while analysis.step(77) {
            progress.extend(analysis.progress());
        }
        assert!(progress.is_sorted() && analysis.iterations() < 500_000);
        assert_eq!(analysis.result(), Some(ask(request, 2, u32::MAX)));
    }
}

#[test]
fn strong_stops_early_and_nearly_always_with_the_move_that_it_would_have_made_anyway() {
    const LIMIT: u32 = 2000;
    let (mut rng, mut spent, mut changes) = (Rng::with_seed(8), 0, 0);
    for seed in 0..50 {
        let position = after(&random_game(&mut rng)[..16]);
        let request = SearchRequest::Move(any_game(position), Level::Perfect);
        let mut analysis = Analysis::new(request, &mut Rng::with_seed(seed));
        analysis.set_limit(LIMIT);
        assert!(!analysis.step(LIMIT));
        spent += analysis.iterations();
        changes += u32::from(analysis.result() != Some(ask(request, seed, LIMIT)));
    }
    // The stop goes by visits and the choice by value, and in a close call the two can differ.
    assert!(spent < 40 * LIMIT && changes <= 3, "{spent} iterations, {changes} changes");
}

#[test]
fn a_search_goes_on_two_moves_later_with_what_it_knew_and_from_nowhere_else() {
    let start = after(&random_game(&mut Rng::with_seed(9))[..12]);
    let searched = || {
        let mut search = Search::new(Network::trained(), start);
        search.run(3000);
        search
    };
    let search = searched();
    let most_visited = |nodes: &[Node]| *nodes.iter().max_by_key(|node| node.visits).unwrap();
    let first = most_visited(search.moves());
    let second = most_visited(search.replies(&first));
    let summary = |nodes: &[Node]| Vec::from_iter(nodes.iter().map(|it| (it.cell, it.visits)));
    let known = summary(search.replies(&second));

    let later = start.after(first.cell).after(second.cell);
    let mut search = search.go_on_to(later).unwrap();
    assert_eq!((search.position(), search.iterations()), (later, 0));
    assert!(summary(search.moves()) == known && second.visits > 100);
    search.run(500);
    assert_eq!(search.moves().iter().map(|it| it.visits - 1).sum::<u32>(), second.visits + 498);

    for elsewhere in [start, start.after(first.cell), Position::start()] {
        assert!(searched().go_on_to(elsewhere).is_none());
    }
}

#[test]
fn a_hint_is_the_same_after_a_search_that_saw_its_position() {
    let (start, rng) = (after(&cells("55 51")), &mut Rng::with_seed(1));
    let mut earlier = Analysis::new(SearchRequest::Move(any_game(start), Level::Perfect), rng);
    earlier.step(3000);
    let request = SearchRequest::Hint(any_game(after(&cells("55 51 15 59"))));
    let mut analysis = earlier.followed_by(request, rng);
    analysis.step(u32::MAX);
    assert_eq!(analysis.result(), Some(ask(request, 2, u32::MAX)));
}
