//! The figure as a file, the position as text, and the figure in an iframe.

use crate::app::App;
use crate::browser;
use crate::entry::BUDGET_METER;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::{block, button, checkbox, copy_button, maybe, picture, toned, trouble};
use crate::walls::{Pins, stage_of};
use leptos::prelude::*;
use thermograph_figure::{Scene, Size, WallsOptions};
use thermograph_link::{Link, View};
use thermograph_report::{Question, Spellings, Walls};

pub fn panel(app: App) -> AnyView {
    let walls =
        Job::<Walls>::new(app, move || app.ask(|link| Question::Walls(link.focus_in_view())));
    let spellings =
        Job::<Spellings>::new(app, move || app.ask(|link| Question::Spell(link.focus_in_view())));
    let pins = Pins::new(app);
    let (construction, tax_line) = (RwSignal::new(app.link().construction), RwSignal::new(true));
    let scene = Derived::new(move |_| {
        let (walls, link) = (walls.fresh()?, app.link());
        let mut options = WallsOptions::new(Size::PRINT);
        options.construction = construction.get();
        options.tax = tax_line.get().then(|| link.tax.max(walls.floor()));
        if link.view == View::Walls {
            (options.pins, options.stage) =
                (pins.outlines(), stage_of(&walls, link.step).filter(|_| options.construction));
        }
        Some(thermograph_figure::walls(&walls, &options))
    });
    let save = move |label, write: fn(&Scene)| {
        button("", label, move || scene.read_untracked().iter().for_each(write))
    };
    let has_scene = Derived::new(move |_| scene.read().is_some());
    let figure_controls = move || {
        let switches = vec![
            checkbox(
                "With the construction",
                move || construction.get(),
                move |on| construction.set(on),
            ),
            checkbox("With the tax line", move || tax_line.get(), move |on| tax_line.set(on)),
        ];
        let files = vec![
            toned("name", "Download"),
            save("SVG", |scene| {
                browser::download("thermograph.svg", "image/svg+xml", &scene.svg())
            }),
            save("PNG", |scene| browser::download_png("thermograph.png", scene)),
            save("TikZ", |scene| browser::download("thermograph.tex", "text/plain", &scene.tikz())),
        ];
        has_scene.get().then(|| block("stack", vec![block("row", switches), block("row", files)]))
    };
    let copies = move || {
        let texts = spellings.fresh()?;
        let spelled =
            [("Plain text", &texts.plain), ("LaTeX", &texts.latex), ("CGSuite", &texts.cgsuite)];
        let buttons = spelled.map(|(label, text)| {
            let text = text.clone();
            copy_button(label, move || text.clone())
        });
        Some(block("row", [toned("name", "Copy as")].into_iter().chain(buttons).collect()))
    };
    let iframe = copy_button("Copy iframe code", move || {
        let address = browser::address(&Link {
            embed: true,
            focus: app.link().focus_in_view(),
            ..app.link()
        })
        .replace('&', "&amp;");
        format!(
            "<iframe src=\"{address}\" width=\"640\" height=\"560\" title=\"Thermograph\"></iframe>"
        )
    });
    let preview = maybe(move || Some(block("paper", vec![picture(scene.read().as_ref()?)])));
    let embed = block("row", vec![toned("name", "Embed"), iframe]);
    block(
        "stack export",
        vec![
            trouble(app, walls.status, BUDGET_METER, None),
            preview,
            maybe(figure_controls),
            maybe(copies),
            embed,
        ],
    )
}
