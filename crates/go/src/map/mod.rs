//! Every fight of a whole board, its count, and where to play.
//!
//! Each place on the border, or beside a chain that is short of liberties, is searched as a tap is, on a
//! smaller budget. A group whose life depends on the first move, and that no frame holds, is a fight of
//! unknown kind. The count adds the settled territory, the dead stones, the prisoners, the komi and each
//! fight's count. The best move comes from playing the hottest fights as a sum, with the next as the tax.
//! If every fight is stable and no ko matters, the whole sum is solved. By area its last dame is added by
//! parity, which misses a ko fight over that.
//!
//! From the bottom up: `position` and `fight_map` are the question and its answer. `land` has whose each
//! point is at a glance, and where the two sides meet. `stage` tells whether the endgame has begun.
//! `fight` values one place, as a `tree` of its sensible moves, and `sum` plays several trees together.
//! `life_and_death` estimates the groups that no frame holds. `chart` has the fights of one position, and
//! `order` their exact result. The `mapper` finds the fights, `best_move` chooses among them, and `mapping` is
//! the way in. `sharpening` takes in what a tap has found. The constants are in `tuning`.
//!
//! # Invariants
//!
//! - **A map depends on its position alone,** and a fight only on the stones near it. So the solver's
//!   memory serves every fight that a move has not touched.
//! - **Each point is counted once:** by the first fight that has it in play, or else at a glance.

mod best_move;
mod chart;
mod close_looks;
mod fight;
mod fight_map;
mod land;
mod life_and_death;
mod mapper;
mod mapping;
mod order;
mod position;
mod sharpening;
mod stage;
mod sum;
mod tree;
mod tuning;
mod units;

pub(crate) use chart::Chart;
pub(crate) use fight::Fight;
pub use fight_map::{FightKind, FightMap, MappedFight, Stage};
pub use mapper::MapObserver;
pub(crate) use mapper::Mapper;
pub use mapping::map_fights;
pub(crate) use order::ExactOrder;
pub use position::GamePosition;
pub use stage::start_of_endgame;
pub(crate) use units::{POINT, Units, rounded_points};
