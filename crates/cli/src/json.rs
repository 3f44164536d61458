//! The JSON that scripts rely on. Reports hold more, for the page; these fields are the promise.

use serde::Serialize;
use serde_json::json;
use thermograph::Player;
use thermograph_report::{Analysis, Board, ComparedPair, Comparison, Failure, FollowUp, Playout};
use thermograph_report::{Region, Sente, WinningMoves};

fn line(value: &impl Serialize) -> String {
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

pub fn sente(sente: &Sente) -> String {
    let follow_up = |follow_up: &FollowUp| {
        let answered = follow_up.answered.as_ref();
        json!({
            "canonical": follow_up.canonical,
            "temperature": follow_up.thermograph.temperature,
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
    let region = |Region { text, thermograph, verdict, .. }: &Region| {
        json!({
            "text": text,
            "mean": thermograph.mean,
            "temperature": thermograph.temperature,
            "leftStop": thermograph.stop(Player::Left),
            "rightStop": thermograph.stop(Player::Right),
            "verdict": verdict,
        })
    };
    let solution = board.solution.as_ref().ok();
    let exact = solution.map(|solution| &solution.thermograph);
    let playouts = |player| -> Option<&[Playout]> { Some(&solution?.playouts.as_ref()?[player]) };
    line(&json!({
        "regions": board.regions.iter().map(region).collect::<Vec<_>>(),
        "mean": board.account.mean,
        "estimate": board.account.estimate,
        "bounds": board.account.bounds,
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
