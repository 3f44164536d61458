//! The plane of temperature and crossover, cut into so few spots that a plot can show them all.

use math::Number;

wire_structs! {
    /// The rows in one small box of temperatures and crossovers.
    pub struct Spot {
        /// Its name in [`TableQuery::spots`](super::TableQuery::spots).
        pub place: usize,
        /// The temperature of its commonest point.
        pub temperature: Number,
        /// The crossover of that point.
        pub crossover: Number,
        /// That point's rank, which is its index in [`Census::points`](super::Census::points) if
        /// it is listed.
        pub rank: usize,
        /// Whether all of its rows have that temperature and that crossover.
        pub is_exact: bool,
        /// How many rows are of each class, in the order of [`Class::ALL`](super::Class::ALL).
        pub classes: [usize; 4],
    }
}
