//! Convolutions: the layouts of their weights, their groups, and what is prepared once.

use super::super::{float_type, unless_narrowing};
use super::sliding::{
    OPEN, Padding, Sliding, agree, at_least, axis_names, check_rank, choice, layout_name, sizes_of, times,
};
use crate::layout::{Dims, Index};
use crate::nn::Finish;
use crate::nn::convolution::{Packed, convolve, correlate, spread};
use crate::ops::BinaryOp::{Add, Div, Mul, Sub};
use crate::ops::{ReduceOp, Reduction, UnaryOp, binary, unary};
use crate::{Array, DType, Order, Result};

/// The kinds of convolution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filtering {
    /// Each output reads the inputs of its group.
    Plain,
    /// Each input has outputs of its own. The weights' outputs are those of one input.
    Depthwise,
    /// The transpose of the plain one with the same weights.
    Transposed,
}

/// A convolution with its arguments.
#[derive(Clone)]
pub struct Convolution {
    kind: Filtering,
    sliding: Sliding,
    /// YXIO, OIYX or OYXI.
    format: usize,
    /// 0 if the shapes are to tell.
    groups: i64,
    /// What a transposed convolution adds to the end of each axis.
    extra: Vec<i32>,
}

impl Convolution {
    /// After the window's arguments come the data format, the weights' format, the groups, and the output padding.
    pub fn read(kind: Filtering, spatial: usize, arguments: &[i32]) -> Result<Self> {
        let (sliding, rest) =
            Sliding::read(spatial, arguments, if kind == Filtering::Transposed { 3 + spatial } else { 3 })?;
        let format = choice(rest, 1, "the weights' format", &["YXIO", "OIYX", "OYXI"])?;
        let given = |position: usize| rest.get(position).copied().unwrap_or(0);
        let extra: Vec<i32> = (3..3 + spatial).map(given).collect();
        at_least(0, "the groups", &[given(2)]).and(at_least(0, "the output padding", &extra))?;
        Ok(Self { kind, sliding: sliding.in_format(rest, 0)?, format, groups: given(2).into(), extra })
    }

    /// The convolution of single pixels that follows a depthwise one, in the same formats.
    pub fn pointwise(&self) -> Result<Self> {
        Self::read(
            Filtering::Plain,
            2,
            &[1, 1, 1, 1, 0, 0, 1, 1, 0, self.sliding.frame.channels_last.into(), self.format as i32, 1],
        )
    }

    /// The axes of the weights: those of the window, then those of a plain convolution's inputs and outputs.
    fn weight_axes(&self) -> Vec<usize> {
        let spatial = self.sliding.frame.spatial;
        let (first, channels) = [(0, [spatial, spatial + 1]), (2, [1, 0]), (1, [spatial + 1, 0])][self.format];
        (first..first + spatial).chain(channels).collect()
    }

    fn weights_name(&self) -> String {
        let channels = match self.kind {
            Filtering::Plain => ["inputs of a group", "outputs"],
            Filtering::Depthwise => ["inputs", "outputs of an input"],
            Filtering::Transposed => ["outputs of a group", "inputs"],
        };
        let mut named: Vec<_> = self
            .weight_axes()
            .into_iter()
            .zip(axis_names(self.sliding.frame.spatial).iter().chain(&channels))
            .collect();
        named.sort();
        let names: Vec<&str> = named.into_iter().map(|(_, name)| *name).collect();
        format!("{} [{}]", ["YXIO", "OIYX", "OYXI"][self.format], names.join(", "))
    }

    /// The window that the weights have, and their sizes along the last two of [`weight_axes`](Self::weight_axes).
    fn read_weights(&self, weights: &[i64]) -> Result<(Sliding, [i64; 2])> {
        let (axes, mut sliding) = (self.weight_axes(), self.sliding.clone());
        ensure!(
            weights.len() == axes.len() && !weights.contains(&0),
            Shape,
            "the weights have the shape {weights:?}, and must have {} axes, none of them empty: {}.",
            axes.len(),
            self.weights_name()
        );
        let sizes: Vec<i64> = axes.iter().map(|&axis| weights[axis]).collect();
        let (taps, channels) = sizes.split_at(sliding.frame.spatial);
        ensure!(
            taps.iter().zip(&sliding.taps).all(|(&own, &given)| agree(own, given)),
            Shape,
            "the window is to be {:?}, and is {taps:?} in the weights {weights:?}, which are read as {}. Set weightsFormat if theirs is another.",
            sliding.taps,
            self.weights_name()
        );
        sliding.taps.iter_mut().zip(taps).for_each(|(given, &own)| *given = own.max(*given));
        Ok((sliding, [channels[0], channels[1]]))
    }

    /// The window, the groups and the shape of the result.
    fn fit(&self, x: &[i64], weights: &[i64], bias: Option<&[i64]>) -> Result<(Sliding, i64, Vec<i64>)> {
        let (frame, (sliding, [narrow, wide])) = (self.sliding.frame, self.read_weights(weights)?);
        check_rank(frame, x)?;
        let channels = x[frame.channel_axis()];
        let groups = match self.kind {
            Filtering::Depthwise => narrow,
            _ if self.groups > 0 => self.groups,
            Filtering::Transposed => 1,
            Filtering::Plain if channels == OPEN || narrow == OPEN => OPEN,
            Filtering::Plain => (channels / narrow).max(1),
        };
        let (inputs, outputs) = match self.kind {
            Filtering::Plain => (times(narrow, groups), wide),
            Filtering::Depthwise => (narrow, times(narrow, wide)),
            Filtering::Transposed => (wide, times(narrow, groups)),
        };
        ensure!(
            agree(channels, inputs) && (self.kind == Filtering::Depthwise || wide == OPEN || wide % groups == 0),
            Shape,
            "the input {x:?}, read as {}, has {channels} channels. They do not fit the weights {weights:?}, read as {}{}.",
            layout_name(frame),
            self.weights_name(),
            if self.groups > 0 { format!(", with groups({})", self.groups) } else { String::new() }
        );
        check_per_output("the bias", bias, outputs)?;
        let mut shape =
            if self.kind == Filtering::Transposed { self.spread_shape(&sliding, x)? } else { sliding.shape(x)? };
        shape[frame.channel_axis()] = outputs;
        Ok((sliding, groups, shape))
    }

    fn spread_shape(&self, sliding: &Sliding, x: &[i64]) -> Result<Vec<i64>> {
        let mut shape = x.to_vec();
        for (number, axis) in sliding.frame.spatial_axes().enumerate() {
            let (stride, extra) = (sliding.strides[number] as i128, i128::from(self.extra[number]));
            ensure!(
                extra < stride && (extra == 0 || sliding.padding == Padding::Given),
                Argument,
                "the output padding {:?} must be less than the strides {:?}, and 0 in the same mode.",
                self.extra,
                sliding.strides
            );
            let size = match sliding.padding {
                Padding::Given => {
                    (i128::from(x[axis]) - 1) * stride + sliding.reach(number) + extra
                        - 2 * sliding.pads[number] as i128
                }
                _ => i128::from(x[axis]) * stride,
            };
            let is_open = x[axis] == OPEN || sliding.taps[number] == OPEN;
            ensure!(
                is_open || (size > 0 && x[axis] > 0),
                Shape,
                "the result's {} would be {size}, from the input {x:?}, read as {}, with the padding {:?}.",
                axis_names(sliding.frame.spatial)[number],
                layout_name(sliding.frame),
                sliding.pads
            );
            shape[axis] = if is_open { OPEN } else { size.min(i64::MAX.into()) as i64 };
        }
        Ok(shape)
    }

    /// The shape of the result.
    pub fn shape(&self, x: &[i64], weights: &[i64], bias: Option<&[i64]>) -> Result<Vec<i64>> {
        Ok(self.fit(x, weights, bias)?.2)
    }

    /// The view of the weights that the kernels take.
    fn filters(&self, weights: &Array, groups: i64) -> Result<Array> {
        let axes: Vec<i64> = self.weight_axes().into_iter().map(|axis| axis as i64).collect();
        let ordered = weights.view(weights.permute(&axes)?.select(&[Index::NewAxis; 2][..5 - axes.len()])?)?;
        let (mut shape, groups) = (Dims::from_slice(ordered.shape()), groups as usize);
        if self.kind == Filtering::Depthwise {
            shape.insert(3, 1);
        } else {
            shape[4] /= groups;
            shape.insert(4, groups);
        }
        let split = ordered.reshaped(&shape, Order::C)?;
        split.view(split.move_axis(4, 0)?)
    }

    /// A new array.
    pub fn run(&self, x: &Array, weights: &Array, bias: Option<&Array>) -> Result<Array> {
        let (sliding, groups, shape) =
            self.fit(&sizes_of(x), &sizes_of(weights), bias.map(|it| sizes_of(it)).as_deref())?;
        let dtype = float_type([x.dtype(), weights.dtype()]);
        let dtype = unless_narrowing(dtype, [weights.dtype(), bias.map_or(dtype, Array::dtype)])?;
        let (filters, finish) = (self.filters(weights, groups)?, Finish { bias, ..Finish::default() });
        match self.kind {
            Filtering::Transposed => spread(x, &filters, &sliding.window(&shape)?, finish, dtype),
            _ => convolve(x, &Packed::new(&filters, dtype, false)?, &sliding.window(&sizes_of(x))?, finish, dtype),
        }
    }

    /// The gradient for an input of the shape `x`.
    pub fn input_gradient(&self, x: &[usize], weights: &Array, gradient: &Array) -> Result<Array> {
        let x: Vec<i64> = x.iter().map(|&extent| extent as i64).collect();
        let (sliding, groups, shape) = self.fit(&x, &sizes_of(weights), None)?;
        let (filters, dtype, finish) = (self.filters(weights, groups)?, gradient.dtype(), Finish::default());
        match self.kind {
            Filtering::Transposed => {
                convolve(gradient, &Packed::new(&filters, dtype, false)?, &sliding.window(&shape)?, finish, dtype)
            }
            _ => spread(gradient, &filters, &sliding.window(&x)?, finish, dtype),
        }
    }

    /// The gradient for weights of the shape `weights`.
    pub fn weights_gradient(&self, x: &Array, weights: &[usize], gradient: &Array) -> Result<Array> {
        let weights = Array::unfilled(gradient.dtype(), weights, Order::C)?;
        let (sliding, groups, _) = self.fit(&sizes_of(x), &sizes_of(&weights), None)?;
        let (wide, narrow) = if self.kind == Filtering::Transposed { (gradient, x) } else { (x, gradient) };
        correlate(wide, narrow, &sliding.window(&sizes_of(wide))?, &self.filters(&weights, groups)?)?;
        Ok(weights)
    }

    /// The gradient for a bias of the shape `bias`.
    pub fn bias_gradient(&self, bias: &[usize], gradient: &Array) -> Result<Array> {
        let (frame, wide) = (self.sliding.frame, gradient.dtype().common(DType::Float));
        let sum = |x: &Array, kept: usize| {
            let axes = (0..x.rank()).filter(|&axis| axis != frame.channel_axis() && axis != kept).collect();
            Reduction::new(ReduceOp::Sum, axes, true, wide).of(x)
        };
        // Channels that come last are too few for fast vector sums, so whole lines of pixels are added first.
        let lines = if frame.channels_last { sum(gradient, frame.spatial)? } else { gradient.clone() };
        sum(&lines, frame.channel_axis())?.reshaped(bias, Order::C)
    }

    fn moves_by_pixels(&self) -> bool {
        self.sliding.strides.iter().chain(&self.sliding.dilations).all(|&step| step == 1)
    }

    /// New arrays of the packed weights and of the bias. `norm` is the mean, variance, gamma and beta of a batch
    /// normalisation that follows, or empty.
    pub fn prepare(&self, weights: &Array, bias: Option<&Array>, norm: &[Array], epsilon: f64) -> Result<[Array; 2]> {
        let (groups, (_, [_, outputs])) = (self.groups.max(1), self.read_weights(&sizes_of(weights))?);
        ensure!(
            outputs % groups == 0,
            Shape,
            "the weights {:?}, read as {}, cannot be cut into {groups} groups.",
            weights.shape(),
            self.weights_name()
        );
        let column = |what: &str, values: &Array| {
            check_per_output(what, Some(&sizes_of(values)), outputs)?;
            values.copy_as(DType::Double, Order::C)?.reshaped(&[outputs as usize], Order::C)
        };
        let mut filters = self.filters(weights, groups)?;
        let mut bias = bias
            .map_or_else(|| Array::zeros(DType::Double, &[outputs as usize], Order::C), |it| column("the bias", it))?;
        if let [mean, variance, gamma, beta] = norm {
            ensure!(epsilon >= 0.0, Argument, "epsilon is {epsilon}, and must be zero or more.");
            let of = |op, a: &Array, b: &Array| binary(op, a, b, DType::Double);
            let spread = binary(Add, &column("the variance", variance)?, epsilon, DType::Double)?;
            let scale = of(Div, &column("gamma", gamma)?, &unary(UnaryOp::Sqrt, &spread, DType::Double)?)?;
            bias = of(Add, &of(Mul, &of(Sub, &bias, &column("the mean", mean)?)?, &scale)?, &column("beta", beta)?)?;
            filters =
                of(Mul, &filters, &scale.reshaped(&[groups as usize, 1, 1, 1, 1, filters.shape()[5]], Order::C)?)?;
        }
        let panels = Packed::new(&filters, float_type([weights.dtype()]), self.moves_by_pixels())?.panels;
        let bias = bias.copy_as(panels.dtype(), Order::C)?;
        Ok([panels, bias])
    }

    /// A new array, from the `panels` that [`prepare`](Self::prepare) made of weights of the shape `weights`.
    pub fn run_prepared(&self, x: &Array, weights: &[i64], panels: Array, finish: Finish<'_>) -> Result<Array> {
        let (sliding, groups, shape) =
            Self { groups: self.groups.max(1), ..self.clone() }.fit(&sizes_of(x), weights, None)?;
        let dtype = float_type([x.dtype(), panels.dtype()]);
        ensure!(
            dtype != DType::Double || panels.dtype() == dtype,
            Argument,
            "the input is DOUBLE, and the weights were prepared in FLOAT. Cast the one or the other."
        );
        if let Some(residual) = finish.residual {
            ensure!(
                sizes_of(residual) == shape,
                Shape,
                "the residual has the shape {:?}, and the result {shape:?}.",
                residual.shape()
            );
        }
        let (window, [inputs, outputs]) = (sliding.window(&sizes_of(x))?, self.read_weights(weights)?.1);
        let taps = window.slides.map(|slide| slide.taps);
        let shape = [groups as usize, taps[0], taps[1], taps[2], inputs as usize, (outputs / groups) as usize];
        convolve(x, &Packed { shape: shape[..].into(), panels }, &window, finish, dtype)
    }
}

fn check_per_output(what: &str, sizes: Option<&[i64]>, outputs: i64) -> Result<()> {
    let Some(sizes) = sizes else { return Ok(()) };
    let is_line = sizes.iter().filter(|&&size| size > 1).count() <= 1;
    ensure!(
        is_line && agree(sizes.iter().copied().fold(1, times), outputs),
        Shape,
        "{what} has the shape {sizes:?}, and must be [{outputs}]: a number for each output channel."
    );
    Ok(())
}
