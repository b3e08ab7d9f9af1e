//! How the computer picks a move at each level.

use fastrand::Rng;

use super::{
    choice::best_move,
    greedy::greedy_move,
    network::Network,
    position::{Cell, Position},
    position_search::PositionSearch,
    search::Search,
};
use crate::game::Level;

/// How far a level looks, and how well it judges.
#[derive(Clone, Copy)]
pub struct Skill {
    pub iterations: u32,
    /// The most by which it overrates a move at random. A win is worth 1, and a draw 0.
    pub noise: f32,
    /// How much it overrates winning a small board, as people do.
    pub greed: f32,
}

const HARD: Skill = Skill { iterations: 3, noise: 0.33, greed: 0.33 };
const EXPERT: Skill = Skill { iterations: 35, noise: 0.11, greed: 0.11 };
const STRONG: Skill = Skill { iterations: 400_000, noise: 0.05, greed: 0.0 };
/// Strong's noise is only to vary its games, and fades away over so many moves. Later it would cost
/// the small edges that win them.
const VARIED_MOVES: f32 = 20.0;

/// A level's move, or the search that will find it.
pub enum Choice {
    Play(Cell),
    Search(PositionSearch),
}

/// `None` if the game is over. Strong goes on from an `earlier` search that saw this position coming.
pub fn choose(
    level: Level,
    position: Position,
    earlier: Option<PositionSearch>,
    rng: &mut Rng,
) -> Option<Choice> {
    if position.outcome().is_some() {
        return None;
    }
    match level {
        Level::Easy => rng.choice(position.moves().collect::<Vec<_>>()).map(Choice::Play),
        Level::Medium => greedy_move(position, rng).map(Choice::Play),
        Level::Hard => Some(Choice::Play(HARD.choose_at_once(position, rng))),
        Level::Expert => Some(Choice::Play(EXPERT.choose_at_once(position, rng))),
        Level::Perfect => {
            let search = earlier.and_then(|it| it.into_search().go_on_to(position));
            let mut search = search.unwrap_or_else(|| Search::new(Network::trained(), position));
            let share = (1.0 - position.moves_made() as f32 / VARIED_MOVES).max(0.0);
            Skill { noise: share * STRONG.noise, ..STRONG }.misjudge(&mut search, rng);
            Some(Choice::Search(PositionSearch::for_move(search, STRONG.iterations)))
        }
    }
}

impl Skill {
    /// For a search so short that any device finishes it within a frame.
    pub fn choose_at_once(self, position: Position, rng: &mut Rng) -> Cell {
        let mut search = Search::new(Network::trained(), position);
        self.misjudge(&mut search, rng);
        search.run(self.iterations);
        best_move(&search).cell
    }

    fn misjudge(self, search: &mut Search, rng: &mut Rng) {
        let position = search.position();
        search.set_biases(|cell| {
            let wins_board = position.us().completing(cell.board) & cell.square.bit() != 0;
            self.noise * rng.f32() + if wins_board { self.greed } else { 0.0 }
        });
    }
}
