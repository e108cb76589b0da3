//! Every selection, by trying each cube's three pairs as a person would.

use cubewright_core::{Axis, Colour, Cubes};
use serde::{Deserialize, Serialize};

/// The order in which an explanation takes a cube's pairs.
pub const AXES: [Axis; 3] = [Axis::FrontBack, Axis::LeftRight, Axis::UpDown];

/// With more cases than six cubes can have, the list is of no use to a reader.
const MOST_CASES: usize = 729;
/// Cases are still tried up to this many, since the selections among them may be few.
const MOST_TRIED: usize = 100_000;

/// A pair from each cube.
pub type Selection = Vec<Axis>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The picks are the selection at this position.
    Selection(usize),
    /// They have this colour more than twice.
    TooOften(Colour),
    /// There are only as many colours as cubes, so each is needed twice, and the other cubes lack this one.
    TooRare(Colour),
}

/// All choices that start with some picks, each a cube and one of its pairs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    pub picks: Vec<(usize, Axis)>,
    pub ending: Ending,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cases {
    pub selections: Vec<Selection>,
    /// Between them they cover every choice once. `None` if they are too many to read.
    pub cases: Option<Vec<Case>>,
}

struct Search<'a> {
    cubes: &'a Cubes,
    picks: Vec<(usize, Axis)>,
    found: Cases,
    tried: usize,
}

/// `None` if the selections are too many, or take too long to find.
pub fn all(cubes: &Cubes) -> Option<Cases> {
    let mut search = Search {
        cubes,
        picks: Vec::new(),
        found: Cases { selections: Vec::new(), cases: Some(Vec::new()) },
        tried: 0,
    };
    search.go_on()?;
    Some(search.found)
}

impl Search<'_> {
    fn unpicked(&self) -> impl Iterator<Item = usize> {
        (0..self.cubes.len()).filter(|&cube| self.picks.iter().all(|&(picked, _)| picked != cube))
    }

    fn fault(&self) -> Option<Ending> {
        let cubes = self.cubes;
        let mut faces = vec![0; cubes.colours().len()];
        for &(cube, axis) in &self.picks {
            for colour in &cubes.faces()[cube].pairs()[axis as usize] {
                faces[colour.index()] += 1;
            }
        }
        if let Some(colour) = cubes.colours().find(|colour| faces[colour.index()] > 2) {
            return Some(Ending::TooOften(colour));
        }
        // With a colour to spare, none is needed.
        if faces.len() != cubes.len() {
            return None;
        }
        for cube in self.unpicked().map(|cube| &cubes.faces()[cube]) {
            for (_, colour) in
                cube.0.iter().enumerate().filter(|&(face, colour)| !cube.0[..face].contains(colour))
            {
                faces[colour.index()] += 1 + usize::from(cube.pairs().contains(&[*colour; 2]));
            }
        }
        cubes.colours().find(|colour| faces[colour.index()] < 2).map(Ending::TooRare)
    }

    fn with_pick<T>(&mut self, pick: (usize, Axis), then: impl FnOnce(&mut Self) -> T) -> T {
        self.picks.push(pick);
        let outcome = then(self);
        self.picks.pop();
        outcome
    }

    fn go_on(&mut self) -> Option<()> {
        if let Some(fault) = self.fault() {
            return self.end(fault);
        }
        let unpicked: Vec<usize> = self.unpicked().collect();
        self.tried += 1 + unpicked.len() * self.cubes.len() / 8;
        if self.tried > MOST_TRIED {
            return None;
        }
        // The cube with the fewest pairs that fit keeps the list short.
        let fitting = |&cube: &usize| {
            AXES.into_iter()
                .filter(|&axis| self.with_pick((cube, axis), |next| next.fault().is_none()))
                .count()
        };
        let Some(cube) = unpicked.into_iter().min_by_key(fitting) else {
            let mut picks = self.picks.clone();
            picks.sort_unstable();
            self.found.selections.push(picks.into_iter().map(|(_, axis)| axis).collect());
            return self.end(Ending::Selection(self.found.selections.len() - 1));
        };
        AXES.into_iter().try_for_each(|axis| self.with_pick((cube, axis), Search::go_on))
    }

    fn end(&mut self, ending: Ending) -> Option<()> {
        self.found.cases.take_if(|cases| cases.len() == MOST_CASES);
        if let Some(cases) = &mut self.found.cases {
            cases.push(Case { picks: self.picks.clone(), ending });
        }
        (self.found.selections.len() <= MOST_CASES).then_some(())
    }
}
