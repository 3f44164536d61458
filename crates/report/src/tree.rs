//! The part of a game tree that is on show. Its size does not depend on the game's.

use crate::focus::listed_moves;
use crate::study::Study;
use crate::walls::{construction, rows};
use crate::{BRIEF_EFFORT, LEAST_EFFORT, PlayLine, WHOLE_BUDGET};
use math::{Error, Interval, Number, Player, Sides};
use rules::{Action, Diagram};
use theory::{Game, Thermograph};
use thermograph::Form;

/// What fits beside the walls on a laptop: this many nodes, moves deep, and options a side.
const USUAL_NODES: usize = 15;
const USUAL_DEPTH: usize = 4;
const USUAL_OPTIONS: usize = 3;
/// Nothing unfolds past this many nodes, which a page still draws within a frame or two.
const MOST_NODES: usize = 200;

/// The moves from the whole position to one of its nodes: whose, and which.
pub type Path = Vec<(Player, usize)>;

/// The characters of a value that fit beside a node.
const LONGEST_VALUE: usize = 8;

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

/// Two nodes are one if they are the same piece of text or, where there is no text, equal games.
#[derive(PartialEq)]
enum Identity {
    Written(Form),
    Value(Game),
}

struct Grower<'a> {
    study: &'a mut Study,
    opened: &'a [(Player, usize)],
    unfolded: &'a [Path],
    nodes: Vec<TreeNode>,
    forms: Vec<Form>,
    grown: Vec<(Identity, usize)>,
}

/// Each time that a path is in `unfolded`, its node shows a few more options.
pub(crate) fn report(
    study: &mut Study,
    (root, is_editable): (Form, bool),
    opened: &[(Player, usize)],
    unfolded: &[Path],
) -> Result<Tree, Error> {
    let (nodes, grown) = (vec![node(study, root, Vec::new(), is_editable)?], Vec::new());
    let mut grower = Grower { study, opened, unfolded, nodes, forms: vec![root], grown };
    let mut next = 0;
    while next < grower.nodes.len() {
        grower.grow(next)?;
        next += 1;
    }
    let nodes = grower.nodes;
    Ok(Tree {
        opened: nodes.iter().rposition(|it| opened.starts_with(&it.path)).unwrap_or(0),
        nodes,
        ko_lines: None,
    })
}

fn node(study: &mut Study, form: Form, path: Path, is_editable: bool) -> Result<TreeNode, Error> {
    let thermograph = study.thermograph(form)?;
    let is_leaf = thermograph.temperature == Number::MINUS_ONE && {
        let moves = listed_moves(study, form)?.0;
        moves.left.is_empty() && moves.right.is_empty()
    };
    let is_tepid = thermograph.temperature.is_zero() && study.position.diagram(form).is_some();
    let value = is_tepid.then(|| study.value_within(form, 1)).transpose()?.flatten();
    let label = value.map(|it| study.store.abridged(it, LONGEST_VALUE));
    Ok(TreeNode {
        tepid_value: label.filter(|it| !it.is_shortened).map(|it| it.text),
        label: study.label(form),
        takes_moves: is_editable && (is_leaf || !study.position.is_compound(form)),
        is_folded: !is_leaf,
        children: Vec::new(),
        same_as: None,
        best: Vec::new(),
        wins: false,
        dropped: None,
        action: None,
        diagram: study.position.diagram(form).cloned(),
        is_ko: false,
        retake: None,
        path,
        thermograph,
        is_leaf,
        is_editable,
    })
}

impl Grower<'_> {
    fn is_wanted(&self, path: &[(Player, usize)]) -> bool {
        self.opened.starts_with(path) || self.unfolded.iter().any(|it| it.starts_with(path))
    }

    fn identity(&mut self, form: Form) -> Result<Identity, Error> {
        if self.study.position.needs_komaster(form) {
            return self.study.recurring(form).map(Identity::Written);
        }
        let value = match self.study.position.has_written_options(form) {
            true => None,
            false => self.study.attempt(LEAST_EFFORT, |study| study.value(form))?,
        };
        Ok(value.map_or(Identity::Written(form), Identity::Value))
    }

    fn leads_to(&self, from: usize, goal: usize) -> bool {
        let (mut is_met, mut waiting) = (vec![false; self.nodes.len()], vec![from]);
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut is_met[at], true) {
                waiting.extend(self.nodes[at].children.iter().chain(&self.nodes[at].same_as));
            }
        }
        is_met[goal]
    }

    fn grow(&mut self, at: usize) -> Result<(), Error> {
        let (form, TreeNode { path, is_leaf, thermograph, .. }) = (self.forms[at], &self.nodes[at]);
        if *is_leaf || self.nodes.len() >= MOST_NODES {
            return Ok(());
        }
        let is_wanted = self.is_wanted(path);
        let is_telling = thermograph.temperature != Number::MINUS_ONE
            || self.study.position.has_written_options(form);
        let is_idle = self.nodes[at].dropped.is_some() && !self.nodes[at].is_editable;
        let is_usual = is_telling
            && !is_idle
            && path.len() < USUAL_DEPTH
            && self.nodes.len() + 2 <= USUAL_NODES;
        let identity = self.identity(form)?;
        // Play can come back to a value, but only in a ko to a position.
        let may_recur = self.study.position.needs_komaster(form);
        let twin = self.grown.iter().find(|(other, first)| {
            *other == identity && !is_wanted && (may_recur || !self.leads_to(*first, at))
        });
        if let Some(&(_, first)) = twin {
            (self.nodes[at].same_as, self.nodes[at].is_folded) = (Some(first), false);
            return Ok(());
        }
        if !is_wanted && !is_usual {
            return Ok(());
        }
        let effort = if is_wanted { WHOLE_BUDGET / 4 } else { BRIEF_EFFORT };
        let Self { study, opened, unfolded, nodes, .. } = self;
        let found =
            study.attempt(effort, |study| options(study, form, &nodes[at], opened, unfolded))?;
        let fits = |(it, _): &(Vec<_>, _)| is_wanted || nodes.len() + it.len() <= USUAL_NODES;
        let Some((options, is_folded)) = found.filter(fits) else { return Ok(()) };
        self.nodes[at].is_folded = is_folded;
        self.nodes[at].children = (self.nodes.len()..).take(options.len()).collect();
        self.forms.extend(options.iter().map(|it| it.0));
        self.nodes.extend(options.into_iter().map(|it| it.1));
        self.grown.push((identity, at));
        Ok(())
    }
}

/// The options of `parent` to show, and whether it has others. Those that reach a wall come first.
fn options(
    study: &mut Study,
    form: Form,
    parent: &TreeNode,
    opened: &[(Player, usize)],
    unfolded: &[Path],
) -> Result<(Vec<(Form, TreeNode)>, bool), Error> {
    let moves = listed_moves(study, form)?.0;
    let construction = construction(study, form, &moves)?;
    let rows = Sides::try_new(|player| rows(study, form, player, &moves[player]))?;
    let times = unfolded.iter().filter(|&path| *path == parent.path).count();
    let mut shown = Vec::new();
    for player in Player::BOTH {
        let rows = &rows[player];
        let path = |index| [&parent.path[..], &[(player, index)]].concat();
        let best = |index: usize| {
            let contributions = construction.as_ref().map(|it| &it.scaffolds[player].contributions);
            contributions.map_or(&[][..], |it| &it[index].best)
        };
        let is_wanted = |index| {
            let path = path(index);
            opened.starts_with(&path) || unfolded.iter().any(|it| it.starts_with(&path))
        };
        let retake = parent.retake.filter(|_| parent.mover() != Some(player));
        let mut order = Vec::from_iter((0..rows.len()).filter(|&index| Some(index) != retake));
        order.sort_by_key(|&it| (best(it).is_empty(), rows[it].fate.is_some(), !rows[it].wins));
        let rest =
            order.split_off(order.len().min(USUAL_OPTIONS * (1 + times)).min(MOST_NODES / 4));
        order.extend(rest.into_iter().filter(|&index| is_wanted(index)));
        order.sort_unstable();
        for index in order {
            let (to, row) = (moves[player][index].to, &rows[index]);
            let replies = match row.is_ko {
                true => listed_moves(study, to)?.0[player.opponent()].clone(),
                false => Vec::new(),
            };
            let here = study.recurring(form)?;
            let option = TreeNode {
                is_ko: row.is_ko,
                retake: replies.iter().position(|reply| reply.to == here),
                best: best(index).to_vec(),
                wins: row.wins,
                dropped: row.fate.as_ref().map(|dropped| fate(dropped, rows)),
                action: row.action.or(row.action_in_term),
                diagram: row.diagram.clone(),
                ..node(study, to, path(index), parent.takes_moves)?
            };
            shown.push((to, option));
        }
    }
    let is_folded =
        shown.len() + usize::from(parent.retake.is_some()) < moves.left.len() + moves.right.len();
    Ok((shown, is_folded))
}

fn fate(fate: &crate::OptionFate, rows: &[crate::OptionRow]) -> String {
    match fate {
        crate::OptionFate::Repeats(other) => format!("equal to {}", rows[*other].label),
        crate::OptionFate::Dominated(other) => format!("dominated by {}", rows[*other].label),
        crate::OptionFate::Reverses(reply) => format!("reverses out through {reply}"),
        crate::OptionFate::Superseded => "dominated once another reverses out".into(),
    }
}
