//! Choosing among functions: the best of them at each tax, and which one that is.

use super::function::Piecewise;
use super::piece::Stretch;
use crate::{Number, Player};
use alloc::vec::Vec;

/// A range of taxes on which two functions are equal. It may be a single tax.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contact {
    pub from: Number,
    /// `None` if they never part again.
    pub to: Option<Number>,
}

/// A range of taxes on which one of several candidates is best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub from: Number,
    /// `None` if the share has no end.
    pub to: Option<Number>,
    /// The index of the candidate.
    pub candidate: usize,
}

impl Piecewise {
    /// Whether `player` nowhere prefers `other` plus `offset + slope × tax` to this. It allocates
    /// nothing, and in a large sum most moves are no better than one tried before.
    pub fn covers(&self, player: Player, other: &Self, offset: &Number, slope: &Number) -> bool {
        // Both are linear on a stretch, so it is enough to look at its ends.
        self.stretches(other).all(|Stretch { from, to, ours, theirs }| {
            let their_value = theirs.at(from) + offset + from * slope;
            player.compare(&ours.at(from), &their_value).is_ge()
                && (to.is_some() || player.compare(&ours.slope, &(&theirs.slope + slope)).is_ge())
        })
    }

    /// At each tax, whichever of the two `player` prefers.
    pub fn best(&self, player: Player, other: &Self) -> Self {
        let mut best = Self::with_capacity(self.piece_count() + other.piece_count());
        for stretch in self.stretches(other) {
            let Stretch { from, ours, theirs, .. } = stretch;
            let trend = player.compare(&ours.slope, &theirs.slope);
            let lead = player.compare(&ours.at(from), &theirs.at(from)).then(trend);
            let (leader, chaser) = if lead.is_ge() { (ours, theirs) } else { (theirs, ours) };
            best.push(from, leader);
            let is_catching_up = trend.is_ne() && trend != lead;
            if is_catching_up && let Some(tax) = stretch.crossing() {
                best.push(&tax, chaser);
            }
        }
        best
    }

    /// At each tax, the best of `candidates` for `player`. It is `None` if there are none.
    pub fn envelope<'a>(
        player: Player,
        candidates: impl IntoIterator<Item = &'a Self>,
    ) -> Option<Self> {
        let mut candidates = candidates.into_iter();
        let first = candidates.next()?.clone();
        Some(candidates.fold(first, |best, next| best.best(player, next)))
    }

    /// The tax past which `player` first prefers `other`, given that this starts no worse.
    pub fn holds_until(&self, player: Player, other: &Self) -> Option<Number> {
        self.stretches(other)
            .filter(|stretch| player.compare(&stretch.ours.slope, &stretch.theirs.slope).is_lt())
            .find_map(|stretch| stretch.crossing())
    }

    /// Where this touches an `envelope` that it never crosses, in rising order.
    pub fn contacts(&self, envelope: &Self) -> Vec<Contact> {
        let mut contacts: Vec<Contact> = Vec::new();
        for Stretch { from, to, ours, theirs } in self.stretches(envelope) {
            if ours.at(from) != theirs.at(from) {
                continue;
            }
            let end = if ours.is_on_line_of(theirs) { to.cloned() } else { Some(from.clone()) };
            match contacts.last_mut() {
                Some(last) if last.to.as_ref() == Some(from) => last.to = end,
                _ => contacts.push(Contact { from: from.clone(), to: end }),
            }
        }
        contacts
    }

    /// Splits the taxes `from..to` among the `candidates` that are best for `player`, changing
    /// hands as seldom as possible.
    pub fn shares(
        player: Player,
        candidates: &[Self],
        from: &Number,
        to: Option<&Number>,
    ) -> Vec<Share> {
        let Some(envelope) = Self::envelope(player, candidates) else { return Vec::new() };
        let contacts: Vec<_> = candidates.iter().map(|line| line.contacts(&envelope)).collect();
        let mut shares = Vec::new();
        let mut next = Some(from.clone());
        while let Some(start) = next.take()
            && to.is_none_or(|to| start < *to)
            && let Some((candidate, contact)) = longest_contact(&contacts, &start)
        {
            let end = contact.to.iter().chain(to).min();
            shares.push(Share { from: start, to: end.cloned(), candidate });
            next = contact.to.clone();
        }
        shares
    }
}

/// The first candidate that stays on the envelope longest from `start` on, and its contact there.
fn longest_contact<'a>(
    contacts: &'a [Vec<Contact>],
    start: &Number,
) -> Option<(usize, &'a Contact)> {
    // Of several that are equal, `max_by_key` takes the last, so they are gone through backwards.
    let latest = contacts.iter().enumerate().rev().filter_map(|(candidate, own_contacts)| {
        let contact = own_contacts.iter().rfind(|contact| contact.from <= *start)?;
        Some((candidate, contact))
    });
    latest.max_by_key(|&(_, contact)| (contact.to.is_none(), contact.to.as_ref()))
}
