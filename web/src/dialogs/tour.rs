//! *Learn*: the tour. Each stop is a link, and its figures are computed when it is shown.

use crate::app::{App, Job};
use crate::browser;
use crate::ui::{
    block, button, game, glossed_note, maybe, muted, open_glossary, picture, row, span, stack,
};
use api::{Focus, Outline, Question, Request};
use leptos::prelude::*;
use math::Player;
use present::words;
use present::{Size, common_top, thumbnail};
use thermograph_link::Link;
use web_sys::MouseEvent;

struct Stop {
    title: &'static str,
    lesson: &'static str,
}

/// What is said at each of `Link::tour_stop`.
const STOPS: &[Stop] = &[
    Stop {
        title: "A plain switch",
        lesson: "Whoever moves takes the prize and pays the tax. Raise the tax until moving gains nothing: that height is the temperature.",
    },
    Stop {
        title: "A follow-up and its vertical wall",
        lesson: "At a low tax Left answers Right’s move, the two taxes cancel, and Right’s wall stands upright. Once the answer is not worth its tax, the wall leans.",
    },
    Stop {
        title: "The deep fight",
        lesson: "Right threatens a threat, and Left answers at once, so the big prize at the bottom never shows in the walls. Open Right’s option to go down a level.",
    },
    Stop {
        title: "A mast that is not midway",
        lesson: "Right’s move is always answered, so it costs Right nothing, and the mast stands on Right’s stop. The red stretch of the mast shows how long that lasts.",
    },
    Stop {
        title: "A wall starts at the reply",
        lesson: "Left’s wall starts at 2, not at 4 or 3: after Left moves, it is Right’s turn.",
    },
    Stop {
        title: "Both kinds of bend",
        lesson: "At the diamond Left changes to another move. At the rings nobody changes anything: the bend comes from the option’s own wall.",
    },
    Stop {
        title: "A hidden number",
        lesson: "Right’s option looks like a fight, but neither player wants to move in it. It is a number, and the position is a plain switch.",
    },
    Stop {
        title: "Temperatures do not add",
        lesson: "The mean of a sum is the sum of the means. But a sum is never hotter than its hottest part, and its walls are a computation of their own.",
    },
    Stop {
        title: "How a wall is built",
        lesson: "Take each move, see what the opponent gets by replying, and take off the tax. Press Next in the figure to watch each wall grow, with its algebra beside it.",
    },
    Stop {
        title: "Why a vertical wall is sente",
        lesson: "Right’s move leaves a threat bigger than anything else, so Left answers and Right keeps the turn. That is sente. Raise the ambient until Left stops answering.",
    },
    Stop {
        title: "The foot and the crossover",
        lesson: "Left answers only up to the crossover. Its height is not simply the follow-up’s temperature: it also depends on the foot, the lowest stretch of the follow-up’s wall.",
    },
    Stop {
        title: "Why the hottest move can lose",
        lesson: "A temperature is an average over many boards. On one board it also matters who gets the last big move. Take a side under Play it, and try the hottest region first.",
    },
    Stop {
        title: "Test a rule on a whole family",
        lesson: "A rule that fits a few examples may still be false. The census tries each reading of the crossover on every position of a family, and shows the smallest failures.",
    },
    Stop {
        title: "Why a move in a one-point ko is worth 1/3",
        lesson: "Left ends this ko in one move. Right needs two, to take it and to win it. So three moves lie between the two results, which are one point apart: a third of a point a move.",
    },
    Stop {
        title: "A two-stage ko",
        lesson: "Right must take two kos in a row before winning. The results are four points and four moves apart, so a move is worth 1. The ko is placid: change the komaster, and the top of the figure stays put.",
    },
    Stop {
        title: "A hyperactive ko",
        lesson: "Right’s way to win leads through a second ko. If Left is komaster Right never gets there, and if Right is, it is a big fight. The two masts stand apart, so the mean depends on the ko threats.",
    },
];

fn visit(app: App, index: usize) {
    if let Some(stop) = Link::tour_stop(index) {
        app.navigate(|link| *link = Link { wording: link.wording, ..stop });
    }
}

pub fn gallery(app: App) -> AnyView {
    let stop = |(index, stop): (usize, &Stop)| {
        let link = Link::tour_stop(index)?;
        let mut request = Request::new(&link.position, Question::Outline(Focus::default()));
        request.komaster = Some(link.komaster.player());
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
            Some(muted(format!(
                "{} {temperature} · {} {mean}",
                words::temperature(),
                words::mean()
            )))
        };
        let words = block(
            "words",
            [span("title", words::worded(stop.title)), game(link.position.clone()), maybe(facts)],
        );
        let address = link.write();
        let click = move |event: MouseEvent| {
            if browser::intercept_plain_click(&event) {
                app.show("examples", false);
                visit(app, index);
            }
        };
        Some(view! { <li><a href=address on:click=click><div class="thumb" aria-hidden="true">{maybe(drawing)}</div>{words}</a></li> }
            .into_any())
    };
    let stops: Vec<_> = STOPS.iter().enumerate().filter_map(stop).collect();
    let begin = move || {
        app.welcome.set_wanted(true);
        app.navigate(|link| *link = Link { wording: link.wording, ..Link::read("").0 });
    };
    let glossary = move || open_glossary(app, words::GLOSSARY[0].key);
    let notation = move || {
        app.show("examples", false);
        app.show("notation", true);
    };
    let ways = row([
        button("", "Back to the first example", begin),
        button("", "Glossary", glossary),
        button("", "Notation", notation),
    ]);
    stack([ways, view! { <ol class="gallery">{stops}</ol> }.into_any()])
}

/// The lesson of the stop that is open.
pub fn banner(app: App) -> AnyView {
    let current =
        app.part(|link| link.tour.filter(|&index| index < STOPS.len()).zip(Some(link.wording)));
    maybe(move || {
        let (index, _) = current.get()?;
        let go = move |label, to: usize| button("", label, move || visit(app, to % STOPS.len()));
        let title = span(
            "title",
            format!("{} of {} · {}", index + 1, STOPS.len(), words::worded(STOPS[index].title)),
        );
        let leave = button("", "End tour", move || app.navigate(Link::leave_tour));
        let previous = go("Previous stop", index + STOPS.len() - 1);
        let buttons = row([previous, go("Next stop", index + 1), leave]);
        Some(block(
            "banner lesson",
            [block("", [title, glossed_note(words::worded(STOPS[index].lesson))]), buttons],
        ))
    })
}
