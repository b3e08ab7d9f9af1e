//! The one list of games that have left the board, and the one of them that is on offer.

use std::rc::Rc;

use super::game::Game;
use crate::game::Rules;

const MOST_GAMES: usize = 20;
/// So many of the latest games stay, however short they are.
const LATEST_GAMES: usize = 5;
/// An offer ends once people have made this many moves.
pub const OFFER_MOVES: u8 = 3;

/// Oldest first. No game in it is the beginning of another, and one at most is on offer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EarlierGames(Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Shared, because the whole state is copied and compared in every frame.
    pub game: Rc<Game>,
    /// For how many more moves it is on offer.
    pub offer: u8,
    /// The countdown replaced it, so nobody has had time to ask for its review.
    pub by_countdown: bool,
}

/// Why a game leaves the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// A tap cut moves off it.
    Cut,
    /// A tap put another game in its place.
    Replaced,
    /// It made way for a game from the list, or for the offer of one.
    MadeWay,
    Countdown,
}

impl EarlierGames {
    /// A list of these entries, however many they are.
    pub fn of(entries: Vec<Entry>) -> Self {
        let has_persons_move = |entry: &Entry| entry.game.round().person_has_moved();
        let mut list = Self::default();
        for Entry { game, offer, by_countdown } in entries.into_iter().filter(has_persons_move) {
            list.push(game, by_countdown);
            if offer > 0 {
                list.offer(list.0.len() - 1, offer.min(OFFER_MOVES));
            }
        }
        list
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn on_offer(&self) -> Option<usize> {
        self.0.iter().position(|entry| entry.offer > 0)
    }

    pub fn newest_of_another_round(&self, shown: &Game) -> Option<usize> {
        self.0.iter().rposition(|entry| !entry.game.is_version_of(shown))
    }

    /// Takes in the game that has left the board, where `shown` is now.
    pub fn add(&mut self, left: Game, cause: Cause, shown: &Game) {
        if !left.round().person_has_moved() || left.is_beginning_of(shown) {
            return;
        }
        let room = self.0.len().max(MOST_GAMES);
        let may_be_mistake =
            cause == Cause::Cut || cause == Cause::Replaced && !left.round().is_finished();
        self.push(Rc::new(left), cause == Cause::Countdown);
        let newest = self.0.len() - 1;
        let game = &self.0[newest].game;
        let is_longer = |index: usize| self.0[index].game.length() > game.length();
        if may_be_mistake && !(game.is_stray() && self.on_offer().is_some_and(is_longer)) {
            self.offer(newest, OFFER_MOVES);
        }
        if self.0.len() > room {
            self.drop_least_wanted();
        }
    }

    /// Offers the newest round of these rules that is worth finishing. Returns whether there is one.
    pub fn offer_unfinished(&mut self, rules: Rules) -> bool {
        let found = self.0.iter().rposition(|Entry { game, .. }| {
            let is_of_rules = game.id().is_some() && game.round().rules() == rules;
            is_of_rules && Worth::of(game) == Worth::Unfinished
        });
        found.inspect(|&index| self.offer(index, OFFER_MOVES)).is_some()
    }

    pub fn count_move(&mut self) {
        self.0.iter_mut().for_each(|entry| entry.offer = entry.offer.saturating_sub(1));
    }

    pub fn end_offer(&mut self) {
        self.0.iter_mut().for_each(|entry| entry.offer = 0);
    }

    /// Takes out whatever `game` holds in full.
    pub fn remove_beginnings_of(&mut self, game: &Game) {
        self.0.retain(|entry| !entry.game.is_beginning_of(game));
    }

    /// Makes a game the newest entry, or else a longer version that stands for it.
    fn push(&mut self, game: Rc<Game>, by_countdown: bool) {
        let longer = self.0.iter().rposition(|entry| game.is_beginning_of(&entry.game));
        let entry = longer.map(|index| self.0.remove(index));
        let entry = entry.unwrap_or(Entry { game, offer: 0, by_countdown });
        self.remove_beginnings_of(&entry.game);
        self.0.push(entry);
    }

    fn offer(&mut self, index: usize, moves: u8) {
        self.end_offer();
        self.0[index].offer = moves;
    }

    /// Of equals, the oldest goes.
    fn drop_least_wanted(&mut self) {
        let older = (0..self.0.len() - LATEST_GAMES).filter(|&index| self.0[index].offer == 0);
        if let Some(index) = older.min_by_key(|&index| Worth::of(&self.0[index].game)) {
            self.0.remove(index);
        }
    }
}

/// Least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Stray,
    Finished,
    Unfinished,
}

impl Worth {
    fn of(game: &Game) -> Self {
        if game.is_stray() {
            Self::Stray
        } else if game.round().is_finished() {
            Self::Finished
        } else {
            Self::Unfinished
        }
    }
}
