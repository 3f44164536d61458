//! Go: files in and out, the examples, and what is said of a region.

use ::go::{self, EXAMPLES, Endgame};
use api::go::{Losses, LossesQuestion};
use api::*;
use fastrand::Rng;
use math::Number;
use math::Player::{self, Left};
use present::Wording;
use service::Session;

const HANE: &str = "(;SZ[9]AB[ba][bb][cb][db]AW[ga][eb][fb][gb]SQ[ca][da][ea][fa])";

fn table(text: &str) -> Endgame {
    let record = go::read(text).unwrap_or_else(|it| panic!("{text}: {it}"));
    Endgame::new(record.after(record.shown).unwrap(), &[]).unwrap()
}

fn ask<Q: service::Answerable>(position: &str, komaster: Player, question: Q) -> Q::Answer {
    let mut request = Request::new(position, question);
    request.komaster = Some(komaster);
    Session::new().ask(&request).unwrap_or_else(|it| panic!("{position}: {it}"))
}

fn walls(position: &str, komaster: Player) -> Walls {
    ask(position, komaster, WallsQuestion::default())
}

#[test]
fn each_example_is_what_its_title_says() {
    let said = EXAMPLES.iter().map(|go::Example { title, diagram }| {
        let walls = walls(&table(diagram).regions[0].term(), Left);
        let verdict = walls.construction.as_ref().and_then(|it| it.verdict);
        format!(
            "{title}: {} {}",
            present::go::words::kind(&walls.thermograph, verdict, Wording::BLACK_AND_WHITE),
            walls.thermograph.temperature
        )
    });
    assert_eq!(
        Vec::from_iter(said),
        [
            "Two fights in a corner: gote 1",
            "A closed corridor: gote 7/8",
            "An open corridor: gote or sente 3/4",
            "Hane and connect: gote 1",
            "A move on the second line: gote 3",
            "A sente: White’s sente 1",
            "A reverse sente: Black’s sente 1",
            "The one-third ko: ko 1/3",
            "A two-stage ko: ko 1",
            "A monkey jump: gote 35/12",
            "A capture of two stones: gote 2",
            "A capturing race: gote 3"
        ]
    );
}

#[test]
fn the_sentence_is_in_a_go_players_words() {
    let table = table(HANE);
    let walls = walls(&table.regions[0].term(), Left);
    assert_eq!(
        present::go::words::lead("This", &walls, Wording::BLACK_AND_WHITE).to_string(),
        "This is gote. A move gains 1, which books call 2 points in gote. The count is 0."
    );
    assert_eq!(
        present::go::words::advice(
            &table.now,
            &table.regions[0],
            &walls,
            Left,
            &Number::ONE.half(),
            Wording::BLACK_AND_WHITE
        )
        .to_string(),
        "With the rest of the board at 1/2, Black plays E9, White F9, Black D9. White would play D9."
    );
}

fn random_board(rng: &mut Rng) -> Option<Endgame> {
    let (width, border) = (rng.usize(4..7), rng.usize(1..4));
    let mut open =
        || String::from_iter((0..width).map(|_| ['S', 'S', 'S', 'S', '#', '@'][rng.usize(..6)]));
    let wall = "X".repeat(border) + &"O".repeat(width - border);
    let text = format!("$$ ---\n$$ X{}O\n$$ X{}O\n$$ X{wall}O", open(), open());
    Endgame::new(go::read(&text).ok()?.start(), &[]).ok().filter(|it| it.regions.len() == 1)
}

/// The line is played out on the board, and what it leaves is solved afresh.
#[test]
fn best_play_on_random_boards_gets_the_wall_and_loses_nothing() {
    let (mut rng, mut moves, mut games) = (Rng::with_seed(15), 0, 0);
    for table in std::iter::repeat_with(|| random_board(&mut rng)).flatten().take(60) {
        let (fight, komaster) = (&table.regions[0], Player::BOTH[moves % 2]);
        let own = walls(&fight.term(), komaster);
        games += usize::from(own.as_game.is_some());
        for starter in Player::BOTH.into_iter().filter(|_| own.thermograph.is_exact()) {
            let losses: Losses = ask(&fight.term(), komaster, LossesQuestion { player: starter });
            for tax in ["0", "2/5", "3/2"].map(|it| it.parse::<Number>().unwrap()) {
                let (line, mut after) = (own.go_line(&fight.marked, starter, &tax), table.clone());
                line.iter().for_each(|&(player, cell)| after.play(player, cell).unwrap());
                let rest: Outline =
                    ask(&after.regions[0].term(), komaster, OutlineQuestion::default());
                let turn = line.last().map_or(starter, |it| it.0.opponent());
                let result =
                    line.iter().fold(rest.thermograph.walls[turn].at(&tax), |score, it| {
                        score - it.0.gain(&tax)
                    });
                let is_cut = own.at_tax(starter, &tax).is_cut;
                assert!(
                    is_cut || result == own.thermograph.walls[starter].at(&tax),
                    "{} {komaster} {starter} {tax}",
                    fight.term()
                );
                assert!(
                    is_cut
                        || rest.thermograph.walls.left.at(&tax)
                            == rest.thermograph.walls.right.at(&tax),
                    "{} ends early",
                    fight.term()
                );
                let first = line.first().filter(|it| it.0 == starter);
                let loss = losses
                    .at(&tax)
                    .into_iter()
                    .find(|it| Some(fight.marked.on_board(it.cell)) == first.map(|it| it.1));
                assert_eq!(
                    loss.map(|it| it.most),
                    first.map(|_| Some(Number::ZERO)),
                    "{}",
                    fight.term()
                );
                moves += line.len();
            }
        }
    }
    assert!(moves > 500 && games > 50, "{moves} moves, {games} games");
}
