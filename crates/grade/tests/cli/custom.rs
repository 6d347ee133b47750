//! Assignments of an instructor's own.

mod adapters;
mod authoring;
mod cases;
mod courses;
mod manifest;
mod own_states;
mod problems;
mod searches;
mod secrecy;
pub(crate) mod support;
