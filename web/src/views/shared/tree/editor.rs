//! Turns what is done to a node of the tree into a change of the link.

use crate::app::{App, Change};
use crate::views::shared::plot::Plot;
use api::{Path, Tree, TreeNode};
use games::AllGames;
use leptos::html::Div;
use leptos::prelude::*;
use math::{Number, Player};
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
    pub refusal: RwSignal<Option<String>>,
    /// The text, if it differs from the tree on show only in numbers that were changed here.
    renumbered: StoredValue<Option<String>>,
    /// The node to focus once the next tree is drawn: this one, or a player's last option in it.
    awaited: StoredValue<Option<(Path, Option<Player>)>>,
}

/// The name of a node in the document.
pub fn key(path: &[(Player, usize)]) -> String {
    path.iter().map(|(player, index)| format!("{}{index}", player.pick('L', 'R'))).collect()
}

impl Editor {
    pub fn new(app: App, plot: Plot) -> Self {
        let (element, pointed, refusal, renumbered, awaited) = Default::default();
        let editor = Self { app, plot, element, pointed, refusal, renumbered, awaited };
        Effect::new(move || {
            plot.report.track();
            editor.refusal.set(None);
            if untrack(|| plot.status.is_fresh()) {
                untrack(|| editor.focus_awaited());
            }
        });
        editor
    }

    pub fn with<T>(self, read: impl FnOnce(&Tree) -> Option<T>) -> Option<T> {
        read(self.plot.report.get()?.tree.as_ref()?)
    }

    pub fn node<T>(self, path: &Path, read: impl FnOnce(&TreeNode) -> T) -> Option<T> {
        self.with(|tree| tree.nodes.iter().find(|it| it.path == *path).map(read))
    }

    /// Whether the last change of the text was to a number in this tree.
    pub fn has_renumbered(self) -> bool {
        self.renumbered.read_value().as_ref() == Some(&self.app.link().position)
    }

    /// A path belongs to the tree on show, which may be of another position by now.
    fn is_current(self) -> bool {
        untrack(|| self.plot.status.is_fresh()) || self.has_renumbered()
    }

    pub fn open(self, path: &Path) {
        if self.is_current() {
            self.app.navigate(|link| {
                link.focus.path = path.clone();
                link.construction_stage = link.construction_stage.map(|_| 0);
            });
        }
    }

    pub fn unfold(self, path: &Path) {
        if self.is_current() {
            self.awaited.set_value(Some((path.clone(), None)));
            self.app.navigate(|link| link.unfolded.push(path.clone()));
        }
    }

    /// What the tree on show knows of the node at `path`, beyond its text.
    fn evaluated(self, path: &[(Player, usize)]) -> Evaluated {
        let known = self.node(&path.to_vec(), |node| {
            let is_number = node.thermograph.temperature == Number::MINUS_ONE;
            let number = is_number.then(|| node.thermograph.mean.clone());
            Evaluated { number, braces: node.in_braces.clone() }
        });
        known.unwrap_or(Evaluated { number: None, braces: None })
    }

    pub fn edit(self, path: &Path, edit: &TreeEdit) {
        if !self.is_current() {
            return;
        }
        let evaluate = |path: &[(Player, usize)]| untrack(|| self.evaluated(path));
        let text = match edit.apply(&self.app.link().position, path, &AllGames, &evaluate) {
            Ok(text) => text,
            Err(error) => return self.refusal.set(Some(error.to_string())),
        };
        let has_room = untrack(|| {
            self.with(|tree| Some(tree.has_room_at(tree.nodes.iter().find(|it| it.path == *path)?)))
        });
        let parent = &path[..path.len().saturating_sub(1)];
        // The paths that lead on from `reordered` name other nodes afterwards.
        let (change, reordered, mover) = match edit {
            TreeEdit::Set(_) => (Change::Editing, None, None),
            TreeEdit::Add(player, _) => (Change::Discrete, None, Some(*player)),
            TreeEdit::Remove => (Change::Discrete, Some(parent), None),
            TreeEdit::Swap | TreeEdit::Ko => (Change::Discrete, Some(&path[..]), None),
        };
        let kept = reordered.unwrap_or(path).to_vec();
        let is_renumbering = change == Change::Editing;
        self.renumbered.set_value(is_renumbering.then(|| text.clone()));
        self.awaited.set_value((!is_renumbering).then(|| (kept.clone(), mover)));
        self.app.change(change, |link| {
            let (opened, unfolded) = (link.focus.path.clone(), link.unfolded.clone());
            link.set_position(text);
            let cut =
                |path: Path| reordered.filter(|it| path.starts_with(it)).map_or(path, Vec::from);
            link.unfolded = unfolded.into_iter().map(cut).collect();
            link.focus.path = cut(opened);
            if has_room != Some(true) && !link.unfolded.contains(&kept) {
                link.unfolded.push(kept);
            }
        });
    }

    fn focus_awaited(self) -> Option<()> {
        let (path, mover) = self.awaited.write_value().take()?;
        let newest = self.with(|tree| {
            let children = &tree.nodes.iter().find(|it| it.path == path)?.children;
            let mut options = children.iter().map(|&child| &tree.nodes[child]);
            options.rfind(|it| mover.is_some() && it.mover() == mover).map(|it| it.path.clone())
        });
        let selector = format!("[data-node='{}'] > .face", key(&newest.unwrap_or(path)));
        let element = self.element.get()?;
        request_animation_frame(move || {
            let face = element.query_selector(&selector).ok().flatten();
            face.map(|face| face.unchecked_into::<HtmlElement>().focus());
        });
        Some(())
    }
}
