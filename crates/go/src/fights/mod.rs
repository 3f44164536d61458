//! Finds the fight that a user means, from a tap or from marks.
//!
//! A frame that is too tight is another game, so the region is searched for. It starts from a seed, and
//! takes in each chain with few liberties outside it, unless that has two ways to connect. Then each side
//! in turn tries more territory, doubtful chains and small groups. A step that changes the walls is kept,
//! and one that only reaches another fight is not tried. Each side is also widened alone, which shows a
//! double sente. Where both sides cannot be solved together, the top of an estimate adds what each adds
//! alone. Fights that share a weak chain are one fight, with the value of the largest move in it.
//!
//! From the bottom up: `terrain` has the living chains and the walks between points, `seed` the first
//! points in play, and `ownership` whose the points around are. A `survey` holds those, and makes a
//! `frame` of any choice of points. `growth` proposes wider frames, with `edge` for the first line, and
//! `solved` tells which change the walls. `widening` keeps those, and `search` is the way in, or `quick`
//! for a whole board. The constants are in `tuning`.
//!
//! # Invariants
//!
//! - **A frame favours the owner of what lies outside it**, whose points there are as good as safe
//!   stones. So to widen a frame on one player's side can only hurt that player, and one proof that it
//!   does not is enough to pass the wider frame over.
//! - **Whose a point is, is settled once,** from the seed. Otherwise two frames' counts would not compare.
//! - **Only the choice of a region is a guess.** The walls of the region that is chosen are exact.

mod edge;
mod found;
mod frame;
mod growth;
mod ownership;
mod quick;
mod search;
mod seed;
mod solved;
mod survey;
mod terrain;
mod tuning;
mod widening;

pub use found::{Certainty, FightQuery, FightSeed, FoundFight, Thoroughness};
pub(crate) use ownership::owners;
pub(crate) use quick::{Look, QuickFrame, Trust, joint_frame, quick_frame};
pub use search::find_fight;
pub(crate) use seed::Seed;
pub(crate) use terrain::Terrain;
