//! Medium's way of playing: rules of thumb that look one move ahead and no further.

use fastrand::Rng;

use super::{
    position::{Cell, Position},
    sets::{Set, completing, members},
};

/// A win if there is one, or else a random move among those that pass the most pressing tests.
pub fn greedy_move(position: Position, rng: &mut Rng) -> Option<Cell> {
    let wins = |&cell: &Cell| position.play(cell).is_ok_and(|next| next.is_won());
    if let Some(cell) = position.moves().find(wins) {
        return Some(cell);
    }

    let (us, them) = (position.us(), position.them());
    let decisive = completing(us.won) | completing(them.won);
    let boards = prefer(prefer(position.playable_boards(), decisive), us.threats);
    let board = rng.choice(members(boards).collect::<Vec<_>>())?;

    // A square also stands for the board it sends to, and a closed board frees all the open ones.
    let frees = !position.open_boards();
    let fatal = them.deciding_boards();
    let mut squares = position.free_squares(board);
    if fatal != 0 {
        squares = prefer(squares, !(fatal | frees));
    }
    squares = prefer(squares, us.completing(board));
    squares = prefer(squares, !frees);
    squares = prefer(squares, them.completing(board));
    let square = rng.choice(members(squares).collect::<Vec<_>>())?;
    Some(Cell { board, square })
}

/// The members of `set` that are `wanted`, or all of them if none is.
fn prefer(set: Set, wanted: Set) -> Set {
    if set & wanted == 0 { set } else { set & wanted }
}
