use math::{Limit, Meter};

/// A little over a thousandth of the default budget.
const OVER_A_THOUSANDTH: u64 = 1_300_000;

#[test]
fn a_job_gives_up_at_the_end_of_its_share_and_the_budget_runs_on() {
    let meter = Meter::new(1);
    assert_eq!(meter.with_share(1, || meter.spend(OVER_A_THOUSANDTH)), Err(Limit::Work));
    assert!(meter.share_spent() > 0.001);
    assert_eq!(meter.spend(OVER_A_THOUSANDTH), Ok(()));
}

#[test]
fn an_inner_share_ends_no_later_than_the_outer() {
    let meter = Meter::new(1);
    let result = meter.with_share(1, || meter.with_share(500, || meter.spend(OVER_A_THOUSANDTH)));
    assert_eq!(result, Err(Limit::Work));
}

#[test]
fn a_new_budget_forgets_the_work_but_not_the_memory() {
    let mut meter = Meter::new(1);
    meter.hold(100);
    meter.spend(OVER_A_THOUSANDTH).unwrap();
    meter.restart(2);
    assert_eq!(meter.share_spent(), 0.0);
    assert_eq!(meter.held(), 100);
}
