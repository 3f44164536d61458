//! The stops of braces, found on machine words before any value. They show which forms are numbers
//! and which options are dominated, so that most of a large written game needs no canonical form.

use crate::Store;
use crate::position::{Form, NodeKind, Position};
use core::hint::select_unpredictable;
use diagnostics::Error;
use math::{Number, Player, Sides};
use theory::Game;
use theory::values::Options;

/// Stops as `Cut::rank` has them: even for just below a number, and odd for just above it.
type StopRanks = Sides<i32>;

const RANK_OF_ONE: i32 = 1 << Number::SHORT_BITS;
/// Stands for a side with no options. Leaves keep within half of it, and each brace adds 1 at most.
const INFINITE_RANK: i32 = 1 << 30;
/// Stands for stops that no machine word holds. It is its own negative, and as an option it beats
/// every other for either player, so that only the best option need be checked for it.
const UNRANKED: StopRanks = Sides { left: 1 - i32::MAX, right: i32::MAX };

impl Position {
    /// Ranks the stops of the nodes that have been added since the last call. One pass is enough,
    /// because a node comes after its options unless play can repeat.
    #[inline]
    pub(crate) fn rank_new_forms(&mut self, store: &Store) {
        for index in self.stop_ranks.len()..self.node_count() {
            let stops = self.new_stop_ranks(Form::of_node(index), store);
            self.stop_ranks.push(stops.unwrap_or(UNRANKED));
        }
    }

    /// The value of `form` from only the options that may matter, if it is braces with known stops.
    /// `form` must not be negated.
    #[inline]
    pub(super) fn value_from_stop_ranks(
        &mut self,
        form: Form,
        store: &mut Store,
    ) -> Result<Option<Game>, Error> {
        let Some(stops) = self.stop_ranks_of(form) else { return Ok(None) };
        let NodeKind::Braces { lefts } = *self.kind(form) else { return Ok(None) };
        let is_number = stops.left < stops.right;
        if is_number {
            return Ok(Some(store.number(&Number::from_short_multiple(stops.left))?));
        }
        let mut options = Sides::<Options>::default();
        for (link, index) in self.link_range(form).zip(0..) {
            let option = self.linked_form(link);
            let player = if index < lefts { Player::Left } else { Player::Right };
            if !self.is_plainly_dominated(option, player, stops) {
                options[player].push(self.value(option, store)?);
            }
        }
        Ok(Some(store.values().simplify(&mut options)?))
    }

    /// Whether both stops of `player`'s `option` fall short of what another option is sure of.
    #[inline]
    fn is_plainly_dominated(&self, option: Form, player: Player, parent: StopRanks) -> bool {
        let Some(stops) = self.stop_ranks_of(option) else { return false };
        let falls_short = |stop: i32| player.pick(stop < parent.left, stop > parent.right);
        falls_short(stops.left) && falls_short(stops.right)
    }

    #[inline]
    fn new_stop_ranks(&self, form: Form, store: &Store) -> Option<StopRanks> {
        if let NodeKind::Value(game) = *self.kind(form) {
            let stops = store.values.own_ranks(game)?;
            let is_in_range = stops.left < INFINITE_RANK / 2 && stops.right > -INFINITE_RANK / 2;
            return is_in_range.then_some(stops);
        }
        let NodeKind::Braces { lefts } = *self.kind(form) else { return None };
        stop_ranks_of_braces(self.node_children(form), lefts, &self.stop_ranks)
    }

    #[inline]
    fn stop_ranks_of(&self, form: Form) -> Option<StopRanks> {
        let stops = *self.stop_ranks.get(form.node_index())?;
        (stops.right != UNRANKED.right).then(|| with_sign_of(form, stops))
    }
}

/// The first `lefts` of the `options` are Left's, and `ranks` has those of every earlier node.
/// The shape of a random game cannot be guessed, so this chooses without branching.
#[inline]
fn stop_ranks_of_braces(options: &[Form], lefts: u32, ranks: &[StopRanks]) -> Option<StopRanks> {
    let mut left = -INFINITE_RANK;
    let mut right = INFINITE_RANK;
    for (&option, index) in options.iter().zip(0..) {
        let stops = with_sign_of(option, *ranks.get(option.node_index())?);
        left = select_unpredictable(index < lefts, left.max(stops.right), left);
        right = select_unpredictable(index < lefts, right, right.min(stops.left));
    }
    if left == UNRANKED.right || right == UNRANKED.left {
        return None;
    }
    let number = simplest_rank(left, right - 1);
    let as_number = Sides { left: number, right: number + 1 };
    // An odd rank would be a number with one bit too many.
    let is_ranked = (left >= right) | (number % 2 == 0);
    is_ranked.then_some(select_unpredictable(left >= right, Sides { left, right }, as_number))
}

/// The stops of `form`, from those of its node.
#[inline]
fn with_sign_of(form: Form, stops: StopRanks) -> StopRanks {
    if form.is_negated() { Sides { left: 1 - stops.right, right: 1 - stops.left } } else { stops }
}

/// The simplest of the ranks `lowest..=highest`, by the simplicity theorem. With none, it means nothing.
#[inline]
fn simplest_rank(lowest: i32, highest: i32) -> i32 {
    let sign = select_unpredictable(highest < 0, -1, 1);
    let near = (sign * lowest).min(sign * highest);
    let far = (sign * lowest).max(sign * highest);
    let first_integer = (near.max(0) + RANK_OF_ONE - 1) & -RANK_OF_ONE;
    // Clearing any higher bit than the first at which the ends differ would leave the range.
    let first_differing_bit = ((near - 1) ^ far).cast_unsigned().ilog2();
    let fraction = far & (-1 << first_differing_bit);
    sign * select_unpredictable(first_integer <= far, first_integer, fraction)
}
