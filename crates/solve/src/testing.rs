//! Results as JSON, written apart from the real writer, for the tests that put a solver's work to the checker.

use crate::tower::{self, Obstacle, Tower};
use crate::{block, repaint};
use cubewright_core::{Cubes, Face, Faces};
use serde_json::{Value, json};

fn by_face(labels: Faces<impl ToString>) -> Value {
    Face::ALL.iter().map(|&face| (face.to_string(), labels[face].to_string())).collect()
}

fn solutions(cubes: &Cubes, tower: &Option<Tower>) -> Vec<Value> {
    let stack = |tower: &Tower| {
        let standing = cubes.faces().iter().zip(&tower.rotations);
        let turned = standing
            .map(|(cube, turn)| json!({"faces": by_face(cubes.labels(&turn.apply(cube))), "turns": turn}));
        json!({"cubes": Vec::from_iter(turned)})
    };
    tower.iter().map(stack).collect()
}

pub fn tower_result(cubes: &Cubes, solution: &tower::Solution) -> Value {
    json!({
        "job": "tower",
        "exact": true,
        "answer": solution.answer().unwrap().to_string(),
        "count": solution.count,
        "first": solution.count.is_none(),
        "solutions": solutions(cubes, &solution.tower),
    })
}

pub fn obstacle_result(cubes: &Cubes, obstacle: &Obstacle) -> Value {
    json!({
        "job": "obstacle",
        "exact": obstacle.exact,
        "answer": obstacle.cubes.len().to_string(),
        "obstacle": Vec::from_iter(obstacle.cubes.iter().map(|cube| cube + 1)),
        "solutions": solutions(cubes, &obstacle.tower),
    })
}

pub fn repaint_result(cubes: &Cubes, solution: &repaint::Solution) -> Value {
    let fitted = |cube| {
        let repaint::Fit { rotation, repaint } = solution.fit(cube);
        let faces = by_face(cubes.labels(&rotation.apply(cube)));
        json!({"faces": faces, "turns": rotation.turns(), "mirrored": rotation.is_mirrored(), "repaint": repaint})
    };
    json!({
        "job": "repaint",
        "exact": true,
        "answer": solution.answer().unwrap().to_string(),
        "target": by_face(cubes.labels(&solution.target)),
        "cubes": Vec::from_iter(cubes.faces().iter().map(fitted)),
        "mirrors": solution.options.mirrors,
    })
}

pub fn block_result(problem: &block::Problem, solution: &block::Solution) -> Value {
    let group = |&block::Group { die, cells, pattern, rotation }: &block::Group| {
        let faces = by_face(rotation.apply(&problem.dice()[die].faces));
        json!({"die": die + 1, "cells": cells.to_string(), "visible": pattern, "faces": faces, "turns": rotation})
    };
    let price =
        |(pattern, price): &(block::Pattern, i64)| json!({"visible": pattern, "price": price.to_string()});
    json!({
        "job": "block",
        "exact": true,
        "answer": solution.sum.to_string(),
        "groups": Vec::from_iter(solution.groups.iter().map(group)),
        "prices": Vec::from_iter(solution.prices.iter().map(price)),
        "max": solution.options.max,
        "table": solution.options.table,
    })
}
