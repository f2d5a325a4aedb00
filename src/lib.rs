//! The engine of Tadpole: strided n-dimensional arrays, their operations and their file formats.
//!
//! Everything but the JNI layer works without a JVM. **This Rust API is unstable**: only the Java and
//! Kotlin API, the command line and the file formats are promised to users.
//!
//! ```
//! use tadpole::{Array, ops::BinaryOp, rules::nd4j};
//!
//! let m = Array::from_slice(&[1.0f32, 2.0, 3.0, 4.0], &[2, 2])?;
//! let sum = nd4j::binary(BinaryOp::Add, &m, &m.transposed())?;
//! assert_eq!(sum.to_vec::<f32>()?, [2.0, 5.0, 5.0, 8.0]);
//! # Ok::<(), tadpole::Error>(())
//! ```

#[macro_use]
pub mod table;
#[macro_use]
mod error;
#[macro_use]
pub mod dtype;

mod array;
pub mod buffer;
#[macro_use]
pub mod catalog;
pub mod codec;
pub mod complex;
mod idle;
mod jni;
pub mod layout;
pub mod linalg;
pub mod nn;
pub mod ops;
pub mod random;
pub mod rules;
pub mod simd;
pub mod sparse;
pub mod walk;

pub use array::{Array, Cells, Values};
pub use dtype::{Bool, DType, Element, Scalar};
pub use error::{Error, ErrorKind, Result};
pub use layout::{Layout, Order};
