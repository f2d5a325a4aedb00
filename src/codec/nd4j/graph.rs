//! The named arrays inside a SameDiff graph.

use super::flat_array::read_table;
use crate::Result;
use crate::codec::flat::{AnyArray, AnyGraph, EarlyGraph, LateGraph, invalid, is_string_type};
use crate::codec::place::Place;
use crate::codec::{Contents, Format, Stored, Wanted};

/// The variables that have an array. Its field moved in 1.0.0-beta4, and the device's with it.
fn variables(message: &[u8]) -> Result<Vec<(&str, AnyArray<'_>)>> {
    let graph = flatbuffers::root::<AnyGraph>(message).map_err(invalid)?;
    let probes = graph.variables().ok_or_else(|| error!(Format, "the graph has no variables."))?;
    let found: Vec<_> = if probes.iter().any(|probe| probe.late_device().is_some()) {
        let graph = flatbuffers::root::<LateGraph>(message).map_err(invalid)?;
        graph.variables().into_iter().flatten().map(|variable| (variable.name(), variable.array())).collect()
    } else if probes.iter().all(|probe| probe.early_device() == Some(-1)) {
        let graph = flatbuffers::root::<EarlyGraph>(message).map_err(invalid)?;
        graph.variables().into_iter().flatten().map(|variable| (variable.name(), variable.array())).collect()
    } else {
        fail!(Format, "its variables have a layout that no release of ND4J wrote.")
    };
    let with_arrays = found.into_iter().filter_map(|(name, array)| Some((name, array?)));
    let named =
        |(name, array): (Option<_>, _)| Ok((name.ok_or_else(|| error!(Format, "a variable has no name."))?, array));
    with_arrays.map(named).collect()
}

/// Reads the numeric arrays of a graph, and lists its string arrays as skipped.
pub fn read(message: &[u8], wanted: Wanted) -> Result<Contents> {
    let (strings, numeric): (Vec<_>, Vec<_>) =
        variables(message)?.into_iter().partition(|(_, table)| is_string_type(table.dtype()));
    // Tables can share a buffer, which would let a small file claim any amount of memory.
    let claimed: usize = numeric.iter().filter_map(|(_, table)| table.buffer()).map(|buffer| buffer.len()).sum();
    ensure!(claimed <= message.len(), Format, "its arrays take {claimed} bytes of the {} there are.", message.len());
    wanted.check(numeric.iter().map(|(name, _)| *name))?;
    let mut arrays = Vec::new();
    for (name, table) in numeric.into_iter().filter(|(name, _)| wanted.includes(name)) {
        let array = read_table(message, table).map_err(|cause| cause.in_array(name))?;
        arrays.push((name.to_owned(), Stored::Plain(array)));
    }
    let skipped = strings.into_iter().map(|(name, _)| name.to_owned()).collect();
    Ok(Contents { format: Format::SameDiffGraph, arrays, skipped, warning: None, columns: Vec::new() })
}
