//! What every reader of people's files meets, whatever the data: comments, labels, and the marks
//! that spreadsheets and Python leave.
//!
//! A reader keeps one rule. Each line is **used**, or **skipped** because it can't be data, or
//! **refused**. This crate takes off what can't be data, and the reader answers for the rest.
//!
//! ```
//! use plain_text::{fields, is_fact, without_comment, without_python};
//!
//! let line = without_python(without_comment("coins: np.array([3, 1]), seed: 7  # a remark"));
//! let data: Vec<_> = fields(&line).filter(|field| !is_fact(field.label)).collect();
//! assert_eq!((data.len(), data[0].label, data[0].value), (1, "coins", " ([3, 1])"));
//! ```
//!
//! This crate is public only so that the commands can be installed, and has no stable items.

mod field;
mod python;
mod remark;
mod words;

#[doc(hidden)]
pub use {
    field::{Field, fields},
    python::{brackets_opened, without_python},
    remark::{is_decoration, spreadsheet_error, without_comment},
    words::{is_fact, is_heading, is_length, is_year, mentions, words},
};
