//! The worker that answers every question.

fn main() {
    worker::serve_full();
}
