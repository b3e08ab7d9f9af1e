//! The sentences and names that depend on the game. Fixed labels sit with their controls.
//!
//! Programs find things by these words, so those in `docs/accessibility.md` must not change.

use std::time::Duration;

use crate::{
    game::{
        Change, Hint, Line, Mark, Note, Outcome, Position, Reason, Review, Round, Seat, Setup,
        Square,
    },
    save::{Damage, Fault, Trouble},
};

pub const TITLE: &str = "Tic-tac-toe";
pub const TEA_IS_READY: &str = "Your tea is ready";

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

pub fn contents(square: Option<Mark>) -> &'static str {
    square.map_or("empty", mark)
}

/// A square's contents, and whether its mark is about to be removed.
pub fn contents_in(position: Position, square: Square) -> String {
    let fate = if position.leaving() == Some(square) { ", goes next" } else { "" };
    format!("{}{fate}", contents(position.mark_at(square)))
}

pub fn square(square: Square) -> String {
    format!("Row {}, column {}", square.row() + 1, square.column() + 1)
}

fn square_in_sentence(place: Square) -> String {
    square(place).to_ascii_lowercase()
}

/// The status: its opening words, and the mark that ends it.
pub fn status(position: Position) -> (&'static str, Option<Mark>) {
    match position.outcome() {
        None => ("Next player:", Some(position.turn())),
        Some(Outcome::Win(winner)) => ("Winner:", Some(winner)),
        Some(Outcome::Draw) => ("Draw", None),
    }
}

pub fn played(mover: Mark, square: Square) -> String {
    format!("{} played {}", mark(mover), square_in_sentence(square))
}

pub fn player(setup: Setup, seat: Seat) -> String {
    let name = match (setup.has_computer(), seat) {
        (false, Seat::Near) => "Player 1",
        (false, Seat::Far) => "Player 2",
        (true, Seat::Near) => "Player",
        (true, Seat::Far) => "Computer",
    };
    format!("{name} ({})", mark(setup.mark_of(seat)))
}

pub fn board_aloud(position: Position) -> String {
    let squares: Vec<_> = Square::all().map(|square| contents_in(position, square)).collect();
    let rows: Vec<_> = (squares.chunks(3).zip(1..))
        .map(|(squares, row)| format!("Row {row}: {}", squares.join(", ")))
        .collect();
    rows.join(". ")
}

/// What to announce when the position changes.
pub fn change(change: Change, round: &Round) -> Option<String> {
    Some(match change {
        Change::Moved => {
            let (mover, square) = round.shown_move()?;
            let removed = round.position_after(round.cursor() - 1).leaving();
            let removal = removed.map(|old| format!(" and left {}", square_in_sentence(old)));
            played(mover, square) + &removal.unwrap_or_default()
        }
        Change::Jumped if round.cursor() == 0 => "Showing the start".into(),
        Change::Jumped => format!("Showing move {}", round.cursor()),
        Change::Undone => "Move taken back".into(),
        Change::NewRound | Change::Cleared => "New round".into(),
        Change::BroughtBack => "The last round is back".into(),
        Change::Loaded => return None,
    })
}

pub fn note(note: Note, setup: Setup) -> String {
    match note {
        Note::Hint(hint) => self::hint(hint),
        Note::Review(review) => self::review(review),
        Note::Countdown(left) => format!("Next round in {}", whole_seconds(left)),
        Note::Waiting => "The computer is waiting: go to the last move to carry on".into(),
        Note::Thinking => "The computer is thinking".into(),
        Note::WhoIsX => match (setup.has_computer(), setup.x_seat) {
            (false, Seat::Near) => "Player 1 is X this round".into(),
            (false, Seat::Far) => "Player 2 is X this round".into(),
            (true, Seat::Near) => "You are X this round".into(),
            (true, Seat::Far) => "The computer is X this round".into(),
        },
    }
}

fn hint(hint: Hint) -> String {
    let other = mark(hint.mover.other());
    let reason = match hint.reason {
        Reason::Wins(winning) => format!("wins with the {}", line(winning)),
        Reason::Blocks(blocked) => format!("blocks {other}'s {}", line(blocked)),
        Reason::MakesTwoThreats => format!("makes two threats, and {other} can only block one"),
        Reason::ForcesWin(moves) => format!("you can win in {moves} moves, whatever {other} does"),
        Reason::PreventsTwoThreats => format!("stops {other} from making two threats at once"),
        Reason::HoldsTie => "keeps you safe and holds the tie".into(),
        Reason::HoldsOutLongest => format!("{other} can win, but this holds out longest"),
    };
    format!("{}: {reason}", square(hint.square))
}

fn review(review: Review) -> String {
    match review {
        Review::Mistake { mover, played: square, better, missed_win, .. } => format!(
            "{}, but {} would have {}",
            played(mover, square),
            square_in_sentence(better),
            if missed_win { "led to a win" } else { "held the tie" },
        ),
        Review::Unavoidable { loser } => {
            format!("No move could save {}: {} never slipped", mark(loser), mark(loser.other()))
        }
        Review::CleanTie => "Nobody missed a win: a well-played tie".into(),
    }
}

fn line(line: Line) -> &'static str {
    match line {
        Line::TopRow => "top row",
        Line::MiddleRow => "middle row",
        Line::BottomRow => "bottom row",
        Line::LeftColumn => "left column",
        Line::MiddleColumn => "middle column",
        Line::RightColumn => "right column",
        Line::FallingDiagonal | Line::RisingDiagonal => "diagonal",
    }
}

pub fn trouble(trouble: Trouble) -> String {
    match trouble {
        Trouble::Damaged(damage) => {
            let cause = match damage {
                Damage::TooLarge => "is too large",
                Damage::CutShort => "was cut short",
                Damage::NotJson => "is not JSON",
                Damage::TooDeep => "is nested too deeply",
                Damage::NoVersion => "has no valid version",
                Damage::WrongValue => "has a wrong value",
                Damage::ImpossibleGame => "is impossible",
            };
            format!("The saved game {cause}, so here is a fresh board. The old data is kept.")
        }
        Trouble::Superseded => {
            "An earlier saved game could not be read in time. The old data is kept.".into()
        }
        Trouble::Newer => "This game is not being saved: the save is from a newer release.".into(),
        Trouble::NotSaving(fault) => {
            let cause = match fault {
                Fault::Full => "storage is full",
                Fault::ReadOnly => "the app may not use its folder",
                Fault::Blocked => "the browser blocks storage",
                Fault::InUse => "it is already open in another window",
                Fault::Unavailable => "storage cannot be reached",
            };
            format!("This game is not being saved: {cause}.")
        }
    }
}

pub fn kiosk_warning(left: Duration) -> String {
    format!("Still playing? The table clears in {}.", whole_seconds(left))
}

pub fn clock(left: Duration) -> String {
    let seconds = rounded_up(left);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn whole_seconds(left: Duration) -> String {
    match rounded_up(left) {
        0 | 1 => "1 second".into(),
        seconds => format!("{seconds} seconds"),
    }
}

fn rounded_up(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}
