//! Infinitesimals that have names beyond ups and stars: tinies and uptimals.

use super::{Game, Options, UpStar, Values};
use crate::OperationError;
use math::{Limit, Number, Player, Sides, limit};

/// ↑ⁿ, or the sum ↑[n] of the first n powers. Right's are their negatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Uptimal {
    pub owner: Player,
    pub order: u32,
    pub is_sum: bool,
}

/// What a value is, after its number is taken away.
pub enum NamedInfinitesimal {
    /// Tiny for Left and miny for Right, with its subscript.
    Tiny(Player, Game),
    /// With or without a star.
    Uptimal(Uptimal, bool),
}

impl Values<'_> {
    pub fn uptimal(&mut self, uptimal: Uptimal) -> Result<Game, OperationError> {
        let Uptimal { owner, order, is_sum } = uptimal;
        if order > limit::UPTIMAL {
            return Err(Limit::Uptimal.into());
        }
        let up = self.number_up_star(&Number::ZERO, UpStar { ups: 1, nimber: 0 })?;
        let order = Number::from(i64::from(order));
        let game = if is_sum { self.pow_to(up, &order) } else { self.pow(up, &order) }?;
        Ok(if owner == Player::Left { game } else { self.negative(game)? })
    }

    /// The name of `game` less its stop, if it has one and is not just ups and a nimber.
    pub fn as_named(&mut self, game: Game) -> Option<NamedInfinitesimal> {
        let [left, right] = Player::BOTH.map(|player| self.stop(game, player));
        if left != right || self.as_number_up_star(game).is_some() {
            return None;
        }
        let number = left.clone();
        let [zero, star] = [0, 1].map(|nimber| self.intern_small(&number, UpStar::star(nimber)));
        Player::BOTH.into_iter().find_map(|owner| {
            let mut shapes = Shapes { values: self, owner, zero, star };
            shapes.tiny(game).or_else(|| shapes.uptimal(game))
        })
    }
}

/// Matches canonical forms that favour `owner`. `zero` and `star` have the number added.
struct Shapes<'a, 'b> {
    values: &'a mut Values<'b>,
    owner: Player,
    zero: Game,
    star: Game,
}

impl Shapes<'_, '_> {
    /// The owner's options, and the other player's only one.
    fn split(&mut self, game: Game) -> Option<(Options, Game)> {
        let options = Sides::new(|player| self.values.unsorted_options(game, player));
        let &[reply] = &options[self.owner.opponent()][..] else { return None };
        Some((options[self.owner].clone(), reply))
    }

    /// `{0 | {0 | −G}}`, for a G that is above 0 and at most one move deep.
    fn tiny(&mut self, game: Game) -> Option<NamedInfinitesimal> {
        let (own, threat) = self.split(game)?;
        let (answers, prize) = self.split(threat)?;
        if own[..] != [self.zero] || answers[..] != [self.zero] || self.values.height(prize) > 1 {
            return None;
        }
        let (high, low) = self.owner.pick((self.zero, prize), (prize, self.zero));
        let size = self.values.difference(high, low).ok()?;
        let [left, right] = Player::BOTH.map(|player| self.values.stop(size, player));
        (left.is_positive() && !right.is_negative())
            .then_some(NamedInfinitesimal::Tiny(self.owner, size))
    }

    /// ↑ⁿ is `{0 | ↓[n−1]*}`, and ↑ⁿ* is `{0, * | ↓[n−1]}`.
    fn uptimal(&mut self, game: Game) -> Option<NamedInfinitesimal> {
        let owner = self.owner;
        let named = |order, is_sum, has_star| {
            (order <= limit::UPTIMAL)
                .then_some(NamedInfinitesimal::Uptimal(Uptimal { owner, order, is_sum }, has_star))
        };
        if let Some((order, has_star)) = self.sum_of_powers(game) {
            return named(order, true, has_star);
        }
        let (own, reply) = self.split(game)?;
        let mut other = Shapes { values: self.values, owner: owner.opponent(), ..*self };
        let (lower, reply_has_star) = other.sum_of_powers(reply)?;
        let wanted = if reply_has_star { &[self.zero][..] } else { &[self.zero, self.star] };
        let fits = own.len() == wanted.len() && wanted.iter().all(|option| own.contains(option));
        named(lower + 1, false, !reply_has_star).filter(|_| fits)
    }

    /// ↑[n] is `{↑[n−1] | *}`, and ↑[n]* is `{0, ↑[n−1]* | 0}`.
    fn sum_of_powers(&mut self, mut game: Game) -> Option<(u32, bool)> {
        let has_star = self.split(game)?.1 == self.zero;
        let (last, wanted_reply) =
            if has_star { (self.star, self.zero) } else { (self.zero, self.star) };
        for order in 1..=limit::UPTIMAL {
            let (own, reply) = self.split(game)?;
            game = match own[..] {
                _ if reply != wanted_reply => return None,
                [lower] if !has_star => lower,
                [zero, lower] | [lower, zero] if has_star && zero == self.zero => lower,
                _ => return None,
            };
            if game == last {
                return Some((order, has_star));
            }
        }
        None
    }
}
