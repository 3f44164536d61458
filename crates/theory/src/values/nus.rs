//! Values of the shape number + n·↑ + *m, which are kept packed and add without recursion.

use super::{Cut, Game, Options, Values, scramble};
use math::{Limit, Number, Player, Sides, cost, limit};
use smallvec::smallvec;

/// The infinitesimal n·↑ + *m.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpStar {
    pub ups: i32,
    pub nimber: u32,
}

impl UpStar {
    pub const ZERO: Self = Self { ups: 0, nimber: 0 };

    pub fn star(nimber: u32) -> Self {
        Self { ups: 0, nimber }
    }

    fn ups_for(self, player: Player) -> i32 {
        player.pick(self.ups, -self.ups)
    }

    /// Whether `player` wins this moving second.
    pub(super) fn favours(self, player: Player) -> bool {
        let ups = self.ups_for(player);
        self == Self::ZERO || ups > 1 || (ups == 1 && self.nimber != 1)
    }
}

impl Values<'_> {
    pub fn number_up_star(&mut self, number: &Number, small: UpStar) -> Result<Game, Limit> {
        if small.nimber > limit::NIMBER {
            Err(Limit::Nimber)
        } else if small.ups.unsigned_abs() > limit::UPS {
            Err(Limit::Ups)
        } else if number.is_too_long() {
            Err(Limit::Digits)
        } else {
            Ok(self.intern_small(number, small))
        }
    }

    pub(super) fn intern_small(&mut self, number: &Number, small: UpStar) -> Game {
        self.meter.allow_for(number);
        let packed = u64::from(small.ups.cast_unsigned()) << 32 | u64::from(small.nimber);
        let hash = scramble(number.fingerprint() ^ scramble(packed));
        let is_same = |&game: &Game| self.as_number_up_star(game) == Some((number, small));
        if let Some(&game) = self.interned.find(hash, is_same) {
            return game;
        }
        self.meter.hold(cost::VALUE_BYTES + cost::number_bytes(number));
        let stops = Sides::new(|player| Cut {
            value: number.clone(),
            above: small.favours(player.opponent()) == (player == Player::Right),
        });
        let height = small.nimber + small.ups.unsigned_abs() + u32::from(small.ups != 0);
        self.push(stops, Some(small), height, hash)
    }

    #[cold]
    pub(super) fn expand_small(&mut self, game: Game) {
        let Some((number, small)) = self.as_number_up_star(game) else { return };
        let number = number.clone();
        let mut with = |small| self.intern_small(&number, small);
        let options = Sides::new(|player| -> Options {
            match (small.ups_for(player), small.nimber) {
                (0, nimber) => (0..nimber).map(|lower| with(UpStar::star(lower))).collect(),
                (1, 1) => smallvec![with(UpStar::ZERO), with(UpStar::star(1))],
                (1.., _) => smallvec![with(UpStar::ZERO)],
                (..0, nimber) => {
                    let ups = small.ups - small.ups.signum();
                    smallvec![with(UpStar { ups, nimber: nimber ^ 1 })]
                }
            }
        });
        self.link(game, &options);
    }

    /// The inverse of `expand_small`, for a canonical form whose stops are both `number`.
    pub(super) fn recognise_small(
        &self,
        number: &Number,
        options: &Sides<Options>,
    ) -> Option<UpStar> {
        let small = |&option: &Game| {
            self.as_number_up_star(option).filter(|(own, _)| *own == number).map(|(_, small)| small)
        };
        // Options are distinct, so n of them below *n are all of those below it.
        let nimbers = |player: Player| {
            let count = options[player].len() as u32;
            let fits = |small: UpStar| small.ups == 0 && small.nimber < count;
            options[player].iter().all(|option| small(option).is_some_and(fits)).then_some(count)
        };
        let counts = Sides::new(nimbers);
        if counts.left == counts.right {
            return counts.left.map(UpStar::star);
        }
        Player::BOTH.into_iter().find_map(|player| {
            let [reply] = &options[player.opponent()][..] else { return None };
            let (reply, up) = (small(reply)?, player.pick(1, -1));
            let fits = match counts[player]? {
                1 => reply.ups_for(player) >= 0,
                2 => reply == UpStar::ZERO,
                _ => false,
            };
            fits.then_some(UpStar { ups: reply.ups + up, nimber: reply.nimber ^ 1 })
        })
    }
}
