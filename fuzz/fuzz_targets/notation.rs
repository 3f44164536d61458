//! Any text gives an error that points into it, or a value whose every spelling reads back.

#![no_main]

use thermograph::{Error, ErrorKind, Game, Position, Store, Style};

fn value(text: &str, store: &mut Store) -> Result<Game, Error> {
    let mut position = Position::read(text, store)?;
    position.value(position.root(), store)
}

fn check(text: &str, store: &mut Store) -> Result<(), Error> {
    let mut position = Position::read(text, store)?;
    let root = position.root();
    let searched = position.thermograph(root, store)?;
    let game = position.value(root, store)?;
    assert_eq!(searched, store.thermograph(game)?);
    let terms: Vec<_> = position.terms()?.into_iter().map(|(_, term)| term).collect();
    let mut spellings = vec![position.definitions() + &terms.join(" + ")];
    for style in [Style::Plain, Style::Spaced, Style::Latex, Style::CgSuite] {
        spellings.extend([store.text(game, style)?, position.text(root, style, store)?]);
    }
    for spelling in spellings {
        match value(&spelling, store) {
            Err(error) if matches!(error.kind(), ErrorKind::Limit(limit) if limit.is_budget()) => {
                return Err(error);
            }
            again => assert_eq!(again, Ok(game), "{spelling}"),
        }
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = Store::new().attempt(1, |store| check(text, store)) {
        assert!(error.span().is_some_and(|span| text.get(span).is_some()), "{error}");
        error.fixes().iter().for_each(|fix| assert_ne!(fix.apply(text), text, "{error}"));
    }
});
