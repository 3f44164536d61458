//! How the Domineering API behaved in release 0.1.0.

use thermograph::Player::{Left, Right};
use thermograph::domineering::{Domino, Grid, connected_regions};
use thermograph::{ErrorKind, Limit, Player, Position, Site, Store, Style};
use thermograph_report::census::{Census, Pool};
use thermograph_report::{GridReport, Question, Report, Request, Session, words};

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn domino(player: Player, row: usize, column: usize) -> Domino {
    Domino { player, row, column }
}

fn ask<T: TryFrom<Report>>(position: &str, question: Question) -> T {
    Session::new().ask(&Request::new(position, question)).unwrap()
}

#[test]
fn a_grid_reads_prints_and_splits() {
    let split = grid("..#.\n.x#■\n##..");
    assert_eq!(split.to_string(), "..#.|.###|##..");
    assert_eq!((split.rows(), split.columns()), (3, 4));
    assert!(split.is_free(0, 3) && !split.is_free(1, 1) && !split.is_free(9, 99));
    assert!(split.free_cells().eq([(0, 0), (0, 1), (0, 3), (1, 0), (2, 2), (2, 3)]));
    assert_eq!(split.regions(), [grid("..##|.###|####"), grid("####|####|##..")]);
    assert_eq!(split.regions()[1].cropped(), grid(".."));
    assert_eq!(Grid::new(2, 3, &|row, column| row != column), grid("#..|.#."));

    let widest = Grid::new(0, usize::MAX, &|_, _| true);
    assert_eq!((widest.rows(), widest.columns()), (1, Grid::MAX_SIDE));
    let fault = |text: &str| text.parse::<Grid>().unwrap_err().kind();
    assert_eq!(fault("...|.."), ErrorKind::Notation);
    assert_eq!(fault(&".".repeat(Grid::MAX_SIDE + 1)), ErrorKind::Limit(Limit::Grid));
}

#[test]
fn dominoes_come_in_reading_order() {
    let board = grid("...|..#");
    assert!(board.dominoes(Left).eq([domino(Left, 0, 0), domino(Left, 0, 1)]));
    assert!(board.dominoes(Right).eq([(0, 0), (0, 1), (1, 0)].map(|(r, c)| domino(Right, r, c))));
    assert_eq!(domino(Left, 0, 1).cells(), [(0, 1), (1, 1)]);
    assert_eq!(domino(Right, 0, 1).cells(), [(0, 1), (0, 2)]);
    assert_eq!(board.after(domino(Left, 0, 1)), grid(".#.|.##"));
}

#[test]
fn a_store_values_grids() {
    let mut store = Store::new();
    for (rows, value) in [("#", "0"), (".|.", "1"), ("..|.#", "*"), ("...|...", "{2|-1/2}")] {
        let game = store.domineering(&grid(rows)).unwrap();
        assert_eq!(store.text(game, Style::Plain).unwrap(), value);
    }
    assert!(connected_regions().take(5).map(|regions| regions.len()).eq([1, 1, 2, 5, 12]));
}

#[test]
fn a_move_on_a_grid_names_its_domino() {
    let mut store = Store::new();
    // In a negated grid, Right places Left's dominoes.
    for (text, player) in [("Domineering(\"...|..#\")", Left), ("-Domineering(\"...|..#\")", Right)]
    {
        let mut position = Position::read(text, &mut store).unwrap();
        let moves = position.moves(position.root(), player, &mut store).unwrap();
        let sites = [0, 1].map(|column| Site::Domino(domino(Left, 0, column)));
        assert!(moves.iter().map(|played| played.site).eq(sites), "{text}");
        let grids = [position.root(), moves[1].to].map(|form| position.grid(form).cloned());
        assert_eq!(grids, ["...|..#", ".#.|.##"].map(|rows| (player == Left).then(|| grid(rows))));
    }
    let mut sum = Position::read("Domineering(\"..|..\") + 1", &mut store).unwrap();
    assert_eq!(sum.grid(sum.root()), None);
    let moves = sum.moves(sum.root(), Left, &mut store).unwrap();
    assert!(matches!(moves[0].site, Site::Term { .. }));
}

#[test]
fn a_grid_report_has_regions_and_dominoes() {
    let report: GridReport = ask("Domineering(\"..#.|.##.\")", Question::Domineering);
    assert_eq!(report.grid.as_deref(), Some("..#.|.##."));
    let [corner, pair] = &report.regions[..] else { panic!("{:?}", report.regions) };
    assert_eq!(corner.cells, [(0, 0), (0, 1), (1, 0)]);
    assert_eq!([&corner.term, &corner.label], ["Domineering(\"..|.#\")", "*"]);
    assert_eq!([&pair.term, &pair.label], ["Domineering(\".|.\")", "1"]);
    assert_eq!([&corner.temperature, &pair.temperature], [&0.into(), &(-1).into()]);
    let dominoes = report.walls.options.left.iter().map(|option| option.domino);
    assert!(dominoes.eq([Some(domino(Left, 0, 0)), Some(domino(Left, 0, 3))]));

    let other: GridReport = ask("{4|0}", Question::Domineering);
    assert!(other.grid.is_none() && other.regions.is_empty());
    assert_eq!(other.walls.options.left[0].domino, None);
}

#[test]
fn a_pool_of_regions_ignores_the_template() {
    let mut pool = Pool::default();
    pool.domineering = Some(5);
    let census: Census = ask("not a template", Question::Census(pool));
    assert_eq!((census.positions, census.rows), (21, 21));
}

#[test]
fn cells_and_grids_have_their_words() {
    assert_eq!([0, 25, 26, 39].map(words::column), ["a", "z", "aa", "an"]);
    assert_eq!(words::domino(domino(Left, 0, 1)), "b1–b2");
    assert_eq!(words::domino(domino(Right, 2, 25)), "z3–aa3");
    assert_eq!(words::grid_term(&grid("..|.#")), "Domineering(\"..|.#\")");
    assert_eq!(words::number(&"-1/2".parse().unwrap()), "−1/2");
}
