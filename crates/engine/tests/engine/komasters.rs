//! The walls for each komaster, as the tests of kos and of Go read and check them.

use crate::support::wall_text;
use diagnostics::Error;
use math::{Player, Sides};
use std::rc::Rc;
use theory::Thermograph;
use thermograph::{Position, Store};

pub fn try_walls(text: &str) -> Result<Sides<Rc<Thermograph>>, Error> {
    let mut store = Store::new();
    let mut position = Position::read(text, &mut store)?;
    position.thermographs_by_komaster(position.root(), &mut store)
}

pub fn walls(text: &str) -> Sides<Rc<Thermograph>> {
    try_walls(text).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

/// `row` has a position, `left`, `right` or `either` as komaster, a count, a temperature and two walls.
pub fn assert_case(row: &[&str]) {
    let text = row[0];
    let komasters: &[Player] = match row[1] {
        "left" => &[Player::Left],
        "right" => &[Player::Right],
        _ => &Player::BOTH,
    };
    let by_komaster = walls(text);
    for &komaster in komasters {
        let thermograph = &by_komaster[komaster];
        assert!(thermograph.is_exact(), "{text}");
        let found = [
            thermograph.mean.to_string(),
            thermograph.temperature.to_string(),
            wall_text(thermograph, Player::Left),
            wall_text(thermograph, Player::Right),
        ];
        assert_eq!(found, row[2..6], "{text}");
    }
}
