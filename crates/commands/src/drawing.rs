//! Any figure of the page, by name, for scripts.

use crate::{Script, keep_positions};
use api::census::{Census, CensusQuestion, Pool};
use api::{
    Board, BoardQuestion, Comparison, ComparisonQuestion, CopiesQuestion, Failure, Focus,
    GridQuestion, GridReport, Notice, Sente, SenteQuestion, Walls, WallsQuestion,
};
use math::{Number, Player};
use present::figures::{self, AnnotatedDiagram, WallsOptions};
use present::words::sente::no_crossover;
use present::words::{Numbers, Players, Wording};
use present::{Scene, Size};
use serde::Deserialize;
use std::num::NonZeroUsize;
use thermograph::{Position, Store};

/// A kind of figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    /// The thermograph.
    #[default]
    Walls,
    /// The game tree, with best play at the tax.
    Tree,
    /// The position and its follow-up, on one scale.
    Sente,
    /// The results of answering and of ignoring a move, at each ambient.
    Results,
    /// The thermograph of a whole board.
    Board,
    /// The stops of many copies of one region.
    Copies,
    /// Both sides of a comparison.
    Compare,
    /// The plot of a census.
    Scatter,
    /// A Go region, or a position under a ruleset.
    Position,
}

/// Which figure to draw, and how.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Drawing {
    /// Which.
    pub figure: Figure,
    /// Where the tax line is.
    pub tax: Option<Number>,
    /// Whether the options' contributions are drawn.
    pub construction: bool,
    /// Whether the options are those of the canonical form.
    pub canonical: bool,
    /// Whether the walls go down to tax −1.
    pub below_zero: bool,
    /// Whether a ko has the other komaster's walls too.
    pub both_komasters: bool,
    /// Who starts in the tree, or whose move is studied. By default, Right.
    pub mover: Option<Player>,
    /// Which move, region or step of a chain. By default, the first.
    pub nth: Option<NonZeroUsize>,
    /// What stands above it.
    pub title: Option<String>,
    /// Whether it is in greys.
    pub grey: bool,
    /// Whether it is only the axes.
    pub empty_axes: bool,
    /// Whether it speaks of Black and White.
    pub black_white: bool,
    /// How numbers are written.
    pub numbers: Numbers,
    /// The pool of a census.
    #[serde(skip)]
    pub pool: Option<Pool>,
    /// That pool as the JavaScript package gives it.
    #[serde(rename = "pool")]
    pub template_pool: Option<TemplatePool>,
}

/// The variables of a template.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct TemplatePool {
    ranges: String,
    orderings: String,
}

type Drawn = Result<(Scene, Vec<Notice>), Failure>;

impl Drawing {
    /// The figure of `position`, and the notices about its text.
    pub fn scene(&self, script: &mut Script, position: &str) -> Drawn {
        let (scene, mut notices) = scene(script, position, self)?;
        if self.figure != Figure::Compare {
            keep_positions(&mut notices);
        }
        Ok((scene, notices))
    }

    fn mover(&self) -> Player {
        self.mover.unwrap_or(Player::Right)
    }
}

fn scene(script: &mut Script, position: &str, drawing: &Drawing) -> Drawn {
    refuse_idle_flags(drawing)?;
    let draw = match drawing.figure {
        Figure::Walls | Figure::Tree => walls,
        Figure::Sente | Figure::Results => sente,
        Figure::Board | Figure::Copies => board,
        Figure::Compare => comparison,
        Figure::Scatter => scatter,
        Figure::Position => grid,
    };
    let (scene, notices) = draw(script, position, drawing)?;
    let scene = match drawing.empty_axes {
        true if !scene.has_axes() => {
            return Err(Failure::new("This figure has no axes to leave empty."));
        }
        true => scene.emptied(),
        false => scene,
    };
    let scene = if drawing.grey { scene.in_grey() } else { scene };
    Ok((scene.titled(drawing.title.as_deref().unwrap_or_default()), notices))
}

/// A flag that the figure would ignore is likelier a mistake than harmless.
fn refuse_idle_flags(drawing: &Drawing) -> Result<(), Failure> {
    let is_rooted = matches!(drawing.figure, Figure::Walls | Figure::Tree);
    let has_height = !matches!(drawing.figure, Figure::Copies | Figure::Scatter);
    let is_negative = drawing.tax.as_ref().is_some_and(Number::is_negative);
    let faults = [
        (
            (drawing.pool.is_some() || drawing.template_pool.is_some())
                && drawing.figure != Figure::Scatter,
            "A family of positions is drawn by --figure scatter.",
        ),
        (
            (drawing.construction || drawing.both_komasters) && drawing.figure != Figure::Walls,
            "--construction and --both-komasters are for --figure walls.",
        ),
        (
            (drawing.canonical || drawing.below_zero) && !is_rooted,
            "--canonical and --below-zero are for --figure walls or tree.",
        ),
        (drawing.tax.is_some() && !has_height, "This figure has no tax line."),
        (is_negative && !is_rooted, "The tax must be 0 or more."),
    ];
    faults.into_iter().find(|it| it.0).map_or(Ok(()), |(_, cause)| Err(Failure::new(cause)))
}

fn wording(drawing: &Drawing) -> Wording {
    let mut wording = Wording::default();
    if drawing.black_white {
        wording.players = Players::BlackAndWhite;
    }
    wording.numbers = drawing.numbers;
    wording
}

/// The index that `--nth` gives among `count` things, which are called `name`.
fn chosen(drawing: &Drawing, count: usize, name: &str) -> Result<usize, Failure> {
    let nth = drawing.nth.map_or(1, NonZeroUsize::get);
    let missing =
        || Failure::new(format!("There is no {name} number {nth}: the position has {count}."));
    (nth <= count).then(|| nth - 1).ok_or_else(missing)
}

/// `top`, or the tax if that is higher.
fn reaching(top: Number, drawing: &Drawing) -> Number {
    top.max(drawing.tax.clone().unwrap_or_default())
}

fn walls(script: &mut Script, position: &str, drawing: &Drawing) -> Drawn {
    let mut focus = Focus::default();
    (focus.canonical, focus.below_zero) = (drawing.canonical, drawing.below_zero);
    let question = match drawing.figure == Figure::Tree {
        true => WallsQuestion::with_tree(focus, Vec::new()),
        false => WallsQuestion::without_tree(focus),
    };
    let walls: Walls = script.ask(position, question, drawing.canonical || drawing.below_zero)?;
    if let Some(remark) = &walls.remark {
        return Err(Failure::new(present::words::focus_remark(remark)));
    }
    if drawing.tax.as_ref().is_some_and(|tax| *tax < walls.floor()) {
        return Err(Failure::new(format!("The tax must be {} or more.", walls.floor())));
    }
    let mut options = WallsOptions::new(Size::PRINT);
    (options.tax, options.construction) = (drawing.tax.clone(), drawing.construction);
    options.both_komasters = drawing.both_komasters;
    let scene = match &walls.tree {
        Some(tree) => figures::tree(tree, Size::PRINT, drawing.mover(), wording(drawing))
            .printed_at(drawing.tax.as_ref()),
        None if drawing.figure == Figure::Tree => {
            return Err(Failure::new("The tree is past the work budget."));
        }
        None => figures::walls(&walls, &options, wording(drawing)),
    };
    Ok((scene, walls.summary.notices))
}

fn sente(script: &mut Script, position: &str, drawing: &Drawing) -> Drawn {
    let sente: Sente = script.ask(position, SenteQuestion { mover: drawing.mover() }, false)?;
    let name = format!("move of {}’s", sente.mover);
    let follow_up = &sente.follow_ups[chosen(drawing, sente.follow_ups.len(), &name)?];
    let top = reaching(figures::sente_top(&sente, follow_up), drawing);
    let scene = match (drawing.figure == Figure::Sente, &follow_up.answered) {
        (true, _) => figures::sente(&sente, follow_up, Size::PRINT, &top, wording(drawing)),
        (false, Some(answered)) => {
            figures::sente_results(answered, Size::PRINT, &top, &Number::ZERO, wording(drawing))
        }
        (false, None) if follow_up.ko.is_some() => {
            return Err(Failure::new(no_crossover().to_string()));
        }
        (false, None) => {
            return Err(Failure::new("The move leaves a number, so there is nothing to answer."));
        }
    };
    Ok((scene.printed_at(drawing.tax.as_ref()), sente.summary.notices))
}

fn board(script: &mut Script, position: &str, drawing: &Drawing) -> Drawn {
    let board: Board = script.ask(position, BoardQuestion, drawing.figure == Figure::Board)?;
    let scene = if drawing.figure == Figure::Copies {
        let region = chosen(drawing, board.regions.len(), "region")?;
        figures::copies(
            &script.ask(position, CopiesQuestion { region }, false)?,
            Size::PRINT,
            wording(drawing),
        )
    } else {
        let whole = &board
            .solution
            .as_ref()
            .map_err(|obstacle| Failure::new(present::words::no_solution(obstacle)))?
            .thermograph;
        let top = reaching(figures::common_top(&board.account.stakes), drawing);
        let scene = figures::outline(
            "the whole board",
            whole,
            Size::PRINT,
            &top,
            &Number::ZERO,
            wording(drawing),
        );
        scene.printed_at(drawing.tax.as_ref())
    };
    Ok((scene, board.summary.notices))
}

fn comparison(script: &mut Script, position: &str, drawing: &Drawing) -> Drawn {
    let comparison: Comparison = script.ask(position, ComparisonQuestion::default(), false)?;
    let step = chosen(drawing, comparison.pairs.len(), "step")?;
    let sides = [&comparison.sides[step], &comparison.sides[step + 1]];
    let scene = figures::comparison(
        sides,
        Size::PRINT,
        &reaching(figures::comparison_top(sides), drawing),
        wording(drawing),
    );
    Ok((scene.printed_at(drawing.tax.as_ref()), comparison.notices))
}

fn scatter(script: &mut Script, template: &str, drawing: &Drawing) -> Drawn {
    let pool = drawing.pool.clone().unwrap_or_else(|| {
        let TemplatePool { ranges, orderings } = drawing.template_pool.clone().unwrap_or_default();
        Pool { ranges, orderings, mover: drawing.mover(), ..Pool::default() }
    });
    let census: Census = script.ask(template, CensusQuestion { pool }, false)?;
    let own =
        census.plot.as_ref().map(|it| figures::census_plot(it, Size::PRINT, wording(drawing)));
    Ok((
        own.unwrap_or_else(|| figures::census_scatter(&census, Size::PRINT, wording(drawing))),
        Vec::new(),
    ))
}

fn grid(script: &mut Script, text: &str, drawing: &Drawing) -> Drawn {
    let position = Position::read(text, &mut Store::new()).ok();
    if let Some(region) = position.as_ref().and_then(|it| it.go_region(it.root())) {
        return Ok((present::go::goban(&present::go::Picture::of_region(&region)), Vec::new()));
    }
    let diagram = position.as_ref().and_then(|it| it.diagram(it.root()));
    // Asking is what explains an error, but a bare grid must not wait for its solution.
    let needs_report = position.is_none() || drawing.tax.is_some();
    let report: Option<GridReport> =
        needs_report.then(|| script.ask(text, GridQuestion, false)).transpose()?;
    let diagram = diagram.ok_or_else(|| {
        Failure::new("The position is not a single grid, strip, graph or Go region.")
    })?;
    let mut sketch = AnnotatedDiagram::of(diagram.clone());
    if let Some((report, tax)) = report.zip(drawing.tax.as_ref()) {
        sketch.outline(&report);
        sketch.draw_best(&report.walls, tax);
    }
    Ok((figures::diagram(&sketch, &figures::DiagramLayout::new(diagram, &[])), Vec::new()))
}
