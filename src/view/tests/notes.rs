//! Every note against the room that the narrowest phone has for it.

use egui::{Color32, Context};

use crate::{
    game::{
        Level, Line, Mark, Move, Opponent, Outcome, Rules, Setup, Square,
        advice::{Cost, Flaw, Hint, Mistake, Reason, Review},
        small::{Idea, Refutation},
    },
    language::{Language, Pack},
    table::{Advice, Note, Pairing, Summary},
    ui::{Text, Typesetter},
    view::{
        View,
        paint::{bold, regular},
        plan::NOTE_WIDTH,
        sizes::SMALL,
    },
};

/// Each wording of a hint, and of a review's point, about this move and line.
fn advice(at: Move, line: Line) -> Vec<Note> {
    use {Cost::*, Reason::*};
    let mut reasons = vec![Wins(line), Blocks(line), MakesTwoThreats([line; 2]), HoldsTie];
    reasons.extend([ForcesWin(Some(6)), ForcesWin(None), PreventsTwoThreats([line; 2])]);
    reasons.extend([HoldsOutLongest, LosesAnyway, LosesAtOnce([None; 2]), MakesTwoBoards(line)]);
    reasons.extend([StopsTwoBoards(line), WinsBoard, BlocksBoard, ThreatensBoard, SendsSafely]);
    let hints = reasons.into_iter().chain([Promising]);
    let hints = hints.map(|reason| Hint { mover: Mark::X, at, reason });
    let notes = hints.flat_map(|better| {
        let mistake = move |cost| Mistake { after: 0, played: at, better, cost, flaw: None };
        let costs = [MissedWin, AllowedWin, SlowerWin, FasterLoss, LooksWorse];
        costs
            .map(|it| Note::Review(Review::Mistake(mistake(it))))
            .into_iter()
            .chain([Note::Hint(better)])
    });
    notes.collect()
}

fn notes(setup: Setup) -> Vec<Note> {
    use Note::*;
    let (o, won) = (Mark::O, Outcome::Win(Mark::O));
    let pairing = Pairing { rules: setup.rules, opponent: setup.opponent };
    let mut notes = vec![UltimateGoal, UltimateRule, NoRowOfBoards, NoRowPossible, PuzzleRule];
    notes.extend([OtherDay, Solves(99), NotCounted, OnTrack, Countdown(3), PastMove(80), Waiting]);
    notes.extend([Hollow(o), MovesLeft(10), LimitReached, Result(won), OtherGames, WhoIsX]);
    notes.extend([Thinking, ThreeMarksRule, KioskWarning(20), WrongBoard(None), WhoStarts]);
    notes.extend([Advice::Hint, Advice::Review].map(Searching));
    notes.extend(Level::ALL.iter().flat_map(|&level| [TryHarder(level), TryEasier(level)]));
    notes.push(Kept(Summary::Round { pairing, moves: 80, outcome: None }));
    notes.push(Kept(Summary::Puzzle { weekday: Some(2), moves: 11, is_solved: false }));
    {
        use self::{Flaw::*, Idea::*, Review::*};
        notes.extend([Finish, Block, TwoThreats, Threat, Quiet].map(Note::Idea));
        notes.extend([Unavoidable { loser: o }, CleanTie, NoClearMistake].map(Note::Review));
        let flaws = [GaveFreeMove, GaveBoard, MissedBoard, MissedBlock];
        notes.extend(flaws.map(|flaw| Note::Flaw(o, flaw)));
    }
    for (at, line) in Square::all().zip(Line::ALL.into_iter().cycle()) {
        notes.extend([Sent(o, at), Freed(o, at), WrongBoard(Some(at)), Picked(at)]);
        notes.extend([BoardClosed(at, won), BoardClosed(at, Outcome::Draw), Spoiled(o, line)]);
        let replies =
            [Refutation::Wins(at, line), Refutation::Blocks(at, line), Refutation::Escapes(at)];
        notes.extend(replies.map(Refuted));
        notes.extend(
            advice(at.into(), line).into_iter().chain(advice(Move::in_board(at, at), line)),
        );
    }
    notes
}

#[test]
fn every_note_fits_in_two_lines_in_every_language() {
    let opponent = Opponent::Computer(Level::Expert);
    let setup = Setup { rules: Rules::ThreeMarks, opponent, ..Setup::default() };
    let mut too_long = std::collections::BTreeSet::new();
    for language in Language::all() {
        let (ctx, mut view) = (Context::default(), View::default());
        view.set_languages(&[Pack::embedded(language).unwrap()]);
        while view.awaits_fonts() {
            ctx.run_ui(Default::default(), |ui| _ = view.enter(ui)).drop_without_applying_deltas();
        }
        let typesetter = Typesetter::new(ctx, 1.0, language.is_right_to_left());
        for note in notes(setup) {
            let is_bold = matches!(note, Note::Refuted(_) | Note::WrongBoard(_));
            let font = if is_bold { bold(SMALL) } else { regular(SMALL) };
            let text = Text::new(view.words.painted_note(note, setup), font, Color32::BLACK);
            if typesetter.size(&text, NOTE_WIDTH).y > 2.0 * text.line_height() {
                too_long.insert((language.tag(), text.words));
            }
        }
    }
    assert!(too_long.is_empty(), "{too_long:#?}");
}
