//! Everything that the Walls view shows, for every tax at once.

use crate::{Ko, Summary, Tree};
use ::go::Ending;
use math::{Number, Piecewise, Player, Sides};
use rules::{Action, Diagram};
use serde::{Deserialize, Serialize};
use theory::{Construction, Thermograph};

/// Why an option is not in the canonical form. Other options are given by index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum OptionFate {
    /// An earlier option has the same value.
    Repeats(usize),
    /// Another option is better.
    Dominated(usize),
    /// It reverses out through the reply with this label.
    Reverses(String),
    /// An option that comes in when another reverses out is better.
    Superseded,
}

/// Best play for a range of taxes. Its moves are indices into [`Walls::labels`].
pub type PlayLine = theory::TaxLine<usize>;

wire_structs! {
    /// One option of a position.
    pub struct OptionRow {
        /// The option, in short.
        pub label: String,
        /// Its own thermograph.
        pub thermograph: Thermograph,
        /// `None` if the option stays in the canonical form, or that form is out of reach.
        pub fate: Option<OptionFate>,
        /// If the position is a number: the tax up to which this move loses nothing, if it has one.
        #[serde(default)]
        pub free_until: Option<Number>,
        /// Whether the move wins the game, when there is no tax.
        #[serde(default)]
        pub wins: bool,
        /// The move under its ruleset, if the position is a diagram.
        #[serde(default)]
        pub action: Option<Action>,
        /// The picture that the move leads to, if it is made in a diagram.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub diagram: Option<Diagram>,
        /// The move in that picture, if it is only one term of the position.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub action_in_term: Option<Action>,
        /// Whether the move takes a ko.
        #[serde(default)]
        pub is_ko: bool,
    }

    /// A thermograph with its construction and its lines of play.
    pub struct Walls {
        /// About the whole position.
        pub summary: Summary,
        /// A label for the whole position, and one for each option opened. The rest of the
        /// report is about the last.
        pub trail: Vec<String>,
        /// The option that is opened, as text that reads back. `None` for the whole position.
        #[serde(default)]
        pub opened: Option<String>,
        /// Whether the options are those of the canonical form.
        pub canonical: bool,
        /// Whether the walls start at tax −1.
        pub below_zero: bool,
        /// What could not be done as asked.
        pub notice: Option<String>,
        /// The thermograph.
        pub thermograph: Thermograph,
        /// Each player's options.
        pub options: Sides<Vec<OptionRow>>,
        /// Whether moves whose incentive is at most another's are left out.
        pub pruned: bool,
        /// How the walls arise. A position that the recursion stops at has none, nor has a band.
        pub construction: Option<Construction>,
        /// The first few sub-positions that are written in braces but equal numbers.
        pub hidden_numbers: Vec<(String, Number)>,
        /// For each first player, best play at every tax.
        pub lines: Sides<Vec<PlayLine>>,
        /// For each first player, best play at tax 0 exactly, where a move that wins comes first.
        #[serde(default)]
        pub lines_without_tax: Option<Sides<PlayLine>>,
        /// The positions that the lines pass through.
        pub labels: Vec<String>,
        /// For each of those, the move under its ruleset that leads there, if it has one.
        #[serde(default)]
        pub actions: Vec<Option<Action>>,
        /// For a Go region: its sensible moves as a game in braces, if those alone give its walls.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub as_game: Option<String>,
        /// For a Go region: the block and the connection that follow each of those lines, if any do.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub endings: Option<Sides<Vec<Option<Ending>>>>,
        /// The tree of the whole position, if it was asked for.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub tree: Option<Tree>,
        /// If play can repeat: the walls for each komaster.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub ko: Option<Ko>,
    }
}

impl Walls {
    /// The tax that the walls start at.
    pub fn floor(&self) -> Number {
        self.thermograph.floor().clone()
    }

    /// The tax up to which the mast has `player`'s colour, if it has it at all.
    pub fn colour(&self, player: Player) -> Option<&Number> {
        let of_number =
            || self.options[player].iter().filter_map(|it| it.free_until.as_ref()).max();
        let top = self.construction.as_ref().map(|it| &it.scaffolds[player].colour);
        top.or_else(of_number).filter(|&top| *top > self.thermograph.temperature)
    }

    /// What `player`'s option with this index gives before its tax is paid. Unless it is a
    /// komaster's capture, that is the option's opposite wall.
    pub fn before_tax(&self, player: Player, index: usize) -> Option<Piecewise> {
        let own = self.construction.as_ref()?.scaffolds[player].contributions.get(index)?;
        Some(own.line.plus_line(&Number::ZERO, &player.gain(&Number::ONE)))
    }

    /// The position that the report is about, in short.
    pub fn label(&self) -> &str {
        self.trail.last().map_or("", String::as_str)
    }
}
