//! Any fragment gives a state, and the link written for that state reads back whole.

#![no_main]

use thermograph_link::Link;

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let (link, _) = Link::read(fragment);
    assert_eq!(Link::read(&link.write()), (link, Vec::new()));
});
