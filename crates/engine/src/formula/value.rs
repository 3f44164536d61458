//! What a formula comes to.

use math::Number;
use theory::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Whether a claim holds.
    Truth(bool),
    Number(Number),
    /// A formula gives a game only if that is not a number.
    Game(Game),
}
