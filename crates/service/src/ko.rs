//! What a position that repeats adds to the other reports.

use crate::study::Study;
use api::{Ko, KoAnalysis, KoFollowUp, KoWalls};
use math::{Error, Interval, Number, Player, Sides};
use theory::Thermograph;
use thermograph::{Form, Move};

pub(crate) fn analysis(study: &mut Study, tax: Option<&Number>) -> Result<KoAnalysis, Error> {
    let root = study.position.root();
    let ko = new(study, root)?;
    let (thermograph, komaster) = (&ko.thermographs[ko.komaster], ko.walls());
    let KoWalls { exact, mean, temperature, left_wall, right_wall, .. } =
        komaster[ko.komaster].clone();
    let at_tax = |tax: &Number| Sides::new(|player| thermograph.walls[player].at(tax));
    Ok(KoAnalysis {
        canonical: None,
        outcome: None,
        left_stop: exact.then(|| thermograph.stop(Player::Left)),
        right_stop: exact.then(|| thermograph.stop(Player::Right)),
        at_tax: tax.filter(|tax| exact && !tax.is_negative()).map(at_tax),
        kind: ko.kind(),
        over_budget: ko.has_run_out,
        notices: crate::notice::all(&study.position),
        mean,
        temperature,
        left_wall,
        right_wall,
        komaster,
    })
}

/// `None` if the move leaves no ko.
pub(crate) fn follow_up(
    study: &mut Study,
    mover: Player,
    played: Move,
) -> Result<Option<KoFollowUp>, Error> {
    if !study.position.needs_komaster(played.to) {
        return Ok(None);
    }
    let komaster = study.position.komaster()?;
    let (answerer, mut answered) = (mover.opponent(), Vec::<Interval>::new());
    let lines = study.position.lines(played.to, answerer, &mut study.store)?;
    for (line, next) in lines.iter().zip(&lines[1..]) {
        match answered.last_mut() {
            _ if line.movers(answerer).next() != Some(answerer) => {}
            Some(last) if last.to == line.from => last.to = next.from.clone(),
            _ => answered.push(Interval { from: line.from.clone(), to: next.from.clone() }),
        }
    }
    let is_known = !played.is_ko && study.thermograph(played.to)?.is_exact();
    Ok(Some(KoFollowUp {
        komaster,
        is_capture: played.is_ko,
        answered: is_known.then_some(answered),
    }))
}

/// `None` if `form` has no ko.
pub(crate) fn of(study: &mut Study, form: Form) -> Result<Option<Ko>, Error> {
    study.position.needs_komaster(form).then(|| new(study, form)).transpose()
}

fn new(study: &mut Study, form: Form) -> Result<Ko, Error> {
    let komaster = study.position.komaster()?;
    let both = study.position.thermographs_by_komaster(form, &mut study.store)?;
    let cycles = Sides::try_new(|komaster| {
        let cycle = study.position.open_cycle(form, komaster, &mut study.store)?;
        Ok::<_, Error>(cycle.into_iter().map(|form| study.label(form)).collect())
    })?;
    let thermographs = Sides::new(|it| Thermograph::clone(&both[it]));
    let (is_go, has_run_out) = (study.position.has_go(), study.position.has_run_out());
    Ok(Ko { komaster, thermographs, cycles, is_go, has_run_out })
}

pub(crate) fn matters_in(study: &mut Study, form: Form) -> Result<bool, Error> {
    Ok(of(study, form)?.is_some_and(|ko| ko.matters()))
}
