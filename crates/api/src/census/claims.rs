//! Claims that are worth testing, each with a pool that refutes it.

use super::Pool;
use math::Player;
use theory::CrossoverRule;

/// A claim that sounds right, and a family in which it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conjecture {
    /// Its name on the command line.
    pub key: &'static str,
    /// The claim in words.
    pub title: &'static str,
    /// The claim as a formula.
    pub claim: &'static str,
    /// The template.
    pub template: &'static str,
    /// See [`Pool::ranges`].
    pub ranges: &'static str,
    /// Whose moves the follow-ups are.
    pub mover: Player,
}

impl Conjecture {
    /// Its pool, with the claim.
    pub fn pool(&self) -> Pool {
        let mut pool =
            Pool { ranges: self.ranges.into(), mover: Some(self.mover), ..Pool::default() };
        pool.inquiry.claim = self.claim.into();
        pool
    }
}

const fn conjecture(
    [key, title, claim]: [&'static str; 3],
    [template, ranges]: [&'static str; 2],
) -> Conjecture {
    Conjecture { key, title, claim, template, ranges, mover: Player::Right }
}

const CHAINS: [&str; 2] = ["{a|{b|c}}", "a, b, c in 0..8"];
const FIGHTS: [&str; 2] = ["{20|{{a|b}|c}}", "a, b, c in 0..8"];
const FEET: [&str; 2] = ["{20|{a|{{b|c}|0}}}", "a, b, c in 0..8"];

/// The three readings, and then beliefs that are plausible and false.
pub const CONJECTURES: &[Conjecture] = &[
    conjecture(
        ["foot-rule", "The foot rule gives the crossover", CrossoverRule::FootRule.claim()],
        ["{20|{b|{c|d}}}", "b, c, d in 0..8"],
    ),
    conjecture(
        ["foot-law", "The foot law gives the crossover", CrossoverRule::FootLaw.claim()],
        FEET,
    ),
    conjecture(
        [
            "half-gap",
            "The crossover is half the gap between the stops",
            CrossoverRule::HalfGap.claim(),
        ],
        FIGHTS,
    ),
    conjecture(
        ["handover", "A wall bends only where the best option changes", "bends(G) == handovers(G)"],
        CHAINS,
    ),
    conjecture(
        ["straight", "A number option makes that wall straight", "leftBends(G) == 0"],
        ["{a,{b|c}|-5}", "a, c in 0..4; b in 5..10"],
    ),
    conjecture(
        [
            "gap",
            "Temperature is at most half the gap between the stops",
            "temperature(G) <= (leftstop(G) - rightstop(G))/2",
        ],
        CHAINS,
    ),
    conjecture(
        [
            "options",
            "A position is no hotter than its options",
            "temperature(G) <= max(temperature(a), T)",
        ],
        CHAINS,
    ),
    conjecture(
        [
            "cooling",
            "A hot follow-up cools a position",
            "T > 0 implies temperature(G) <= temperature({a|leftstop(F)})",
        ],
        CHAINS,
    ),
    conjecture(
        [
            "midway",
            "The mast is midway between the stops",
            "mean(G) == (leftstop(G) + rightstop(G))/2",
        ],
        CHAINS,
    ),
    conjecture(
        [
            "leaning",
            "A leaning foot means that the option is a number",
            "T > 0 and h == 0 implies isNumber(rightOption(F))",
        ],
        FEET,
    ),
    conjecture(
        [
            "crossover",
            "The crossover is never above the follow-up’s temperature",
            "T > 0 implies crossover <= T",
        ],
        FIGHTS,
    ),
    conjecture(
        [
            "hottest",
            "The hottest move is the best",
            "b/2 > max(a/2, temperature({2|{0|-c}})) implies leftstop(G) == rightstop(G - {0|-b})",
        ],
        ["3 + {0|-a} + {0|-b} + {2|{0|-c}}", "a, b, c in 1..5"],
    ),
    Conjecture {
        mover: Player::Left,
        ..conjecture(
            [
                "stop",
                "A move that keeps the best stop is a best move",
                "rightstop(F) == leftstop(G) and not G <= 0 implies F >= 0",
            ],
            ["{0|{0|-a}} + ↑* + *2", "a in 1..4"],
        )
    },
];
