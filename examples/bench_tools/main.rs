//! Instances and plain baselines for `bench/run`. Baselines read standard input.

mod baselines;
mod instances;

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let out = &mut io::BufWriter::new(io::stdout().lock());
    let input = || io::read_to_string(io::stdin());
    match arguments[..] {
        ["generate", family, ref numbers @ ..] => {
            let numbers: Result<Vec<usize>, _> = numbers.iter().map(|number| number.parse()).collect();
            instances::write(family, &numbers.map_err(io::Error::other)?, out)?;
        }
        ["repaint-brute"] => baselines::repaint(&input()?, out)?,
        ["flood-fill"] => writeln!(out, "{}", baselines::visible_faces(&input()?))?,
        ["subsets-up"] => writeln!(out, "{}", baselines::obstacle_upwards(&input()?))?,
        ["subsets-down"] => writeln!(out, "{}", baselines::obstacle_downwards(&input()?))?,
        _ => {
            return Err(io::Error::other(
                "expected generate, repaint-brute, flood-fill, subsets-up or subsets-down",
            ));
        }
    }
    out.flush()
}
