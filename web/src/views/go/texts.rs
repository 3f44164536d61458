//! The board as a `$$` diagram and as SGF, for Export.

use super::Study;
use crate::app::GoTexts;
use crate::browser;
use api::Region;
use go::{EndgameRegion, write_sgf};
use leptos::prelude::*;
use math::Player;

pub fn offer(study: Study) {
    study.app.offer_go_texts(GoTexts {
        diagram: Box::new(move || diagram(study)),
        sgf: Box::new(move || sgf(study)),
    });
}

fn value(study: Study) -> String {
    let wording = study.app.wording();
    study
        .solved()
        .map(|(_, walls)| present::go::words::lead("This", &walls, wording).to_string())
        .unwrap_or_default()
}

fn diagram(study: Study) -> String {
    let (go, mut link) = (study.go.get(), study.app.link());
    link.show("export", false);
    let (goban, line) = (go.shown(), study.line(study.app.link().starter));
    let hidden = String::from_iter(
        present::go::words::hidden_moves(&goban, &line).iter().map(|it| format!("{it}. ")),
    );
    let (drawn, address) =
        (go::write_diagram(&goban, go.frame(), &value(study), &line), browser::address(&link));
    format!("{drawn}\n{hidden}Squares mark the points in play.\n{address}\n")
}

/// Each player's best line at each ambient is a variation.
fn sgf(study: Study) -> Option<String> {
    let wording = study.app.wording();
    let (table, mut lines) = (study.table.get().ok()?, Vec::new());
    for ((fight, walls), player) in
        study.solved().iter().flat_map(|it| Player::BOTH.map(|player| (it, player)))
    {
        for pair in walls.lines[player].windows(2) {
            let (moves, [from, to]) = (
                walls.go_line(&fight.marked, player, &pair[0].from),
                [&pair[0].from, &pair[1].from],
            );
            let [from, to, low, high] = [
                from,
                to,
                &walls.thermograph.walls[player].at(from),
                &walls.thermograph.walls[player].at(to),
            ]
            .map(|number| wording.number(number));
            let comment = format!(
                "Best while the rest of the board is {from} to {to}. Black’s lead after tax is then {low} to {high}."
            );
            lines.extend(
                moves
                    .first()
                    .is_some_and(|it| it.0 == player)
                    .then_some(go::Variation { moves, comment }),
            );
        }
    }
    let regions = study.all.fresh().filter(|_| table.regions.len() > 1).map(|board| {
        let of = |(fight, region): (&EndgameRegion, &Region)| {
            let (name, point) = (&fight.name, table.now.name(fight.marked.first_point()));
            let (value, count) = (
                present::go::words::move_value(&region.thermograph, wording),
                present::go::words::count(&region.thermograph, wording),
            );
            format!("\n{name}, at {point}: move value {value}, count {count}.")
        };
        String::from_iter(table.regions.iter().zip(&board.regions).map(of))
    });
    Some(write_sgf(&table.now, &(value(study) + &regions.unwrap_or_default()), &lines))
}
