//! For each figure: the question that it needs, and the scene that `present` makes of the answer.

use super::options::{Draw, Figure};
use crate::complaint::Complaint;
use crate::refusal::Refusal;
use crate::runner::{Effort, Runner, read_position};
use api::census::CensusQuestion;
use api::{
    BoardQuestion, CopiesQuestion, Focus, FollowUp, GridQuestion, Notice, Sente, SenteQuestion,
};
use api::{Failure, Outline, Walls, WallsQuestion};
use math::{Limit, Number};
use present::figures::{self, AnnotatedDiagram, DiagramLayout, WallsOptions};
use present::go::Picture;
use present::words;
use present::{Scene, Size};
use syntax::HeapGame;
use thermograph::Position;

pub(super) struct Drawn {
    pub scene: Scene,
    pub notices: Vec<Notice>,
}

pub(super) fn draw(options: &Draw, text: &str, runner: &mut Runner) -> Result<Drawn, Complaint> {
    let draw_figure = match options.figure {
        Figure::Walls => walls,
        Figure::Tree => tree,
        Figure::Sente => sente,
        Figure::Results => sente_results,
        Figure::Board => board,
        Figure::Copies => copies,
        Figure::Compare => comparison,
        Figure::Scatter => scatter,
        Figure::Position => picture,
    };
    draw_figure(options, text, runner)
}

fn walls(options: &Draw, position: &str, runner: &mut Runner) -> Result<Drawn, Complaint> {
    let walls = ask_walls(options, position, runner)?;
    let mut layers = WallsOptions::new(Size::PRINT);
    layers.tax = options.tax.clone();
    layers.construction = options.construction;
    layers.both_komasters = options.both_komasters;
    let scene = figures::walls(&walls, &layers, options.wording());
    Ok(Drawn { scene, notices: walls.summary.notices })
}

fn tree(options: &Draw, position: &str, runner: &mut Runner) -> Result<Drawn, Complaint> {
    let walls = ask_walls(options, position, runner)?;
    let tree = walls.tree.as_ref().ok_or(Refusal::TreeOverBudget)?;
    let scene = figures::tree(tree, Size::PRINT, options.mover, options.wording());
    Ok(Drawn { scene: scene.printed_at(options.tax.as_ref()), notices: walls.summary.notices })
}

fn ask_walls(options: &Draw, position: &str, runner: &mut Runner) -> Result<Walls, Complaint> {
    let question = WallsQuestion {
        focus: Focus {
            canonical: options.canonical,
            below_zero: options.below_zero,
            ..Focus::default()
        },
        tree: (options.figure == Figure::Tree).then(Vec::new),
    };
    let walls =
        runner.ask(position, question, Effort::full_if(options.canonical || options.below_zero))?;
    if let Some(remark) = &walls.remark {
        return Err(Complaint::new(words::focus_remark(remark)));
    }
    if options.tax.as_ref().is_some_and(|tax| *tax < walls.floor()) {
        return Err(Refusal::TaxBelow(walls.floor()).into());
    }
    Ok(walls)
}

fn sente(options: &Draw, position: &str, runner: &mut Runner) -> Result<Drawn, Complaint> {
    let sente = runner.ask(position, SenteQuestion { mover: options.mover }, Effort::Usual)?;
    let follow_up = chosen_follow_up(options, &sente)?;
    let top = options.top_with_tax(figures::sente_top(&sente, follow_up));
    let scene = figures::sente(&sente, follow_up, Size::PRINT, &top, options.wording());
    Ok(Drawn { scene: scene.printed_at(options.tax.as_ref()), notices: sente.summary.notices })
}

fn sente_results(options: &Draw, position: &str, runner: &mut Runner) -> Result<Drawn, Complaint> {
    let sente = runner.ask(position, SenteQuestion { mover: options.mover }, Effort::Usual)?;
    let follow_up = chosen_follow_up(options, &sente)?;
    let answered = match &follow_up.answered {
        Some(answered) => answered,
        None if follow_up.ko.is_some() => return Err(Complaint::new(words::sente::no_crossover())),
        None => return Err(Refusal::NothingToAnswer.into()),
    };
    let top = options.top_with_tax(figures::sente_top(&sente, follow_up));
    let scene =
        figures::sente_results(answered, Size::PRINT, &top, &Number::ZERO, options.wording());
    Ok(Drawn { scene: scene.printed_at(options.tax.as_ref()), notices: sente.summary.notices })
}

fn chosen_follow_up<'a>(options: &Draw, sente: &'a Sente) -> Result<&'a FollowUp, Refusal> {
    let nth = options.nth.get();
    let count = sente.follow_ups.len();
    sente.follow_ups.get(nth - 1).ok_or(Refusal::NoSuchMove { mover: sente.mover, nth, count })
}

fn board(options: &Draw, position: &str, runner: &mut Runner) -> Result<Drawn, Complaint> {
    let board = runner.ask(position, BoardQuestion, Effort::Full)?;
    let solution =
        board.solution.map_err(|obstacle| Complaint::new(words::no_solution(&obstacle)))?;
    let top = options.top_with_tax(figures::common_top(&board.account.stakes));
    let whole = Outline::new("the whole board", &solution.thermograph);
    let scene = figures::outline(&whole, Size::PRINT, &top, &Number::ZERO, options.wording());
    Ok(Drawn { scene: scene.printed_at(options.tax.as_ref()), notices: board.summary.notices })
}

fn copies(options: &Draw, position: &str, runner: &mut Runner) -> Result<Drawn, Complaint> {
    let board = runner.ask(position, BoardQuestion, Effort::Usual)?;
    let nth = options.nth.get();
    if nth > board.regions.len() {
        return Err(Refusal::NoSuchRegion { nth, count: board.regions.len() }.into());
    }
    let copies = runner.ask(position, CopiesQuestion { region: nth - 1 }, Effort::Usual)?;
    let scene = figures::copies(&copies, Size::PRINT, options.wording());
    Ok(Drawn { scene, notices: board.summary.notices })
}

fn comparison(options: &Draw, text: &str, runner: &mut Runner) -> Result<Drawn, Complaint> {
    let comparison = runner.compare(text, None, Effort::Full)?;
    let nth = options.nth.get();
    if nth > comparison.pairs.len() {
        return Err(Refusal::NoSuchPair { nth, count: comparison.pairs.len() }.into());
    }
    let sides = comparison
        .outlines_of_pair(nth - 1)
        .ok_or_else(|| Failure::from_error(&Limit::Work.into(), text))?;
    let top = options.top_with_tax(figures::comparison_top(sides));
    let scene = figures::comparison(sides, Size::PRINT, &top, options.wording());
    Ok(Drawn { scene: scene.printed_at(options.tax.as_ref()), notices: comparison.notices })
}

fn scatter(options: &Draw, template: &str, runner: &mut Runner) -> Result<Drawn, Complaint> {
    let (template, pool) = options.family.census(template, options.mover);
    let census = runner.ask(template, CensusQuestion { pool }, Effort::Usual)?;
    let scene = match &census.plot {
        Some(plot) => {
            figures::census_plot(plot, &census.pool.inquiry, Size::PRINT, options.wording())
        }
        None => figures::census_scatter(&census, Size::PRINT, options.wording()),
    };
    Ok(Drawn { scene, notices: Vec::new() })
}

/// With no tax there are no best moves to draw, so the picture does not wait for a solution.
fn picture(options: &Draw, text: &str, runner: &mut Runner) -> Result<Drawn, Complaint> {
    let position = read_position(text)?;
    if let Some(region) = position.go_region(position.root()) {
        let scene = present::go::goban(&Picture::of_region(&region));
        return Ok(Drawn { scene, notices: Vec::new() });
    }
    if let Some(scene) = heaps(&position) {
        return Ok(Drawn { scene, notices: Vec::new() });
    }
    let diagram = position.diagram(position.root()).ok_or(Refusal::NoPicture)?;
    let mut annotated = AnnotatedDiagram::of(diagram.clone());
    if let Some(tax) = &options.tax {
        let solved = runner.ask(text, GridQuestion::default(), Effort::Usual)?;
        annotated.outline(&solved);
        annotated.draw_best(&solved.walls, tax, options.wording());
    }
    let scene = figures::diagram(&annotated, &DiagramLayout::new(diagram, &[]));
    Ok(Drawn { scene, notices: Vec::new() })
}

/// There is none unless each term is of one of the games on heaps. A cake is no heap.
fn heaps(position: &Position) -> Option<Scene> {
    let mut names = Vec::new();
    let mut sizes = Vec::new();
    for (term, _) in position.terms().ok()? {
        let call = position.call(term)?;
        if call.heap_rules.as_ref()?.game == HeapGame::Cutcake {
            return None;
        }
        names.push(call.to_string());
        for &size in &call.arguments {
            sizes.push(u32::try_from(size).ok()?);
        }
    }
    figures::heaps(&names.join(" + "), &sizes)
}
