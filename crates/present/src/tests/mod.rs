//! Tests that look inside a scene. Those of the public face are in the crate's `tests` folder.

mod export;
mod overlays;
mod support;
mod tidiness;
mod walls;
