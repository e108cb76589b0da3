//! The keys of a result that no check looks at, because they are unknown or do not belong to its job.

use cubewright_core::Job;
use cubewright_core::format::result::{Record, Turned};
use std::collections::BTreeSet;

/// Each once. `is_checked` is false for a result that has no number and no witness.
pub fn unchecked<'a>(claim: &'a Record, is_checked: bool) -> Vec<&'a str> {
    use Job::{Arrange, Block, Obstacle, Repaint, Repair, Tower};
    let Record { job, rules, stamp, .. } = claim;
    let is_counted = claim.first != Some(true);
    let listed =
        claim.cubes.iter().chain(claim.solutions.iter().flatten().map(|stack| &stack.cubes)).flatten();
    let grouped = claim.groups.iter().flatten().map(|group| &group.turned);
    let placed = claim.cells.iter().flatten().map(|cell| &cell.turned);
    let any = |has: fn(&Turned) -> bool| listed.clone().chain(grouped.clone()).chain(placed.clone()).any(has);
    let keys: [(&str, bool, &[Job]); 27] = [
        ("target", claim.target.is_some(), &[Repaint, Arrange]),
        ("cubes", claim.cubes.is_some(), &[Repaint]),
        ("mirrors", claim.mirrors.is_some(), &[Repaint]),
        ("count", claim.count.is_some(), if is_counted { &[Tower, Arrange] } else { &[] }),
        ("box", rules.size.is_some(), &[Arrange]),
        ("sides", rules.sides.is_some(), &[Arrange]),
        ("ends", rules.ends.is_some(), &[Arrange]),
        ("touching", rules.touching.is_some(), &[Arrange]),
        ("in_order", rules.in_order.is_some(), &[Arrange]),
        ("first", claim.first.is_some(), &[Tower, Arrange]),
        ("all", claim.all.is_some(), if is_counted { &[Tower, Arrange] } else { &[] }),
        ("obstacle", claim.obstacle.is_some(), &[Obstacle]),
        ("reason", claim.reason.is_some(), if is_checked { &[Obstacle] } else { &[] }),
        ("solutions", claim.solutions.is_some(), &[Tower, Obstacle, Arrange, Repair]),
        ("changes", claim.changes.is_some(), &[Repair]),
        ("solutions_wanted", claim.solutions_wanted.is_some(), &[Repair]),
        ("groups", claim.groups.is_some(), &[Block]),
        ("cells", claim.cells.is_some(), &[Block]),
        ("prices", claim.prices.is_some(), &[Block]),
        ("max", claim.max.is_some(), &[Block]),
        ("table", claim.table.is_some(), &[Block]),
        ("shape", claim.shape.is_some(), &[Block]),
        ("part", stamp.part.is_some(), &[Tower]),
        ("error", stamp.error.is_some() && is_checked, &[]),
        ("cube", any(|turned| turned.cube.is_some()), &[Arrange]),
        ("cell", listed.clone().chain(grouped.clone()).any(|turned| turned.cell.is_some()), &[Arrange]),
        ("repaint", any(|turned| turned.repaint.is_some()), &[Repaint]),
    ];
    let strays = keys.into_iter().filter(|(_, is_there, jobs)| *is_there && !jobs.contains(job));
    let mut unknown = BTreeSet::from_iter(claim.unknown.keys());
    unknown.extend(claim.solutions.iter().flatten().flat_map(|stack| stack.unknown.keys()));
    unknown.extend(claim.prices.iter().flatten().flat_map(|price| price.unknown.keys()));
    unknown.extend(listed.chain(grouped).chain(placed).flat_map(|turned| turned.unknown.keys()));
    strays.map(|(key, ..)| key).chain(unknown.into_iter().map(String::as_str)).collect()
}
