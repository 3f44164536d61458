//! The pieces that the answers to several questions are made of.

pub(crate) mod comparing;
pub(crate) mod comparing_by_search;
pub(crate) mod focus;
pub(crate) mod ko;
pub(crate) mod moves;
pub(crate) mod options;
pub(crate) mod playouts;
pub(crate) mod starts;
pub(crate) mod stops;
pub(crate) mod summary;
pub(crate) mod tree;
pub(crate) mod walls;
