//! Link settings of the shared library.

use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The JVM closes a library when its class loader is collected, and a worker thread may still
    // be running its code then. macOS needs no flag: it keeps any library with thread-locals.
    // Windows has no such flag, so `JNI_OnLoad` pins the library there.
    let is_unix = env::var_os("CARGO_CFG_UNIX").is_some();
    let is_apple = env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple");
    if is_unix && !is_apple {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    } else if env::var("CARGO_CFG_TARGET_ABI").is_ok_and(|abi| abi == "llvm") {
        list_windows_exports();
    }
}

/// Zig does not get Rust's list of exports. Without one it exports every function, and so drops none as unused.
fn list_windows_exports() {
    let mut list = String::from("EXPORTS\n");
    println!("cargo::rerun-if-changed=src/jni");
    for file in fs::read_dir("src/jni").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        for rest in fs::read_to_string(file).unwrap().split("extern \"system\" fn ").skip(1) {
            list += rest.split(['(', '<']).next().unwrap();
            list += "\n";
        }
    }
    let path = env::var("OUT_DIR").unwrap() + "/exports.def";
    fs::write(&path, list).unwrap();
    println!("cargo::rustc-link-arg-cdylib={path}");
}
