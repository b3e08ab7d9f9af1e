//! Chooses what is worth telling guests who have asked the coach nothing.

use super::note::Note;
use crate::{
    game::{Board, Day, Outcome, Round, Rules, Seat},
    table::games::{board::Games, puzzle::Attempt, sitting::Sitting},
};

/// Three marks counts down its last moves from here.
const LAST_MOVES: usize = 10;
/// After this many moves of Three marks, a mark is first drawn hollow.
const FIRST_HOLLOW: usize = 6;

/// The notes to show, the more pressing first.
pub fn choose(sitting: &Sitting, takes_turns: bool, today: Day) -> Vec<Note> {
    let (games, round) = (&sitting.games, sitting.games.shown_round());
    if !round.is_at_end() {
        let waiting = round.awaits_computer().then_some(Note::Waiting);
        [Note::PastMove(round.cursor())].into_iter().chain(waiting).collect()
    } else if let Some(attempt) = games.puzzle() {
        in_puzzle(sitting, attempt, today)
    } else if let Some(outcome) = round.outcome() {
        vec![result(games, outcome)]
    } else {
        in_round(games, takes_turns)
    }
}

/// A puzzle's headline. A move counts against the goal once it has been answered.
pub fn goal(attempt: &Attempt) -> Note {
    let answered = (attempt.round().cursor() / 2) as u8;
    match attempt.round().position().outcome() {
        Some(_) => Note::Solved,
        None => Note::WinIn(attempt.puzzle.length().saturating_sub(answered)),
    }
}

fn in_puzzle(sitting: &Sitting, attempt: &Attempt, today: Day) -> Vec<Note> {
    let (id, round, solves) = (attempt.id, attempt.round(), sitting.solves);
    // A guest whose own line did not count needs to hear that before O's reply.
    let mut notes = spoiled_lines(round);
    let rule = (id.rules == Rules::ThreeMarks).then_some(Note::PuzzleRule);
    if let Some(refutation) = attempt.refutation() {
        notes.extend([Note::Refuted(refutation)].into_iter().chain(rule));
        return notes;
    } else if attempt.is_solved() {
        notes = Vec::from_iter(solves.days_in_a_row(id).map(Note::DaysInARow));
        notes.extend(solves.of(id.rules).is_lost_to_hint(id).then_some(Note::NotCounted));
    } else if round.awaits_computer() {
        notes.push(Note::OnTrack);
    } else {
        notes.extend(rule.or_else(|| sending(round)));
    }
    notes.extend((id.day != today).then_some(Note::OtherDay));
    notes.push(Note::PuzzleTitle(id, attempt.puzzle.length()));
    notes.extend(Some(solves.count_on(today)).filter(|&it| it > 0).map(Note::Solves));
    notes
}

fn result(games: &Games, outcome: Outcome) -> Note {
    match (outcome, games.round().rules()) {
        (Outcome::Draw, Rules::Classic) if games.ledger().streak.keeps_tying() => Note::OtherGames,
        (Outcome::Draw, Rules::Classic) | (Outcome::Win(_), _) => Note::Result(outcome),
        (Outcome::Draw, Rules::ThreeMarks) => Note::LimitReached,
        (Outcome::Draw, Rules::Ultimate) => Note::NoRowOfBoards,
    }
}

fn in_round(games: &Games, takes_turns: bool) -> Vec<Note> {
    let round = games.round();
    let mut notes = match round.rules() {
        Rules::Classic => Vec::new(),
        Rules::ThreeMarks => in_three_marks(round),
        Rules::Ultimate => in_ultimate(round),
    };
    if !round.person_has_moved() {
        notes.splice(..0, before_first_move(games, takes_turns));
    } else if round.awaits_computer() {
        notes.push(Note::Thinking);
    }
    if round.is_unscored {
        notes.insert(notes.len().min(1), Note::Practice);
    }
    if games.can_swap_sides() {
        notes.push(Note::WhoStarts);
    }
    if round.moves().is_empty() && round.awaits_person() && games.on_offer().is_none() {
        notes.push(Note::Invitation);
    }
    notes
}

fn before_first_move(games: &Games, takes_turns: bool) -> Vec<Note> {
    let setup = games.round().setup();
    let mut notes = Vec::new();
    notes.extend(games.harder_level().map(Note::TryHarder));
    notes.extend(games.easier_level().map(Note::TryEasier));
    if takes_turns || setup.x_seat == Seat::Far {
        notes.push(Note::WhoIsX);
    }
    if setup.rules == Rules::Classic && games.ledger().streak.keeps_tying() {
        notes.push(Note::OtherGames);
    }
    notes
}

fn in_three_marks(round: &Round) -> Vec<Note> {
    let mut notes = spoiled_lines(round);
    if let Board::Small(position) = round.position().board()
        && position.moves_left() <= LAST_MOVES
    {
        notes.push(Note::MovesLeft(position.moves_left()));
    }
    if round.cursor() == FIRST_HOLLOW {
        notes.push(Note::Hollow(round.position().turn()));
    }
    notes.push(Note::ThreeMarksRule);
    notes
}

fn in_ultimate(round: &Round) -> Vec<Note> {
    let Some(last) = round.shown_move() else {
        return vec![Note::UltimateGoal, Note::UltimateRule];
    };
    let (position, mut notes) = (round.position(), Vec::from_iter(sending(round)));
    let closed = last.board().and_then(|board| Some((board, position.outcome_of(board)?)));
    notes.extend(closed.map(|(board, outcome)| Note::BoardClosed(board, outcome)));
    if let Board::Ultimate(boards) = position.board()
        && !boards.can_anybody_win()
    {
        notes.push(Note::NoRowPossible);
    }
    notes
}

/// Where Ultimate's latest move has sent the side to move.
fn sending(round: &Round) -> Option<Note> {
    let (position, last) = (round.position(), round.latest_move()?);
    Some(match position.forced_board() {
        Some(board) => Note::Sent(position.turn(), board),
        None => Note::Freed(position.turn(), last.square()),
    })
}

/// Lines that have just failed to count. A person's stays through the computer's reply.
fn spoiled_lines(round: &Round) -> Vec<Note> {
    let has_reply = round.setup().has_computer() && round.awaits_person();
    let recent = round.cursor().saturating_sub(usize::from(has_reply))..=round.cursor();
    let spoiled = recent.filter_map(|count| round.spoiled_line(count));
    spoiled.map(|(mark, line)| Note::Spoiled(mark, line)).collect()
}
