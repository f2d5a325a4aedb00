//! Integration tests of the engine, in one binary so that it is linked once.
mod catalog;
mod codec;
mod lanes;
mod layers;
mod levels;
mod linalg;
mod random;
mod unsafe_paths;
mod walker;
