use math::Number;
use num_rational::BigRational;

fn number(text: &str) -> Number {
    text.parse().unwrap()
}

#[test]
fn arithmetic_agrees_with_big_rationals_at_every_boundary() {
    let tops = [0, 1, 3, (1 << 39) - 1, 1 << 39, i64::MAX as i128, 1 << 63, 10_i128.pow(25) + 1];
    let bottoms = [1, 2, 3, 1 << 24, 1 << 25, u32::MAX as i128, 1 << 32, 1_i128 << 70];
    let mut pairs: Vec<(Number, BigRational)> = Vec::new();
    for (top, bottom) in tops.iter().flat_map(|&top| bottoms.map(|bottom| (top, bottom))) {
        for top in [top, -top] {
            let big = BigRational::new(top.into(), bottom.into());
            pairs.push((number(&format!("{top}/{bottom}")), big));
        }
    }
    // Reading the expected value back also checks that each value has one representation.
    let check = |ours: Number, theirs: BigRational| {
        assert_eq!(ours.to_string(), theirs.to_string());
        assert_eq!(ours, number(&theirs.to_string()));
    };
    for (a, x) in &pairs {
        check(-a, -x);
        check(a.floor(), x.floor());
        check(a.half(), x / BigRational::from_integer(2.into()));
        for (b, y) in pairs.iter().step_by(3) {
            assert_eq!(a.cmp(b), x.cmp(y));
            check(a + b, x + y);
            check(a - b, x - y);
            check(a * b, x * y);
            match a.checked_div(b) {
                Some(quotient) => check(quotient, x / y),
                None => assert!(b.is_zero()),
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
