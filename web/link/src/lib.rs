//! The page's whole state, and its spelling in the URL's fragment. It has no browser in it, so
//! that it can be tested and fuzzed. Links are stored by users: keys may be added, never changed.

mod census;
mod fields;
mod games;
mod go;
#[cfg(test)]
mod tests;
mod tour;
mod value;

pub use self::go::{Go, Tool};
use api::census::{Inquiry, PRESETS, RandomGames, TableQuery};
use api::{Focus, Path};
use fields::FIELDS;
pub use games::{Games, first_position_of};
use math::{Number, Player};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use present::words::{Numbers, Players, Wording};
use rules::Rules;

/// What a first visit shows.
pub const FIRST_POSITION: &str = "{5|{4|0}}";
pub const MOST_PINS: usize = 3;

/// Chat and Markdown treat most punctuation as markup, or as the end of a link.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Walls,
    Sente,
    Board,
    Census,
    Games,
    Go,
}

/// Whose walls a ko shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Komaster {
    One(Player),
    Both,
}

impl Komaster {
    /// The one that the tree and the readings are for.
    pub fn player(self) -> Player {
        match self {
            Self::One(player) => player,
            Self::Both => Player::Left,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub position: String,
    pub tax: Number,
    pub view: View,
    pub embed: bool,
    pub wording: Wording,
    pub komaster: Komaster,
    pub budget: usize,
    /// Whether a canonical form that is not quickly had is worked out all the same.
    pub full_effort: bool,
    pub tour: Option<usize>,
    /// The names of the folds and dialogs that are open, in order.
    pub shown: Vec<String>,
    /// Which of the view's figures Export shows.
    pub figure: usize,
    /// The title that Export puts over it.
    pub title: String,
    /// The entry of the glossary that is open, and the tax in its example.
    pub term: Option<String>,
    pub example_tax: Option<Number>,

    pub focus: Focus,
    pub construction: bool,
    pub construction_stage: Option<usize>,
    /// Who moves first in the line that the tree shows.
    pub starter: Player,
    /// The nodes of the tree that were asked to show more, once for each asking.
    pub unfolded: Vec<Path>,
    pub pins: Vec<String>,
    /// Which step of a chain of comparisons is on show.
    pub pair: Option<usize>,

    pub mover: Player,
    pub follow_up: usize,
    pub ambient: Option<Number>,

    pub first: Player,
    pub side: Option<Player>,
    pub moves: Vec<(usize, usize)>,
    pub costs: bool,
    pub copies: Option<usize>,

    /// Whose move a click on the picture makes. With none, a click paints.
    pub tool: Option<Player>,
    pub games: Games,
    /// The rows of the grid before it was made smaller, if that hid any that were painted.
    pub uncut: Option<String>,
    /// The grid whose regions are the terms of the position.
    pub unsplit: Option<String>,

    pub go: Go,

    pub template: String,
    pub ranges: String,
    pub orderings: String,
    pub cells: Option<usize>,
    pub rules: Rules,
    pub day: Option<usize>,
    /// How many random games.
    pub random: Option<usize>,
    pub depth: usize,
    pub seed: usize,
    pub inquiry: Inquiry,
    pub table: TableQuery,
}

impl Link {
    /// The state of a link that gives nothing but `position`.
    pub fn to(position: &str) -> Self {
        Self {
            position: position.into(),
            tax: Number::ZERO,
            view: View::Walls,
            embed: false,
            wording: Wording::default(),
            komaster: Komaster::One(Player::Left),
            budget: 1,
            full_effort: false,
            tour: None,
            shown: Vec::new(),
            figure: 0,
            title: String::new(),
            term: None,
            example_tax: None,
            focus: Focus::default(),
            construction: true,
            construction_stage: None,
            starter: Player::Left,
            unfolded: Vec::new(),
            pins: Vec::new(),
            pair: None,
            mover: Player::Right,
            follow_up: 0,
            ambient: None,
            first: Player::Left,
            side: None,
            moves: Vec::new(),
            costs: false,
            copies: None,
            tool: None,
            games: Games::default(),
            uncut: None,
            unsplit: None,
            go: Go::default(),
            template: PRESETS[1].template.into(),
            ranges: PRESETS[1].ranges.into(),
            orderings: String::new(),
            cells: None,
            rules: Rules::DEFAULT,
            day: None,
            random: None,
            depth: RandomGames::default().depth,
            seed: RandomGames::default().seed,
            inquiry: Inquiry::default(),
            table: Self::first_table(),
        }
    }

    /// Changes the position, and forgets what pointed into the old one.
    pub fn set_position(&mut self, position: String) {
        if position == self.position {
            return;
        }
        self.leave_tour();
        self.position = position;
        self.close_options();
        self.moves.clear();
        self.games.forget_position();
        // The computer must not move in a position that nobody has seen yet.
        self.tool = self.tool.map(|it| self.games.computer.map_or(it, Player::opponent));
        (self.uncut, self.unsplit, self.pair) = (None, None, None);
        (self.construction_stage, self.full_effort, self.follow_up, self.ambient) =
            (None, false, 0, None);
    }

    /// Goes back to the whole position, with its tree folded as usual.
    pub fn close_options(&mut self) {
        self.focus.path.clear();
        self.unfolded.clear();
    }

    /// Changes a grid for the `sum` of its regions, and keeps it for [`Link::rejoin_grid`].
    pub fn split_grid(&mut self, sum: String) {
        let kept = (Some(self.position.clone()), self.uncut.take());
        self.set_position(sum);
        (self.unsplit, self.uncut) = kept;
    }

    pub fn rejoin_grid(&mut self) {
        let uncut = self.uncut.take();
        self.unsplit.take().into_iter().for_each(|grid| self.set_position(grid));
        self.uncut = uncut;
    }

    /// Whether the two hold the same typed, drawn and played work, however it is looked at.
    pub fn has_same_work(&self, other: &Self) -> bool {
        let texts = |it: &Self| {
            [&it.position, &it.template, &it.ranges, &it.orderings, &it.table.search]
                .map(String::clone)
        };
        texts(self) == texts(other)
            && self.go.has_same_work(&other.go)
            && (&self.pins, &self.moves, self.cells) == (&other.pins, &other.moves, other.cells)
            && (&self.inquiry, self.day, self.random) == (&other.inquiry, other.day, other.random)
            && (self.rules, &self.games.places) == (other.rules, &other.games.places)
    }

    pub fn shows(&self, name: &str) -> bool {
        self.shown.iter().any(|shown| shown == name)
    }

    pub fn show(&mut self, name: &str, is_open: bool) {
        self.shown.retain(|shown| shown != name);
        if is_open {
            self.shown.insert(self.shown.partition_point(|shown| **shown < *name), name.into());
        }
    }

    /// The link for an iframe, which has only the finished walls and their slider.
    pub fn embedded(&self) -> Self {
        let is_walls = self.view == View::Walls;
        Self {
            embed: true,
            tax: if is_walls { self.tax.clone() } else { self.tax.clone().max(Number::ZERO) },
            focus: self.focus_in_view(),
            pins: if is_walls { self.pins.clone() } else { Vec::new() },
            construction: is_walls && self.construction,
            pair: self.pair,
            wording: self.wording,
            komaster: self.komaster,
            budget: self.budget,
            full_effort: self.full_effort,
            ..Self::to(&self.position)
        }
    }

    /// The lowest tax that the walls reach.
    fn tax_floor(&self) -> Number {
        self.focus.convention().floor()
    }

    /// Continues the walls below zero, or ends that and brings the tax back up to them.
    pub fn set_below_zero(&mut self, below_zero: bool) {
        (self.focus.below_zero, self.construction_stage) = (below_zero, None);
        self.tax = self.tax_floor().max(self.tax.clone());
    }

    /// The Go view always speaks of Black and White, and writes 5¾ as books do.
    pub fn wording_in_view(&self) -> Wording {
        let mut wording = self.wording;
        if self.view == View::Go {
            wording.players = Players::BlackAndWhite;
            if wording.numbers == Numbers::Fractions {
                wording.numbers = Numbers::Mixed;
            }
        }
        wording
    }

    /// Other views are about the whole position, whatever is open in the Walls view.
    pub fn focus_in_view(&self) -> Focus {
        if self.view == View::Walls { self.focus.clone() } else { Focus::default() }
    }

    /// Reads a fragment, with or without its `#`. What cannot be read is described and skipped.
    pub fn read(fragment: &str) -> (Self, Vec<String>) {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let mut link = Self::to(FIRST_POSITION);
        if fragment.is_empty() {
            (link.tax, link.starter, link.construction) =
                (Number::ONE.half(), Player::Right, false);
        }
        let (mut problems, mut keys) = (Vec::new(), Vec::new());
        for part in fragment.split('&').filter(|part| !part.is_empty()) {
            // HTML mail turns & into &amp;.
            let part = part.strip_prefix("amp;").unwrap_or(part);
            let (key, encoded) = part.split_once('=').unwrap_or((part, ""));
            let Some(field) = FIELDS.iter().find(|field| field.key == key) else {
                let part = excerpt(&percent_decode_str(part).decode_utf8_lossy());
                problems.push(format!("“{part}” is not a part of a link that this version knows."));
                continue;
            };
            if keys.contains(&key) && !["pin", "unfold", "kept"].contains(&key) {
                problems.push(format!("“{key}” is given twice, and the first was kept."));
                continue;
            }
            keys.push(key);
            let (text, is_whole) = decode(encoded);
            if !is_whole {
                problems.push(format!("The {} is cut short or garbled.", field.meaning));
            }
            if (field.read)(&mut link, &text).is_none() {
                let (meaning, text) = (field.meaning, excerpt(&text));
                problems.push(format!("The {meaning}, “{text}”, could not be used."));
            }
        }
        if link.view == View::Games && !keys.contains(&"g") {
            link.position = first_position_of(Rules::DEFAULT);
        }
        let needs_position =
            !fragment.is_empty() && !matches!(link.view, View::Census | View::Games | View::Go);
        if needs_position && !keys.contains(&"g") {
            problems.push("It has no position (g=…), so an example is shown.".into());
        }
        let floor = link.tax_floor();
        if link.tax < floor {
            problems.push(format!("The tax cannot be below {floor}, so it was raised to that."));
            link.tax = floor;
        }
        problems.truncate(6);
        (link, problems)
    }

    /// The fragment, with its `#`. Only what differs from the defaults is written.
    pub fn write(&self) -> String {
        let plain = Self::to("");
        let mut parts = Vec::new();
        for field in FIELDS {
            let values = (field.write)(self);
            if field.key == "g" || values != (field.write)(&plain) {
                let encoded = values.iter().map(|value| utf8_percent_encode(value, ENCODED));
                parts.extend(encoded.map(|value| format!("{}={value}", field.key)));
            }
        }
        let mut fragment = format!("#{}", parts.join("&"));
        // Punctuation at the very end would be taken for the sentence's.
        for (last, encoded) in [('.', "%2E"), ('-', "%2D")] {
            if fragment.ends_with(last) {
                fragment.replace_range(fragment.len() - 1.., encoded);
            }
        }
        fragment
    }
}

/// The text, and whether it was all there. A `+` is a plus.
fn decode(encoded: &str) -> (String, bool) {
    let is_escape =
        |rest: &str| rest.get(..2).is_some_and(|hex| hex.bytes().all(|it| it.is_ascii_hexdigit()));
    let decoded = percent_decode_str(encoded);
    let is_whole =
        encoded.split('%').skip(1).all(is_escape) && decoded.clone().decode_utf8().is_ok();
    (decoded.decode_utf8_lossy().into_owned(), is_whole)
}

fn excerpt(text: &str) -> String {
    const LONGEST: usize = 80;
    text.chars().take(LONGEST).chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
