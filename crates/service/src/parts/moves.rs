//! Which moves are listed for a position, and what each is called.

use crate::effort::BRIEF_EFFORT;
use crate::label_lengths::SHORT_LABEL;
use crate::workspace::Workspace;
use api::{MoveLabel, MoveName};
use diagnostics::Error;
use math::Sides;
use rules::{Action, Rules};
use thermograph::{Form, Move, MoveLocation};

/// A sum of more fights than this lists only the moves whose incentive no other beats.
const MOST_FIGHTS_IN_FULL: usize = 10;
/// The characters that a position may take when it is only a part of a label.
const PART_OF_LABEL: usize = SHORT_LABEL * 2 / 3;

pub(crate) struct ListedMoves {
    pub(crate) moves: Sides<Vec<Move>>,
    /// Whether some moves are left out. This depends on the form alone, so that a link always opens
    /// the same option.
    pub(crate) is_pruned: bool,
}

pub(crate) fn listed_moves(workspace: &mut Workspace, form: Form) -> Result<ListedMoves, Error> {
    let Workspace { position, store, .. } = workspace;
    let parts =
        if position.needs_komaster(form) { Vec::new() } else { position.parts(form, store)? };
    let fights = parts.iter().filter(|&&part| store.as_number(part).is_none()).count();
    let is_pruned = fights > MOST_FIGHTS_IN_FULL && position.diagram(form).is_none();
    let moves = Sides::try_new(|player| {
        if is_pruned {
            position.sensible_moves(form, player, store)
        } else {
            position.moves(form, player, store)
        }
    })?;
    Ok(ListedMoves { moves, is_pruned: is_pruned || position.has_unlisted_moves(form) })
}

/// What `played` leads to.
pub(crate) fn move_label(workspace: &mut Workspace, played: Move) -> Result<MoveLabel, Error> {
    if let Some(action) = played.action {
        return label_by_action(workspace, played.to, action);
    }
    let Workspace { position, store, .. } = workspace;
    let whole = position.abridged(played.to, SHORT_LABEL, store);
    let MoveLocation::Term { from, to } = played.location else {
        return Ok(MoveLabel::Position(whole.text));
    };
    if !whole.is_shortened {
        let without_zeros = position.label_without_zeros(played.to, SHORT_LABEL, store);
        if without_zeros == whole.text {
            return Ok(MoveLabel::Position(whole.text));
        }
        return Ok(MoveLabel::SumWithZero { every_term: whole.text, without_zeros });
    }
    let term = position.abridged(from, PART_OF_LABEL, store).text;
    let option = position.abridged(to, PART_OF_LABEL, store);
    // Diagrams look alike as text, so the action names the move. Only a diagram of the default
    // ruleset is written out where it fits, as the records of released links have it.
    if let Some(action) = played.action_in_term
        && let Some(diagram) = position.diagram(to)
        && (diagram.rules != Rules::DEFAULT || option.is_shortened)
    {
        return Ok(MoveLabel::ActionInTerm { action, term });
    }
    Ok(MoveLabel::OptionInTerm { option: option.text, term })
}

/// Like [`move_label`], but a position that repeats, and so goes by its name, gets its options too.
pub(crate) fn option_label(workspace: &mut Workspace, played: Move) -> Result<MoveLabel, Error> {
    if workspace.position.goes_by_name(played.to) && played.action.is_none() {
        return Ok(MoveLabel::Position(workspace.label_with_name(played.to)));
    }
    move_label(workspace, played)
}

fn label_by_action(
    workspace: &mut Workspace,
    after: Form,
    action: Action,
) -> Result<MoveLabel, Error> {
    if workspace.position.needs_komaster(after) {
        return Ok(MoveLabel::FightAfter(action));
    }
    let value = workspace.attempt(BRIEF_EFFORT, |workspace| workspace.value(after))?;
    let value = value.map(|game| workspace.store.label(game, PART_OF_LABEL));
    Ok(MoveLabel::ValueByAction { value, action })
}

/// `played` is a move in `whole`.
pub(crate) fn move_name(workspace: &mut Workspace, whole: Form, played: Move) -> MoveName {
    let MoveLocation::Term { from, to } = played.location else {
        return match played.action {
            Some(action) => MoveName::Action(action),
            None => MoveName::Option(workspace.label(played.to)),
        };
    };
    let terms = workspace.position.summands(whole);
    let term = match terms.iter().position(|&term| term == from) {
        Some(index) if has_look_alike(workspace, from, &terms) => format!("term {}", index + 1),
        _ => workspace.label(from),
    };
    match played.action_in_term {
        Some(action) => MoveName::ActionInTerm { action, term },
        None => MoveName::TermToOption { term, option: workspace.label(to) },
    }
}

/// Whether the label of `form`, a diagram, is cut so short that it fits one of the `others` too.
pub(crate) fn has_look_alike(workspace: &mut Workspace, form: Form, others: &[Form]) -> bool {
    let Workspace { position, store, .. } = workspace;
    let Some(diagram) = position.diagram(form.unsigned()) else { return false };
    let mut label = |form: Form| position.label(form.unsigned(), SHORT_LABEL, store);
    let own_label = label(form);
    let is_another_diagram =
        |other: Form| position.diagram(other.unsigned()).is_some_and(|other| other != diagram);
    others.iter().any(|&other| is_another_diagram(other) && label(other) == own_label)
}
