//! The functions of the notation.

use crate::Store;
use alloc::format;
use alloc::string::String;
use math::{Error, Number, Player};
use theory::Game;
use theory::values::UpStar;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    AtomicWeight,
    Chill,
    Warm,
    OrdinalSum,
    Pow,
    PowTo,
    NortonProduct,
    ConwayProduct,
}

impl Operation {
    pub(crate) const ALL: [Self; 18] = [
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
        Self::AtomicWeight,
        Self::Chill,
        Self::Warm,
        Self::OrdinalSum,
        Self::Pow,
        Self::PowTo,
        Self::NortonProduct,
        Self::ConwayProduct,
    ];

    /// The function's name, the method that does the same in CGSuite, and the parameters.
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
            Self::AtomicWeight => ("atomicweight", "AtomicWeight", &["G"]),
            Self::Chill => ("chill", "Cool(1)", &["G"]),
            Self::Warm => ("warm", "Overheat(1+*,1)", &["G"]),
            Self::OrdinalSum => ("ordinalsum", "OrdinalSum", &["G", "H"]),
            Self::Pow => ("pow", "Pow", &["G", "x"]),
            Self::PowTo => ("powto", "PowTo", &["G", "x"]),
            Self::NortonProduct => ("nortonproduct", "NortonProduct", &["G", "U"]),
            Self::ConwayProduct => ("conwayproduct", "ConwayProduct", &["G", "H"]),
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

    /// Whether it treats the players so differently that a sign before a number must stay outside.
    pub(crate) fn is_one_sided(self) -> bool {
        matches!(self, Self::OrdinalSum | Self::Pow | Self::PowTo)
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
    pub(crate) fn apply(self, arguments: &[Game], store: &mut Store) -> Result<Game, Error> {
        let game = arguments[0];
        let amount = arguments.get(1).and_then(|&amount| store.as_number(amount).cloned());
        let amount = |complaint: &str| amount.ok_or_else(|| Error::domain(complaint));
        let number = match self {
            Self::Cool => {
                return store.cool(game, &amount("A game can be cooled only by a number.")?);
            }
            Self::Chill => return store.cool(game, &Number::ONE),
            Self::Warm => {
                let unit = store.values().number_up_star(&Number::ONE, UpStar::star(1))?;
                let bonus = store.number(&Number::ONE)?;
                return store.overheat(game, unit, bonus);
            }
            Self::AtomicWeight => {
                let complaint = "Only an all-small game has an atomic weight: one in which both \
                                 players can move, or neither, at every turn.";
                return store.atomic_weight(game)?.ok_or_else(|| Error::domain(complaint));
            }
            Self::OrdinalSum => return Ok(store.values().ordinal_sum(game, arguments[1])?),
            Self::Pow => {
                return Ok(store.values().pow(game, &amount("A power must be a number.")?)?);
            }
            Self::PowTo => {
                return Ok(store.values().pow_to(game, &amount("A power must be a number.")?)?);
            }
            Self::NortonProduct => return Ok(store.values().norton_product(game, arguments[1])?),
            Self::ConwayProduct => return Ok(store.values().conway_product(game, arguments[1])?),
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
