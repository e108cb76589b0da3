//! Holds `repair` to trying every turning and every repainting.

use super::exactly::Repaintings;
use super::*;
use cubewright_core::{Face, Faces, Rotation};
use cubewright_read as read;

/// The least repeats on the four sides, over all turnings.
fn plain(cubes: &Cubes) -> usize {
    fn from(
        cubes: &Cubes,
        standing: &mut Vec<Faces<cubewright_core::Colour>>,
        repeats: usize,
        least: &mut usize,
    ) {
        let Some(cube) = cubes.faces().get(standing.len()) else { return *least = repeats };
        for look in Rotation::all().map(|rotation| rotation.apply(cube)) {
            let is_repeat = |&side: &Face| {
                Some(look[side]) != cubes.unknown() && standing.iter().any(|other| other[side] == look[side])
            };
            let repeats = repeats + Face::SIDES.into_iter().filter(is_repeat).count();
            if repeats < *least {
                standing.push(look);
                from(cubes, standing, repeats, least);
                standing.pop();
            }
        }
    }
    let mut least = usize::MAX;
    from(cubes, &mut Vec::new(), 0, &mut least);
    least
}

/// The same over all ways, which reaches higher.
fn by_ways(pile: &Pile, cube: usize, surplus: &mut repeats::Surplus, repeats: i32, least: &mut i32) {
    let Some(pairs) = pile.cubes.get(cube) else { return *least = repeats };
    // A quarter turn of the whole tower changes no repeats, so the first cube needs only half its ways.
    for way in (0..6).step_by(if cube == 0 { 2 } else { 1 }) {
        let repeats = repeats + surplus.add(pairs, way, 1);
        if repeats < *least {
            by_ways(pile, cube + 1, surplus, repeats, least);
        }
        surplus.add(pairs, way, -1);
    }
}

fn graph_count(cubes: &Cubes) -> u64 {
    count(cubes, Count::Graph, &Budget::new()).unwrap().lower.try_into().unwrap()
}

fn with_unknown(cubes: &Cubes, faces: usize, random: &mut Random) -> Cubes {
    let mut lines = Vec::from_iter(cubes.faces().iter().map(|cube| cubes.labels(cube).0));
    (0..faces).for_each(|_| lines[random.below(cubes.len())][random.below(6)] = "?");
    Cubes::new(cubes.order(), lines)
}

fn checked(cubes: &Cubes, solutions: Option<u64>) -> Repair {
    let found = repair(cubes, solutions, &Budget::new()).unwrap();
    let best = found.best.as_ref().unwrap();
    let is_known = |&(cube, face): &(usize, Face)| Some(cubes.faces()[cube][face]) != cubes.unknown();
    assert_eq!(found.answer(), Some(cubes.changes_to(&best.cubes).into_iter().filter(is_known).count()));
    assert!(best.cubes.unknown().is_none());
    assert!(best.cubes.colours().len() <= cubes.len().max(cubes.colours().len()));
    assert_eq!(
        best.tower.as_ref().map(|tower| tower.check(&best.cubes).is_ok()),
        (solutions != Some(0)).then_some(true)
    );
    solutions.inspect(|&wanted| assert_eq!(graph_count(&best.cubes), wanted));
    found
}

#[test]
fn it_agrees_with_trying_all_turnings() {
    let mut random = Random::new(1);
    for round in 0..240 {
        let size = 1 + round % 4;
        let colours = 1 + random.below(size + 1);
        let cubes = with_unknown(&random.cubes(size, colours), round % 3, &mut random);
        assert_eq!(checked(&cubes, None).lower, plain(&cubes), "{cubes:?}");
    }
}

#[test]
fn the_search_alone_finds_each_limit_that_can_be_kept() {
    let (mut random, budget) = (Random::new(2), Budget::new());
    let monitor = Monitor::new(&budget);
    for round in 0..300 {
        let size = 5 + round % 6;
        let cubes = random.cubes(size, size + 1 - round % 4);
        let pile = Palette::of(&with_unknown(&cubes, round % 2, &mut random)).1.pile();
        let mut least = i32::MAX;
        by_ways(&pile, 0, &mut repeats::Surplus::new(pile.colours), 0, &mut least);
        for limit in (least - 1).max(0)..=least {
            let found = Search::new(&pile).decide(limit, u64::MAX, &mut monitor.meter()).unwrap();
            assert_eq!(
                found.map(|assignment| assignment.repeats),
                (limit == least).then_some(least),
                "{cubes:?}"
            );
        }
    }
}

/// Sets with no colour in common, in which many cubes have a twin that lies another way.
fn groups_with_twins(random: &mut Random) -> Cubes {
    let mut lines = Vec::new();
    for group in 0..1 + random.below(3) {
        let size = 2 + random.below(3);
        let mut faces = Faces([0; 6]);
        for cube in 0..size {
            if cube == 0 || random.below(2) == 0 {
                faces = Faces([(); 6].map(|()| random.below(size)));
            }
            lines.push(random.tumble(&faces).0.map(|colour| format!("{group}-{colour}")));
        }
    }
    random.shuffle(&mut lines);
    Cubes::new(cubewright_core::FaceOrder::TOWER, lines)
}

#[test]
fn groups_add_up_and_twins_lose_no_way() {
    let (mut random, budget) = (Random::new(6), Budget::new());
    let monitor = Monitor::new(&budget);
    for round in 0..200 {
        let cubes = with_unknown(&groups_with_twins(&mut random), round % 2, &mut random);
        let pile = Palette::of(&cubes).1.pile();
        let mut least = i32::MAX;
        by_ways(&pile, 0, &mut repeats::Surplus::new(pile.colours), 0, &mut least);
        assert_eq!(checked(&cubes, None).lower, least as usize, "{cubes:?}");
        let found = Search::new(&pile).decide(least, u64::MAX, &mut monitor.meter()).unwrap();
        assert_eq!(found.map(|assignment| assignment.repeats), Some(least), "{cubes:?}");
    }
}

#[test]
fn the_table_has_the_count_after_each_repaint() {
    let (mut random, budget) = (Random::new(7), Budget::new());
    let monitor = Monitor::new(&budget);
    for round in 0..90 {
        let size = 1 + round % 6;
        let (palette, mut set) = Palette::of(&random.cubes(size, size + round / 6 % 3));
        if round % 4 == 0 {
            set.cubes[0] = set.cubes[size - 1];
        }
        let (mut table, first) = (selections::Selections::default(), random.below(size));
        assert!(table.count_repaints(&set, first, &mut monitor.meter()).unwrap());
        for (cube, face) in (first..size).flat_map(|cube| (0..6).map(move |face| (cube, face))) {
            let mut repainted = set.clone();
            for colour in 0..set.colours {
                repainted.cubes[cube].0[face] = Some(colour);
                assert_eq!(table.counts[cube][face][colour], graph_count(&palette.labelled(&repainted)));
            }
        }
    }
}

#[test]
fn the_bound_for_cubes_with_many_solutions_rules_out_no_repainting() {
    let (mut random, budget) = (Random::new(8), Budget::new());
    let mut answers = [0; 2];
    for round in 0..36 {
        let size = 3 + round % 3;
        let (palette, mut set) = Palette::of(&random.planted(size, size + 1 + round % 2, false));
        let wanted = [1, 0, 2, 5][round % 4];
        for repaints in 0..=2 {
            let expected = reaches(&mut set, &palette, 0, repaints, wanted);
            let found = Repaintings::new(&set, wanted).find(repaints, &mut Monitor::new(&budget).meter());
            assert_eq!(found.unwrap(), expected, "round {round}, {repaints} repaints");
            answers[usize::from(expected)] += 1;
            if expected {
                break;
            }
        }
    }
    assert!(answers.iter().all(|&sets| sets > 12), "{answers:?}");
}

/// Whether some so many repaints, from this face on, give the count. Unknown faces take every colour.
fn reaches(set: &mut Painting, palette: &Palette, face: usize, repaints: usize, wanted: u64) -> bool {
    let Some(old) = set.cubes.get(face / 6).map(|cube| cube.0[face % 6]) else {
        return graph_count(&palette.labelled(set)) == wanted;
    };
    let is_reached = (0..set.colours).any(|colour| {
        set.cubes[face / 6].0[face % 6] = Some(colour);
        let left = repaints.checked_sub(usize::from(old.is_some_and(|old| old != colour)));
        left.is_some_and(|left| reaches(set, palette, face + 1, left, wanted))
    });
    set.cubes[face / 6].0[face % 6] = old;
    is_reached
}

#[test]
fn a_number_of_solutions_takes_the_fewest_repaints_that_give_it() {
    let mut random = Random::new(3);
    for round in 0..60 {
        let (size, wanted) = (3 + round % 2, [1, 1, 0, 2, 3][round % 5]);
        let cubes = with_unknown(&random.cubes(size, size + round % 3 / 2), round % 4 / 3, &mut random);
        let (palette, mut set) = Palette::of(&cubes);
        let least = checked(&cubes, Some(wanted)).lower;
        assert!(least == 0 || !reaches(&mut set, &palette, 0, (least - 1).min(2), wanted), "{cubes:?}");
        let budget = Budget::new();
        assert!(Repaintings::new(&set, wanted).find(least, &mut Monitor::new(&budget).meter()).unwrap());
    }
    assert!(repair(&read::tower("RGBYRG").unwrap(), Some(1), &Budget::new()).is_err());
}

#[test]
fn an_unknown_face_could_be_just_the_colours_that_give_a_tower() {
    let mut random = Random::new(4);
    for _ in 0..30 {
        let cubes = with_unknown(&random.planted(5, 5, true), 1, &mut random);
        assert_eq!(checked(&cubes, None).lower, 0);
        let [CouldBe::Face { cube, face, labels }] = &could_be(&cubes, None, &Budget::new()).unwrap()[..]
        else {
            panic!()
        };
        let (palette, mut set) = Palette::of(&cubes);
        for (colour, label) in palette.labels.iter().enumerate() {
            set.cubes[*cube][*face] = Some(colour);
            let is_listed = labels.as_ref().is_none_or(|labels| labels.contains(label));
            assert_eq!(is_listed, graph_count(&palette.labelled(&set)) > 0);
        }
    }
    let lost = Cubes::new(cubewright_core::FaceOrder::TOWER, ["R", "G", "B", "?"].map(|label| [label; 6]));
    assert_eq!(
        could_be(&lost, None, &Budget::new()).unwrap(),
        [CouldBe::Cube { cube: 3, pairs: vec![["Y"; 4].map(String::from)] }]
    );
}

#[test]
fn a_stop_leaves_a_repair_and_bounds() {
    let cubes = Random::new(5).cubes(300, 300);
    let stopped = repair(&cubes, None, &Budget::new().time_limit(std::time::Duration::ZERO)).unwrap();
    let best = stopped.best.as_ref().unwrap();
    assert!(stopped.answer().is_none() && stopped.lower < best.repaints);
    assert_eq!(cubes.changes_to(&best.cubes).len(), best.repaints);
    best.tower.as_ref().unwrap().check(&best.cubes).unwrap();
}

#[test]
fn faces_that_the_colours_have_no_room_for_are_counted_before_any_search() {
    let cubes = Random::new(9).cubes(200, 100);
    let stopped = repair(&cubes, None, &Budget::new().time_limit(std::time::Duration::ZERO)).unwrap();
    assert_eq!(stopped.lower, 4 * 200 - 4 * 100);
}
