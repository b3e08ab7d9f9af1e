//! Reviews: searches every position of a finished game, and judges the move made in it.

use super::{
    choice::{best_move, error_margin},
    hint::hint,
    network::Network,
    position::{Cell, Position},
    proved_line::proved_line,
    reasons::flaw,
    search::Search,
    tree::{Node, Proof},
};
use crate::game::{
    Mark, Move, Outcome, Setup,
    advice::{Cost, Mistake, Reason, Review, WithLine},
    turning_points::{self, CLEAR_MISTAKE, Verdict},
};

/// A count and not a time, so that a game always gets the same review.
const ITERATIONS_A_POSITION: u32 = 1500;
/// A missed win in one is easy to see, so it outweighs any mistake that takes a search to see.
const WEIGHT_OF_MISSED_WIN_IN_ONE: f32 = 2.0;
const CLEAR_LEAD: f32 = 0.4;

/// A review under way. It searches each position from the last to the first, so a move is judged
/// by a full search of the position that it led to.
#[derive(Debug)]
pub struct Reviewer {
    /// The moves still to be judged, each with the position it was made in.
    unjudged: Vec<(Position, Cell)>,
    /// The search of the last of those positions, once it has begun.
    search: Option<Search<'static>>,
    sequel: Option<Sequel>,
    winner: Option<Mark>,
    setup: Setup,
    verdicts: Vec<Verdict>,
    iterations: u32,
    evaluations: u64,
}

/// What was found in the position that the move being judged led to, unless the game ended there.
#[derive(Debug)]
struct Sequel {
    best_reply: Node,
    /// What is proved of the move being judged.
    proof: Proof,
    /// From the best reply on, if one side's win is proved.
    line: Vec<Move>,
}

impl Reviewer {
    /// `None` unless the moves make a whole game.
    pub fn new(moves: &[Move], setup: Setup) -> Option<Self> {
        let (mut position, mut unjudged) = (Position::start(), Vec::new());
        for &at in moves {
            let cell = Cell::of(at)?;
            unjudged.push((position, cell));
            position = position.play(cell).ok()?;
        }
        let winner = match position.outcome()? {
            Outcome::Win(winner) => Some(winner),
            Outcome::Draw => None,
        };
        Some(Self {
            unjudged,
            search: None,
            sequel: None,
            winner,
            setup,
            verdicts: Vec::new(),
            iterations: 0,
            evaluations: 0,
        })
    }

    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    /// Those of the positions whose searches have finished.
    pub fn evaluations(&self) -> u64 {
        self.evaluations
    }

    /// Runs at most so many iterations. Returns whether there is more to do.
    pub fn step(&mut self, iterations: u32) -> bool {
        let end = self.iterations.saturating_add(iterations);
        while let Some(&(position, played)) = self.unjudged.last() {
            let mut search = self.search.take().unwrap_or_else(|| self.begin(position, played));
            let before = search.iterations();
            search.run((ITERATIONS_A_POSITION - before).min(end - self.iterations));
            self.iterations += search.iterations() - before;
            if !search.is_solved() && search.iterations() < ITERATIONS_A_POSITION {
                self.search = Some(search);
                return true;
            }
            self.unjudged.pop();
            self.verdicts.extend(self.judge(&search, played));
            let best_reply = best_move(&search);
            let line = self.line(&search, played, &best_reply);
            self.sequel = Some(Sequel { best_reply, proof: search.proof().reversed(), line });
            self.evaluations += search.evaluations();
        }
        false
    }

    /// The review opens at the worst mistake of a side that did not win.
    pub fn turning_points(&self) -> Vec<WithLine<Review>> {
        let is_decisive = |verdict: &&Verdict| {
            let mover = verdict.review.advice.turn().map(|(_, mover)| mover);
            verdict.is_mistake() && verdict.weight > CLEAR_MISTAKE && mover != self.winner
        };
        let worst = self
            .verdicts
            .iter()
            .filter(is_decisive)
            .max_by(|one, other| one.weight.total_cmp(&other.weight));
        let opening = worst.map_or(WithLine::bare(Review::NoClearMistake), |it| it.review.clone());
        turning_points::choose(opening, &self.verdicts, self.setup)
    }

    fn begin(&self, position: Position, played: Cell) -> Search<'static> {
        let mut search = Search::new(Network::trained(), position);
        if let Some(sequel) = &self.sequel {
            search.set_proof(played, sequel.proof);
        }
        search
    }

    /// `None` for a move that was neither the best nor surely worse.
    fn judge(&self, search: &Search, cell: Cell) -> Option<Verdict> {
        let (best, after) = (best_move(search), self.unjudged.len());
        let played = search.moves().iter().find(|node| node.cell == cell)?;
        let (advice, weight) = if best.cell == cell {
            (Review::BestMove { after, played: hint(search, played) }, merit(search, played)?)
        } else {
            let (mistake, weight) = self.mistake(search, played, &best)?;
            (Review::Mistake(mistake), weight)
        };
        let line = match advice.start_of_forced_win() {
            Some(first) if first == cell.into() => self.line(search, cell, played),
            Some(_) => self.line(search, cell, &best),
            None => Vec::new(),
        };
        Some(Verdict { review: WithLine { advice, line }, weight })
    }

    /// The mistake, and how much it surely threw away.
    fn mistake(&self, search: &Search, played: &Node, best: &Node) -> Option<(Mistake, f32)> {
        let played_at_best = match &self.sequel {
            Some(Sequel { best_reply, .. }) if !played.is_proved() => {
                error_margin(best_reply) - best_reply.value()
            }
            _ => played.value(),
        };
        let mut weight = standing(best.value() - error_margin(best)) - standing(played_at_best);
        if weight <= 0.0 {
            return None;
        }
        let better = hint(search, best);
        let wins_at_once = matches!(better.reason, Reason::Wins(_));
        let cost = match (best.proof, played.proof) {
            _ if wins_at_once => Cost::MissedWin,
            (Proof::Win, Proof::Draw | Proof::Loss) => Cost::MissedWin,
            (Proof::Draw | Proof::Unknown, Proof::Loss) => Cost::AllowedWin,
            _ => Cost::LooksWorse,
        };
        if wins_at_once {
            weight += WEIGHT_OF_MISSED_WIN_IN_ONE;
        }
        let flaw = if cost == Cost::MissedWin {
            None
        } else {
            flaw(search.position(), played.cell, best.cell)
        };
        let after = self.unjudged.len();
        Some((Mistake { after, played: played.cell.into(), better, cost, flaw }, weight))
    }

    /// The proved line from `first` on. For the move that was played, the later search has it.
    fn line(&self, search: &Search, played: Cell, first: &Node) -> Vec<Move> {
        match &self.sequel {
            Some(Sequel { line, .. }) if first.cell == played && !line.is_empty() => {
                [&[played.into()], &line[..]].concat()
            }
            _ => proved_line(search, first),
        }
    }
}

/// A value, with less made of any lead beyond a clear one. Falling behind then outweighs going
/// from behind to lost, which is mostly the search seeing at last what was already so.
fn standing(value: f32) -> f32 {
    value.clamp(-CLEAR_LEAD, CLEAR_LEAD) + 0.2 * value
}

/// How far the best move was ahead of the next best. `None` where there was no choice or no hope.
fn merit(search: &Search, best: &Node) -> Option<f32> {
    let others = search.moves().iter().filter(|node| node.cell != best.cell);
    let lead = best.value() - others.map(Node::value).reduce(f32::max)?;
    match hint(search, best).reason {
        Reason::LosesAnyway => None,
        // Anybody sees the first, and the second teaches nothing.
        Reason::Wins(_) | Reason::Promising => Some(lead.min(0.0)),
        _ => Some(lead),
    }
}
