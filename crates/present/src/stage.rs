//! The stages that a lesson cuts the construction of a thermograph into.

use api::Walls;
use math::Player;

/// More options than this a side join at the envelope, without stages of their own.
const MOST_FEATURED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Take the opposite wall of this player's option with this index.
    Take(Player, usize),
    /// Shear that wall by the tax.
    Shear(Player, usize),
    /// Take each player's best at every tax.
    Envelope,
    /// Find where the scaffolds meet.
    Meet,
    /// Raise the mast.
    Mast,
}

impl Stage {
    /// The stages that build `walls`, in order. A number has none.
    pub fn all(walls: &Walls) -> Vec<Self> {
        let mut stages = Vec::new();
        for (player, index) in featured_options(walls) {
            stages.extend([Self::Take(player, index), Self::Shear(player, index)]);
        }
        if walls.construction.is_some() {
            stages.extend([Self::Envelope, Self::Meet, Self::Mast]);
        }
        stages
    }

    /// The option that this stage is about.
    pub fn option(self) -> Option<(Player, usize)> {
        match self {
            Self::Take(player, index) | Self::Shear(player, index) => Some((player, index)),
            Self::Envelope | Self::Meet | Self::Mast => None,
        }
    }
}

/// The options that get stages of their own: the first few that reach the wall.
pub(crate) fn featured_options(walls: &Walls) -> Vec<(Player, usize)> {
    let Some(construction) = &walls.construction else { return Vec::new() };
    let mut featured = Vec::new();
    for player in Player::BOTH {
        let contributions = construction.scaffolds[player].contributions.iter().enumerate();
        let reaching = contributions.filter(|(_, contribution)| !contribution.best.is_empty());
        featured.extend(reaching.take(MOST_FEATURED).map(|(index, _)| (player, index)));
    }
    featured
}
