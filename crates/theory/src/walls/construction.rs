//! How a thermograph arises from its options: who holds the wall where, and why it bends.

use crate::Thermograph;
use alloc::vec::Vec;
use math::{Interval, Number, Piecewise, Player, Sides};

/// What one option offers its player at each tax.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Contribution {
    /// The option's opposite wall, sheared by the tax.
    pub line: Piecewise,
    /// The taxes up to the temperature at which the option is best. Empty if it never is.
    pub best: Vec<Interval>,
}

/// A corner of a wall between its foot and the temperature. Options are given by index.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Bend {
    /// The height of the bend.
    pub tax: Number,
    /// The option that holds the wall just below.
    pub below: usize,
    /// The option that holds the wall just above.
    pub above: usize,
    /// Whichever of those two bends here itself.
    pub inherited: Option<usize>,
}

impl Bend {
    /// Whether the best option changes here.
    pub fn is_handover(&self) -> bool {
        self.below != self.above
    }
}

/// One player's half of a [`Construction`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Scaffold {
    /// The envelope of the contributions. Below the temperature it is the wall.
    pub line: Piecewise,
    /// One for each option, in the order given.
    pub contributions: Vec<Contribution>,
    /// The wall's bends, rising.
    pub bends: Vec<Bend>,
    /// The mast has this player's colour from the temperature up to this tax.
    pub colour: Number,
}

/// Whose move a hot position is, as a Go player would ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The player's wall is vertical below the temperature, and the mast has their colour above it.
    Sente(Player),
    /// For this player, just one of those two holds.
    Ambiguous(Player),
    /// Neither holds for either player.
    Gote,
}

/// One step of the recursion, laid open.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Construction {
    /// Each player's scaffold.
    pub scaffolds: Sides<Scaffold>,
    /// `None` unless the walls meet at a temperature above 0, and no move takes a ko.
    pub verdict: Option<Verdict>,
}

impl Construction {
    /// Relates `parent` to the thermographs of its `options`. A position that the recursion stops
    /// at, which has temperature −1, has no construction.
    pub fn new(parent: &Thermograph, options: Sides<&[Thermograph]>) -> Option<Self> {
        if parent.temperature == Number::MINUS_ONE {
            return None;
        }
        let offer = |player, option: &Thermograph| option.contribution(player, &Number::ZERO);
        Self::of_offers(
            parent,
            Sides::new(|it| options[it].iter().map(|own| offer(it, own)).collect()),
        )
    }

    /// Relates `parent` to what each move gives its player.
    pub fn of_offers(parent: &Thermograph, mut offers: Sides<Vec<Piecewise>>) -> Option<Self> {
        let scaffolds = Sides::try_new(|player| {
            Scaffold::new(parent, player, core::mem::take(&mut offers[player])).ok_or(())
        });
        let scaffolds = scaffolds.ok()?;
        let top = &parent.temperature;
        let with_signs = |count: usize| {
            Player::BOTH.into_iter().find(|&player| {
                let vertical = parent.walls[player].is_vertical_below(top);
                usize::from(vertical) + usize::from(scaffolds[player].colour > *top) == count
            })
        };
        let is_hill_top = parent.hills().last().is_some_and(|hill| hill.to == *top);
        let verdict = (top.is_positive() && is_hill_top).then(|| {
            let sente = with_signs(2).map(Verdict::Sente);
            sente.or_else(|| with_signs(1).map(Verdict::Ambiguous)).unwrap_or(Verdict::Gote)
        });
        Some(Self { scaffolds, verdict })
    }
}

impl Scaffold {
    fn new(parent: &Thermograph, player: Player, lines: Vec<Piecewise>) -> Option<Self> {
        let (top, wall) = (&parent.temperature, &parent.walls[player]);
        let line = Piecewise::envelope(player, &lines)?;
        let shares = Piecewise::shares(player, &lines, parent.floor(), Some(top));
        let bend = |tax: &Number| {
            let below = shares.iter().rfind(|it| it.from < *tax)?.candidate;
            let above = shares.iter().rfind(|it| it.from <= *tax)?.candidate;
            let bends_here = |&index: &usize| lines[index].bends().any(|bend| bend == tax);
            let inherited = [below, above].into_iter().find(bends_here);
            Some(Bend { tax: tax.clone(), below, above, inherited })
        };
        // With a ko, the scaffold can leave the wall below the temperature too.
        let on_wall = line.bends().filter(|&tax| tax < top && line.at(tax) == wall.at(tax));
        let bends = on_wall.filter_map(bend).collect();
        let mut ends = line.contacts(wall).into_iter().filter(|it| it.from <= *top).map(|it| it.to);
        let colour = ends.next_back().flatten().unwrap_or(top.clone()).max(top.clone());
        let contribution = |own: Piecewise| {
            let contacts = own.contacts(wall).into_iter().take_while(|it| it.from <= *top);
            let clip = |math::Contact { from, to }| Interval {
                from,
                to: to.filter(|to| to < top).unwrap_or_else(|| top.clone()),
            };
            Contribution { best: contacts.map(clip).collect(), line: own }
        };
        let contributions = lines.into_iter().map(contribution).collect();
        Some(Self { line, contributions, bends, colour })
    }
}
