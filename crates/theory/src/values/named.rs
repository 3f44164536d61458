//! Infinitesimals that have names beyond ups and stars: tinies and uptimals.
//!
//! They are recognised by the shapes of their canonical forms, which are written here for Left.

use super::cache::Values;
use super::game::{Game, Options};
use super::up_star::UpStar;
use crate::OperationError;
use math::{Limit, Number, Player, Sides, limit};

/// `↑ⁿ`, or the sum `↑[n]` of the first n powers. Right's are their negatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Uptimal {
    pub owner: Player,
    /// The n.
    pub order: u32,
    pub is_sum: bool,
}

/// What a value is, after its number is taken away.
pub enum NamedInfinitesimal {
    /// Tiny for Left and miny for Right, with its subscript.
    Tiny(Player, Game),
    /// An uptimal, and whether a star is added to it.
    Uptimal(Uptimal, bool),
}

impl Values<'_> {
    /// The value of `uptimal`.
    pub fn uptimal(&mut self, uptimal: Uptimal) -> Result<Game, OperationError> {
        if uptimal.order > limit::UPTIMAL {
            return Err(Limit::Uptimal.into());
        }
        let up = self.number_up_star(&Number::ZERO, UpStar::UP)?;
        let order = Number::from(i64::from(uptimal.order));
        let for_left =
            if uptimal.is_sum { self.pow_to(up, &order)? } else { self.pow(up, &order)? };
        match uptimal.owner {
            Player::Left => Ok(for_left),
            Player::Right => Ok(self.negative(for_left)?),
        }
    }

    /// The name of `game` less its stop, if it has one and is not just ups and a nimber.
    pub fn as_named(&mut self, game: Game) -> Option<NamedInfinitesimal> {
        let stop = self.stop(game, Player::Left);
        if stop != self.stop(game, Player::Right) || self.as_number_up_star(game).is_some() {
            return None;
        }
        let stop = stop.clone();
        let zero = self.intern_up_star(&stop, UpStar::ZERO);
        let star = self.intern_up_star(&stop, UpStar::star(1));
        Player::BOTH.into_iter().find_map(|owner| {
            let shapes = Shapes { owner, zero, star };
            shapes.tiny(game, self).or_else(|| shapes.uptimal(game, self))
        })
    }
}

/// Matches canonical forms that favour `owner`. `zero` and `star` have the game's stop added.
#[derive(Clone, Copy)]
struct Shapes {
    owner: Player,
    zero: Game,
    star: Game,
}

impl Shapes {
    /// The owner's options, and the other player's only one.
    fn split(self, game: Game, values: &mut Values) -> Option<(Options, Game)> {
        let options = Sides::new(|player| values.unsorted_options(game, player));
        let &[reply] = &options[self.owner.opponent()][..] else { return None };
        Some((options[self.owner].clone(), reply))
    }

    /// Tiny G is `{0 | {0 | −G}}`. It is named so for a G that is above 0 and at most one move deep.
    fn tiny(self, game: Game, values: &mut Values) -> Option<NamedInfinitesimal> {
        let (own, threat) = self.split(game, values)?;
        let (answers, prize) = self.split(threat, values)?;
        if own[..] != [self.zero] || answers[..] != [self.zero] || values.height(prize) > 1 {
            return None;
        }
        // If the subscript is past a limit, the value can still be written in braces.
        let subscript = values.incentive(self.zero, self.owner.opponent(), prize).ok()?;
        let is_above_zero = values.stop(subscript, Player::Left).is_positive()
            && !values.stop(subscript, Player::Right).is_negative();
        is_above_zero.then_some(NamedInfinitesimal::Tiny(self.owner, subscript))
    }

    fn uptimal(self, game: Game, values: &mut Values) -> Option<NamedInfinitesimal> {
        let as_sum = self.sum_of_powers(game, values);
        let (order, has_star) = as_sum.or_else(|| self.power(game, values))?;
        let uptimal = Uptimal { owner: self.owner, order, is_sum: as_sum.is_some() };
        (order <= limit::UPTIMAL).then_some(NamedInfinitesimal::Uptimal(uptimal, has_star))
    }

    /// `↑ⁿ` is `{0 | ↓[n−1]*}`, and `↑ⁿ*` is `{0, * | ↓[n−1]}`. Gives n, and whether it has the star.
    fn power(self, game: Game, values: &mut Values) -> Option<(u32, bool)> {
        let (own, reply) = self.split(game, values)?;
        let opponents = Self { owner: self.owner.opponent(), ..self };
        let (lower_order, reply_has_star) = opponents.sum_of_powers(reply, values)?;
        let wanted: &[Game] = if reply_has_star { &[self.zero] } else { &[self.zero, self.star] };
        let fits = own.len() == wanted.len() && wanted.iter().all(|option| own.contains(option));
        fits.then_some((lower_order + 1, !reply_has_star))
    }

    /// `↑[n]` is `{↑[n−1] | *}`, and `↑[n]*` is `{0, ↑[n−1]* | 0}`. Gives n, and whether it has the
    /// star.
    fn sum_of_powers(self, mut game: Game, values: &mut Values) -> Option<(u32, bool)> {
        let (_, first_reply) = self.split(game, values)?;
        let has_star = first_reply == self.zero;
        let wanted_reply = if has_star { self.zero } else { self.star };
        let empty_sum = if has_star { self.star } else { self.zero };
        for order in 1..=limit::UPTIMAL {
            let (own, reply) = self.split(game, values)?;
            if reply != wanted_reply {
                return None;
            }
            game = match own[..] {
                [lower] if !has_star => lower,
                [zero, lower] | [lower, zero] if has_star && zero == self.zero => lower,
                _ => return None,
            };
            if game == empty_sum {
                return Some((order, has_star));
            }
        }
        None
    }
}
