//! The controls that lie over one node of the drawn tree.

use super::editor::{Editor, node_name};
use super::number;
use super::tools::{Abilities, editing_tools, unfold_tool};
use api::{Path, TreeNode};
use leptos::prelude::*;
use model::tree_geometry::NodeBox;
use present::figures::{self, TreeLayout};
use present::words;
use thermograph_reactive::{Derived, unsubscribe_on_cleanup};
use web_sys::{HtmlElement, MouseEvent, PointerEvent};

/// What decides a node's controls. While it stays the same they stay, and keep their focus.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NodeKey {
    path: Path,
    abilities: Abilities,
}

impl NodeKey {
    pub fn of(node: &TreeNode) -> Self {
        Self { path: node.path.clone(), abilities: Abilities::of(node) }
    }
}

pub fn controls(editor: Editor, layout: Derived<Option<TreeLayout>>, key: NodeKey) -> AnyView {
    let name = node_name(&key.path);
    let way_here = words::tree::way_to(&key.path, editor.app.wording());
    let path = StoredValue::new(key.path);
    let place = Derived::new(move || node_box(editor, layout, &path.read_value()));
    let face = if key.abilities.is_editable_number() {
        number::field(editor, path, format!("Score {way_here}"))
    } else {
        opener(editor, path, format!("Open the walls {way_here}"))
    };
    let unfold = unfold_tool(editor, path, format!("Show more moves {way_here}"));
    let tools = editing_tools(editor, path, key.abilities);
    let leave = move |event: PointerEvent| {
        if event.pointer_type() != "touch" {
            stop_pointing(editor, path);
        }
    };
    // The security policy refuses a style attribute, but not its properties one by one.
    view! {
        <div
            class="node"
            style:left=percentage(place, |place| place.left)
            style:top=percentage(place, |place| place.top)
            style:width=percentage(place, |place| place.width)
            style:height=percentage(place, |place| place.height)
            data-node=name
            on:pointerenter=move |_| point_at(editor, path)
            on:focusin=move |_| point_at(editor, path)
            on:focusout=move |_| stop_pointing(editor, path)
            on:pointerleave=leave
        >
            {face}
            {unfold}
            <div class="tools" data-about-draft="">{tools}</div>
        </div>
    }
    .into_any()
}

/// A node that has just left the tree has an empty box, until its controls go too.
fn node_box(editor: Editor, layout: Derived<Option<TreeLayout>>, path: &Path) -> NodeBox {
    let index = editor.with_tree(|tree| tree.nodes.iter().position(|node| node.path == *path));
    match (index.flatten(), &*layout.read()) {
        (Some(index), Some(layout)) => NodeBox::new(layout.place(index), layout.size),
        _ => NodeBox::default(),
    }
}

fn percentage(place: Derived<NodeBox>, measure: fn(NodeBox) -> f64) -> impl Fn() -> String + Copy {
    move || {
        unsubscribe_on_cleanup();
        format!("{:.2}%", measure(place.get()))
    }
}

/// An option of the position whose walls are on show lights up in that figure too.
fn point_at(editor: Editor, path: StoredValue<Path>) {
    let Some(path) = path.try_get_value() else { return };
    let option_key = match path.split_last() {
        Some((&(player, index), parent)) if parent == editor.app.link().focus.path => {
            Some(figures::option_key(player, index))
        }
        _ => None,
    };
    editor.plot.frame.pointed.set(option_key);
    editor.pointed.set(Some(path));
}

fn stop_pointing(editor: Editor, path: StoredValue<Path>) {
    // A node that is taken off the page loses the focus after it has been disposed of.
    if path.try_get_value().is_some() {
        editor.plot.frame.pointed.set(None);
        editor.pointed.set(None);
    }
}

fn opener(editor: Editor, path: StoredValue<Path>, label: String) -> AnyView {
    let open = move |click: MouseEvent| {
        // Safari does not focus a button that is clicked, and the focus is what shows the tools.
        let _ = event_target::<HtmlElement>(&click).focus();
        editor.open(&path.get_value());
    };
    view! { <button type="button" class="face" aria-label=label on:click=open></button> }.into_any()
}
