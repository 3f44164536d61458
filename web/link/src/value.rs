//! How each kind of value is spelled in a link. Indices count from 0.

use crate::{Komaster, Tool, View};
use api::census::{Class, Column, Finding};
use go::{Goban, RecordEntry};
use math::{Number, Player};
use present::words::{Numbers, Players};
use rules::Rules;
use theory::CrossoverRule;

pub trait Value: Sized {
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> Option<String>;
}

macro_rules! printed {
    ($($kind:ty),*) => {$(
        impl Value for $kind {
            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn write(&self) -> Option<String> {
                Some(self.to_string())
            }
        }
    )*};
}

printed!(String, usize, Goban);

impl Value for Rules {
    fn read(text: &str) -> Option<Self> {
        Self::named(text)
    }

    fn write(&self) -> Option<String> {
        Some(self.description().name.to_ascii_lowercase())
    }
}

impl Value for Number {
    fn read(text: &str) -> Option<Self> {
        // A long decimal can be a longer fraction, which could not be read again once written.
        thermograph::notation::read_number(text)
            .ok()
            .filter(|number| thermograph::notation::read_number(&number.to_string()).is_ok())
    }

    fn write(&self) -> Option<String> {
        Some(self.to_string())
    }
}

macro_rules! named {
    ($($kind:ty { $($name:literal => $value:expr),* })*) => {$(
        impl Value for $kind {
            fn read(text: &str) -> Option<Self> {
                [$(($name, $value)),*].into_iter().find(|it| it.0.eq_ignore_ascii_case(text)).map(|it| it.1)
            }

            fn write(&self) -> Option<String> {
                [$(($name, $value)),*].into_iter().find(|it| it.1 == *self).map(|it| it.0.into())
            }
        }
    )*};
}

named! {
    bool { "0" => false, "1" => true }
    Player { "left" => Player::Left, "right" => Player::Right }
    Komaster { "left" => Komaster::One(Player::Left), "right" => Komaster::One(Player::Right), "both" => Komaster::Both }
    Players { "left-right" => Players::LeftAndRight, "black-white" => Players::BlackAndWhite }
    Numbers { "fractions" => Numbers::Fractions, "mixed" => Numbers::Mixed, "decimals" => Numbers::Decimals }
    View {
        "walls" => View::Walls, "sente" => View::Sente, "board" => View::Board,
        "census" => View::Census, "games" => View::Games, "domineering" => View::Games, "go" => View::Go
    }
    Tool {
        "ask" => Tool::Ask, "black" => Tool::Stone(Player::Left), "white" => Tool::Stone(Player::Right),
        "erase" => Tool::Erase, "mark" => Tool::Mark, "play" => Tool::Play
    }
    Column {
        "position" => Column::Position, "class" => Column::Class, "temperature" => Column::Temperature,
        "foot" => Column::Foot, "crossover" => Column::Crossover, "factor" => Column::Factor
    }
    Class { "number" => Class::Number, "tepid" => Class::Tepid, "leaning" => Class::Leaning, "vertical" => Class::Vertical }
    Finding { "holds" => Finding::Holds, "fails" => Finding::Fails, "undefined" => Finding::Undefined }
    CrossoverRule { "rule" => CrossoverRule::FootRule, "law" => CrossoverRule::FootLaw, "gap" => CrossoverRule::HalfGap }
}

impl<T: Value> Value for Option<T> {
    fn read(text: &str) -> Option<Self> {
        T::read(text).map(Some)
    }

    fn write(&self) -> Option<String> {
        self.as_ref()?.write()
    }
}

/// Items parted by full stops.
impl<T: Value> Value for Vec<T> {
    fn read(text: &str) -> Option<Self> {
        text.split_terminator('.').map(T::read).collect()
    }

    fn write(&self) -> Option<String> {
        Some(self.iter().filter_map(T::write).collect::<Vec<_>>().join("."))
    }
}

/// An option: `L0` or `R2`.
impl Value for (Player, usize) {
    fn read(text: &str) -> Option<Self> {
        let option = |player: Player| {
            Some((player, text.strip_prefix(player.pick('L', 'R'))?.parse().ok()?))
        };
        Player::BOTH.into_iter().find_map(option)
    }

    fn write(&self) -> Option<String> {
        Some(format!("{}{}", self.0.pick('L', 'R'), self.1))
    }
}

/// A move as in SGF, `Bpd` or for a pass `W`. Setting up a point is `Xpd`, `Opd` or `Epd`.
impl Value for RecordEntry {
    fn read(text: &str) -> Option<Self> {
        let (kind, cell) = match *text.as_bytes() {
            [kind, column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                (kind, Some((usize::from(row - b'a'), usize::from(column - b'a'))))
            }
            [kind] => (kind, None),
            _ => return None,
        };
        Some(match kind {
            b'B' => Self::Move(Player::Left, cell),
            b'W' => Self::Move(Player::Right, cell),
            b'X' => Self::Put(Some(Player::Left), cell?),
            b'O' => Self::Put(Some(Player::Right), cell?),
            b'E' => Self::Put(None, cell?),
            _ => return None,
        })
    }

    fn write(&self) -> Option<String> {
        let (kind, cell) = match *self {
            Self::Move(player, cell) => (player.pick('B', 'W'), cell),
            Self::Put(stone, cell) => (stone.map_or('E', |it| it.pick('X', 'O')), Some(cell)),
        };
        let letters = cell
            .into_iter()
            .flat_map(|(row, column)| [column, row])
            .map(|it| char::from(b'a' + it as u8));
        Some([kind].into_iter().chain(letters).collect())
    }
}

/// A move on a board, by region and option, or a point, by row and column: `3-0`.
impl Value for (usize, usize) {
    fn read(text: &str) -> Option<Self> {
        let (region, option) = text.split_once('-')?;
        Some((region.parse().ok()?, option.parse().ok()?))
    }

    fn write(&self) -> Option<String> {
        Some(format!("{}-{}", self.0, self.1))
    }
}
