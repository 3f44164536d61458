//! Which positions a census looks at.

use super::Inquiry;
use crate::Field;
use math::Player;
use rules::Rules;

wire_settings! {
    /// The family of positions that a template stands for, or else the first other family that is
    /// set; and what is asked of it.
    pub struct Pool {
        /// The variables' values: `b, c in 0..8; d in 0..4 step 1/2`.
        pub ranges: String,
        /// Conditions on them: `b > c >= d`.
        pub orderings: String,
        /// If set, the follow-ups are the positions of `rules` with up to this many cells, and the
        /// template, ranges and orderings are ignored.
        pub domineering: Option<usize>,
        /// Their ruleset, if it is not the first.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub rules: Option<Rules>,
        /// Whose moves the follow-ups are. Right's by default.
        pub mover: Option<Player>,
        /// If set, the follow-ups are all games that are born by this day.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub born_by: Option<usize>,
        /// If set, the follow-ups are random games.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub random: Option<RandomGames>,
        /// The user's own questions.
        #[serde(skip_serializing_if = "Inquiry::is_blank")]
        pub inquiry: Inquiry,
    }
}

/// Random games. The same settings give the same games in every version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct RandomGames {
    /// How many.
    pub count: usize,
    /// The most moves in each.
    pub depth: usize,
    /// Which.
    pub seed: usize,
}

impl Default for RandomGames {
    fn default() -> Self {
        Self { count: 1000, depth: 3, seed: 1 }
    }
}

impl RandomGames {
    /// The greatest depth.
    pub const MAX_DEPTH: usize = 6;
}

impl Pool {
    /// The ruleset whose positions are the follow-ups, and their most cells.
    pub fn ruleset(&self) -> Option<(Rules, usize)> {
        Some((self.rules.unwrap_or(Rules::DEFAULT), self.domineering?))
    }

    /// Takes the positions of up to so many `cells` as the follow-ups, or else the template's.
    pub fn set_cells(&mut self, cells: Option<usize>) {
        self.domineering = cells;
    }

    /// The most cells that a pool of any ruleset may have.
    pub const MAX_CELLS: usize = 12;
    /// The most positions that a pool may have.
    pub const MAX_POSITIONS: usize = 1_000_000;
    /// The last day whose games can be listed. The next has more than 10^28.
    pub const MAX_DAY: usize = 3;

    /// The text that `field` stands for, if it is one of the pool's.
    pub fn text_mut(&mut self, field: Field) -> Option<&mut String> {
        let Inquiry { claim, columns, filter, across, up, given, determined } = &mut self.inquiry;
        Some(match field {
            Field::Ranges => &mut self.ranges,
            Field::Orderings => &mut self.orderings,
            Field::Claim => claim,
            Field::Columns => columns,
            Field::Filter => filter,
            Field::Across => across,
            Field::Up => up,
            Field::Given => given,
            Field::Determined => determined,
            Field::Position | Field::Second => return None,
        })
    }

    /// Whether its family is a template's.
    pub fn has_template(&self) -> bool {
        self.ruleset().is_none() && self.born_by.is_none() && self.random.is_none()
    }

    /// The family in words, given its `template`.
    pub fn describe(&self, template: &str) -> String {
        let family = match (self.ruleset(), self.born_by, self.random) {
            (Some((rules, cells)), ..) => {
                format!("{}, up to {cells} cells", rules.description().title)
            }
            (_, Some(day), _) => format!("Games born by day {day}"),
            (.., Some(RandomGames { count, depth, seed })) => {
                format!("{count} random games of depth {depth}, from seed {seed}")
            }
            _ => Vec::from_iter(
                [template, &self.ranges, &self.orderings].into_iter().filter(|it| !it.is_empty()),
            )
            .join("; "),
        };
        format!("{family}; {} moves", self.mover.unwrap_or(Player::Right))
    }
}

/// A family that is worth a census.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name on the command line.
    pub key: &'static str,
    /// Its name on the page.
    pub title: &'static str,
    /// The template.
    pub template: &'static str,
    /// See [`Pool::ranges`].
    pub ranges: &'static str,
    /// See [`Pool::orderings`].
    pub orderings: &'static str,
    mirrored: [&'static str; 3],
}

impl Preset {
    /// The template, ranges and orderings in which the follow-ups are `mover`'s moves. The fields
    /// give Right's, and Left's positions are their negatives.
    pub fn texts(&self, mover: Player) -> [&'static str; 3] {
        mover.pick(self.mirrored, [self.template, self.ranges, self.orderings])
    }
}

const fn preset(
    [key, title]: [&'static str; 2],
    [template, ranges, orderings]: [&'static str; 3],
    mirrored: [&'static str; 3],
) -> Preset {
    Preset { key, title, template, ranges, orderings, mirrored }
}

/// The presets, simplest first.
pub const PRESETS: &[Preset] = &[
    preset(
        ["two", "Two levels"],
        ["{20|{b|c}}", "b, c in 0..8", ""],
        ["{{c|b}|-20}", "b, c in -8..0", ""],
    ),
    preset(
        ["three", "Three levels"],
        ["{20|{b|{c|d}}}", "b, c, d in 0..8", ""],
        ["{{{d|c}|b}|-20}", "b, c, d in -8..0", ""],
    ),
    preset(
        ["four", "Four levels"],
        ["{20|{b|{c|{d|e}}}}", "b, c, d, e in 0..8", ""],
        ["{{{{e|d}|c}|b}|-20}", "b, c, d, e in -8..0", ""],
    ),
    preset(
        ["five", "Five levels"],
        ["{20|{b|{c|{d|{e|f}}}}}", "b, c, d, e, f in 0..9", ""],
        ["{{{{{f|e}|d}|c}|b}|-20}", "b, c, d, e, f in -9..0", ""],
    ),
    preset(
        ["fight", "The answer is a fight"],
        ["{20|{{a|b}|c}}", "a, b, c in 0..8", "a > b > c"],
        ["{{c|{b|a}}|-20}", "a, b, c in -8..0", "a < b < c"],
    ),
    preset(
        ["fights", "Fights on both sides"],
        ["{20|{{a|b}|{c|d}}}", "a, b, c, d in 0..8", "a > b, c > d"],
        ["{{{d|c}|{b|a}}|-20}", "a, b, c, d in -8..0", "a < b, c < d"],
    ),
];
