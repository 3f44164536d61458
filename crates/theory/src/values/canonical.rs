//! From a form with canonical options to its own canonical form.

use super::cut::simplest_number;
use super::order::le_by_stops;
use super::recent::ShortForm;
use super::{Cut, Game, Options, Values, count};
use math::{Limit, Player, Sides, cost};

/// A form that is not a number, and has no id yet.
struct Candidate<'a> {
    options: &'a Sides<Options>,
    stops: &'a Sides<Cut>,
    ranks: Sides<i32>,
}

impl Values<'_> {
    /// Like `simplify`, for a search in which the same options come up again and again.
    pub fn simplify_common(&mut self, options: &mut Sides<Options>) -> Result<Game, Limit> {
        let Some(form) = ShortForm::of(options) else { return self.simplify(options) };
        if let Some(known) = self.recent.get(&form) {
            return Ok(known);
        }
        let value = self.simplify(options)?;
        self.cache.recent.insert(form, value);
        Ok(value)
    }

    #[inline(never)]
    pub fn simplify(&mut self, options: &mut Sides<Options>) -> Result<Game, Limit> {
        self.meter.spend(cost::SIMPLIFY.of(count(options)))?;
        let stops = match Sides::new(|player| self.best_stop(&options[player], player).cloned()) {
            Sides { left: Some(left), right: Some(right) } if left >= right => {
                Sides { left, right }
            }
            bounds => return self.number(&simplest_number(&bounds, self.meter)?),
        };
        for player in Player::BOTH {
            self.remove_dominated(player, &mut options[player])?;
        }
        self.cache.simplifications += 1;
        let ranks = Sides::new(|player| stops[player].rank().unwrap_or_default());
        for player in Player::BOTH {
            if let Some(mut kept) =
                self.bypass(&Candidate { options, stops: &stops, ranks }, player)?
            {
                self.remove_dominated(player, &mut kept)?;
                options[player] = kept;
            }
        }
        if stops.left.value == stops.right.value
            && let Some(small) = self.recognise_small(&stops.left.value, options)
        {
            return self.number_up_star(&stops.left.value, small);
        }
        self.intern(options)
    }

    /// Keeps the options that no other is as good as, and one of each set of equals.
    fn remove_dominated(&mut self, player: Player, options: &mut Options) -> Result<(), Limit> {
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
    /// One that reverses through a number drops out, by the number avoidance theorem.
    fn bypass(&mut self, form: &Candidate, player: Player) -> Result<Option<Options>, Limit> {
        let mut pending = Options::from_slice(&form.options[player]);
        let mut kept = Options::new();
        let mut next = 0;
        'options: while let Some(&option) = pending.get(next) {
            next += 1;
            for link in self.option_range(option, player.opponent()) {
                let reply = self.links[link];
                if self.candidate_as_good(form, player, reply)? {
                    for link in self.option_range(reply, player) {
                        self.meter.spend(cost::BYPASS.of(pending.len() / 8))?;
                        if !pending.contains(&self.links[link]) {
                            pending.push(self.links[link]);
                        }
                    }
                    continue 'options;
                }
            }
            kept.push(option);
        }
        Ok((kept.len() < pending.len()).then_some(kept))
    }

    /// Whether `form` is at least as good as `other` for `player`. Answers are kept on `other`'s
    /// node, stamped with the number of the simplification that they belong to.
    fn candidate_as_good(
        &mut self,
        form: &Candidate,
        player: Player,
        other: Game,
    ) -> Result<bool, Limit> {
        fn by_stops<T: Ord>(player: Player, own: &Sides<T>, other: &Sides<T>) -> Option<bool> {
            let (low, high) = player.pick((other, own), (own, other));
            le_by_stops(low, high)
        }
        let known = match self.is_ranked {
            true => by_stops(player, &form.ranks, &self.brief(other).ranks),
            false => by_stops(player, form.stops, self.cuts(other)),
        };
        if let Some(answer) = known {
            return Ok(answer);
        }
        let node = self.node(other);
        if node.memo[player] >> 1 == self.simplifications {
            return Ok(node.memo[player] & 1 == 1);
        }
        let replies = &form.options[player.opponent()];
        let links = self.option_range(other, player);
        self.meter.spend(cost::COMPARE_NEW_FORM.of(replies.len() + links.len()))?;
        let answer = 'refuted: {
            for &reply in replies {
                if self.as_good(player, other, reply)? {
                    break 'refuted false;
                }
            }
            for link in links {
                if self.candidate_as_good(form, player.opponent(), self.links[link])? {
                    break 'refuted false;
                }
            }
            true
        };
        self.cache.nodes[other.0 as usize].memo[player] =
            self.simplifications << 1 | u64::from(answer);
        Ok(answer)
    }
}
