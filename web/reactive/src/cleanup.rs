//! Makes a signal forget an effect that has been dropped.

use reactive_graph::graph::{Observer, Subscriber};
use reactive_graph::owner::on_cleanup;

/// A signal remembers every effect that read it, even a dropped one. Call this in an effect that
/// reads longer-lived signals, or memory creeps over a long visit.
pub fn unsubscribe_on_cleanup() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}
