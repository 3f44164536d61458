use math::{Number, Piecewise, Player, Sides};

fn line(intercept: i64, slope: i64) -> Piecewise {
    Piecewise::line(Number::ZERO, intercept.into(), slope.into())
}

#[test]
fn steep_lines_cross_at_thirds() {
    let falling = line(1, -2);
    let rising = line(0, 1);
    let third: Number = "1/3".parse().unwrap();

    let best = falling.best(Player::Left, &rising);
    assert_eq!(best.bends().collect::<Vec<_>>(), [&third]);
    assert_eq!(best.at(&7.into()), 7.into());

    let walls = Piecewise::walls_between(Sides { left: &falling, right: &rising }, &Number::ZERO);
    assert_eq!(walls.left.last_corner(), &third);
}
