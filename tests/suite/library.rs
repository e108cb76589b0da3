//! The library with a caller's own data: nothing panics, and everything can be stored.

use cubewright::ask::{Answer, Puzzle, Question};
use cubewright::block::{self, Die, Problem, Shape, Solid};
use cubewright::picture::Picture;
use cubewright::report::{Report, Style};
use cubewright::same::Verdict;
use cubewright::tower::{self, Count, Tower};
use cubewright::{Budget, Cubes, FaceOrder, Faces, Language, Rotation, read, repaint};
use cubewright_answer::ask::Game;
use cubewright_solve::tower::{Hint, hint};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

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

#[test]
fn no_cubes_need_no_repaints() {
    let none = Cubes::new(FaceOrder::REPAINT, Vec::<[&str; 6]>::new());
    let answer = Question::repaint(repaint::Options::new()).ask(none.clone(), &Budget::new()).unwrap();
    assert_eq!(answer.value(), Some(0.into()));
    assert!(STYLES.iter().all(|&style| answer.text(style).ends_with('\n')));
    assert_eq!(Picture::of(&answer).svg_pages().len(), 1);
    let mut stacked = tower::first(&classic(), &Budget::new()).unwrap();
    stacked.tower = None;
    assert_eq!(Picture::of(&Report::tower(&none, &stacked)).svg_pages().len(), 1);
    assert!(Game::new(&none, []).hint(&Budget::new()).is_err());
}

#[test]
fn a_solution_that_does_not_fit_its_problem_is_refused() {
    let (cubes, small, budget) = (classic(), read::tower("RRRRRR").unwrap(), Budget::new());
    let mismatched = Report::tower(&small, &tower::count(&cubes, Count::Views, &budget).unwrap());
    assert_eq!(mismatched.refusal().unwrap().cause(), "the solution is not this problem's own");
    assert_eq!((mismatched.value(), mismatched.is_exact()), (None, false));
    assert!(Picture::of(&mismatched).svg_pages().all(|page| page.contains("Nothing is drawn")));
    assert_eq!(cubes.subset(&[1, 9]).len(), 1);
    assert_eq!(small.label(cubes.colours().last().unwrap()), "");

    let (of_small, block) = (json!(small), Question::block(block::Options::new()));
    let damages = [
        (Question::repaint(Default::default()), "/found/Repaint/0", of_small.clone()),
        (Question::tower(None), "/found/Tower/0", of_small),
        (Question::obstacle(), "/found/Obstacle/1/cubes", json!([99])),
        (block.clone(), "/found/Block/1/groups/0/die", json!(7)),
        (block.clone(), "/found/Block/1/groups/0/cells", json!(u64::MAX)),
        (block.clone(), "/found/Block/1/groups", json!([])),
    ];
    for (question, place, damage) in damages {
        let puzzle: Puzzle = if question == block { dice().into() } else { cubes.clone().into() };
        let mut stored = json!(question.ask(puzzle, &budget).unwrap());
        assert!(serde_json::from_str::<Answer>(&stored.to_string()).is_ok());
        *stored.pointer_mut(place).unwrap() = damage;
        let error = serde_json::from_str::<Answer>(&stored.to_string()).unwrap_err();
        assert!(error.to_string().contains("not this problem's own"), "{place}: {error}");
    }

    let mut plan = block::solve(&dice(), block::Options::new());
    plan.groups.clear();
    block::each_placed(&dice(), &plan, |placed| panic!("{placed:?} has no die"));
    assert!(cubewright_solve::block::abridged([0, 5, 5], &plan).is_empty());
}

#[test]
fn an_answer_has_the_verdict_of_same_and_the_explanation() {
    let budget = &Budget::new();
    let schossow = read::tower("HCSDSC DDCSHH CSHHSD SHDCCC").unwrap();
    let compared = Question::same(Some(schossow)).ask(classic(), budget).unwrap();
    assert_eq!((compared.verdict(), compared.explanation().is_none()), (Some(Verdict::Equivalent), true));
    let explained = Question::explain().ask(classic(), budget).unwrap();
    assert_eq!(explained.explanation().unwrap().selections().map(<[_]>::len), Some(3));
    assert_eq!(explained.verdict(), None);
}

#[test]
fn a_language_for_one_call_is_on_its_own_thread_and_ends_with_it() {
    let answer = Question::tower(None).ask(classic(), &Budget::new()).unwrap();
    let english = answer.text(Style::Show);
    Language::Korean.during(|| {
        assert!(answer.text(Style::Show).contains("큐브"));
        assert_eq!(Language::English.during(|| answer.text(Style::Show)), english);
        assert_eq!(std::thread::spawn(Language::current).join().unwrap(), Language::English);
        assert_eq!(Language::current(), Language::Korean);
    });
    assert!(
        std::panic::catch_unwind(|| Language::Korean.during(|| std::panic::resume_unwind(Box::new(()))))
            .is_err()
    );
    assert_eq!(answer.text(Style::Show), english);
}

#[test]
fn a_tower_of_ones_own_is_checked_and_hints_lead_to_a_solution() {
    let cubes = classic();
    let mut now = Tower::new([Rotation::IDENTITY; 4]);
    let fault = |tower: &Tower| tower.check(&cubes).unwrap_err().cause();
    assert!(fault(&now).contains("twice"), "{}", fault(&now));
    assert!(fault(&Tower::new([])).contains("there are 4"));
    assert!(fault(&Tower::new([Rotation::IDENTITY.mirrored(); 4])).contains("cube 1 is a mirror image"));
    for _ in 0..4 {
        if let Hint::Turn { cube, turn, .. } = hint(&cubes, &now, &[], &Budget::new()).unwrap() {
            now.rotations[cube] = now.rotations[cube].then(turn);
        }
    }
    assert_eq!((now.check(&cubes), hint(&cubes, &now, &[], &Budget::new())), (Ok(()), Ok(Hint::Solved)));
    assert_eq!(hint(&read::tower("RRRRRR RRRRRR").unwrap(), &now, &[], &Budget::new()), Ok(Hint::Unsolvable));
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
