//! Random colours for faces. The order of the draws is part of each family's definition.

use cubewright_core::random::Random;
use cubewright_core::{Face, FaceOrder, Rotation};

pub type Line = [usize; 6];

pub struct Dealer {
    pub random: Random,
    rotations: Vec<Rotation>,
}

impl Dealer {
    pub fn new(seed: u64) -> Dealer {
        Dealer { random: Random::new(seed), rotations: rotations() }
    }

    /// The colours in turn until there are enough cards, shuffled.
    pub fn deck(&mut self, colours: usize, cards: usize) -> Vec<usize> {
        let mut deck: Vec<usize> = (0..cards).map(|card| card % colours).collect();
        self.random.shuffle(&mut deck);
        deck
    }

    /// A deck, six cards to a cube.
    pub fn lines(&mut self, colours: usize, cubes: usize) -> Vec<Line> {
        self.deck(colours, 6 * cubes).as_chunks().0.to_vec()
    }

    pub fn line(&mut self, colours: usize) -> Line {
        [(); 6].map(|()| self.random.below(colours))
    }

    pub fn tumble(&mut self, order: FaceOrder, line: Line) -> Line {
        order.list(&self.rotations[self.random.below(24)].apply(&order.arrange(line)))
    }
}

/// The rotations in a fixed order that is part of each instance's definition.
fn rotations() -> Vec<Rotation> {
    let turns = [Rotation::bringing(Face::U, Face::L), Rotation::bringing(Face::F, Face::D)];
    let mut found = vec![Rotation::IDENTITY];
    for from in 0..24 {
        for next in turns.map(|turn| found[from].then(turn.expect("the faces are neighbours"))) {
            if !found.contains(&next) {
                found.push(next);
            }
        }
    }
    found
}
