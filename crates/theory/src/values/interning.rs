//! Gives each value its one id: finds it by its fingerprint, or else adds it to the cache.
//!
//! Links name options by their place in the order of fingerprints, so the way in which a
//! fingerprint is made must never change.

use super::cache::{Brief, Node, ValueCache, Values};
use super::cut::Cut;
use super::game::{Game, Options, option_count};
use super::up_star::UpStar;
use math::{Limit, Meter, Number, Player, Sides, cost, limit};

impl ValueCache {
    /// A cache that holds only 0.
    pub fn new(meter: &Meter) -> Self {
        let mut cache = Self::empty();
        Values { cache: &mut cache, meter }.intern_up_star(&Number::ZERO, UpStar::ZERO);
        cache
    }

    /// Adds a value that is new, as yet without its options.
    fn push(
        &mut self,
        stops: Sides<Cut>,
        up_star: Option<UpStar>,
        height: u32,
        fingerprint: u64,
    ) -> Game {
        let game = Game::in_slot(self.nodes.len());
        let ranks = match (stops.left.rank(), stops.right.rank()) {
            (Some(left), Some(right)) => Some(Sides { left, right }),
            _ => None,
        };
        self.is_ranked &= ranks.is_some();
        self.briefs.push(Brief {
            ranks: ranks.unwrap_or(Sides { left: 0, right: 0 }),
            has_ranks: ranks.is_some(),
            start: 0,
            middle: 0,
            end: 0,
            is_number_up_star: up_star.is_some(),
            lacks_options: height > 0,
        });
        self.negatives.push(Game::ZERO);
        let against_candidate = Sides::default();
        self.nodes.push(Node { stops, up_star, height, fingerprint, against_candidate });
        self.interned.insert_unique(fingerprint, game, |game| self.nodes[game.slot()].fingerprint);
        game
    }

    /// Whether `game` is stored with just these `options`, which are in the order of their ids.
    #[inline]
    fn has_options(&self, game: Game, options: &Sides<Options>) -> bool {
        let brief = self.brief(game);
        !brief.is_number_up_star
            && self.links[brief.links(Player::Left)] == *options.left
            && self.links[brief.links(Player::Right)] == *options.right
    }
}

impl Values<'_> {
    /// The value of `number`.
    #[inline]
    pub fn number(&mut self, number: &Number) -> Result<Game, Limit> {
        let Some(index) = number.small_integer_index().map(usize::from) else {
            return self.number_up_star(number, UpStar::ZERO);
        };
        if self.integers[index] == Game::ZERO && !number.is_zero() {
            self.cache.integers[index] = self.intern_number(number);
        }
        Ok(self.integers[index])
    }

    /// The value of `number` plus `up_star`.
    pub fn number_up_star(&mut self, number: &Number, up_star: UpStar) -> Result<Game, Limit> {
        if up_star.nimber > limit::NIMBER {
            Err(Limit::Nimber)
        } else if up_star.ups.unsigned_abs() > limit::UPS {
            Err(Limit::Ups)
        } else if number.is_too_long() {
            Err(Limit::Digits)
        } else {
            Ok(self.intern_up_star(number, up_star))
        }
    }

    /// Like [`Values::number_up_star`], for a value that is known to be within the limits.
    pub(super) fn intern_up_star(&mut self, number: &Number, up_star: UpStar) -> Game {
        self.find_or_add_up_star(number, up_star)
    }

    /// Every leaf of a position comes this way once, so it is compiled without the ups and the nimber.
    #[inline(never)]
    fn intern_number(&mut self, number: &Number) -> Game {
        self.find_or_add_up_star(number, UpStar::ZERO)
    }

    #[inline(always)]
    fn find_or_add_up_star(&mut self, number: &Number, up_star: UpStar) -> Game {
        self.meter.allow_for(number);
        let packed = u64::from(up_star.ups.cast_unsigned()) << 32 | u64::from(up_star.nimber);
        let fingerprint = scramble(number.fingerprint() ^ scramble(packed));
        let is_same = |&game: &Game| self.as_number_up_star(game) == Some((number, up_star));
        if let Some(&game) = self.interned.find(fingerprint, is_same) {
            return game;
        }
        self.meter.hold(cost::VALUE_BYTES + cost::number_bytes(number));
        // A player's cut leans to them just when they win the infinitesimal by moving first.
        let stops = Sides::new(|player| Cut {
            value: number.clone(),
            above: up_star.favours(player.opponent()) == (player == Player::Right),
        });
        self.cache.push(stops, Some(up_star), up_star.height(), fingerprint)
    }

    /// The id of a form that is canonical already, and is not a number plus ups and a nimber.
    pub(super) fn intern(&mut self, options: &mut Sides<Options>) -> Result<Game, Limit> {
        let mut fingerprint = 0;
        let mut height = 0;
        for player in Player::BOTH {
            math::sort::by_key(&mut options[player], |option| option.index());
            for &option in &options[player] {
                let node = self.node(option);
                // A sum does not depend on the order of the options, and so not on their ids.
                fingerprint = node.fingerprint.wrapping_add(fingerprint);
                height = height.max(node.height + 1);
            }
            fingerprint = scramble(fingerprint);
        }
        if let Some(&game) =
            self.interned.find(fingerprint, |&game| self.has_options(game, options))
        {
            return Ok(game);
        }
        if height > limit::DEPTH {
            return Err(Limit::Depth);
        }
        let stops = Sides::new(|player| {
            let best = self.best_stop(&options[player], player);
            best.expect("both players can move in a value that is not a number").clone()
        });
        let game = self.cache.push(stops, None, height, fingerprint);
        self.meter.hold(cost::VALUE_BYTES);
        self.link(game, options);
        Ok(game)
    }

    /// Stores the `options` of `game`.
    pub(super) fn link(&mut self, game: Game, options: &Sides<Options>) {
        self.meter.hold(cost::OPTION_BYTES.of(option_count(options)));
        let brief = &mut self.cache.briefs[game.slot()];
        let links = &mut self.cache.links;
        brief.lacks_options = false;
        brief.start = links.len() as u32;
        links.extend_from_slice(&options.left);
        brief.middle = links.len() as u32;
        links.extend_from_slice(&options.right);
        brief.end = links.len() as u32;
    }
}

/// Mixes the bits of a word.
#[inline]
fn scramble(word: u64) -> u64 {
    let word = (word ^ (word >> 31)).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (word ^ (word >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(27)
}
