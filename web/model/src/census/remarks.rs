//! The short texts that go with a census's rows, its plot and its scores.

use api::census::Census;
use math::Number;
use present::Wording;
use present::words::census::rows;
use theory::CrossoverRule;

/// What stands for a measure that a row lacks.
pub const DASH: &str = "–";

pub fn number_or_dash(number: Option<&Number>, wording: Wording) -> String {
    number.map_or(DASH.into(), |number| wording.number(number))
}

/// How to read the user's own plot, and what it leaves out.
pub fn own_plot_remark(census: &Census) -> Option<String> {
    let plot = census.plot.as_ref()?;
    let mut remark = String::from("A larger mark has more rows.");
    if census.claim.is_some() {
        remark += " A cross is where the claim fails.";
    }
    if plot.undefined > 0 {
        remark += &format!(" Left out: {} with no number to plot.", rows(plot.undefined));
    }
    if plot.rare > 0 {
        remark += &format!(" Left out: {} at points too rare to show.", rows(plot.rare));
    }
    Some(remark)
}

/// On how many of the hot rows a reading holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SuccessRate {
    NoHotRows,
    /// It is rounded down, so that a reading that ever fails is short of 100.
    Percent(usize),
    All,
}

pub fn success_rate(census: &Census, reading: CrossoverRule) -> SuccessRate {
    let hot_rows = census.hot_rows();
    match census.scores.iter().find(|score| score.rule == reading) {
        Some(score) if score.holds() < hot_rows => {
            SuccessRate::Percent(100 * score.holds() / hot_rows)
        }
        _ if hot_rows == 0 => SuccessRate::NoHotRows,
        _ => SuccessRate::All,
    }
}
