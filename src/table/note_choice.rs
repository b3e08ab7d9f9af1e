//! Chooses what is worth telling the guests. The view decides where each note goes.

use super::{kept::Status, note::Note, offer::Offer, puzzle::Attempt, sitting::Sitting};
use crate::game::{Board, Outcome, Round, Rules, Seat, small::Day};

/// Three marks counts down its last moves from here.
const LAST_MOVES: usize = 10;
/// After this many moves of Three marks, a mark is first drawn hollow.
const FIRST_HOLLOW: usize = 6;

/// The notes to show, the more pressing first. They start with `notes`, which are the coach's.
/// `countdown` is the seconds until the next round.
pub fn choose(
    sitting: &Sitting,
    mut notes: Vec<Note>,
    countdown: Option<u64>,
    today: Day,
) -> Vec<Note> {
    let round = sitting.shown_round();
    if notes.first().is_some_and(|note| note.is_advice()) {
        // Advice is long, and so stands alone.
        return notes;
    }
    if !round.is_at_end() {
        notes.push(Note::PastMove(round.cursor()));
        if round.awaits_computer() {
            notes.push(Note::Waiting);
        }
    } else if let Some(attempt) = &sitting.puzzle {
        notes.extend(in_puzzle(sitting, attempt, today));
    } else if !notes.is_empty() {
        return notes;
    } else if let Some(outcome) = round.outcome() {
        notes.push(result(sitting, outcome));
        notes.extend(countdown.map(Note::Countdown));
        notes.extend(kept_note(sitting));
    } else {
        notes = in_round(sitting);
    }
    notes
}

fn in_puzzle(sitting: &Sitting, attempt: &Attempt, today: Day) -> Vec<Note> {
    let round = &attempt.round;
    let title = Note::PuzzleTitle {
        weekday: if attempt.extra == 0 { Some(attempt.day.weekday()) } else { None },
        length: attempt.puzzle.length(),
    };
    let other_day = if attempt.day == today { None } else { Some(Note::OtherDay) };
    let mut notes = spoiled_lines(round);
    if let Some(refutation) = attempt.refutation() {
        // A guest whose own line did not count needs to hear that before O's reply.
        notes.extend([Note::Refuted(refutation), title]);
    } else if attempt.is_solved() {
        notes = vec![Note::Solved, title];
        if sitting.solves.is_lost_to_hint(attempt) {
            notes.push(Note::NotCounted);
        }
        notes.extend(other_day);
        notes.extend(kept_note(sitting));
    } else if round.awaits_computer() {
        notes.insert(0, Note::OnTrack);
    } else {
        notes.insert(0, Note::WinIn(attempt.puzzle.moves_left(round.position())));
        notes.extend(other_day);
        notes.extend(kept_note(sitting));
        notes.extend([title, Note::ThreeMarksRule]);
    }
    notes
}

fn result(sitting: &Sitting, outcome: Outcome) -> Note {
    match (outcome, sitting.round.rules()) {
        (Outcome::Draw, Rules::Classic) if keeps_tying(sitting) => Note::OtherGames,
        (Outcome::Draw, Rules::Classic) | (Outcome::Win(_), _) => Note::Result(outcome),
        (Outcome::Draw, Rules::ThreeMarks) => Note::LimitReached,
        (Outcome::Draw, Rules::Ultimate) => Note::NoRowOfBoards,
    }
}

fn in_round(sitting: &Sitting) -> Vec<Note> {
    let round = &sitting.round;
    let mut notes = match round.rules() {
        Rules::Classic => Vec::new(),
        Rules::ThreeMarks => in_three_marks(round),
        Rules::Ultimate => in_ultimate(round),
    };
    if !round.person_has_moved() {
        notes.extend(before_first_move(sitting));
    } else if round.awaits_computer() {
        notes.push(Note::Thinking);
    }
    notes.extend(kept_note(sitting));
    if sitting.can_swap_sides() {
        notes.push(Note::WhoStarts);
    }
    if round.moves().is_empty() && round.awaits_person() {
        notes.push(Note::Invitation);
    }
    notes
}

fn before_first_move(sitting: &Sitting) -> Vec<Note> {
    let setup = sitting.round.setup();
    let mut notes = Vec::new();
    if sitting.settings.take_turns_starting || setup.x_seat == Seat::Far {
        notes.push(Note::WhoIsX);
    }
    if sitting.kept.previous().is_some_and(|kept| kept.status == Status::Previous) {
        notes.push(Note::UndoBringsBack);
    }
    if setup.rules == Rules::Classic && keeps_tying(sitting) {
        notes.push(Note::OtherGames);
    }
    match sitting.level_offer() {
        Some(Offer::NextLevel(level)) => notes.push(Note::TryHarder(level)),
        Some(Offer::EasierLevel(level)) => notes.push(Note::TryEasier(level)),
        _ => {}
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
    let position = round.position();
    let mut notes = vec![match position.forced_board() {
        Some(board) => Note::Sent(position.turn(), board),
        None => Note::Freed(position.turn(), last.square()),
    }];
    notes.extend(Note::board_closed(last, position));
    if let Board::Ultimate(boards) = position.board()
        && !boards.can_anybody_win()
    {
        notes.push(Note::NoRowPossible);
    }
    notes
}

/// Lines that have just failed to count. A person's stays through the computer's reply.
fn spoiled_lines(round: &Round) -> Vec<Note> {
    let has_reply = round.setup().has_computer() && round.awaits_person();
    let recent = round.cursor().saturating_sub(usize::from(has_reply))..=round.cursor();
    let spoiled = recent.filter_map(|count| round.spoiled_line(count));
    spoiled.map(|(mark, line)| Note::Spoiled(mark, line)).collect()
}

fn kept_note(sitting: &Sitting) -> Option<Note> {
    let is_same_game = sitting.game_to_bring_back()?.game.is_version_of(&sitting.shown_game());
    let has_moves = sitting.shown_round().person_has_moved();
    Some(if is_same_game && has_moves { Note::MovesKept } else { Note::GameKept })
}

fn keeps_tying(sitting: &Sitting) -> bool {
    sitting.scores().classic_draws_in_a_row >= 2
}
