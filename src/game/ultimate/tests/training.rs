use super::*;
use crate::game::ultimate::{
    choice::best_move,
    network::Network,
    search::Search,
    training::{Generation, Trainer},
};

#[test]
#[ignore = "statistics of strength, for a release's check"]
fn a_little_self_play_lowers_the_error_and_beats_the_untrained_network() {
    let mut trainer = Trainer::new(1);
    let untrained = Network::new(trainer.weights());
    let generation =
        Generation { games: 250, iterations: 10, window: 20_000, epochs: 2, batch: 64 };
    trainer.play(generation);
    let errors = trainer.learn(generation);
    assert!(errors[1] < 0.9 * errors[0], "{errors:?}");

    let trained = Network::new(trainer.weights());
    let points = points(200, |is_ours, position, rng| {
        let mut search = Search::new(if is_ours { &trained } else { &untrained }, position);
        // Without this the games would all be the same.
        search.set_biases(|_| 0.01 * rng.f32());
        best_move(&search).cell
    });
    assert!(points > 0.6, "{points}");
}
