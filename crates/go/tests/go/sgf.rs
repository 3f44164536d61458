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
