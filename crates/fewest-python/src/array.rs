//! NumPy's arrays, read where they lie if their type and layout allow.

use std::{fmt::Display, ops::BitOr};

use numpy::{
    Element, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::{intern, prelude::*, types::PyList};

use crate::{
    error::bad_input,
    numbers::{Number, Numbers, check_size, make_room, out_of_range},
};

const BLOCK: usize = 1024;

type Array<'py> = Bound<'py, PyUntypedArray>;

pub enum Given<'py> {
    /// Not empty, in C's order, aligned, and in this machine's byte order.
    Array(Array<'py>),
    /// No array, or one whose items must be asked one by one.
    Items(Bound<'py, PyAny>),
}

pub fn of<'py>(
    object: &Bound<'py, PyAny>,
    name: &dyn Display,
    dimensions: usize,
) -> PyResult<Given<'py>> {
    let py = object.py();
    // Only then is NumPy touched, so the module works without it.
    if object.is_exact_instance_of::<PyList>() || !object.hasattr(intern!(py, "__array__"))? {
        return Ok(Given::Items(object.clone()));
    }
    let array: Array = match object.cast_exact::<PyUntypedArray>() {
        Ok(array) => array.clone(),
        Err(_) if object.hasattr("filled")? => return Ok(Given::Items(object.clone())),
        Err(_) => (py.import("numpy")?.call_method1("asarray", (object,))?).cast_into()?,
    };
    if array.ndim() != dimensions {
        return Err(bad_input(format!(
            "{name} has the shape {}; give an array of {dimensions} dimension{}",
            array.getattr("shape")?,
            if dimensions == 1 { "" } else { "s" }
        )));
    }
    check_size(array.len())?;
    let dtype = array.dtype();
    if dtype.has_object() || array.is_empty() {
        return Ok(Given::Items(array.into_any()));
    }
    if array.is_c_contiguous() && array.is_aligned() && dtype.is_native_byteorder() != Some(false) {
        return Ok(Given::Array(array));
    }
    let native = dtype.call_method1("newbyteorder", ("=",))?;
    Ok(Given::Array(
        array.call_method1("astype", (native, "C"))?.cast_into()?,
    ))
}

/// The items of an array that came from [`of`], row after row.
pub fn numbers<'py, T: Number>(
    array: &Array<'py>,
    name: &dyn Display,
) -> PyResult<Numbers<'py, T>> {
    let dtype = array.dtype();
    match (dtype.kind(), dtype.itemsize()) {
        (b'i', 1) => fit::<i8, T>(array, name),
        (b'i', 2) => fit::<i16, T>(array, name),
        (b'i', 4) => fit::<i32, T>(array, name),
        (b'i', 8) => fit::<i64, T>(array, name),
        (b'u', 1) => fit::<u8, T>(array, name),
        (b'u', 2) => fit::<u16, T>(array, name),
        (b'u', 4) => fit::<u32, T>(array, name),
        (b'u', 8) => fit::<u64, T>(array, name),
        _ => Err(bad_input(format!(
            "{name} is an array of {dtype}; only integers are read, and nothing is rounded"
        ))),
    }
}

fn fit<'py, Item, T>(array: &Array<'py>, name: &dyn Display) -> PyResult<Numbers<'py, T>>
where
    Item: Element + Copy + Display + Into<i128> + BitOr<Output = Item>,
    T: Number,
{
    let py = array.py();
    let borrowed = array.cast::<PyArrayDyn<Item>>()?.try_readonly()?;
    let given = borrowed.as_slice()?;

    // Neither pass stops early or compares, so that both are vectorised on any processor.
    let (excesses, numbers) = if size_of::<Item>() == size_of::<T>() {
        let view = array.call_method1(intern!(py, "view"), (T::get_dtype(py),))?;
        // At one width, the items fit if the one with all their bits does.
        let bits = given.iter().fold(given[0], |all, &item| all | item);
        let excesses = excess::<T>(bits);
        (excesses, Numbers::Shared(view.extract()?))
    } else {
        let (mut copy, mut excesses) = (Vec::new(), 0);
        make_room(&mut copy, given.len())?;
        // A block is still in the nearest cache when it is read again.
        for block in given.chunks(BLOCK) {
            excesses |= block.iter().fold(0, |all, &item| all | excess::<T>(item));
            copy.extend(
                block
                    .iter()
                    .map(|&item| T::from_low_bits(item.into() as i64)),
            );
        }
        (excesses, Numbers::Copied(copy))
    };
    if excesses == 0 {
        return Ok(numbers);
    }
    let index = given.iter().position(|&item| excess::<T>(item) != 0);
    let index = index.unwrap_or(0);
    let place = match *array.shape() {
        [_, width] => format!("{name}[{}][{}]", index / width, index % width),
        _ => format!("{name}[{index}]"),
    };
    Err(out_of_range::<T>(&place, &given[index]))
}

/// Zero just where `item` is in the range of `T`.
fn excess<T: Number>(item: impl Into<i128>) -> u64 {
    let (item, least): (i128, i64) = (item.into(), T::RANGE.0.into());
    let is_past_i64 = u64::from(item > i64::MAX.into());
    ((item as i64).wrapping_sub(least) as u64 >> 32) | is_past_i64
}
