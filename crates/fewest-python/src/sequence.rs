//! A Python sequence or a NumPy array as numbers.

use std::fmt::Display;

use pyo3::{
    exceptions::{PyOverflowError, PyTypeError},
    prelude::*,
    types::{PyByteArray, PyBytes, PyList, PySequence, PyString, PyTuple},
};

use crate::{
    array::{self, Given},
    error::{bad_input, quote, type_name},
    numbers::{Number, Numbers, check_size, make_room, out_of_range},
};

/// `name` is what messages call the argument.
pub fn numbers<'py, T: Number>(
    object: &Bound<'py, PyAny>,
    name: &str,
) -> PyResult<Numbers<'py, T>> {
    match array::of(object, &name, 1)? {
        Given::Array(array) => array::numbers(&array, &name),
        Given::Items(object) => {
            let (items, mut numbers) = (items_of(&object, &name)?, Vec::new());
            append(&items, &name, &mut numbers)?;
            Ok(Numbers::Copied(numbers))
        }
    }
}

/// The items of a sequence, in a tuple, which lends them without counting references. A set or a
/// dictionary has no order to jump along, and text is no sequence of the numbers that it spells.
pub fn items_of<'py>(
    object: &Bound<'py, PyAny>,
    name: &dyn Display,
) -> PyResult<Bound<'py, PyTuple>> {
    if let Ok(list) = object.cast_exact::<PyList>() {
        check_size(list.len())?;
        return Ok(list.to_tuple());
    }
    let is_text = object.is_instance_of::<PyString>()
        || object.is_instance_of::<PyBytes>()
        || object.is_instance_of::<PyByteArray>();
    if is_text {
        return Err(bad_input(format!(
            "{name} is text; give a list of numbers, or read the text with fewest.read"
        )));
    }
    // A masked array comes this way too, so that its masked items are refused. And Python 3.9 does
    // not count an `array.array` as a sequence.
    let is_array = || Ok::<_, PyErr>(object.hasattr("__array__")? || object.hasattr("typecode")?);
    if object.cast::<PySequence>().is_err() && !is_array()? {
        return Err(bad_input(format!(
            "{name} is of type {}, and not a sequence; give a list, a tuple or a NumPy array",
            type_name(object)
        )));
    }
    let length = object.len();
    check_size(length.map_err(|error| bad_input(format!("{name} has no length: {error}")))?)?;
    let items = object.py().get_type::<PyTuple>().call1((object,))?;
    Ok(items.cast_into()?)
}

pub fn append<T: Number>(
    items: &Bound<'_, PyTuple>,
    name: &dyn Display,
    numbers: &mut Vec<T>,
) -> PyResult<()> {
    make_room(numbers, items.len())?;
    for (index, item) in items.iter_borrowed().enumerate() {
        match item.extract::<i64>() {
            Ok(number) => match T::try_from(number) {
                Ok(number) => numbers.push(number),
                Err(_) => return Err(bad_item::<T>(&item, name, index, None)),
            },
            Err(error) => return Err(bad_item::<T>(&item, name, index, Some(error))),
        }
    }
    Ok(())
}

#[cold]
fn bad_item<T: Number>(
    item: &Bound<'_, PyAny>,
    name: &dyn Display,
    index: usize,
    error: Option<PyErr>,
) -> PyErr {
    let place = format!("{name}[{index}]");
    match error {
        Some(error) if error.is_instance_of::<PyTypeError>(item.py()) => bad_input(format!(
            "{place} is {}, of type {}; only integers are read",
            quote(item),
            type_name(item)
        )),
        Some(error) if !error.is_instance_of::<PyOverflowError>(item.py()) => error,
        _ => out_of_range::<T>(&place, &quote(item)),
    }
}
