//! The spellings of ↑ⁿ and ↑[n].

use super::characters::{digit, subscript_digit, superscript_digit};
use super::lexer::Lexer;
use super::token::Kind;
use math::{Error, Player};
use theory::values::Uptimal;

type Digit = fn(char) -> Option<u8>;

/// What stands before and after the n, and whether it makes a sum of powers.
const BRACKETED: [(&str, &str, bool); 7] = [
    ("[", "]", true),
    ("<", ">", false),
    ("^{[", "]}", true),
    ("^[", "]", true),
    ("^{", "}", false),
    ("_{[", "]}", true),
    ("_{", "}", false),
];

impl Lexer<'_> {
    /// After a single up or down, which began at `start`: the power that it is raised to, if any.
    pub(super) fn uptimal(&mut self, start: usize, owner: Player) -> Result<Option<Kind>, Error> {
        let (end, is_caret) = (self.at, self.text[start..].starts_with('^'));
        let bracketed =
            BRACKETED.map(|(open, close, is_sum)| (open, digit as Digit, close, is_sum));
        let bare: [(&str, Digit); 4] =
            [("", superscript_digit), ("", subscript_digit), ("^", digit), ("_", digit)];
        let bare = bare.map(|(open, digits)| (open, digits, "", false));
        for (open, digits, close, is_sum) in bracketed.into_iter().chain(bare) {
            self.at = end;
            let is_subscript = open.starts_with('_') || digits('₀').is_some();
            // A subscript is for downs alone. `^^2` is three ups, and `↓^2` is one.
            let is_taken = (is_subscript && owner == Player::Left)
                || (open.starts_with('^') && is_caret)
                || (open == "^" && owner == Player::Right);
            if is_taken || !self.eat_text(open) {
                continue;
            }
            let Some(order) = self.integer(digits)? else { continue };
            if self.eat_text(close) && (!close.is_empty() || self.peek() != Some('/')) {
                let order = order.to_i64().and_then(|it| it.try_into().ok()).unwrap_or(u32::MAX);
                return Ok(Some(Kind::Uptimal(Uptimal { owner, order, is_sum })));
            }
        }
        self.at = end;
        Ok(None)
    }
}
