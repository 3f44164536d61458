//! The controls that lie over one node of the drawn tree.

use super::editor::{Editor, key};
use super::number;
use crate::app::App;
use crate::ui::when;
use api::{Path, TreeNode};
use leptos::prelude::*;
use math::Player;
use present::figures::{self, TreeLayout};
use present::words;
use syntax::TreeEdit;
use thermograph_reactive::{Derived, unsubscribe_on_cleanup};
use web_sys::{HtmlElement, MouseEvent};

/// What decides a node's controls. While it stays the same they stay, and keep their focus.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Kind {
    path: Path,
    is_leaf: bool,
    is_editable: bool,
    takes_moves: bool,
    is_ko: bool,
}

impl Kind {
    pub fn of(node: &TreeNode) -> Self {
        let TreeNode { is_leaf, is_editable, takes_moves, is_ko, .. } = *node;
        Self { path: node.path.clone(), is_leaf, is_editable, takes_moves, is_ko }
    }
}

pub fn controls(editor: Editor, layout: Derived<Option<TreeLayout>>, kind: Kind) -> AnyView {
    let wording = App::current().wording();
    let path = StoredValue::new(kind.path.clone());
    let place = Derived::new(move || {
        let index =
            editor.with(|tree| tree.nodes.iter().position(|it| it.path == *path.read_value()));
        let Some((index, layout)) = index.zip(layout.get()) else { return [0.0; 4] };
        let ([x, y, width, height], size) = (layout.place(index), layout.size);
        let [x, width] = [x - width / 2.0, width].map(|it| 100.0 * it / f64::from(size.width));
        let [y, height] = [y - height / 2.0, height].map(|it| 100.0 * it / f64::from(size.height));
        [x, y, width, height]
    });
    // The security policy refuses a style attribute, but not its properties one by one.
    let [left, top, width, height] = [0, 1, 2, 3].map(|index| {
        move || {
            unsubscribe_on_cleanup();
            format!("{:.2}%", place.get()[index])
        }
    });
    let point = move |is_on: bool| {
        let Some(path) = path.try_get_value() else { return };
        let opened = editor.app.link().focus.path;
        let option = path.split_last().filter(|(_, parent)| is_on && **parent == opened);
        editor.plot.frame.pointed.set(option.map(|(step, _)| figures::option_key(step.0, step.1)));
        editor.pointed.set(is_on.then_some(path));
    };
    let name = words::tree::way_to(&kind.path, wording);
    let face = match kind.is_leaf && kind.is_editable {
        true => number::field(editor, path, format!("Score {name}")),
        false => opener(editor, path, format!("Open the walls {name}")),
    };
    let is_folded = move || editor.node(&path.read_value(), |it| it.is_folded) == Some(true);
    let more = format!("Show more moves {name}");
    let unfold = move || tool("unfold", "", more.clone(), move || editor.unfold(&path.get_value()));
    view! {
        <div class="node" style:left=left style:top=top style:width=width style:height=height data-node=key(&kind.path)
            on:pointerenter=move |_| point(true) on:focusin=move |_| point(true) on:focusout=move |_| point(false)
            on:pointerleave=move |event| if event.pointer_type() != "touch" { point(false) }>
            {face}{when(is_folded, unfold)}
            <div class="tools" data-about-draft="">{tools(editor, &kind, path)}</div>
        </div>
    }
    .into_any()
}

fn opener(editor: Editor, path: StoredValue<Path>, name: String) -> AnyView {
    let click = move |event: MouseEvent| {
        // Safari does not focus a button that is clicked, and the focus is what shows the tools.
        let _ = event_target::<HtmlElement>(&event).focus();
        editor.open(&path.get_value());
    };
    view! { <button type="button" class="face" aria-label=name on:click=click></button> }.into_any()
}

fn tools(editor: Editor, kind: &Kind, path: StoredValue<Path>) -> Vec<AnyView> {
    let wording = App::current().wording();
    let edit = move |edit| editor.edit(&path.get_value(), &edit);
    let add = |player: Player| {
        let name = format!("Add a move for {}", wording.name(player));
        tool(player.pick("add left", "add right"), "+", name, move || {
            let to = untrack(|| editor.node(&path.get_value(), |it| it.better_move(player)));
            to.into_iter().for_each(|to| edit(TreeEdit::Add(player, to)));
        })
    };
    let mut tools = Vec::from_iter(Player::BOTH.into_iter().filter(|_| kind.takes_moves).map(add));
    if kind.is_editable && kind.is_leaf {
        tools.push(tool("ko", "ko", "Make it a ko".into(), move || edit(TreeEdit::Ko)));
    } else if kind.is_editable && !kind.is_ko {
        tools.push(tool("swap", "⇄", "Swap the players".into(), move || edit(TreeEdit::Swap)));
    }
    if kind.is_editable && !(kind.is_leaf && kind.path.is_empty()) {
        let name = if kind.path.is_empty() { "Start again from 0" } else { "Remove this move" };
        tools.push(tool("remove", "×", name.into(), move || edit(TreeEdit::Remove)));
    }
    tools
}

fn tool(
    class: &'static str,
    sign: &'static str,
    name: String,
    act: impl Fn() + 'static,
) -> AnyView {
    fn erased(
        class: &'static str,
        sign: &'static str,
        name: String,
        act: Box<dyn Fn()>,
    ) -> AnyView {
        // The second half of a double click would hit whatever has come under the pointer.
        let click = move |event: MouseEvent| _ = (event.detail() != 2).then(&act);
        // A press must leave the focus on the node, or the tool would vanish before the click.
        view! {
            <button type="button" class=class aria-label=name.clone() title=name
                on:mousedown=|event| event.prevent_default() on:click=click>{sign}</button>
        }
        .into_any()
    }
    erased(class, sign, name, Box::new(act))
}
