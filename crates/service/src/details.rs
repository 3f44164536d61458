//! What is worked out only when somebody asks: the cooled game, incentives, other spellings.

use crate::focus::listed_moves;
use crate::study::Study;
use crate::{Focus, LONG_LABEL, WHOLE_BUDGET};
use api::{Cooled, Details, OptionTexts, Spellings};
use math::{Error, Number, Sides};
use theory::Game;
use thermograph::Style;

fn value(study: &mut Study, focus: &Focus) -> Result<Game, Error> {
    let form = crate::focus::find(focus, study, false)?.form;
    study.value(form)
}

pub(crate) fn cooled(study: &mut Study, focus: &Focus, tax: &Number) -> Result<Cooled, Error> {
    let game = value(study, focus)?;
    let cooled = study.store.cool(game, tax)?;
    Ok(Cooled { tax: tax.clone(), label: study.store.label(cooled, LONG_LABEL) })
}

pub(crate) fn report(study: &mut Study, focus: &Focus) -> Result<Details, Error> {
    const EFFORT: u32 = WHOLE_BUDGET / 4;
    let game = value(study, focus)?;
    let incentives = study
        .store
        .attempt(EFFORT, |store| Ok(Sides::try_new(|player| store.incentives(game, player))?))?;
    let reduced = study.store.attempt(EFFORT, |store| Ok(store.reduced(game)?))?;
    let weight = study.store.attempt(EFFORT, |store| Ok(store.atomic_weight(game)?))?.flatten();
    let mut label = |game: Game| study.store.label(game, LONG_LABEL);
    Ok(Details {
        incentives: incentives
            .map(|games| Sides::new(|player| games[player].iter().map(|&it| label(it)).collect())),
        reduced: reduced.map(&mut label),
        atomic_weight: weight.map(label),
    })
}

pub(crate) fn spellings(study: &mut Study, focus: &Focus) -> Result<Spellings, Error> {
    let form = match *focus == Focus::default() {
        true => study.position.root(),
        false => crate::focus::find(focus, study, focus.canonical)?.form,
    };
    Ok(Spellings {
        plain: study.position.text(form, Style::Plain, &mut study.store)?,
        latex: study.position.text(form, Style::Latex, &mut study.store)?,
        cgsuite: study.position.text(form, Style::CgSuite, &mut study.store)?,
        has_ko: study.position.needs_komaster(form),
    })
}

pub(crate) fn option_texts(study: &mut Study) -> Result<OptionTexts, Error> {
    let (moves, _) = listed_moves(study, study.position.root())?;
    let options = Sides::try_new(|player| {
        let texts = moves[player]
            .iter()
            .map(|it| study.position.text(it.to, Style::Plain, &mut study.store));
        texts.collect::<Result<_, _>>()
    })?;
    Ok(OptionTexts { options })
}
