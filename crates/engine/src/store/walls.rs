//! Thermographs of canonical forms, from tax 0 or from tax −1.

use super::{Game, Options, Store};
use crate::{Error, Limit, Map, Number, Piecewise, Player, Sides, Thermograph, limit};
use alloc::format;
use alloc::rc::Rc;
use alloc::vec::Vec;
use smallvec::smallvec;

const TALL: u32 = 128;

impl Store {
    /// The thermograph of `game` for taxes from 0 up.
    pub fn thermograph(&mut self, game: Game) -> Result<Rc<Thermograph>, Limit> {
        if let Some(known) = self.thermographs.get(&(game, false)) {
            return Ok(known.clone());
        }
        let stop = self.stop(game, Player::Left);
        let thermograph = if self.as_number(game).is_some() {
            Thermograph::number(stop)
        } else if stop == self.stop(game, Player::Right) {
            Thermograph::mast(&Number::ZERO, stop, Number::ZERO)
        } else {
            for below in self.tall_descendants(game, false) {
                self.thermograph(below)?;
            }
            Thermograph::from_scaffolds(&self.scaffolds(game)?)
        };
        Ok(self.remember(game, false, thermograph))
    }

    /// The tall positions under `game` that have no thermograph yet, lowest first. Taking these
    /// first keeps the recursion within a browser's call stack.
    #[inline(never)]
    fn tall_descendants(&mut self, game: Game, below_zero: bool) -> Vec<Game> {
        let (mut found, mut seen) = (Vec::new(), Map::default());
        let (mut next, mut searched) = (Some(game).filter(|&it| self.height(it) > TALL), 0);
        while let Some(parent) = next {
            for player in Player::BOTH {
                for option in self.unsorted_options(parent, player) {
                    if self.height(option) > TALL
                        && !self.thermographs.contains_key(&(option, below_zero))
                        && seen.insert(option, ()).is_none()
                    {
                        found.push(option);
                    }
                }
            }
            (next, searched) = (found.get(searched).copied(), searched + 1);
        }
        found.sort_unstable_by_key(|&it| self.height(it));
        found
    }

    /// The scaffolds of a canonical form that is not a number.
    pub(crate) fn scaffolds(&mut self, game: Game) -> Result<Sides<Piecewise>, Limit> {
        Sides::try_new(|player| {
            let options = self.unsorted_options(game, player);
            self.scaffold(player, &options, Self::thermograph)
        })
    }

    fn scaffold<E: From<Limit>>(
        &mut self,
        player: Player,
        options: &[Game],
        thermograph: fn(&mut Self, Game) -> Result<Rc<Thermograph>, E>,
    ) -> Result<Piecewise, E> {
        let mut scaffold = None;
        for &option in options {
            let option = thermograph(self, option)?;
            self.raise(&mut scaffold, player, &option, &Number::ZERO)?;
        }
        Ok(scaffold.unwrap_or_else(|| Piecewise::line(Number::ZERO, Number::ZERO, Number::ZERO)))
    }

    /// Adds to `scaffold` the contribution of `option` plus `offset`.
    #[inline(never)]
    pub(crate) fn raise(
        &mut self,
        scaffold: &mut Option<Piecewise>,
        player: Player,
        option: &Thermograph,
        offset: &Number,
    ) -> Result<(), Limit> {
        let pieces = scaffold.as_ref().map_or(0, Piecewise::piece_count) as u64;
        self.spend_exactly(20 + 6 * (option.cost() + pieces * option.mean.cost()))?;
        let line = option.contribution(player, offset);
        *scaffold = Some(match scaffold {
            Some(best) => best.best(player, &line),
            None => line,
        });
        Ok(())
    }

    fn remember(&mut self, game: Game, below_zero: bool, walls: Thermograph) -> Rc<Thermograph> {
        self.hold(walls.bytes());
        let walls = Rc::new(walls);
        self.thermographs.insert((game, below_zero), walls.clone());
        walls
    }

    /// The thermograph of `game` for taxes from −1 up, where the recursion stops only at integers.
    /// It fails if `game` holds a number that is not dyadic.
    pub fn thermograph_below_zero(&mut self, game: Game) -> Result<Rc<Thermograph>, Error> {
        if let Some(known) = self.thermographs.get(&(game, true)) {
            return Ok(known.clone());
        }
        for below in self.tall_descendants(game, true) {
            self.thermograph_below_zero(below)?;
        }
        let thermograph = match self.as_number(game).filter(|number| number.is_integer()) {
            Some(integer) => Thermograph::mast(&Number::MINUS_ONE, integer, Number::MINUS_ONE),
            None => Thermograph::from_scaffolds(&Sides::try_new(|player| {
                let options = self.options_to_integers(game, player)?;
                self.scaffold(player, &options, Self::thermograph_below_zero)
            })?),
        };
        Ok(self.remember(game, true, thermograph))
    }

    /// Like [`Store::options`], but only integers are leaves: m/2^k is `{(m−1)/2^k | (m+1)/2^k}`.
    pub fn options_to_integers(&mut self, game: Game, player: Player) -> Result<Vec<Game>, Error> {
        let Some(number) = self.as_number(game) else { return Ok(self.options(game, player)) };
        let Some(exponent) = number.dyadic_exponent() else {
            return Err(Error::domain(format!(
                "This needs the moves inside {number}, and only fractions over a power of 2 have any."
            )));
        };
        if exponent > u64::from(limit::DEPTH / 8) {
            return Err(Limit::Depth.into());
        }
        let step = (0..exponent).fold(Number::ONE, |step, _| step.half());
        let options: Options = match exponent {
            0 => smallvec![],
            _ => smallvec![self.number(&(number - player.gain(&step)))?],
        };
        Ok(options.into_vec())
    }
}
