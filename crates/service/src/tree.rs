//! The part of a game tree that is on show. Its size does not depend on the game's.

use crate::focus::listed_moves;
use crate::study::Study;
use crate::walls::{construction, rows};
use crate::{BRIEF_EFFORT, LEAST_EFFORT, WHOLE_BUDGET};
use api::{Path, Tree, TreeNode};
use math::{Error, Number, Player, Sides};
use theory::Game;
use thermograph::Form;

/// What fits beside the walls on a laptop: this many nodes, moves deep, and options a side.
const USUAL_NODES: usize = 15;

const USUAL_DEPTH: usize = 4;

const USUAL_OPTIONS: usize = 3;

/// Nothing unfolds past this many nodes, which a page still draws within a frame or two.
const MOST_NODES: usize = 200;

/// The characters of a value that fit beside a node.
const LONGEST_VALUE: usize = 8;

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
    let takes_moves = is_editable && (is_leaf || !study.position.is_compound(form));
    Ok(TreeNode {
        tepid_value: label.filter(|it| !it.is_shortened).map(|it| it.text),
        label: study.label(form),
        takes_moves,
        in_braces: if takes_moves && !is_leaf { in_braces(study, form)? } else { None },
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

/// The canonical options of `form`, if the text has none for it. Its walls have found its value.
fn in_braces(study: &mut Study, form: Form) -> Result<Option<String>, Error> {
    if study.position.has_written_options(form) || study.position.needs_komaster(form) {
        return Ok(None);
    }
    let value = study.value(form)?;
    Ok(study.store.text_in_braces(value))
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
