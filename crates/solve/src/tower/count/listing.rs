//! Streams every solution of a tower, as the product of its groups' solutions.

use crate::tower::model::group::Group;
use crate::tower::model::piece::Choice;
use crate::tower::model::standing::{Selections, enter};
use crate::tower::search::backtrack::Backtracker;
use crate::tower::search::diagram::{Diagram, Pairing};
use crate::tower::search::outcome::Visit;
use crate::tower::search::selection::{Goal, SelectionSearch};
use crate::tower::search::{finding, strategy};
use cubewright_core::budget::{Halt, Meter};
use fearless_simd::Level;
use std::cell::OnceCell;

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
                let mut backtracker = Backtracker::new(self.group);
                backtracker.hints = start.iter().copied().map(Some).collect();
                backtracker.search(&self.group.choices(), meter, visit)?;
            }
            (None, None) => SelectionSearch::new(self.group, Goal::All, Level::new()).list(
                strategy::is_listing_worth_threads(self.group),
                meter,
                visit,
            )?,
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
        let tight = strategy::is_tight(group);
        let mut start = None;
        if groups.len() > 1 || !tight {
            let Some(solution) = finding::find(group, meter)? else { return Ok(()) };
            start = (!tight).then_some(solution);
        }
        let diagram = Diagram::build(group, false, strategy::listing_effort(group), meter)?;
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
