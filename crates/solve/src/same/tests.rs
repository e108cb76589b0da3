//! Holds the comparison of puzzles to trying every renaming.

use super::*;
use cubewright_core::FaceOrder;
use cubewright_core::random::Random;

fn cubes_of(lines: impl IntoIterator<Item = [usize; 6]>) -> Cubes {
    Cubes::new(FaceOrder::TOWER, lines.into_iter().map(|line| line.map(|colour| colour.to_string())))
}

/// In other colours and another order, each cube turned, and perhaps mirrored.
fn disguised(cubes: &Cubes, mirrors: bool, random: &mut Random) -> Cubes {
    let mut names: Vec<usize> = (0..cubes.colours().len()).collect();
    random.shuffle(&mut names);
    let mut lines = Vec::new();
    for cube in cubes.faces() {
        let turn = Rotation::symmetries(true).nth(random.below(if mirrors { 48 } else { 24 })).unwrap();
        lines.push(FaceOrder::TOWER.list(&turn.apply(cube)).map(|colour| names[colour.index()]));
    }
    random.shuffle(&mut lines);
    cubes_of(lines)
}

fn permutations(size: usize) -> Vec<Vec<usize>> {
    let longer =
        |shorter: Vec<usize>| (0..size).map(move |at| [&shorter[..at], &[size - 1], &shorter[at..]].concat());
    if size == 0 { vec![Vec::new()] } else { permutations(size - 1).into_iter().flat_map(longer).collect() }
}

/// By trying every renaming.
fn plain_verdict(first: &Cubes, second: &Cubes) -> Verdict {
    let sorted = |cubes: &Cubes, names: &[usize], mirrors: bool| {
        let look = |cube: &Faces<Colour>| {
            Rotation::symmetries(mirrors).map(|turn| turn.apply(cube).map(|c| names[c.index()])).min()
        };
        let mut looks: Vec<_> = cubes.faces().iter().map(look).collect();
        looks.sort();
        looks
    };
    let own: Vec<usize> = (0..second.colours().len()).collect();
    let holds = |mirrors| {
        let wanted = sorted(second, &own, mirrors);
        permutations(first.colours().len()).iter().any(|names| sorted(first, names, mirrors) == wanted)
    };
    [(false, Verdict::Identical), (true, Verdict::Equivalent)]
        .into_iter()
        .find(|&(mirrors, _)| holds(mirrors))
        .map_or(Verdict::Different, |found| found.1)
}

#[track_caller]
fn checked(first: &Cubes, second: &Cubes) -> Verdict {
    let Comparison { verdict, renaming, cubes } = compare(first, second);
    if verdict != Verdict::Different {
        let distinct = |all: Vec<usize>| all.iter().collect::<std::collections::HashSet<_>>().len();
        assert_eq!(distinct(renaming.iter().map(|colour| colour.index()).collect()), second.colours().len());
        assert_eq!(distinct(cubes.iter().map(|&(other, _)| other).collect()), second.len());
        for (cube, (other, turn)) in first.faces().iter().zip(cubes) {
            assert_eq!(turn.apply(cube).map(|colour| renaming[colour.index()]), second.faces()[other]);
            assert!(verdict == Verdict::Equivalent || !turn.is_mirrored());
        }
    }
    verdict
}

#[test]
fn small_puzzles_agree_with_trying_every_renaming() {
    let mut seen = [0; 3];
    for seed in 0..900 {
        let random = &mut Random::new(seed);
        let [height, colours] = [1 + random.below(4), 2 + random.below(4)];
        let first = random.cubes(height, colours);
        let second = if seed % 3 == 0 {
            random.cubes(height, colours)
        } else {
            disguised(&first, seed % 3 == 1, random)
        };
        let verdict = checked(&first, &second);
        assert_eq!(verdict, plain_verdict(&first, &second), "seed {seed}");
        seen[verdict as usize] += 1;
    }
    assert!(seen.iter().all(|&times| times > 50), "{seen:?}");
}

fn ring(size: usize, first: usize, steps: [usize; 6]) -> impl Iterator<Item = [usize; 6]> {
    (0..size).map(move |cube| steps.map(|step| first + (cube + step) % size))
}

#[test]
fn regular_and_symmetric_puzzles_are_known_in_disguise() {
    let random = &mut Random::new(1);
    let steps = [0, 1, 2, 3, 4, 5];
    let edges = |size: usize| (0..size).flat_map(|a| (0..a).map(move |b| [a, b, a, b, 99, 99]));
    let mut puzzles = vec![
        cubes_of(ring(200, 0, steps)),
        cubes_of(ring(40, 0, steps).chain(ring(40, 40, steps)).chain(ring(80, 80, steps))),
        cubes_of((0..200).map(|cube| steps.map(|face| 6 * cube + face))),
        cubes_of((0..200).map(|cube| steps.map(|face| if face == 0 { 0 } else { 6 * cube + face }))),
        cubes_of(
            (0..100).map(|cube| [cube, (cube + 1) % 100, 100 + cube, 200 + cube, 300 + cube, 400 + cube]),
        ),
        cubes_of(edges(14)),
        cubes_of(permutations(6).into_iter().map(|line| line.try_into().unwrap())),
    ];
    for _ in 0..60 {
        // Rings of a few sizes look alike from every colour until one is told apart.
        let steps = [(); 6].map(|()| random.below(4));
        let mut lines: Vec<_> = (0..3).flat_map(|part| ring(4 + random.below(3), 10 * part, steps)).collect();
        let tied = [(); 3].map(|()| random.below(4));
        lines.extend((0..4).map(|cube| [0, 1, 2, 0, 1, 2].map(|part| 10 * part + (cube + tied[part]) % 4)));
        puzzles.push(cubes_of(lines));
        let [a, b, c] = [(); 3].map(|()| {
            let mut order: Vec<usize> = (0..12).collect();
            random.shuffle(&mut order);
            order
        });
        puzzles.push(cubes_of(
            (0..12)
                .map(|i| [a[i], 12 + b[i], a[i], 12 + b[i], 24, 24])
                .chain((0..12).map(|i| [c[i], 12 + i, c[i], 12 + i, 24, 24])),
        ));
    }
    for puzzle in puzzles {
        assert_eq!(checked(&puzzle, &disguised(&puzzle, false, random)), Verdict::Identical);
        assert_ne!(checked(&puzzle, &disguised(&puzzle, true, random)), Verdict::Different);
    }
    let two_rings = cubes_of(ring(20, 0, steps).chain(ring(20, 20, steps)));
    assert_eq!(checked(&two_rings, &cubes_of(ring(40, 0, steps))), Verdict::Different);
}
