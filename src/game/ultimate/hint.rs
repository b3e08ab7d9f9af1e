//! Hints: a move of the search's, with a reason that claims no more than is known.

use super::{
    choice::best_move,
    line::Variation,
    reasons::visible_reason,
    search::Search,
    tree::{Node, Proof},
};
use crate::game::advice::{Hint, Reason, WithLine};

/// A move within this much of the best is about as good. It is 2% of the points.
const AS_GOOD: f32 = 0.04;
/// A move must also have had one visit for every so many of the best, for its value to be trusted.
const VISITS_TO_COMPARE: u32 = 50;

pub fn hint(search: &Search) -> WithLine<Hint> {
    let (position, best) = (search.position(), best_move(search));
    let hint = |node: &Node, reason| Hint::new(position.turn(), node.cell, reason);
    if let Proof::Win | Proof::Loss = best.proof {
        let reason = match position.after(best.cell).winning_lines().next() {
            Some(line) => Reason::Wins(line),
            None if best.proof == Proof::Win => Reason::ForcesWin(None),
            None => Reason::LosesAnyway,
        };
        return Variation::of(search, &best).with(hint(&best, reason), position);
    }
    let others =
        || search.moves().iter().filter(|it| it.cell != best.cell && it.proof != Proof::Loss);
    let mut moves: Vec<&Node> = others().filter(|other| is_as_good(other, &best)).collect();
    moves.sort_by_key(|node| std::cmp::Reverse(node.visits));
    moves.insert(0, &best);
    // A reason must hold for every move that is marked, so those that share one are preferred.
    let reason_of = |node: &Node| visible_reason(position, node.cell);
    let sharing = |reason| moves.iter().copied().filter(move |it| reason_of(it) == Some(reason));
    let shared = moves.iter().filter_map(|it| reason_of(it)).find(|&it| sharing(it).count() > 1);
    if let Some(reason) = shared {
        moves = sharing(reason).collect();
    }
    let shown = moves.remove(0);
    let reason = match reason_of(shown) {
        _ if search.is_solved() => Reason::HoldsTie,
        _ if !moves.is_empty() => shared.unwrap_or(Reason::OneOfEquals),
        Some(Reason::Blocks(line)) => Reason::Blocks(line),
        _ if search.moves().len() == 1 => Reason::OnlyMove,
        _ if others().next().is_none() => Reason::OnlyChance,
        reason => reason.unwrap_or(Reason::Promising),
    };
    let equals = [0, 1].map(|index| moves.get(index).map(|node| node.cell.into()));
    WithLine::bare(Hint { equals, ..hint(shown, reason) })
}

fn is_as_good(node: &Node, best: &Node) -> bool {
    let is_trusted = node.is_proved() || node.visits > best.visits / VISITS_TO_COMPARE;
    is_trusted && node.value() > best.value() - AS_GOOD
}
