//! The weights with which a pixel of a resized image mixes those of the original.

use crate::Result;
use crate::nn::spatial::AxisMap;
use std::f64::consts::PI;

table! {
    /// A way to resize. Unless its row says otherwise, the outer edges of the two images meet, and weights that fall
    /// outside are dropped.
    pub enum Resampler {
        /// The pixel under the new one's centre.
        Nearest,
        /// Linear interpolation.
        Triangle,
        /// Keys' cubic with -0.5, as in Pillow and TensorFlow.
        Cubic,
        /// A bell with the deviation 0.5.
        Gaussian,
        /// The windowed sinc with three lobes.
        Lanczos3,
        /// The windowed sinc with five lobes.
        Lanczos5,
        /// Mitchell and Netravali's cubic.
        Mitchell,
        /// Each pixel counts by the part of it that the new one covers.
        Coverage,
        /// The mean of all pixels that the new one touches.
        Adaptive,
        /// Linear, and the centres of the corner pixels meet.
        LinearCorners,
        /// Linear, and the centres of the first pixels meet.
        LinearOrigin,
        /// Keys' cubic with -0.75, and the edge repeated, as in PyTorch.
        Sharp,
        /// The same, and the centres of the corner pixels meet.
        SharpCorners,
        /// The same, and the centres of the first pixels meet.
        SharpOrigin,
    }
}

fn keys(a: f64, x: f64) -> f64 {
    if x < 1.0 { ((a + 2.0) * x - (a + 3.0)) * x * x + 1.0 } else { (((x - 5.0) * x + 8.0) * x - 4.0) * a }
}

fn lanczos(lobes: f64, x: f64) -> f64 {
    if x == 0.0 { 1.0 } else { lobes * (PI * x).sin() * (PI * x / lobes).sin() / (PI * x).powi(2) }
}

fn mitchell(x: f64) -> f64 {
    (if x < 1.0 { (21.0 * x - 36.0) * x * x + 16.0 } else { ((36.0 - 7.0 * x) * x - 60.0) * x + 32.0 }) / 18.0
}

impl Resampler {
    /// The map from `inputs` pixels to `outputs`. To `antialias` is to widen a filter by as much as the image shrinks.
    pub fn map(self, inputs: usize, outputs: usize, antialias: bool) -> Result<AxisMap> {
        let scale = inputs as f64 / outputs as f64;
        let (radius, filter): (f64, fn(f64) -> f64) = match self {
            Self::Nearest => {
                let under = |output: usize| (2 * output as u128 + 1) * inputs as u128 / (2 * outputs as u128);
                return AxisMap::even(outputs, 1, |output| (under(output) as usize, 1, 1.0));
            }
            Self::Adaptive => return AxisMap::adaptive(inputs, outputs),
            Self::Coverage => {
                let edge = |output: usize| output as f64 * inputs as f64 / outputs as f64;
                let touched = |output: usize| edge(output) as usize..inputs.min(edge(output + 1).ceil() as usize);
                let covered =
                    |output, input: usize| edge(output + 1).min(input as f64 + 1.0) - edge(output).max(input as f64);
                return AxisMap::weighted(outputs, &touched, &covered);
            }
            Self::Triangle | Self::LinearCorners | Self::LinearOrigin => (1.0, |x| 1.0 - x),
            Self::Cubic => (2.0, |x| keys(-0.5, x)),
            Self::Sharp | Self::SharpCorners | Self::SharpOrigin => (2.0, |x| keys(-0.75, x)),
            Self::Gaussian => (1.5, |x| (-2.0 * x * x).exp()),
            Self::Lanczos3 => (3.0, |x| lanczos(3.0, x)),
            Self::Lanczos5 => (5.0, |x| lanczos(5.0, x)),
            Self::Mitchell => (2.0, mitchell),
        };
        let centre = |output: usize| match self {
            Self::LinearCorners | Self::SharpCorners => {
                output as f64 * (inputs - 1) as f64 / (outputs - 1).max(1) as f64
            }
            Self::LinearOrigin | Self::SharpOrigin => output as f64 * scale,
            _ => (output as f64 + 0.5) * scale - 0.5,
        };
        let width = if antialias { scale.max(1.0) } else { 1.0 };
        let at = |output: usize, place: f64| {
            let distance = (place - centre(output)).abs() / width;
            if distance < radius { filter(distance) } else { 0.0 }
        };
        let repeats_edge = matches!(self, Self::Sharp | Self::SharpCorners | Self::SharpOrigin);
        let weight = |output: usize, input: usize| {
            let beyond = |side: f64| at(output, input as f64 + side) + at(output, input as f64 + 2.0 * side);
            let edges = [(0, -1.0), (inputs - 1, 1.0)].into_iter().filter(|edge| repeats_edge && edge.0 == input);
            at(output, input as f64) + edges.map(|edge| beyond(edge.1)).sum::<f64>()
        };
        let reached = |output: usize| {
            let [first, last] =
                [-1.0, 1.0].map(|side| ((centre(output) + side * radius * width) as usize).min(inputs - 1));
            first..last + 1
        };
        AxisMap::weighted(outputs, &reached, &weight)
    }
}
