//! The library with a caller's own data: nothing panics, and everything can be stored.

use cubewright::block::{self, Die, Problem, Shape, Solid};
use cubewright::picture::{Paper, Picture};
use cubewright::report::{Report, Style};
use cubewright::tower::{self, Count, Hint, Tower, TowerError};
use cubewright::{Budget, Cubes, FaceOrder, Faces, Rotation, read, repaint};
use serde::{Serialize, de::DeserializeOwned};

const STYLES: [Style; 3] = [Style::Answer, Style::Show, Style::Json];

fn classic() -> Cubes {
    read::tower(include_str!("../../samples/instant-insanity.in")).unwrap()
}

fn dice() -> Problem {
    let shape = Shape::new([[0, 0, 0], [2, 0, 0], [2, 1, 40]]).unwrap();
    Problem::new(
        Solid::Shape(shape),
        vec![Die::new(Faces([1, 2, 3, 4, 5, 6])).with_supply(1), Die::new(Faces([9; 6]))],
    )
    .unwrap()
}

#[track_caller]
fn is_refused(report: Report) {
    for style in STYLES {
        assert_eq!(
            report.write(style, &mut Vec::new()).unwrap_err().kind(),
            std::io::ErrorKind::InvalidInput
        );
    }
    assert!(Picture::of(&report).svg_pages().all(|page| page.contains("Nothing is drawn")));
}

#[test]
fn no_cubes_need_no_repaints() {
    let none = Cubes::new(FaceOrder::REPAINT, Vec::<[&str; 6]>::new());
    let solution = repaint::solve(&none, repaint::Options::new(), &Budget::new());
    assert_eq!(solution.answer(), Some(0));
    for style in STYLES {
        Report::repaint(&none, &solution).write(style, &mut Vec::new()).unwrap();
    }
    assert_eq!(Picture::of(&Report::repaint(&none, &solution)).svg_pages().len(), 1);
    assert_eq!(Picture::nets(&none, Some(&Tower::new([])), Paper::A4).svg_pages().len(), 1);
    let mut stacked = tower::first(&classic(), &Budget::new()).unwrap();
    stacked.tower = None;
    assert_eq!(Picture::of(&Report::tower(&none, &stacked)).svg_pages().len(), 1);
    assert!(tower::hint(&none, &Tower::new([]), &[], &Budget::new()).is_err());
}

#[test]
fn a_solution_that_does_not_fit_its_problem_is_refused() {
    let cubes = classic();
    let small = read::tower("RRRRRR").unwrap();
    let budget = Budget::new();
    is_refused(Report::repaint(&small, &repaint::solve(&cubes, repaint::Options::new(), &budget)));
    let counted = tower::count(&cubes, Count::Views, &budget).unwrap();
    is_refused(Report::tower(&small, &counted));
    let mut obstacle = tower::obstacle(&cubes, &budget).unwrap();
    obstacle.cubes = vec![usize::MAX];
    is_refused(Report::obstacle(&cubes, &obstacle));
    assert_eq!(cubes.subset(&[1, 9]).len(), 1);
    assert_eq!(small.label(cubes.colours().last().unwrap()), "");

    let problem = dice();
    let changes: [fn(&mut block::Solution); 3] =
        [|plan| plan.groups[0].die = 7, |plan| plan.groups[0].cells = u128::MAX, |plan| plan.groups.clear()];
    for change in changes {
        let mut plan = block::solve(&problem, block::Options::new());
        change(&mut plan);
        is_refused(Report::block(&problem, &plan, None));
        block::each_placed(&problem, &plan, |_| {});
        assert!(block::abridged([0, 5, 5], &plan).is_empty());
    }
}

#[test]
fn a_tower_of_ones_own_is_checked_and_hints_lead_to_a_solution() {
    let cubes = classic();
    let mut now = Tower::new([Rotation::IDENTITY; 4]);
    assert!(matches!(now.check(&cubes), Err(TowerError::Repeated { .. })));
    assert!(matches!(Tower::new([]).check(&cubes), Err(TowerError::Height { .. })));
    assert!(matches!(
        Tower::new([Rotation::IDENTITY.mirrored(); 4]).check(&cubes),
        Err(TowerError::Mirrored { cube: 0 })
    ));
    for _ in 0..4 {
        if let Hint::Turn { cube, turn, .. } = tower::hint(&cubes, &now, &[], &Budget::new()).unwrap() {
            now.rotations[cube] = now.rotations[cube].then(turn);
        }
    }
    assert_eq!(
        (now.check(&cubes), tower::hint(&cubes, &now, &[], &Budget::new())),
        (Ok(()), Ok(Hint::Solved))
    );
    assert_eq!(
        tower::hint(&read::tower("RRRRRR RRRRRR").unwrap(), &now, &[], &Budget::new()),
        Ok(Hint::Unsolvable)
    );
}

#[track_caller]
fn comes_back<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(value: T) {
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
}

#[test]
fn problems_and_solutions_come_back_from_serde() {
    let cubes = classic();
    let budget = Budget::new();
    comes_back(repaint::solve(&cubes, repaint::Options::new().mirrors(true), &budget));
    comes_back(tower::count(&cubes, Count::Sides, &budget).unwrap());
    comes_back(tower::obstacle(&cubes, &budget).unwrap());
    comes_back(tower::design(tower::Request::new(4, 1), &budget).unwrap());
    comes_back(block::solve(&dice(), block::Options::new()));
    comes_back(dice());
    comes_back(cubes);
    assert!(
        serde_json::from_str::<Problem>(r#"{"solid":{"box":[2,2,2]},"dice":[],"order":"FRDULB"}"#).is_err()
    );
    assert!(serde_json::from_str::<Shape>(r#"{"size":[1,1,1],"cells":[[0,5,0]]}"#).is_err());
    assert!(
        Count::ALL.iter().all(|count| count.to_string().parse() == Ok(*count))
            && "bogus".parse::<Count>().is_err()
    );
    let Solid::Shape(shape) = dice().solid().clone() else { unreachable!() };
    assert_eq!(shape.iter().collect::<Vec<_>>(), [[0, 0, 0], [2, 0, 0], [2, 1, 40]]);
}
