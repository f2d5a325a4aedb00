//! Link settings of the shared library.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The JVM closes a library when its class loader is collected, and a worker thread may still
    // be running its code then. macOS needs no flag: it keeps any library with thread-locals.
    let is_unix = env::var_os("CARGO_CFG_UNIX").is_some();
    let is_apple = env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple");
    if is_unix && !is_apple {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
}
