//! The functions of the notation.

use crate::{Error, Game, Player, Store};
use alloc::format;
use alloc::string::String;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operation {
    Cool,
    Freeze,
    Heat,
    Overheat,
    Reduce,
    Canonical,
    Mean,
    Temperature,
    LeftStop,
    RightStop,
}

impl Operation {
    pub(crate) const ALL: [Self; 10] = [
        Self::Cool,
        Self::Freeze,
        Self::Heat,
        Self::Overheat,
        Self::Reduce,
        Self::Canonical,
        Self::Mean,
        Self::Temperature,
        Self::LeftStop,
        Self::RightStop,
    ];

    /// The function's name, CGSuite's name for the method, and the parameters.
    fn signature(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Cool => ("cool", "Cool", &["G", "t"]),
            Self::Freeze => ("freeze", "Freeze", &["G"]),
            Self::Heat => ("heat", "Heat", &["G", "t"]),
            Self::Overheat => ("overheat", "Overheat", &["G", "s", "t"]),
            Self::Reduce => ("rcf", "ReducedCanonicalForm", &["G"]),
            Self::Canonical => ("canonical", "CanonicalForm", &["G"]),
            Self::Mean => ("mean", "Mean", &["G"]),
            Self::Temperature => ("temperature", "Temperature", &["G"]),
            Self::LeftStop => ("leftstop", "LeftStop", &["G"]),
            Self::RightStop => ("rightstop", "RightStop", &["G"]),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.signature().0
    }

    pub(crate) fn method(self) -> &'static str {
        self.signature().1
    }

    pub(crate) fn arity(self) -> usize {
        self.signature().2.len()
    }

    pub(crate) fn usage(self) -> String {
        format!("{}({})", self.name(), self.signature().2.join(", "))
    }

    pub(crate) fn named(spelling: &str) -> Option<Self> {
        let spelling = spelling.replace('_', "").to_ascii_lowercase();
        match spelling.as_str() {
            "reduce" | "reduced" => Some(Self::Reduce),
            "temp" => Some(Self::Temperature),
            _ => Self::ALL.into_iter().find(|operation| {
                spelling == operation.name() || spelling.eq_ignore_ascii_case(operation.method())
            }),
        }
    }

    /// The reader has checked that there are as many `arguments` as the arity.
    pub(super) fn apply(self, arguments: &[Game], store: &mut Store) -> Result<Game, Error> {
        let game = arguments[0];
        let number = match self {
            Self::Cool => {
                let tax = store.as_number(arguments[1]).cloned();
                let tax =
                    tax.ok_or_else(|| Error::domain("A game can be cooled only by a number."));
                return store.cool(game, &tax?);
            }
            Self::Freeze => return store.freeze(game),
            Self::Heat => return store.heat(game, arguments[1]),
            Self::Overheat => return store.overheat(game, arguments[1], arguments[2]),
            Self::Reduce => return Ok(store.reduced(game)?),
            Self::Canonical => return Ok(game),
            Self::Mean => store.thermograph(game)?.mean.clone(),
            Self::Temperature => store.thermograph(game)?.temperature.clone(),
            Self::LeftStop => store.stop(game, Player::Left).clone(),
            Self::RightStop => store.stop(game, Player::Right).clone(),
        };
        Ok(store.number(&number)?)
    }
}
