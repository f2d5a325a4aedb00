//! The kernel tests again, in a process of their own for each instruction set.

use std::process::Command;
use tadpole::simd::{available_levels, level, level_name};

#[test]
fn the_level_named_by_the_environment_is_used() {
    let best = *available_levels().last().unwrap();
    assert_eq!(level_name(level()), std::env::var("TADPOLE_SIMD").unwrap_or(level_name(best).to_owned()));
}

#[test]
fn kernels_pass_on_every_level() {
    for name in available_levels().into_iter().map(level_name).filter(|&name| name != level_name(level())) {
        // A program for another processor needs the emulator that cargo started this one with.
        let emulator =
            std::env::var_os("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER").filter(|_| cfg!(target_arch = "aarch64"));
        let mut words = emulator.into_iter().chain([std::env::current_exe().unwrap().into()]);
        let run = Command::new(words.next().unwrap())
            .args(words)
            .args(["--skip", "kernels_pass_on_every_level", "--skip", "codec::", "--skip", "layers::"])
            .env("TADPOLE_SIMD", name)
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&run.stdout);
        assert!(run.status.success(), "on {name}: {report}");
        assert!(report.contains("the_level_named_by_the_environment_is_used ... ok"), "on {name}: {report}");
    }
}
