//! The command `go`: the regions of a board in a file.

use crate::arguments::GoFile;
use crate::batch::decoded;
use crate::commands::{Answer, Runner};
use crate::json;
use crate::readable::Facts;
use serde_json::json;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use thermograph::rules::go::Goban;
use thermograph::{Number, Player};
use thermograph_report::go::{self, Fight, Table};
use thermograph_report::words::{self, Players, Wording};
use thermograph_report::{Failure, Focus, KoAnalysis, Question, Walls};

/// Only the comments of a record are ever in another encoding, and those are not read.
fn text(file: &GoFile) -> io::Result<String> {
    let input: Box<dyn BufRead> = match file.file.as_os_str() == "-" {
        true => Box::new(io::stdin().lock()),
        false => Box::new(BufReader::new(File::open(&file.file)?)),
    };
    let mut bytes = Vec::new();
    decoded(input).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn board(file: &GoFile) -> Result<Goban, String> {
    let record = go::read(&text(file).map_err(|it| it.to_string())?).map_err(|it| it.cause)?;
    let moves = file.moves.unwrap_or(record.shown);
    if moves > record.moves() {
        return Err(format!("There is no move {moves}: the record has {}.", record.moves()));
    }
    let mut goban = record.after(moves).map_err(|it| it.to_string())?;
    for name in &file.at {
        let cell = goban.cells().find(|&cell| goban.name(cell).eq_ignore_ascii_case(name));
        goban = goban.with_proposal(cell.ok_or(format!("The board has no point {name}."))?);
    }
    if goban.regions().is_empty() {
        return Err(
            "No point is in play. Mark the region with squares, or name a point of it with --at."
                .into(),
        );
    }
    Ok((0..file.grow).fold(goban, |goban, _| goban.grown(None)))
}

pub fn answer(runner: &mut Runner, file: &GoFile) -> Result<Answer, Failure> {
    let named = |cause| Failure::new(format!("{}: {cause}", file.file.display()));
    let table = Table::new(board(file).map_err(named)?, &[]).map_err(|it| named(it.cause))?;
    let in_region =
        |fight: &Fight, it: Failure| named(format!("Region {}: {}", fight.name, it.cause));
    let mut wording = Wording::default();
    wording.players = Players::BlackAndWhite;
    wording.adopt();
    let (mut regions, mut facts) = (Vec::new(), Facts::default());
    for fight in &table.fights {
        let position = fight.term();
        if file.json {
            let analysis = runner.ask(&position, Question::Analyze { tax: None }, false);
            let KoAnalysis { komaster, kind, over_budget, .. } =
                analysis.map_err(|it| in_region(fight, it))?;
            let points = Vec::from_iter(
                fight.region.in_play().map(|it| table.now.name(fight.marked.on_board(it))),
            );
            regions.push(json!({ "name": fight.name, "points": points, "position": position, "komaster": komaster, "kind": kind, "overBudget": over_budget }));
            continue;
        }
        let walls: Walls = runner
            .ask(&position, Question::Walls(Focus::default()), false)
            .map_err(|it| in_region(fight, it))?;
        facts.add(format!("Region {}", fight.name), &position);
        facts.add("  Value", words::go::lead("It", &walls).then(words::go::of_kos(&walls)));
        let band = walls.ko.as_ref().and_then(|ko| words::band(ko, &[ko.komaster]));
        band.iter().for_each(|why| facts.add("  A band", why));
        for player in Player::BOTH.into_iter().filter(|_| band.is_none()) {
            let line =
                fight.line(&walls, player, &Number::ZERO.max(walls.thermograph.temperature.half()));
            facts.add(
                format!("  {} first", words::name(player)),
                words::go::line(&table.now, player, &line),
            );
        }
    }
    let text =
        if file.json { json::line(&json!({ "regions": regions })) } else { facts.text(false) };
    Ok(Answer::new(text, Vec::new()))
}
