//! Text that gets a notice, and text that is damaged.

use crate::support::{canonical, error, message, rows, trees, value};
use fastrand::Rng;
use math::Sides;
use syntax::{Fix, is_comparison};
use theory::Game;
use thermograph::Chain;
use thermograph::{Position, Store, Style};

fn fixed_texts(text: &str, fixes: &[Fix]) -> Vec<String> {
    fixes.iter().map(|fix| fix.apply(text)).collect()
}

/// For each notice on `text`, the texts that its fixes give.
fn notices(text: &str) -> Vec<Vec<String>> {
    let position =
        Position::read(text, &mut Store::new()).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    position.notices().iter().map(|notice| fixed_texts(text, &notice.fixes)).collect()
}

fn fixes(text: &str) -> Vec<String> {
    fixed_texts(text, error(text).fixes())
}

#[test]
fn the_cases_hold() {
    for row in rows(include_str!("cases/reading.tsv")) {
        let text = row[0];
        match row[1].split_once(' ').unwrap_or((row[1], "")) {
            ("equals", expected) => assert_eq!(canonical(text), canonical(expected), "{text}"),
            ("notice", _) => {
                assert!(matches!(&notices(text)[..], [fixes] if !fixes.is_empty()), "{text}")
            }
            ("quiet", _) => assert!(notices(text).is_empty(), "{text}"),
            ("fix", expected) => assert_eq!(fixes(text)[0], expected),
            ("refused", _) => assert_eq!(fixes(text), [""; 0]),
            (other, _) => panic!("{other}"),
        }
    }
}

#[test]
fn doubtful_text_keeps_its_reading_and_offers_the_other() {
    for (text, reading, other) in [
        ("3*5", "3+*5", "15"),
        ("{-2*3*4|-30}", "{-2*7|-30}", "{-24|-30}"),
        ("{2,5|0}", "{5|0}", "{2.5|0}"),
        ("{3,25|-1,5}", "{25|-1}", "{3.25|-1.5}"),
        ("{1,500|0}", "{500|0}", "{1500|0}"),
        ("3+-1", "{4|2}", "3-1"),
        ("5:0", "5", "5|0"),
    ] {
        assert_eq!(canonical(text), canonical(reading), "{text}");
        assert_eq!(notices(text)[0][0], other, "{text}");
    }
}

#[test]
fn ordinary_text_gets_no_notice() {
    for text in [
        "{0,1|}",
        "{1,2|0}",
        "{2, 5|0}",
        "{1,2,5|0}",
        "{3,5|{1|0},-2}",
        "overheat(1/2,1,5)",
        "1*2",
        "↑3*2",
        "1^3",
        "2^3*",
        "2↑3",
        "^^2",
        "3 +-1",
        "+-1",
        "3 1/2",
        "{4|0} // 1/2",
        "3 // three",
        "5||4|0",
        "{5||4}",
        "{4|0}\t+\t{2|0}",
        "\t{4|\t-1}\t",
        "{4|0}\n- 1",
        "A =\t-1\nA",
        "\\int_2^3 1/2",
        "1:-2",
    ] {
        assert_eq!(notices(text), Vec::<Vec<String>>::new(), "{text}");
    }
}

#[test]
fn one_fix_mends_every_mistake_of_its_kind() {
    for (text, expected) in [
        ("{5|{4|{3|{2|{1|{0|-1", "{5|{4|{3|{2|{1|{0|-1}}}}}}"),
        ("{5:{4:{3:{2:{1:0}}}}}", "{5|{4|{3|{2|{1|0}}}}}"),
        ("{5//3/0}", "{5||3|0}"),
        ("{4l0}", "{4|0}"),
        ("{5@0}", "{5|0}"),
        ("<5|<4|0>>", "{5|{4|0}}"),
        ("[^[2]|0]", "{^[2]|0}"),
        ("[5,0]", "{5|0}"),
        ("{{1}|{}}", "{1|}"),
        ("({4|0)", "({4|0})"),
        ("{a|b,a}", "a = 20; b = 12; {a|b,a}"),
        ("{4|0} x 2", "{4|0} × 2"),
        ("*(3)", "*3"),
        ("tiny_2", "tiny(2)"),
        ("\"{1,2|0}\"", "{1,2|0}"),
        ("..|.#", "Domineering(\"..|.#\")"),
        ("A = 1; A > 2", "A = 1; A"),
        (r##"Domineering("..", ".#","#.")"##, r##"Domineering("..|.#|#.")"##),
    ] {
        assert_eq!(fixes(text).first().map(String::as_str), Some(expected), "{text}");
    }
    assert_eq!(fixes("G > H"), ["G = 20; H = 12; G > H"]);
    assert_eq!(fixes("{3|3} = 3*"), ["{3|3}", "3*"]);
}

fn runs_of_digits(text: &str) -> Vec<&str> {
    text.split(|character: char| !character.is_ascii_digit())
        .filter(|run| !run.is_empty())
        .collect()
}

/// `text` with one or two characters cut, put in or replaced.
fn damaged(text: &str, rng: &mut Rng) -> String {
    let strays: Vec<char> = "{}()[]<>|,;:=+-*^v/\\.x@!\" 1".chars().collect();
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..=2) {
        let start = rng.usize(..characters.len().max(1)).min(characters.len());
        let (cut, added) = [(1, 0), (0, 1), (1, 1)][rng.usize(..3)];
        let stray = *rng.choice(&strays).unwrap();
        characters.splice(start..characters.len().min(start + cut), vec![stray; added]);
    }
    characters.into_iter().collect()
}

#[test]
fn every_fix_of_a_damaged_position_reads_and_joins_no_numbers() {
    let surroundings = [
        "_",
        "_ + 1/2*",
        "A = _; {A|-3} - A",
        "cool(_, 3/4)",
        "3×_ + ↑[2]",
        "_ + Domineering(\"..|.#\")",
    ];
    let mut rng = Rng::with_seed(12);
    let mut refused = 0;
    let mut offered = 0;
    for tree in trees(12, 6000, 2, 2) {
        let whole = rng.choice(surroundings).unwrap().replace('_', &tree.to_string());
        let text = damaged(&whole, &mut rng);
        let Err(error) = Position::read(&text, &mut Store::new()) else { continue };
        refused += 1;
        offered += usize::from(!error.fixes().is_empty());
        for fixed in fixed_texts(&text, error.fixes()) {
            let mut store = Store::new();
            let read = if is_comparison(&fixed) {
                Chain::read(&fixed, &mut store).map(drop)
            } else {
                Position::read(&fixed, &mut store).and_then(|mut position| {
                    position.thermographs_by_komaster(position.root(), &mut store).map(drop)
                })
            };
            if let Err(next) = read {
                assert!(next.cause().is_question(), "{text} → {fixed}: {next:?}");
            }
            // One reading of a question may work a number out.
            if error.cause().is_question() {
                continue;
            }
            // A fix gives an unknown name the value 20.
            let is_old = |run: &&str| runs_of_digits(&text).contains(run) || *run == "20";
            assert!(runs_of_digits(&fixed).iter().all(is_old), "{text} → {fixed}");
        }
    }
    assert!(2 * offered > refused, "{offered} of {refused}");
}

#[test]
fn an_error_beside_a_full_width_symbol_points_at_whole_characters() {
    let wide = ('!'..='~').filter_map(|ascii| char::from_u32(ascii as u32 + 0xFEE0));
    for symbol in wide {
        for pattern in ["0@?", "0@\u{30c}", "{@foo|", "@text{?}", "1/@", "^@2", "@@", "{1@0}"] {
            let text = pattern.replace('@', &symbol.to_string());
            let Err(error) = Position::read(&text, &mut Store::new()) else { continue };
            assert!(error.span().is_some_and(|span| text.get(span).is_some()), "{text}");
            assert!(!fixed_texts(&text, error.fixes()).contains(&text), "{text}");
        }
    }
}

#[test]
fn reading_a_hard_sum_of_suffixes_leaves_the_work_for_later() {
    let mut store = Store::new();
    let read = store.attempt(1, |store| Position::read("v<3>*343", store));
    assert!(read.unwrap().is_some());
    assert_eq!(fixes("v<3>)*343"), ["v<3>*343"]);
}

#[test]
fn a_sign_typed_backwards_is_turned_round() {
    for (text, expected) in [("{1|0} => 0", "{1|0} >= 0"), ("*=<1", "*<=1")] {
        let error = Chain::read(text, &mut Store::new()).err().unwrap();
        assert_eq!(fixed_texts(text, error.fixes()), [expected]);
    }
}

#[test]
fn comparisons_are_told_from_definitions() {
    for (text, signs) in [
        ("{4|0} > 1|0", ">"),
        ("G = 1; H = 2; G <= H", "≤"),
        ("G ≥ H; G = 1; H = 2", "≥"),
        ("$1 \\leq 2 \\neq 3 \\lhd *$", "≤ ≠ <|"),
        ("↑ <> * |> 0 <| ↑", "<> |> <|"),
        ("{3|3} = 3* == 3+*", "= ="),
        ("A = 1; B = 1; C = 1; A = B = C;", "= ="),
        ("G = {3|3}\n  &= 3*", "="),
        ("↑<2> < ↑", "<"),
        ("A = 1", ""),
        ("A := 1; B = A; {A|B}", ""),
        ("A = 1\nB = 2\nA + B", ""),
        ("^<2>", ""),
    ] {
        assert_eq!(is_comparison(text), !signs.is_empty(), "{text}");
        let chain = Chain::read(text, &mut Store::new());
        let found: Vec<_> =
            chain.iter().flat_map(|chain| &chain.signs).map(ToString::to_string).collect();
        assert_eq!(found.join(" "), signs, "{text}");
        assert_eq!(Position::read(text, &mut Store::new()).is_ok(), signs.is_empty(), "{text}");
    }
    for (text, cause) in
        [("1 >", "missing after"), ("> 1", "missing before"), ("{1 > 0|0}", "inside brackets")]
    {
        let error = Chain::read(text, &mut Store::new()).err().unwrap();
        assert!(message(&error).contains(cause), "{text}: {error:?}");
    }
}

#[test]
fn plain_text_reads_as_it_does_with_a_space_after_it_and_the_slow_way() {
    let mut rng = Rng::with_seed(4);
    for tree in trees(4, 3000, 2, 3) {
        let mut text = tree.to_string();
        if rng.bool() {
            text.insert(rng.usize(..=text.len()), char::from(*rng.choice(b"{}|,-05").unwrap()));
        }
        for _ in 0..rng.usize(..4) {
            text.insert(rng.usize(..text.len()), ' ');
        }
        let read = |text: &str| {
            let store = &mut Store::new();
            let mut position = Position::read(text, store).ok()?;
            let written = position.text(position.root(), Style::Plain, store).unwrap();
            Some((written, position.terms().unwrap().len(), position.notices().len()))
        };
        assert_eq!(read(&text), read(&format!("{text} ")), "{text}");
        // The lexer has no quick way through these spellings.
        let respelled =
            text.replace('{', "｛").replace('}', "｝").replace('|', "｜").replace(',', "，");
        assert_eq!(read(&text), read(&respelled), "{text}");
    }
}

/// The text as it is understood, or what is wrong with it, and how many notices it has.
fn understood(text: &str) -> Result<(String, usize), String> {
    let store = &mut Store::new();
    let mut position = Position::read(text, store).map_err(|error| message(&error))?;
    let written = position.text(position.root(), Style::Plain, store).unwrap();
    Ok((written, position.notices().len()))
}

#[test]
fn the_everyday_notation_reads_as_it_does_in_other_spellings() {
    const PIECES: [&str; 26] = [
        "0", "2", "3", "12", "1/2", "3/4", "2026-1-2", "*", "*", "^", "v", "↑", "↓", "±", "+", "-",
        "-", " ", " ", ",", "|", "||", "{", "}", "(1)", "{1|0}",
    ];
    let mut rng = Rng::with_seed(29);
    let mut readable = 0;
    for _ in 0..6000 {
        let middle: String = (0..rng.usize(1..6)).map(|_| *rng.choice(&PIECES).unwrap()).collect();
        let text = if rng.bool() { format!("{{{middle}|0}}") } else { middle };
        let reading = understood(&text);
        readable += usize::from(reading.is_ok());
        // A mark at the start has every doubt looked for, and the other spellings have no quick way.
        assert_eq!(reading, understood(&format!("\u{200b}{text}")), "{text}");
        let respelled = text.replace('*', "∗").replace('|', "｜").replace('/', "∕");
        let written = |reading: Result<(String, usize), String>| reading.ok().map(|read| read.0);
        assert_eq!(written(reading), written(understood(&respelled)), "{text}");
    }
    assert!(readable > 1000, "{readable}");
}

/// A random game over `leaves`: its text, and its value as the store builds that from the options.
fn random_game(rng: &mut Rng, leaves: &[&str], depth: u32, store: &mut Store) -> (String, Game) {
    if depth == 0 || rng.u32(..6) == 0 {
        let leaf = rng.choice(leaves).unwrap();
        return (leaf.to_string(), value(store, leaf));
    }
    let Sides { left: (left_texts, left), right: (right_texts, right) } =
        Sides::<(Vec<String>, Vec<Game>)>::new(|_| {
            (0..rng.usize(..4)).map(|_| random_game(rng, leaves, depth - 1, store)).unzip()
        });
    let text = format!("{{{}|{}}}", left_texts.join(", "), right_texts.join(", "));
    let game = store.game(&left, &right).unwrap();
    if rng.u32(..5) == 0 {
        (format!("(-{text})"), store.negative(game).unwrap())
    } else {
        (text, game)
    }
}

#[test]
fn written_braces_have_the_value_that_is_built_from_all_their_options() {
    const LEAVES: [&str; 16] = [
        "0", "1", "-2", "1/2", "-3/4", "*", "^", "1*", "±1", "1/32768", "-1/16384", "8191",
        "-8192", "32767", "(1+*)", "-1/65536",
    ];
    let mut rng = Rng::with_seed(5);
    for round in 0..3000 {
        let store = &mut Store::new();
        let (text, game) = random_game(&mut rng, &LEAVES[..=round % LEAVES.len()], 4, store);
        assert_eq!(value(store, &text), game, "{text}");
    }
}
