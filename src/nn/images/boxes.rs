//! Boxes on images, each `[top, left, bottom, right]`.

use crate::buffer::try_vec;
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};

/// Boxes that are cut from a batch and resized linearly. 0 and 1 are the centres of an image's first and last pixels.
pub struct Crops {
    /// The shape of the batch, which has pixels.
    pub images: [usize; 4],
    /// Four numbers for each box.
    pub boxes: Vec<f64>,
    /// The image of each box, which is in the batch.
    pub owners: Vec<usize>,
    /// The height and the width of a crop.
    pub size: [usize; 2],
}

/// Where a pixel of a crop lies along one axis.
struct Between {
    /// The pixels before and after it, and their weights.
    ends: [(usize, f64); 2],
    /// How fast it moves with the first and the last edge of its box.
    slopes: [f64; 2],
}

impl Crops {
    fn along(&self, number: usize, axis: usize, output: usize) -> Option<Between> {
        let (last, outputs) = ((self.images[axis + 1] - 1) as f64, self.size[axis]);
        let part = if outputs > 1 { output as f64 / (outputs - 1) as f64 } else { 0.5 };
        let place = (self.boxes[4 * number + axis] * (1.0 - part) + self.boxes[4 * number + axis + 2] * part) * last;
        (0.0..=last).contains(&place).then(|| Between {
            ends: [(place as usize, 1.0 - place.fract()), (place.ceil() as usize, place.fract())],
            slopes: [(1.0 - part) * last, part * last],
        })
    }

    /// For `pixel`, counted through all crops: its box, and where it lies unless that is outside the image.
    fn locate(&self, pixel: usize) -> (usize, Option<(Between, Between)>) {
        let [height, width] = self.size;
        let number = pixel / (height * width);
        (number, self.along(number, 0, pixel / width % height).zip(self.along(number, 1, pixel % width)))
    }

    fn start(&self, number: usize, row: usize, column: usize) -> usize {
        ((self.owners[number] * self.images[1] + row) * self.images[2] + column) * self.images[3]
    }

    /// A new array of `dtype`, with `outside` where a box leaves its image.
    pub fn cut(&self, images: &Array, outside: f64, dtype: DType) -> Result<Array> {
        let channels = self.images[3];
        let shape = [self.owners.len(), self.size[0], self.size[1], channels];
        with_float!(dtype, T => Array::build(&shape, Order::C, |out: &mut [T]| {
            let images = &*images.values::<T>()?;
            threads::for_each_rows(out, channels, 64 + 4 * channels, |first, out| {
                for (pixel, out) in (first..).zip(out.chunks_exact_mut(channels)) {
                    let (number, place) = self.locate(pixel);
                    out.fill(if place.is_some() { 0.0 } else { outside.cast() });
                    let Some((down, across)) = place else { continue };
                    for ((row, high), (column, wide)) in [0, 1, 2, 3].map(|it| (down.ends[it / 2], across.ends[it % 2])) {
                        let (weight, values): (T, _) = ((high * wide).cast(), &images[self.start(number, row, column)..]);
                        if weight != 0.0 {
                            out.iter_mut().zip(values).for_each(|(out, value)| *out += weight * value);
                        }
                    }
                }
            });
            Ok(())
        }))?
        .cast(dtype)
    }

    /// The gradients for the images and for the boxes, in DOUBLE.
    pub fn gradients(&self, images: &Array, gradient: &Array) -> Result<[Array; 2]> {
        let mut for_images = Array::zeros(DType::Double, &self.images, Order::C)?;
        let mut for_boxes = Array::zeros(DType::Double, &[self.owners.len(), 4], Order::C)?;
        let (image_sums, box_sums) = (for_images.storage_mut::<f64>(), for_boxes.storage_mut::<f64>());
        let images = images.values::<f64>()?;
        for (pixel, parts) in gradient.values::<f64>()?.chunks_exact(self.images[3].max(1)).enumerate() {
            let (number, Some((down, across))) = self.locate(pixel) else { continue };
            for (i, j) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let ((row, high), (column, wide)) = (down.ends[i], across.ends[j]);
                let start = self.start(number, row, column);
                image_sums[start..].iter_mut().zip(parts).for_each(|(sum, part)| *sum += high * wide * part);
                let pull: f64 = images[start..].iter().zip(parts).map(|(value, part)| value * part).sum();
                for edge in 0..2 {
                    box_sums[4 * number + 2 * edge] += [-1.0, 1.0][i] * wide * pull * down.slopes[edge];
                    box_sums[4 * number + 2 * edge + 1] += [-1.0, 1.0][j] * high * pull * across.slopes[edge];
                }
            }
        }
        Ok([for_images, for_boxes])
    }
}

/// A new INT vector of at most `most` boxes, best first. It leaves out one whose score is not above `least_score`, and
/// one whose intersection with a better one that is kept is more than `overlap` of their union.
pub fn suppress_overlaps(boxes: &Array, scores: &Array, most: usize, overlap: f64, least_score: f64) -> Result<Array> {
    let (boxes, scores) = (boxes.to_vec::<f64>()?, scores.to_vec::<f64>()?);
    let mut ranked = try_vec(0, scores.len())?;
    ranked.iter_mut().enumerate().for_each(|(number, slot)| *slot = number);
    ranked.retain(|&number| scores[number] > least_score);
    ranked.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    let sides = |number: usize| {
        [0, 1].map(|axis| {
            let (a, b) = (boxes[4 * number + axis], boxes[4 * number + axis + 2]);
            (a.min(b), a.max(b))
        })
    };
    let area = |sides: [(f64, f64); 2]| sides.iter().map(|(from, to)| (to - from).max(0.0)).product::<f64>();
    let mut kept: Vec<i32> = Vec::new();
    for number in ranked {
        if kept.len() == most {
            break;
        }
        let own = sides(number);
        let is_covered = |other: [(f64, f64); 2]| {
            let shared = area([0, 1].map(|axis| (own[axis].0.max(other[axis].0), own[axis].1.min(other[axis].1))));
            shared / (area(own) + area(other) - shared) > overlap
        };
        if !kept.iter().any(|&other| is_covered(sides(other as usize))) {
            kept.push(number as i32);
        }
    }
    Array::from_slice(&kept, &[kept.len()])
}
