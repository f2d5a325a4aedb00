//! The plan of a saved graph. The bundle around it has a target of its own.
#![no_main]

use tadpole::codec::plan::GraphPlan;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match GraphPlan::decode(bytes) {
    Ok(plan) => assert_eq!(GraphPlan::decode(&plan.encode()).unwrap().encode(), plan.encode()),
    Err(error) => assert_eq!(error.kind(), tadpole::ErrorKind::Format),
});
