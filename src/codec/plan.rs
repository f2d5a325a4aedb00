//! A saved graph: a bundle of its arrays and of its plan, which `schema/samediff.fbs` describes.

use super::flat::{self, GraphPlanArgs, GraphSettingArgs, GraphStepArgs};
use super::{Format, Input, Named, Stored, Wanted, load};
use crate::{Array, DType, Result};
use flatbuffers::{FlatBufferBuilder, ForwardsUOffset, Vector, VerifierOptions, WIPOffset};

const VERSION: u32 = 1;
const IDENTIFIER: &str = "TDSD";
const ARRAY_NAME: &str = "tadpole:graph";

/// One value of a parameter.
#[derive(Debug, PartialEq)]
#[allow(missing_docs)] // The schema has them.
pub struct GraphSetting {
    pub name: String,
    pub integers: Box<[i64]>,
    pub reals: Vec<f64>,
    pub text: Option<String>,
}

/// What makes some variables.
#[derive(Debug, PartialEq)]
#[allow(missing_docs)]
pub struct GraphStep {
    pub kind: String,
    pub method: String,
    pub settings: Vec<GraphSetting>,
    pub operands: Box<[i64]>,
    pub names: Vec<String>,
}

/// A graph without its arrays.
#[derive(Debug, PartialEq)]
#[allow(missing_docs)]
pub struct GraphPlan {
    pub steps: Vec<GraphStep>,
    pub settings: Vec<GraphSetting>,
}

type Settings<'a> = Vector<'a, ForwardsUOffset<flat::GraphSetting<'a>>>;

fn write_settings<'a>(builder: &mut FlatBufferBuilder<'a>, settings: &[GraphSetting]) -> WIPOffset<Settings<'a>> {
    let write = |setting: &GraphSetting| {
        let fields = GraphSettingArgs {
            name: Some(builder.create_string(&setting.name)),
            integers: Some(builder.create_vector(&setting.integers)),
            reals: Some(builder.create_vector(&setting.reals)),
            text: setting.text.as_ref().map(|text| builder.create_string(text)),
        };
        flat::GraphSetting::create(builder, &fields)
    };
    let tables: Vec<_> = settings.iter().map(write).collect();
    builder.create_vector(&tables)
}

fn read_settings(settings: Settings<'_>) -> Vec<GraphSetting> {
    let read = |setting: flat::GraphSetting<'_>| GraphSetting {
        name: setting.name().into(),
        integers: setting.integers().iter().collect(),
        reals: setting.reals().iter().collect(),
        text: setting.text().map(Into::into),
    };
    settings.iter().map(read).collect()
}

impl GraphPlan {
    /// The message.
    pub fn encode(&self) -> Vec<u8> {
        let builder = &mut FlatBufferBuilder::new();
        let write = |step: &GraphStep| {
            let names: Vec<_> = step.names.iter().map(|name| builder.create_string(name)).collect();
            let fields = GraphStepArgs {
                op: Some(builder.create_string(&step.kind)),
                method: Some(builder.create_string(&step.method)),
                settings: Some(write_settings(builder, &step.settings)),
                operands: Some(builder.create_vector(&step.operands)),
                names: Some(builder.create_vector(&names)),
            };
            flat::GraphStep::create(builder, &fields)
        };
        let steps: Vec<_> = self.steps.iter().map(write).collect();
        let (steps, settings) = (Some(builder.create_vector(&steps)), Some(write_settings(builder, &self.settings)));
        let root = flat::GraphPlan::create(builder, &GraphPlanArgs { version: VERSION, steps, settings });
        builder.finish(root, Some(IDENTIFIER));
        builder.finished_data().to_vec()
    }

    /// The plan in a message that may be damaged.
    pub fn decode(message: &[u8]) -> Result<Self> {
        ensure!(message.get(4..8) == Some(IDENTIFIER.as_bytes()), Format, "its graph is damaged at the start.");
        // Parts that point at one another could otherwise unfold to far more than the message.
        let most = message.len();
        let options = VerifierOptions { max_tables: most / 4, max_apparent_size: most * 8, ..Default::default() };
        let plan = flatbuffers::root_with_opts::<flat::GraphPlan>(&options, message).map_err(flat::invalid)?;
        ensure!(
            plan.version() == VERSION,
            Format,
            "it is a graph of version {}, and this Tadpole reads version {VERSION}. Use a newer one.",
            plan.version()
        );
        let read = |step: flat::GraphStep<'_>| GraphStep {
            kind: step.op().into(),
            method: step.method().into(),
            settings: read_settings(step.settings()),
            operands: step.operands().iter().collect(),
            names: step.names().iter().map(Into::into).collect(),
        };
        Ok(Self { steps: plan.steps().iter().map(read).collect(), settings: read_settings(plan.settings()) })
    }

    /// What the bundle holds: this, and then `arrays`.
    pub fn with(&self, arrays: impl Iterator<Item = (String, Array)>) -> Result<Named> {
        let message = self.encode();
        let own = (ARRAY_NAME.to_owned(), Array::from_slice(&message, &[message.len()])?);
        Ok([own].into_iter().chain(arrays).map(|(name, array)| (name, Stored::Plain(array))).collect())
    }

    /// The plan and the other arrays of a saved graph.
    pub fn read(input: &mut Input) -> Result<(Self, Named)> {
        let mut contents = load(input, Wanted::All)?;
        let is_own = |(name, stored): &(String, Stored)| name == ARRAY_NAME && stored.dtype() == DType::Ubyte;
        match contents.arrays.iter().position(is_own) {
            Some(at) => Ok((Self::decode(&contents.arrays.remove(at).1.to_plain()?.values()?)?, contents.arrays)),
            None if contents.format == Format::SameDiffGraph => {
                fail!(
                    Format,
                    "it is a graph of ND4J's, whose ops are not read. Build the graph, and use loadVariables."
                )
            }
            None => fail!(Format, "it holds arrays and no graph. Build the graph, and use loadVariables."),
        }
    }
}
