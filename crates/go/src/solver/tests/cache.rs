//! The cache saves time, and changes nothing else.

use super::random_region;
use crate::solver::cache::SolverCache;
use crate::{MoveBounds, Region, SearchState, SensiblePosition, Solvers};
use alloc::rc::Rc;
use alloc::vec::Vec;
use fastrand::Rng;
use math::{Limit, Meter, Player, Sides};
use theory::Thermograph;

#[derive(Debug, PartialEq)]
struct Outcome {
    walls: Sides<Thermograph>,
    sensible: Vec<SensiblePosition>,
    moves: Vec<MoveBounds>,
    has_run_out: bool,
    spent: u64,
}

/// What is left of the budget when a request starts to search.
#[derive(Clone, Copy, Debug)]
struct Remaining {
    work: u64,
    bytes: u64,
}

const PLENTY: Remaining = Remaining { work: 1 << 24, bytes: 1 << 26 };

fn ask(solvers: &Solvers, region: &Region, remaining: Remaining) -> Outcome {
    let meter = Meter::new(1);
    meter.spend_exactly(meter.allowance(1000) - remaining.work).unwrap();
    meter.hold(meter.room() - remaining.bytes);
    let solver = solvers.get().unwrap();
    let mut state = SearchState::default();
    Outcome {
        walls: solver.walls(&mut state, region, 800, &meter, None).unwrap(),
        sensible: solver.sensible_positions(&mut state, region, 150, &meter).unwrap(),
        moves: solver
            .move_bounds(&mut state, region, Player::Left, Player::Right, 400, &meter)
            .unwrap(),
        has_run_out: state.has_run_out(),
        spent: meter.spent(),
    }
}

#[test]
fn answers_and_charges_are_those_of_an_empty_cache_whatever_is_left_of_the_budget() {
    let mut rng = Rng::with_seed(18);
    let shared = Solvers::all();
    let mut cut_short = 0;
    for _ in 0..40 {
        let region = random_region(&mut rng, 9);
        let little_work = Remaining { work: rng.u64(1..30_000), ..PLENTY };
        let little_memory = Remaining { bytes: rng.u64(100_000..200_000), ..PLENTY };
        for remaining in [little_work, PLENTY, PLENTY, little_work, PLENTY, little_memory] {
            let outcome = ask(&shared, &region, remaining);
            assert_eq!(outcome, ask(&Solvers::all(), &region, remaining), "{region} {remaining:?}");
            cut_short += usize::from(outcome.has_run_out);
        }
    }
    assert!(cut_short > 20, "{cut_short} cut short");
}

#[test]
fn a_region_is_searched_once_until_it_is_the_oldest_and_there_is_no_room() {
    let meter = Meter::new(1);
    let solve = |cache: &mut SolverCache, text| {
        cache.solved(&Region::read_at(text, 0).unwrap(), 100, &meter, None).unwrap()
    };
    let bytes_of_one = solve(&mut SolverCache::new(0), "x..o").graph.bytes();
    let mut room_for_two = SolverCache::new(bytes_of_one * 5 / 2);
    let first = solve(&mut room_for_two, "x..o");
    let second = solve(&mut room_for_two, "o..x");
    assert!(Rc::ptr_eq(&first, &solve(&mut room_for_two, "x..o")));
    solve(&mut room_for_two, "x.o");
    assert!(Rc::ptr_eq(&first, &solve(&mut room_for_two, "x..o")));
    assert!(!Rc::ptr_eq(&second, &solve(&mut room_for_two, "o..x")));
}

#[test]
fn a_program_without_the_solver_says_so() {
    assert_eq!(Solvers::none().get().err(), Some(Limit::SolverNotLoaded));
}
