//! The worker without the solvers of the rulesets and of Go, and without the census.

fn main() {
    worker::serve_basic();
}
