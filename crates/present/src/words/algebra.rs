//! The algebra of each step in building a thermograph.

use super::{name, number};
use crate::Stage;
use api::Walls;
use math::{Number, Piecewise, Player};

/// A wall with more stretches than this shows its lowest ones.
const LISTED_STRETCHES: usize = 4;

/// One line of working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    /// Whose line it is about, if one player's.
    pub player: Option<Player>,
    /// A formula or an equation in the tax t.
    pub formula: String,
    /// Where it holds, and where it came from.
    pub remark: String,
}

/// A straight part of a wall: `offset + slope × t`.
struct Stretch {
    from: Number,
    to: Option<Number>,
    offset: Number,
    slope: Number,
}

impl Stretch {
    fn of(line: &Piecewise, from: Number, to: Option<Number>) -> Self {
        let probe = to.clone().unwrap_or(&from + Number::ONE);
        let rise = line.at(&probe) - line.at(&from);
        let slope = rise.checked_div(&(probe - &from)).unwrap_or_default();
        Self { offset: line.at(&from) - &slope * &from, from, to, slope }
    }

    fn formula(&self) -> String {
        let sign = if self.slope.is_negative() { "−" } else { "+" };
        let times = Some(self.slope.abs()).filter(|it| *it != Number::ONE);
        let times = times.as_ref().map(number).unwrap_or_default();
        match (self.slope.is_zero(), self.offset.is_zero()) {
            (true, _) => number(&self.offset),
            (false, true) => format!("{}{times}t", sign.trim_start_matches('+')),
            (false, false) => format!("{} {sign} {times}t", number(&self.offset)),
        }
    }

    fn remark(&self, is_only: bool) -> String {
        let shape = match self.slope.is_zero() {
            true => "slope 0, vertical".into(),
            false => format!("slope {}", number(&self.slope)),
        };
        match &self.to {
            None if is_only => shape,
            None => format!("t from {} up: {shape}", number(&self.from)),
            Some(to) => format!("t from {} to {}: {shape}", number(&self.from), number(to)),
        }
    }
}

/// The parts of `line` from `floor` up to `top`, cut at its bends and at `cuts`.
fn stretches(
    line: &Piecewise,
    floor: Number,
    top: Option<&Number>,
    cuts: &[&Number],
) -> Vec<Stretch> {
    let is_inside = |&tax: &&Number| *tax > floor && top.is_none_or(|top| tax < top);
    let mut ends =
        Vec::from_iter(line.bends().chain(cuts.iter().copied()).filter(is_inside).cloned());
    ends.sort();
    ends.dedup();
    let starts = [floor.clone()].into_iter().chain(ends.clone());
    let ends = ends.into_iter().map(Some).chain([top.cloned()]);
    starts.zip(ends).map(|(from, to)| Stretch::of(line, from, to)).collect()
}

impl Stage {
    /// The algebra of this step, with this position's numbers.
    pub fn working(self, walls: &Walls) -> Vec<Working> {
        match self {
            Self::Take(player, index) => of_option(walls, player, index, false),
            Self::Shear(player, index) => of_option(walls, player, index, true),
            Self::Envelope => Player::BOTH.into_iter().flat_map(|it| envelope(walls, it)).collect(),
            Self::Meet => meeting(walls),
            Self::Mast => {
                let remark =
                    format!("t from {} up: the mast", number(&walls.thermograph.temperature));
                vec![Working { player: None, formula: number(&walls.thermograph.mean), remark }]
            }
        }
    }
}

fn of_option(walls: &Walls, player: Player, index: usize, is_taxed: bool) -> Vec<Working> {
    let Some(line) = walls.before_tax(player, index) else { return Vec::new() };
    let all = stretches(&line, walls.floor(), None, &[]);
    let is_only = all.len() == 1;
    let work = |stretch: Stretch| {
        if !is_taxed {
            let (formula, remark) = (stretch.formula(), stretch.remark(is_only));
            return Working { player: Some(player.opponent()), formula, remark };
        }
        let (before, is_vertical) = (stretch.formula(), stretch.slope.is_zero());
        let taxed = Stretch { slope: &stretch.slope - player.gain(&Number::ONE), ..stretch };
        let formula = match is_vertical {
            true => taxed.formula(),
            false => format!("({before}) {} t = {}", player.pick("−", "+"), taxed.formula()),
        };
        let why = match (is_vertical, taxed.slope.is_zero()) {
            (true, _) => "one tax is paid",
            (false, true) => "the two taxes cancel",
            (false, false) => "one more tax is paid",
        };
        Working {
            player: Some(player),
            formula,
            remark: format!("{}, as {why}", taxed.remark(is_only)),
        }
    };
    all.into_iter().take(LISTED_STRETCHES).map(work).collect()
}

fn envelope(walls: &Walls, player: Player) -> Vec<Working> {
    let Some(scaffold) = walls.construction.as_ref().map(|it| &it.scaffolds[player]) else {
        return Vec::new();
    };
    let (floor, temperature) = (walls.floor(), &walls.thermograph.temperature);
    let top = Some(temperature).filter(|&it| *it > floor);
    let cuts = Vec::from_iter(scaffold.bends.iter().map(|bend| &bend.tax));
    let work = |stretch: Stretch| {
        let taxes = [&stretch.from, stretch.to.as_ref().unwrap_or(&stretch.from)];
        let holds =
            |line: &Piecewise| taxes.iter().all(|tax| line.at(tax) == scaffold.line.at(tax));
        let index = scaffold.contributions.iter().position(|it| holds(&it.line));
        let label = index.map_or("", |index| &walls.options[player][index].label);
        let remark = format!("{}, from {}’s move to {label}", stretch.remark(false), name(player));
        Working { player: Some(player), formula: stretch.formula(), remark }
    };
    stretches(&scaffold.line, floor, top, &cuts)
        .into_iter()
        .take(LISTED_STRETCHES)
        .map(work)
        .collect()
}

fn meeting(walls: &Walls) -> Vec<Working> {
    let (mean, temperature) = (&walls.thermograph.mean, &walls.thermograph.temperature);
    // With a ko, the scaffolds may run together below the temperature, and part only above it.
    let [left, right] = Player::BOTH.map(|player| {
        let lines = walls.construction.iter().map(|it| &it.scaffolds[player].line);
        let all = lines.flat_map(|line| stretches(line, walls.floor(), None, &[temperature]));
        let touches = |it: &Stretch| it.from == *temperature || it.to.as_ref() == Some(temperature);
        Vec::from_iter(
            all.filter(|it| touches(it) && &it.offset + &it.slope * temperature == *mean),
        )
    });
    let mut pairs = left.iter().flat_map(|left| right.iter().map(move |right| (left, right)));
    let tax = number(temperature);
    let solved = match pairs.find(|it| it.0.slope != it.1.slope) {
        Some((left, right)) if *temperature > walls.floor() => {
            format!("{} = {}, so t = {tax}", left.formula(), right.formula())
        }
        _ => format!("t = {tax}"),
    };
    let line =
        |formula, measure| Working { player: None, formula, remark: format!("the {measure}") };
    vec![line(solved, super::temperature()), line(number(mean), super::mean())]
}
