//! The flags that choose a census's pool, and what is asked of it.

use api::census::{Inquiry, Pool, PoolSource, RandomGames};
use clap::Args;
use math::Player;
use present::census::{CONJECTURES, PRESETS};
use rules::Rules;

const TEMPLATE_FLAGS: [&str; 3] = ["position", "ranges", "orderings"];

#[derive(Args)]
pub struct Family {
    /// Values of variables, such as 'b, c in 0..8' or 'd in 0..4 step 1/2'
    #[arg(long = "range", value_name = "RANGE")]
    ranges: Vec<String>,
    /// A condition on variables, such as 'b > c >= d'
    #[arg(long = "order", value_name = "ORDERING")]
    orderings: Vec<String>,
    /// A ready-made template with its ranges, or a ready-made claim with a pool that refutes it
    #[arg(long, group = "pool", conflicts_with_all = TEMPLATE_FLAGS)]
    #[arg(value_parser = Vec::from_iter(PRESETS.iter().map(|it| it.key).chain(CONJECTURES.iter().map(|it| it.key))))]
    preset: Option<String>,
    /// All positions of a ruleset, once up to symmetry
    #[arg(long, value_parser = ruleset, conflicts_with_all = TEMPLATE_FLAGS, conflicts_with = "pool")]
    ruleset: Option<Rules>,
    /// The most cells of those positions. With no ruleset, they are Domineering's
    #[arg(long, visible_alias = "domineering", value_name = "CELLS", conflicts_with_all = TEMPLATE_FLAGS, conflicts_with = "pool")]
    cells: Option<usize>,
    /// All games born by this day, up to 3
    #[arg(long, group = "pool", conflicts_with_all = TEMPLATE_FLAGS)]
    day: Option<usize>,
    /// This many random games
    #[arg(long, group = "pool", value_name = "COUNT", conflicts_with_all = TEMPLATE_FLAGS)]
    random: Option<usize>,
    /// The most moves in each random game [default: 3]
    #[arg(long, requires = "random")]
    depth: Option<usize>,
    /// Which random games [default: 1]
    #[arg(long, requires = "random")]
    seed: Option<usize>,
    /// What to test on each row, such as 'T > 0 implies crossover == T - min(T, h)/2'
    #[arg(long, allow_hyphen_values = true)]
    claim: Option<String>,
    /// A column to add, such as 'gap = leftstop(G) - rightstop(G)'
    #[arg(long = "add", value_name = "FORMULA", allow_hyphen_values = true)]
    columns: Vec<String>,
    /// Take only the rows that this claim holds on
    #[arg(long, value_name = "CLAIM", allow_hyphen_values = true)]
    only: Option<String>,
    /// What to plot across [default: T]
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true)]
    across: Option<String>,
    /// What to plot up [default: crossover]
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true)]
    up: Option<String>,
    /// Ask whether these formulas determine another, such as 'T, h'
    #[arg(long, value_name = "FORMULAS", allow_hyphen_values = true)]
    given: Option<String>,
    /// That other [default: crossover]
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true, requires = "given")]
    determine: Option<String>,
}

fn ruleset(name: &str) -> Result<Rules, String> {
    let names = || Vec::from_iter(Rules::all().map(|it| it.description().name)).join(", ");
    Rules::named(name).ok_or_else(|| format!("the rulesets are {}", names()))
}

impl Family {
    /// The template and the pool of its census. A preset stands in for `template`.
    pub fn pool<'a>(&self, mut template: &'a str, mover: Player) -> (&'a str, Pool) {
        let mut pool = Pool {
            source: self.source(),
            ranges: self.ranges.join("; "),
            orderings: self.orderings.join("; "),
            mover,
            ..Pool::default()
        };
        let is_chosen = |key| self.preset.as_deref() == Some(key);
        if let Some(preset) = PRESETS.iter().find(|preset| is_chosen(preset.key)) {
            let texts = preset.texts(mover);
            template = texts.template;
            pool.ranges = texts.ranges.into();
            pool.orderings = texts.orderings.into();
        }
        if let Some(conjecture) = CONJECTURES.iter().find(|it| is_chosen(it.key)) {
            (template, pool) = (conjecture.template, conjecture.pool());
        }
        self.ask(&mut pool.inquiry);
        (template, pool)
    }

    fn source(&self) -> PoolSource {
        if let Some(cells) =
            self.cells.or(self.ruleset.map(|rules| rules.description().census.usual))
        {
            PoolSource::Ruleset { rules: self.ruleset, cells }
        } else if let Some(day) = self.day {
            PoolSource::BornBy { day }
        } else if let Some(count) = self.random {
            let usual = RandomGames::default();
            PoolSource::Random(RandomGames {
                count,
                depth: self.depth.unwrap_or(usual.depth),
                seed: self.seed.unwrap_or(usual.seed),
            })
        } else {
            PoolSource::Template
        }
    }

    fn ask(&self, inquiry: &mut Inquiry) {
        inquiry.columns = self.columns.join("; ");
        for (text, given) in [
            (&mut inquiry.claim, &self.claim),
            (&mut inquiry.filter, &self.only),
            (&mut inquiry.across, &self.across),
            (&mut inquiry.up, &self.up),
            (&mut inquiry.given, &self.given),
            (&mut inquiry.determined, &self.determine),
        ] {
            given.iter().for_each(|given| text.clone_from(given));
        }
    }
}
