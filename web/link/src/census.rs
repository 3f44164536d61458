//! The Census view's part of a link.

use crate::Link;
use api::census::{Column, Conjecture, Inquiry, Pool, RandomGames, TableQuery};
use math::Player;

impl Link {
    /// The hottest rows are the telling ones.
    pub fn first_table() -> TableQuery {
        let mut table = TableQuery::default();
        (table.sort, table.descending) = (Column::Temperature, true);
        table
    }

    pub fn pool(&self) -> Pool {
        let (mut pool, mut random) = (Pool::default(), RandomGames::default());
        (pool.ranges, pool.orderings) = (self.ranges.clone(), self.orderings.clone());
        (pool.mover, pool.born_by, pool.inquiry) =
            (Some(self.mover), self.day, self.inquiry.clone());
        pool.set_cells(self.cells);
        pool.rules = self.cells.map(|_| self.rules);
        pool.random = self.random.map(|count| {
            (random.count, random.depth, random.seed) = (count, self.depth, self.seed);
            random
        });
        pool
    }

    pub fn census_texts(&mut self) -> [&mut String; 10] {
        let Inquiry { claim, columns, filter, across, up, given, determined, .. } =
            &mut self.inquiry;
        [
            &mut self.template,
            &mut self.ranges,
            &mut self.orderings,
            claim,
            columns,
            filter,
            across,
            up,
            given,
            determined,
        ]
    }

    pub fn use_template(&mut self) {
        (self.cells, self.day, self.random) = (None, None, None);
    }

    /// The Sente view shares the mover, and what it had chosen was one of the other player's moves.
    pub fn set_mover(&mut self, mover: Player) {
        if self.mover != mover {
            (self.mover, self.follow_up, self.ambient) = (mover, 0, None);
        }
    }

    /// Other formulas go, since they may name variables that the new template lacks.
    pub fn load_conjecture(&mut self, conjecture: &Conjecture) {
        self.use_template();
        self.set_mover(conjecture.mover);
        [self.template, self.ranges, self.orderings] =
            [conjecture.template, conjecture.ranges, ""].map(String::from);
        (self.inquiry, self.table) = (conjecture.pool().inquiry, Self::first_table());
        self.show("claims", false);
    }
}
