//! For each move of one player: up to what ambient it is answered.

use crate::summary::{canonical_effort, value_within};
use crate::{SHORT_LABEL, Summary};
use thermograph::{
    Error, Game, Number, Piecewise, Player, Position, Reading, Store, Style, SwitchMove,
    Thermograph,
};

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
    }

    /// The position after a move.
    pub struct FollowUp {
        /// Its canonical form, as text that reads back. `None` if that is too long to read back.
        pub canonical: Option<String>,
        /// Its canonical form, in short.
        pub label: String,
        /// Its thermograph.
        pub thermograph: Thermograph,
        /// When the move is answered. `None` for a number.
        pub answered: Option<Answered>,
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
    }

    /// Best play in a follow-up plus the switch, for the ambients from `from` up to the next line's.
    pub struct AnswerLine {
        /// The lowest ambient that this line covers.
        pub from: Number,
        /// The positions that the players move to in turn. `None` is taking the switch.
        pub moves: Vec<Option<String>>,
    }

    /// What a reading says the crossover is.
    pub struct Prediction {
        /// The reading.
        pub reading: Reading,
        /// What it says.
        pub predicted: Number,
        /// Whether that is the crossover.
        pub holds: bool,
    }
}

pub(crate) fn report(
    position: &mut Position,
    mover: Player,
    insist: bool,
    store: &mut Store,
) -> Result<Sente, Error> {
    let root = position.root();
    let value = value_within(position, root, canonical_effort(insist), store)?;
    let mut follow_ups = Vec::new();
    for played in position.moves(root, mover, store)? {
        let game = position.value(played.to, store)?;
        follow_ups.push(FollowUp {
            canonical: store.text(game, Style::Plain).ok(),
            label: store.label(game, SHORT_LABEL),
            thermograph: Thermograph::clone(&*store.thermograph(game)?),
            answered: answered(game, mover, store)?,
        });
    }
    Ok(Sente {
        thermograph: Thermograph::clone(&*position.thermograph(root, store)?),
        summary: Summary::new(position, value, store)?,
        label: position.label(root, SHORT_LABEL, store),
        mover,
        follow_ups,
    })
}

fn answered(game: Game, mover: Player, store: &mut Store) -> Result<Option<Answered>, Error> {
    let Some(follow_up) = store.follow_up(game, mover)? else { return Ok(None) };
    let answers = store.lines_after_answer(game, mover.opponent())?;
    let switch = store.line_after_switch(game, mover.opponent());
    let mut line = |from: Number, moves: Vec<SwitchMove>| {
        let label = |played| match played {
            SwitchMove::Local(game) => Some(store.label(game, SHORT_LABEL)),
            SwitchMove::Switch => None,
        };
        AnswerLine { from, moves: moves.into_iter().map(label).collect() }
    };
    Ok(Some(Answered {
        answer_lines: answers.into_iter().map(|it| line(it.from, it.moves)).collect(),
        switch_line: line(Number::ZERO, switch),
        predictions: predictions(&follow_up),
        crossover: follow_up.crossover,
        foot_height: follow_up.foot_height,
        answerable_until: follow_up.answerable_until,
        answering: follow_up.answering,
        switching: follow_up.switching,
    }))
}

pub(crate) fn predictions(follow_up: &thermograph::FollowUp) -> Vec<Prediction> {
    let prediction = |&reading: &Reading| {
        let predicted = follow_up.predicted(reading)?;
        Some(Prediction { reading, holds: predicted == follow_up.crossover, predicted })
    };
    Reading::ALL.iter().filter_map(prediction).collect()
}
