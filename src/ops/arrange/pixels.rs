//! ARGB pixels to and from channels.

use crate::{Array, Order, Result};

/// Where red, green, blue and alpha lie in a pixel.
const SHIFTS: [u32; 4] = [16, 8, 0, 24];

/// A new INT array with a last axis of the first `channels` of each pixel.
pub fn unpack_pixels(argb: &Array, channels: i64) -> Result<Array> {
    ensure!((1..=4).contains(&channels), Argument, "{channels} channels cannot be read. Ask for 1 to 4.");
    let (pixels, shape) = (argb.values::<i32>()?, [argb.shape(), &[channels as usize]].concat());
    Array::build(&shape, Order::C, |out: &mut [i32]| {
        for (out, pixel) in out.chunks_exact_mut(channels as usize).zip(pixels.iter()) {
            out.iter_mut().zip(SHIFTS).for_each(|(out, shift)| *out = pixel >> shift & 0xff);
        }
        Ok(())
    })
}

/// A new INT matrix of the pixels of a grey, RGB or RGBA image, with each value rounded and held to a byte.
pub fn pack_pixels(image: &Array) -> Result<Array> {
    let channels = match *image.shape() {
        [_, _] if !image.is_empty() => 1,
        [_, _, channels @ (1 | 3 | 4)] if !image.is_empty() => channels,
        _ => fail!(
            Argument,
            "the shape {:?} is not an image. Use [height, width] or [height, width, 1, 3 or 4], with no size of 0.",
            image.shape()
        ),
    };
    let values = image.values::<f32>()?;
    Array::build(&image.shape()[..2], Order::C, |out: &mut [i32]| {
        for (out, values) in out.iter_mut().zip(values.chunks_exact(channels)) {
            let level = |channel: usize| match values.get(if channels == 1 && channel < 3 { 0 } else { channel }) {
                Some(value) => i32::from((value + 0.5) as u8),
                None => 0xff,
            };
            *out = (0..4).fold(0, |pixel, channel| pixel | level(channel) << SHIFTS[channel]);
        }
        Ok(())
    })
}
