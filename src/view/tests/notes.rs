//! Every note against the room that the narrowest phone has for it.

use egui::{Color32, Context};

use crate::{
    game::{
        Day, Level, Line, Mark, Move, Opponent, Outcome, Rules, Setup, Square,
        advice::{Hint, Reason},
        puzzle::{Idea, Refutation},
        review::{Cost, Flaw, Mistake, Review, Slip, Turn},
    },
    language::{Language, Pack},
    table::{Advice, Note, Pairing, PuzzleId, Summary},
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
    reasons.extend([OnlyMove, OnlyChance, SendsToStart, TakesCentre, DeniesFreeMove, OneOfEquals]);
    let turn = Turn { after: 0, mover: Mark::X, played: at, reply: None };
    let hints = reasons.into_iter().chain([Promising]).map(|it| Hint::new(Mark::X, at, it));
    let slip = at.board().map(|_| Slip { from: 100, to: 88, flaw: None });
    let notes = hints.flat_map(|better| {
        let costs = [MissedWin, AllowedWin, SlowerWin, FasterLoss, LooksWorse];
        let mistakes = costs.map(|cost| Review::Mistake(Mistake { turn, better, cost, slip }));
        let of_several = Hint { equals: [at.board().and(Some(at)), None], ..better };
        let hints = [Note::Hint(better), Note::Hint(of_several), Note::Equals(better)];
        mistakes.map(Note::Review).into_iter().chain(hints)
    });
    notes.chain([Review::ForcedWin(turn), Review::Unavoidable(turn)].map(Note::Review)).collect()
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
    notes.extend([Practice, Progress(100), PuzzleOnItsWay, DaysInARow(365)]);
    for proved in [None, Some(won), Some(Outcome::Draw)] {
        notes.extend([false, true].map(|is_starred| Line { mover: o, is_starred, proved }));
    }
    let id = PuzzleId::daily(Day(6), Rules::Ultimate);
    notes.push(Kept(Summary::Puzzle { id, moves: 11, is_solved: false }));
    {
        use self::{Flaw::*, Idea::*, Review::*};
        notes.extend([Finish, Block, TwoThreats, Threat, Quiet].map(Note::Idea));
        notes.extend([CleanTie, NoClearMistake].map(Note::Review));
        let flaws = [MissedWinInOne, MissedWin, AllowedWin, GaveFreeMove, MissedBoard, MissedBlock];
        let flaws = flaws.into_iter().chain([GaveThreat, LostThreat]);
        let flaws = flaws.chain(Square::all().flat_map(|at| [GaveBoard(at), LosesBoardSoon(at)]));
        notes.extend(flaws.map(Some).chain([None]).map(|flaw| Note::Flaw(o, flaw)));
        let ideas = self::Line::ALL.map(|row| [FinishRow(row), TakeBoard(row), Steer(row)]);
        notes.extend(ideas.as_flattened().iter().copied().map(Note::Idea));
    }
    for (at, line) in Square::all().zip(self::Line::ALL.into_iter().cycle()) {
        notes.extend([Sent(o, at), Freed(o, at), WrongBoard(Some(at)), Picked(at)]);
        notes.extend([BoardClosed(at, won), BoardClosed(at, Outcome::Draw), Spoiled(o, line)]);
        let replies = [
            Refutation::Wins(at.into(), line),
            Refutation::Blocks(at.into(), line),
            Refutation::Escapes(at.into()),
        ];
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
