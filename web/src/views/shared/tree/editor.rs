//! Turns what is done to a node of the tree into a change of the link.
//!
//! A path belongs to the tree on show, which lags behind the text. So nothing is done with one unless
//! that tree still has the shape of the text.

use crate::app::{App, Change};
use crate::views::shared::plot::Plot;
use api::{Path, Tree, TreeNode};
use games::AllGames;
use leptos::html::Div;
use leptos::prelude::*;
use math::{Number, Player};
use model::tree_edit::{follow_edit, surviving_node};
use present::errors;
use syntax::{Evaluated, TreeEdit};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

#[derive(Clone, Copy)]
pub struct Editor {
    pub app: App,
    pub plot: Plot,
    pub element: NodeRef<Div>,
    /// The node under the pointer or the focus.
    pub pointed: RwSignal<Option<Path>>,
    /// Why the last edit was not made.
    pub refusal: RwSignal<Option<String>>,
    /// The text, if it differs from the tree on show only in numbers that were changed here.
    renumbered_text: StoredValue<Option<String>>,
    next_focus: StoredValue<Option<NextFocus>>,
}

/// The node to focus once the next tree is drawn.
struct NextFocus {
    path: Path,
    /// If this player has just been given a move there, the focus goes to that move instead.
    new_move_of: Option<Player>,
}

/// The name of a node in the document.
pub fn node_name(path: &[(Player, usize)]) -> String {
    path.iter().map(|(player, index)| format!("{}{index}", player.pick('L', 'R'))).collect()
}

impl Editor {
    pub fn new(app: App, plot: Plot) -> Self {
        let editor = Self {
            app,
            plot,
            element: NodeRef::new(),
            pointed: RwSignal::new(None),
            refusal: RwSignal::new(None),
            renumbered_text: StoredValue::new(None),
            next_focus: StoredValue::new(None),
        };
        Effect::new(move || {
            plot.report.track();
            editor.refusal.set(None);
            if untrack(|| plot.status.is_fresh()) {
                untrack(|| editor.move_focus());
            }
        });
        editor
    }

    /// Reads the tree on show, if there is one.
    pub fn with_tree<T>(self, read: impl FnOnce(&Tree) -> T) -> Option<T> {
        self.plot.report.get()?.tree.as_ref().map(read)
    }

    pub fn tree_is(self, test: fn(&Tree) -> bool) -> bool {
        self.with_tree(test) == Some(true)
    }

    pub fn with_node<T>(
        self,
        path: &[(Player, usize)],
        read: impl FnOnce(&Tree, &TreeNode) -> T,
    ) -> Option<T> {
        self.with_tree(|tree| {
            let node = tree.nodes.iter().find(|node| node.path == path)?;
            Some(read(tree, node))
        })?
    }

    /// Whether the last change of the text was to a number in this tree.
    pub fn has_renumbered(self) -> bool {
        self.renumbered_text.read_value().as_ref() == Some(&self.app.link().position)
    }

    /// Shows the walls of the node at `path`.
    pub fn open(self, path: &Path) {
        if self.has_shape_of_text() {
            self.app.navigate(|link| {
                link.focus.path = path.clone();
                link.restart_construction();
            });
        }
    }

    pub fn unfold(self, path: &Path) {
        if self.has_shape_of_text() {
            self.next_focus.set_value(Some(NextFocus { path: path.clone(), new_move_of: None }));
            self.app.navigate(|link| link.unfolded.push(path.clone()));
        }
    }

    pub fn edit(self, path: &Path, edit: &TreeEdit) {
        if !self.has_shape_of_text() {
            return;
        }
        let evaluate = |path: &[(Player, usize)]| untrack(|| self.evaluated(path));
        let text = match edit.apply(&self.app.link().position, path, &AllGames, &evaluate) {
            Ok(text) => text,
            Err(error) => {
                self.refusal.set(Some(errors::cause(error.cause())));
                return;
            }
        };
        let has_room = untrack(|| self.with_node(path, Tree::has_room_at)) == Some(true);
        let change = if matches!(edit, TreeEdit::Set(_)) {
            self.renumbered_text.set_value(Some(text.clone()));
            self.next_focus.set_value(None);
            Change::Editing
        } else {
            let new_move_of =
                if let TreeEdit::Add(player, _) = edit { Some(*player) } else { None };
            let next_focus = NextFocus { path: surviving_node(edit, path), new_move_of };
            self.renumbered_text.set_value(None);
            self.next_focus.set_value(Some(next_focus));
            Change::Discrete
        };
        self.app.change(change, |link| follow_edit(link, text, edit, path, has_room));
    }

    fn has_shape_of_text(self) -> bool {
        untrack(|| self.plot.status.is_fresh()) || self.has_renumbered()
    }

    /// What the tree on show knows of the node at `path`, beyond its text.
    fn evaluated(self, path: &[(Player, usize)]) -> Evaluated {
        let known = self.with_node(path, |_, node| {
            let is_number = node.thermograph.temperature == Number::MINUS_ONE;
            let number = is_number.then(|| node.thermograph.mean.clone());
            Evaluated { number, braces: node.in_braces.clone() }
        });
        known.unwrap_or(Evaluated { number: None, braces: None })
    }

    fn move_focus(self) {
        let next_focus = self.next_focus.write_value().take();
        let Some(NextFocus { mut path, new_move_of }) = next_focus else { return };
        if let Some(player) = new_move_of
            && let Some(new_move) = self.last_option(&path, player)
        {
            path = new_move;
        }
        let Some(element) = self.element.get() else { return };
        let selector = format!("[data-node='{}'] > .face", node_name(&path));
        request_animation_frame(move || {
            if let Ok(Some(face)) = element.query_selector(&selector) {
                let _ = face.unchecked_into::<HtmlElement>().focus();
            }
        });
    }

    fn last_option(self, path: &Path, player: Player) -> Option<Path> {
        self.with_node(path, |tree, node| {
            let mut options = node.children.iter().map(|&child| &tree.nodes[child]);
            let last = options.rfind(|option| option.mover() == Some(player))?;
            Some(last.path.clone())
        })?
    }
}
