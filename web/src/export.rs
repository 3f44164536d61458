//! The figure as a file, the position as text, and the figure in an iframe.

use crate::app::App;
use crate::browser;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::*;
use crate::walls::{Pins, stage_of};
use leptos::prelude::*;
use thermograph_figure::{Scene, Size, WallsOptions};
use thermograph_link::{Link, View};
use thermograph_report::{Question, Spellings, Walls};

pub fn panel(app: App) -> AnyView {
    let walls = Job::<Walls>::asking(app, |link| Question::Walls(link.focus_in_view()));
    let spellings = Job::<Spellings>::asking(app, |link| Question::Spell(link.focus_in_view()));
    let pins = Pins::new(app);
    let (construction, tax_line) = (RwSignal::new(app.link().construction), RwSignal::new(true));
    let scene = Derived::new(move || {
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
    let switch = |label, is_on: RwSignal<bool>| {
        checkbox(label, move || is_on.get(), move |on| is_on.set(on))
    };
    let figure_controls = move || {
        let switches = vec![
            switch("With the construction", construction),
            switch("With the tax line", tax_line),
        ];
        let files = vec![
            toned("name", "Download"),
            save("SVG", |scene| {
                browser::download("thermograph.svg", "image/svg+xml", &scene.svg())
            }),
            save("PNG", |scene| browser::download_png("thermograph.png", scene)),
            save("TikZ", |scene| browser::download("thermograph.tex", "text/plain", &scene.tikz())),
        ];
        stack([row(switches), row(files)])
    };
    let copies = move || {
        let texts = spellings.fresh()?;
        let spelled =
            [("Plain text", &texts.plain), ("LaTeX", &texts.latex), ("CGSuite", &texts.cgsuite)];
        let buttons = spelled.map(|(label, text)| {
            let text = text.clone();
            copy_button(label, move || text.clone())
        });
        Some(row([toned("name", "Copy as")].into_iter().chain(buttons)))
    };
    let iframe = copy_button("Copy iframe code", move || {
        let link = Link { embed: true, focus: app.link().focus_in_view(), ..app.link() };
        let address = browser::address(&link).replace('&', "&amp;");
        format!(
            "<iframe src=\"{address}\" width=\"640\" height=\"560\" title=\"Thermograph\"></iframe>"
        )
    });
    let preview = maybe(move || Some(block("paper", [picture(scene.read().as_ref()?)])));
    let embed = row([toned("name", "Embed"), iframe]);
    let controls = when(move || scene.read().is_some(), figure_controls);
    block("stack export", [trouble(walls.status), preview, controls, maybe(copies), embed])
}
