use crate::support::*;
use math::*;
use theory::*;
use thermograph::*;

#[test]
fn the_cases_and_their_mirror_images_hold() {
    for row in rows(include_str!("cases/sente.tsv")) {
        for (mover, sign) in [(Player::Right, ""), (Player::Left, "-")] {
            let mut store = Store::new();
            let mut position = Position::read(&format!("{sign}{}", row[0]), &mut store).unwrap();
            let moves = position.moves(position.root(), mover, &mut store).unwrap();
            let game = position.value(moves[0].to, &mut store).unwrap();
            assert_eq!(game, value(&mut store, &format!("{sign}({})", row[1])), "{}", row[0]);
            let found = match store.follow_up(game, mover).unwrap() {
                Some(it) => [it.temperature, it.foot_height, it.crossover].map(|it| it.to_string()),
                None => ["-1", "none", "none"].map(String::from),
            };
            assert_eq!(found, row[2..], "{}", row[0]);
        }
    }
}

/// The result of `moves` in `game` plus the switch, checking that each is legal.
fn replay(
    store: &mut Store,
    mut game: Game,
    first: Player,
    moves: &[SwitchMove],
    t: &Number,
) -> Number {
    let (mut player, mut taken) = (first, None);
    for &played in moves {
        match played {
            SwitchMove::Switch => assert!(taken.replace(player.gain(t)).is_none()),
            SwitchMove::Local(next) => {
                assert!(store.options(game, player).contains(&next));
                game = next;
            }
        }
        player = player.opponent();
    }
    store.as_number(game).unwrap() + taken.unwrap()
}

#[test]
fn the_crossover_agrees_with_playing_out_the_real_sum() {
    let mut store = Store::new();
    for (index, tree) in trees(11, 150, 3, 2).iter().enumerate() {
        let (mover, answerer) = (Player::BOTH[index / 6 % 2], Player::BOTH[1 - index / 6 % 2]);
        let game = value(&mut store, &tree.to_string());
        let Some(follow_up) = store.follow_up(game, mover).unwrap() else {
            assert!(store.as_number(game).is_some());
            continue;
        };
        let lines = store.lines_after_answer(game, answerer).unwrap();
        let near = [follow_up.crossover.clone(), &follow_up.crossover + fraction(1, 1024)];
        for t in (0..=40).map(|quarters| fraction(quarters, 4)).chain(near) {
            let switch = value(&mut store, &format!("{{{t}|-{t}}}"));
            let results = store.options(game, answerer).into_iter().map(|answer| {
                let sum = store.sum(answer, switch).unwrap();
                store.stop(sum, mover).clone()
            });
            let answering = results.max_by(|a, b| answerer.compare(a, b)).unwrap();
            let switching = store.stop(game, mover) + answerer.gain(&t);
            let is_answered = answerer.compare(&answering, &switching).is_ge();
            assert_eq!(is_answered, t <= follow_up.crossover, "{tree} at {t}");
            assert_eq!(follow_up.answering.at(&t), answering, "{tree} at {t}");
            assert_eq!(follow_up.switching.at(&t), switching, "{tree} at {t}");
            let line = lines.iter().rfind(|line| line.from <= t).unwrap();
            assert_eq!(replay(&mut store, game, answerer, &line.moves, &t), answering);
            let line = store.line_after_switch(game, answerer);
            assert_eq!(replay(&mut store, game, answerer, &line, &t), switching);
        }
    }
}

#[test]
fn each_reading_fails_where_it_is_known_to() {
    let mut store = Store::new();
    for (text, reading, predicted, exact) in [
        ("{8|{4|2}}", CrossoverRule::FootRule, "5/4", "2"),
        ("{5|{{4|3}|0}}", CrossoverRule::FootLaw, "3/2", "1"),
        ("{{8|4}|0}", CrossoverRule::HalfGap, "2", "4"),
    ] {
        let game = value(&mut store, text);
        let follow_up = store.follow_up(game, Player::Right).unwrap().unwrap();
        assert_eq!(follow_up.predicted(reading), Some(number(predicted)));
        assert_eq!(follow_up.crossover, number(exact));
    }
}
