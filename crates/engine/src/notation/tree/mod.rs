//! Edits one node of a game tree in its text, so that names, comments and spacing elsewhere stay.

mod kos;

use super::lexer;
use super::token::{Kind, Token};
use crate::{Position, Store, Style};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;
use math::{Error, Limit, Number, Player, Sides};

/// The thousandths of the budget, about 30 ms, that writing out a node's options may take.
const EFFORT: u32 = 5;

/// A change to one node of a game tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TreeEdit {
    /// Puts a number in its place.
    Set(Number),
    /// Gives a player a move to this number. If the node is a number, the other gets a move to that.
    Add(Player, Number),
    /// Takes away the move that leads to it. The whole position becomes 0. If that leaves one
    /// move, to a number, the node becomes that number, as it was before [`TreeEdit::Add`].
    Remove,
    /// Gives each player the other's moves and points.
    Swap,
    /// Turns a number into a ko, in which Left wins that number and Right three points less.
    Ko,
}

/// Indices of tokens.
type Run = Range<usize>;
type Splice = (Range<usize>, String);

/// A node that is written with a bar.
struct Barred {
    bar: usize,
    sides: Sides<Run>,
}

struct Written<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    position: Position,
    store: Store,
}

enum Progress {
    Done(Vec<Splice>),
    /// A node on the way, such as `±3`, has its options written out first.
    Spelled(Vec<Splice>),
}

impl TreeEdit {
    /// `text` with this edit made at the node that `path` leads to, by [`Position::moves`].
    pub fn apply(&self, text: &str, path: &[(Player, usize)]) -> Result<String, Error> {
        let to_edit = Position::read(text, &mut Store::new())?.text_to_edit();
        let mut text = to_edit.unwrap_or(text.into());
        for _ in 0..=path.len() + 1 {
            let (splices, is_done) = match Written::read(&text)?.advance(self, path)? {
                Progress::Done(splices) => (splices, true),
                Progress::Spelled(splices) => (splices, false),
            };
            text = spliced(&text, 0..text.len(), splices);
            if is_done {
                return Position::read(&text, &mut Store::new()).map(|_| text);
            }
        }
        Err(no_such_move())
    }
}

fn no_such_move() -> Error {
    Error::domain("The game has no such move.")
}

impl<'a> Written<'a> {
    fn read(text: &'a str) -> Result<Self, Error> {
        let mut store = Store::new();
        let position = Position::read(text, &mut store)?;
        Ok(Self { text, tokens: lexer::tokens(text)?, position, store })
    }

    fn advance(&mut self, edit: &TreeEdit, path: &[(Player, usize)]) -> Result<Progress, Error> {
        let terms = self.position.written_terms();
        let (first, last) = terms.first().zip(terms.last()).ok_or_else(no_such_move)?;
        let (mut node, mut siblings) = (self.run(first.span.start..last.span.end), Vec::new());
        let (mut depth, mut fork) = (0, None);
        while let Some(&(player, index)) = path.get(depth) {
            node = self.meaning(node);
            let end = self.short_ko(&node).and_then(|ko| ko.end_along(&path[depth..]));
            // The short form has no way to leave out one of its ends.
            let is_kept =
                |it: &(Run, usize)| *edit != TreeEdit::Remove || depth + it.1 < path.len();
            if let Some((end, steps)) = end.filter(is_kept) {
                (node, depth) = (end, depth + steps);
                continue;
            }
            let Some(barred) = self.barred(&node) else {
                return self.spelled(&node, &path[..depth]);
            };
            siblings = self.options(&barred.sides[player]);
            fork = Some((node, barred));
            node = siblings.get(index).ok_or_else(no_such_move)?.clone();
            depth += 1;
        }
        let meant = self.meaning(node.clone());
        let replaced = |new: String| Vec::from([(self.span(&meant), new)]);
        Ok(Progress::Done(match (edit, path.last()) {
            (TreeEdit::Set(number), _) => replaced(number.to_string()),
            (TreeEdit::Ko, _) => {
                let won = self.number(&meant).ok_or_else(no_such_move)?;
                replaced(format!("ko({won}, {})", &won - Number::from(3)))
            }
            // A swap inside a definition that play comes back to would be made on every round.
            (TreeEdit::Swap, _) if self.has_ko(&node) => {
                [(self.span(&node), self.swapped(&node))].into()
            }
            (TreeEdit::Swap, _) => replaced(self.swapped(&meant)),
            (TreeEdit::Remove, None) => replaced("0".into()),
            (TreeEdit::Remove, Some(&(_, index))) => {
                let settled = fork.and_then(|(run, barred)| self.settled(&run, &barred, &node));
                settled.unwrap_or_else(|| self.without(&siblings, index))
            }
            (TreeEdit::Add(player, new), _) => match (self.forked(&meant), self.number(&meant)) {
                (Some(barred), _) => self.with_option(&barred, *player, new),
                (None, Some(old)) => {
                    replaced(player.pick(format!("{{{new}|{old}}}"), format!("{{{old}|{new}}}")))
                }
                (None, None) => return self.spelled(&meant, path),
            },
        }))
    }

    fn run(&self, span: Range<usize>) -> Run {
        let at = |byte| self.tokens.partition_point(|token| token.span().start < byte);
        at(span.start)..at(span.end)
    }

    /// The bytes of `run`. An empty one lies just before its place.
    fn span(&self, run: &Run) -> Range<usize> {
        let start = self.tokens[run.start].span().start;
        start..if run.is_empty() { start } else { self.tokens[run.end - 1].span().end }
    }

    fn outside_brackets(&self, run: &Run) -> impl Iterator<Item = usize> {
        let start = run.start;
        Token::outside_brackets(&self.tokens[run.clone()]).map(move |index| start + index)
    }

    /// What is inside the brackets, if `run` is one pair of them.
    fn inside(&self, run: &Run) -> Option<Run> {
        let is_bracket = matches!(self.tokens[run.start].kind, Kind::Open(_));
        (is_bracket && self.outside_brackets(run).count() == 1).then(|| run.start + 1..run.end - 1)
    }

    /// The longest bar outside all brackets.
    fn main_bar(&self, run: &Run) -> Option<usize> {
        let length = |at: usize| if let Kind::Bar(it) = self.tokens[at].kind { it } else { 0 };
        self.outside_brackets(run).filter(|&at| length(at) > 0).max_by_key(|&at| length(at))
    }

    fn barred(&self, node: &Run) -> Option<Barred> {
        let inner = self.inside(node).unwrap_or(node.clone());
        let bar = self.main_bar(&inner)?;
        Some(Barred { bar, sides: Sides { left: inner.start..bar, right: bar + 1..inner.end } })
    }

    /// Like `barred`, for a node that has an option.
    fn forked(&self, node: &Run) -> Option<Barred> {
        self.barred(node).filter(|it| !self.all_options(it).is_empty())
    }

    fn all_options(&self, barred: &Barred) -> Vec<Run> {
        Player::BOTH.into_iter().flat_map(|player| self.options(&barred.sides[player])).collect()
    }

    /// `node` without idle brackets, and for a name, its definition.
    fn meaning(&self, mut node: Run) -> Run {
        let is_defined_by = |name: &Run, definition: &Run| {
            let first = definition.start..definition.start + 1;
            self.tokens[name.start].kind == Kind::Name
                && self.text[self.span(name)] == self.text[self.span(&first)]
        };
        loop {
            let mut definitions = self.position.definition_spans().map(|span| self.run(span));
            node = match (self.inside(&node), definitions.find(|it| is_defined_by(&node, it))) {
                (Some(inner), _) if self.main_bar(&inner).is_none() => inner,
                (_, Some(definition)) => definition.start + 2..definition.end,
                _ => return node,
            };
        }
    }

    fn options(&self, side: &Run) -> Vec<Run> {
        match &self.tokens[side.clone()] {
            [] | [Token { kind: Kind::Empty | Kind::Dot | Kind::Times, .. }] => return Vec::new(),
            _ if self.main_bar(side).is_some() => return Vec::from([side.clone()]),
            _ => {}
        }
        let commas = self.outside_brackets(side).filter(|&at| self.tokens[at].kind == Kind::Comma);
        let mut start = side.start;
        commas.chain([side.end]).map(|end| core::mem::replace(&mut start, end + 1)..end).collect()
    }

    fn alone(&self, node: &Run, store: &mut Store) -> Option<Position> {
        let text = format!("{}\n;{}", &self.text[self.span(node)], self.position.definitions());
        Position::read(&text, store).ok()
    }

    /// The number that `node` is, however it is worked out.
    fn number(&self, node: &Run) -> Option<Number> {
        let mut store = Store::new();
        let mut position = self.alone(node, &mut store)?;
        let root = position.root();
        let game = store.attempt(EFFORT, |store| position.value(root, store)).ok()??;
        store.as_number(game).cloned()
    }

    fn spelled(&mut self, node: &Run, path: &[(Player, usize)]) -> Result<Progress, Error> {
        if self.has_ko(node) {
            return self.stages_named(node).map(Progress::Spelled);
        }
        let position = &mut self.position;
        let sides = self.store.attempt(EFFORT, |store| {
            let mut form = position.root();
            for &(player, index) in path {
                form = position.moves(form, player, store)?.get(index).ok_or_else(no_such_move)?.to;
            }
            Sides::try_new(|player| {
                let moves = position.moves(form, player, store)?;
                let texts = moves.iter().map(|it| position.text(it.to, Style::Plain, store));
                Ok(texts.collect::<Result<Vec<_>, _>>()?.join(","))
            })
        })?;
        let Sides { left, right } = sides.ok_or(Limit::Moves)?;
        Ok(Progress::Spelled([(self.span(node), format!("{{{left}|{right}}}"))].into()))
    }

    fn with_option(&self, barred: &Barred, player: Player, new: &Number) -> Vec<Splice> {
        let (side, bar) = (&barred.sides[player], self.tokens[barred.bar].span());
        let at = |byte: usize, text: String| (byte..byte, text);
        let span = self.span(side);
        match self.options(side).len() {
            0 if side.is_empty() => [at(player.pick(bar.start, bar.end), new.to_string())].into(),
            0 => [(span, new.to_string())].into(),
            _ if self.main_bar(side).is_some() => {
                [at(span.start, "{".into()), at(span.end, format!("}}, {new}"))].into()
            }
            _ => [at(span.end, format!(", {new}"))].into(),
        }
    }

    /// `node` as its one option besides `removed`, if that is a number and no comment would go.
    fn settled(&self, node: &Run, barred: &Barred, removed: &Run) -> Option<Vec<Splice>> {
        let mut rest = self.all_options(barred);
        rest.retain(|option| option != removed);
        let [only] = &rest[..] else { return None };
        let is_leaf =
            self.forked(&self.meaning(only.clone())).is_none() && self.number(only).is_some();
        let is_bare = !self.text[self.span(node)].contains("//");
        (is_leaf && is_bare).then(|| [(self.span(node), self.text[self.span(only)].into())].into())
    }

    /// Cuts an option and one comma beside it, but no comment between them.
    fn without(&self, options: &[Run], index: usize) -> Vec<Splice> {
        let option = &options[index];
        let comma =
            if index > 0 { Some(option.start - 1) } else { options.get(1).map(|_| option.end) };
        let with_spaces = |at: usize| {
            let span = self.tokens[at].span();
            span.start..self.text.len() - self.text[span.end..].trim_start_matches(' ').len()
        };
        let mut cuts =
            Vec::from_iter(comma.map(with_spaces).into_iter().chain([self.span(option)]));
        cuts.sort_by_key(|cut| cut.start);
        cuts.into_iter().map(|cut| (cut, String::new())).collect()
    }

    fn swapped(&self, node: &Run) -> String {
        let (span, first) = (self.span(node), &self.tokens[node.start]);
        let Some(Barred { bar, sides }) = self.barred(node) else {
            let text = &self.text[span];
            return match &self.tokens[node.clone()] {
                [_, name] if first.kind == Kind::Minus && name.kind == Kind::Name => {
                    self.text[name.span()].into()
                }
                [_] if first.kind == Kind::Name => format!("-{text}"),
                _ => negative(text).unwrap_or_else(|| format!("-({text})")),
            };
        };
        let bar = self.tokens[bar].span();
        let place = |player: Player| match sides[player].is_empty() {
            true => player.pick(bar.start..bar.start, bar.end..bar.end),
            false => self.span(&sides[player]),
        };
        let sides = Player::BOTH.map(|it| (place(it), self.swapped_side(&sides[it.opponent()])));
        spliced(self.text, span, sides)
    }

    fn swapped_side(&self, side: &Run) -> String {
        let options = self.options(side);
        spliced(
            self.text,
            self.span(side),
            options.iter().map(|it| (self.span(it), self.swapped(it))),
        )
    }
}

/// The `span` of `text`, with `splices` made in it. They are in order.
fn spliced(text: &str, span: Range<usize>, splices: impl IntoIterator<Item = Splice>) -> String {
    let (mut whole, mut done) = (String::new(), span.start);
    for (place, new) in splices.into_iter().chain([(span.end..span.end, String::new())]) {
        for piece in [&text[done..place.start], &new] {
            // Two bars that came to touch would read as one longer bar.
            whole.extend((whole.ends_with('|') && piece.starts_with('|')).then_some(' '));
            whole.push_str(piece);
        }
        done = place.end;
    }
    whole
}

/// The negative of `text`, if that stands alone with no names or comments to lose.
fn negative(text: &str) -> Option<String> {
    let mut store = Store::new();
    let mut position = Position::read(text, &mut store).ok().filter(|_| !text.contains("//"))?;
    let negated = position.root().negated_if(true);
    store.attempt(EFFORT, |store| position.text(negated, Style::Plain, store)).ok()?
}
