//! The moves that win the game.

wire_structs! {
    /// A move after which the mover wins, however the other player goes on.
    pub struct WinningMove {
        /// The move, in short: `a2–a3`, `{4 | 0} to 4` in a sum, or else the option.
        pub name: String,
        /// The position after it, as text that reads back.
        pub to: String,
    }

    /// Each player's winning moves. Nobody moves in a number while anything else is left.
    pub struct WinningMoves {
        /// Left's.
        pub left: Vec<WinningMove>,
        /// Right's.
        pub right: Vec<WinningMove>,
    }
}
