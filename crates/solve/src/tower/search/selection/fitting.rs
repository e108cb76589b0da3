//! Fits the branching weights with a plain evolution strategy, and prints them. It takes some minutes:
//!
//! `cargo test --release -p cubewright-solve fit_ -- --ignored --nocapture`

use super::lanes::scoring::{FITTED, Weights};
use super::{Goal, SelectionSearch};
use crate::tower::model::group::Group;
use crate::tower::search::outcome::NodeLimit;
use cubewright_core::budget::Monitor;
use cubewright_core::random::Random;
use cubewright_core::{Budget, Colour, Faces};
use fearless_simd::Level;
use std::cell::Cell;

const GENERATIONS: usize = 120;
/// Each is a step and its opposite, tried on the same new towers.
const PROBES: usize = 12;
const TOWERS: usize = 5;
const CUBES: usize = 54;

/// Each colour is on six faces.
fn tower(random: &mut Random, cubes: usize) -> Group {
    let mut faces: Vec<Colour> = (0..6 * cubes as u32).map(|face| Colour(face / 6)).collect();
    random.shuffle(&mut faces);
    Group::whole(&faces.as_chunks().0.iter().copied().map(Faces).collect::<Vec<_>>())
}

impl Weights {
    fn entries(&mut self) -> impl Iterator<Item = &mut f32> {
        self.colour.as_flattened_mut().as_flattened_mut().iter_mut().chain(self.option.as_flattened_mut())
    }
}

/// The mean logarithm of the work, which unlike time is the same in every run.
fn cost(weights: Weights, towers: &[Group]) -> f32 {
    let work = |group: &Group| {
        let budget = Budget::new();
        let monitor = Monitor::new(&budget);
        let mut meter = monitor.meter();
        let mut search = SelectionSearch::new(group, Goal::All, Level::new());
        if let Some(plan) = &mut search.plan {
            plan.weights = weights;
        }
        search.search(NodeLimit::Unlimited, &Cell::new(0), &mut meter, &mut |_, _| Ok(())).unwrap();
        (meter.spent() as f32 + 1e4).ln()
    };
    towers.iter().map(work).sum::<f32>() / towers.len() as f32
}

#[test]
#[ignore = "a tool, which takes minutes"]
fn fit_the_weights() {
    let mut random = Random::new(1);
    let mut weights = FITTED;
    for generation in 0..GENERATIONS {
        let rate = 40.0 * (1.0 - generation as f32 / GENERATIONS as f32);
        let centre = weights;
        for _ in 0..PROBES {
            let towers: Vec<Group> = (0..TOWERS).map(|_| tower(&mut random, CUBES)).collect();
            let mut size = centre;
            let step: Vec<f32> = size
                .entries()
                .map(|weight| (1.0 + weight.abs() / 12.0) * [-1.0, 1.0][random.below(2)])
                .collect();
            let moved = |mut weights: Weights, by: f32| {
                for (weight, step) in weights.entries().zip(&step) {
                    *weight += by * step;
                }
                weights
            };
            let gain = cost(moved(centre, -1.0), &towers) - cost(moved(centre, 1.0), &towers);
            weights = moved(weights, rate * gain / (4 * PROBES) as f32);
        }
    }
    let unseen: Vec<Group> = (0..100).map(|_| tower(&mut random, CUBES)).collect();
    let ratio = (cost(weights, &unseen) - cost(FITTED, &unseen)).exp();
    println!("{weights:.1?} takes {ratio:.2} of the work on other towers");
    assert!(ratio < 1.05, "the fit made the weights worse");
}
