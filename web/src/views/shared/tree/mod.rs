//! The game tree beside the walls: best play at the tax, and an editor.

mod editor;
mod node;
mod number;

use crate::app::{App, UndoDirection};
use crate::ui::{Frame, block, button, live, paragraph, player_choices, span, spread, text, when};
use crate::views::shared::plot::Plot;
use editor::Editor;
use leptos::prelude::*;
use math::Player;
use present::figures::{self, TreeLayout};
use present::words::{self, Sentence};
use thermograph_reactive::Derived;

/// The height in pixels of the cards over and under the tree, less that of the walls' own slider.
const NEIGHBOURS: f64 = 150.0;
/// In a card of this many pixels, a tree of pictures shrinks so far before it scrolls.
const WIDE_CARD: u32 = 450;
const LEAST_SCALE: f64 = 0.7;

pub fn card(app: App, plot: Plot) -> AnyView {
    let wording = app.wording();
    let editor = Editor::new(app, plot);
    let frame = Frame::under(Derived::new(move || plot.banners.get() + NEIGHBOURS), 0.56, 220.0);
    let layout = Derived::new(move || {
        editor.with(|it| Some(TreeLayout::new(it, frame.size.get(), wording)))
    });
    let starter = app.part(|link| link.starter);
    let drawing = frame.follow_bare("The game tree", plot.dial, move |size| {
        editor.with(|tree| Some(figures::tree(tree, size, starter.get(), wording)))
    });
    let width = move || {
        let (width, room) =
            (layout.read().as_ref().map_or(0, |it| it.size.width), frame.size.get().width);
        let has_pictures = editor.with(|tree| tree.nodes[0].diagram.as_ref().map(drop)).is_some();
        let least_scale = if has_pictures && room >= WIDE_CARD { LEAST_SCALE } else { 1.0 };
        format!("{:.1}%", 100.0 * (least_scale * f64::from(width) / f64::from(room)).max(1.0))
    };
    let kinds = Derived::new(move || {
        editor.with(|tree| Some(tree.nodes.iter().map(node::Kind::of).collect::<Vec<_>>()))
    });
    let nodes = view! {
        <For each=move || kinds.get().unwrap_or_default() key=Clone::clone
            children=move |kind| node::controls(editor, layout, kind) />
    };
    let sheet = view! {
        <div class="tree" data-testid="tree" role="group" aria-label="Game tree" inert=move || plot.status.is_stale() && plot.status.failure.read().is_some() node_ref=editor.element>
            <div class="tree-sheet" style:width=width>{drawing}{nodes}</div>
        </div>
    };
    centre_on_root(editor, layout);
    let choose = move |starter| app.navigate(|link| link.starter = starter);
    let starters =
        player_choices("Best play when", "_ starts", move || Some(starter.get()), choose);
    let title = view! { <h2>"The game, and best play"</h2> }.into_any();
    let parts = [spread(title, starters), frame.holding(sheet.into_any()), remarks(app, editor)];
    block("card game-tree", parts)
}

/// A tree too wide for its card opens on its root.
fn centre_on_root(editor: Editor, layout: Derived<Option<TreeLayout>>) {
    let share = Derived::new(move || {
        layout.read().as_ref().map(|it| it.place(0)[0] / f64::from(it.size.width))
    });
    Effect::new(move || {
        let Some((element, share)) = editor.element.get().zip(share.get()) else { return };
        request_animation_frame(move || {
            if element.matches(":hover, :focus-within") == Ok(false) {
                let root = share * f64::from(element.scroll_width());
                element.set_scroll_left(root as i32 - element.client_width() / 2);
            }
        });
    });
}

fn remarks(app: App, editor: Editor) -> AnyView {
    let wording = app.wording();
    let hint = live(move || {
        let of_pointed = editor.with(|tree| {
            let pointed = editor.pointed.get()?;
            words::tree::remark(tree, tree.nodes.iter().find(|it| it.path == pointed)?, wording)
        });
        let is_editable = editor.with(|tree| Some(tree.nodes[0].takes_moves)) == Some(true);
        let usual = match is_editable {
            _ if editor.plot.has_both.get()
                && editor.with(|it| it.ko_lines.as_ref().map(drop)).is_some() =>
            {
                &format!("The tree is for {} as komaster.", wording.name(Player::Left))
            }
            true => "Choose a number to change it, or to add a move.",
            false => {
                "Choose a position to open its walls. This tree is worked out, so edit the text to change it."
            }
        };
        match editor.refusal.get() {
            _ if editor.plot.status.failure.read().is_some() => {
                text("This is the last tree that could be drawn. Mend the text, or undo.")
            }
            Some(cause) => span("complaint", cause),
            None => text(of_pointed.unwrap_or(usual.into())),
        }
    });
    let has_grey = move || {
        editor.with(|tree| tree.nodes.iter().find_map(|it| it.dropped.as_ref().map(drop))).is_some()
    };
    let legend = || {
        let grey =
            Sentence::new("Grey moves are never needed, being ").term("dominated", "dominated");
        paragraph(
            "note",
            grey.say(" or ").term("reversible", "reversible").say(". Choose one to see why."),
        )
    };
    let is_unfolded = move || app.with(|link| !link.unfolded.is_empty());
    let refold = move || {
        button("link", "Fold the tree again", move || app.navigate(|link| link.unfolded.clear()))
    };
    let hint =
        view! { <p class="note hint" data-testid="tree-hint" data-about-draft="">{hint}</p> };
    let undo = view! {
        <button type="button" class="small" data-about-draft="" hidden=move || !app.can_undo_or_redo(UndoDirection::Undo) on:click=move |_| app.undo_or_redo(UndoDirection::Undo)>"Undo"</button>
    };
    let hint = block("with-undo", [hint.into_any(), undo.into_any()]);
    block("words", [hint, when(has_grey, legend), when(is_unfolded, refold)])
}
