//! The grid itself: painted by mouse, touch or keys, with regions tinted and dominoes drawn on it.

use crate::app::App;
use crate::history::Change;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::{block, maybe, toned};
use leptos::html::Div;
use leptos::prelude::*;
use thermograph::Player;
use thermograph::domineering::{Domino, Grid};
use thermograph_report::{GridReport, words};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

pub const TINTS: [&str; 5] = ["tint one", "tint two", "tint three", "tint four", "tint five"];

type Cell = (usize, usize);

#[derive(Clone, Copy)]
pub struct Canvas {
    pub app: App,
    pub grid: Derived<Option<Grid>>,
    pub job: Job<GridReport>,
    pub best: Derived<Vec<Domino>>,
    /// Whose domino a click places. With none, a click paints.
    pub tool: RwSignal<Option<Player>>,
}

impl Canvas {
    pub fn set(self, change: Change, grid: &Grid) {
        self.app.change(change, |link| link.set_position(words::grid_term(grid)));
    }

    pub fn play(self, domino: Domino) {
        self.grid
            .get_untracked()
            .iter()
            .for_each(|grid| self.set(Change::Step, &grid.after(domino)));
    }

    fn paint(self, cell: Cell, free: bool) {
        let Some(old) = self.grid.get_untracked().filter(|old| old.is_free(cell.0, cell.1) != free)
        else {
            return;
        };
        let is_free =
            |row, column| if (row, column) == cell { free } else { old.is_free(row, column) };
        self.set(Change::Editing, &Grid::new(old.rows(), old.columns(), &is_free));
    }

    /// Uses the tool on `cell`. If that paints, tells whether it made the cell free.
    fn touch(self, cell: Cell) -> Option<bool> {
        let grid = self.grid.get_untracked()?;
        if let Some(player) = self.tool.get_untracked() {
            self.play(
                grid.dominoes(player).filter(|domino| domino.cells().contains(&cell)).last()?,
            );
            return None;
        }
        let free = !grid.is_free(cell.0, cell.1);
        self.paint(cell, free);
        Some(free)
    }
}

pub fn grid(canvas: Canvas) -> AnyView {
    let element = NodeRef::<Div>::new();
    let size = Derived::new(move |_| {
        canvas.grid.read().as_ref().map_or((1, 1), |grid| (grid.rows(), grid.columns()))
    });
    let cursor = RwSignal::new((0, 0));
    let stroke = StoredValue::new(None);
    let cell_at = move |event: &PointerEvent| {
        let (bounds, (rows, columns)) =
            (element.get_untracked()?.get_bounding_client_rect(), size.get_untracked());
        let index = |offset: f64, length: f64, count: usize| {
            (0.0..length).contains(&offset).then(|| (offset / length * count as f64) as usize)
        };
        let row = index(f64::from(event.client_y()) - bounds.top(), bounds.height(), rows)?;
        Some((row, index(f64::from(event.client_x()) - bounds.left(), bounds.width(), columns)?))
    };
    let press = move |event: PointerEvent| {
        stroke.set_value(
            cell_at(&event).filter(|_| event.button() == 0).and_then(|cell| canvas.touch(cell)),
        )
    };
    let drag = move |event: PointerEvent| match (stroke.get_value(), cell_at(&event)) {
        _ if event.buttons() == 0 => stroke.set_value(None),
        (Some(free), Some(cell)) => canvas.paint(cell, free),
        _ => {}
    };
    let key = move |event: KeyboardEvent| {
        let ((row, column), (rows, columns)): (Cell, Cell) =
            (cursor.get_untracked(), size.get_untracked());
        let (row, column) = match event.key().as_str() {
            "ArrowUp" => (row.saturating_sub(1), column),
            "ArrowDown" => ((row + 1).min(rows - 1), column),
            "ArrowLeft" => (row, column.saturating_sub(1)),
            "ArrowRight" => (row, (column + 1).min(columns - 1)),
            _ => return,
        };
        event.prevent_default();
        let selector = format!("button:nth-of-type({})", row * columns + column + 1);
        let target =
            element.get_untracked().and_then(|grid| grid.query_selector(&selector).ok()?);
        target.map(|target| target.unchecked_into::<HtmlElement>().focus());
    };
    let cells = move || {
        let (rows, columns) = size.get();
        cursor.update(|(row, column)| {
            (*row, *column) = ((*row).min(rows - 1), (*column).min(columns - 1))
        });
        (0..rows * columns)
            .map(|index| cell(canvas, (index / columns, index % columns), cursor))
            .collect::<Vec<_>>()
    };
    let dominoes = move || {
        canvas.best.get().into_iter().map(|domino| drawn(domino, size.get())).collect::<Vec<_>>()
    };
    let ruler = move |class, is_rows: bool| {
        maybe(move || {
            let name = |index: usize| {
                toned("", if is_rows { (index + 1).to_string() } else { words::column(index) })
            };
            Some(block(
                class,
                (0..if is_rows { size.get().0 } else { size.get().1 }).map(name).collect(),
            ))
        })
    };
    view! {
        <div class="grid-frame" style=("--columns", move || size.get().1.to_string())>
            {ruler("ruler across", false)}{ruler("ruler down", true)}
            <div class="grid" node_ref=element role="group" aria-label="Cells. The arrow keys move, and Space uses the tool."
                on:pointerdown=press on:pointermove=drag on:keydown=key>{cells}{dominoes}</div>
        </div>
    }
    .into_any()
}

fn cell(canvas: Canvas, cell @ (row, column): Cell, cursor: RwSignal<Cell>) -> AnyView {
    let is_free = move || canvas.grid.read().as_ref().is_some_and(|grid| grid.is_free(row, column));
    let region = move || {
        let report = canvas
            .job
            .report
            .get()
            .filter(|report| report.regions.len() > 1 && !canvas.job.status.is_stale())?;
        let index = report
            .regions
            .iter()
            .position(|region| region.cells.contains(&cell))
            .filter(|_| is_free())?;
        Some((index, report.regions[index].cells[0] == cell))
    };
    let class = move || region().map_or("", |(index, _)| TINTS[index % TINTS.len()]).to_string();
    let badge = move || {
        region().filter(|&(_, is_first)| is_first).map(|(index, _)| (index + 1).to_string())
    };
    // The pointer has done its work on the way down. A click that it did not make is a key's.
    let click = move |event: MouseEvent| _ = (event.detail() == 0).then(|| canvas.touch(cell));
    view! {
        <button type="button" class=class data-region=badge aria-label=format!("{}{} filled", words::column(column), row + 1)
            aria-pressed=move || (!is_free()).to_string() tabindex=move || if cursor.get() == cell { "0" } else { "-1" }.to_string()
            on:focus=move |_| cursor.set(cell) on:click=click></button>
    }
    .into_any()
}

fn drawn(domino: Domino, (rows, columns): Cell) -> AnyView {
    let share = |cells: usize, count: usize| format!("{:.1}%", 100.0 * cells as f64 / count as f64);
    let (height, width) = domino.player.pick((2, 1), (1, 2));
    view! {
        <span class=domino.player.pick("domino left", "domino right") data-testid="best-domino" data-value=words::domino(domino)
            style:top=share(domino.row, rows) style:left=share(domino.column, columns)
            style:height=share(height, rows) style:width=share(width, columns)></span>
    }
    .into_any()
}
