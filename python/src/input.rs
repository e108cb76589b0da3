//! Python's values as cubes and shapes.

use crate::errors::{Bad, refused, warn, worded};
use cubewright::read::{self, Datasets};
use cubewright::{Cubes, FaceOrder, Job, Warning, block, report};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PySet, PyString};
use std::sync::Arc;

pub fn job_named(name: &str) -> PyResult<Job> {
    Job::ALL
        .iter()
        .copied()
        .find(|job| job.name() == name)
        .ok_or_else(|| refused(format!("there is no job {name:?}")))
}

pub fn options(faces: Option<&str>, strict: bool) -> PyResult<read::Options> {
    Ok(read::Options::new().faces(faces.map(str::parse).transpose().map_err(refused)?).strict(strict))
}

/// Cubes that have been read, with the options that they were read with.
#[pyclass(frozen, module = "cubewright._native")]
#[derive(Clone)]
pub struct Puzzle {
    pub cubes: Arc<Cubes>,
    pub options: read::Options,
}

pub type Dataset = (Result<Puzzle, Bad>, Vec<Warning>);

fn label(value: &Bound<PyAny>) -> Result<String, String> {
    Ok(if let Ok(text) = value.cast::<PyString>() {
        text.to_string_lossy().trim().into()
    } else if let Ok(number) =
        value.extract::<i64>().map(|number| (!value.is_instance_of::<PyBool>()).then_some(number))
    {
        number.ok_or("a label is text or a whole number, not True or False")?.to_string()
    } else {
        // An array with a gap in it has floats, and the gap is NaN.
        let whole =
            value.cast::<PyFloat>().ok().map(|number| number.value()).filter(|number| number.fract() == 0.0);
        whole
            .map(|number| format!("{number:.0}"))
            .ok_or_else(|| format!("a label is text or a whole number, not {value:?}"))?
    })
}

fn labels_of(row: &Bound<PyAny>) -> Result<Vec<String>, String> {
    if let Ok(text) = row.cast::<PyString>().map(|text| text.to_string()) {
        return Ok(match text.trim() {
            text if text.contains(',') => text.split(',').map(|label| label.trim().into()).collect(),
            text if text.contains(char::is_whitespace) => text.split_whitespace().map(String::from).collect(),
            text => text.chars().map(String::from).collect(),
        });
    }
    // These would give their keys, or their members in any order.
    let is_unordered = row.is_instance_of::<PyDict>() || row.is_instance_of::<PySet>();
    let values = row.try_iter().ok().filter(|_| !is_unordered).ok_or("it is not a list of six labels")?;
    values.map(|value| label(&value.map_err(|error| error.to_string())?)).collect()
}

fn of_rows(rows: &Bound<PyAny>, job: Job, options: read::Options) -> Result<Puzzle, Bad> {
    let mut lines: Vec<[String; 6]> = Vec::new();
    for (number, row) in
        (1..).zip(rows.try_iter().map_err(|_| Bad::new("expected a list of cubes, text or a path"))?)
    {
        let labels = labels_of(&row.map_err(Bad::new)?).map_err(|cause| Bad::of_cube(number, cause))?;
        if labels.iter().any(|label| label.trim().is_empty()) {
            return Err(Bad::of_cube(number, "a label is empty"));
        }
        lines.push(
            labels.try_into().map_err(|all: Vec<_>| {
                Bad::of_cube(number, format!("it has {} labels, not six", all.len()))
            })?,
        );
    }
    if options.strict {
        return Err(Bad::new("strict=True is for text and files"));
    } else if lines.is_empty() {
        return Err(Bad::new("there are no cubes"));
    }
    Ok(Puzzle { cubes: Arc::new(Cubes::new(options.faces.unwrap_or(job.face_order()), lines)), options })
}

/// One puzzle, from bytes in any layout or from rows of labels.
pub fn one(source: &Bound<PyAny>, job: Job, options: read::Options) -> Dataset {
    let Ok(text) = source.cast::<PyBytes>().map(|bytes| bytes.as_bytes()) else {
        return (of_rows(source, job, options), Vec::new());
    };
    source.py().detach(|| {
        let mut datasets = Datasets::of(job, text, options);
        let puzzle =
            datasets.only().map(|cubes| Puzzle { cubes: Arc::new(cubes), options }).map_err(|error| {
                let is_several = *error.kind() == read::ErrorKind::SeveralDatasets;
                let mut bad = Bad::from(error);
                bad.message += if is_several { "\nhint: cubewright.batch answers several" } else { "" };
                bad
            });
        (puzzle, datasets.take_warnings())
    })
}

/// Several, from bytes or from a list of what [`one`] takes.
pub fn many(source: &Bound<PyAny>, job: Job, options: read::Options) -> PyResult<Vec<Dataset>> {
    let py = source.py();
    let Ok(text) = source.cast::<PyBytes>().map(|bytes| bytes.as_bytes()) else {
        return source
            .try_iter()?
            .map(|item| py.check_signals().and(item).map(|item| one(&item, job, options)))
            .collect();
    };
    Ok(py.detach(|| {
        let mut datasets = Datasets::of(job, text, options);
        let next = || {
            Some((
                datasets.next()?.map(|cubes| Puzzle { cubes: Arc::new(cubes), options }).map_err(Bad::from),
                datasets.take_warnings(),
            ))
        };
        std::iter::from_fn(next).collect()
    }))
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(source: &Bound<PyAny>, job: &str, faces: Option<&str>, strict: bool) -> PyResult<Puzzle> {
        let (puzzle, warnings) = one(source, job_named(job)?, options(faces, strict)?);
        warnings.iter().try_for_each(|warning| warn(source.py(), &worded(warning), 1))?;
        Ok(puzzle?)
    }

    /// As input that reads back the same under the same options.
    fn text(&self, job: &str) -> PyResult<String> {
        Ok(report::cubes_text(&self.cubes, self.options.faces.unwrap_or(job_named(job)?.face_order())))
    }
}

/// Each dataset of a text, as rows of labels in the job's own face order.
#[pyfunction]
pub fn read_all(text: &Bound<PyBytes>, job: &str, faces: Option<&str>) -> PyResult<Vec<Vec<[String; 6]>>> {
    let job = job_named(job)?;
    let mut all = Vec::new();
    for (puzzle, warnings) in many(text, job, options(faces, false)?)? {
        warnings.iter().try_for_each(|warning| warn(text.py(), &worded(warning), 1))?;
        all.push(rows(&puzzle?.cubes, job.face_order()));
    }
    Ok(all)
}

pub fn rows(cubes: &Cubes, order: FaceOrder) -> Vec<[String; 6]> {
    cubes.faces().iter().map(|cube| order.list(&cubes.labels(cube)).map(String::from)).collect()
}

#[pyclass(frozen, module = "cubewright._native")]
pub struct Shape(pub block::Shape);

#[pymethods]
impl Shape {
    /// From the bytes of a file, or from cells.
    #[new]
    fn new(source: &Bound<PyAny>) -> PyResult<Shape> {
        if let Ok(bytes) = source.cast::<PyBytes>() {
            let file = std::io::Cursor::new(bytes.as_bytes());
            return Ok(Shape(source.py().detach(|| read::shape(file)).map_err(Bad::from)?));
        }
        let cells: Vec<[i32; 3]> =
            source.extract().map_err(|_| refused("each cell of a shape is three whole numbers"))?;
        block::Shape::new(cells.iter().copied()).map(Shape).map_err(refused)
    }
}
