//! The walls for each komaster, as the tests of kos and of Go read and check them.

use math::{Error, Player, Sides};
use std::rc::Rc;
use theory::Thermograph;
use thermograph::{Position, Store};

pub fn try_walls(text: &str) -> Result<Sides<Rc<Thermograph>>, Error> {
    let mut store = Store::new();
    let mut position = Position::read(text, &mut store)?;
    position.thermographs_by_komaster(position.root(), &mut store)
}

pub fn walls(text: &str) -> Sides<Rc<Thermograph>> {
    try_walls(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// `row` has a position, `left`, `right` or `either` as komaster, a count, a temperature and two walls.
pub fn assert_case(row: &[&str]) {
    let both = walls(row[0]);
    for komaster in Player::BOTH.into_iter().filter(|it| row[1] != it.pick("right", "left")) {
        let found = &both[komaster];
        let [left, right] = Player::BOTH.map(|player| {
            let corners = found.corners(player).into_iter();
            Vec::from_iter(corners.map(|it| format!("{}:{}", it.tax, it.value))).join(" ")
        });
        assert!(found.is_exact(), "{}", row[0]);
        assert_eq!(
            [found.mean.to_string(), found.temperature.to_string(), left, right],
            row[2..6],
            "{}",
            row[0]
        );
    }
}
