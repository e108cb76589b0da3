//! Holds each of the tower's engines to the backtracker, and that to the definition.

use super::count::terms;
use super::model::group::Group;
use super::model::piece::{self, Choice};
use super::search::backtrack::Backtracker;
use super::search::beliefs::Beliefs;
use super::search::diagram::{Diagram, Effort, Pairing};
use super::search::lagrangian;
use super::search::learning::Learner;
use super::search::min_conflicts::MinConflicts;
use super::search::outcome::{NodeLimit, Visit};
use super::search::selection::{Goal, SelectionSearch, parity};
use super::*;
use cubewright_core::budget::{Halt, Meter, Monitor};
use cubewright_core::random::Random;
use cubewright_core::{BigUint, Budget, Colour, Cubes, Face, FaceOrder, Faces, Rotation};
use fearless_simd::Level;
use std::cell::Cell;
use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::time::Duration;

/// From the definition: every way to turn the cubes so that no side repeats a colour.
fn each_placement(
    cubes: &[Faces<Colour>],
    turned: &mut Vec<Rotation>,
    visit: &mut dyn FnMut(&[Rotation]) -> bool,
) -> bool {
    let Some(cube) = cubes.get(turned.len()) else { return visit(turned) };
    Rotation::all().all(|rotation| {
        let clashes = |(below, turn): (&Faces<Colour>, &Rotation)| {
            Face::SIDES.iter().any(|&side| turn.apply(below)[side] == rotation.apply(cube)[side])
        };
        cubes.iter().zip(&*turned).any(clashes) || {
            turned.push(rotation);
            let go_on = each_placement(cubes, turned, visit);
            turned.pop();
            go_on
        }
    })
}

/// What two towers share exactly when `count` takes them as the same.
fn identity(cubes: &Cubes, rotations: &[Rotation], count: Count) -> Vec<usize> {
    let standing: Vec<_> = cubes.faces().iter().zip(rotations).map(|(cube, r)| r.apply(cube)).collect();
    let look = |start: usize, step: usize| -> Vec<usize> {
        standing
            .iter()
            .flat_map(|cube| (0..4).map(move |i| cube[Face::SIDES[(start + step * i) % 4]].index()))
            .collect()
    };
    let selection = |side| rotations.iter().map(|r| r.source(side).axis() as usize).collect::<Vec<_>>();
    match count {
        Count::Views => [
            (0..4).map(|start| look(start, 1)).min().unwrap(),
            vec![standing.last().unwrap()[Face::U].index()],
        ]
        .concat(),
        Count::Sides => (0..8).map(|turn| look(turn / 2, 1 + turn % 2 * 2)).min().unwrap(),
        Count::Placements => rotations.iter().map(|r| r.index()).collect(),
        Count::Graph => {
            BTreeSet::from([selection(Face::F), selection(Face::R)]).into_iter().flatten().collect()
        }
    }
}

fn is_tower(cubes: &Cubes, tower: &Tower) -> bool {
    let side = |side| {
        cubes
            .faces()
            .iter()
            .zip(&tower.rotations)
            .map(|(cube, r)| r.apply(cube)[side])
            .collect::<HashSet<_>>()
    };
    Face::SIDES.into_iter().all(|face| side(face).len() == cubes.len())
}

fn of_numbers(cubes: impl IntoIterator<Item = [usize; 6]>) -> Cubes {
    Cubes::new(FaceOrder::TOWER, cubes.into_iter().map(|cube| cube.map(|colour| colour.to_string())))
}

/// A tower with a solution hidden in it. With `balanced`, every colour is on six faces.
fn planted(random: &mut Random, size: usize, colours: usize, balanced: bool) -> Cubes {
    let standing = random.planted(size, colours, balanced);
    of_numbers(
        standing.faces().iter().map(|cube| FaceOrder::TOWER.list(&random.tumble(cube)).map(Colour::index)),
    )
}

/// Small towers, many of them with symmetric cubes.
fn small_towers(seed: u64, rounds: usize) -> impl Iterator<Item = Cubes> {
    let mut random = Random::new(seed);
    (0..rounds).map(move |round| {
        let size = 1 + round % 4;
        let colours = size + random.below(3);
        match round / 4 % 3 {
            0 => planted(&mut random, size, colours, false),
            1 => random.cubes(size, colours),
            _ => of_numbers((0..size).map(|cube| {
                let pairs = [
                    [cube, random.below(colours)],
                    [cube; 2],
                    [random.below(colours), random.below(colours)],
                ];
                let [[a, b], [c, d], [e, f]] = [(); 3].map(|()| pairs[random.below(5) % 3]);
                [a, c, b, d, e, f]
            })),
        }
    })
}

#[test]
fn counts_and_listings_agree_with_the_definition() {
    let mut too_many = 0;
    for cubes in small_towers(1, 360) {
        let mut placements = Vec::new();
        each_placement(cubes.faces(), &mut Vec::new(), &mut |rotations| {
            placements.push(rotations.to_vec());
            true
        });
        assert_eq!(
            first(&cubes, &Budget::new()).unwrap().tower.is_some_and(|t| is_tower(&cubes, &t)),
            !placements.is_empty()
        );
        if placements.len() >= 20_000 {
            too_many += 1;
            continue;
        }
        for &kind in Count::ALL {
            let expected: BTreeSet<_> =
                placements.iter().map(|rotations| identity(&cubes, rotations, kind)).collect();
            let solution = count(&cubes, kind, &Budget::new()).unwrap();
            assert_eq!(solution.answer(), Some(&expected.len().into()), "{kind:?} of {cubes:?}");
            assert_eq!(solution.tower.is_some_and(|tower| is_tower(&cubes, &tower)), !expected.is_empty());
            let mut listed = Vec::new();
            let visit = |tower: &Tower| {
                assert!(is_tower(&cubes, tower));
                listed.push(identity(&cubes, &tower.rotations, kind));
                ControlFlow::Continue(())
            };
            assert_eq!(
                for_each(&cubes, kind, &Budget::new(), visit).unwrap().answer(),
                Some(&expected.len().into())
            );
            listed.sort();
            assert!(listed.iter().eq(&expected), "{kind:?} of {cubes:?}");
        }
    }
    assert!(too_many <= 18, "{too_many} of the 360 were not counted");
}

#[test]
fn local_search_stacks_towers_with_colours_to_spare() {
    let (mut random, budget) = (Random::new(16), Budget::new());
    for size in [6, 20, 60, 200] {
        let cubes = planted(&mut random, size, 2 * size, false);
        let group = Group::whole(cubes.faces());
        let mut search = MinConflicts::of_all(&group);
        assert!(search.mend(100 * size as u64, &mut Monitor::new(&budget).meter()).unwrap());
        assert_eq!(search.repeats, 0);
        for axis in 0..2 {
            let mut loads = vec![0; group.colours];
            for (piece, choice) in group.pieces.iter().zip(search.tower()) {
                piece.pairs[usize::from(choice[axis])]
                    .iter()
                    .for_each(|&colour| loads[usize::from(colour)] += 1);
            }
            assert!(loads.iter().sum::<usize>() == 2 * size && loads.iter().all(|&load| load <= 2));
        }
    }
}

/// The solutions that a search visits, each with its axes in a standard order.
fn visited(search: impl FnOnce(&mut Meter, Visit) -> Result<(), Halt>) -> Vec<Vec<Choice>> {
    let budget = Budget::new();
    let mut all = Vec::new();
    let visit: Visit = &mut |solution, _| {
        all.push(solution.to_vec().min(solution.iter().map(|&[p, q]| [q, p]).collect()));
        Ok(())
    };
    search(&mut Monitor::new(&budget).meter(), visit).unwrap();
    all.sort();
    all
}

#[test]
fn every_engine_visits_the_same_solutions_and_sums_the_same_terms() {
    let mut random = Random::new(2);
    let mut towers: Vec<Cubes> = small_towers(3, 120).collect();
    for round in 0..150 {
        let size = 5 + round % 18;
        let spare = usize::from(round % 18 < 8) * random.below(3);
        towers.push(planted(&mut random, size, size + spare, round % 2 == 0));
    }
    for cubes in towers {
        let group = &Group::whole(cubes.faces());
        let expected = visited(|meter, visit| Backtracker::new(group).search(&group.choices(), meter, visit));
        for level in [Level::new(), Level::baseline(), Level::fallback()] {
            assert_eq!(
                visited(|meter, visit| SelectionSearch::new(group, Goal::All, level).search(
                    NodeLimit::Unlimited,
                    &Cell::new(0),
                    meter,
                    visit
                )),
                expected
            );
        }
        for directed in [true, false] {
            let by_diagram = visited(|meter, visit| {
                Pairing { group, diagram: &Diagram::build(group, directed, Effort::Full, meter)?.unwrap() }
                    .search(meter, visit)
            });
            assert_eq!(by_diagram, expected);
        }
        for &kind in Count::ALL {
            let terms = terms::terms(kind, cubes.len());
            let mut tally = terms::Tally::new(group, &terms);
            expected.iter().for_each(|solution| tally.add(solution));
            let sums: Vec<BigUint> =
                tally.sums.iter().map(cubewright_core::natural::Natural::to_big).collect();
            assert_eq!(count(&cubes, kind, &Budget::new()).unwrap().lower, terms::combine(&terms, &sums));
        }
    }
}

#[test]
fn the_engine_for_short_towers_counts_as_the_others_do() {
    let mut random = Random::new(30);
    let mut towers = Vec::from_iter(small_towers(31, 600).chain(spoilt_towers(32, 200)));
    towers.extend((0..420).map(|round| planted(&mut random, 1 + round % 21, 1 + round % 21, round % 2 == 0)));
    let mut taken = [0; 2];
    for (cubes, &kind) in towers.iter().flat_map(|cubes| Count::ALL.iter().map(move |kind| (cubes, kind))) {
        let quick = small::solve(cubes, Some(kind));
        taken[usize::from(quick.is_some())] += 1;
        let Some(quick) = quick else { continue };
        assert_eq!(
            quick.lower,
            solve::count_by_groups(cubes, kind, &Budget::new()).unwrap().lower,
            "{kind} of {cubes:?}"
        );
        assert_eq!(quick.tower.is_some_and(|tower| is_tower(cubes, &tower)), quick.lower > BigUint::ZERO);
    }
    assert!(taken[0] > 10 && taken[1] > 3000, "{taken:?}");
}

#[test]
fn turning_cubes_and_renaming_colours_change_no_count() {
    let mut random = Random::new(4);
    for size in (2..40).step_by(3) {
        let cubes = planted(&mut random, size, size, size % 2 == 0);
        let tumbled = of_numbers(
            cubes
                .faces()
                .iter()
                .map(|cube| FaceOrder::TOWER.list(&random.tumble(cube)).map(|c| 99 - c.index())),
        );
        for &kind in Count::ALL {
            let [a, b] = [&cubes, &tumbled].map(|cubes| count(cubes, kind, &Budget::new()).unwrap().lower);
            assert!(a == b && a > BigUint::ZERO);
        }
    }
}

#[test]
fn threads_agree_on_the_count_and_the_tower() {
    let mut random = Random::new(5);
    for balanced in [true, false, true] {
        let cubes = planted(&mut random, 46, 46, balanced);
        let results = [1, 2, 5].map(|threads| {
            let budget = Budget::new().threads(threads);
            [count(&cubes, Count::Views, &budget), first(&cubes, &budget)]
                .map(|s| s.map(|s| (s.lower, s.tower.unwrap())).unwrap())
        });
        assert!(results.iter().all(|result| *result == results[0]) && is_tower(&cubes, &results[0][1].1));
    }
}

#[test]
fn threads_list_the_same_solutions_in_the_same_order() {
    let mut random = Random::new(15);
    for (size, colours) in [(40, 40), (36, 36), (30, 31), (16, 18), (14, 16)] {
        let group = &Group::whole(planted(&mut random, size, colours, false).faces());
        let [alone, shared] = [1, 3].map(|threads| {
            let budget = Budget::new().threads(threads);
            let mut listed = Vec::new();
            let visit: Visit = &mut |solution, _| {
                listed.push(solution.to_vec());
                Ok(())
            };
            let search = SelectionSearch::new(group, Goal::All, Level::new());
            search.list(true, &mut Monitor::new(&budget).meter(), visit).unwrap();
            listed
        });
        assert!(!alone.is_empty() && alone == shared);
    }
}

#[test]
fn easy_towers_stay_easy_at_the_limit() {
    let budget = Budget::new();
    let graph = |cubes: &Cubes| count(cubes, Count::Graph, &budget).unwrap().answer().cloned().unwrap();
    let power = |base: u32| BigUint::from(base).pow(512);
    assert_eq!(graph(&of_numbers((0..512).map(|i| [i; 6]))), power(6) / 2u32);
    assert_eq!(
        graph(&of_numbers((0..512).map(|i| std::array::from_fn(|face| 6 * i + face)))),
        power(6) / 2u32
    );
    // A ring in which every pair of cube i joins colours i and i + 1: one group, with every choice allowed.
    let ring = of_numbers((0..512).map(|i| [i, i, (i + 1) % 512, (i + 1) % 512, i, (i + 1) % 512]));
    assert_eq!(graph(&ring), power(6) / 2u32);
    assert_eq!(count(&ring, Count::Placements, &budget).unwrap().lower, power(6) * 4u32);

    let loose = planted(&mut Random::new(6), 512, 800, false);
    assert!(is_tower(&loose, &first(&loose, &budget).unwrap().tower.unwrap()));
    let crowded = loose.faces().iter().enumerate().map(|(i, cube)| {
        FaceOrder::TOWER
            .list(cube)
            .map(|colour| if i % 200 == 0 && colour != cube[Face::U] { 0 } else { colour.index() })
    });
    assert_eq!(graph(&of_numbers(crowded)), BigUint::ZERO);
    assert!(first(&of_numbers((0..513).map(|i| [i; 6])), &budget).is_err());
}

#[test]
fn a_stopped_count_is_only_a_lower_bound() {
    let cubes = planted(&mut Random::new(7), 90, 90, true);
    let budget = Budget::new().time_limit(Duration::ZERO);
    assert_eq!(count(&cubes, Count::Graph, &budget).unwrap().answer(), None);
    assert_eq!(first(&cubes, &budget).unwrap().answer(), None);
    assert_eq!(obstacle(&cubes, &budget).unwrap().answer(), None);

    // Stopping after ever more polls gives bounds on the way to the answer, none of them above it.
    let cubes = planted(&mut Random::new(7), 15, 21, false);
    for &kind in Count::ALL {
        let answer = count(&cubes, kind, &Budget::new()).unwrap().lower;
        let stopped = [1, 3, 9, 27].map(|polls| count(&cubes, kind, &stopping_after(polls)).unwrap());
        assert!(stopped.iter().all(
            |solution| solution.lower <= answer && solution.exact == (solution.answer() == Some(&answer))
        ));
        assert!(stopped.iter().any(|solution| !solution.exact && solution.lower > BigUint::ZERO));
    }
}

fn stopping_after(polls: usize) -> Budget {
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
    let flag = std::sync::Arc::<AtomicBool>::default();
    let seen = AtomicUsize::new(0);
    Budget::new()
        .threads(1)
        .cancelled_by(flag.clone())
        .on_progress(move |_| flag.store(seen.fetch_add(1, Relaxed) + 1 >= polls, Relaxed))
}

#[test]
fn a_diagram_product_worked_off_in_parts_has_the_same_sum() {
    let budget = Budget::new();
    let monitor = Monitor::new(&budget);
    let cubes = planted(&mut Random::new(12), 9, 13, false);
    let group = &Group::whole(cubes.faces());
    let diagram = &Diagram::build(group, true, Effort::Full, &mut monitor.meter()).unwrap().unwrap();
    for term in terms::terms(Count::Sides, cubes.len()) {
        let [(whole, quick), (in_parts, slow)] = [usize::MAX, 4].map(|most_pairs| {
            let before = monitor.nodes();
            let mut sum = cubewright_core::natural::Natural::default();
            Pairing { group, diagram }.sum(&term, most_pairs, &mut sum, &mut monitor.meter()).unwrap();
            (sum.to_big(), monitor.nodes() - before)
        });
        assert!(whole == in_parts && (slow > quick || whole == BigUint::ZERO));
    }
}

/// From the definition, with no sampling and no sharing between towers.
fn plain_dead_ends(waiting: &[Faces<Colour>], placed: &mut Vec<(Faces<Colour>, [Colour; 4])>) -> usize {
    let familiar = |cube: &Faces<Colour>| {
        cube.0.iter().filter(|colour| placed.iter().any(|(used, _)| used.0.contains(colour))).count()
    };
    let Some(most) = waiting.iter().map(familiar).max() else { return 0 };
    let mut rest = waiting.to_vec();
    let cube = rest.remove(waiting.iter().position(|cube| familiar(cube) == most).unwrap());
    let lying = cubewright_core::Axis::ALL
        .map(|axis| Rotation::all().find(|turn| turn.source(Face::U).axis() == axis).unwrap());
    let turns: Vec<Rotation> = if placed.is_empty() { lying.into() } else { Rotation::all().collect() };
    let mut looks: BTreeSet<[Colour; 4]> =
        turns.iter().map(|turn| Face::SIDES.map(|side| cube[turn.source(side)])).collect();
    looks.retain(|look| placed.iter().all(|(_, below)| (0..4).all(|side| look[side] != below[side])));
    let further = looks.iter().map(|&look| {
        placed.push((cube, look));
        let found = plain_dead_ends(&rest, placed);
        placed.pop();
        found
    });
    further.sum::<usize>() + usize::from(looks.is_empty())
}

#[test]
fn dead_ends_agree_with_a_plain_count() {
    for cubes in small_towers(13, 120) {
        assert_eq!(dead_ends(&cubes).unwrap(), plain_dead_ends(cubes.faces(), &mut Vec::new()) as f64);
    }
}

#[test]
fn a_tower_of_more_than_2048_colours_is_counted() {
    // Neighbours share one colour, which is on one face of each, and so on a given side in 4 rotations of 24.
    let cubes = of_numbers(
        (0..500).map(|i| std::array::from_fn(|face| if face == 0 { 6 * (i / 2 * 2) } else { 6 * i + face })),
    );
    assert!(cubes.colours().len() > 2048);
    let for_two = BigUint::from(24u32 * 24 - 4 * 4 * 4);
    assert_eq!(count(&cubes, Count::Placements, &Budget::new()).unwrap().lower, for_two.pow(250));
}

fn is_satisfiable(cubes: &Cubes) -> bool {
    use batsat::SolverInterface;
    let mut formula = Vec::new();
    let mut solver = batsat::BasicSolver::default();
    write_cnf(cubes, &mut formula).unwrap();
    batsat::dimacs::parse(&mut &formula[..], &mut solver, true, false).unwrap();
    solver.solve_limited(&[]) == batsat::lbool::TRUE
}

#[test]
fn obstacles_agree_with_trying_every_subset_and_with_a_sat_solver() {
    let mut random = Random::new(8);
    let mut sizes = BTreeSet::new();
    for round in 0..120 {
        let size = 2 + round % 6;
        let cubes = random.cubes(size, size + round / 6 % 3);
        let stacks = |cubes: &Cubes| !each_placement(cubes.faces(), &mut Vec::new(), &mut |_| false);
        let mut subsets: Vec<Vec<usize>> =
            (1..1u64 << size).map(|set| crate::bits::bits(set).collect()).collect();
        subsets.sort_by_key(Vec::len);
        let smallest = subsets.iter().find(|subset| !stacks(&cubes.subset(subset))).map_or(0, Vec::len);
        let found = obstacle(&cubes, &Budget::new()).unwrap();
        assert_eq!(found.answer(), Some(smallest));
        assert_eq!(is_satisfiable(&cubes), smallest == 0);
        if smallest > 0 {
            let subset = cubes.subset(&found.cubes);
            assert!(!stacks(&subset) && !is_satisfiable(&subset) && found.lower == smallest);
        } else {
            assert_eq!(counting_argument(&cubes), None);
        }
        sizes.insert(smallest);
    }
    assert!(sizes.len() >= 6, "{sizes:?}");
}

#[test]
fn threads_name_the_same_smallest_obstacle() {
    // In each of these the threads find a smaller obstacle than dropping cubes did.
    for seed in [1, 7, 8] {
        let cubes = Random::new(seed).cubes(31, 31);
        let [alone, two, five] =
            [1, 2, 5].map(|threads| obstacle(&cubes, &Budget::new().threads(threads)).unwrap().cubes);
        assert!(alone == two && alone == five, "seed {seed}");
        assert!(!is_satisfiable(&cubes.subset(&alone)));
    }
}

#[test]
fn lanes_that_take_distant_colours_for_one_lose_no_solution() {
    let mut random = Random::new(21);
    for size in 8..16 {
        let tight = planted(&mut random, size, size + size % 2, size % 3 == 0);
        let own = tight.faces().iter().map(|cube| FaceOrder::TOWER.list(cube).map(Colour::index));
        let fillers = (0..300).map(|cube| [0, 0, 1, 1, 2, 3].map(|face| 100 + 4 * cube + face));
        let mut group = Group::whole(of_numbers(fillers.chain(own)).faces());
        for piece in &mut group.pieces[..300] {
            piece.choices = piece::each(piece.choices).filter(|[p, q]| p == q).map(piece::bit).sum();
        }
        let search = SelectionSearch::new(&group, Goal::All, Level::new());
        let by_lanes =
            visited(|meter, visit| search.search(NodeLimit::Unlimited, &Cell::new(0), meter, visit));
        assert!(group.colours > 1024 && !by_lanes.is_empty());
        assert_eq!(
            by_lanes,
            visited(|meter, visit| Backtracker::new(&group).search(&group.choices(), meter, visit))
        );
    }
}

#[test]
fn a_small_obstacle_is_found_in_a_tall_loose_tower() {
    let loose = planted(&mut Random::new(9), 150, 300, false);
    let mut lines: Vec<[usize; 6]> =
        loose.faces().iter().map(|cube| FaceOrder::TOWER.list(cube).map(Colour::index)).collect();
    for cube in [10, 70, 140] {
        lines[cube] = [0, 0, lines[cube][2], lines[cube][3], 0, lines[cube][5]];
    }
    assert_eq!(obstacle(&of_numbers(lines), &Budget::new()).unwrap().cubes, [10, 70, 140]);
}

#[test]
fn designs_have_the_count_asked_for_and_an_even_spread() {
    for (size, solutions) in
        [(3, 1), (4, 1), (4, 2), (4, 0), (6, 3), (9, 7), (12, 1), (14, 20), (20, 0), (24, 2)]
    {
        let puzzle = design(Request::new(size, 7).solutions(solutions), &Budget::new()).unwrap().cubes;
        let group = &Group::whole(puzzle.faces());
        let ways = |solution: &Vec<Choice>| {
            let ordered: u64 = group
                .pieces
                .iter()
                .zip(solution)
                .map(|(piece, &choice)| u64::from(piece.ways(choice)))
                .product();
            if solution.iter().all(|[p, q]| p == q) { ordered / 2 } else { ordered }
        };
        let found = visited(|meter, visit| Backtracker::new(group).search(&group.choices(), meter, visit));
        assert_eq!(found.iter().map(ways).sum::<u64>(), solutions);
        assert_eq!((puzzle.len(), puzzle.colours().len()), (size, size));
        assert!(puzzle.face_counts().iter().all(|faces| (5..=7).contains(faces)));
    }
}

#[test]
fn a_prime_count_that_no_small_core_has_is_designed() {
    let puzzle = design(Request::new(20, 1).solutions(101), &Budget::new()).unwrap().cubes;
    let group = &Group::whole(puzzle.faces());
    let found = visited(|meter, visit| Backtracker::new(group).search(&group.choices(), meter, visit));
    assert_eq!(found.len(), 101);
}

#[test]
fn harder_designs_have_more_dead_ends() {
    let made = |level| design(Request::new(6, 1).difficulty(level), &Budget::new()).unwrap().dead_ends;
    assert!(
        made(Difficulty::Easy) < made(Difficulty::Medium)
            && made(Difficulty::Medium) < made(Difficulty::Hard)
    );
}

#[test]
fn the_census_of_three_agrees_with_counting_every_set() {
    let pairs = |cube: &[usize; 6]| {
        let mut pairs = [(0, 2), (1, 3), (4, 5)].map(|(a, b)| (cube[a].min(cube[b]), cube[a].max(cube[b])));
        pairs.sort_unstable();
        pairs
    };
    let mut all: Vec<[usize; 6]> =
        (0..729).map(|code| std::array::from_fn(|face| code / 3usize.pow(face as u32) % 3)).collect();
    all.retain(|cube| (0..3).all(|colour| cube.contains(&colour)));
    all.sort_by_key(pairs);
    all.dedup_by_key(|cube| pairs(cube));
    let mut sets = std::collections::BTreeMap::new();
    for (i, j, k) in (0..all.len()).flat_map(|i| (0..i).flat_map(move |j| (0..j).map(move |k| (i, j, k)))) {
        let solutions =
            count(&of_numbers([all[i], all[j], all[k]]), Count::Graph, &Budget::new()).unwrap().lower;
        *sets.entry(u64::try_from(solutions).unwrap()).or_insert(0) += 1;
    }
    assert_eq!(census(3).unwrap(), sets.into_iter().collect::<Vec<_>>());
    assert!(census(7).is_err());
}

#[test]
fn parity_keeps_every_solution_and_settles_tall_towers_whose_hidden_pairs_are_forced() {
    let mut random = Random::new(10);
    for size in (2..60).chain([512]) {
        let mut columns = [(); 4].map(|()| (0..size).collect::<Vec<_>>());
        columns.iter_mut().for_each(|column| random.shuffle(column));
        let cubes = of_numbers(
            (0..size).map(|i| std::array::from_fn(|face| columns.get(face).map_or(0, |column| column[i]))),
        );
        if size == 512 {
            assert!(is_tower(&cubes, &count(&cubes, Count::Views, &Budget::new()).unwrap().tower.unwrap()));
            continue;
        }
        let group = &Group::whole(cubes.faces());
        let hidden = cubes.faces()[0][Face::U].index() as u16;
        let choices: Vec<_> = group
            .pieces
            .iter()
            .map(|piece| piece.hiding(1 << piece.pairs.iter().position(|&pair| pair == [hidden; 2]).unwrap()))
            .collect();
        let by_parity = visited(|meter, visit| {
            let candidates = parity::candidates(group, &choices).unwrap();
            candidates.iter().try_for_each(|choices| Backtracker::new(group).search(choices, meter, visit))
        });
        assert!(!by_parity.is_empty());
        assert_eq!(by_parity, visited(|meter, visit| Backtracker::new(group).search(&choices, meter, visit)));
    }
}

#[test]
fn weights_refute_only_towers_with_no_solution() {
    let mut random = Random::new(11);
    let budget = Budget::new();
    let mut refuted = 0;
    for round in 0..200 {
        let cubes = random.cubes(4 + round % 12, 5 + round % 12 + round % 3);
        if lagrangian::refute(&Group::whole(cubes.faces()), 200, &mut Monitor::new(&budget).meter())
            .unwrap()
            .is_some()
        {
            assert!(!is_satisfiable(&cubes));
            refuted += 1;
        }
    }
    assert!(refuted > 40);
    assert_eq!(first(&random.cubes(400, 450), &budget).unwrap().answer(), Some(&BigUint::ZERO));
}

/// Towers one step away from a tight one: with a mistyped face, with a cube lost, and in equal pairs.
fn spoilt_towers(seed: u64, rounds: usize) -> impl Iterator<Item = Cubes> {
    let mut random = Random::new(seed);
    (0..rounds).map(move |round| {
        let size = 4 + round % 11;
        let tight =
            if round % 5 == 0 { random.cubes(size, size) } else { planted(&mut random, size, size, true) };
        let mut lines: Vec<[usize; 6]> =
            tight.faces().iter().map(|cube| FaceOrder::TOWER.list(cube).map(Colour::index)).collect();
        match round % 3 {
            0 => lines[random.below(size)][random.below(6)] = size,
            1 => _ = lines.pop(),
            _ => (0..size / 2).step_by(1 + round % 2).for_each(|pair| lines[2 * pair + 1] = lines[2 * pair]),
        }
        if round % 12 == 2 {
            lines[2] = lines[0];
        }
        of_numbers(lines)
    })
}

#[test]
fn every_engine_decides_typos_lost_cubes_and_twins_as_the_backtracker_does() {
    let budget = Budget::new();
    let monitor = Monitor::new(&budget);
    let mut stackable = [0; 2];
    for cubes in spoilt_towers(14, 330) {
        let group = &Group::whole(cubes.faces());
        let expected = visited(|meter, visit| Backtracker::new(group).search(&group.choices(), meter, visit));
        stackable[usize::from(!expected.is_empty())] += 1;
        let all = SelectionSearch::new(group, Goal::All, Level::new());
        assert_eq!(
            visited(|meter, visit| all.search(NodeLimit::Unlimited, &Cell::new(0), meter, visit)),
            expected
        );
        let stackings = [
            SelectionSearch::new(group, Goal::Any, Level::new()).decide(false, &monitor),
            Learner::new(group, &monitor).solve(u64::MAX),
        ];
        for solution in stackings.map(|stacking| stacking.unwrap().solution()) {
            assert_eq!(solution.is_some(), !expected.is_empty(), "{cubes:?}");
            if let Some(found) = solution {
                let swapped = found.iter().map(|&[p, q]| [q, p]).collect();
                assert!(expected.contains(&found.min(swapped)));
            }
        }
    }
    assert!(stackable.iter().all(|&towers| towers > 40), "{stackable:?}");
}

#[test]
fn a_product_that_is_stopped_early_still_counts_many_solutions() {
    let cubes = planted(&mut Random::new(7), 20, 28, false);
    let group = &Group::whole(cubes.faces());
    let [unlimited, spent] = [Budget::new(), Budget::new().time_limit(Duration::ZERO)];
    let diagram = Diagram::build(group, false, Effort::Full, &mut Monitor::new(&unlimited).meter());
    let pairing = Pairing { group, diagram: &diagram.unwrap().unwrap() };
    let term = &terms::terms(Count::Graph, cubes.len())[0];
    let [exact, bound] = [unlimited, spent].map(|budget| {
        let mut sum = cubewright_core::natural::Natural::default();
        let outcome = pairing.sum(term, usize::MAX, &mut sum, &mut Monitor::new(&budget).meter());
        assert_eq!(outcome.is_err(), budget.is_spent());
        sum.to_big()
    });
    assert!(bound <= exact && bound > 10_000u32.into(), "{bound} of {exact}");
}

#[test]
fn beliefs_find_only_true_towers_and_a_tall_one_that_local_search_misses() {
    let budget = Budget::new();
    let monitor = Monitor::new(&budget);
    let mut guessed = 0;
    for cubes in small_towers(5, 60) {
        let group = Group::of(&cubes).unwrap();
        let all = visited(|meter, visit| Backtracker::new(&group).search(&group.choices(), meter, visit));
        let found = Beliefs::new(&group, &mut monitor.meter())
            .unwrap()
            .find(&Backtracker::new(&group).crowding, 4, &mut monitor.meter())
            .unwrap();
        let exchanged = |found: &Vec<Choice>| Vec::from_iter(found.iter().map(|&[p, q]| [q, p]));
        assert!(found.iter().all(|found| all.contains(found) || all.contains(&exchanged(found))));
        guessed += usize::from(found.is_some());
    }
    assert!(guessed > 10);

    let tall = Group::of(&Random::new(3).cubes(500, 635)).unwrap();
    let mut alone = MinConflicts::of_all(&tall);
    assert!(!alone.mend(20 * 25 * 500, &mut monitor.meter()).unwrap());
    let crowding = Backtracker::new(&tall).crowding;
    let mut beliefs = Beliefs::new(&tall, &mut monitor.meter()).unwrap();
    assert!((1..8).any(|width| beliefs.find(&crowding, width, &mut monitor.meter()).unwrap().is_some()));
}
