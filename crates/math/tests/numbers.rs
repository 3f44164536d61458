use math::{Number, ParseNumberError};
use num_rational::BigRational;

fn number(text: &str) -> Number {
    text.parse().unwrap()
}

/// Fractions on either side of each change of representation, as ours and as the library's.
fn boundary_fractions() -> Vec<(Number, BigRational)> {
    let sizes = [0, 1, 3, (1 << 39) - 1, 1 << 39, i64::MAX as i128, 1 << 63, 10_i128.pow(25) + 1];
    let denominators = [1, 2, 3, 1 << 24, 1 << 25, u32::MAX as i128, 1 << 32, 1_i128 << 70];
    let mut fractions = Vec::new();
    for size in sizes {
        for denominator in denominators {
            for numerator in [size, -size] {
                let big = BigRational::new(numerator.into(), denominator.into());
                fractions.push((number(&format!("{numerator}/{denominator}")), big));
            }
        }
    }
    fractions
}

/// Reading the expected value back also checks that each value has one representation.
#[track_caller]
fn assert_same(actual: Number, expected: BigRational) {
    assert_eq!(actual.to_string(), expected.to_string());
    assert_eq!(actual, number(&expected.to_string()));
}

#[test]
fn arithmetic_agrees_with_big_rationals_at_every_boundary() {
    let fractions = boundary_fractions();
    for (first, big_first) in &fractions {
        assert_same(-first, -big_first);
        assert_same(first.floor(), big_first.floor());
        assert_same(first.half(), big_first / BigRational::from_integer(2.into()));
        for (second, big_second) in fractions.iter().step_by(3) {
            assert_eq!(first.cmp(second), big_first.cmp(big_second));
            assert_same(first + second, big_first + big_second);
            assert_same(first - second, big_first - big_second);
            assert_same(first * second, big_first * big_second);
            match first.checked_div(second) {
                Some(quotient) => assert_same(quotient, big_first / big_second),
                None => assert!(second.is_zero()),
            }
        }
    }
}

#[test]
fn a_decimal_says_whether_it_is_rounded() {
    for (text, decimal, is_exact) in [
        ("0", "0", true),
        ("-7/4", "-1.75", true),
        ("100", "100", true),
        ("2/3", "0.667", false),
        ("-1/3000", "0", false),
        ("9999/10000", "1", false),
        ("100000000000000000000000001/2", "50000000000000000000000000.5", true),
    ] {
        assert_eq!(number(text).to_decimal(3), (decimal.into(), is_exact));
    }
}

#[test]
fn only_the_printed_form_parses() {
    for text in ["", "-", "--1", "+1", "1.5", " 1", "1/", "/2", "1/-2", "1/2/3", "½"] {
        assert_eq!(text.parse::<Number>(), Err(ParseNumberError::Malformed), "{text}");
    }
    assert_eq!("1/0".parse::<Number>(), Err(ParseNumberError::ZeroDenominator));
}
