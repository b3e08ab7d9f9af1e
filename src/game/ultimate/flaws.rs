//! What a guest can see was wrong with a move, by comparing what follows it with a better one.

use super::{
    line::Variation,
    position::Position,
    reasons::{Effect, gives_free_move},
    sets::{Set, members},
    tree::Proof,
};
use crate::game::review::Flaw;

/// The weightiest thing that is wrong with the move played, and not with the better one.
pub fn flaw(position: Position, played: &Variation, better: &Variation) -> Option<Flaw> {
    let [did, could] = [played, better].map(|variation| Sequel::of(position, variation));
    let replied = |holds: fn(Effect) -> bool| {
        let board = played.moves.get(1)?.board;
        (did.reply.is_some_and(holds) && !could.reply.is_some_and(holds)).then_some(board)
    };
    if could.own.next.is_won() {
        Some(Flaw::MissedWinInOne)
    } else if better.proof == Proof::Win {
        Some(Flaw::MissedWin)
    } else if played.proof == Proof::Loss {
        Some(Flaw::AllowedWin)
    } else if let Some(board) = replied(|reply| reply.takes_board) {
        Some(Flaw::GaveBoard(board))
    } else if could.own.takes_board && !did.own.takes_board {
        Some(Flaw::MissedBoard)
    } else if gives_free_move(did.own.next) && !gives_free_move(could.own.next) {
        Some(Flaw::GaveFreeMove)
    } else if could.own.saves_board && !did.own.saves_board {
        Some(Flaw::MissedBlock)
    } else if let Some(board) = members(did.lost & !could.lost).next().filter(|_| did.won == 0) {
        Some(Flaw::LosesBoardSoon(board))
    } else if replied(|reply| reply.makes_threat).is_some() {
        Some(Flaw::GaveThreat)
    } else {
        replied(|reply| reply.saves_board).map(|_| Flaw::LostThreat)
    }
}

struct Sequel {
    own: Effect,
    reply: Option<Effect>,
    /// The boards that the mover wins in the whole line, and those that the other side does.
    won: Set,
    lost: Set,
}

impl Sequel {
    fn of(position: Position, Variation { moves, .. }: &Variation) -> Self {
        let own = Effect::of(position, moves[0]);
        let end = moves.iter().fold(position, |at, &cell| at.after(cell));
        let gained = |side| end.side(side).won & !position.side(side).won;
        Self {
            own,
            reply: moves.get(1).map(|&reply| Effect::of(own.next, reply)),
            won: gained(position.turn()),
            lost: gained(position.turn().other()),
        }
    }
}
