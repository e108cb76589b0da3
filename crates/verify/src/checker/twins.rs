//! Equal cubes with the same open ways can be exchanged. So if there is any tower, there is one in which they are
//! sorted by any ranking of their ways. That loses the other towers, so it serves only to show that there is none.

use super::steps::{Fault, Steps, ensure};
use super::ways::{Open, ensure_among};
use super::weighing::{Case, Subset};
use cubewright_core::format::proof::{Step, Ways, each_way};
use cubewright_core::messages::Phrase;

/// Some cubes, each with those of its ways that rank low. If one is in such a way, so are all before it.
pub type Ranking = Vec<Case>;

/// Reads a subset's `twins` steps. Each gives two rankings, of which the second's low ways include the first's.
pub fn sort(
    subset: &mut Subset,
    open: &Open,
    is_alive: bool,
    steps: &mut Steps,
) -> Result<Vec<Ranking>, Fault> {
    let mut rankings = Vec::new();
    let mut sorted = Vec::new();
    while let Some(Step::Twins { first, last, cubes }) =
        steps.take_if(|step| matches!(step, Step::Twins { .. }).then(|| step.clone()))?
    {
        sorted.extend(&cubes);
        ensure_among(&sorted, subset.members)?;
        ensure(cubes.len() > 1, Phrase("step-not-twins"))?;
        if is_alive {
            let leader = &subset.model.cubes[cubes[0]];
            let alike = |ways: Ways| {
                let of_twin = |&twin: &usize| {
                    let twin_ways = &subset.model.cubes[twin].ways;
                    let same = |way: usize| twin_ways.iter().position(|pairs| *pairs == leader.ways[way]);
                    let ways = each_way(ways & open[cubes[0]]).map(|way| Some(1 << same(way)?));
                    Some((twin, ways.sum::<Option<Ways>>()?))
                };
                cubes.iter().map(of_twin).collect::<Option<Ranking>>().unwrap_or_default()
            };
            let all = alike(Ways::MAX);
            ensure(
                !all.is_empty() && all.iter().all(|&(twin, ways)| open[twin] == ways),
                Phrase("step-not-twins"),
            )?;
            let both = [alike(first), alike(first | !last)];
            subset.observer.sorted(open, &both);
            rankings.extend(both);
        }
    }
    Ok(rankings)
}

/// Whether some twin surely ranks low after one that surely does not.
pub fn are_out_of_order(rankings: &[Ranking], open: &Open) -> bool {
    rankings.iter().any(|ranking| {
        let mut after_a_high_one = ranking.iter().skip_while(|&&(cube, low)| open[cube] & low != 0);
        after_a_high_one.any(|&(cube, low)| open[cube] & !low == 0)
    })
}
