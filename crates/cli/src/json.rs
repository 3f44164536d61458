//! The JSON that scripts rely on. Reports hold more, for the page; these fields are the promise.

use serde::Serialize;
use serde_json::json;
use thermograph::{Player, Thermograph};
use thermograph_report::{Analysis, Board, ComparedPair, Comparison, Failure, FollowUp, Playout};
use thermograph_report::{Ko, Region, Sente, WinningMoves};

pub fn line(value: &impl Serialize) -> String {
    // Only maps with keys that are not strings can fail, and there are none.
    serde_json::to_string(value).unwrap_or_default()
}

pub fn failure(failure: &Failure, at_line: Option<usize>) -> String {
    let Failure { start, end, fixes, field, .. } = failure;
    let message = failure.to_string();
    line(
        &json!({ "error": { "message": message, "start": start, "end": end, "field": field, "fixes": fixes, "line": at_line } }),
    )
}

pub fn analysis(analysis: &Analysis, winning_moves: Option<&WinningMoves>) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct WithMoves<'a> {
        #[serde(flatten)]
        analysis: &'a Analysis,
        #[serde(skip_serializing_if = "Option::is_none")]
        winning_moves: Option<&'a WinningMoves>,
    }
    line(&WithMoves { analysis, winning_moves })
}

/// Two positions that were given apart have no sign between them, and so nothing that holds or fails.
pub fn comparison(comparison: &Comparison, has_signs: bool) -> String {
    let step = |step: &ComparedPair| {
        let mut fields = json!({ "relation": step.relation, "winningMove": step.winning_move });
        if has_signs {
            (fields["sign"], fields["holds"]) = (step.sign.to_string().into(), step.holds.into());
        }
        fields
    };
    let mut fields = step(&comparison.steps[comparison.first_false().unwrap_or(0)]);
    fields["notices"] = json!(comparison.notices);
    if has_signs {
        fields["steps"] = comparison.steps.iter().map(step).collect();
    } else {
        fields["secondNotices"] = json!(comparison.second_notices);
    }
    line(&fields)
}

fn if_exact(thermograph: &Thermograph) -> Option<&Thermograph> {
    thermograph.is_exact().then_some(thermograph)
}

pub fn sente(sente: &Sente) -> String {
    let follow_up = |follow_up: &FollowUp| {
        let answered = follow_up.answered.as_ref();
        json!({
            "canonical": follow_up.canonical,
            "temperature": if_exact(&follow_up.thermograph).map(|it| &it.temperature),
            "ko": follow_up.ko,
            "footHeight": answered.map(|it| &it.foot_height),
            "crossover": answered.map(|it| &it.crossover),
            "answerableUntil": answered.map(|it| &it.answerable_until),
            "predictions": answered.map_or(&[][..], |it| &it.predictions),
        })
    };
    let follow_ups: Vec<_> = sente.follow_ups.iter().map(follow_up).collect();
    line(
        &json!({ "mover": sente.mover, "followUps": follow_ups, "notices": sente.summary.notices }),
    )
}

pub fn board(board: &Board) -> String {
    let region = |Region { text, thermograph, verdict, ko, .. }: &Region| {
        let exact = if_exact(thermograph);
        json!({
            "text": text,
            "mean": exact.map(|it| &it.mean),
            "temperature": exact.map(|it| &it.temperature),
            "leftStop": exact.map(|it| it.stop(Player::Left)),
            "rightStop": exact.map(|it| it.stop(Player::Right)),
            "komaster": ko.as_ref().map(Ko::walls),
            "verdict": verdict,
        })
    };
    let solution = board.solution.as_ref().ok();
    let account = board.high_account.is_none().then_some(&board.account);
    let exact = solution.map(|solution| &solution.thermograph);
    let playouts = |player| -> Option<&[Playout]> { Some(&solution?.playouts.as_ref()?[player]) };
    line(&json!({
        "regions": board.regions.iter().map(region).collect::<Vec<_>>(),
        "mean": account.map(|it| &it.mean),
        "estimate": account.map(|it| &it.estimate),
        "bounds": account.filter(|_| !board.summary.has_ko).map(|it| &it.bounds),
        "leftStop": exact.map(|it| it.stop(Player::Left)),
        "rightStop": exact.map(|it| it.stop(Player::Right)),
        "temperature": exact.map(|it| &it.temperature),
        "leftWall": exact.map(|it| it.corners(Player::Left)),
        "rightWall": exact.map(|it| it.corners(Player::Right)),
        "play": { "left": playouts(Player::Left), "right": playouts(Player::Right) },
        "missing": board.solution.as_ref().err(),
        "notices": board.summary.notices,
    }))
}
