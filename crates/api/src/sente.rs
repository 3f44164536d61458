//! For each move of one player: up to what ambient it is answered.

use crate::{KoFollowUp, Summary};
use math::{Number, Piecewise, Player};
use theory::{CrossoverRule, SwitchLine, Thermograph};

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
