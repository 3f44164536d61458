//! An answer depends on its request alone.

use api::*;
use math::{Number, Player};
use service::Session;

fn long_fraction() -> String {
    format!("{{1|1/{}}}", "3".repeat(300))
}

fn grid(rows: usize, columns: usize) -> String {
    format!("Domineering(\"{}\")", vec![".".repeat(columns); rows].join("|"))
}

fn analyze(position: &str) -> Request {
    Request::new(position, Question::Analyze { tax: None })
}

const SUM: &str = include_str!("../../../bench/inputs/sum-7.txt");

#[test]
fn a_long_fraction_does_not_starve_the_lines_after_it() {
    for position in [&grid(4, 7), SUM] {
        let mut session = Session::new();
        session.answer(&analyze(&long_fraction())).unwrap();
        assert!(session.ask::<Analysis>(&analyze(position)).unwrap().canonical.is_some());
    }
}

#[test]
fn any_order_of_a_batch_gives_the_same_answers() {
    // The canonical form of this sum is past a brief try, unless an earlier one is left to help.
    let larger = format!("{} + {{9|{{3|-1}}}} + {{{{8|2}}|-5}}", SUM.trim());
    let mut requests = vec![analyze(&long_fraction()), analyze("{4|"), analyze(&grid(3, 4))];
    for position in [&larger, &grid(4, 4)] {
        let play = Question::Play(GameSoFar::new(Player::Right, Player::Left));
        let cool = |tax: Number| Question::Cool(Focus::default(), tax);
        let questions = [
            Question::Walls(Focus::default()),
            Question::Board,
            play,
            cool(3.into()),
            cool(4.into()),
        ];
        requests.extend(questions.map(|question| Request::new(position, question)));
    }
    let alone: Vec<_> = requests.iter().map(|request| Session::new().answer(request)).collect();
    assert!(matches!(&alone[3], Ok(Report::Walls(walls)) if walls.summary.canonical.is_none()));
    assert!(alone[6].is_ok());

    let mut rng = fastrand::Rng::with_seed(10);
    let mut session = Session::new();
    for round in 0..6 {
        let mut order: Vec<_> = (0..requests.len()).collect();
        rng.shuffle(&mut order);
        // Every other round keeps each position's questions together, so that its groundwork is kept.
        if round % 2 == 0 {
            order.sort_by_key(|&index| &requests[index].position);
        }
        for index in order {
            assert_eq!(session.answer(&requests[index]), alone[index], "{:?}", requests[index]);
        }
    }
}
