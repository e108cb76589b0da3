//! The library's errors and warnings as Python's, with remedies in terms of keywords.

use cubewright_answer::front::Controls::Keywords;
use cubewright_core::messages::{Phrase, Value, said};
use cubewright_core::{Error, ErrorKind, Job, Language, Warning};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::{fmt::Display, str::FromStr};

pyo3::import_exception!(cubewright._errors, InputError);
pyo3::import_exception!(cubewright._errors, Rejected);
pyo3::import_exception!(cubewright._errors, Stopped);

pub fn refused(cause: impl Display) -> PyErr {
    InputError::new_err(cause.to_string())
}

pub fn parsed<T: FromStr<Err = Error>>(text: &str) -> PyResult<T> {
    text.parse().map_err(raised)
}

pub fn job_named(name: &str) -> PyResult<Job> {
    let job = Job::ALL.iter().find(|job| job.name() == name);
    job.copied().ok_or_else(|| refused(Phrase("python-job-unknown")))
}

/// The exception for an error, which is of the puzzle with this number if there are several.
pub fn raised_in(puzzle: Option<usize>, error: &Error) -> PyErr {
    let message = Keywords.in_dataset(Keywords.error(error, error.remedy()), puzzle);
    match (error.kind(), error.io_kind()) {
        (ErrorKind::Rejected, _) => Rejected::new_err(message),
        (ErrorKind::Stopped, _) => Stopped::new_err(message),
        (_, Some(kind)) => std::io::Error::new(kind, message).into(),
        _ => InputError::new_err((message, error.line(), error.cause())),
    }
}

pub fn raised(error: Error) -> PyErr {
    raised_in(None, &error)
}

pub fn warn_text(py: Python, text: &str) -> PyResult<()> {
    py.import("cubewright._errors")?.call_method1("warn", (text,)).map(drop)
}

pub fn warn(py: Python, warning: Option<Warning>) -> PyResult<()> {
    match warning {
        Some(warning) => warn_text(py, &warning.to_string()),
        None => Ok(()),
    }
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
