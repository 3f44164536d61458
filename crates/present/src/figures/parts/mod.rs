//! What the pictures of thermographs share.

pub(super) mod description;
pub(super) mod extent;
pub(super) mod readings;
pub(super) mod tax_line;
pub(super) mod thermograph;
