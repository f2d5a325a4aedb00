//! Link settings of the shared library.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The JVM closes a library when its class loader is collected, and a worker thread may still
    // be running its code then. macOS needs no flag: it keeps any library with thread-locals.
    // Windows has no such flag, so `JNI_OnLoad` pins the library there.
    let is_unix = env::var_os("CARGO_CFG_UNIX").is_some();
    let is_apple = env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple");
    if is_apple {
        // The default name is the library's path on the machine that built it.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libtadpole.dylib");
    } else if is_unix {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
}
