//! When a move is answered, against playing out the follow-up beside a real switch.

use crate::support::{SPREADS, fraction, number, rows, trees, value};
use math::{Number, Player};
use theory::{CrossoverRule, Game, SwitchMove};
use thermograph::{Position, Store};

#[test]
fn the_cases_and_their_mirror_images_hold() {
    for row in rows(include_str!("cases/sente.tsv")) {
        let text = row[0];
        for (mover, sign) in [(Player::Right, ""), (Player::Left, "-")] {
            let mut store = Store::new();
            let mut position = Position::read(&format!("{sign}{text}"), &mut store).unwrap();
            let moves = position.moves(position.root(), mover, &mut store).unwrap();
            let game = position.value(moves[0].to, &mut store).unwrap();
            assert_eq!(game, value(&mut store, &format!("{sign}({})", row[1])), "{text}");
            let found = match store.follow_up(game, mover).unwrap() {
                Some(follow_up) => [
                    follow_up.temperature.to_string(),
                    follow_up.foot_height.to_string(),
                    follow_up.crossover.to_string(),
                ],
                None => ["-1", "none", "none"].map(String::from),
            };
            assert_eq!(found, row[2..], "{text}");
        }
    }
}

/// The score after `moves` in `game` plus the switch ±`ambient`. It checks that each is legal.
fn replay(
    store: &mut Store,
    mut game: Game,
    first: Player,
    moves: &[SwitchMove],
    ambient: &Number,
) -> Number {
    let mut player = first;
    let mut switch_score = None;
    for &played in moves {
        match played {
            SwitchMove::Switch => {
                assert!(switch_score.is_none(), "the switch is taken twice");
                switch_score = Some(player.gain(ambient));
            }
            SwitchMove::Local(option) => {
                assert!(store.options(game, player).contains(&option));
                game = option;
            }
        }
        player = player.opponent();
    }
    store.as_number(game).unwrap() + switch_score.unwrap()
}

/// The score of `answerer`'s best move in `game`, in its real sum with the switch ±`ambient`.
fn score_of_answering(store: &mut Store, game: Game, answerer: Player, ambient: &Number) -> Number {
    let switch = value(store, &format!("{{{ambient}|-{ambient}}}"));
    let scores = store.options(game, answerer).into_iter().map(|answer| {
        let sum = store.sum(answer, switch).unwrap();
        store.stop(sum, answerer.opponent()).clone()
    });
    scores.max_by(|one, other| answerer.compare(one, other)).unwrap()
}

#[test]
fn the_crossover_agrees_with_playing_out_the_real_sum() {
    let mut store = Store::new();
    for (index, tree) in trees(11, 150, 3, 2).iter().enumerate() {
        // Each player meets every spread.
        let mover = Player::BOTH[index / SPREADS % 2];
        let answerer = mover.opponent();
        let game = value(&mut store, &tree.to_string());
        let Some(follow_up) = store.follow_up(game, mover).unwrap() else {
            assert!(store.as_number(game).is_some());
            continue;
        };
        let lines = store.lines_after_answer(game, answerer).unwrap();
        let near = [follow_up.crossover.clone(), &follow_up.crossover + fraction(1, 1024)];
        for ambient in (0..=40).map(|quarters| fraction(quarters, 4)).chain(near) {
            let answering = score_of_answering(&mut store, game, answerer, &ambient);
            let switching = store.stop(game, mover) + answerer.gain(&ambient);
            let is_answered = answerer.compare(&answering, &switching).is_ge();
            assert_eq!(is_answered, ambient <= follow_up.crossover, "{tree} at {ambient}");
            assert_eq!(follow_up.answering.at(&ambient), answering, "{tree} at {ambient}");
            assert_eq!(follow_up.switching.at(&ambient), switching, "{tree} at {ambient}");

            let line = lines.iter().rfind(|line| line.from <= ambient).unwrap();
            assert_eq!(replay(&mut store, game, answerer, &line.moves, &ambient), answering);
            let moves = store.line_after_switch(game, answerer);
            assert_eq!(replay(&mut store, game, answerer, &moves, &ambient), switching);
        }
    }
}

#[test]
fn each_rule_fails_where_it_is_known_to() {
    let mut store = Store::new();
    for (text, rule, predicted, exact) in [
        ("{8|{4|2}}", CrossoverRule::FootRule, "5/4", "2"),
        ("{5|{{4|3}|0}}", CrossoverRule::FootLaw, "3/2", "1"),
        ("{{8|4}|0}", CrossoverRule::HalfGap, "2", "4"),
    ] {
        let game = value(&mut store, text);
        let follow_up = store.follow_up(game, Player::Right).unwrap().unwrap();
        assert_eq!(follow_up.predicted(rule), Some(number(predicted)));
        assert_eq!(follow_up.crossover, number(exact));
    }
}
