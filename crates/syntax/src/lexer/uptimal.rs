//! The spellings of ↑ⁿ and ↑[n].

use super::cursor::Lexer;
use super::numeral::DigitValue;
use crate::characters::{digit, subscript_digit, superscript_digit};
use crate::error::Error;
use crate::signs::Uptimal;
use math::Player;

/// What stands before the n, the digits of the n, and what stands after it.
struct Spelling {
    open: &'static str,
    digit: DigitValue,
    close: &'static str,
}

const SPELLINGS: [Spelling; 11] = [
    Spelling { open: "[", digit, close: "]" },
    Spelling { open: "<", digit, close: ">" },
    Spelling { open: "^{[", digit, close: "]}" },
    Spelling { open: "^[", digit, close: "]" },
    Spelling { open: "^{", digit, close: "}" },
    Spelling { open: "_{[", digit, close: "]}" },
    Spelling { open: "_{", digit, close: "}" },
    Spelling { open: "", digit: superscript_digit, close: "" },
    Spelling { open: "", digit: subscript_digit, close: "" },
    Spelling { open: "^", digit, close: "" },
    Spelling { open: "_", digit, close: "" },
];

impl Spelling {
    /// A subscript is for downs alone. `^^2` is three ups, and `↓^2` is one.
    fn can_follow(&self, owner: Player, is_caret: bool) -> bool {
        let is_subscript = self.open.starts_with('_') || (self.digit)('₀').is_some();
        match owner {
            Player::Left => !(is_subscript || is_caret && self.open.starts_with('^')),
            Player::Right => self.open != "^",
        }
    }
}

impl Lexer<'_> {
    /// After a single up or down, which began at `start`: the power that it is raised to, if any.
    pub(super) fn uptimal(
        &mut self,
        start: usize,
        owner: Player,
    ) -> Result<Option<Uptimal>, Error> {
        let end = self.at;
        let can_start_power = |next: char| "[<^_".contains(next) || !next.is_ascii();
        if !self.rest().starts_with(can_start_power) {
            return Ok(None);
        }
        let is_caret = self.text[start..].starts_with('^');
        for spelling in &SPELLINGS {
            self.at = end;
            if !spelling.can_follow(owner, is_caret) || !self.eat_text(spelling.open) {
                continue;
            }
            let Some(order) = self.integer(spelling.digit)? else { continue };
            let is_numerator = spelling.close.is_empty() && self.peek() == Some('/');
            if !is_numerator && self.eat_text(spelling.close) {
                let order = order.to_i64().and_then(|order| u16::try_from(order).ok());
                let is_sum = spelling.open.ends_with('[');
                return Ok(Some(Uptimal { owner, order: order.unwrap_or(u16::MAX), is_sum }));
            }
        }
        self.at = end;
        Ok(None)
    }
}
