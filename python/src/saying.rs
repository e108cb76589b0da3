//! The library's errors and warnings as Python's, with remedies in terms of keywords.

use cubewright::cli::{Failure, Value, remedy::Controls::Keywords, said};
use cubewright::{Language, Refusal, Warning};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::{fmt::Display, str::FromStr};

pyo3::import_exception!(cubewright._errors, InputError);
pyo3::import_exception!(cubewright._errors, Rejected);
pyo3::import_exception!(cubewright._errors, Stopped);

pub fn refused(cause: impl Display) -> PyErr {
    InputError::new_err(cause.to_string())
}

pub fn parsed<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(refused)
}

/// Of the puzzle with this number, if there are several.
pub fn refusal_in(puzzle: Option<usize>, refusal: &Refusal) -> PyErr {
    let message = Keywords.in_dataset(Keywords.error(refusal, refusal.remedy()), puzzle);
    InputError::new_err((message, refusal.line(), refusal.cause()))
}

pub fn refusal(refusal: impl Into<Refusal>) -> PyErr {
    refusal_in(None, &refusal.into())
}

pub fn failure(failure: Failure) -> PyErr {
    match failure {
        Failure::Refused(message) => refused(message),
        Failure::File(error) | Failure::Output(error) => error.into(),
    }
}

pub fn warn_text(py: Python, text: &str) -> PyResult<()> {
    py.import("cubewright._errors")?.call_method1("warn", (text,)).map(drop)
}

pub fn warn(py: Python, warning: Option<Warning>) -> PyResult<()> {
    warning.map_or(Ok(()), |warning| warn_text(py, &warning.to_string()))
}

#[pyfunction]
#[pyo3(signature = (key, **values))]
pub fn say(key: &str, values: Option<&Bound<PyDict>>) -> PyResult<String> {
    let named = |(name, value): (Bound<PyAny>, Bound<PyAny>)| {
        let number = value.extract::<u32>().map(|number| Value::Number(number.into()));
        (name.to_string(), number.unwrap_or_else(|_| Value::Text(value.to_string())))
    };
    Ok(said(key, &Vec::from_iter(values.into_iter().flatten().map(named))))
}

#[pyfunction]
pub fn set_language(code: &str) -> PyResult<()> {
    parsed(code).map(Language::make_current)
}
