//! The part of a game tree that is on show. Its size does not depend on the game's.

use crate::PlayLine;
use math::{Interval, Number, Player, Sides};
use rules::{Action, Diagram};
use theory::Thermograph;

/// What fits beside the walls on a laptop: this many nodes, moves deep, and options a side.
const USUAL_NODES: usize = 15;

const USUAL_DEPTH: usize = 4;

const USUAL_OPTIONS: usize = 3;

/// The moves from the whole position to one of its nodes: whose, and which.
pub type Path = Vec<(Player, usize)>;

wire_structs! {
    /// A position in a [`Tree`]. Other nodes are given by index.
    pub struct TreeNode {
        /// The way here.
        pub path: Path,
        /// The position, in short.
        pub label: String,
        /// Its thermograph.
        pub thermograph: Thermograph,
        /// Whether it is a number with no moves.
        pub is_leaf: bool,
        /// The options that are on show, Left's first.
        pub children: Vec<usize>,
        /// Whether it has options that are not on show.
        pub is_folded: bool,
        /// The node where the same position is drawn with its options.
        pub same_as: Option<usize>,
        /// The taxes at which the move here is best.
        pub best: Vec<Interval>,
        /// Whether the move here wins the game, when there is no tax.
        pub wins: bool,
        /// Why the move here is not in the canonical form.
        pub dropped: Option<String>,
        /// The move here under its ruleset, if it has one.
        pub action: Option<Action>,
        /// Its picture, or that of the term that the move here was made in.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub diagram: Option<Diagram>,
        /// For a picture of temperature 0, whose walls say little: its value, if that is short.
        pub tepid_value: Option<String>,
        /// Whether the move here takes a ko. The move that takes it back is not among the children.
        pub is_ko: bool,
        /// Which option of the opponent's that move is.
        pub retake: Option<usize>,
        /// Whether the text can be edited at this node. Below a sum or a grid it cannot.
        pub is_editable: bool,
        /// Whether moves can be added to it.
        pub takes_moves: bool,
        /// Its options as text, if it takes moves but is written without them, as `↑*` is. An edit
        /// puts this in its place first.
        pub in_braces: Option<String>,
    }

    /// A game tree, as far as it is unfolded.
    pub struct Tree {
        /// The whole position first, and every node after its parent.
        pub nodes: Vec<TreeNode>,
        /// The node whose walls are on show.
        pub opened: usize,
        /// If play from there can repeat: for each starter, best play at every tax.
        pub ko_lines: Option<Sides<Vec<PlayLine>>>,
    }
}

/// Best play in a [`Tree`] at one tax.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeLine {
    /// The moves. A player who makes two in a row does so while the other plays elsewhere.
    pub moves: Vec<TreeMove>,
    /// The node where play stops, unless that is folded away.
    pub end: Option<usize>,
}

/// A move in a [`TreeLine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeMove {
    /// Who makes it.
    pub player: Player,
    /// The node that it leads to or, if it takes a ko back, away from.
    pub node: usize,
    /// Whether it does take a ko back.
    pub is_retake: bool,
}

impl TreeNode {
    /// Who moves to this node. Nobody does to the whole position.
    pub fn mover(&self) -> Option<Player> {
        self.path.last().map(|step| step.0)
    }

    /// A whole number that would be a better move for `player` than any they have here.
    pub fn better_move(&self, player: Player) -> Number {
        let stop = self.thermograph.walls[player].at(&Number::ZERO);
        player.pick(stop.floor(), stop.ceil()) + player.gain(&2.into())
    }
}

impl Tree {
    /// Best play from the opened node, when `starter` moves first and each move pays `tax`.
    pub fn line(&self, starter: Player, tax: &Number) -> TreeLine {
        let (mut at, mut mover, mut moves) = (self.opened, starter, Vec::new());
        let lines = self.ko_lines.iter().flat_map(|lines| &lines[starter]);
        if let Some(line) = lines.take_while(|line| line.from <= *tax).last() {
            for ply in &line.plies {
                let Some(made) = self.move_at(at, (ply.player, ply.option)) else {
                    return TreeLine { moves, end: None };
                };
                moves.push(made);
                at = if made.is_retake { self.parent(made.node) } else { made.node };
                mover = ply.player.opponent();
            }
            if line.moves.len() == line.plies.len() {
                return TreeLine { moves, end: (!line.is_cut).then_some(at) };
            }
        }
        while *tax < self.nodes[at].thermograph.temperature {
            let children = &self.nodes[self.nodes[at].same_as.unwrap_or(at)].children;
            let is_best = |&&child: &&usize| {
                let node = &self.nodes[child];
                let holds = |it: &Interval| it.from <= *tax && (*tax < it.to || tax.is_zero());
                node.mover() == Some(mover) && node.best.iter().any(holds)
            };
            let rank = |&&child: &&usize| {
                let node = &self.nodes[child];
                (!(tax.is_zero() && node.wins), node.best.iter().all(|it| it.to <= *tax))
            };
            let Some(&child) = children.iter().filter(is_best).min_by_key(rank) else {
                return TreeLine { moves, end: None };
            };
            moves.push(TreeMove { player: mover, node: child, is_retake: false });
            (at, mover) = (child, mover.opponent());
        }
        TreeLine { moves, end: Some(at) }
    }

    /// `None` if the move is folded away.
    fn move_at(&self, at: usize, (player, option): (Player, usize)) -> Option<TreeMove> {
        let at = self.nodes[at].same_as.unwrap_or(at);
        let from = &self.nodes[at];
        if from.retake == Some(option) && from.mover() != Some(player) {
            return Some(TreeMove { player, node: at, is_retake: true });
        }
        let is_it = |&child: &usize| self.nodes[child].path.last() == Some(&(player, option));
        from.children.iter().copied().find(is_it).map(|node| TreeMove {
            player,
            node,
            is_retake: false,
        })
    }

    /// The node that `node` is an option of. The whole position stands for its own.
    pub fn parent(&self, node: usize) -> usize {
        self.nodes.iter().position(|it| it.children.contains(&node)).unwrap_or(0)
    }

    /// Whether an edit at `node` is sure to stay on show without being asked for.
    pub fn has_room_at(&self, node: &TreeNode) -> bool {
        self.nodes.len() + 2 <= USUAL_NODES
            && node.path.len() < USUAL_DEPTH
            && node.children.len() <= USUAL_OPTIONS
            && self.nodes.iter().all(|it| !it.is_folded)
    }
}
