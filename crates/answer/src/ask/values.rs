//! Cubes that a program already has as lists and numbers.

use cubewright_core::messages::{Phrase, message};
use cubewright_core::reading::most_cubes;
use cubewright_core::{Cubes, Error, ErrorKind, Job, Remedy};
use cubewright_read as read;
use cubewright_read::{Options, face_in_heading, face_named};

/// A cube or a label, as a program in another language has it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A label, or a cube whose labels have commas or spaces between them, or are letters run together.
    Text(String),
    /// A label, if it is whole. An array with a gap in it has only floats.
    Number(f64),
    /// A cube's labels. Seven are enough to show that there are too many.
    List(Vec<Value>),
    /// Anything else, as its language prints it.
    Other(String),
}

fn label(value: Value) -> Result<String, Error> {
    let other = match value {
        Value::Text(text) if text.trim().is_empty() => return Err(Error::new(Phrase("label-empty"))),
        Value::Text(text) if text.trim().len() == text.len() => return Ok(text),
        Value::Text(text) => return Ok(text.trim().into()),
        // Adding zero turns -0 into 0.
        Value::Number(number) if number.fract() == 0.0 => return Ok(format!("{:.0}", number + 0.0)),
        Value::Number(number) => number.to_string(),
        Value::List(_) => "[…]".into(),
        Value::Other(text) => text,
    };
    Err(Error::new(message!("value-is-no-label", text = cubewright_core::text::quoted(&other))))
}

/// The six labels of one cube.
pub(super) fn labels(cube: Value) -> Result<[String; 6], Error> {
    let text = |label: &str| Value::Text(label.into());
    let values: Vec<Value> = match cube {
        Value::Text(line) if line.contains(',') => line.trim().split_terminator(',').map(text).collect(),
        Value::Text(line) if line.trim().contains(char::is_whitespace) => {
            line.split_whitespace().map(text).collect()
        }
        Value::Text(word) => word.trim().chars().map(|letter| Value::Text(letter.into())).collect(),
        Value::List(values) => values,
        _ => return Err(Error::new(Phrase("value-is-no-cube"))),
    };
    let labels: Vec<String> = values.into_iter().map(label).collect::<Result<_, _>>()?;
    labels.try_into().map_err(|all: Vec<_>| match all.len() {
        labels @ ..6 => Error::new(message!("value-too-few-labels", labels)),
        _ => Error::new(Phrase("value-too-many-labels")),
    })
}

pub(super) fn cubes(
    job: Job,
    cubes: impl IntoIterator<Item = Value>,
    options: Options,
) -> Result<Cubes, Error> {
    if options.strict {
        return Err(Error::new(Phrase("value-not-strict")).with_remedy(Remedy::UnsetStrict));
    }
    // A comparison takes as many as a program has, though a file to compare is read as a box's.
    let limit = most_cubes(if job == Job::Same { Job::Repaint } else { job });
    let mut fault = None;
    let line = |(number, cube): (u64, Value)| {
        let line = if number > limit {
            Err(Error::new(message!("value-past-limit", number, limit)))
        } else {
            labels(cube).map_err(|refusal| refusal.at_cube(number))
        };
        line.map_err(|refusal| fault = Some(refusal)).ok()
    };
    let cubes = read::listed(job, (1..).zip(cubes).map_while(line), options);
    if let Some(refusal) = fault {
        return Err(refusal);
    }
    cubes.map_err(|(cube, error)| match error.kind() {
        ErrorKind::Empty => error,
        _ => error.at_cube(cube as u64 + 1),
    })
}

/// Whether a table's headings, or a dictionary's keys, are meant to name the faces. If so, it is to be read by them.
pub fn names_faces<'a>(headings: impl IntoIterator<Item = &'a str>) -> bool {
    let named = Vec::from_iter(
        headings
            .into_iter()
            .filter(|heading| face_named(heading).is_some() || face_in_heading(heading).is_some()),
    );
    // Things called A to F are not faces, though three of them could be.
    named.len() >= 6 || named.iter().filter(|heading| heading.len() > 2).count() >= 2
}
