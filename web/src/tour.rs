//! The examples, as a tour. Each stop is a link, and its figures are computed when it is shown.

use crate::app::App;
use crate::job::Job;
use crate::ui::*;
use leptos::prelude::*;
use thermograph::Player;
use thermograph_figure::{Size, common_top, thumbnail};
use thermograph_link::Link;
use thermograph_report::{Focus, Outline, Question, words};

struct Stop {
    title: &'static str,
    /// The link's fragment.
    state: &'static str,
    lesson: &'static str,
}

/// Links name a stop by its index, so new stops go at the end.
const STOPS: &[Stop] = &[
    Stop {
        title: "A plain switch",
        state: "g={6|2}&t=1",
        lesson: "Whoever moves takes the prize and pays the tax. Raise the tax until moving gains nothing: that height is the temperature.",
    },
    Stop {
        title: "A follow-up and its vertical wall",
        state: "g={10|{4|0}}&t=1",
        lesson: "At a low tax Left answers Right’s move, the two taxes cancel, and Right’s wall stands upright. Once the answer is not worth its tax, the wall leans.",
    },
    Stop {
        title: "The deep fight",
        state: "g={6|{5|{4|0}}}&t=1/2",
        lesson: "Right threatens a threat, and Left answers at once, so the big prize at the bottom never shows in the walls. Open Right’s option to go down a level.",
    },
    Stop {
        title: "A mast that is not midway",
        state: "g={5|{4|0}}&t=1/2",
        lesson: "Right’s move is always answered, so it costs Right nothing, and the mast stands on Right’s stop. The red stretch of the mast shows how long that lasts.",
    },
    Stop {
        title: "A wall starts at the reply",
        state: "g={{4|2}|0}&t=0",
        lesson: "Left’s wall starts at 2, not at 4 or 3: after Left moves, it is Right’s turn.",
    },
    Stop {
        title: "Both kinds of bend",
        state: "g={7,{14|6}|{0|-4}}&t=3",
        lesson: "At the diamond Left changes to another move. At the rings nobody changes anything: the bend comes from the option’s own wall.",
    },
    Stop {
        title: "A hidden number",
        state: "g={6|{4|{9|1}}}&t=1/4",
        lesson: "Right’s option looks like a fight, but neither player wants to move in it. It is a number, and the position is a plain switch.",
    },
    Stop {
        title: "Temperatures do not add",
        state: "g={4|0}+{2|0}&t=1/2&pin={4|0}&pin={2|0}&lines=0",
        lesson: "The mean of a sum is the sum of the means. But a sum is never hotter than its hottest part, and its walls are a computation of their own.",
    },
];

fn link_to(index: usize) -> Link {
    Link { tour: Some(index), ..Link::read(STOPS[index].state).0 }
}

pub fn gallery(app: App) -> AnyView {
    let stop = |(index, stop): (usize, &Stop)| {
        let link = link_to(index);
        let request = untrack(|| app.request(&link.position, Question::Outline(Focus::default())));
        let job = Job::<Outline>::new(app, move || Some(request.clone()));
        let drawing = move || {
            let Outline { label, thermograph, .. } = &*job.report.get()?;
            let top = common_top([&thermograph.temperature]);
            let span =
                (thermograph.stop(Player::Left) - thermograph.stop(Player::Right)).max(top.clone());
            let size = Size { width: 84, height: 76 };
            Some(picture(&thumbnail(label, thermograph, size, (&top, &span), None)))
        };
        let facts = move || {
            let Outline { thermograph, .. } = &*job.report.get()?;
            let [temperature, mean] =
                [&thermograph.temperature, &thermograph.mean].map(words::number);
            Some(muted(format!("temperature {temperature} · mean {mean}")))
        };
        let words =
            block("words", [toned("title", stop.title), game(link.position.clone()), maybe(facts)]);
        view! { <li><a href=link.write() on:click=move |_| app.dialog.set(None)><div class="thumb" aria-hidden="true">{maybe(drawing)}</div>{words}</a></li> }
            .into_any()
    };
    let stops: Vec<_> = STOPS.iter().enumerate().map(stop).collect();
    view! { <ol class="gallery">{stops}</ol> }.into_any()
}

/// The lesson of the stop that is open.
pub fn banner(app: App) -> AnyView {
    let current = app.part(|link| link.tour.filter(|&index| index < STOPS.len()));
    maybe(move || {
        let index = current.get()?;
        let go = move |label, to: usize| {
            button("", label, move || app.go(|link| *link = link_to(to % STOPS.len())))
        };
        let title =
            toned("title", format!("{} of {} · {}", index + 1, STOPS.len(), STOPS[index].title));
        let leave = button("", "End tour", move || app.go(|link| link.tour = None));
        let previous = go("Previous stop", index + STOPS.len() - 1);
        let buttons = row([previous, go("Next stop", index + 1), leave]);
        Some(block("banner", [block("", [title, note(STOPS[index].lesson)]), buttons]))
    })
}
