//! Any text gives an error that points into it, or a value whose every spelling reads back. Every
//! fix that is offered reads, and joins no two numbers.

#![no_main]

use thermograph::notation::{Chain, is_comparison};
use math::{Error, ErrorKind, Fix};
use theory::Game;
use thermograph::{Position, Store, Style};

fn value(text: &str, store: &mut Store) -> Result<Game, Error> {
    let mut position = Position::read(text, store)?;
    position.value(position.root(), store)
}

/// The text with `fix` made, which must read.
fn fixed(text: &str, fix: &Fix) -> String {
    let (fixed, store) = (fix.apply(text), &mut Store::new());
    let read = match is_comparison(&fixed) {
        true => Chain::read(&fixed, store).map(drop),
        false => Position::read(&fixed, store).map(drop),
    };
    assert_eq!(read, Ok(()), "{fixed}");
    fixed
}

fn check_error(text: &str, error: &Error) {
    assert!(error.span().is_some_and(|span| text.get(span).is_some()), "{error}");
    let digits = |text: &'_ str| -> Vec<String> {
        text.split(|it: char| !it.is_ascii_digit()).map(String::from).collect()
    };
    // `1,000` is one number that a comma has cut, and an unknown name is given the value 20.
    let is_given = |run: &str| ["", "0", "1", "20"].contains(&run);
    // `\frac290` takes a digit for each argument, so a fix may part what only looks like one number.
    let is_parted = |run: &str| text.contains("frac") && text.contains(run);
    let is_old = |run: &String| digits(text).contains(run) || is_given(run) || is_parted(run);
    let is_cut =
        text.contains(",0") || text.contains("，0") || text.contains("、0") || text.contains("﹐0");
    for fix in error.fixes() {
        let fixed = fixed(text, fix);
        assert!(is_cut || digits(&fixed).iter().all(is_old), "{fixed}");
    }
}

fn check_chain(text: &str, store: &mut Store) -> Result<(), Error> {
    let Chain { mut position, sides, .. } = Chain::read(text, store)?;
    let difference = position.difference(sides[0], sides[1])?;
    let searched = position.outcome(difference, store)?;
    let game = position.value(difference, store)?;
    assert_eq!(searched, store.outcome(game));
    Ok(())
}

fn check(text: &str, store: &mut Store) -> Result<(), Error> {
    if is_comparison(text) {
        Position::read(text, store).err().iter().for_each(|error| check_error(text, error));
        return check_chain(text, store);
    }
    let mut position = Position::read(text, store)?;
    for notice in position.notices() {
        assert!(text.get(notice.span.clone()).is_some(), "{}", notice.message);
        notice.fixes.iter().for_each(|fix| assert_ne!(fixed(text, fix), text));
    }
    let root = position.root();
    if position.needs_komaster(root) {
        let walls = position.thermographs_by_komaster(root, store)?;
        let mut again = Position::read(&position.text(root, Style::Plain, store)?, store)?;
        let again = again.thermographs_by_komaster(again.root(), store)?;
        assert!(walls == again || !(walls.left.is_exact() && walls.right.is_exact()));
        return Ok(());
    }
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
        check_error(text, &error);
    }
});
