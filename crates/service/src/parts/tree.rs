//! Grows the part of a game tree that is on show. Its size does not depend on the game's.
//!
//! Nodes are grown breadth first. A node shows its options if the user has asked for it or for one
//! below it, or else if they fit in the usual size of a tree.

use super::focus::Focused;
use super::moves::listed_moves;
use super::options::{construction, option_rows};
use crate::effort::{BRIEF_EFFORT, LEAST_EFFORT, WHOLE_BUDGET};
use crate::workspace::Workspace;
use api::{OptionRow, Path, Tree, TreeNode};
use math::{Error, Interval, Number, Player, Sides};
use theory::{Construction, Game};
use thermograph::Form;

/// Nothing unfolds past this many nodes, which a page still draws within a frame or two.
const MOST_NODES: usize = 200;
const MOST_OPTIONS_A_SIDE: usize = MOST_NODES / 4;
/// The characters of a value that fit beside a node.
const LONGEST_VALUE: usize = 8;
/// The effort for the options of a node that the user has asked for.
const WANTED_EFFORT: u32 = WHOLE_BUDGET / 4;

/// The tree of the whole position, without its lines of play.
pub(crate) fn tree(
    workspace: &mut Workspace,
    focused: &Focused,
    unfolded: &[Path],
) -> Result<Tree, Error> {
    let root = folded_node(workspace, focused.root, Path::new(), !focused.is_canonical)?;
    let mut grower = Grower {
        workspace,
        wishes: Wishes { opened: &focused.path, unfolded },
        nodes: vec![root],
        forms: vec![focused.root],
        grown: Vec::new(),
    };
    let mut next = 0;
    while next < grower.nodes.len() {
        grower.grow(next)?;
        next += 1;
    }
    let nodes = grower.nodes;
    let opened = nodes.iter().rposition(|node| focused.path.starts_with(&node.path));
    Ok(Tree { opened: opened.expect("every path starts at the root"), nodes, ko_lines: None })
}

/// The nodes that the user has asked to see.
#[derive(Clone, Copy)]
struct Wishes<'a> {
    opened: &'a [(Player, usize)],
    unfolded: &'a [Path],
}

impl Wishes<'_> {
    /// Whether `path` leads to such a node, or is on the way to one.
    fn include(&self, path: &[(Player, usize)]) -> bool {
        self.opened.starts_with(path) || self.unfolded.iter().any(|wish| wish.starts_with(path))
    }

    /// How many options a side shows at `path`, besides any that are asked for.
    fn options_at(&self, path: &[(Player, usize)]) -> usize {
        let times_unfolded = self.unfolded.iter().filter(|&wish| wish == path).count();
        (Tree::USUAL_OPTIONS * (1 + times_unfolded)).min(MOST_OPTIONS_A_SIDE)
    }
}

/// Two nodes are one if they are the same piece of text or, where there is no text, equal games.
#[derive(PartialEq)]
enum Identity {
    Written(Form),
    Value(Game),
}

struct Grower<'a> {
    workspace: &'a mut Workspace,
    wishes: Wishes<'a>,
    nodes: Vec<TreeNode>,
    /// The position at each node.
    forms: Vec<Form>,
    /// The nodes that show their options.
    grown: Vec<(Identity, usize)>,
}

impl Grower<'_> {
    /// Shows the options of the node at `index`, or points to its twin, or leaves it folded.
    fn grow(&mut self, index: usize) -> Result<(), Error> {
        if self.nodes[index].is_leaf || self.nodes.len() >= MOST_NODES {
            return Ok(());
        }
        let form = self.forms[index];
        let is_wanted = self.wishes.include(&self.nodes[index].path);
        let identity = self.identity(form)?;
        if !is_wanted {
            if let Some(twin) = self.twin(index, &identity) {
                self.nodes[index].same_as = Some(twin);
                self.nodes[index].is_folded = false;
                return Ok(());
            }
            if !self.is_usually_grown(index) {
                return Ok(());
            }
        }
        let effort = if is_wanted { WANTED_EFFORT } else { BRIEF_EFFORT };
        let children = self.workspace.attempt(effort, |workspace| {
            children(workspace, form, &self.nodes[index], self.wishes)
        })?;
        let Some(children) = children else { return Ok(()) };
        let first_child = self.nodes.len();
        let end = first_child + children.nodes.len();
        if is_wanted || end <= Tree::USUAL_NODES {
            self.nodes[index].is_folded = children.has_others;
            self.nodes[index].children = (first_child..end).collect();
            self.nodes.extend(children.nodes);
            self.forms.extend(children.forms);
            self.grown.push((identity, index));
        }
        Ok(())
    }

    fn is_usually_grown(&self, index: usize) -> bool {
        let node = &self.nodes[index];
        let is_bare_number = node.thermograph.temperature == Number::MINUS_ONE
            && !self.workspace.position.has_written_options(self.forms[index]);
        let is_never_needed = node.dropped.is_some() && !node.is_editable;
        !is_bare_number
            && !is_never_needed
            && node.path.len() < Tree::USUAL_DEPTH
            && self.nodes.len() + 2 <= Tree::USUAL_NODES
    }

    fn identity(&mut self, form: Form) -> Result<Identity, Error> {
        if self.workspace.position.needs_komaster(form) {
            return self.workspace.recurring(form).map(Identity::Written);
        }
        if self.workspace.position.has_written_options(form) {
            return Ok(Identity::Written(form));
        }
        let value = self.workspace.attempt(LEAST_EFFORT, |workspace| workspace.value(form))?;
        Ok(value.map_or(Identity::Written(form), Identity::Value))
    }

    /// A node that already shows the options of the position at `index`.
    fn twin(&self, index: usize, identity: &Identity) -> Option<usize> {
        // Play can come back to a value, but only in a ko to a position.
        let may_recur = self.workspace.position.needs_komaster(self.forms[index]);
        let equals = self.grown.iter().filter(|(other, _)| other == identity);
        equals.map(|&(_, twin)| twin).find(|&twin| may_recur || !self.leads_to(twin, index))
    }

    fn leads_to(&self, from: usize, goal: usize) -> bool {
        let mut is_met = vec![false; self.nodes.len()];
        let mut waiting = vec![from];
        while let Some(index) = waiting.pop() {
            if !is_met[index] {
                is_met[index] = true;
                waiting.extend(&self.nodes[index].children);
                waiting.extend(self.nodes[index].same_as);
            }
        }
        is_met[goal]
    }
}

/// A node that says nothing of the move to it, and shows no options.
fn folded_node(
    workspace: &mut Workspace,
    form: Form,
    path: Path,
    is_editable: bool,
) -> Result<TreeNode, Error> {
    let thermograph = workspace.thermograph(form)?;
    let is_leaf = thermograph.temperature == Number::MINUS_ONE && {
        let moves = listed_moves(workspace, form)?.moves;
        moves.left.is_empty() && moves.right.is_empty()
    };
    let diagram = workspace.position.diagram(form).cloned();
    let is_tepid_picture = thermograph.temperature.is_zero() && diagram.is_some();
    let tepid_value = if is_tepid_picture { short_value(workspace, form)? } else { None };
    let takes_moves = is_editable && (is_leaf || !workspace.position.is_compound(form));
    Ok(TreeNode {
        path,
        label: workspace.label(form),
        thermograph,
        is_leaf,
        children: Vec::new(),
        is_folded: !is_leaf,
        same_as: None,
        best: Vec::new(),
        wins: false,
        dropped: None,
        action: None,
        diagram,
        tepid_value,
        is_ko: false,
        retake: None,
        is_editable,
        takes_moves,
        in_braces: if takes_moves && !is_leaf { in_braces(workspace, form)? } else { None },
    })
}

/// The canonical options of `form`, if the text has none for it. Its walls have found its value.
fn in_braces(workspace: &mut Workspace, form: Form) -> Result<Option<String>, Error> {
    if workspace.position.has_written_options(form) || workspace.position.needs_komaster(form) {
        return Ok(None);
    }
    let value = workspace.value(form)?;
    Ok(workspace.store.text_in_braces(value))
}

fn short_value(workspace: &mut Workspace, form: Form) -> Result<Option<String>, Error> {
    let Some(value) = workspace.value_within(form, LEAST_EFFORT)? else { return Ok(None) };
    let label = workspace.store.abridged(value, LONGEST_VALUE);
    Ok(if label.is_shortened { None } else { Some(label.text) })
}

/// The options that a node shows.
#[derive(Default)]
struct Children {
    nodes: Vec<TreeNode>,
    forms: Vec<Form>,
    has_others: bool,
}

fn children(
    workspace: &mut Workspace,
    form: Form,
    parent: &TreeNode,
    wishes: Wishes,
) -> Result<Children, Error> {
    let moves = listed_moves(workspace, form)?.moves;
    let construction = construction(workspace, form, &moves)?;
    let rows = Sides::try_new(|player| option_rows(workspace, form, player, &moves[player]))?;
    let mut children = Children::default();
    for player in Player::BOTH {
        let options = Options { player, rows: &rows[player], construction: construction.as_ref() };
        for index in options.shown(parent, wishes) {
            let row = &rows[player][index];
            let option = moves[player][index].to;
            let replies =
                if row.is_ko { listed_moves(workspace, option)?.moves } else { Sides::default() };
            let here = workspace.recurring(form)?;
            let path = options.path_to(index, parent);
            children.forms.push(option);
            children.nodes.push(TreeNode {
                is_ko: row.is_ko,
                retake: replies[player.opponent()].iter().position(|reply| reply.to == here),
                best: options.taxes_where_best(index).to_vec(),
                wins: row.wins,
                dropped: row.fate.as_ref().map(|fate| fate.labelled(options.rows)),
                action: row.action.or(row.action_in_term),
                diagram: row.diagram.clone(),
                ..folded_node(workspace, option, path, parent.takes_moves)?
            });
        }
    }
    let on_show = children.nodes.len() + usize::from(parent.retake.is_some());
    children.has_others = on_show < moves.left.len() + moves.right.len();
    Ok(children)
}

/// One player's options at a node.
struct Options<'a> {
    player: Player,
    rows: &'a [OptionRow],
    construction: Option<&'a Construction>,
}

impl Options<'_> {
    fn taxes_where_best(&self, index: usize) -> &[Interval] {
        match self.construction {
            Some(construction) => &construction.scaffolds[self.player].contributions[index].best,
            None => &[],
        }
    }

    fn path_to(&self, index: usize, parent: &TreeNode) -> Path {
        let mut path = parent.path.clone();
        path.push((self.player, index));
        path
    }

    /// The indices of the options to show, in order. If there is no room for all, those that reach
    /// a wall are taken first, then those of the canonical form, and then those that win.
    fn shown(&self, parent: &TreeNode, wishes: Wishes) -> Vec<usize> {
        let retake = if parent.mover() == Some(self.player) { None } else { parent.retake };
        let mut shown: Vec<_> =
            (0..self.rows.len()).filter(|&index| Some(index) != retake).collect();
        shown.sort_by_key(|&index| {
            let row = &self.rows[index];
            (self.taxes_where_best(index).is_empty(), row.fate.is_some(), !row.wins)
        });
        let room = wishes.options_at(&parent.path);
        for index in shown.split_off(shown.len().min(room)) {
            if wishes.include(&self.path_to(index, parent)) {
                shown.push(index);
            }
        }
        shown.sort_unstable();
        shown
    }
}
