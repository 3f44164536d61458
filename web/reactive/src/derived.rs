//! A memo that loses none of its changes.

use crate::cleanup::unsubscribe_on_cleanup;
use reactive_graph::computed::Memo;
use reactive_graph::prelude::*;
use std::cell::Cell;
use std::panic::Location;

thread_local! {
    /// Whether the reader of the moment is a `Derived`. `Track::track` takes no argument that could
    /// say so, which is why leptos keeps its own current reader in the same way.
    static IS_DERIVING: Cell<bool> = const { Cell::new(false) };
}

type Derivation<T> = Box<dyn Fn() -> T + Send + Sync>;

/// A memo whose changes always reach the page.
///
/// An effect that reads a `Memo`, and also a second one made from it, misses a change of the first
/// that leaves the second as it was. So here effects listen to a relay, which no memo reads.
pub struct Derived<T: Send + Sync + 'static> {
    value: Memo<T>,
    relay: Memo<()>,
}

impl<T: Send + Sync + 'static> Derived<T> {
    pub fn new(derive: impl Fn() -> T + Send + Sync + 'static) -> Self
    where
        T: PartialEq,
    {
        Self::with_compare(Box::new(derive), |old, new| old != new)
    }

    /// For a value that is not worth comparing: every new one counts as a change.
    pub fn uncompared(derive: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self::with_compare(Box::new(derive), |_, _| true)
    }

    fn with_compare(derive: Derivation<T>, differs: fn(Option<&T>, Option<&T>) -> bool) -> Self {
        let compute = move |_: Option<&T>| {
            unsubscribe_on_cleanup();
            let was_deriving = IS_DERIVING.replace(true);
            let value = derive();
            IS_DERIVING.set(was_deriving);
            value
        };
        let value = Memo::new_with_compare(compute, differs);
        Self { value, relay: relay(Box::new(move || drop(value.try_read()))) }
    }
}

/// A memo that counts as changed whenever what `read` reads has.
fn relay(read: Box<dyn Fn() + Send + Sync>) -> Memo<()> {
    Memo::new_with_compare(move |_| read(), |_, _| true)
}

impl<T: Send + Sync + 'static> Track for Derived<T> {
    fn track(&self) {
        if IS_DERIVING.get() {
            self.value.track();
        } else {
            unsubscribe_on_cleanup();
            drop(self.relay.try_read());
        }
    }
}

impl<T: Send + Sync + 'static> ReadUntracked for Derived<T> {
    type Value = <Memo<T> as ReadUntracked>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.value.try_read_untracked()
    }
}

impl<T: Send + Sync + 'static> DefinedAt for Derived<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.value.defined_at()
    }
}

impl<T: Send + Sync + 'static> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync + 'static> Copy for Derived<T> {}
