//! A state's place in sorted order, which is Python's own wherever Python has one.
//!
//! To ask Python at each tie would take longer than the user's functions do. So a state is written
//! as bytes that sort as it does, and most then fit in two words.

use std::cmp::Ordering;
use std::rc::Rc;

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyFrozenSet, PyInt, PyString, PyTuple};

use super::State;
use super::fault::HAS_COMPARED;

// Each value starts with one of these, or with `SMALL` plus a whole number below 200.
const END: u8 = 0;
const UNSORTED: u8 = 1;
const NEGATIVE: u8 = 2;
const SMALL: u8 = 3;
const LARGE: u8 = SMALL + 200;
const TEXT: u8 = 0xf0;
const TUPLE: u8 = 0xf1;
const SET: u8 = 0xf2;
const OTHER: u8 = 0xf3;
/// Follows a small number that has a fraction. It is above all that could follow a whole one.
const AND_MORE: u8 = 0xff;

const DEEPEST: usize = 32;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name<'a, 'py> {
    high: u64,
    low: u64,
    tail: Option<Rc<Tail<'a, 'py>>>,
}

/// The other bytes, and the state if they end at a part that only Python can compare.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Tail<'a, 'py>(Box<[u8]>, Option<ByPython<'a, 'py>>);

impl<'a, 'py> Name<'a, 'py> {
    /// `bytes` is only room to work in.
    pub(super) fn of(state: &State<'a, 'py>, bytes: &mut Vec<u8>) -> Self {
        bytes.clear();
        let is_whole = write(state.object.as_borrowed(), bytes, 0);
        bytes.resize(bytes.len().max(16), END);
        let (head, tail) = bytes.split_first_chunk().expect("it was padded");
        let head = u128::from_be_bytes(*head);
        let tail = (!is_whole || !tail.is_empty())
            .then(|| Tail(tail.into(), (!is_whole).then(|| ByPython(state.clone()))));
        Self {
            high: (head >> 64) as u64,
            low: head as u64,
            tail: tail.map(Rc::new),
        }
    }
}

/// Writes as much of a value as bytes can sort, and says whether that is all of it.
fn write(value: Borrowed<PyAny>, bytes: &mut Vec<u8>, depth: usize) -> bool {
    // The first test needs no call into Python.
    if value.is_exact_instance_of::<PyInt>() || value.is_instance_of::<PyInt>() {
        match value.extract::<i64>() {
            Ok(small @ 0..200) => bytes.push(SMALL + small as u8),
            Ok(exact) if exact.unsigned_abs() < 1 << 53 => write_number(exact as f64, bytes),
            _ => {
                let huge = if value.lt(0).unwrap_or(false) {
                    -f64::INFINITY
                } else {
                    f64::INFINITY
                };
                write_number(value.extract().unwrap_or(huge), bytes);
                return false;
            }
        }
    } else if let (Ok(tuple), ..DEEPEST) = (value.cast::<PyTuple>(), depth) {
        bytes.push(TUPLE);
        if !tuple
            .iter_borrowed()
            .all(|item| write(item, bytes, depth + 1))
        {
            return false;
        }
        bytes.push(END);
    } else if let Ok(text) = value.cast::<PyString>() {
        bytes.push(TEXT);
        bytes.extend(
            text.to_string_lossy()
                .bytes()
                .map(|byte| byte + 1)
                .chain([END]),
        );
    } else if let Ok(number) = value.cast::<PyFloat>() {
        write_number(number.value(), bytes);
    } else if let (Ok(set), ..DEEPEST) = (value.cast::<PyFrozenSet>(), depth) {
        // Python's `<` on sets is "subset", which is no order.
        let mut members = vec![Vec::new(); set.len()];
        for (member, bytes) in set.iter().zip(&mut members) {
            write(member.as_borrowed(), bytes, depth + 1);
        }
        members.sort_unstable();
        bytes.extend([SET].into_iter().chain(members.concat()).chain([END]));
    } else {
        let less_than = |class: Bound<'_, PyAny>| {
            class
                .getattr(intern!(class.py(), "__lt__"))
                .ok()
                .map(Bound::unbind)
        };
        let [own, usual] = [value.get_type(), value.py().get_type::<PyAny>()]
            .map(|class| less_than(class.into_any()));
        let has_order = depth < DEEPEST
            && !value.is_none()
            && own.zip(usual).is_some_and(|(own, usual)| !own.is(&usual));
        bytes.push(if has_order { OTHER } else { UNSORTED });
        return !has_order;
    }
    true
}

fn write_number(number: f64, bytes: &mut Vec<u8>) {
    match number {
        ..0.0 => bytes.push(NEGATIVE),
        ..200.0 if number.fract() == 0.0 => return bytes.push(SMALL + number as u8),
        ..200.0 => bytes.extend([SMALL + number as u8, AND_MORE]),
        _ => bytes.push(LARGE),
    }
    let bits = if number < 0.0 {
        !number.to_bits()
    } else {
        number.to_bits()
    };
    bytes.extend(bits.to_be_bytes());
}

struct ByPython<'a, 'py>(State<'a, 'py>);

impl Ord for ByPython<'_, '_> {
    fn cmp(&self, other: &Self) -> Ordering {
        let (a, b, fault) = (&self.0.object, &other.0.object, self.0.fault);
        let is_less = |a: &Bound<PyAny>, b: &Bound<PyAny>| match a.lt(b) {
            Err(error)
                if error.is_instance_of::<PyTypeError>(a.py())
                    && error.traceback(a.py()).is_none() =>
            {
                Ok(false)
            }
            result => result,
        };
        HAS_COMPARED.set(true);
        fault
            .attempt(|| Ok(is_less(b, a)?.cmp(&is_less(a, b)?)))
            .unwrap_or(Ordering::Equal)
    }
}

impl PartialOrd for ByPython<'_, '_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for ByPython<'_, '_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for ByPython<'_, '_> {}
