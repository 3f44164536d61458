//! The arithmetic of depth-first proof-number search.

use super::tuning::{LIMIT_MARGIN, PATIENCE};

/// How much work it looks like to answer a question with yes, and with no.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ProofNumbers {
    pub(super) yes: f32,
    pub(super) no: f32,
}

/// Which option to work on, and the numbers at which to leave it.
pub(super) struct NextOption {
    pub(super) index: usize,
    pub(super) limit: ProofNumbers,
}

impl ProofNumbers {
    pub(super) const PROVED: Self = Self { yes: 0.0, no: f32::INFINITY };
    pub(super) const REFUTED: Self = Self::PROVED.flipped();
    /// As a limit, this is reached only once the question is decided.
    pub(super) const UNLIMITED: Self = Self { yes: f32::INFINITY, no: f32::INFINITY };

    /// The numbers of the opposite question.
    pub(super) const fn flipped(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    pub(super) fn is_decided(self) -> bool {
        self.yes == 0.0 || self.no == 0.0
    }

    /// The numbers for "some one of `options`", and unless they reach `limit`, which to work on.
    #[inline]
    pub(super) fn of_any(options: &[Self], limit: Self) -> (Self, Option<NextOption>) {
        let mut any = Self::REFUTED;
        let mut easiest = 0;
        let mut second_easiest_proof = f32::INFINITY;
        for (index, option) in options.iter().enumerate() {
            any.no += option.no;
            second_easiest_proof = second_easiest_proof.min(option.yes.max(any.yes));
            if option.yes < any.yes {
                any.yes = option.yes;
                easiest = index;
            }
        }
        if any.yes >= limit.yes || any.no >= limit.no {
            return (any, None);
        }
        let chosen = options[easiest];
        let yes = limit.yes.min(PATIENCE * second_easiest_proof).max(LIMIT_MARGIN * chosen.yes);
        let no = (limit.no - any.no + chosen.no).max(LIMIT_MARGIN * chosen.no);
        (any, Some(NextOption { index: easiest, limit: Self { yes, no } }))
    }
}
