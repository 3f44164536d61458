//! The command `go`: the regions of a board in a file.

use crate::arguments::GoFile;
use crate::batch::decoded;
use crate::readable::Facts;
use ::commands::{GoSettings, Script};
use api::{Failure, Walls, WallsQuestion};
use go::Endgame;
use math::{Number, Player};
use present::words::{self, Wording};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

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

pub fn answer(script: &mut Script, file: &GoFile) -> Result<String, Failure> {
    let named = |cause| Failure::new(format!("{}: {cause}", file.file.display()));
    let mut settings = GoSettings::default();
    (settings.grow, settings.moves, settings.at) = (file.grow, file.moves, file.at.clone());
    let text = text(file).map_err(|it| named(it.to_string()))?;
    let answer = settings.table(&text).and_then(|table| match file.json {
        true => script.go_json(&table),
        false => readable(script, &table),
    });
    answer.map_err(|it| named(it.cause))
}

fn readable(script: &mut Script, table: &Endgame) -> Result<String, Failure> {
    let wording = Wording::BLACK_AND_WHITE;
    let mut facts = Facts::default();
    for fight in &table.regions {
        let walls: Walls = script.ask_of_fight(fight, WallsQuestion::default())?;
        facts.add(format!("Region {}", fight.name), fight.term());
        facts.add(
            "  Value",
            present::go::words::lead("It", &walls, wording)
                .then(present::go::words::of_kos(&walls, wording)),
        );
        let band = walls.ko.as_ref().and_then(|ko| words::ko::why_a_band(ko, &[ko.komaster]));
        band.iter().for_each(|why| facts.add("  A band", why));
        for player in Player::BOTH.into_iter().filter(|_| band.is_none()) {
            let line = walls.go_line(
                &fight.marked,
                player,
                &Number::ZERO.max(walls.thermograph.temperature.half()),
            );
            facts.add(
                format!("  {} first", wording.name(player)),
                present::go::words::line(&table.now, player, &line, wording),
            );
        }
    }
    Ok(facts.text(false))
}
