//! Go regions as forms. One has the walls that the Go solver finds, and its sensible moves as options.

mod as_game;
mod forms;
mod search;
