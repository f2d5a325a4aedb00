//! The ops that graphs are made of, each declared once: its doc, parameters, rule, kernel, gradient and public names.
//!
//! An element-wise op or a reduction is a row of its table in `ops`, which [`tables`] reads. Any other is a row of an
//! `ops!` table here. The Java methods of the namespaces and of SameDiff are generated from the rows.

#[macro_use]
mod declare;
pub mod arranging;
pub mod attention;
mod backward;
pub mod convolution;
pub mod enlarging;
mod formula;
mod gradients;
pub mod images;
pub mod indirect;
pub mod layers;
mod loss_terms;
pub mod losses;
pub mod making;
pub mod matrices;
#[cfg(test)]
pub(crate) mod names;
mod op;
pub mod predicates;
pub mod recurrent;
pub mod regrouping;
pub mod scattering;
pub mod selecting;
mod sizes;
pub mod statistics;
pub mod tables;

#[cfg(test)]
pub(crate) use gradients::Declared;
pub use loss_terms::LossReduce;
pub use op::{Flow, Held, Op, Outline, Run, Trail};
