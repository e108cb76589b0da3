//! Answers that are small enough to work out with no proof.

use super::counting::Counter;
use super::steps::{Fault, Work};
use super::ways::{Model, Open};
use super::weighing::{Region, Subset};
use cubewright_core::format::proof::each_way;
use cubewright_core::tower::Count;
use num_bigint::BigUint;

/// About half a second, which each method gets in turn.
pub const ALLOWED: u64 = 500_000_000;

/// The number of towers of the members. A sweep suits many towers, and a search few.
pub fn count(model: &Model, members: &[usize], count: Count, allowed: u64) -> Result<BigUint, Fault> {
    let counter = Counter::new(model, count);
    let mut unobserved = ();
    let mut subset = Subset::new(model, members, &mut unobserved);
    let mut region = subset.region(model.all_open());
    let mut sums = counter.sums(0);
    if subset.settle(&mut region)
        && counter.add_sweep(members, region.open(), &mut sums, &mut Work::of(allowed)).is_err()
    {
        sums = counter.sums(0);
        search(&mut subset, region, &mut Work::of(allowed), &mut |tower| {
            counter.add_tower(members, tower, &mut sums);
            false
        })?;
    }
    Ok(counter.average(sums))
}

/// Whether every set of `size` cubes that holds `chosen`, and otherwise only later cubes, can be stacked.
pub fn all_stack(
    model: &Model,
    size: usize,
    chosen: &mut Vec<usize>,
    work: &mut Work,
) -> Result<bool, Fault> {
    if chosen.len() == size {
        let mut unobserved = ();
        let mut subset = Subset::new(model, chosen, &mut unobserved);
        let region = subset.region(model.all_open());
        work.spend(500 * size + 20 * model.colours)?;
        return search(&mut subset, region, work, &mut |_| true);
    }
    let first = chosen.last().map_or(0, |last| last + 1);
    for next in first..(model.cubes.len() + chosen.len() + 1).saturating_sub(size) {
        chosen.push(next);
        if !all_stack(model, size, chosen, work)? {
            return Ok(false);
        }
        chosen.pop();
    }
    Ok(true)
}

/// Tries each open way of a cube that has the fewest. True as soon as `is_enough` says so of a tower.
fn search(
    subset: &mut Subset,
    mut region: Region,
    work: &mut Work,
    is_enough: &mut dyn FnMut(&Open) -> bool,
) -> Result<bool, Fault> {
    work.spend(100 * subset.members.len() + 20 * subset.model.colours)?;
    if !subset.settle(&mut region) {
        return Ok(false);
    }
    let open = region.open();
    let undecided = subset.members.iter().filter(|&&member| !open[member].is_power_of_two());
    let Some(&cube) = undecided.min_by_key(|&&member| open[member].count_ones()) else {
        return Ok(subset.model.always_stacks(subset.members, open) && is_enough(open));
    };
    for way in each_way(open[cube]) {
        let mut case = region.clone();
        subset.keep(&mut case, (cube, 1 << way));
        if search(subset, case, work, is_enough)? {
            return Ok(true);
        }
    }
    Ok(false)
}
