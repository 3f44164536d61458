//! Makes a form of each node of a syntax tree, in one pass from the leaves up.

use super::literals::{integer_value, literal_value, uptimal_value};
use crate::position::{NodeKind as FormKind, ShortKo, Term, TermSpelling};
use crate::{Form, Position, Store};
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use diagnostics::Error;
use functions::Call;
use games::{AllGames, GamePosition};
use math::Sides;
use syntax::{Document, Leaves, NodeId, NodeKind, Tree};
use theory::Game;

/// A text, and the position that it spells.
pub(super) struct Reading<'a> {
    pub(super) document: Document<'a>,
    pub(super) position: Position,
    /// The sides, if the text is a comparison.
    pub(super) sides: Vec<Form>,
}

impl<'a> Reading<'a> {
    /// The fixes of an error are not vetted yet.
    pub(super) fn of_text(text: &'a str, store: &mut Store) -> Result<Self, Error> {
        let (document, diagrams) = Document::read_with(text, Leaves::Shared, &AllGames)?;
        Self::of_document(document, diagrams, store)
    }

    pub(super) fn of_document(
        document: Document<'a>,
        diagrams: Vec<GamePosition>,
        store: &mut Store,
    ) -> Result<Self, Error> {
        let calls = read_calls(&document, &diagrams, store)?;
        let mut builder = Builder::new(document.tree(), diagrams, calls);
        builder.forms = builder.add_nodes(document.tree(), store)?;
        builder.bind_names();
        let sides = builder.set_subject(&document)?;
        for statement in document.statements() {
            if let Some(name) = statement.name.clone() {
                builder.position.keep_name(builder.form(statement.root), name);
            }
        }
        let position = builder.position;
        Ok(Self { document, position, sides })
    }
}

/// What each of [`Tree::calls`] calls.
fn read_calls(
    document: &Document,
    diagrams: &[GamePosition],
    store: &mut Store,
) -> Result<Vec<Call>, Error> {
    if document.tree().calls().is_empty() && document.tree().functions().is_empty() {
        return Ok(Vec::new());
    }
    store.with_functions(|solver, store| solver.read(document, diagrams, store))
}

struct Builder<'a> {
    tree: &'a Tree<'a>,
    /// Those that no node has taken yet, in the order of the text.
    diagrams: vec::IntoIter<GamePosition>,
    /// The like for the calls that are positions.
    calls: vec::IntoIter<Call>,
    position: Position,
    /// The form of each node, once all have been added.
    forms: Vec<Form>,
}

impl<'a> Builder<'a> {
    fn new(tree: &'a Tree<'a>, diagrams: Vec<GamePosition>, calls: Vec<Call>) -> Self {
        Self {
            tree,
            diagrams: diagrams.into_iter(),
            calls: calls.into_iter(),
            position: Position::with_room(tree.text(), tree.nodes().len(), tree.link_count()),
            forms: Vec::new(),
        }
    }

    #[inline]
    fn form(&self, node: NodeId) -> Form {
        self.forms[node.index()]
    }

    /// Gives the form of each node. Literals and braces are what programs write in bulk, so they are
    /// spared the call of `add_any`.
    #[inline(never)]
    fn add_nodes(&mut self, tree: &Tree, store: &mut Store) -> Result<Vec<Form>, Error> {
        let mut forms = vec![Form::UNRESOLVED; tree.nodes().len()];
        for (node, kind) in tree.nodes() {
            forms[node.index()] = if let NodeKind::Braces { lefts, .. } = kind {
                let options = tree.children(node).iter().map(|option| forms[option.index()]);
                self.position.add_over(
                    FormKind::Braces { lefts },
                    options,
                    tree.error_span(node),
                )?
            } else if let NodeKind::Integer(integer) = kind {
                self.position.form_of(integer_value(integer, store)?)
            } else if let NodeKind::Literal(place) = kind {
                self.position.form_of(literal_value(&tree.literals()[place as usize], store)?)
            } else {
                self.add_any(node, &forms, store)?
            };
            self.position.rank_new_forms(store);
        }
        Ok(forms)
    }

    /// `forms` has those of the nodes before `node`.
    #[inline(never)]
    fn add_any(&mut self, node: NodeId, forms: &[Form], store: &mut Store) -> Result<Form, Error> {
        let children = self.tree.children(node);
        let child = |place: usize| forms[children[place].index()];
        let span = self.tree.error_span(node);
        let kind = match self.tree.kind(node) {
            NodeKind::Integer(_) | NodeKind::Literal(_) | NodeKind::Braces { .. } => {
                unreachable!("`add_nodes` takes these")
            }
            NodeKind::Uptimal(uptimal) => {
                return Ok(self.position.form_of(uptimal_value(uptimal, span, store)?));
            }
            NodeKind::Brackets | NodeKind::Positive => return Ok(child(0)),
            NodeKind::Negative | NodeKind::Subtracted => {
                return Ok(child(0).negative());
            }
            NodeKind::Multiple => {
                let factor = self.tree.number(children[0]).expect("a factor is a number");
                return self.position.add(FormKind::Multiple(Rc::new(factor)), &[child(1)], span);
            }
            NodeKind::Ko { stages, taken } => {
                let ends = Sides { left: child(0), right: child(1) };
                return Ok(self.position.add_ko(&ShortKo { ends, stages, taken }, span));
            }
            NodeKind::Name { .. } => {
                return self.position.add(FormKind::Name, &[Form::UNRESOLVED], span);
            }
            NodeKind::Diagram(_) => match self.diagrams.next().expect("each diagram was read") {
                GamePosition::Ruleset(diagram) => FormKind::Diagram(Rc::new(diagram)),
                GamePosition::Go(region) => return self.position.add_go(region, span),
            },
            NodeKind::Sum | NodeKind::Suffixed => FormKind::Sum,
            NodeKind::Call(operation) => FormKind::Call(operation),
            NodeKind::Function(_) if self.is_next_call(node) => {
                let call = self.calls.next().expect("each call was read");
                return self.position.add(FormKind::Function(Rc::new(call)), &[], span);
            }
            // This is inside a definition or a call, where no link from the root leads.
            NodeKind::Operator(_) | NodeKind::Function(_) => {
                return Ok(self.position.form_of(Game::ZERO));
            }
        };
        self.position.add_over(kind, (0..children.len()).map(child), span)
    }

    fn is_next_call(&self, node: NodeId) -> bool {
        let all = self.tree.calls();
        all.get(all.len() - self.calls.len()) == Some(&node)
    }

    fn bind_names(&mut self) {
        for &name in self.tree.names() {
            if let NodeKind::Name { definition: Some(definition) } = self.tree.kind(name) {
                self.position.bind(self.form(name), self.form(definition));
            }
        }
    }

    /// Gives the position its root and its terms, and returns the sides of the comparison.
    fn set_subject(&mut self, document: &Document) -> Result<Vec<Form>, Error> {
        let subject = document.subject();
        let mut root = self.form(subject.root);
        if !self.tree.names().is_empty() {
            root = self.position.resolved(root)?;
        }
        self.position.set_root(root);
        self.position.source.definitions = document.definitions();
        for written in document.terms() {
            let form = self.position.meaning(self.form(written.node))?;
            self.position
                .source
                .terms
                .push(Term { form, spelling: TermSpelling::Written(written) });
        }
        if subject.compared.is_empty() {
            return Ok(Vec::new());
        }
        subject.sides().map(|side| self.position.resolved(self.form(side))).collect()
    }
}
