use super::json::{self, Object};
use super::{Style, Subject, answer, order_note, show_cubes};
use crate::tower::{Count, Solution, Tower};
use crate::{Cubes, Face, printable, read};
use std::io::{self, Write};

/// Writes the towers of [`tower::for_each`](crate::tower::for_each) as they come, and the count after them.
pub struct Listing<'a> {
    cubes: &'a Cubes,
    style: Style,
    towers: u64,
}

impl<'a> Listing<'a> {
    /// Writes what comes before the first tower.
    ///
    /// # Errors
    /// If writing fails, as do the other methods.
    pub fn start(
        cubes: &'a Cubes,
        count: Count,
        style: Style,
        out: &mut dyn Write,
    ) -> io::Result<Listing<'a>> {
        match style {
            Style::Answer => {}
            Style::Show => writeln!(out, "{}\n", order_note(cubes.order()))?,
            Style::Json => {
                let mut object = Object::start("tower", out)?;
                object.put("count", count.name())?;
                object.put("all", true)?;
                out.write_all(b",\"solutions\":[")?;
            }
        }
        Ok(Listing { cubes, style, towers: 0 })
    }

    /// Writes one tower. As a bare answer, that is a line of its cubes from the bottom up, each in order `FRBLUD`.
    pub fn push(&mut self, tower: &Tower, out: &mut dyn Write) -> io::Result<()> {
        self.towers += 1;
        match self.style {
            Style::Answer => {
                let line = |(cube, rotation): (_, &crate::Rotation)| {
                    let standing = self.cubes.labels(&rotation.apply(cube));
                    [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D]
                        .map(|face| printable(standing[face]))
                        .join(" ")
                };
                writeln!(
                    out,
                    "{}",
                    self.cubes.faces().iter().zip(&tower.rotations).map(line).collect::<Vec<_>>().join(" | ")
                )
            }
            Style::Show => {
                writeln!(out, "Tower {}:", self.towers)?;
                show_cubes::stack(self.cubes, tower, out)?;
                writeln!(out)
            }
            Style::Json => {
                out.write_all(if self.towers > 1 { b"," } else { b"" })?;
                json::write_value(out, json::stack(self.cubes, tower))
            }
        }
    }

    /// Writes the count, given the options that the input was read with.
    pub fn finish(self, solution: &Solution, options: read::Options, out: &mut dyn Write) -> io::Result<()> {
        match self.style {
            Style::Answer => answer::write(Subject::Tower(self.cubes, solution), out),
            Style::Show => writeln!(out, "{}", show_cubes::tower_headline(solution)),
            Style::Json => {
                out.write_all(b"]")?;
                let mut object = Object(out);
                object.put_answer(solution.answer(), Some(&solution.lower), None)?;
                object.end(options.faces)
            }
        }
    }
}
