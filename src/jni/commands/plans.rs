use crate::codec::plan::{GraphPlan, GraphSetting, GraphStep};
use crate::codec::{self, Format, Input, SaveOptions};
use crate::jni::declare::*;
use std::path::Path;

record! {
    /// One value of a parameter, as `schema/samediff.fbs` describes it.
    impl GraphSetting { name: String, integers: Box<[i64]>, reals: Vec<f64>, text: Option<String> }
    /// What makes some variables.
    impl GraphStep { kind: String, method: String, settings: Vec<GraphSetting>, operands: Box<[i64]>, names: Vec<String> }
    /// A graph without its arrays.
    impl GraphPlan { steps: Vec<GraphStep>, settings: Vec<GraphSetting> }
    /// A graph with its arrays, each under one of the `names`.
    struct SavedGraph { plan: GraphPlan, names: Vec<String>, arrays: Vec<Array> }
}

impl SavedGraph {
    fn of(input: &mut Input) -> Result<Self> {
        let (plan, named) = GraphPlan::read(input)?;
        let arrays = named.iter().map(|(_, stored)| stored.to_plain()).collect::<Result<_>>()?;
        Ok(Self { plan, names: named.into_iter().map(|(name, _)| name).collect(), arrays })
    }

    fn bundled(self) -> Result<codec::Named> {
        self.plan.with(self.names.into_iter().zip(self.arrays))
    }
}

commands! {
    /// Saved graphs.
    PlanCalls {
        /// Replaces a file as a whole.
        fn save(path: &Path, graph: SavedGraph) = codec::save(path, Format::Bundle, &graph.bundled()?, &SaveOptions::default());
        /// What a file holds.
        fn load(path: &Path) -> SavedGraph = codec::with_file(path, None, |mut input| SavedGraph::of(&mut input));
        /// The bytes of a file.
        fn encode(graph: SavedGraph) -> Array = {
            let mut bytes = std::io::Cursor::new(Vec::new());
            codec::write(Format::Bundle, &graph.bundled()?, &SaveOptions::default(), &mut bytes)?;
            Array::from_slice(bytes.get_ref(), &[bytes.get_ref().len()])
        };
        /// What the bytes of a file hold.
        fn decode(bytes: Array) -> SavedGraph = SavedGraph::of(&mut Input::of(&&*bytes.span_values::<u8>()?));
    }
}
