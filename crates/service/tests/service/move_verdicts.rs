//! What Games asks between two moves of a game.

use crate::support::ask;
use api::{GridQuestion, MoveVerdictsQuestion, Request};
use math::Player;
use service::Session;

#[test]
fn the_verdict_of_each_move_is_that_of_its_value() {
    for position in [
        r#"Clobber("xoxoxox.oxx")"#,
        r#"Domineering("....|....|..#.")"#,
        r#"NoGo("...x..o.")"#,
        r#"Snort("-----")"#,
    ] {
        let report = ask(position, GridQuestion::default());
        assert_eq!(ask(position, GridQuestion { is_brief: true }), report, "{position}");
        for mover in Player::BOTH {
            let verdicts = ask(position, MoveVerdictsQuestion { mover });
            let searched = verdicts.iter().map(|verdict| (Some(verdict.action), verdict.wins));
            let valued = report.walls.options[mover].iter().map(|row| (row.action, Some(row.wins)));
            assert_eq!(searched.collect::<Vec<_>>(), valued.collect::<Vec<_>>(), "{position}");
        }
    }
}

#[test]
fn a_brief_try_for_a_value_gives_up() {
    let request = Request::new("NoGo(Grid.Empty(5,5))", GridQuestion { is_brief: true });
    assert!(Session::new().ask(&request).unwrap_err().is_over_budget());
}
