//! Everything that the Walls view shows, for every tax at once.

use crate::focus::{Found, listed_moves, move_label};
use crate::study::Study;
use crate::{BRIEF_EFFORT, Focus, Ko, LEAST_EFFORT, Path, SHORT_LABEL, Summary, Tree, go, tree};
use ::go::Ending;
use math::{Error, Number, Piecewise, Player, Sides};
use rules::{Action, Cell, Diagram};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use theory::{Construction, Convention, Fate, Thermograph};
use thermograph::{Form, Line, Move, Style};

const LISTED_HIDDEN_NUMBERS: usize = 6;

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
pub type PlayLine = Line<usize>;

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

pub(crate) fn report(study: &mut Study, focus: &Focus, insist: bool) -> Result<Walls, Error> {
    let found = focus.find(study, insist)?;
    of_found(study, found)
}

pub(crate) fn with_tree(
    study: &mut Study,
    focus: &Focus,
    unfolded: &[Path],
    insist: bool,
) -> Result<Walls, Error> {
    let found = focus.find(study, insist)?;
    let (root, opened) = ((found.root, !found.canonical), found.path.clone());
    let walls = of_found(study, found)?;
    let mut tree = tree::report(study, root, &opened, unfolded)?;
    tree.ko_lines = walls.ko.as_ref().map(|_| walls.lines.clone());
    Ok(Walls { tree: Some(tree), ..walls })
}

fn of_found(study: &mut Study, found: Found) -> Result<Walls, Error> {
    let form = found.form;
    let thermograph = study.thermograph(form)?;
    let (moves, pruned) = listed_moves(study, form)?;
    let options = Sides::try_new(|player| rows(study, form, player, &moves[player]))?;
    let mut hidden_numbers = Vec::new();
    for (hidden, number) in study
        .position
        .hidden_numbers(form, &mut study.store)?
        .into_iter()
        .take(LISTED_HIDDEN_NUMBERS)
    {
        hidden_numbers.push((study.label(hidden), number));
    }
    let (mut labels, ko) = (Labels::default(), Ko::of(study, form)?);
    let lines = Sides::try_new(|player| {
        let lines = study.position.lines(form, player, &mut study.store)?;
        lines.into_iter().map(|line| labels.of_line(study, line)).collect()
    })?;
    let without_tax = |player| {
        let line = study.position.line_without_tax(form, player, &mut study.store)?;
        labels.of_line(study, line)
    };
    let lines_without_tax = ko.is_none().then(|| Sides::try_new(without_tax)).transpose()?;
    let endings =
        thermograph.is_exact().then(|| go::endings(study, form, &lines, &labels.actions)).flatten();
    Ok(Walls {
        endings,
        summary: Summary::new(study, found.whole)?,
        opened: (found.trail.len() > 1)
            .then(|| study.position.text(form, Style::Plain, &mut study.store))
            .transpose()?,
        trail: found.trail,
        canonical: found.canonical,
        below_zero: found.convention == Convention::BelowZero,
        notice: found.notice,
        construction: construction(study, form, &moves)?,
        lines,
        lines_without_tax,
        labels: labels.texts,
        actions: labels.actions,
        as_game: match study.position.has_go() {
            true => study
                .attempt(BRIEF_EFFORT, |it| it.position.go_as_game(form, &mut it.store))?
                .flatten(),
            false => None,
        },
        thermograph,
        options,
        pruned,
        hidden_numbers,
        tree: None,
        ko,
    })
}

pub(crate) fn construction(
    study: &mut Study,
    form: Form,
    moves: &Sides<Vec<Move>>,
) -> Result<Option<Construction>, Error> {
    if study.position.needs_komaster(form) {
        return study.position.ko_construction(form, &mut study.store);
    }
    let options: Sides<Vec<_>> = Sides::try_new(|player| {
        let walls = |played: &Move| study.thermograph(played.to);
        moves[player].iter().map(walls).collect()
    })?;
    let parent = study.thermograph(form)?;
    Ok(Construction::new(&parent, Sides::new(|player| &options[player][..])))
}

pub(crate) fn rows(
    study: &mut Study,
    form: Form,
    player: Player,
    moves: &[Move],
) -> Result<Vec<OptionRow>, Error> {
    let fates = match study.value_within(form, LEAST_EFFORT)? {
        Some(game) if study.store.as_number(game).is_none() => {
            study.store.attempt(2 * BRIEF_EFFORT, |store| {
                let values: Result<Vec<_>, _> =
                    moves.iter().map(|it| study.position.value(it.to, store)).collect();
                Ok(store.fates(game, player, &values?)?)
            })?
        }
        _ => None,
    };
    let number = Some(study.thermograph(form)?).filter(|it| it.temperature == Number::MINUS_ONE);
    let row = |(index, &played): (usize, &Move)| {
        let fate = fates.as_ref().and_then(|fates| match fates[index] {
            Fate::Kept => None,
            Fate::Repeats(other) => Some(OptionFate::Repeats(other)),
            Fate::Dominated(other) => Some(OptionFate::Dominated(other)),
            Fate::Reverses(reply) => {
                Some(OptionFate::Reverses(study.store.label(reply, SHORT_LABEL)))
            }
            Fate::Superseded => Some(OptionFate::Superseded),
        });
        let thermograph = study.thermograph(played.to)?;
        Ok(OptionRow {
            free_until: number.as_ref().and_then(|it| it.free_until(player, &thermograph)),
            label: move_label(study, played)?,
            wins: !study.position.needs_komaster(form)
                && study.position.wins(played, player, &mut study.store)?,
            is_ko: played.is_ko,
            thermograph,
            fate,
            action: played.action,
            diagram: study.picture_after(played),
            action_in_term: played.action_in_term.filter(|_| played.action.is_none()),
        })
    };
    moves.iter().enumerate().map(row).collect()
}

/// Lines share their beginnings, so each position in them is labelled once.
#[derive(Default)]
struct Labels {
    texts: Vec<String>,
    actions: Vec<Option<Action>>,
    places: BTreeMap<(Form, Option<Cell>), usize>,
}

impl Labels {
    fn of_line(&mut self, study: &mut Study, line: Line) -> Result<PlayLine, Error> {
        line.try_map(|played: Move| {
            let place = *self
                .places
                .entry((played.to, played.action.map(|it| it.to)))
                .or_insert(self.texts.len());
            if place == self.texts.len() {
                self.texts.push(move_label(study, played)?);
                self.actions.push(played.action);
            }
            Ok(place)
        })
    }
}
