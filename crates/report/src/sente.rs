//! For each move of one player: up to what ambient it is answered.

use crate::focus::move_label;
use crate::study::{Study, canonical_effort};
use crate::{BRIEF_EFFORT, Ko, KoFollowUp, SHORT_LABEL, Summary, WHOLE_BUDGET, ko};
use math::{Error, Number, Piecewise, Player};
use theory::{BoardMove, CrossoverRule, Game, SwitchLine, SwitchMove, Thermograph};
use thermograph::{Move, Store, Style};

/// Best play in a follow-up plus the switch, for a range of ambients. Its moves are the positions
/// that the players move to in turn, and `None` is taking the switch.
pub type AnswerLine = SwitchLine<Option<String>>;

wire_structs! {
    /// The follow-ups of one player's moves.
    pub struct Sente {
        /// About the whole position.
        pub summary: Summary,
        /// Whose moves they are.
        pub mover: Player,
        /// The position, in short.
        pub label: String,
        /// The position's own thermograph.
        pub thermograph: Thermograph,
        /// One for each of the mover's options as written.
        pub follow_ups: Vec<FollowUp>,
        /// Whether the walls of the position, or of one of those, depend on who is komaster.
        #[serde(default)]
        pub komaster_matters: bool,
    }

    /// The position after a move.
    pub struct FollowUp {
        /// Its canonical form, as text that reads back. `None` if that is too long to read back,
        /// or out of reach.
        pub canonical: Option<String>,
        /// Its canonical form, in short.
        pub label: String,
        /// Whether that has left anything out.
        #[serde(default)]
        pub is_shortened: bool,
        /// Its thermograph.
        pub thermograph: Thermograph,
        /// When the move is answered. `None` for a number, and for a ko.
        pub answered: Option<Answered>,
        /// What can be said instead, if it has a ko.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub ko: Option<KoFollowUp>,
    }

    /// When a move is answered, in both models of the ambient.
    pub struct Answered {
        /// The greatest t at which answering does as well as taking the switch `{t|-t}`.
        pub crossover: Number,
        /// How far the mover's scaffold of the follow-up rises vertically from tax 0.
        pub foot_height: Number,
        /// Among many small moves, the move may be answered without loss up to this ambient.
        pub answerable_until: Number,
        /// The result of answering, as a function of t.
        pub answering: Piecewise,
        /// The result of taking the switch, as a function of t.
        pub switching: Piecewise,
        /// Best play after answering, in rising order of t.
        pub answer_lines: Vec<AnswerLine>,
        /// Best play after taking the switch, which is the same for every t.
        pub switch_line: AnswerLine,
        /// What each reading says. Empty unless the follow-up is hot.
        pub predictions: Vec<Prediction>,
        /// Whether each line stops after its first move, as it does in a very large sum.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_cut: bool,
    }

    /// What a reading says the crossover is.
    pub struct Prediction {
        /// The reading.
        pub reading: CrossoverRule,
        /// What it says.
        pub predicted: Number,
        /// Whether that is the crossover.
        pub holds: bool,
    }
}

/// One way for the answerer to start, against one switch.
#[derive(Clone, Debug, PartialEq)]
pub struct AtAmbient<'a> {
    /// The result of best play from there.
    pub result: Number,
    /// How much better that is for the answerer than the other way to start.
    pub advantage: Number,
    /// Who moves, and either the position moved to or the score of the switch taken.
    pub moves: Vec<(Player, Result<&'a str, Number>)>,
}

impl Answered {
    fn new(
        follow_up: theory::FollowUp,
        answer_lines: Vec<AnswerLine>,
        switch_line: AnswerLine,
    ) -> Self {
        let predictions = predictions(&follow_up);
        let theory::FollowUp {
            crossover, foot_height, answerable_until, answering, switching, ..
        } = follow_up;
        Self {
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

    /// Answering `mover`'s move, and then taking the switch instead, when that is `±ambient`.
    pub fn at_ambient(&self, mover: Player, ambient: &Number) -> [AtAmbient<'_>; 2] {
        let answerer = mover.opponent();
        let answer = self.answer_lines.iter().rfind(|line| line.from <= *ambient);
        let (answering, switching) = (self.answering.at(ambient), self.switching.at(ambient));
        let ways =
            [(&answering, &switching, answer), (&switching, &answering, Some(&self.switch_line))];
        ways.map(|(result, other, line)| {
            let moves = [answerer, mover]
                .into_iter()
                .cycle()
                .zip(line.into_iter().flat_map(|line| &line.moves));
            AtAmbient {
                result: result.clone(),
                advantage: answerer.gain(&(result - other)),
                moves: moves
                    .map(|(it, to)| (it, to.as_deref().ok_or_else(|| it.gain(ambient))))
                    .collect(),
            }
        })
    }
}

pub(crate) fn report(study: &mut Study, mover: Player, insist: bool) -> Result<Sente, Error> {
    let root = study.position.root();
    let value = study.value_within(root, canonical_effort(insist))?;
    let mut follow_ups = Vec::new();
    let mut komaster_matters = Ko::matters_in(study, root)?;
    let moves = study.position.moves(root, mover, &mut study.store)?;
    let lacks_values = !study.has_ko() && !are_values_in_reach(study, &moves)?;
    for played in moves {
        if lacks_values && let Some(follow_up) = of_sum(study, mover, played)? {
            follow_ups.push(follow_up);
            continue;
        }
        if let ko @ Some(_) = ko::follow_up(study, mover, played)? {
            komaster_matters |= Ko::matters_in(study, played.to)?;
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
        summary: Summary::new(study, value)?,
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
            ..Answered::new(follow_up, lines, SwitchLine::throughout(vec![None]))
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
    Ok(Some(Answered::new(follow_up, lines, SwitchLine::throughout(switch).map(label))))
}

pub(crate) fn predictions(follow_up: &theory::FollowUp) -> Vec<Prediction> {
    let prediction = |&reading: &CrossoverRule| {
        let predicted = follow_up.predicted(reading)?;
        Some(Prediction { reading, holds: predicted == follow_up.crossover, predicted })
    };
    CrossoverRule::ALL.iter().filter_map(prediction).collect()
}
