//! A contest problem as a package in Kattis's format. Its statement and programs are in this crate's `packages`.

use super::case::Case;
use super::{block, repaint, test_set, tower};
use cubewright_core::Job;

/// The format has no time limit. Kattis takes this many times the slowest accepted solution, in whole seconds.
const TIME_MULTIPLIER: f64 = 10.0;

struct Package {
    title: &'static str,
    uuid: &'static str,
    source: &'static str,
    statement: &'static str,
    validator: &'static str,
    solution: &'static str,
    /// A name for each wrong solution, and the text of the right one that it changes, before and after.
    slips: &'static [[&'static str; 3]],
}

const REPAINT: Package = Package {
    title: "Matching Cubes",
    uuid: "7d0c6f0e-52b1-4c57-9a43-3f1b8f6de2a1",
    source: "After Colored Cubes, ICPC Tokyo 2005",
    statement: include_str!("../packages/repaint.tex"),
    validator: include_str!("../packages/repaint.py"),
    solution: include_str!("../packages/repaint.cpp"),
    slips: &[
        ["allows_mirrors", "{2, 1, 5, 0, 4, 3}", "{2, 4, 5, 0, 1, 3}, {5, 1, 2, 3, 4, 0}"],
        ["missing_rotations", ", {2, 1, 5, 0, 4, 3}", ""],
        [
            "first_cube_is_target",
            "for (const Cube& candidate : held)",
            "for (const Cube& candidate : {held[0]})",
        ],
    ],
};

const TOWER: Package = Package {
    title: "Colourful Tower",
    uuid: "b8e4a2c9-0f67-4d1e-8c25-6a9d41e07b53",
    source: "After Pillar, Korean Olympiad in Informatics",
    statement: include_str!("../packages/tower.tex"),
    validator: include_str!("../packages/tower.py"),
    solution: include_str!("../packages/tower.cpp"),
    slips: &[
        ["ignores_top", " + tower.back()[TOP]", ""],
        ["sees_bottom", " + tower.back()[TOP]", " + tower.back()[TOP] + tower[0][5]"],
        ["never_turns_tower", "first < 4", "first < 1"],
    ],
};

const BLOCK: Package = Package {
    title: "Block of Dice",
    uuid: "e31f59d4-96ac-47b8-b0d2-58c7a3f2146e",
    source: "After Dice, Baekjoon Online Judge 1041",
    statement: include_str!("../packages/block.tex"),
    validator: include_str!("../packages/block.py"),
    solution: include_str!("../packages/block.cpp"),
    slips: &[
        ["hides_smallest", "std::max_element", "std::min_element"],
        ["overflows", "using Number = long long", "using Number = unsigned"],
        ["wrong_opposites", "die[5 - face]", "die[face + 3]"],
    ],
};

/// The files of a problem package in Kattis's format, each as its path and its text. `None` unless the job is
/// a contest problem.
pub fn kattis_package(job: Job) -> Option<Vec<(String, String)>> {
    match job {
        Job::Repaint => Some(files::<repaint::Input>(&REPAINT)),
        Job::Tower => Some(files::<tower::Input>(&TOWER)),
        Job::Block => Some(files::<block::Input>(&BLOCK)),
        _ => None,
    }
}

fn files<C: Case>(package: &Package) -> Vec<(String, String)> {
    let Package { title, uuid, source, .. } = package;
    let settings = format!(
        "name: {title}\nuuid: {uuid}\nsource: {source}\nlicense: permission\nrights_owner: The cubewright project\n\
         validation: default\nlimits:\n  memory: 128\n  time_multiplier: {TIME_MULTIPLIER}\n"
    );
    let mut files = vec![
        ("problem.yaml".into(), settings),
        (
            "problem_statement/problem.en.tex".into(),
            format!("\\problemname{{{title}}}\n\n{}", package.statement),
        ),
        ("input_validators/validate.py".into(), package.validator.into()),
        ("submissions/accepted/solution.cpp".into(), package.solution.into()),
        (".timelimit".into(), format!("{}\n", C::JUDGES_SECONDS)),
    ];
    if C::JUDGES_SECONDS > 1 {
        let seconds = (C::JUDGES_SECONDS as f64 - 0.25) / TIME_MULTIPLIER;
        let pace = include_str!("../packages/pace.cpp").replace("= 0;", &format!("= {seconds};"));
        files.push((
            "submissions/accepted/sets_time_limit.cpp".into(),
            format!("{}\n{pace}", package.solution),
        ));
    }
    for [name, right, wrong] in package.slips {
        files.push((format!("submissions/wrong_answer/{name}.cpp"), package.solution.replace(right, wrong)));
    }
    // A package may not have one input twice.
    let mut seen = std::collections::HashSet::new();
    for test in test_set::tests::<C>().into_iter().filter(|test| seen.insert(test.input.clone())) {
        let group = if test.name.contains("-sample") { "sample" } else { "secret" };
        files.push((format!("data/{group}/{}.in", test.name), test.input));
        files.push((format!("data/{group}/{}.ans", test.name), test.output));
    }
    files
}
