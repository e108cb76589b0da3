//! The proof of a count: the cubes fall into subsets, and each subset into cases that are refuted or counted.

use super::counting::{Counter, Sums};
use super::lemmas;
use super::steps::{Fault, Steps, ensure};
use super::twins::{self, Ranking};
use super::ways::{Model, Open, ensure_among};
use super::weighing::{Case, Observer, Region, Subset};
use cubewright_core::format::proof::{Step, WAYS, each_way};
use cubewright_core::messages::Phrase;
use cubewright_core::tower::Count;
use num_bigint::BigUint;

/// A search decides each of 512 cubes in two steps at most.
const DEEPEST: usize = 1100;
const SAME_ROLES: [usize; 3] = [0, 1, 2];
const AXES_EXCHANGED: [usize; 3] = [1, 0, 2];
/// What an observer calls a refuted case, which is needed only at once. Lemmas count from 1.
const LAST_CASE: u64 = 0;

/// The number of towers of the cubes `all`, as the proof shows it.
pub fn count(
    model: &Model,
    all: &[usize],
    count: Count,
    steps: &mut Steps,
    observer: &mut dyn Observer,
) -> Result<BigUint, Fault> {
    let mut open = model.all_open();
    let mut is_alive = true;
    while let Some(members) =
        steps.take_if(|step| if let Step::Narrow(cubes) = step { Some(cubes.clone()) } else { None })?
    {
        ensure_among(&members, all)?;
        if is_alive {
            let mut subset = Subset::new(model, &members, observer);
            let mut region = subset.region(open);
            is_alive = subset.settle(&mut region);
            open = region.open().clone();
        }
    }
    let counter = Counter::new(model, count);
    let mut product = counter.sums(u32::from(is_alive));
    let mut subsets = Vec::new();
    while let Some(members) = steps.take_part()? {
        ensure_among(&members, all)?;
        ensure(subsets.len() < all.len(), Phrase("step-too-many-groups"))?;
        let subset = Subset::new(model, &members, observer);
        let region = subset.region(open.clone());
        let mut tree = Tree {
            subset,
            counter: &counter,
            steps,
            roles: vec![SAME_ROLES],
            rankings: Vec::new(),
            others: Vec::new(),
            sums: counter.sums(0),
        };
        tree.check(region, is_alive)?;
        for (product, sum) in product.iter_mut().zip(tree.sums) {
            *product *= sum;
        }
        subsets.push(members);
    }
    // One subset with no tower is enough, whatever the others share with it.
    if product[0] != BigUint::ZERO {
        model.ensure_independent(&subsets, all, &open, count == Count::Graph)?;
    }
    Ok(counter.average(product))
}

struct Tree<'a, 's> {
    subset: Subset<'a>,
    counter: &'a Counter<'a>,
    steps: &'a mut Steps<'s>,
    /// Each tower that is found stands for its images under these exchanges of roles.
    roles: Vec<[usize; 3]>,
    rankings: Vec<Ranking>,
    /// For each `if` whose first case is being checked, its second.
    others: Vec<Case>,
    sums: Sums,
}

impl Tree<'_, '_> {
    fn check(&mut self, mut region: Region, mut is_alive: bool) -> Result<(), Fault> {
        is_alive = is_alive && self.subset.settle(&mut region);
        let symmetry = self.steps.take_if(|step| match *step {
            Step::Symmetry { images, cube, ways } => Some((images, (cube, ways))),
            _ => None,
        })?;
        if is_alive && let Some((images, case)) = symmetry {
            self.anchor(region.open(), images, case)?;
            is_alive = self.subset.suppose(&mut region, case);
        }
        self.rankings = twins::sort(&mut self.subset, region.open(), is_alive, self.steps)?;
        is_alive = lemmas::learn(&mut self.subset, &mut region, is_alive, self.steps)?;
        self.case(region, is_alive)
    }

    /// The two axes can always be exchanged. If each colour is on six faces, every selection has it exactly
    /// twice, so all three can. Then it is enough to find one of each tower's images.
    fn anchor(&mut self, open: &Open, images: usize, (anchor, kept): Case) -> Result<(), Fault> {
        let Subset { model, members, .. } = self.subset;
        ensure_among(&[anchor], members)?;
        let mut faces = vec![0; model.colours];
        for &member in members {
            for colour in model.cubes[member].faces.0 {
                faces[colour] += 1;
            }
        }
        self.roles = match images {
            2 => vec![SAME_ROLES, AXES_EXCHANGED],
            6 if faces.iter().all(|&faces| faces == 0 || faces == 6) => WAYS.to_vec(),
            _ => return Err(Fault::Unsound(Phrase("step-group-not-symmetric").into())),
        };
        let mut reached = [0; 6];
        for &roles in &self.roles {
            let is_kept = |&member: &usize| model.cubes[member].image(open[member], roles) == open[member];
            ensure(members.iter().all(is_kept), Phrase("step-ways-not-symmetric"))?;
            for way in each_way(model.cubes[anchor].image(open[anchor] & kept, roles)) {
                reached[way] += 1;
            }
        }
        ensure(each_way(open[anchor]).all(|way| reached[way] == 1), Phrase("step-ways-not-images"))?;
        self.subset.observer.anchored(open, &self.roles, (anchor, kept));
        Ok(())
    }

    /// Checks one case, and adds its towers to the sums.
    fn case(&mut self, mut region: Region, mut is_alive: bool) -> Result<(), Fault> {
        while is_alive {
            let step = self.steps.take()?;
            let Step::If { cube, ways } = step else { return self.leaf(step, region.open()) };
            ensure_among(&[cube], self.subset.members)?;
            ensure(self.others.len() < DEEPEST, Phrase("step-too-deep"))?;
            self.others.push((cube, !ways));
            self.subset.observer.supposed();
            let mut first = region.clone();
            let is_first_alive = self.subset.suppose(&mut first, (cube, ways));
            self.case(first, is_first_alive)?;
            self.subset.observer.refuted(LAST_CASE, &self.others);
            self.subset.observer.applied(LAST_CASE, cube);
            self.others.pop();
            is_alive = self.subset.suppose(&mut region, (cube, !ways));
        }
        self.skip_case()
    }

    fn leaf(&mut self, step: Step, open: &Open) -> Result<(), Fault> {
        let Subset { model, members, .. } = self.subset;
        match &step {
            Step::Weights(walls, weights) => {
                ensure(weights.len() == model.colours, Phrase("step-weights-incomplete"))?;
                return ensure(
                    self.subset.is_too_heavy(open, *walls, weights),
                    Phrase("step-weights-unsound"),
                );
            }
            Step::Dead => {
                return ensure(twins::are_out_of_order(&self.rankings, open), Phrase("step-dead-unsound"));
            }
            Step::Tower => ensure(self.counter.is_one_tower(members, open), Phrase("step-tower-unsound"))?,
            Step::Sweep(order) => {
                ensure_among(order, members)?;
                ensure(order.len() == members.len(), Phrase("step-sweep-incomplete"))?;
            }
            _ => return ensure(false, Phrase("step-case-missing")),
        }
        ensure(self.rankings.is_empty(), Phrase("step-twins-counted"))?;
        self.subset.observer.found_towers();
        for &roles in &self.roles {
            let image = model.cubes.iter().zip(open).map(|(cube, &ways)| cube.image(ways, roles)).collect();
            match &step {
                Step::Sweep(order) => {
                    self.counter.add_sweep(order, &image, &mut self.sums, &mut self.steps.unlimited_work())?
                }
                _ => self.counter.add_tower(members, &image, &mut self.sums),
            }
        }
        Ok(())
    }

    /// Reads past a case that counting colours has refuted already.
    fn skip_case(&mut self) -> Result<(), Fault> {
        let mut cases = 1u64;
        while cases > 0 {
            match self.steps.take()? {
                Step::If { .. } => cases += 1,
                Step::Dead | Step::Weights(..) | Step::Tower | Step::Sweep(_) => cases -= 1,
                _ => return ensure(false, Phrase("step-case-missing")),
            }
        }
        Ok(())
    }
}
