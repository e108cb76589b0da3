//! Brute-force contest solutions that share nothing with cubewright: `solutions JOB FAULT`.

use std::collections::HashSet;

/// All that some permutations of a line generate.
fn generated(generators: &[[usize; 6]]) -> Vec<[usize; 6]> {
    let mut all = vec![[0, 1, 2, 3, 4, 5]];
    let mut next = 0;
    while let Some(&known) = all.get(next) {
        for turned in generators.iter().map(|generator| generator.map(|at| known[at])) {
            if !all.contains(&turned) {
                all.push(turned);
            }
        }
        next += 1;
    }
    all
}

fn fewest(standing: &mut Vec<[usize; 6]>, rest: &[[usize; 6]], turns: &[[usize; 6]], best: &mut usize) {
    let kept =
        |face: usize| standing.iter().map(|a| standing.iter().filter(|b| a[face] == b[face]).count()).max();
    let repaints: usize = (0..6).map(|face| standing.len() - kept(face).unwrap()).sum();
    if rest.is_empty() || repaints >= *best {
        *best = repaints.min(*best);
        return;
    }
    for turn in turns {
        standing.push(turn.map(|at| rest[0][at]));
        fewest(standing, &rest[1..], turns, best);
        standing.pop();
    }
}

fn repaint(mut words: &[&str], fault: &str) {
    let mirror = if fault == "mirrors" { [5, 1, 2, 3, 4, 0] } else { [0, 1, 2, 3, 4, 5] };
    let mut turns = generated(&[[4, 0, 2, 3, 5, 1], [3, 1, 0, 5, 4, 2], mirror]);
    turns.truncate(if fault == "short-table" { 23 } else { 48 });
    let mut best = usize::MAX;
    while let count @ 1.. = words[0].parse::<usize>().unwrap() {
        let names = &words[1..][..6 * count];
        let number = |name: &str| match fault {
            "sums-letters" => name.bytes().map(usize::from).sum(),
            _ => names.iter().position(|&other| other == name).unwrap(),
        };
        let cubes: Vec<[usize; 6]> =
            names.chunks(6).map(|cube| std::array::from_fn(|at| number(cube[at]))).collect();
        best = if fault == "not-reset" { best } else { usize::MAX };
        fewest(&mut vec![cubes[0]], &cubes[1..], &turns, &mut best);
        println!("{best}");
        words = &words[1 + 6 * count..];
    }
}

fn tower(words: &[&str], fault: &str) {
    let mut towers = HashSet::from([Vec::<[u8; 5]>::new()]);
    for (height, word) in words.iter().enumerate() {
        let turns = generated(&[[1, 2, 3, 0, 4, 5], [5, 1, 4, 3, 0, 2]]);
        let mut poses: Vec<[u8; 5]> =
            turns.iter().map(|turn| std::array::from_fn(|at| word.as_bytes()[turn[at]])).collect();
        poses.iter_mut().filter(|_| height < 3 || fault == "ignores-top").for_each(|pose| pose[4] = 0);
        let taller = towers.iter().flat_map(|tower| poses.iter().map(move |pose| (tower, pose)));
        let fitting = taller
            .filter(|(tower, pose)| tower.iter().all(|below| (0..4).all(|side| below[side] != pose[side])));
        towers = fitting.map(|(tower, &pose)| [tower.clone(), vec![pose]].concat()).collect();
    }
    let turned = |tower: &[[u8; 5]], by: usize| -> Vec<[u8; 5]> {
        tower
            .iter()
            .map(|cube| std::array::from_fn(|at| cube[if at < 4 { (at + by) % 4 } else { 4 }]))
            .collect()
    };
    let views: HashSet<_> = towers.iter().map(|tower| (0..4).map(|by| turned(tower, by)).min()).collect();
    match fault {
        "divides" => println!("{}", towers.len() / 4),
        "caps" => println!("{}", views.len().min(20)),
        _ => println!("{}", views.len()),
    }
}

fn block(words: &[&str], fault: &str) {
    let numbers: Vec<i64> = words.iter().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let die = &numbers[1..];
    let mut low = [0, 1, 2].map(|at| die[at].min(die[5 - at]));
    low.sort_unstable();
    let hidden = if fault == "hides-smallest" { die.iter().min() } else { die.iter().max() };
    let sum = match n {
        1 => die.iter().sum::<i64>() - hidden.unwrap(),
        2 if fault == "odd-at-two" => 4 * (low[0] + low[1] + low[2]),
        _ => {
            (n - 2) * (5 * n - 6) * low[0] + (8 * n - 12) * (low[0] + low[1]) + 4 * (low[0] + low[1] + low[2])
        }
    };
    println!("{}", if fault == "overflows" { i64::from(sum as i32) } else { sum });
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let solve = match arguments[1].as_str() {
        "repaint" => repaint,
        "tower" => tower,
        _ => block,
    };
    solve(&input.split_whitespace().collect::<Vec<_>>(), &arguments[2]);
}
