//! What a key tells a teacher about marking.

use super::lesson::pair_labels;
use cubewright_core::Face;
use cubewright_core::messages::{Phrase, listed, say};
use cubewright_solve::tower::Explanation;
use cubewright_solve::tower::graph_method::{Argument, Conclusion};

/// With more cubes than this, their pairs do not fit on a line.
const MOST_SUMMED_UP: usize = 4;

/// A puzzle's name, its answer, and what to look for in a pupil's.
pub fn summary_row(name: String, explanation: &Explanation) -> Vec<String> {
    let (cubes, solutions) = (&explanation.cubes, explanation.disjoint.len());
    let (answer, sign) = match &explanation.conclusion {
        Conclusion::Tower(tower) if solutions == 1 && cubes.len() <= MOST_SUMMED_UP => {
            let pairs = |cube: usize| {
                let pair =
                    |side| pair_labels(cubes, cube, tower.rotations[cube].source(side).axis()).join("–");
                format!("{}: {}, {}", cube + 1, pair(Face::F), pair(Face::R))
            };
            (say!("n-solutions", solutions), Vec::from_iter((0..cubes.len()).map(pairs)).join("  |  "))
        }
        Conclusion::Tower(_) if solutions > 0 => {
            (say!("n-solutions", solutions), Phrase("summary-see-sheet").into())
        }
        Conclusion::Tower(_) => (Phrase("summary-tower").into(), Phrase("summary-see-sheet").into()),
        Conclusion::NoTower(refutation) => {
            let numbers = listed(refutation.members.iter().map(|member| member + 1));
            let is_counted = matches!(refutation.argument, Argument::Counting(_));
            (Phrase("summary-no-tower").into(), say!("summary-obstacle", numbers, is_counted))
        }
        Conclusion::Stopped => (Phrase("summary-stopped").into(), String::new()),
    };
    vec![name, answer, sign]
}
