//! A user's own questions about a pool, and their answers for one row.

wire_settings! {
    /// Formulas over a pool's variables and each row's measures. One that is blank asks nothing.
    pub struct Inquiry {
        /// What is tested on each row.
        pub claim: String,
        /// More columns: `gap = leftstop(G) - rightstop(G); depth`. The others can use their names.
        pub columns: String,
        /// A claim that a row must pass to be listed, tested or plotted.
        pub filter: String,
        /// What is plotted across. By default, the temperature.
        pub across: String,
        /// What is plotted up. By default, the crossover.
        pub up: String,
        /// Formulas that may determine the next.
        pub given: String,
        /// What they may determine. By default, the crossover.
        pub determined: String,
    }
}

impl Inquiry {
    /// Whether it asks nothing.
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it has a claim, or asks what determines what. Either may favour one player, so a
    /// ruleset's pool then has the negatives of its positions too.
    pub fn tests_something(&self) -> bool {
        [&self.claim, &self.given].iter().any(|it| !it.trim().is_empty())
    }
}
