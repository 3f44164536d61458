//! Choosing the pool. A census can be long, so it waits for Run.

use super::claim;
use super::fields::{Fields, shown};
use crate::app::{App, Status};
use crate::ui::{
    EditableTexts, block, button, choices, error_or_progress_with, live, maybe, muted, note,
    player_choices, row, span, stack,
};
use api::Field;
use api::census::{Pool, RandomGames};
use leptos::prelude::*;
use math::Player;
use present::census::PRESETS;
use rules::Rules;
use std::sync::Arc;
use thermograph_link::Link;

const TEMPLATE: [Field; 3] = [Field::Position, Field::Ranges, Field::Orderings];
/// The pools that have no template. They follow the presets.
const OTHER_POOLS: [&str; 3] = ["A real game", "Born by day n", "Random games"];
const RANDOM_COUNTS: [usize; 4] = [100, 1000, 10_000, 100_000];

fn other_pool(link: &Link) -> Option<usize> {
    [link.cells, link.day, link.random].iter().position(Option::is_some)
}

fn texts_of(preset: &present::census::Preset, mover: Player) -> [&'static str; 3] {
    let texts = preset.texts(mover);
    [texts.template, texts.ranges, texts.orderings]
}

fn preset_with(texts: [&str; 3], mover: Player) -> Option<usize> {
    PRESETS.iter().position(|preset| texts == texts_of(preset, mover))
}

fn set_preset(link: &mut Link, index: usize) {
    [link.template, link.ranges, link.orderings] =
        texts_of(&PRESETS[index], link.mover).map(String::from);
}

#[derive(Clone, Copy)]
pub struct Form {
    pub app: App,
    pub fields: Fields,
    status: Status,
}

impl Form {
    /// The order and the filters outlive a pool, but a page or a spot of it means nothing in another.
    fn change(self, edit: &dyn Fn(&mut Link)) {
        self.app.navigate(|link| {
            let before = link.clone();
            edit(link);
            if *link != before {
                (link.table.page, link.table.spots) = (0, Vec::new());
            }
        });
    }

    /// Runs what is typed, after `edit`. The typing is made a step first, so Back or Ctrl+Z returns to it.
    pub fn run(self, edit: &dyn Fn(&mut Link)) {
        let mut after = self.app.link();
        edit(&mut after);
        self.change(&|link| self.fields.write(link, shown(&after)));
        self.change(edit);
        self.fields.revert();
        if self.status.failure.read_untracked().is_some() {
            self.status.retry();
        }
    }

    pub fn run_typed(self) {
        self.run(&|_| {});
    }

    fn choose_pool(self, index: usize) {
        self.run(&|link| {
            link.use_template();
            match index.checked_sub(PRESETS.len()) {
                None => set_preset(link, index),
                Some(0) => link.cells = Some(link.rules.description().census.usual),
                Some(1) => link.day = Some(Pool::MAX_DAY),
                Some(_) => link.random = Some(RandomGames::default().count),
            }
        });
    }

    /// A preset turns round with its mover. Anything else is run as it is typed.
    fn choose_mover(self, mover: Player) {
        self.run(&|link| {
            link.set_mover(mover);
            let preset =
                preset_with([&link.template, &link.ranges, &link.orderings], mover.opponent());
            preset.into_iter().for_each(|it| set_preset(link, it));
        });
    }

    /// A choice of one of `values` for a number in the link.
    fn numbers(
        self,
        name: &'static str,
        values: Vec<usize>,
        place: fn(&mut Link) -> &mut usize,
    ) -> AnyView {
        let (labels, listed) = (values.iter().map(usize::to_string).collect(), values.clone());
        let chosen =
            move || listed.iter().position(|it| it == place(&mut self.app.with(Link::clone)));
        let choose = move |index: usize| self.run(&|link| *place(link) = values[index]);
        row([span("name", name), choices(name, labels, chosen, choose)])
    }
}

pub fn card(app: App, fields: Fields, status: Status) -> AnyView {
    let wording = app.wording();
    let form = Form { app, fields, status };
    let (other, mover) = (app.part(other_pool), app.part(|link| link.mover));
    let typed_preset = move |mover| {
        preset_with(TEMPLATE.map(|it| fields.typed(it).get()).each_ref().map(String::as_str), mover)
    };
    let chosen = move || match other.get() {
        Some(index) => Some(PRESETS.len() + index),
        None => typed_preset(mover.get()).filter(|_| !fields.are_edited()),
    };
    let titles = PRESETS.iter().map(|preset| preset.title).chain(OTHER_POOLS).map(String::from);
    let movers = player_choices(
        "Mover",
        "_ moves",
        move || Some(mover.get()),
        move |it| form.choose_mover(it),
    );
    let top = choices("Presets", titles.collect(), chosen, move |it| form.choose_pool(it));
    let inputs = live(move || {
        let Some(other) = other.get() else {
            return block(
                "row form pool",
                TEMPLATE.map(|it| fields.show(it, move || form.run_typed())),
            );
        };
        let back = button("link", "Back to the template", move || form.change(&Link::use_template));
        untrack(|| [real_games, small_games, random_games][other](form, back))
    });
    // The mover may have been changed in the Sente view, or in the address.
    let mirror = maybe(move || {
        let mover = mover.get();
        let index = typed_preset(mover.opponent()).filter(|_| other.read().is_none())?;
        let remark =
            note(format!("This preset is written for {}’s moves.", wording.name(mover.opponent())));
        Some(row([
            remark,
            button("", format!("Mirror it for {}", wording.name(mover)), move || {
                form.choose_pool(index)
            }),
        ]))
    });
    let texts = EditableTexts {
        read: Arc::new(move |field| fields.in_link(field)),
        write: Arc::new(move |field, fixed| {
            fields.typed(field).set(fixed);
            form.run_typed();
        }),
    };
    let place = maybe(move || {
        let field = status.failure.get().filter(|it| it.end > 0)?.field;
        Some(span("name", format!("In “{}”:", Fields::label(field))))
    });
    let trouble =
        block("trouble-in", [place, error_or_progress_with(status, super::METER, Some(texts))]);
    block("card stack", [top, inputs, mirror, claim::controls(form, movers, trouble)])
}

fn real_games(form: Form, back: AnyView) -> AnyView {
    let rules = form.app.part(|link| link.rules);
    let titles = Rules::all().map(|it| it.description().title.into()).collect();
    let choose = move |index| {
        let own = Rules::all().nth(index).unwrap_or(Rules::DEFAULT);
        form.run(&|link| (link.rules, link.cells) = (own, Some(own.description().census.usual)))
    };
    let games =
        choices("Game", titles, move || Rules::all().position(|it| it == rules.get()), choose);
    let sizes = live(move || {
        let range = &rules.get().description().census;
        let sizes = form
            .numbers("Most cells", (1..=range.most).collect(), |link| link.cells.get_or_insert(0));
        let members = range.members;
        let said = live(move || {
            note(match form.app.with(|link| link.inquiry.tests_something()) {
                true => format!("Each {members} is tested, and again with the players swapped."),
                false => format!(
                    "Each {members} is taken once, up to symmetry and swapping the players."
                ),
            })
        });
        row([sizes, said])
    });
    stack([games, row([sizes, back])])
}

fn small_games(form: Form, back: AnyView) -> AnyView {
    let days = form
        .numbers("Born by day", (1..=Pool::MAX_DAY).collect(), |link| link.day.get_or_insert(0));
    row([
        days,
        note("Every game that can last no more moves than that is taken as the follow-up."),
        back,
    ])
}

fn random_games(form: Form, back: AnyView) -> AnyView {
    let seed = live(move || muted(format!("seed {}", form.app.with(|link| link.seed))));
    row([
        form.numbers("Games", RANDOM_COUNTS.into(), |link| link.random.get_or_insert(0)),
        form.numbers("Depth", (1..=RandomGames::MAX_DEPTH).collect(), |link| &mut link.depth),
        button("", "Deal again", move || form.run(&|link| link.seed = link.seed.wrapping_add(1))),
        seed,
        back,
    ])
}
