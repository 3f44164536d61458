//! Any text gives an error that points into it, or a board that reads back from its own diagram,
//! and whose regions read as positions.

#![no_main]

use go::Goban;
use thermograph::{Position, Store};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let record = match Goban::from_diagram(text) {
        Ok(record) => record,
        Err(error) => return assert!(error.span().is_some_and(|it| text.get(it).is_some())),
    };
    let goban = record.after(record.shown).unwrap();
    assert_eq!(goban.to_string().parse().as_ref(), Ok(&goban));
    let (rows, columns) = goban.size();
    if rows.max(columns) <= Goban::FULL_SIDE {
        let written = goban.diagram([0, 0, rows - 1, columns - 1], text, &[]);
        assert_eq!(Goban::from_diagram(&written).map(|it| it.start).as_ref(), Ok(&goban));
    }
    for goban in [goban.grown(None), goban.with_proposal((rows / 2, columns / 2)), goban] {
        for marked in goban.check().map(|()| goban.regions()).unwrap_or_default() {
            let term = marked.region.term();
            assert!(Position::read(&term, &mut Store::new()).is_ok(), "{term}");
        }
    }
});
