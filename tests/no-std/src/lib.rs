//! Proves that the engine is `no_std`: if anything linked `std`, this panic handler would clash
//! with its own. Check this package alone, or others' features bring `std` in.

#![no_std]

pub use thermograph::Store;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
