//! The worker of the Walls view, without the solvers of the rulesets and of Go.

fn main() {
    worker::serve_basic();
}
