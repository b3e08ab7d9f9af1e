//! Which message says each thing about the game, and with what arguments.

use super::{
    Catalogue,
    arguments::{Argument, mark, other_place, place, seconds},
};
use crate::{
    game::{Level, Mark, Move, Outcome, Position, Rules, Seat, Setup},
    language::Language,
    save::{Notice, SaveWarning, StoreError},
    table::{ActionError, Event, Note, Pairing, Summary, Table},
};

/// The full stops of Latin scripts, of Chinese and Japanese, and of Devanagari.
const FULL_STOPS: [char; 3] = ['.', '。', '।'];

/// An accessible name, and the part of it that is painted as words.
pub struct Caption {
    pub name: String,
    pub lead: String,
}

/// The status, the score and the history.
impl Catalogue {
    pub fn status(&self, position: Position) -> Caption {
        match position.outcome() {
            None => self.caption("status-turn", &[mark(position.turn())]),
            Some(Outcome::Win(winner)) => self.caption("status-won", &[mark(winner)]),
            Some(Outcome::Draw) => self.caption("status-draw", &[]),
        }
    }

    /// A seat's points, or with no seat the ties.
    pub fn score(&self, setup: Setup, seat: Option<Seat>, points: u32) -> Caption {
        let key = match (seat, setup.has_computer()) {
            (None, _) => "score-ties",
            (Some(Seat::Near), false) => "score-player-1",
            (Some(Seat::Far), false) => "score-player-2",
            (Some(Seat::Near), true) => "score-player",
            (Some(Seat::Far), true) => "score-computer",
        };
        self.caption(
            key,
            &[mark(setup.mark_of(seat.unwrap_or_default())), ("points", points.into())],
        )
    }

    pub fn history_move(&self, number: usize) -> String {
        self.fill("history-move", &[("number", number.into())])
    }

    pub fn played(&self, mover: Mark, at: Move) -> String {
        self.of_mark("played", (mover, at))
    }

    pub fn level(&self, level: Level, rules: Rules) -> String {
        self.get(match level {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
            Level::Perfect if rules == Rules::Ultimate => "strong",
            Level::Perfect => "perfect",
        })
    }

    /// A game's name, and a few words about it.
    pub fn rules(&self, rules: Rules) -> [String; 2] {
        let key = match rules {
            Rules::Classic => "classic",
            Rules::ThreeMarks => "three-marks",
            Rules::Ultimate => "ultimate",
        };
        [self.get(key), self.help(key)]
    }

    /// The name of a weekday's puzzle, and its initial. Monday is 0.
    pub fn puzzle_of(&self, weekday: usize) -> Caption {
        self.caption("puzzle-of-day", &[("weekday", (weekday + 1).into())])
    }

    /// A weekday's puzzle, or an extra one.
    pub fn puzzle_name(&self, weekday: Option<usize>) -> String {
        weekday.map_or_else(|| self.get("puzzle-extra"), |it| self.puzzle_of(it).name)
    }

    /// The name of an earlier game. Its lead has only the rules and the number of moves.
    pub fn game(&self, summary: Summary) -> Caption {
        let ([title, short], moves, result) = match summary {
            Summary::Round { pairing, moves, outcome } => {
                let result = match outcome {
                    None => self.get("game-unfinished"),
                    Some(Outcome::Draw) => self.get("game-drawn"),
                    Some(Outcome::Win(winner)) => self.fill("game-won", &[mark(winner)]),
                };
                let [rules, _] = self.rules(pairing.rules);
                ([self.pairing(pairing), rules], moves, result)
            }
            Summary::Puzzle { id, moves, is_solved } => {
                let result = if is_solved { "puzzle-day-solved" } else { "game-unfinished" };
                let name = self.puzzle_name(id.weekday());
                let title = match id.rules {
                    Rules::Ultimate => self.pair(self.get("ultimate"), name),
                    _ => name,
                };
                ([title.clone(), title], moves, self.get(result))
            }
        };
        let arguments = |title: String| {
            [("title", title.into()), ("moves", moves.into()), ("result", result.clone().into())]
        };
        Caption {
            name: self.fill("game-name", &arguments(title)),
            lead: self.lead("game-name", &arguments(short)),
        }
    }

    pub fn pairing(&self, Pairing { rules, opponent }: Pairing) -> String {
        let [name, _] = self.rules(rules);
        let name = ("rules", name.into());
        match opponent.level() {
            Some(it) => self.fill("game-against", &[name, ("level", self.level(it, rules).into())]),
            None => self.fill("game-of-two", &[name]),
        }
    }

    pub fn solves(&self, count: u32) -> String {
        self.fill("puzzle-solves", &[("count", count.into())])
    }

    /// The shorter form of a button's name.
    pub fn short(&self, key: &str) -> String {
        self.lead(key, &[])
    }

    pub(super) fn caption(&self, key: &str, arguments: &[Argument]) -> Caption {
        Caption { name: self.fill(key, arguments), lead: self.lead(key, arguments) }
    }

    fn of_mark(&self, key: &str, (side, at): (Mark, Move)) -> String {
        self.fill(key, &[&place(at)[..], &[mark(side)]].concat())
    }
}

/// Announcements and notices.
impl Catalogue {
    /// The sentences that announce an event. Some go on to read `table`'s board aloud.
    pub fn event(&self, event: &Event, table: &Table) -> Vec<String> {
        let with_board = |key| [vec![self.get(key)], self.board_aloud(table)].concat();
        let sentence = match *event {
            Event::Placed { mark, at, vacated: None, closed } => {
                let closed = at.board().zip(closed).map(|(board, outcome)| {
                    self.note(Note::BoardClosed(board, outcome), table.round().setup())
                });
                return [self.played(mark, at)].into_iter().chain(closed).collect();
            }
            Event::Placed { mark: side, at, vacated: Some(old), .. } => {
                let arguments = [&place(at)[..], &other_place(old), &[mark(side)]].concat();
                self.fill("played-and-left", &arguments)
            }
            Event::Undone { ref removed, ref restored } => {
                let removed = removed.iter().map(|&it| self.of_mark("undone-removed", it));
                let restored = restored.iter().map(|&it| self.of_mark("undone-restored", it));
                return [self.get("undone")].into_iter().chain(removed).chain(restored).collect();
            }
            Event::Opened | Event::PuzzleLeft => return with_board("game-back"),
            Event::PracticeStarted => return with_board("new-round"),
            Event::Received => return with_board("link-opened"),
            Event::PuzzleStarted => return with_board("puzzle-started"),
            Event::Jumped { to } => self.fill("jumped", &[("number", to.into())]),
            Event::NewRound => self.get("new-round"),
            Event::ScoresReset => self.get("scores-reset"),
            Event::Cleared => self.get("cleared"),
            Event::Refused(refusal) => self.refusal(refusal),
            Event::TeaStarted(_, ref tea) => {
                self.of_tea("tea-started", self.infusion(tea).name, tea)
            }
            Event::TeaReady { is_only_cup: true, .. } => self.get("tea-ready"),
            Event::TeaReady { ref tea, .. } => self.of_tea("tea-ready-named", self.tea(tea), tea),
            Event::TeaStopped { was_ready: false } => self.get("tea-cancelled"),
            Event::WarningStarted(left) => self.kiosk_warning(left),
            // The status, the notes or the move of focus speak for these.
            Event::Ended { .. }
            | Event::TeaStopped { was_ready: true }
            | Event::TeaChime
            | Event::Loaded
            | Event::Answered
            | Event::GhostMoved
            | Event::BoardPicked(_)
            | Event::WrongBoard
            | Event::CountdownStarted
            | Event::WarningEnded => return Vec::new(),
        };
        vec![sentence]
    }

    pub fn refusal(&self, refusal: ActionError) -> String {
        match refusal {
            ActionError::Taken(at) => self.fill("refused-taken", &place(at)),
            ActionError::PuzzleIsLost => self.get("refused-puzzle"),
            ActionError::PuzzleIsSolved => self.get("puzzle-solved"),
            ActionError::RoundIsOver => self.get("refused-over"),
            ActionError::ComputerIsThinking => self.get("refused-thinking"),
            ActionError::ComputerIsWaiting => self.get("note-waiting"),
            ActionError::NothingToUndo => self.get("refused-undo"),
            ActionError::NothingToBringBack => self.get("refused-bring-back"),
        }
    }

    /// Sentences to be spoken one after another.
    pub fn joined(&self, sentences: Vec<String>) -> Option<String> {
        sentences.into_iter().reduce(|first, second| {
            let first = first.trim_end_matches(FULL_STOPS).to_owned();
            self.fill("then", &[("first", first.into()), ("second", second.into())])
        })
    }

    /// The button for the timers and notices that the band has no room for.
    pub fn more_news(&self, count: usize) -> String {
        self.lead("news", &[("count", count.into())])
    }

    pub fn kiosk_warning(&self, left: u64) -> String {
        self.fill("kiosk-warning", &[seconds(left)])
    }

    pub fn save_warning(&self, save_warning: SaveWarning) -> String {
        self.get(match save_warning {
            SaveWarning::Notice(Notice::Lost) => "save-lost",
            SaveWarning::Notice(Notice::Mended) => "save-mended",
            SaveWarning::Notice(Notice::Superseded) => "save-superseded",
            SaveWarning::Notice(Notice::Overtaken) => "save-overtaken",
            SaveWarning::Newer => "save-newer",
            SaveWarning::NotSaving(StoreError::Full) => "save-full",
            SaveWarning::NotSaving(StoreError::ReadOnly) => "save-read-only",
            SaveWarning::NotSaving(StoreError::Blocked) => "save-blocked",
            SaveWarning::NotSaving(StoreError::InUse) => "save-in-use",
            SaveWarning::NotSaving(StoreError::Unavailable) => "save-unavailable",
        })
    }

    pub fn language_not_here(&self, language: Language) -> String {
        self.fill("language-not-here", &[("language", self.isolated(language.name()).into())])
    }

    pub fn language_unknown(&self) -> String {
        let tags: Vec<&str> = Language::all().map(Language::tag).collect();
        self.fill("language-unknown", &[("tags", self.isolated(&tags.join(", ")).into())])
    }

    /// One of the messages that name this release.
    pub fn of_release(&self, key: &str, build: Option<&str>) -> String {
        let version = env!("CARGO_PKG_VERSION");
        self.fill(key, &[("version", version.into()), ("build", build.unwrap_or("none").into())])
    }
}
