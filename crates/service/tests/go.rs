//! Go: files in and out, the examples, and what is said of a region.

use ::go::{self, EXAMPLES, Endgame, RecordEntry};
use api::go::Losses;
use api::*;
use fastrand::Rng;
use math::Number;
use math::Player::{self, Left, Right};
use present::Wording;
use service::Session;

const HANE: &str = "(;SZ[9]AB[ba][bb][cb][db]AW[ga][eb][fb][gb]SQ[ca][da][ea][fa])";

fn table(text: &str) -> Endgame {
    let record = go::read(text).unwrap_or_else(|it| panic!("{text}: {it}"));
    Endgame::new(record.after(record.shown).unwrap(), &[]).unwrap()
}

fn ask<T: TryFrom<Report>>(position: &str, komaster: Player, question: Question) -> T {
    let mut request = Request::new(position, question);
    request.komaster = Some(komaster);
    Session::new().ask(&request).unwrap_or_else(|it| panic!("{position}: {it}"))
}

fn walls(position: &str, komaster: Player) -> Walls {
    ask(position, komaster, Question::Walls(Focus::default()))
}

#[test]
fn each_example_is_what_its_title_says() {
    let said = EXAMPLES.iter().map(|(title, diagram)| {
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

#[test]
fn sgf_is_read_as_editors_save_it() {
    for text in [
        "\u{feff}From: a friend (really)\r\n\r\n(;GM[1]FF[3]SiZe[9]AddBlack[ba][bb]AW[ga][eb:gb]\r\nSQ[ca:fa]XX[?]C[a \\] and a ( ]AB[cb][db]\r\n(;B[ea];W[fa])(;W[da]))\u{1a}",
        "( ;SZ[9] KM[none] ;AB [ba] [bb] [cb] [db] [ii] AW[ga][eb][fb][gb] ;AE[ii] SQ[ca][da][ea][fa] )",
        "(;SZ[9];B[ba];W[ga];B[bb];W[eb];B[cb];W[fb];B[tt];W[];B[db];W[gb]SQ[ca][da][ea][fa];B[ea])",
    ] {
        assert_eq!(table(text), table(HANE), "{text}");
    }
    assert_eq!(go::read("(;HA[2]AB[dd][pp];W[dp];B[pd])").unwrap().shown, 2);
}

#[test]
fn a_study_that_leaves_out_a_ko_threat_opens_up_to_the_retake() {
    for text in [
        "(;AB[ab][ba]AW[bb][ca]SQ[aa][ba];W[aa];B[ba])",
        "(;AB[ab][ba]AW[bb][ca];W[aa](;B[ba])(;B[dd]))",
    ] {
        assert_eq!(
            go::read(text).unwrap().steps,
            [RecordEntry::Move(Right, Some((0, 0)))],
            "{text}"
        );
    }
}

#[test]
fn a_file_says_whose_turn_it_is() {
    for (text, turn) in [
        ("$$W\n$$ X . O", Right),
        ("$$W\n$$ X 1 . O", Left),
        ("(;PL[W]AB[aa])", Right),
        ("(;B[aa])", Right),
        ("(;AW[cc];W[aa])", Right),
    ] {
        let record = go::read(text).unwrap();
        assert_eq!(record.turn(record.shown), turn, "{text}");
    }
}

#[test]
fn a_written_diagram_reads_back_as_the_same_problem() {
    let own = table(HANE);
    let text = own.now.diagram([0, 0, 8, 8], "", &[(Right, (0, 3)), (Left, (0, 2))]);
    assert_eq!(table(&text), own);
}

#[test]
fn a_bad_file_is_refused_with_the_cause_and_the_place() {
    let long = format!("(;{})", ";C[]".repeat(100_000));
    for (text, cause) in [
        ("(;GM[3]SZ[8];B[aa])", "another game"),
        ("(;SZ[9]\n;B[aa]\n;W[b", "cut short: it ends on line 3"),
        ("(;SZ[9](;B[aa])(;W[bb]", "cut short"),
        ("(;B[dd];W[pp];B[dd])", "Move 3, Black at D16, is illegal: there is a stone"),
        (
            "(;AB[ba][ab];W[aa])",
            "Move 1, White at A19, is illegal: the stone would have no liberty",
        ),
        ("(;AB[aa][bb][ca]AW[cb][da];W[ba];B[ca])", "illegal"),
        (
            "(;AB[ab][ba]AW[bb][ca];W[aa];B[ba])",
            "Move 2, Black at B19, is illegal: it takes the ko straight back",
        ),
        ("(;SZ[9]AB[kk])", "Node 1 of the main line has a point in AB that is off the 9×9 board"),
        ("(;SZ[25])", "25×25"),
        ("(;;B[4])", "Node 2 of the main line has a B whose value"),
        ("(;ab[aa])", "small letters"),
        ("(;B[aa])(;B[bb])", "2 games"),
        ("<html>", "neither SGF"),
        (&long, "past the limit"),
    ] {
        let failure = go::read(text).expect_err(cause);
        assert!(failure.to_string().contains(cause), "{failure}");
    }
}

#[test]
fn written_sgf_reads_back_with_its_variations() {
    let table = table(HANE);
    let text = go::write_sgf(
        &table,
        "a ] b \\",
        &[
            (vec![(Left, (0, 4)), (Right, (0, 5))], "first".into()),
            (vec![(Right, (0, 3))], "".into()),
        ],
    );
    let record = go::read(&text).unwrap();
    assert_eq!((record.start, record.shown), (table.now, 0));
    assert_eq!(
        record.steps,
        [RecordEntry::Move(Left, Some((0, 4))), RecordEntry::Move(Right, Some((0, 5)))]
    );
}

fn random_board(rng: &mut Rng) -> Option<Endgame> {
    let (width, border) = (rng.usize(4..7), rng.usize(1..4));
    let mut open =
        || String::from_iter((0..width).map(|_| ['S', 'S', 'S', 'S', '#', '@'][rng.usize(..6)]));
    let wall = "X".repeat(border) + &"O".repeat(width - border);
    let text = format!("$$ ---\n$$ X{}O\n$$ X{}O\n$$ X{wall}O", open(), open());
    Endgame::new(go::read(&text).ok()?.start, &[]).ok().filter(|it| it.regions.len() == 1)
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
            let losses: Losses = ask(&fight.term(), komaster, Question::Losses(starter));
            for tax in ["0", "2/5", "3/2"].map(|it| it.parse::<Number>().unwrap()) {
                let (line, mut after) = (own.go_line(&fight.marked, starter, &tax), table.clone());
                line.iter().for_each(|&(player, cell)| after.play(player, cell).unwrap());
                let rest: Outline =
                    ask(&after.regions[0].term(), komaster, Question::Outline(Focus::default()));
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
                    .find(|it| Some(fight.marked.on_board(it.0)) == first.map(|it| it.1));
                assert_eq!(
                    loss.map(|it| it.2),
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
