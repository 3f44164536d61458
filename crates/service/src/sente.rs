//! For each move of one player: up to what ambient it is answered.

use crate::focus::move_label;
use crate::study::{Study, canonical_effort};
use crate::{BRIEF_EFFORT, SHORT_LABEL, WHOLE_BUDGET, ko};
use api::{AnswerLine, Answered, FollowUp, Prediction, Sente};
use math::{Error, Player};
use theory::{BoardMove, CrossoverRule, Game, SwitchLine, SwitchMove, Thermograph};
use thermograph::{Move, Store, Style};

pub(crate) fn report(study: &mut Study, mover: Player, insist: bool) -> Result<Sente, Error> {
    let root = study.position.root();
    let value = study.value_within(root, canonical_effort(insist))?;
    let mut follow_ups = Vec::new();
    let mut komaster_matters = crate::ko::matters_in(study, root)?;
    let moves = study.position.moves(root, mover, &mut study.store)?;
    let lacks_values = !study.has_ko() && !are_values_in_reach(study, &moves)?;
    for played in moves {
        if lacks_values && let Some(follow_up) = of_sum(study, mover, played)? {
            follow_ups.push(follow_up);
            continue;
        }
        if let ko @ Some(_) = ko::follow_up(study, mover, played)? {
            komaster_matters |= crate::ko::matters_in(study, played.to)?;
            let (label, thermograph) = (move_label(study, played)?, study.thermograph(played.to)?);
            let (canonical, is_shortened, answered) = (None, false, None);
            follow_ups.push(FollowUp { canonical, label, is_shortened, thermograph, answered, ko });
            continue;
        }
        let game = study.value(played.to)?;
        let label = study.store.abridged(game, SHORT_LABEL);
        follow_ups.push(FollowUp {
            canonical: study.store.text(game, Style::Plain).ok(),
            label: label.text,
            is_shortened: label.is_shortened,
            thermograph: Thermograph::clone(&*study.store.thermograph(game)?),
            answered: answered(game, mover, &mut study.store)?,
            ko: None,
        });
    }
    Ok(Sente {
        thermograph: study.thermograph(root)?,
        summary: crate::summary::new(study, value)?,
        label: study.label(root),
        mover,
        follow_ups,
        komaster_matters,
    })
}

fn are_values_in_reach(study: &mut Study, moves: &[Move]) -> Result<bool, Error> {
    // The canonical form of a sum of this many switches takes about the whole budget.
    const MOST_PARTS: usize = 32;
    let effort = match study.parts(study.position.root())?.len() {
        ..=1 => return Ok(true),
        2..=MOST_PARTS => WHOLE_BUDGET / 4,
        _ => BRIEF_EFFORT,
    };
    Ok(study
        .attempt(effort, |study| moves.iter().try_for_each(|it| study.value(it.to).map(drop)))?
        .is_some())
}

fn of_sum(study: &mut Study, mover: Player, played: Move) -> Result<Option<FollowUp>, Error> {
    let parts = study.parts(played.to)?;
    let Some(theory::SumFollowUp { follow_up, answers }) =
        study.store.sum_follow_up(&parts, mover)?
    else {
        return Ok(None);
    };
    let mut label = |it: BoardMove| {
        let [to, from] =
            [it.to, parts[it.region]].map(|game| study.store.label(game, SHORT_LABEL / 2));
        Some(format!("{to} in {from}"))
    };
    let lines = answers.into_iter().map(|it| it.map(&mut label)).collect();
    Ok(Some(FollowUp {
        canonical: None,
        label: move_label(study, played)?,
        is_shortened: true,
        thermograph: study.thermograph(played.to)?,
        answered: Some(Answered {
            is_cut: true,
            ..new(follow_up, lines, SwitchLine::throughout(vec![None]))
        }),
        ko: None,
    }))
}

fn answered(game: Game, mover: Player, store: &mut Store) -> Result<Option<Answered>, Error> {
    let Some(follow_up) = store.follow_up(game, mover)? else { return Ok(None) };
    let answers = store.lines_after_answer(game, mover.opponent())?;
    let switch = store.line_after_switch(game, mover.opponent());
    let mut label = |played| match played {
        SwitchMove::Local(game) => Some(store.label(game, SHORT_LABEL)),
        SwitchMove::Switch => None,
    };
    let lines = answers.into_iter().map(|it| it.map(&mut label)).collect();
    Ok(Some(new(follow_up, lines, SwitchLine::throughout(switch).map(label))))
}

pub(crate) fn predictions(follow_up: &theory::FollowUp) -> Vec<Prediction> {
    let prediction = |&reading: &CrossoverRule| {
        let predicted = follow_up.predicted(reading)?;
        Some(Prediction { reading, holds: predicted == follow_up.crossover, predicted })
    };
    CrossoverRule::ALL.iter().filter_map(prediction).collect()
}

fn new(
    follow_up: theory::FollowUp,
    answer_lines: Vec<AnswerLine>,
    switch_line: AnswerLine,
) -> Answered {
    let predictions = predictions(&follow_up);
    let theory::FollowUp { crossover, foot_height, answerable_until, answering, switching, .. } =
        follow_up;
    Answered {
        crossover,
        foot_height,
        answerable_until,
        answering,
        switching,
        answer_lines,
        switch_line,
        predictions,
        is_cut: false,
    }
}
