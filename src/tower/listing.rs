//! Streams every solution of a tower, as the product of its groups' solutions.

use super::diagram::{Diagram, Effort};
use super::finding;
use super::group::Group;
use super::hidden::Hidden;
use super::pairing::Pairing;
use super::piece::Choice;
use super::stacker::Stacker;
use super::standing::{Selections, enter};
use super::{Halt, Visit};
use crate::budget::Meter;
use fearless_simd::Level;
use std::cell::{Cell, OnceCell};

/// A group with more solutions than this is searched again each time they are needed.
const MOST_REMEMBERED: usize = 1024;

struct Source<'a> {
    group: &'a Group,
    diagram: Option<Diagram>,
    /// A solution to start from, for a group that is not tight.
    start: Option<Vec<Choice>>,
    remembered: OnceCell<Vec<Vec<Choice>>>,
}

impl Source<'_> {
    fn search(&self, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        if let Some(solutions) = self.remembered.get() {
            return solutions.iter().try_for_each(|solution| visit(solution, meter));
        }
        let mut seen = Vec::new();
        let visit: Visit = &mut |solution, meter| {
            if seen.len() <= MOST_REMEMBERED {
                seen.push(solution.to_vec());
            }
            visit(solution, meter)
        };
        match (&self.diagram, &self.start) {
            (Some(diagram), _) => Pairing { group: self.group, diagram }.search(meter, visit)?,
            (None, Some(start)) => {
                let mut stacker = Stacker::new(self.group);
                stacker.hints = start.iter().copied().map(Some).collect();
                stacker.search(&self.group.choices(), meter, visit)?;
            }
            (None, None) => {
                Hidden::new(self.group, Level::new()).search(u64::MAX, &Cell::new(0), meter, visit)?
            }
        }
        if seen.len() <= MOST_REMEMBERED {
            self.remembered.get_or_init(|| seen);
        }
        Ok(())
    }
}

type VisitSelections<'a> = &'a mut dyn FnMut(&Selections, &mut Meter) -> Result<(), Halt>;

/// Visits each unordered pair of selections once, counting equal pairs on a cube as one.
pub fn each_pair(
    whole: &Group,
    groups: &[Group],
    meter: &mut Meter,
    visit: VisitSelections,
) -> Result<(), Halt> {
    let mut sources = Vec::new();
    for group in groups {
        let (tight, mut start) = (finding::is_tight(group), None);
        if groups.len() > 1 || !tight {
            let Some(solution) = finding::find(group, meter)? else { return Ok(()) };
            start = Some(solution).filter(|_| !tight);
        }
        let effort = if !tight && 2 * group.surplus() <= group.len() { Effort::Full } else { Effort::Brief };
        let diagram = Diagram::build(group, false, effort, meter)?;
        sources.push(Source { group, diagram, start, remembered: OnceCell::new() });
    }
    combine(whole, &sources, true, &mut vec![[[0; 2]; 2]; whole.len()], meter, visit)
}

/// While the two selections are still `alike`, swapping a group's axes gives nothing new.
fn combine(
    whole: &Group,
    sources: &[Source],
    alike: bool,
    selections: &mut Selections,
    meter: &mut Meter,
    visit: VisitSelections,
) -> Result<(), Halt> {
    let Some((source, others)) = sources.split_last() else { return visit(selections, meter) };
    source.search(meter, &mut |solution, meter| {
        let twins = solution.iter().all(|[p, q]| p == q);
        for swapped in [false, true].into_iter().take(if alike || twins { 1 } else { 2 }) {
            enter(whole, source.group, solution, swapped, selections);
            combine(whole, others, alike && twins, selections, meter, visit)?;
        }
        Ok(())
    })
}
