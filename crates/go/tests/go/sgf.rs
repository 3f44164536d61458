//! SGF files, and the records that they hold.

use crate::support::{HANE, endgame, shown};
use go::{Record, RecordEntry, Variation};
use math::Player::{Left, Right};

#[test]
fn sgf_is_read_as_editors_save_it() {
    for text in [
        "\u{feff}From: a friend (really)\r\n\r\n(;GM[1]FF[3]SiZe[9]AddBlack[ba][bb]AW[ga][eb:gb]\r\nSQ[ca:fa]XX[?]C[a \\] and a ( ]AB[cb][db]\r\n(;B[ea];W[fa])(;W[da]))\u{1a}",
        "( ;SZ[9] KM[none] ;AB [ba] [bb] [cb] [db] [ii] AW[ga][eb][fb][gb] ;AE[ii] SQ[ca][da][ea][fa] )",
        "(;SZ[9];B[ba];W[ga];B[bb];W[eb];B[cb];W[fb];B[tt];W[];B[db];W[gb]SQ[ca][da][ea][fa];B[ea])",
    ] {
        assert_eq!(endgame(text), endgame(HANE), "{text}");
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
            go::read(text).unwrap().main_line(),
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
        let error = go::read(text).expect_err(cause);
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// The comments of the tree from the node with this index on, with each variation in brackets.
fn comments(record: &Record, index: usize) -> String {
    let node = &record.nodes()[index];
    let mut text = node.comment.clone().unwrap_or("-".into());
    for &child in &node.children {
        text += &format!("({})", comments(record, child));
    }
    text
}

#[test]
fn a_record_keeps_its_variations_and_comments() {
    let text =
        "(;SZ[9]C[root];B[aa](;W[bb]C[main];B[cc])(;W[dd]AB[ee]C[other](;B[]C[pass])(;B[ff])))";
    let record = go::read(text).unwrap();
    assert_eq!(comments(&record, 0), "root(-(main(-))(other(pass)(-)))");
    let main_line = [(Left, (0, 0)), (Right, (1, 1)), (Left, (2, 2))];
    assert_eq!(
        record.main_line(),
        main_line.map(|(player, cell)| RecordEntry::Move(player, Some(cell)))
    );
    let other = &record.nodes()[record.nodes()[1].children[1]];
    assert_eq!(
        other.entries,
        [RecordEntry::Put(Some(Left), (4, 4)), RecordEntry::Move(Right, Some((3, 3)))]
    );
}

#[test]
fn a_fault_in_a_variation_ends_only_that_variation() {
    let record = go::read("(;SZ[9](;B[aa]C[main])(;B[bb]C[kept];AW[zz];B[cc])(;B[4]))").unwrap();
    assert_eq!(comments(&record, 0), "-(main)(kept)");
}

#[test]
fn written_sgf_reads_back_with_its_variations() {
    let goban = shown(HANE);
    let variations = [
        Variation { moves: vec![(Left, (0, 4)), (Right, (0, 5))], comment: "first".into() },
        Variation { moves: vec![(Right, (0, 3))], comment: String::new() },
    ];
    let record = go::read(&go::write_sgf(&goban, "a ] b \\", &variations)).unwrap();
    assert_eq!(record.start(), goban);
    assert_eq!(record.shown, 0);
    assert_eq!(
        record.main_line(),
        [RecordEntry::Move(Left, Some((0, 4))), RecordEntry::Move(Right, Some((0, 5)))]
    );
    assert_eq!(comments(&record, 0), "a ] b \\(first(-))()");
}
