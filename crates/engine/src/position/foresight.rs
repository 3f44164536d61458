//! The stops of braces, found on machine words before any value. They show which forms are numbers
//! and which options are dominated, so that most of a large written game needs no canonical form.

use super::{Form, Position, Syntax};
use crate::Store;
use math::{Error, Number, Player, Sides};
use theory::Game;
use theory::values::Options;

/// Stops as `Cut::rank` has them: even for just below a number, and odd for just above it.
pub(super) type Ranks = Sides<i32>;

const ONE: i32 = 1 << Number::SHORT_BITS;
/// Stands for a side with no options. Leaves keep within half of it, and each brace adds 1 at most.
const FAR: i32 = 1 << 30;

/// The simplest of the ranks `from..=to`, by the simplicity theorem.
#[inline]
fn simplest(from: i32, to: i32) -> i32 {
    if to < 0 {
        return -simplest(-to, -from);
    }
    let integer = (from.max(0) + ONE - 1) & -ONE;
    if integer <= to { integer } else { to & -1 << ((from - 1) ^ to).ilog2() }
}

impl Position {
    /// A node comes after its options, unless play can repeat.
    pub(crate) fn foresee(&mut self, store: &Store) {
        self.foreseen.reserve(self.nodes.len());
        for node in &self.nodes {
            let stops = if let Syntax::Value(game) = node.syntax {
                store.values.ranks(game).filter(|it| it.left < FAR / 2 && it.right > -FAR / 2)
            } else if let Syntax::Braces { lefts } = node.syntax {
                let options = &self.links[node.children.start as usize..node.children.end as usize];
                self.stops_over(options.split_at(lefts as usize))
            } else {
                None
            };
            self.foreseen.push(stops);
        }
    }

    #[inline]
    fn stops_over(&self, (lefts, rights): (&[Form], &[Form])) -> Option<Ranks> {
        let left =
            lefts.iter().try_fold(-FAR, |best, &it| Some(best.max(self.foreseen(it)?.right)))?;
        let right =
            rights.iter().try_fold(FAR, |best, &it| Some(best.min(self.foreseen(it)?.left)))?;
        if left >= right {
            return Some(Sides { left, right });
        }
        // An odd rank would be a number with one bit too many.
        let number = simplest(left, right - 1);
        (number % 2 == 0).then_some(Sides { left: number, right: number + 1 })
    }

    #[inline]
    fn foreseen(&self, form: Form) -> Option<Ranks> {
        let stops = (*self.foreseen.get(form.node as usize)?)?;
        Some(if form.negated { Sides::new(|it| 1 - stops[it.opponent()]) } else { stops })
    }

    /// The value of `form` from only the options that may matter, if it is braces with known stops.
    #[inline]
    pub(super) fn value_by_foresight(
        &mut self,
        form: Form,
        store: &mut Store,
    ) -> Result<Option<Game>, Error> {
        let (Some(stops), &Syntax::Braces { lefts }) = (self.foreseen(form), self.syntax(form))
        else {
            return Ok(None);
        };
        if stops.left < stops.right {
            return Ok(Some(store.values().number(&Number::from_short_multiple(stops.left))?));
        }
        let mut options = Sides::<Options>::default();
        for (link, index) in self.link_range(form).zip(0..) {
            let (option, player) =
                (self.links[link], if index < lefts { Player::Left } else { Player::Right });
            // It is dominated if both of its stops fall short of what another option is sure of.
            let falls_short = |stop: i32| player.pick(stop < stops.left, stop > stops.right);
            if !self
                .foreseen(option)
                .is_some_and(|it| falls_short(it.left) && falls_short(it.right))
            {
                options[player].push(self.value(option, store)?);
            }
        }
        Ok(Some(store.values().simplify(&mut options)?))
    }
}
