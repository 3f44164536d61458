//! Which of two games is the better, and why.

use crate::study::Study;
use crate::{BRIEF_EFFORT, Failure, Field, LONG_LABEL, Outline, WHOLE_BUDGET, winning};
use api::{ComparedPair, Comparison};
use math::{Error, Player, Sides};
use std::cmp::Ordering;
use theory::{Comparator, Relation};
use thermograph::Chain;
use thermograph::{Form, Position, Store};

pub(crate) fn of_chain(text: &str, mut store: Store) -> Result<Comparison, Failure> {
    let report = Chain::read(text, &mut store).and_then(|chain| report(chain, store));
    report.map_err(|error| Failure::from_error(&error, text))
}

pub(crate) fn of_pair(first: &str, second: &str, mut store: Store) -> Result<Comparison, Failure> {
    let mut read = |text, field| {
        let position = Position::read(text, &mut store).and_then(|mut position| {
            position.parts(position.root(), &mut store)?;
            Ok(position)
        });
        position.map_err(|error| Failure { field, ..Failure::from_error(&error, text) })
    };
    let (position, other) = (read(first, Field::Position)?, read(second, Field::Second)?);
    let chain = Chain::of(position, Comparator::Is(Relation::Equal), &other);
    let comparison = report(chain, store).map_err(|error| Failure::from_error(&error, first))?;
    Ok(Comparison { second_notices: crate::notice::all(&other), ..comparison })
}

fn report(chain: Chain, store: Store) -> Result<Comparison, Error> {
    let Chain { position, sides: forms, names, signs, .. } = chain;
    let study = &mut Study::new(position, store);
    let (mut sides, mut read_as) = (Vec::new(), String::new());
    for (index, (&form, name)) in forms.iter().zip(names).enumerate() {
        // This refuses a ko for what a comparison needs, before its walls ask for a komaster.
        study.parts(form)?;
        let label = study.label(form);
        if read_as.chars().count() < 2 * LONG_LABEL {
            read_as += &label;
            read_as.extend(signs.get(index).map(|sign| format!(" {sign} ")));
        } else if !read_as.ends_with('…') {
            read_as.push('…');
        }
        sides.push(Outline { label: name.unwrap_or(label), thermograph: study.thermograph(form)? });
    }
    let relations: Result<Vec<_>, _> =
        forms.windows(2).map(|it| relation(study, it[0], it[1])).collect();
    let effort = WHOLE_BUDGET / 8 / signs.len() as u32;
    let mut steps = Vec::new();
    for ((pair, sign), relation) in forms.windows(2).zip(signs).zip(relations?) {
        let difference = study.position.difference(pair[0], pair[1])?;
        let winning_move =
            Sides::try_new(|player: Player| match relation.favours_starter(player) {
                true => study
                    .attempt(effort, |it| winning::first(it, difference, player))
                    .map(Option::flatten),
                false => Ok(None),
            })?;
        let difference = study.position.label(difference, LONG_LABEL, &mut study.store);
        let holds = sign.holds_for(relation);
        steps.push(ComparedPair { sign, relation, holds, difference, winning_move });
    }
    let notices = crate::notice::all(&study.position);
    Ok(Comparison { sides, read_as, steps, notices, second_notices: Vec::new() })
}

/// Large sums have no canonical form in reach, but the search of their difference does without.
fn relation(study: &mut Study, a: Form, b: Form) -> Result<Relation, Error> {
    let values = study.value_within(a, BRIEF_EFFORT)?.zip(study.value_within(b, BRIEF_EFFORT)?);
    let Some((a, b)) = values else {
        let difference = study.position.difference(a, b)?;
        return Ok(Relation::of_difference(study.position.outcome(difference, &mut study.store)?));
    };
    Ok(match study.store.compare(a, b)? {
        Some(Ordering::Greater) => Relation::Greater,
        Some(Ordering::Less) => Relation::Less,
        Some(Ordering::Equal) => Relation::Equal,
        None => Relation::Confused,
    })
}
