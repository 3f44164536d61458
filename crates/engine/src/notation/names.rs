//! Ties each use of a name to its definition, and picks the position that the text is about.

use super::chain::Layout;
use crate::position::Term;
use crate::{Form, Position};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use math::fix::Fix;
use math::{Error, Map, Notice};
use rules::Rules;

pub(super) struct Statement {
    pub(super) name: Option<Range<usize>>,
    pub(super) form: Form,
    pub(super) terms: Vec<Term>,
    pub(super) layout: Layout,
    pub(super) span: Range<usize>,
}

/// `uses` are the names that stand in `position`, which was read from `text`.
pub(super) fn finish(
    text: &str,
    mut position: Position,
    uses: &[Form],
    mut statements: Vec<Statement>,
) -> Result<(Position, Layout), Error> {
    let used = resolve(text, &mut position, uses, &statements)?;
    let is_subject = |it: &Statement| it.name.is_none() || !it.layout.signs.is_empty();
    let mut bare = (0..statements.len()).filter(|&index| is_subject(&statements[index]));
    let (first, second) = (bare.next(), bare.next());
    if let Some(second) = second {
        let span = statements[second].span.clone();
        let between = statements[second - 1].span.end..span.start;
        let message = "This is a second position. To add it to the first, put + between.";
        return Err(Error::notation(span, message).offer(between, " + "));
    }
    // With definitions alone, the subject is the last one that nothing else is built from.
    let subject = first.or(used.iter().rposition(|used| !used)).or(used.len().checked_sub(1));
    let Some(subject) = subject else {
        let message = "There is no position here. Type one, such as {5|{4|0}}.";
        return Err(Error::notation(0..text.len(), message));
    };
    let named: Vec<_> =
        statements.iter().filter_map(|it| Some((it.form, it.name.clone()?))).collect();
    let mut definitions: Vec<_> = statements.iter().map(|it| it.span.clone()).collect();
    let (is_used, mut subject) = (used[subject], statements.swap_remove(subject));
    match subject.name.filter(|_| is_used && first.is_none()) {
        Some(span) => {
            subject.terms =
                [Term { form: subject.form, span: span.clone(), subtracted: false }].into();
            position.source.notices.extend(which_is_meant(text, span, &named));
        }
        None => definitions.retain(|span| *span != subject.span),
    }
    position.finish(subject.form, subject.terms, definitions, !uses.is_empty())?;
    for (side, _) in &mut subject.layout.sides {
        *side = position.resolved(*side)?;
    }
    named.into_iter().for_each(|(form, name)| position.name_ko(form, name));
    Ok((position, subject.layout))
}

/// Where every definition is used by another, the last is taken, but the first is as likely.
fn which_is_meant(
    text: &str,
    last: Range<usize>,
    named: &[(Form, Range<usize>)],
) -> Option<Notice> {
    let first = named.first().filter(|it| it.1 != last).map(|it| &text[it.1.clone()])?;
    let message = format!(
        "The position is taken to be {}, the last definition. For {first}, name it at the end.",
        &text[last.clone()]
    );
    let gap = if text.contains("//") { "\n" } else { "" };
    let fix =
        Fix::one(text.trim_end_matches([' ', ';']).len()..text.len(), &format!("{gap}; {first}"));
    Some(Notice { message, span: last, fixes: [fix].into() })
}

/// Tells for each statement whether another uses it.
fn resolve(
    text: &str,
    position: &mut Position,
    uses: &[Form],
    statements: &[Statement],
) -> Result<Vec<bool>, Error> {
    let mut defined = Map::default();
    for (index, statement) in statements.iter().enumerate() {
        let Some(span) = statement.name.clone() else { continue };
        let name = &text[span.clone()];
        if defined.insert(name, index).is_some() {
            return Err(Error::notation(span, format!("“{name}” is defined twice.")));
        }
    }
    let mut used = alloc::vec![false; statements.len()];
    for &form in uses {
        let span = position.span(form);
        let name = &text[span.clone()];
        let Some(&index) = defined.get(name) else {
            let twin = defined.keys().filter(|other| other.eq_ignore_ascii_case(name)).min();
            let names = uses.iter().map(|&form| &text[position.span(form)]);
            let undefined = names.filter(|name| !defined.contains_key(name));
            let definitions = (name != text.trim()).then(|| definitions_of(undefined));
            return Err(unknown(name, span, twin.copied(), definitions));
        };
        used[index] = true;
        position.bind(form, statements[index].form);
    }
    Ok(used)
}

/// A definition for each of `names`, once, to put before the text.
fn definitions_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut seen = Map::default();
    names
        .filter(|&name| seen.insert(name, ()).is_none())
        .flat_map(|name| [name, " = 20; "])
        .collect()
}

fn unknown(
    name: &str,
    span: Range<usize>,
    twin: Option<&str>,
    definitions: Option<String>,
) -> Error {
    if let Some(rules) = Rules::named(name) {
        let example = format!("{name}(\"{}\")", rules.description().sample);
        let error = Error::notation(
            span.clone(),
            format!("“{name}” needs a {}, as in {example}.", rules.description().layout.name()),
        );
        return error.with_fix(Fix::one(span, &example).guessed());
    }
    let is_tiny =
        name.get(..4).is_some_and(|it| ["tiny", "miny"].contains(&&*it.to_ascii_lowercase()));
    let tiny = is_tiny.then(|| format!("{}({})", &name[..4], name[4..].trim_start_matches('_')));
    let name = name.char_indices().nth(40).map_or(name, |(end, _)| &name[..end]);
    if ["on", "off", "dud", "over", "under", "pass"].contains(&name) {
        let message = format!(
            "“{name}” is a loopy game in which one player can move for ever. Of loopy games, only \
             kos and other cycles of both players’ moves have a thermograph."
        );
        return Error::notation(span, message);
    }
    if name.eq_ignore_ascii_case("ko") {
        let error = Error::notation(span.clone(), super::functions::KO_USAGE);
        return error.with_fix(Fix::one(span, "ko(1, 0)").guessed());
    }
    let message = format!("The name “{name}” is unknown. Define it first, as in {name} = 20;");
    let error = Error::notation(span.clone(), message);
    let symbol = [("star", "*"), ("up", "↑"), ("down", "↓"), ("O", "0"), ("l", "1")]
        .into_iter()
        .find_map(|(word, symbol)| (word == name).then_some(symbol));
    match (twin.or(symbol).or(tiny.as_deref()), definitions) {
        (Some(likely), _) => error.offer(span, likely),
        (None, Some(definitions)) => error.with_fix(Fix::one(0..0, &definitions).guessed()),
        (None, None) => error,
    }
}
