use super::*;
use crate::game::ultimate::tree::{Id, Node, Proof, Tree};

/// Counts a move and all below it, and checks that each has no replies or exactly the legal ones.
fn count_nodes(tree: &Tree, node: &Node, position: Position) -> usize {
    let replies = tree.replies(node);
    assert!(node.is_leaf() || replies.iter().map(|reply| reply.cell).eq(position.moves()));
    let below = |reply: &Node| count_nodes(tree, reply, position.play(reply.cell).unwrap());
    1 + replies.iter().map(below).sum::<usize>()
}

#[test]
fn a_full_tree_is_pruned_to_its_most_visited_moves() {
    let (mut tree, mut rng, mut added) = (Tree::new(), Rng::with_seed(1), 0);
    while added < 600_000 {
        tree.make_room();
        let (mut id, mut position) = (Id::ROOT, Position::start());
        tree.node_mut(id).visits += 1;
        while !tree.node(id).is_leaf() {
            // Half of the visits go to the first reply, so that there is a main line to keep.
            let count = tree.replies(tree.node(id)).len();
            id = tree.node(id).reply(if rng.bool() { 0 } else { rng.usize(..count) });
            tree.node_mut(id).visits += 1;
            position = position.play(tree.node(id).cell).unwrap();
        }
        let replies = position.moves().map(|cell| Node::new(cell, Proof::Unknown, 0.0, 0.0));
        tree.add_replies(id, |nodes| nodes.extend(replies));
        added += position.moves().count();
    }
    let root = tree.node(Id::ROOT);
    assert!(count_nodes(&tree, root, Position::start()) < 300_000);

    // A move that had lost its replies would have far more visits than they have.
    let mut node = root;
    for _ in 0..8 {
        let replies = tree.replies(node);
        assert_eq!(replies.iter().map(|reply| reply.visits - 1).sum::<u32>(), node.visits - 2);
        node = &replies[0];
    }
}
