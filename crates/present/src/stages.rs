//! The construction of a thermograph, cut into steps with a sentence each.

use crate::words::{self, name, number};
use api::Walls;
use math::{Number, Player};

/// More options than this a side join at the envelope, without steps of their own.
const MOST_FEATURED: usize = 5;

/// A step in building a thermograph.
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
    /// The steps that build `walls`. A number has none.
    pub fn all(walls: &Walls) -> Vec<Self> {
        let each = |(player, index)| [Self::Take(player, index), Self::Shear(player, index)];
        let last = walls.construction.iter().flat_map(|_| [Self::Envelope, Self::Meet, Self::Mast]);
        Self::featured(walls).into_iter().flat_map(each).chain(last).collect()
    }

    /// The option that this step is about.
    pub fn option(self) -> Option<(Player, usize)> {
        match self {
            Self::Take(player, index) | Self::Shear(player, index) => Some((player, index)),
            Self::Envelope | Self::Meet | Self::Mast => None,
        }
    }

    /// The options that get steps: those that reach the wall.
    pub fn featured(walls: &Walls) -> Vec<(Player, usize)> {
        let side = |player: Player| {
            let all =
                walls.construction.iter().flat_map(move |it| &it.scaffolds[player].contributions);
            let best = all.enumerate().filter(|(_, own)| !own.best.is_empty());
            best.take(MOST_FEATURED).map(move |(index, _)| (player, index))
        };
        Player::BOTH.into_iter().flat_map(side).collect()
    }

    /// What happens in this step, with this position's numbers.
    pub fn sentence(self, walls: &Walls) -> String {
        let (temperature, mean) =
            (number(&walls.thermograph.temperature), number(&walls.thermograph.mean));
        match self {
            Self::Take(player, index) => take(walls, player, index).unwrap_or_default(),
            Self::Shear(player, index) => shear(walls, player, index).unwrap_or_default(),
            Self::Envelope => {
                let foot = |player| {
                    let scaffold = walls.construction.as_ref().map(|it| &it.scaffolds[player].line);
                    number(&scaffold.unwrap_or(&walls.thermograph.walls[player]).at(&walls.floor()))
                };
                let [left, right] = Player::BOTH.map(foot);
                format!(
                    "{} these scaffolds rise from {left} and {right}.",
                    words::with_names(
                        "At each tax Left takes the greatest of the blue lines and Right the least of the red:"
                    )
                )
            }
            Self::Meet if has_cave(walls) => format!(
                "Where the scaffolds have met, both walls are the mast, which leans if a scaffold pushes it. Its last corner is at tax {temperature} and value {mean}: {}.",
                words::worded("the temperature and the mean")
            ),
            Self::Meet => format!(
                "The scaffolds first meet at tax {temperature} and value {mean}: {}.",
                words::worded("the temperature and the mean")
            ),
            Self::Mast => format!(
                "Above tax {temperature} nobody gains by moving, so both walls go straight up the mast at {mean}."
            ),
        }
    }
}

/// Whether the walls are one somewhere below the temperature, as only a ko's can be.
fn has_cave(Walls { thermograph, .. }: &Walls) -> bool {
    let apart: Number = thermograph.hills().iter().map(|hill| &hill.to - &hill.from).sum();
    apart < &thermograph.temperature - thermograph.floor()
}

fn take(walls: &Walls, player: Player, index: usize) -> Option<String> {
    let option = walls.options[player].get(index)?;
    let (label, own, other) = (&option.label, &option.thermograph, player.opponent());
    if walls.is_capture(player, index) {
        return Some(format!(
            "{player} is komaster and takes the ko, so {other} cannot take it back. {other} replies some other way, or lets {player} move again: take whichever is better for {other}.",
            player = name(player),
            other = name(other)
        ));
    }
    let (foot, mean) = (own.walls[other].at(&walls.floor()), number(&own.mean));
    let shape = if foot == own.mean {
        format!("is vertical at {mean}")
    } else {
        format!("runs from {} to {mean} at tax {}", number(&foot), number(&own.temperature))
    };
    Some(format!(
        "After {player} moves to {label} it is {other}’s turn, so take its {other} wall, which {shape}.",
        player = name(player),
        other = name(other)
    ))
}

fn shear(walls: &Walls, player: Player, index: usize) -> Option<String> {
    let wall = walls.before_tax(player, index)?;
    let line = &walls.construction.as_ref()?.scaffolds[player].contributions.get(index)?.line;
    let heights =
        [wall.bends().find(|tax| tax.is_positive()), Some(&walls.thermograph.temperature)];
    let tax =
        heights.into_iter().flatten().find(|tax| tax.is_positive()).unwrap_or(&Number::ONE).clone();
    let (before, after) = (number(&wall.at(&tax)), number(&line.at(&tax)));
    let effect = match line.is_vertical_below(&tax) {
        true => format!("the leaning wall turns vertical at {after}"),
        false if wall.is_vertical_below(&tax) => "the vertical wall leans".into(),
        false => "the line leans by one more tax".into(),
    };
    let (verb, tax) = (player.pick("subtract", "add"), number(&tax));
    Some(format!(
        "{} pays the tax to move, so {verb} it: at tax {tax}, {before} becomes {after}, and {effect}.",
        name(player)
    ))
}
