//! Every public item of `thermograph-report` 0.1.0.

use crate::checks::{Data, Serde};
use std::fmt::Display;
use thermograph::domineering::{Domino, Grid};
use thermograph::{
    Account, Construction, Corner, Error, Number, Outcome, Piecewise, Player, Reading, Sides,
    Strategy, Thermograph, Verdict,
};
use thermograph_report::census::{
    Census, Class, Column, Format, PRESETS, Point, Pool, Preset, Row, Score, Table, TableQuery,
};
use thermograph_report::words;
use thermograph_report::{
    Analysis, AnswerLine, Answered, AtTax, Board, Choice, Cooled, Copies, Details, Failure, Field,
    Focus, FollowUp, GameInPlay, GameSoFar, GridRegion, GridReport, OptionFate, OptionRow, Outline,
    PlayLine, Playout, Prediction, Question, Region, RegionInPlay, Report, Request, Sente, Session,
    Solution, Spellings, Step, Summary, Walls,
};

variants!(Format { Csv, Json });
implements!(Format: Data + Serde + Copy + Eq);

fields!(Pool {
    ranges: String, orderings: String, domineering: Option<usize>, mover: Option<Player>,
});
implements!(Pool: Data + Serde + Default);
items! {
    Pool::MAX_CELLS: usize;
    Pool::MAX_POSITIONS: usize;
}

fields!(Preset {
    key: &'static str, title: &'static str, template: &'static str, ranges: &'static str,
    orderings: &'static str,
});
implements!(Preset: Data + Copy + Eq);

all_variants!(Class { Number, Tepid, Leaning, Vertical });
implements!(Class: Data + Serde + Copy + Eq + Ord + PartialOrd);
items! {
    Class::ALL: [Class; 4];
    Class::name: fn(Class) -> &'static str;
}

fields!(Row {
    position: String, option: usize, follow_up: String, class: Class, temperature: Number,
    foot_height: Option<Number>, crossover: Option<Number>, factor: Option<Number>,
    predictions: Vec<Prediction>,
});
implements!(Row: Data + Serde);
items! { Row::holds: fn(&Row, Reading) -> Option<bool>; }

variants!(Column { Position, Class, Temperature, Foot, Crossover, Factor });
implements!(Column: Data + Serde + Copy + Default + Eq);

fields!(Table { rows: Vec<Row>, matching: usize, page: usize });
implements!(Table: Data + Serde + TryFrom<Report, Error = Report>);
items! { Table::PAGE: usize; }

fields!(TableQuery {
    sort: Column, descending: bool, class: Option<Class>, failing: Option<Reading>, search: String,
    page: usize,
});
implements!(TableQuery: Data + Serde + Default);

fields!(Census {
    positions: usize, rows: usize, classes: [usize; 4], factors: Vec<(Number, usize)>,
    factor_count: usize, scores: Vec<Score>, warning: Option<String>, clash: Vec<Row>,
    points: Vec<Point>, point_count: usize,
});
implements!(Census: Data + Serde + TryFrom<Report, Error = Report>);
items! { Census::hot_rows: fn(&Census) -> usize; }

fields!(Point { example: Row, count: usize });
implements!(Point: Data + Serde);

fields!(Score { reading: Reading, leaning: usize, vertical: usize, counterexamples: Vec<Row> });
implements!(Score: Data + Serde);

fields!(Analysis {
    canonical: Option<String>, outcome: Outcome, left_stop: Number, right_stop: Number,
    mean: Number, temperature: Number, left_wall: Vec<Corner>, right_wall: Vec<Corner>,
    at_tax: Option<Sides<Number>>,
});
implements!(Analysis: Data + Serde + TryFrom<Report, Error = Report>);

fields!(Outline { label: String, thermograph: Thermograph });
implements!(Outline: Data + Serde + TryFrom<Report, Error = Report>);

fields!(Board {
    summary: Summary, definitions: String, regions: Vec<Region>, account: Account,
    solution: Result<Solution, String>,
});
implements!(Board: Data + Serde + TryFrom<Report, Error = Report>);

fields!(Copies { label: String, temperature: Number, excess: Vec<Sides<Number>>, complete: bool });
implements!(Copies: Data + Serde + TryFrom<Report, Error = Report>);

fields!(Playout { strategy: Strategy, steps: Vec<Step>, result: Number });
implements!(Playout: Data + Serde);

fields!(Region { text: String, label: String, thermograph: Thermograph, verdict: Option<Verdict> });
implements!(Region: Data + Serde);

fields!(Solution { thermograph: Thermograph, playouts: Option<Sides<Vec<Playout>>> });
implements!(Solution: Data + Serde);

fields!(Step { player: Player, region: usize, to: String, loss: Number });
implements!(Step: Data + Serde);

fields!(Cooled { tax: Number, label: String });
implements!(Cooled: Data + Serde + TryFrom<Report, Error = Report>);

fields!(Details {
    incentives: Option<Sides<Vec<String>>>, reduced: Option<String>, atomic_weight: Option<String>,
});
implements!(Details: Data + Serde + TryFrom<Report, Error = Report>);

fields!(Spellings { plain: String, latex: String, cgsuite: String });
implements!(Spellings: Data + Serde + TryFrom<Report, Error = Report>);

fields!(Failure {
    cause: String, field: Field, start: usize, end: usize, fixes: Vec<String>, over_budget: bool,
});
implements!(Failure: Data + Serde + Display + std::error::Error);
items! { Failure::from_error: fn(&Error, &str) -> Failure; }

fn failure_new(cause: impl Into<String>) -> Failure {
    Failure::new(cause)
}

variants!(Field { Position, Ranges, Orderings });
implements!(Field: Data + Serde + Copy + Eq);

fields!(Focus { path: Vec<(Player, usize)>, canonical: bool, below_zero: bool });
implements!(Focus: Data + Serde + Default);

fields!(Choice { label: String, cost: Option<Number> });
implements!(Choice: Data + Serde);

fields!(GameInPlay {
    moves: Vec<(usize, usize)>, steps: Vec<Step>, regions: Vec<RegionInPlay>, best: Number,
    outlook: Number, is_over: bool, notice: Option<String>,
});
implements!(GameInPlay: Data + Serde + TryFrom<Report, Error = Report>);

fields!(GameSoFar { user: Player, first: Player, moves: Vec<(usize, usize)>, costs: bool });
implements!(GameSoFar: Data + Serde);
items! { GameSoFar::new: fn(Player, Player) -> GameSoFar; }

fields!(RegionInPlay { label: String, temperature: Number, choices: Vec<Choice> });
implements!(RegionInPlay: Data + Serde);

fields!(GridRegion {
    cells: Vec<(usize, usize)>, term: String, label: String, temperature: Number,
});
implements!(GridRegion: Data + Serde);

fields!(GridReport { grid: Option<String>, regions: Vec<GridRegion>, walls: Walls });
implements!(GridReport: Data + Serde + TryFrom<Report, Error = Report>);

variants!(Question {
    Analyze { tax: Option<Number> }, Walls(Focus), Outline(Focus), Cool(Focus, Number),
    Details(Focus), Spell(Focus), Sente(Player), Board, Play(GameSoFar), Copies(usize), Domineering,
    Census(Pool), CensusTable(Pool, TableQuery), CensusFile(Pool, Format),
});
implements!(Question: Data + Serde);

variants!(Report {
    Analysis(Box<Analysis>), Walls(Box<Walls>), Outline(Box<Outline>), Cooled(Box<Cooled>),
    Details(Box<Details>), Spellings(Box<Spellings>), Sente(Box<Sente>), Board(Box<Board>),
    Game(Box<GameInPlay>), Copies(Box<Copies>), Grid(Box<GridReport>), Census(Box<Census>),
    Table(Box<Table>), File(Box<String>),
});
implements!(Report: Data + Serde + From<Analysis> + From<Board> + From<Census> + From<Cooled>);
implements!(Report: From<Copies> + From<Details> + From<GameInPlay> + From<GridReport>);
implements!(Report: From<Outline> + From<Sente> + From<Spellings> + From<String> + From<Table>);
implements!(Report: From<Walls>);
implements!(String: TryFrom<Report, Error = Report>);

fields!(Request { position: String, question: Question, budget: u32, insist: bool });
implements!(Request: Data + Serde);
items! { Request::MAX_BUDGET: u32; }

fn request_new(position: impl Into<String>, question: Question) -> Request {
    Request::new(position, question)
}

fields!(AnswerLine { from: Number, moves: Vec<Option<String>> });
implements!(AnswerLine: Data + Serde);

fields!(Answered {
    crossover: Number, foot_height: Number, answerable_until: Number, answering: Piecewise,
    switching: Piecewise, answer_lines: Vec<AnswerLine>, switch_line: AnswerLine,
    predictions: Vec<Prediction>,
});
implements!(Answered: Data + Serde);

fields!(FollowUp {
    canonical: Option<String>, label: String, thermograph: Thermograph, answered: Option<Answered>,
});
implements!(FollowUp: Data + Serde);

fields!(Prediction { reading: Reading, predicted: Number, holds: bool });
implements!(Prediction: Data + Serde);

fields!(Sente {
    summary: Summary, mover: Player, label: String, thermograph: Thermograph,
    follow_ups: Vec<FollowUp>,
});
implements!(Sente: Data + Serde + TryFrom<Report, Error = Report>);

implements!(Session: Default);
items! {
    Session::new: fn() -> Session;
    Session::answer: fn(&mut Session, &Request) -> Result<Report, Failure>;
}

fn session_observe(it: &mut Session, observer: impl Fn(f32) + 'static) {
    Session::observe(it, observer)
}

fn session_ask<T: TryFrom<Report>>(it: &mut Session, request: &Request) -> Result<T, Failure> {
    Session::ask(it, request)
}

fields!(Summary {
    read_as: String, canonical: Option<String>, is_canonical: bool, outcome: Option<Outcome>,
});
implements!(Summary: Data + Serde);

fields!(AtTax<'static> { value: Number, best: Vec<usize>, line: Vec<&'static str>, rest: Number });
implements!(AtTax<'static>: Data);

variants!(OptionFate { Repeats(usize), Dominated(usize), Reverses(String), Superseded });
implements!(OptionFate: Data + Serde);

fields!(OptionRow {
    label: String, thermograph: Thermograph, fate: Option<OptionFate>, domino: Option<Domino>,
});
implements!(OptionRow: Data + Serde);

fields!(PlayLine { from: Number, moves: Vec<usize>, rest: Number });
implements!(PlayLine: Data + Serde);

fields!(Walls {
    summary: Summary, trail: Vec<String>, canonical: bool, below_zero: bool, notice: Option<String>,
    thermograph: Thermograph, options: Sides<Vec<OptionRow>>, pruned: bool,
    construction: Option<Construction>, hidden_numbers: Vec<(String, Number)>,
    lines: Sides<Vec<PlayLine>>, labels: Vec<String>,
});
implements!(Walls: Data + Serde + TryFrom<Report, Error = Report>);
items! {
    Walls::floor: fn(&Walls) -> Number;
    Walls::label: fn(&Walls) -> &str;
    Walls::at_tax: for<'a> fn(&'a Walls, Player, &Number) -> AtTax<'a>;
}

items! {
    PRESETS: &'static [Preset];
    words::number: fn(&Number) -> String;
    words::outcome: fn(Outcome) -> &'static str;
    words::verdict: fn(Verdict) -> String;
    words::reading: fn(Reading) -> &'static str;
    words::strategy: fn(Strategy) -> &'static str;
    words::answer: fn(Player, &FollowUp) -> String;
    words::column: fn(usize) -> String;
    words::domino: fn(Domino) -> String;
    words::grid_term: fn(&Grid) -> String;
}
