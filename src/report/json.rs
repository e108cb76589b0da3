//! Results as JSON. Long lists are written as they are produced.

use super::Subject;
use crate::tower::{Count, Tower};
use crate::{Colour, Cubes, Face, FaceOrder, Faces, Rotation, block};
use serde::{Serialize, Serializer};
use std::io::{self, Write};

/// The version of this format. Keys may be added without changing it.
const FORMAT: u32 = 1;

/// An object being written, one key at a time.
pub struct Object<'a>(pub &'a mut dyn Write);

impl<'a> Object<'a> {
    pub fn start(job: &str, out: &'a mut dyn Write) -> io::Result<Object<'a>> {
        write!(out, "{{\"job\":\"{job}\"")?;
        Ok(Object(out))
    }

    pub fn put(&mut self, key: &str, value: impl Serialize) -> io::Result<()> {
        write!(self.0, ",\"{key}\":")?;
        write_value(self.0, value)
    }

    fn put_some(&mut self, key: &str, value: Option<impl Serialize>) -> io::Result<()> {
        value.map_or(Ok(()), |value| self.put(key, value))
    }

    /// The answer if it is exact, and otherwise the bounds that are known.
    pub fn put_answer<T: ToString>(
        &mut self,
        answer: Option<T>,
        lower: Option<T>,
        upper: Option<T>,
    ) -> io::Result<()> {
        let [answer, lower, upper] =
            [answer, lower, upper].map(|number| number.map(|number| number.to_string()));
        self.put("exact", answer.is_some())?;
        self.put("answer", &answer)?;
        self.put_some("lower", lower.filter(|_| answer.is_none()))?;
        self.put_some("upper", upper.filter(|_| answer.is_none()))
    }

    pub fn end(mut self, faces: Option<FaceOrder>) -> io::Result<()> {
        self.put_some("face_order", faces.map(|order| order.to_string()))?;
        self.put("format", FORMAT)?;
        self.0.write_all(b"}\n")
    }
}

/// Also escapes the control characters that JSON allows raw, since it may be printed on a terminal.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        if !fragment.contains(crate::text::is_unsafe) {
            return out.write_all(fragment.as_bytes());
        }
        let write = |c: char| {
            if crate::text::is_unsafe(c) {
                write!(out, "\\u{:04x}", u32::from(c))
            } else {
                write!(out, "{c}")
            }
        };
        fragment.chars().try_for_each(write)
    }
}

pub fn write_value(out: &mut dyn Write, value: impl Serialize) -> io::Result<()> {
    let mut buffered = io::BufWriter::with_capacity(1024, out);
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut buffered, TerminalSafe))?;
    buffered.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}

struct Each<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Each<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

struct ByFace<T>([T; 6]);

impl<T: Serialize> Serialize for ByFace<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Face::ALL.map(Face::letter).into_iter().zip(&self.0))
    }
}

#[derive(Serialize)]
struct Turned<'a> {
    faces: ByFace<&'a str>,
    turns: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    mirrored: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    repaint: Option<Vec<char>>,
}

fn turned<'a>(cubes: &'a Cubes, cube: &Faces<Colour>, rotation: Rotation) -> Turned<'a> {
    let faces = ByFace(cubes.labels(&rotation.apply(cube)).0);
    Turned { faces, turns: rotation.to_string(), mirrored: rotation.is_mirrored(), repaint: None }
}

#[derive(Serialize)]
pub struct Stack<'a> {
    cubes: Vec<Turned<'a>>,
}

pub fn stack<'a>(cubes: &'a Cubes, tower: &Tower) -> Stack<'a> {
    Stack {
        cubes: cubes
            .faces()
            .iter()
            .zip(&tower.rotations)
            .map(|(cube, &rotation)| turned(cubes, cube, rotation))
            .collect(),
    }
}

#[derive(Serialize)]
struct Group {
    die: usize,
    cells: String,
    visible: String,
    faces: ByFace<String>,
    turns: String,
}

#[derive(Serialize)]
struct Price {
    visible: String,
    price: String,
}

pub fn write(subject: Subject, faces: Option<FaceOrder>, out: &mut dyn Write) -> io::Result<()> {
    let mut object;
    match subject {
        Subject::Repaint(cubes, solution) => {
            object = Object::start("repaint", out)?;
            object.put_answer(solution.answer(), Some(solution.lower), Some(solution.upper))?;
            object.put("target", ByFace(cubes.labels(&solution.target).0))?;
            let fitted = |cube| {
                let fit = solution.fit(cube);
                Turned {
                    repaint: Some(fit.repaint.iter().map(|face| face.letter()).collect()),
                    ..turned(cubes, cube, fit.rotation)
                }
            };
            object.put("cubes", Each(cubes.faces().iter().map(fitted)))?;
            object.put("mirrors", solution.options.mirrors)?;
        }
        Subject::Tower(cubes, solution) => {
            object = Object::start("tower", out)?;
            let one = solution.count.is_none().then(|| 1u32.into());
            object.put_answer(solution.answer(), Some(&solution.lower), one.as_ref())?;
            object.put_some("count", solution.count.map(Count::name))?;
            object.put_some("first", one.map(|_| true))?;
            object.put("solutions", Each(solution.tower.iter().map(|tower| stack(cubes, tower))))?;
        }
        Subject::Obstacle(cubes, obstacle) => {
            object = Object::start("obstacle", out)?;
            let found = Some(obstacle.cubes.len()).filter(|&size| size > 0);
            object.put_answer(obstacle.answer(), Some(obstacle.lower), found)?;
            object.put("obstacle", Each(obstacle.cubes.iter().map(|cube| cube + 1)))?;
            object.put_some(
                "reason",
                found.and_then(|_| crate::tower::reason(&cubes.subset(&obstacle.cubes))),
            )?;
            object.put("solutions", Each(obstacle.tower.iter().map(|tower| stack(cubes, tower))))?;
        }
        Subject::Block(problem, solution, shape_path) => {
            object = Object::start("block", out)?;
            put_block(&mut object, problem, solution)?;
            object.put_some("shape", shape_path)?;
        }
    }
    object.end(faces)
}

fn put_block(object: &mut Object, problem: &block::Problem, solution: &block::Solution) -> io::Result<()> {
    let group = |group: &block::Group| Group {
        die: group.die + 1,
        cells: group.cells.to_string(),
        visible: group.pattern.to_string(),
        faces: ByFace(
            group.rotation.apply(&problem.dice()[group.die].faces).0.map(|number| number.to_string()),
        ),
        turns: group.rotation.to_string(),
    };
    let price = |(pattern, price): &(block::Pattern, i64)| Price {
        visible: pattern.to_string(),
        price: price.to_string(),
    };
    object.put_answer(Some(solution.sum), None, None)?;
    object.put("groups", Each(solution.groups.iter().map(group)))?;
    object.put("prices", Each(solution.prices.iter().map(price)))?;
    object.put("max", solution.options.max)?;
    object.put("table", solution.options.table)
}
