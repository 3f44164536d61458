//! Everything that the Walls view shows, for every tax at once.

use crate::focus::{Found, listed_moves, move_label};
use crate::study::Study;
use crate::{BRIEF_EFFORT, Focus, LEAST_EFFORT, Path, SHORT_LABEL, go, tree};
use api::{OptionFate, OptionRow, PlayLine, Walls};
use math::{Error, Number, Player, Sides};
use rules::{Action, Cell};
use std::collections::BTreeMap;
use theory::{Construction, Convention, Fate};
use thermograph::{Form, Move, Style};

const LISTED_HIDDEN_NUMBERS: usize = 6;

pub(crate) fn report(study: &mut Study, focus: &Focus, insist: bool) -> Result<Walls, Error> {
    let found = crate::focus::find(focus, study, insist)?;
    of_found(study, found)
}

pub(crate) fn with_tree(
    study: &mut Study,
    focus: &Focus,
    unfolded: &[Path],
    insist: bool,
) -> Result<Walls, Error> {
    let found = crate::focus::find(focus, study, insist)?;
    let (root, opened) = ((found.root, !found.canonical), found.path.clone());
    let walls = of_found(study, found)?;
    let mut tree = tree::report(study, root, &opened, unfolded)?;
    tree.ko_lines = walls.ko.as_ref().map(|_| walls.lines.clone());
    Ok(Walls { tree: Some(tree), ..walls })
}

fn of_found(study: &mut Study, found: Found) -> Result<Walls, Error> {
    let form = found.form;
    let thermograph = study.thermograph(form)?;
    let (moves, pruned) = listed_moves(study, form)?;
    let options = Sides::try_new(|player| rows(study, form, player, &moves[player]))?;
    let mut hidden_numbers = Vec::new();
    for (hidden, number) in study
        .position
        .hidden_numbers(form, &mut study.store)?
        .into_iter()
        .take(LISTED_HIDDEN_NUMBERS)
    {
        hidden_numbers.push((study.label(hidden), number));
    }
    let (mut labels, ko) = (Labels::default(), crate::ko::of(study, form)?);
    let lines = Sides::try_new(|player| {
        let lines = study.position.lines(form, player, &mut study.store)?;
        lines.into_iter().map(|line| labels.of_line(study, line)).collect()
    })?;
    let without_tax = |player| {
        let line = study.position.line_without_tax(form, player, &mut study.store)?;
        labels.of_line(study, line)
    };
    let lines_without_tax = ko.is_none().then(|| Sides::try_new(without_tax)).transpose()?;
    let endings =
        thermograph.is_exact().then(|| go::endings(study, form, &lines, &labels.actions)).flatten();
    Ok(Walls {
        endings,
        summary: crate::summary::new(study, found.whole)?,
        opened: (found.trail.len() > 1)
            .then(|| study.position.text(form, Style::Plain, &mut study.store))
            .transpose()?,
        trail: found.trail,
        canonical: found.canonical,
        below_zero: found.convention == Convention::BelowZero,
        notice: found.notice,
        construction: construction(study, form, &moves)?,
        lines,
        lines_without_tax,
        labels: labels.texts,
        actions: labels.actions,
        as_game: match study.position.has_go() {
            true => study
                .attempt(BRIEF_EFFORT, |it| it.position.go_as_game(form, &mut it.store))?
                .flatten(),
            false => None,
        },
        thermograph,
        options,
        pruned,
        hidden_numbers,
        tree: None,
        ko,
    })
}

pub(crate) fn construction(
    study: &mut Study,
    form: Form,
    moves: &Sides<Vec<Move>>,
) -> Result<Option<Construction>, Error> {
    if study.position.needs_komaster(form) {
        return study.position.ko_construction(form, &mut study.store);
    }
    let options: Sides<Vec<_>> = Sides::try_new(|player| {
        let walls = |played: &Move| study.thermograph(played.to);
        moves[player].iter().map(walls).collect()
    })?;
    let parent = study.thermograph(form)?;
    Ok(Construction::new(&parent, Sides::new(|player| &options[player][..])))
}

pub(crate) fn rows(
    study: &mut Study,
    form: Form,
    player: Player,
    moves: &[Move],
) -> Result<Vec<OptionRow>, Error> {
    let fates = match study.value_within(form, LEAST_EFFORT)? {
        Some(game) if study.store.as_number(game).is_none() => {
            study.store.attempt(2 * BRIEF_EFFORT, |store| {
                let values: Result<Vec<_>, _> =
                    moves.iter().map(|it| study.position.value(it.to, store)).collect();
                Ok(store.fates(game, player, &values?)?)
            })?
        }
        _ => None,
    };
    let number = Some(study.thermograph(form)?).filter(|it| it.temperature == Number::MINUS_ONE);
    let row = |(index, &played): (usize, &Move)| {
        let fate = fates.as_ref().and_then(|fates| match fates[index] {
            Fate::Kept => None,
            Fate::Repeats(other) => Some(OptionFate::Repeats(other)),
            Fate::Dominated(other) => Some(OptionFate::Dominated(other)),
            Fate::Reverses(reply) => {
                Some(OptionFate::Reverses(study.store.label(reply, SHORT_LABEL)))
            }
            Fate::Superseded => Some(OptionFate::Superseded),
        });
        let thermograph = study.thermograph(played.to)?;
        Ok(OptionRow {
            free_until: number.as_ref().and_then(|it| it.free_until(player, &thermograph)),
            label: move_label(study, played)?,
            wins: !study.position.needs_komaster(form)
                && study.position.wins(played, player, &mut study.store)?,
            is_ko: played.is_ko,
            thermograph,
            fate,
            action: played.action,
            diagram: study.picture_after(played),
            action_in_term: played.action_in_term.filter(|_| played.action.is_none()),
        })
    };
    moves.iter().enumerate().map(row).collect()
}

/// Lines share their beginnings, so each position in them is labelled once.
#[derive(Default)]
struct Labels {
    texts: Vec<String>,
    actions: Vec<Option<Action>>,
    places: BTreeMap<(Form, Option<Cell>), usize>,
}

impl Labels {
    fn of_line(
        &mut self,
        study: &mut Study,
        line: theory::TaxLine<Move>,
    ) -> Result<PlayLine, Error> {
        line.try_map(|played: Move| {
            let place = *self
                .places
                .entry((played.to, played.action.map(|it| it.to)))
                .or_insert(self.texts.len());
            if place == self.texts.len() {
                self.texts.push(move_label(study, played)?);
                self.actions.push(played.action);
            }
            Ok(place)
        })
    }
}
