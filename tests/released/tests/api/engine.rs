//! Every public item of `thermograph` 0.1.0.

use crate::checks::{Data, Serde};
use std::cmp::Ordering;
use std::fmt::Display;
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{Add, Index, IndexMut, Mul, Neg, Range, Sub};
use std::rc::Rc;
use std::str::FromStr;
use thermograph::domineering::{Domino, Grid, connected_regions};
use thermograph::notation::{as_term, free_names};
use thermograph::{
    Account, Bend, BoardMove, Construction, Contribution, Corner, Error, ErrorKind, Fate, Fix,
    FollowUp, Form, Game, Interval, Limit, Line, Move, Number, Outcome, Piecewise, Player,
    Position, Reading, Scaffold, Sides, Site, Store, Strategy, Style, SwitchLine, SwitchMove,
    Thermograph, Turn, Verdict,
};

all_fields!(Domino { player: Player, row: usize, column: usize });
implements!(Domino: Data + Serde + Copy + Eq);
items! { Domino::cells: fn(Domino) -> [(usize, usize); 2]; }

implements!(Grid: Data + Display + Eq + Hash + FromStr<Err = Error>);
items! {
    Grid::MAX_SIDE: usize;
    Grid::new: fn(usize, usize, &dyn Fn(usize, usize) -> bool) -> Grid;
    Grid::rows: fn(&Grid) -> usize;
    Grid::columns: fn(&Grid) -> usize;
    Grid::is_free: fn(&Grid, usize, usize) -> bool;
    Grid::after: fn(&Grid, Domino) -> Grid;
    Grid::cropped: fn(&Grid) -> Grid;
    Grid::regions: fn(&Grid) -> Vec<Grid>;
}

fn grid_free_cells(it: &Grid) -> impl Iterator<Item = (usize, usize)> {
    Grid::free_cells(it)
}

fn grid_dominoes(it: &Grid, player: Player) -> impl Iterator<Item = Domino> {
    Grid::dominoes(it, player)
}

fields!(Account {
    mean: Number, stakes: Vec<Number>, estimate: Sides<Number>, bounds: Sides<Interval>,
});
implements!(Account: Data + Serde + Eq);

fn account_new<'a>(regions: impl Iterator<Item = &'a Thermograph> + Clone) -> Account {
    Account::new(regions)
}

all_fields!(BoardMove { region: usize, to: Game });
implements!(BoardMove: Data + Copy + Eq);

variants!(Strategy { Best, HottestFirst, Sentestrat });
implements!(Strategy: Data + Serde + Copy + Eq);

fields!(Turn { player: Player, played: BoardMove, loss: Number });
implements!(Turn: Data + Eq);

fields!(Bend { tax: Number, below: usize, above: usize, inherited: Option<usize> });
implements!(Bend: Data + Serde + Eq);
items! { Bend::is_handover: fn(&Bend) -> bool; }

fields!(Construction { scaffolds: Sides<Scaffold>, verdict: Option<Verdict> });
implements!(Construction: Data + Serde + Eq);
items! { Construction::new: fn(&Thermograph, Sides<&[Thermograph]>) -> Option<Construction>; }

fields!(Contribution { line: Piecewise, best: Vec<Interval> });
implements!(Contribution: Data + Serde + Eq);

fields!(Scaffold {
    line: Piecewise, contributions: Vec<Contribution>, bends: Vec<Bend>, colour: Number,
});
implements!(Scaffold: Data + Serde + Eq);

all_variants!(Verdict { Sente(Player), Ambiguous(Player), Gote });
implements!(Verdict: Data + Serde + Copy + Eq);

implements!(Error: Data + Display + Eq + std::error::Error + From<Limit>);
items! {
    Error::kind: fn(&Error) -> ErrorKind;
    Error::span: fn(&Error) -> Option<Range<usize>>;
    Error::fixes: fn(&Error) -> &[Fix];
}

variants!(ErrorKind { Notation, Domain, Limit(Limit) });
implements!(ErrorKind: Data + Copy + Eq);

implements!(Fix: Data + Eq);
items! { Fix::apply: fn(&Fix, &str) -> String; }

variants!(Limit {
    Input,
    Nesting,
    Bars,
    Depth,
    Digits,
    Nimber,
    Ups,
    Multiple,
    Moves,
    Terms,
    Grid,
    Region,
    Work,
    Memory,
});
implements!(Limit: Data + Copy + Display + Eq + std::error::Error);
items! { Limit::is_budget: fn(Limit) -> bool; }

variants!(Style { Plain, Spaced, Latex, CgSuite });
implements!(Style: Data + Copy + Eq);

implements!(Number: Data + Serde + Default + Display + Eq + Hash + Ord + PartialOrd + Sum);
implements!(Number: for<'a> Add<&'a Number, Output = Number> + Add<Output = Number> + From<i64>);
implements!(Number: FromStr<Err = Error> + for<'a> Mul<&'a Number, Output = Number>);
implements!(Number: Mul<Output = Number> + Neg<Output = Number>);
implements!(Number: for<'a> Sub<&'a Number, Output = Number> + Sub<Output = Number>);
implements!(&'static Number: Add<Number, Output = Number> + Add<Output = Number>);
implements!(&'static Number: Mul<Number, Output = Number> + Mul<Output = Number>);
implements!(&'static Number: Neg<Output = Number> + Sub<Number, Output = Number>);
implements!(&'static Number: Sub<Output = Number>);
items! {
    Number::half: fn(&Number) -> Number;
    Number::checked_div: fn(&Number, &Number) -> Option<Number>;
    Number::ZERO: Number;
    Number::ONE: Number;
    Number::MINUS_ONE: Number;
    Number::is_zero: fn(&Number) -> bool;
    Number::is_negative: fn(&Number) -> bool;
    Number::is_positive: fn(&Number) -> bool;
    Number::is_integer: fn(&Number) -> bool;
    Number::abs: fn(&Number) -> Number;
    Number::floor: fn(&Number) -> Number;
    Number::ceil: fn(&Number) -> Number;
    Number::to_i64: fn(&Number) -> Option<i64>;
    Number::approximate: fn(&Number) -> f64;
}

all_fields!(Corner { tax: Number, value: Number });
implements!(Corner: Data + Serde + Eq);

all_fields!(Interval { from: Number, to: Number });
implements!(Interval: Data + Serde + Eq);

implements!(Piecewise: Data + Serde + Eq + Hash);
items! {
    Piecewise::at: fn(&Piecewise, &Number) -> Number;
    Piecewise::is_vertical_below: fn(&Piecewise, &Number) -> bool;
    Piecewise::corners_to: fn(&Piecewise, &Number) -> Vec<Corner>;
    Piecewise::plus_line: fn(&Piecewise, &Number, &Number) -> Piecewise;
}

fn piecewise_bends(it: &Piecewise) -> impl Iterator<Item = &Number> {
    Piecewise::bends(it)
}

all_variants!(Player { Left, Right });
implements!(Player: Data + Serde + Copy + Display + Eq + Hash);
items! {
    Player::BOTH: [Player; 2];
    Player::opponent: fn(Player) -> Player;
    Player::gain: fn(Player, &Number) -> Number;
}

fn player_pick<T>(it: Player, left: T, right: T) -> T {
    Player::pick(it, left, right)
}

fn player_compare<T: Ord>(it: Player, a: &T, b: &T) -> Ordering {
    Player::compare(it, a, b)
}

all_fields!(Sides<u8> { left: u8, right: u8 });
implements!(Sides<u8>: Data + Serde + Copy + Default + Eq + Hash + Index<Player, Output = u8>);
implements!(Sides<u8>: IndexMut<Player>);

fn sides_new<T>(build: impl FnMut(Player) -> T) -> Sides<T> {
    Sides::new(build)
}

fn sides_try_new<T, E>(build: impl FnMut(Player) -> Result<T, E>) -> Result<Sides<T>, E> {
    Sides::try_new(build)
}

all_variants!(Fate { Kept, Repeats(usize), Dominated(usize), Reverses(Game), Superseded });
implements!(Fate: Data + Copy + Eq);

implements!(Form: Data + Copy + Eq + Hash + Ord + PartialOrd);

fields!(Line { from: Number, moves: Vec<Move>, rest: Number });
implements!(Line: Data + Eq);

fields!(Move { to: Form, site: Site });
implements!(Move: Data + Copy + Eq);

items! {
    Position::text: fn(&mut Position, Form, Style, &mut Store) -> Result<String, Error>;
    Position::label: fn(&Position, Form, usize, &mut Store) -> String;
    Position::value: fn(&mut Position, Form, &mut Store) -> Result<Game, Error>;
    Position::hidden_numbers:
        fn(&mut Position, Form, &mut Store) -> Result<Vec<(Form, Number)>, Error>;
    Position::parts: fn(&mut Position, Form, &mut Store) -> Result<Vec<Game>, Error>;
    Position::thermograph: fn(&mut Position, Form, &mut Store) -> Result<Rc<Thermograph>, Error>;
    Position::outcome: fn(&mut Position, Form, &mut Store) -> Result<Outcome, Error>;
    Position::lines: fn(&mut Position, Form, Player, &mut Store) -> Result<Vec<Line>, Error>;
    Position::moves: fn(&mut Position, Form, Player, &mut Store) -> Result<Vec<Move>, Error>;
    Position::sensible_moves:
        fn(&mut Position, Form, Player, &mut Store) -> Result<Vec<Move>, Error>;
    Position::terms: fn(&Position) -> Result<Vec<(Form, String)>, Limit>;
    Position::definitions: fn(&Position) -> String;
    Position::read: fn(&str, &mut Store) -> Result<Position, Error>;
    Position::root: fn(&Position) -> Form;
    Position::continue_below_zero: fn(&mut Position);
    Position::form_of: fn(&mut Position, Game) -> Form;
    Position::grid: fn(&Position, Form) -> Option<&Grid>;
}

variants!(Site { Whole, Term { from: Form, to: Form }, Domino(Domino) });
implements!(Site: Data + Copy + Eq);

fields!(FollowUp {
    temperature: Number,
    answerable_until: Number,
    foot_height: Number,
    crossover: Number,
    answering: Piecewise,
    switching: Piecewise,
});
implements!(FollowUp: Data + Eq);
items! { FollowUp::predicted: fn(&FollowUp, Reading) -> Option<Number>; }

variants!(Reading { FootRule, FootLaw, HalfGap });
implements!(Reading: Data + Serde + Copy + Eq + Hash);
items! { Reading::ALL: &'static [Reading]; }

fields!(SwitchLine { from: Number, moves: Vec<SwitchMove> });
implements!(SwitchLine: Data + Eq);

all_variants!(SwitchMove { Local(Game), Switch });
implements!(SwitchMove: Data + Copy + Eq);

implements!(Game: Data + Copy + Eq + Hash);
items! { Game::ZERO: Game; }

all_variants!(Outcome { Left, Right, First, Second });
implements!(Outcome: Data + Serde + Copy + Eq);

implements!(Store: Default);
items! {
    Store::sum_thermograph: fn(&mut Store, &[Game]) -> Result<Thermograph, Limit>;
    Store::sum_stop: fn(&mut Store, &[Game], Player) -> Result<Number, Limit>;
    Store::move_cost: fn(&mut Store, &[Game], Player, BoardMove) -> Result<Number, Limit>;
    Store::best_move: fn(&mut Store, &[Game], Player) -> Result<Option<BoardMove>, Limit>;
    Store::play_out: fn(&mut Store, &[Game], Player, Strategy) -> Result<Vec<Turn>, Limit>;
    Store::domineering: fn(&mut Store, &Grid) -> Result<Game, Limit>;
    Store::text: fn(&mut Store, Game, Style) -> Result<String, Limit>;
    Store::label: fn(&mut Store, Game, usize) -> String;
    Store::fates: fn(&mut Store, Game, Player, &[Game]) -> Result<Vec<Fate>, Limit>;
    Store::follow_up: fn(&mut Store, Game, Player) -> Result<Option<FollowUp>, Limit>;
    Store::lines_after_answer: fn(&mut Store, Game, Player) -> Result<Vec<SwitchLine>, Limit>;
    Store::line_after_switch: fn(&mut Store, Game, Player) -> Vec<SwitchMove>;
    Store::atomic_weight: fn(&mut Store, Game) -> Result<Option<Game>, Limit>;
    Store::set_budget: fn(&mut Store, u32);
    Store::bytes: fn(&Store) -> u64;
    Store::game: fn(&mut Store, &[Game], &[Game]) -> Result<Game, Limit>;
    Store::cool: fn(&mut Store, Game, &Number) -> Result<Game, Error>;
    Store::freeze: fn(&mut Store, Game) -> Result<Game, Error>;
    Store::heat: fn(&mut Store, Game, Game) -> Result<Game, Error>;
    Store::overheat: fn(&mut Store, Game, Game, Game) -> Result<Game, Error>;
    Store::outcome: fn(&Store, Game) -> Outcome;
    Store::compare: fn(&mut Store, Game, Game) -> Result<Option<Ordering>, Limit>;
    Store::reduced: fn(&mut Store, Game) -> Result<Game, Limit>;
    Store::negative: fn(&mut Store, Game) -> Result<Game, Limit>;
    Store::sum: fn(&mut Store, Game, Game) -> Result<Game, Limit>;
    Store::total: fn(&mut Store, &[Game]) -> Result<Game, Limit>;
    Store::difference: fn(&mut Store, Game, Game) -> Result<Game, Limit>;
    Store::multiple: fn(&mut Store, i64, Game) -> Result<Game, Limit>;
    Store::incentives: fn(&mut Store, Game, Player) -> Result<Vec<Game>, Limit>;
    Store::thermograph: fn(&mut Store, Game) -> Result<Rc<Thermograph>, Limit>;
    Store::thermograph_below_zero: fn(&mut Store, Game) -> Result<Rc<Thermograph>, Error>;
    Store::options_to_integers: fn(&mut Store, Game, Player) -> Result<Vec<Game>, Error>;
    Store::new: fn() -> Store;
    Store::clear: fn(&mut Store);
    Store::number: fn(&mut Store, &Number) -> Result<Game, Limit>;
    Store::as_number: fn(&Store, Game) -> Option<&Number>;
    Store::stop: fn(&Store, Game, Player) -> &Number;
    Store::options: fn(&mut Store, Game, Player) -> Vec<Game>;
}

fn store_observe(it: &mut Store, observer: impl FnMut(f32) + 'static) {
    Store::observe(it, observer)
}

fn store_attempt<T>(
    it: &mut Store,
    thousandths: u32,
    job: impl FnOnce(&mut Store) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    Store::attempt(it, thousandths, job)
}

fields!(Thermograph { temperature: Number, mean: Number, walls: Sides<Piecewise> });
implements!(Thermograph: Data + Serde + Eq + Hash);
items! {
    Thermograph::is_number: fn(&Thermograph) -> bool;
    Thermograph::stop: fn(&Thermograph, Player) -> Number;
    Thermograph::corners: fn(&Thermograph, Player) -> Vec<Corner>;
}

items! {
    free_names: fn(&str) -> Result<Vec<Range<usize>>, Error>;
    as_term: fn(&str) -> String;
}

fn call_connected_regions() -> impl Iterator<Item = Vec<Grid>> {
    connected_regions()
}
