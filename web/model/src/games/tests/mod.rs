mod drawing;
mod picks;
mod showing;
mod support;
mod turns;
