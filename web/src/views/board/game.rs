//! Playing the board against perfect play.

use super::{is_playable, region_name, strategies};
use crate::app::{App, Job};
use crate::ui::{
    self, block, button, checkbox, error_or_progress, game, keeping_focus, live, maybe, miniature,
    muted, note, player_choices, raise_budget, row, span, stack, text, warning, when,
};
use api::{Board, Choice, GameInPlay, PlayQuestion, PlayedMove, RegionInPlay, Request};
use leptos::prelude::*;
use math::Player;
use present::words;
use thermograph_reactive::Derived;
use web_sys::MouseEvent;

/// The index of a region and of its option.
type Move = (usize, usize);

#[derive(Clone, Copy)]
struct Table {
    app: App,
    /// The game, with the costs that come at once.
    job: Job<GameInPlay>,
    /// The same game with all the costs that the budget allows, if `job` left any out.
    priced: Job<GameInPlay>,
    /// A move chosen while a reply was awaited, and the moves that were on show then.
    early: StoredValue<Option<(Move, Vec<Move>)>>,
}

fn request(app: App, user: Player, is_hurried: bool) -> Option<Request<PlayQuestion>> {
    app.ask(|link| {
        let mut so_far = PlayQuestion::new(user, link.first);
        (so_far.moves, so_far.costs, so_far.is_hurried) = (link.moves.clone(), true, is_hurried);
        so_far
    })
}

pub fn card(app: App, board: Job<Board>) -> AnyView {
    let side = app.part(|link| link.side);
    let is_solved =
        Derived::new(move || board.fresh().is_some_and(|board| super::has_stops(&board)));
    let choose =
        move |side| app.navigate(|link| (link.side, link.moves) = (Some(side), Vec::new()));
    let sides = move || player_choices("Your side", "Play as _", move || side.get(), choose);
    let sides = when(is_playable(board), sides);
    let table = live(move || match (side.get(), is_solved.get()) {
        (Some(user), true) => untrack(|| table(app, user)),
        (None, true) => note("Take a side against perfect play. Who starts is set above."),
        (_, false) if board.report.get().is_some_and(|it| it.summary.has_ko) => note(
            "Where play can repeat there is no perfect play to face, since a board does not show the ko threats.",
        ),
        (_, false) if !board.status.is_fresh() && board.status.failure.read().is_none() => {
            note("Waiting for the exact search…")
        }
        (_, false) => note("Perfect play needs the exact search."),
    });
    ui::card("Play it", [sides, table])
}

impl Table {
    fn play(self, chosen: Move) {
        let Some(game) = self.job.report.get_untracked() else { return };
        let made = self.app.link().moves;
        if untrack(|| self.job.status.is_fresh()) {
            self.app.navigate(|link| link.moves = [&game.moves[..], &[chosen]].concat());
        } else if made.len() > game.moves.len() && self.job.status.failure.get_untracked().is_none()
        {
            self.early.set_value(Some((chosen, game.moves.clone())));
        }
    }

    /// Makes the early move, unless its region is no longer as it was seen.
    fn catch_up(self, game: &GameInPlay) {
        let Some((chosen, seen)) = self.early.write_value().take() else { return };
        let since = game.moves.strip_prefix(&seen[..]).unwrap_or_default();
        if !since.is_empty() && since.iter().all(|made| made.0 != chosen.0) {
            self.play(chosen);
        }
    }

    /// It needs no report, so that a move whose reply is out of reach can be taken back.
    fn undo(self, user: Player) {
        let legal = untrack(|| self.job.fresh()).map_or(usize::MAX, |game| game.moves.len());
        self.app.navigate(|link| {
            let own = usize::from(link.first != user)..link.moves.len().min(legal);
            own.step_by(2).next_back().into_iter().for_each(|last| link.moves.truncate(last));
        });
    }

    fn cost(self, (region, option): Move) -> String {
        let wording = self.app.wording();
        let cost_in = |game: &GameInPlay| {
            words::board::cost(game, game.regions.get(region)?.choices.get(option)?, wording)
        };
        let late = self.priced.fresh();
        let is_final = late.is_some() || self.priced.status.failure.read().is_some();
        let cost = self.job.report.get().iter().chain(&late).find_map(|it| cost_in(it));
        cost.unwrap_or(if is_final { "not known" } else { "…" }.into())
    }
}

fn table(app: App, user: Player) -> AnyView {
    let wording = app.wording();
    let job = Job::<GameInPlay>::new(app, move || request(app, user, true));
    let has_costs = app.part(|link| link.costs);
    let lacks_costs = move || has_costs.get() && job.fresh().is_some_and(|it| is_unpriced(&it));
    let priced = Job::new(app.with_background_worker(), move || {
        lacks_costs().then(|| request(app, user, false)).flatten()
    });
    let table = Table { app, job, priced, early: StoredValue::new(None) };
    Effect::new(move || job.fresh().into_iter().for_each(|game| untrack(|| table.catch_up(&game))));
    let show_costs = move |on| app.navigate(|link| link.costs = on);
    let costs = checkbox("Show what each move costs", move || has_costs.get(), show_costs);
    let restart = move || app.navigate(|link| link.moves.clear());
    let controls =
        row([button("", "Undo", move || table.undo(user)), button("", "Restart", restart), costs]);
    let status = maybe(move || Some(text(words::board::outlook(&*job.current()?, wording))));
    let status =
        view! { <p class="title outlook" role="status" data-testid="game-status">{status}</p> }
            .into_any();
    let latest = maybe(move || {
        let game = job.current()?;
        Some(game.played.last().map_or_else(|| muted("No move yet."), strategies::step))
    });
    let latest = view! { <p class="latest" data-testid="latest-move">{latest}</p> }.into_any();
    let regions = maybe(move || {
        let (game, has_costs) = (job.report.get()?, has_costs.get());
        let last = game.played.last().filter(|it| it.player != user);
        let row =
            |(index, it)| region(table, index, it, has_costs, last.filter(|it| it.region == index));
        Some(block("board", game.regions.iter().enumerate().map(row)))
    });
    let regions = keeping_focus("Your moves", regions);
    let class = move || if job.status.is_stale() { "stale" } else { "" }.to_string();
    let regions = view! { <div class=class>{regions}</div> }.into_any();
    let record = maybe(move || {
        let game = job.report.get()?;
        Some(stack(
            game.remark
                .iter()
                .map(present::words::play_remark)
                .map(warning)
                .chain([strategies::steps(&game.played, "game")]),
        ))
    });
    let missing = move || {
        let said = note("The costs of some moves are past the work budget.");
        block("banner", [said, live(move || raise_budget(app))])
    };
    let missing = when(move || priced.fresh().is_some_and(|it| is_unpriced(&it)), missing);
    // What comes and goes by itself stands below the moves, so that it cannot push them about.
    stack([
        controls,
        block("standing", [latest, status]),
        regions,
        error_or_progress(job.status),
        error_or_progress(priced.status),
        missing,
        record,
    ])
}

fn is_unpriced(game: &GameInPlay) -> bool {
    game.regions.iter().flat_map(|region| &region.choices).any(|choice| choice.cost.is_none())
}

fn region(
    table: Table,
    index: usize,
    region: &RegionInPlay,
    has_costs: bool,
    reply: Option<&PlayedMove>,
) -> AnyView {
    let wording = App::current().wording();
    let name = region_name(index);
    let choice = |(option, choice): (usize, &Choice)| {
        // By the second half of a double click, the button may stand for another move.
        let play =
            move |event: MouseEvent| _ = (event.detail() < 2).then(|| table.play((index, option)));
        let cost = move || live(move || span("cost", table.cost((index, option))));
        let cost = has_costs.then(|| vec![span("unseen", " · "), cost()]);
        let (label, drawing) = match &choice.picture {
            Some((action, after)) => (format!("{name}: {action}"), Some(miniature(after))),
            None => (format!("{name} to {}", choice.label), None),
        };
        view! { <button type="button" on:click=play>{drawing}{label}{cost}</button> }.into_any()
    };
    let choices = row(region.choices.iter().enumerate().map(choice));
    let position = row(region.diagram.iter().map(miniature).chain([game(&region.label)]));
    let heat = format!("{} {}", wording.temperature(), wording.number(&region.temperature));
    let heat = region.temperature.is_positive().then(|| muted(heat));
    let title = span(
        reply.map_or("title", |it| it.player.pick("title moved left", "title moved right")),
        &name,
    );
    block("in-play", [title, block("", [position].into_iter().chain(heat)), choices])
}
