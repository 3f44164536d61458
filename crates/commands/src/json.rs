//! The JSON that scripts rely on. Reports hold more, for the page; these fields are the promise.

use super::{Analyzed, Compared, Figures, construction};
use api::{Board, ComparedPair, Comparison, Failure, FollowUp, PlayedMove, Playout, Region, Sente};
use math::{Player, Sides};
use present::words::{move_name, no_solution};
use serde::Serialize;
use serde_json::{Map, Value, json};
use theory::Thermograph;

/// A result that scripts can have.
pub trait Json {
    /// It as one line of JSON.
    fn json(&self) -> String;
}

fn line(value: &impl Serialize) -> String {
    // Only maps with keys that are not strings can fail, and there are none.
    serde_json::to_string(value).unwrap_or_default()
}

/// A failure as JSON, for this line of a batch.
pub fn failure_json(failure: &Failure, at_line: Option<usize>) -> String {
    let Failure { start, end, fixes, field, .. } = failure;
    let message = failure.to_string();
    line(
        &json!({ "error": { "message": message, "start": start, "end": end, "field": field, "fixes": fixes, "line": at_line } }),
    )
}

impl Json for Failure {
    fn json(&self) -> String {
        failure_json(self, None)
    }
}

impl Json for Analyzed {
    fn json(&self) -> String {
        let mut extras = Map::new();
        if let Some(moves) = &self.winning_moves {
            let worded =
                |won: &api::WinningMove| json!({ "name": move_name(&won.name), "to": won.to });
            let moves: Sides<Vec<_>> =
                Sides::new(|player| moves[player].iter().map(worded).collect());
            extras.insert("winningMoves".into(), json!(moves));
        }
        if let Some((walls, texts)) = self.construction.as_deref() {
            extras.extend(construction::fields(walls, texts, self.tax.as_ref()));
        }
        if let Some(it) = &self.below_zero {
            let [left, right] = Player::BOTH.map(|player| it.corners(player));
            let walls = json!({ "mean": it.mean, "temperature": it.temperature, "leftWall": left, "rightWall": right });
            extras.insert("belowZero".into(), walls);
        }
        if let Some((details, cooled)) = self.details.as_deref() {
            extras.extend(json!(details).as_object().cloned().unwrap_or_default());
            extras.insert("cooled".into(), json!(cooled.as_ref().map(|it| &it.label)));
        }
        match &self.figures {
            Figures::Plain(figures) => line(&Joined { figures, extras }),
            Figures::Ko(figures) => line(&Joined { figures, extras }),
        }
    }
}

#[derive(Serialize)]
struct Joined<T> {
    #[serde(flatten)]
    figures: T,
    #[serde(flatten)]
    extras: Map<String, Value>,
}

impl Json for Compared {
    fn json(&self) -> String {
        comparison(&self.comparison, self.has_signs)
    }
}

impl Json for Sente {
    fn json(&self) -> String {
        sente(self)
    }
}

impl Json for Board {
    fn json(&self) -> String {
        board(self)
    }
}

/// Two positions that were given apart have no sign between them, and so nothing that holds or fails.
fn comparison(comparison: &Comparison, has_signs: bool) -> String {
    let step = |step: &ComparedPair| {
        let winning_move = Sides::new(|player| step.winning_move[player].as_ref().map(move_name));
        let mut fields = json!({ "relation": step.relation, "winningMove": winning_move });
        if has_signs {
            (fields["sign"], fields["holds"]) = (step.sign.to_string().into(), step.holds.into());
        }
        fields
    };
    let mut fields = step(&comparison.pairs[comparison.first_false().unwrap_or(0)]);
    fields["notices"] = json!(comparison.notices);
    if has_signs {
        fields["steps"] = comparison.pairs.iter().map(step).collect();
    } else {
        fields["secondNotices"] = json!(comparison.second_notices);
    }
    line(&fields)
}

pub(super) fn if_exact(thermograph: &Thermograph) -> Option<&Thermograph> {
    thermograph.is_exact().then_some(thermograph)
}

fn sente(sente: &Sente) -> String {
    let follow_up = |follow_up: &FollowUp| {
        let answered = follow_up.answered.as_ref();
        json!({
            "canonical": follow_up.canonical,
            "temperature": if_exact(&follow_up.thermograph).map(|it| &it.temperature),
            "ko": follow_up.ko,
            "footHeight": answered.map(|it| &it.measures.foot_height),
            "crossover": answered.map(|it| &it.measures.crossover),
            "answerableUntil": answered.map(|it| &it.measures.answerable_until),
            "predictions": answered.map_or(Vec::new(), |it| it.predictions()),
        })
    };
    let follow_ups: Vec<_> = sente.follow_ups.iter().map(follow_up).collect();
    line(
        &json!({ "mover": sente.mover, "followUps": follow_ups, "notices": sente.summary.notices }),
    )
}

fn played_move(played: &PlayedMove) -> Value {
    let PlayedMove { player, region, to, loss, gives_up_win, .. } = played;
    json!({ "player": player, "region": region, "to": to, "loss": loss, "givesUpWin": gives_up_win })
}

fn playout(Playout { strategy, moves, result }: &Playout) -> Value {
    let moves: Vec<_> = moves.iter().map(played_move).collect();
    json!({ "strategy": strategy, "steps": moves, "result": result })
}

fn board(board: &Board) -> String {
    let region = |Region { text, thermograph, verdict, ko, .. }: &Region| {
        let exact = if_exact(thermograph);
        json!({
            "text": text,
            "mean": exact.map(|it| &it.mean),
            "temperature": exact.map(|it| &it.temperature),
            "leftStop": exact.map(|it| it.stop(Player::Left)),
            "rightStop": exact.map(|it| it.stop(Player::Right)),
            "komaster": ko.as_ref().map(crate::KoWalls::by_komaster),
            "verdict": verdict,
        })
    };
    let solution = board.solution.as_ref().ok();
    let account = board.high_account.is_none().then_some(&board.account);
    let exact = solution.map(|solution| &solution.thermograph);
    let playouts = |player| -> Option<Vec<Value>> {
        Some(solution?.playouts.as_ref()?[player].iter().map(playout).collect())
    };
    line(&json!({
        "regions": board.regions.iter().map(region).collect::<Vec<_>>(),
        "mean": account.map(|it| &it.mean),
        "estimate": account.map(|it| &it.estimate),
        "bounds": account.filter(|_| !board.summary.has_ko).map(|_| Sides::new(|it| board.bounds(it))),
        "leftStop": board.stop(Player::Left),
        "rightStop": board.stop(Player::Right),
        "bestMove": Sides::new(|it| board.best_move(it).map(played_move)),
        "temperature": exact.map(|it| &it.temperature),
        "leftWall": exact.map(|it| it.corners(Player::Left)),
        "rightWall": exact.map(|it| it.corners(Player::Right)),
        "play": { "left": playouts(Player::Left), "right": playouts(Player::Right) },
        "missing": board.solution.as_ref().err().map(no_solution),
        "notices": board.summary.notices,
    }))
}
