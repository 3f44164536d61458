use super::*;
use math::Meter;
use math::Number;
use theory::values::ValueCache;

/// The options of each part, as terms. A part names only earlier ones.
struct Invented(Vec<Sides<Vec<Term<usize>>>>);

impl Survey<usize> for Invented {
    fn options(
        &mut self,
        part: usize,
        player: Player,
        terms: &mut Vec<Term<usize>>,
        _: &mut Values,
    ) -> Result<(), Limit> {
        terms.extend(&self.0[part][player]);
        Ok(())
    }

    fn outlook(&self, part: usize) -> Outlook {
        Outlook { size: part as u32, sure_lead: Sides::new(|_| -9999), guess: part as i32 % 5 }
    }
}

/// No ruleset is known to reach the numbers that are too long for a word, so some are put in.
#[test]
fn invented_games_have_the_values_that_all_their_options_give() {
    let mut rng = fastrand::Rng::with_seed(18);
    for _ in 0..300 {
        let meter = Meter::new(1);
        let mut table = ValueCache::new(&meter);
        let values = &mut Values { cache: &mut table, meter: &meter };
        let numbers = ["0", "0", "1", "-1", "3", "-2", "1/2", "-3/4", "1/65536", "-3/1048576"]
            .map(|it| values.number(&it.parse::<Number>().unwrap()).unwrap());
        let (mut invented, mut expected) = (Invented(Vec::new()), Vec::new());
        for part in 0..9 {
            let (mut terms, mut options) = <(Sides<Vec<_>>, Sides<Options>)>::default();
            for _ in 0..rng.usize(..8) {
                let player = Player::BOTH[rng.usize(..2)];
                let mut total = numbers[rng.usize(..numbers.len())];
                terms[player].push(Term::Solved(total));
                for _ in 0..rng.usize(..3).min(part) {
                    let earlier = rng.usize(..part);
                    terms[player].push(Term::Part(earlier));
                    total = values.sum(total, expected[earlier]).unwrap();
                }
                terms[player].push(Term::End);
                options[player].push(total);
            }
            invented.0.push(terms);
            expected.push(values.simplify(&mut options).unwrap());
        }
        let mut prover = Prover::default();
        for (part, &value) in expected.iter().enumerate().rev() {
            assert_eq!(prover.value(part, &mut invented, values), Ok(value));
        }
    }
}
