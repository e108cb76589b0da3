//! Python's values as the library's.

use crate::running::{Limits, Stoppable, run};
use crate::saying::{raised, refused};
use cubewright_answer::ask::{self, Dataset, Question, Value};
use cubewright_answer::front::outputs::Outputs;
use cubewright_core::messages::Phrase;
use cubewright_core::{Budget, Remedy};
use cubewright_read as read;
use cubewright_solve::block;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PySet, PyString};
use std::path::PathBuf;

/// A shorter text is read before a thread could start.
const MOST_BYTES_READ_AT_ONCE: usize = 1 << 16;

/// A cube if `is_cube`, or else a label.
pub fn value(object: &Bound<PyAny>, is_cube: bool) -> PyResult<Value> {
    if let Ok(text) = object.cast::<PyString>() {
        return Ok(Value::Text(text.to_string_lossy().into()));
    } else if let Ok(number) = object.cast::<PyFloat>() {
        return Ok(Value::Number(number.value()));
    }
    // These would give their keys, or their members in any order.
    let is_unordered = object.is_instance_of::<PyDict>() || object.is_instance_of::<PySet>();
    if is_cube
        && !is_unordered
        && let Ok(labels) = object.try_iter()
    {
        // Collecting would ask Python for a length hint, which takes as long as the labels do.
        let mut values = Vec::with_capacity(6);
        for label in labels.take(7) {
            values.push(value(&label?, false)?);
        }
        return Ok(Value::List(values));
    }
    match object.extract::<i64>() {
        Ok(number) if !object.is_instance_of::<PyBool>() => Ok(Value::Text(number.to_string())),
        // NumPy's other kinds of number.
        _ if object.getattr("ndim").is_ok_and(|axes| axes.eq(0).is_ok_and(|same| same)) => {
            value(&object.call_method0("item")?, false)
        }
        _ => Ok(Value::Other(object.repr()?.to_string())),
    }
}

/// Reads a text with no GIL, on another thread if it is long.
pub fn of_text<T: Send + 'static>(
    text: &Bound<PyBytes>,
    is_long: bool,
    read: impl FnOnce(Stoppable<&[u8]>) -> T + Send + 'static,
) -> PyResult<T> {
    let (py, text) = (text.py(), PyBackedBytes::from(text.clone()));
    if is_long || text.len() > MOST_BYTES_READ_AT_ONCE {
        return run(py, Limits::default(), move |budget| read(Stoppable(&text, budget)));
    }
    Ok(py.detach(|| read(Stoppable(&text, &Budget::new()))))
}

/// One word with a dot or a slash in it may be the name of a file that is not there.
pub fn hinted(mut dataset: Dataset, text: &Bound<PyBytes>) -> Dataset {
    let text = text.as_bytes();
    if text.len() < 1000 && !text.contains(&b'\n') && text.iter().any(|byte| b"./\\".contains(byte)) {
        dataset.puzzle = dataset.puzzle.map_err(|refusal| refusal.with_remedy(Remedy::GivePath));
    }
    dataset
}

/// One puzzle, from bytes in any layout or from rows of labels.
pub fn one(question: &Question, source: &Bound<PyAny>) -> PyResult<Dataset> {
    if let Ok(text) = source.cast::<PyBytes>() {
        let question = question.clone();
        return Ok(hinted(of_text(text, false, move |input| question.read_one(input))?, text));
    }
    let Ok(mut rows) = source.try_iter() else { return Ok(question.read_values([value(source, true)?])) };
    let mut exception = Ok(());
    // An adapter would pass on requests for a length hint.
    let cubes = std::iter::from_fn(|| {
        let row = rows.next()?;
        let cube = source.py().check_signals().and(row).and_then(|row| value(&row, true));
        cube.map_err(|error| exception = Err(error)).ok()
    });
    let dataset = question.read_values(cubes);
    exception.map(|()| dataset)
}

/// Several, from bytes or from a list of what [`one`] takes.
pub fn many(question: &Question, source: &Bound<PyAny>) -> PyResult<Vec<Dataset>> {
    let Ok(text) = source.cast::<PyBytes>() else {
        let puzzles = source.try_iter()?;
        // Among many lists, one that is a published puzzle in another face order is only chance.
        let in_order = question.clone().reading(question.read_options().faces(question.face_order()));
        let read = |puzzle: Bound<PyAny>| {
            one(if puzzle.is_instance_of::<PyBytes>() { question } else { &in_order }, &puzzle)
        };
        return puzzles.map(|puzzle| read(puzzle?)).collect();
    };
    let question = question.clone();
    let all = of_text(text, false, move |input| Vec::from_iter(question.read(input)))?;
    Ok(all.into_iter().map(|dataset| hinted(dataset, text)).collect())
}

#[pyfunction]
pub fn names_faces(headings: Vec<String>) -> bool {
    ask::names_faces(headings.iter().map(String::as_str))
}

/// The files that a call reads, and whether it may replace a file of another kind.
#[derive(FromPyObject)]
pub struct Guard(Vec<PathBuf>, bool);

impl Guard {
    pub fn outputs(&self) -> Outputs {
        Outputs::new(self.0.iter().map(PathBuf::as_path), self.1)
    }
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
            return source.py().detach(|| read::shape(file)).map(Shape).map_err(raised);
        }
        let cells: Vec<[i32; 3]> = source.extract().map_err(|_| refused(Phrase("python-cell-unreadable")))?;
        block::Shape::new(cells.iter().copied()).map(Shape).map_err(refused)
    }
}
