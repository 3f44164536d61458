//! Patterns, with what has been found out about them.

use super::pattern::Patterns;
use super::symmetry::Symmetries;
use super::tiles::is_covering_game;

pub(super) struct Studied {
    pub patterns: Patterns,
    pub symmetries: Symmetries,
    pub is_covering_game: bool,
}

impl Studied {
    pub fn new(patterns: Patterns) -> Self {
        let symmetries = Symmetries::of(&patterns);
        Self { is_covering_game: is_covering_game(&patterns), patterns, symmetries }
    }
}
