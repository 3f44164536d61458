use super::{Estimate, ProofRules, Prover, Summand};
use alloc::vec::Vec;
use math::{Limit, Meter, Number, Player, Sides};
use theory::Game;
use theory::values::{Options, ValueCache, Values};

/// No ruleset is known to reach the numbers that are too long for a word, so two are put in.
const NUMBERS: [&str; 10] =
    ["0", "0", "1", "-1", "3", "-2", "1/2", "-3/4", "1/65536", "-3/1048576"];

/// Parts by their numbers. An option names only earlier ones.
#[derive(Default)]
struct InventedGame {
    options: Vec<Sides<Vec<Summand<usize>>>>,
    /// The value of each part, from all of its options.
    part_values: Vec<Game>,
}

impl InventedGame {
    fn add_random_part(&mut self, numbers: &[Game], rng: &mut fastrand::Rng, values: &mut Values) {
        let part = self.options.len();
        let mut summands = Sides::<Vec<Summand<usize>>>::default();
        let mut option_values = Sides::<Options>::default();
        for _ in 0..rng.usize(..8) {
            let player = Player::BOTH[rng.usize(..2)];
            let mut total = numbers[rng.usize(..numbers.len())];
            summands[player].push(Summand::Solved(total));
            for _ in 0..rng.usize(..3).min(part) {
                let earlier = rng.usize(..part);
                summands[player].push(Summand::Part(earlier));
                total = values.sum(total, self.part_values[earlier]).unwrap();
            }
            summands[player].push(Summand::End);
            option_values[player].push(total);
        }
        self.options.push(summands);
        self.part_values.push(values.simplify(&mut option_values).unwrap());
    }
}

impl ProofRules<usize> for InventedGame {
    fn list_options(
        &mut self,
        part: usize,
        player: Player,
        summands: &mut Vec<Summand<usize>>,
        _: &mut Values,
    ) -> Result<(), Limit> {
        summands.extend(&self.options[part][player]);
        Ok(())
    }

    fn estimate(&self, part: usize) -> Estimate {
        Estimate { size: part as u32, sure_lead: Sides::new(|_| -9999), guess: part as i32 % 5 }
    }
}

#[test]
fn invented_games_have_the_values_that_all_their_options_give() {
    const PARTS: usize = 9;
    let mut rng = fastrand::Rng::with_seed(18);
    for _ in 0..300 {
        let meter = Meter::new(1);
        let mut cache = ValueCache::new(&meter);
        let values = &mut Values { cache: &mut cache, meter: &meter };
        let numbers = NUMBERS.map(|text| values.number(&text.parse::<Number>().unwrap()).unwrap());
        let mut game = InventedGame::default();
        for _ in 0..PARTS {
            game.add_random_part(&numbers, &mut rng, values);
        }
        let mut prover = Prover::default();
        for part in (0..PARTS).rev() {
            assert_eq!(prover.value(part, &mut game, values), Ok(game.part_values[part]));
        }
    }
}
