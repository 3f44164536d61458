//! Comparisons by the values of the terms, which bring the walls of each side too.

use crate::effort::{BRIEF_EFFORT, WHOLE_BUDGET};
use crate::label_lengths::LONG_LABEL;
use crate::parts::moves::{has_look_alike, listed_moves, move_name};
use crate::parts::summary::notices;
use crate::workspace::Workspace;
use api::{ComparedPair, Comparison, MoveName, Outline};
use diagnostics::Error;
use math::{Player, Sides};
use std::cmp::Ordering;
use theory::{Comparator, Relation};
use thermograph::Form;

/// The effort for one player's winning moves, which the pairs share.
const WINNING_MOVES_EFFORT: u32 = WHOLE_BUDGET / 8;
/// No more positions are added to the comparison as it was read, once it has so many characters.
const LONGEST_READING: usize = 2 * LONG_LABEL;

/// The positions that are compared, as in a [`thermograph::Chain`].
pub(crate) struct ComparedSides {
    pub(crate) forms: Vec<Form>,
    pub(crate) names: Vec<Option<String>>,
    pub(crate) signs: Vec<Comparator>,
}

impl ComparedSides {
    pub(super) fn comparison(
        &self,
        workspace: &mut Workspace,
        outlines: Vec<Outline>,
        pairs: Vec<ComparedPair>,
    ) -> Comparison {
        let mut short_names = Vec::new();
        let mut read_as = String::new();
        for (index, (&form, name)) in self.forms.iter().zip(&self.names).enumerate() {
            let label = workspace.label(form);
            extend_reading(&mut read_as, &label, self.signs.get(index));
            short_names.push(match name {
                Some(name) => name.clone(),
                None if has_look_alike(workspace, form, &self.forms) => {
                    format!("Position {}", index + 1)
                }
                None => label,
            });
        }
        let notices = notices(&workspace.position);
        Comparison { short_names, outlines, read_as, pairs, notices, second_notices: Vec::new() }
    }
}

pub(crate) fn by_values(
    workspace: &mut Workspace,
    sides: &ComparedSides,
) -> Result<Comparison, Error> {
    let ComparedSides { forms, names, signs } = sides;
    let mut outlines = Vec::new();
    for (&form, name) in forms.iter().zip(names) {
        // This refuses a ko for what a comparison needs, before its walls ask for a komaster.
        workspace.parts(form)?;
        let label = workspace.label(form);
        let thermograph = workspace.thermograph(form)?;
        let label = match name {
            Some(name) => format!("{name} = {label}"),
            None => label,
        };
        outlines.push(Outline { label, name: name.clone(), thermograph, komaster: None });
    }
    // Labels are written while there is budget for them.
    let mut comparison = sides.comparison(workspace, outlines, Vec::new());

    // The relations come first, since the answer can do without the winning moves.
    let mut relations = Vec::new();
    for pair in forms.windows(2) {
        relations.push(relation(workspace, pair[0], pair[1])?);
    }
    let effort = WINNING_MOVES_EFFORT / signs.len() as u32;
    for (index, relation) in relations.into_iter().enumerate() {
        let difference = workspace.position.difference(forms[index], forms[index + 1])?;
        let winning_move = winning_moves(workspace, difference, relation, effort)?;
        let pair = compared_pair(workspace, difference, signs[index], relation, winning_move);
        comparison.pairs.push(pair);
    }
    Ok(comparison)
}

fn extend_reading(read_as: &mut String, label: &str, next_sign: Option<&Comparator>) {
    if read_as.chars().count() < LONGEST_READING {
        read_as.push_str(label);
        if let Some(sign) = next_sign {
            read_as.push_str(&format!(" {sign} "));
        }
    } else if !read_as.ends_with('…') {
        read_as.push('…');
    }
}

/// Large sums have no canonical form in reach, but the search of their difference does without.
fn relation(workspace: &mut Workspace, first: Form, second: Form) -> Result<Relation, Error> {
    let first_value = workspace.value_within(first, BRIEF_EFFORT)?;
    let second_value = workspace.value_within(second, BRIEF_EFFORT)?;
    let Some((first_value, second_value)) = first_value.zip(second_value) else {
        let difference = workspace.position.difference(first, second)?;
        let outcome = workspace.position.outcome(difference, &mut workspace.store)?;
        return Ok(Relation::of_difference(outcome));
    };
    Ok(match workspace.store.compare(first_value, second_value)? {
        Some(Ordering::Greater) => Relation::Greater,
        Some(Ordering::Less) => Relation::Less,
        Some(Ordering::Equal) => Relation::Equal,
        None => Relation::Confused,
    })
}

pub(super) fn compared_pair(
    workspace: &mut Workspace,
    difference: Form,
    sign: Comparator,
    relation: Relation,
    winning_move: Sides<Option<MoveName>>,
) -> ComparedPair {
    let difference = workspace.position.label(difference, LONG_LABEL, &mut workspace.store);
    ComparedPair { sign, relation, holds: sign.holds_for(relation), difference, winning_move }
}

fn winning_moves(
    workspace: &mut Workspace,
    difference: Form,
    relation: Relation,
    effort: u32,
) -> Result<Sides<Option<MoveName>>, Error> {
    let mut winning_move = Sides::<Option<MoveName>>::default();
    for player in Player::BOTH {
        if relation.favours_starter(player) {
            winning_move[player] = workspace
                .attempt(effort, |workspace| first_winning_move(workspace, difference, player))?
                .flatten();
        }
    }
    Ok(winning_move)
}

fn first_winning_move(
    workspace: &mut Workspace,
    form: Form,
    player: Player,
) -> Result<Option<MoveName>, Error> {
    let mut moves = listed_moves(workspace, form)?.moves[player].clone();
    if moves.is_empty() {
        moves = workspace.position.playable_moves(form, player, &mut workspace.store)?;
    }
    for played in moves {
        if workspace.position.wins(played, player, &mut workspace.store)? {
            return Ok(Some(move_name(workspace, form, played)));
        }
    }
    Ok(None)
}
