//! Tokens whose role depends on their neighbours: `var`, infix methods, and `=`.

use super::token::{Gap, Kind, Token};
use crate::position::Operation;
use alloc::vec::Vec;
use theory::{Comparator, Relation};

pub(super) fn settle(text: &str, tokens: Vec<Token>) -> Vec<Token> {
    let mut tokens = merged(text, tokens);
    for index in 1..tokens.len() - 1 {
        if let Some(operation) = infix_at(text, &tokens, index) {
            tokens[index].kind = Kind::Infix(operation);
        }
    }
    mark_equations(text, &mut tokens);
    tokens
}

/// Drops CGSuite's `var`, and joins its signs `<|` and `|>`.
fn merged(text: &str, tokens: Vec<Token>) -> Vec<Token> {
    const GREATER: Kind = Kind::Compare(Comparator::Is(Relation::Greater));
    const LESS: Kind = Kind::Compare(Comparator::Is(Relation::Less));
    let mut kept = Vec::with_capacity(tokens.len());
    let mut rest = &tokens[..];
    while let [token, others @ ..] = rest {
        rest = others;
        let [next, after, ..] = others else {
            kept.push(token.clone());
            continue;
        };
        let stands_apart = token.gap > Gap::None && next.gap == Gap::None && after.gap > Gap::None;
        let sign = |sign| Token { kind: Kind::Compare(sign), end: next.end, ..*token };
        let pair = match (&token.kind, &next.kind, &after.kind) {
            (Kind::Name, Kind::Name, Kind::Assign)
                if &text[token.span()] == "var" && next.gap == Gap::Space =>
            {
                Some(Token { gap: token.gap, ..next.clone() })
            }
            (&LESS, Kind::Bar(1), _) if stands_apart => Some(sign(Comparator::LessOrConfused)),
            (Kind::Bar(1), &GREATER, _) if stands_apart => {
                Some(sign(Comparator::GreaterOrConfused))
            }
            _ => None,
        };
        rest = &rest[usize::from(pair.is_some())..];
        kept.push(pair.unwrap_or_else(|| token.clone()));
    }
    kept
}

/// The `Cool` of `G Cool 1`.
fn infix_at(text: &str, tokens: &[Token], index: usize) -> Option<Operation> {
    let [before, word, after] = &tokens[index - 1..=index + 1] else { return None };
    if word.kind != Kind::Name || word.gap == Gap::Line || !before.ends_position() {
        return None;
    }
    let operation = Operation::named(&text[word.span()]).filter(|it| it.arity() == 2)?;
    // In `2*heat(G, 1)`, `2 * heat + 1` and `tiny cool(G, 1)`, the word starts an operand.
    let takes_operand = before.kind == Kind::Star || before.is_tiny(text);
    let is_spaced_times = before.kind == Kind::Star
        && before.gap > Gap::None
        && index >= 2
        && tokens[index - 2].ends_position();
    let is_signed = after.kind == Kind::Minus && tokens[index + 2].gap == Gap::None;
    let is_set_apart = word.gap == Gap::Space
        && after.gap == Gap::Space
        && (after.starts_atom() || is_signed || after.kind == Kind::PlusMinus);
    let is_infix = !takes_operand || (is_set_apart && !is_spaced_times);
    (is_infix && after.kind != Kind::Assign).then_some(operation)
}

/// In the last statement, each `=` that defines no new name compares.
fn mark_equations(text: &str, tokens: &mut [Token]) {
    let is_filler = |token: &Token| matches!(token.kind, Kind::Semicolon | Kind::End);
    let end = tokens.iter().rposition(|token| !is_filler(token)).unwrap_or(0);
    let is_first = |index: usize| index == 0 || tokens[index - 1].kind == Kind::Semicolon;
    let defined_at = |index: usize| {
        let (name, sign) = (&tokens[index], &tokens[index + 1]);
        let is_head = is_first(index) || name.gap == Gap::Line;
        (is_head && name.kind == Kind::Name && sign.kind == Kind::Assign)
            .then(|| &text[name.span()])
    };
    let start = (0..end).rfind(|&it| is_first(it) || defined_at(it).is_some()).unwrap_or(0);
    if end > 0 && is_first(end) {
        return;
    }
    let is_one_line = tokens[start..=end].iter().skip(1).all(|token| token.gap < Gap::Line);
    let is_repeated = |name| is_one_line && (0..start).any(|it| defined_at(it) == Some(name));
    let defines = start < end && defined_at(start).is_some_and(|name| !is_repeated(name));
    for token in tokens[start..=end].iter_mut().skip(if defines { 2 } else { 0 }) {
        if token.kind == Kind::Assign && matches!(text[token.span()].trim_end(), "=" | "＝" | "≡")
        {
            token.kind = Kind::Compare(Comparator::Is(Relation::Equal));
        }
    }
}
