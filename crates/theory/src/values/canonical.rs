//! From a form with canonical options to its own canonical form.
//!
//! If a number fits between the options, the simplicity theorem gives the value. Otherwise the
//! dominated options are removed and the reversible ones are bypassed. Neither changes the value,
//! and by the canonical form theorem what is left depends on the value alone.

use super::cache::{StampedAnswer, Values};
use super::cut::{Cut, le_by_stops, simplest_number};
use super::game::{Game, Options, option_count};
use super::recent::ShortForm;
use math::{Limit, Player, Sides, cost};

/// A form that is not a number, and has no id yet.
struct Candidate<'a> {
    options: &'a Sides<Options>,
    stops: &'a Sides<Cut>,
    /// These are read only while every value has ranks, and then its stops have too.
    ranks: Sides<i32>,
}

impl Values<'_> {
    /// The value of the form with these `options`, which are used as scratch space.
    #[inline(never)]
    pub fn simplify(&mut self, options: &mut Sides<Options>) -> Result<Game, Limit> {
        self.meter.spend(cost::SIMPLIFY.of(option_count(options)))?;
        let stops = match Sides::new(|player| self.best_stop(&options[player], player).cloned()) {
            Sides { left: Some(left), right: Some(right) } if left >= right => {
                Sides { left, right }
            }
            bounds => return self.number(&simplest_number(&bounds, self.meter)?),
        };
        for player in Player::BOTH {
            self.remove_dominated(player, &mut options[player])?;
        }
        self.cache.candidates += 1;
        let ranks = Sides::new(|player| stops[player].rank().unwrap_or(0));
        for player in Player::BOTH {
            let candidate = Candidate { options, stops: &stops, ranks };
            if let Some(mut kept) = self.bypass_reversible(&candidate, player)? {
                self.remove_dominated(player, &mut kept)?;
                options[player] = kept;
            }
        }
        if stops.left.value == stops.right.value
            && let Some(up_star) = self.recognise_up_star(&stops.left.value, options)
        {
            return self.number_up_star(&stops.left.value, up_star);
        }
        self.intern(options)
    }

    /// Like [`Values::simplify`], for a search in which the same options come up again and again.
    pub fn simplify_common(&mut self, options: &mut Sides<Options>) -> Result<Game, Limit> {
        for player in Player::BOTH {
            self.thin_out(player, &mut options[player]);
        }
        let Some(form) = ShortForm::of(options) else { return self.simplify(options) };
        if let Some(known) = self.recent.get(&form) {
            return Ok(known);
        }
        let value = self.simplify(options)?;
        self.cache.recent.insert(form, value);
        Ok(value)
    }

    /// Drops the options that the stops show to be dominated, and the repeats among the rest. Which
    /// those are cannot be guessed, so it chooses without branching.
    #[inline]
    fn thin_out(&self, player: Player, options: &mut Options) {
        if !self.is_ranked {
            return;
        }
        let sign = player.pick(1, -1);
        let stop = |option: Game, starter: Player| sign * self.brief(option).ranks[starter];
        let all = &mut options[..];
        let Some(best) = all.iter().map(|&option| stop(option, player.opponent())).max() else {
            return;
        };
        let mut kept = 0;
        for next in 0..all.len() {
            let option = all[next];
            let may_count = stop(option, player).max(stop(option, player.opponent())) >= best;
            let is_new = all[..kept].iter().fold(true, |is_new, &old| is_new & (old != option));
            all[kept] = option;
            kept += usize::from(may_count & is_new);
        }
        options.truncate(kept);
    }

    /// Keeps the options that no other is as good as, and one of each set of equals.
    fn remove_dominated(&mut self, player: Player, options: &mut Options) -> Result<(), Limit> {
        // The first `kept` of `all` are the undominated ones among those seen so far.
        let all = &mut options[..];
        let mut kept = 0;
        'options: for next in 0..all.len() {
            let option = all[next];
            self.meter.spend(cost::TEST_DOMINATION.of(kept))?;
            let mut rival = 0;
            while rival < kept {
                if self.as_good(player, all[rival], option)? {
                    continue 'options;
                }
                if self.as_good(player, option, all[rival])? {
                    kept -= 1;
                    all[rival] = all[kept];
                } else {
                    rival += 1;
                }
            }
            all[kept] = option;
            kept += 1;
        }
        options.truncate(kept);
        Ok(())
    }

    /// `player`'s options with the reversible ones bypassed, or `None` if there are none such.
    ///
    /// Gᴸ is reversible if some Gᴸᴿ ≤ G, and is then replaced by the Left options of Gᴸᴿ. One that
    /// reverses through a number drops out, by the number avoidance theorem.
    fn bypass_reversible(
        &mut self,
        candidate: &Candidate,
        player: Player,
    ) -> Result<Option<Options>, Limit> {
        let mut seen = Options::from_slice(&candidate.options[player]);
        let mut kept = Options::new();
        let mut next = 0;
        while let Some(&option) = seen.get(next) {
            next += 1;
            let Some(reply) = self.reversing_reply(candidate, player, option)? else {
                kept.push(option);
                continue;
            };
            for link in self.option_links(reply, player) {
                self.meter.spend(cost::BYPASS.of(seen.len() / 8))?;
                let replacement = self.links[link];
                if !seen.contains(&replacement) {
                    seen.push(replacement);
                }
            }
        }
        Ok((kept.len() < seen.len()).then_some(kept))
    }

    /// A reply to `player`'s move to `option` that leaves them no better off than before it.
    #[inline(always)]
    fn reversing_reply(
        &mut self,
        candidate: &Candidate,
        player: Player,
        option: Game,
    ) -> Result<Option<Game>, Limit> {
        for link in self.option_links(option, player.opponent()) {
            let reply = self.links[link];
            if self.candidate_as_good(candidate, player, reply)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// Whether `candidate` is at least as good as `other` for `player`. The candidate has no id to
    /// cache the answer under, so it is kept on `other`'s node, stamped with the candidate's number.
    fn candidate_as_good(
        &mut self,
        candidate: &Candidate,
        player: Player,
        other: Game,
    ) -> Result<bool, Limit> {
        let by_stops = if self.is_ranked {
            as_good_by_stops(player, &candidate.ranks, &self.brief(other).ranks)
        } else {
            as_good_by_stops(player, candidate.stops, self.cuts(other))
        };
        if let Some(answer) = by_stops {
            return Ok(answer);
        }
        let known = self.node(other).against_candidate[player];
        if known.stamp() == self.candidates {
            return Ok(known.answer());
        }
        let answer = self.candidate_as_good_by_play(candidate, player, other)?;
        self.cache.nodes[other.slot()].against_candidate[player] =
            StampedAnswer::new(self.candidates, answer);
        Ok(answer)
    }

    /// For Left: G ≥ H unless some Gᴿ ≤ H or some Hᴸ ≥ G. It is inlined so that each level of the
    /// recursion takes one frame of the stack.
    #[inline(always)]
    fn candidate_as_good_by_play(
        &mut self,
        candidate: &Candidate,
        player: Player,
        other: Game,
    ) -> Result<bool, Limit> {
        let replies = &candidate.options[player.opponent()];
        let links = self.option_links(other, player);
        self.meter.spend(cost::COMPARE_NEW_FORM.of(replies.len() + links.len()))?;
        for &reply in replies {
            if self.as_good(player, other, reply)? {
                return Ok(false);
            }
        }
        for link in links {
            if self.candidate_as_good(candidate, player.opponent(), self.links[link])? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Whether a game with the stops `own` is as good for `player` as one with `other`, if they tell.
fn as_good_by_stops<T: Ord>(player: Player, own: &Sides<T>, other: &Sides<T>) -> Option<bool> {
    let (low, high) = player.pick((other, own), (own, other));
    le_by_stops(low, high)
}
