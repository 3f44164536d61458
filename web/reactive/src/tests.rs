//! Each fault is shown on bare leptos, and then shown not to happen behind its guard.

use super::{Derived, unsubscribe_on_cleanup};
use any_spawner::Executor;
use reactive_graph::computed::{ArcMemo, Memo};
use reactive_graph::effect::Effect;
use reactive_graph::graph::{AnySubscriber, Observer, Source, ToAnySubscriber};
use reactive_graph::owner::{Owner, StoredValue};
use reactive_graph::prelude::*;
use reactive_graph::signal::{ArcRwSignal, RwSignal};

fn start() -> Owner {
    // The executor is set once for all tests, and keeps a queue for each thread.
    let _ = Executor::init_futures_executor();
    let owner = Owner::new();
    owner.set();
    owner
}

/// What an effect last saw of `number`, after `source` goes from 1 to 2 and `is_positive` stays.
fn last_seen(
    source: RwSignal<i32>,
    number: impl Get<Value = i32> + 'static,
    is_positive: impl Get<Value = bool> + 'static,
) -> i32 {
    let seen = StoredValue::new(0);
    Effect::new(move || {
        if is_positive.get() {
            seen.set_value(number.get());
        }
    });
    Executor::poll_local();
    assert_eq!(seen.get_value(), 1, "effects do not run");
    source.set(2);
    Executor::poll_local();
    seen.get_value()
}

#[test]
fn an_effect_sees_every_change_of_a_derived_value() {
    let _owner = start();
    let source = RwSignal::new(1);
    let number = Derived::new(move || source.get());
    assert_eq!(last_seen(source, number, Derived::new(move || number.get() > 0)), 2);
}

#[test]
fn leptos_still_loses_a_change_of_a_memo() {
    let _owner = start();
    let source = RwSignal::new(1);
    let number = Memo::new(move |_| source.get());
    let seen = last_seen(source, number, Memo::new(move |_| number.get() > 0));
    assert_eq!(seen, 1, "leptos has fixed this: `Derived` no longer needs its relay");
}

/// Whether a signal still lists an effect that called `guard`, read it, and was then dropped.
fn remembers_a_dropped_effect(guard: fn()) -> bool {
    let owner = start();
    let signal = ArcRwSignal::new(0);
    let effect_id = StoredValue::new(None);
    let part = owner.child();
    let tracked_signal = signal.clone();
    part.with(|| {
        Effect::new(move || {
            guard();
            tracked_signal.track();
            effect_id.set_value(Observer::get().map(|effect| effect.0));
        })
    });
    Executor::poll_local();
    part.cleanup();
    signal.set(1);
    Executor::poll_local();

    // The list is private, but it is a set: a probe with the effect's id gets in only if that is free.
    let runs = ArcMemo::new(|runs: Option<&u32>| runs.map_or(1, |runs| runs + 1));
    assert_eq!(runs.get_untracked(), 1);
    let effect_id = effect_id.get_value().expect("effects do not run");
    signal.add_subscriber(AnySubscriber(effect_id, runs.to_any_subscriber().1));
    signal.set(2);
    runs.get_untracked() == 1
}

#[test]
fn a_signal_forgets_a_dropped_effect_that_unsubscribes() {
    assert!(!remembers_a_dropped_effect(unsubscribe_on_cleanup));
}

#[test]
fn leptos_still_remembers_a_dropped_effect() {
    assert!(
        remembers_a_dropped_effect(|| ()),
        "leptos has fixed this: `unsubscribe_on_cleanup` can go"
    );
}
