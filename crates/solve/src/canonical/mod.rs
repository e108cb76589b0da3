//! A canonical numbering of the colours of some cubes, and the renamings that leave the cubes as they are.
//!
//! It is individualisation and refinement, as for graphs, with each cube kept whole. A graph library would need
//! some thirty vertices for each cube, which is slow for sorting millions of small puzzles.
//!
//! Colours are in ordered *cells* of those not yet told apart, and a colour's *rank* is the place where its
//! cell starts. Colours that no cube joins, except through colours that are told apart, are numbered separately.

mod refine;

use cubewright_core::budget::Stopped;
use cubewright_core::cube::least_look;
use cubewright_core::{Budget, Faces};
use refine::Refiner;

/// A renaming, as the colours that it moves and where to.
pub type Renaming = Vec<(u32, u32)>;

pub struct Canonical {
    /// The new number of each colour.
    pub ranks: Vec<u32>,
    /// The cubes in those numbers, each in its least turn, ascending.
    pub form: Vec<Faces<u32>>,
    /// Renamings that map the cubes onto themselves.
    pub symmetries: Vec<Renaming>,
}

/// The colours are 0 to `colours - 1`, and those in `fixed` are never renamed.
pub fn canonical(cubes: &[Faces<u32>], colours: usize, fixed: &[u32], mirrors: bool) -> Canonical {
    canonical_within(cubes, colours, fixed, mirrors, &Budget::new()).expect("nothing stops it")
}

pub fn canonical_within(
    cubes: &[Faces<u32>],
    colours: usize,
    fixed: &[u32],
    mirrors: bool,
    budget: &Budget,
) -> Result<Canonical, Stopped> {
    let mut ranks = vec![fixed.len() as u32; colours];
    for (&colour, rank) in fixed.iter().zip(0..) {
        ranks[colour as usize] = rank;
    }
    let mut search = Search {
        cubes,
        mirrors,
        budget,
        ranks,
        refiner: Refiner::new(colours, mirrors),
        symmetries: Vec::new(),
    };
    let piece = Piece { cubes: (0..cubes.len()).collect(), colours: (0..colours as u32).collect() };
    let form = search.number(&piece, Effort::Least)?;
    Ok(Canonical { ranks: search.ranks, form, symmetries: search.symmetries })
}

/// Some colours, with all the cubes that have them. The cubes' other colours each have a rank of their own.
#[derive(Default)]
struct Piece {
    cubes: Vec<usize>,
    colours: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    /// The numbering with the least form, which is canonical.
    Least,
    /// The first numbering. If two give the same form, that still shows a symmetry.
    Any,
}

struct Search<'a> {
    cubes: &'a [Faces<u32>],
    mirrors: bool,
    budget: &'a Budget,
    ranks: Vec<u32>,
    refiner: Refiner,
    symmetries: Vec<Renaming>,
}

/// Disjoint sets of colours.
struct Classes(Vec<u32>);

impl Classes {
    fn new(colours: usize) -> Classes {
        Classes((0..colours as u32).collect())
    }

    fn leader(&mut self, mut colour: u32) -> u32 {
        while self.0[colour as usize] != colour {
            self.0[colour as usize] = self.0[self.0[colour as usize] as usize];
            colour = self.0[colour as usize];
        }
        colour
    }

    fn join(&mut self, a: u32, b: u32) {
        let [a, b] = [a, b].map(|colour| self.leader(colour));
        self.0[a.max(b) as usize] = a.min(b);
    }
}

impl Search<'_> {
    fn rank(&self, colour: u32) -> u32 {
        self.ranks[colour as usize]
    }

    fn ranks_of(&self, piece: &Piece) -> Vec<u32> {
        piece.colours.iter().map(|&colour| self.rank(colour)).collect()
    }

    fn set_ranks(&mut self, piece: &Piece, ranks: &[u32]) {
        for (&colour, &rank) in piece.colours.iter().zip(ranks) {
            self.ranks[colour as usize] = rank;
        }
    }

    /// Gives each of the piece's colours a rank of its own, within its cell, and returns the form.
    fn number(&mut self, piece: &Piece, effort: Effort) -> Result<Vec<Faces<u32>>, Stopped> {
        let cells =
            self.refiner.refine(self.cubes, &piece.cubes, &piece.colours, &mut self.ranks, self.budget)?;
        if let Some(smallest) = cells.iter().min_by_key(|cell| cell.len()) {
            let parts = self.connected_parts(piece, &cells.concat());
            if parts.len() == 1 {
                return self.branch(piece, smallest, effort);
            }
            self.number_apart(parts, &cells, effort)?;
        }
        let look =
            |&cube: &usize| least_look(&self.cubes[cube].map(|colour| self.rank(colour)), self.mirrors);
        let mut form: Vec<Faces<u32>> = piece.cubes.iter().map(look).collect();
        form.sort_unstable();
        Ok(form)
    }

    fn connected_parts(&self, piece: &Piece, undecided: &[u32]) -> Vec<Piece> {
        let mut is_undecided = vec![false; self.ranks.len()];
        for &colour in undecided {
            is_undecided[colour as usize] = true;
        }
        let undecided_on =
            |cube: usize| self.cubes[cube].0.into_iter().filter(|&colour| is_undecided[colour as usize]);
        let mut classes = Classes::new(self.ranks.len());
        for &cube in &piece.cubes {
            for (a, b) in undecided_on(cube).zip(undecided_on(cube).skip(1)) {
                classes.join(a, b);
            }
        }
        let mut parts = std::collections::BTreeMap::<u32, Piece>::new();
        for &colour in undecided {
            parts.entry(classes.leader(colour)).or_default().colours.push(colour);
        }
        for &cube in &piece.cubes {
            if let Some(colour) = undecided_on(cube).next() {
                parts.entry(classes.leader(colour)).or_default().cubes.push(cube);
            }
        }
        parts.into_values().collect()
    }

    /// Numbers each part alone, and then shares out each cell's ranks among the parts in the order of their forms.
    fn number_apart(&mut self, parts: Vec<Piece>, cells: &[Vec<u32>], effort: Effort) -> Result<(), Stopped> {
        let starts: Vec<u32> = cells.iter().map(|cell| self.rank(cell[0])).collect();
        let mut numbered = Vec::new();
        for mut part in parts {
            let form = self.number(&part, effort)?;
            part.colours.sort_unstable_by_key(|&colour| self.rank(colour));
            numbered.push((form, part.colours));
        }
        numbered.sort_unstable();
        for ((form, colours), (next_form, next_colours)) in numbered.iter().zip(&numbered[1..]) {
            if effort == Effort::Least && form == next_form {
                self.symmetries
                    .push(colours.iter().zip(next_colours).flat_map(|(&a, &b)| [(a, b), (b, a)]).collect());
            }
        }
        let mut next_ranks = starts.clone();
        for colour in numbered.into_iter().flat_map(|(_, colours)| colours) {
            let cell = starts.partition_point(|&start| start <= self.rank(colour)) - 1;
            self.ranks[colour as usize] = next_ranks[cell];
            next_ranks[cell] += 1;
        }
        Ok(())
    }

    /// Tells each colour of a cell apart in turn, except those that a symmetry takes to one that was tried.
    fn branch(&mut self, piece: &Piece, cell: &[u32], effort: Effort) -> Result<Vec<Faces<u32>>, Stopped> {
        let before = self.ranks_of(piece);
        let attempt = |search: &mut Self, colour: u32, effort: Effort| {
            search.set_ranks(piece, &before);
            search.ranks[colour as usize] += cell.len() as u32 - 1;
            search.number(piece, effort)
        };
        if effort == Effort::Any {
            return attempt(self, cell[0], effort);
        }
        let mut orbits = Classes::new(self.ranks.len());
        let mut symmetries_seen = self.symmetries.len();
        let mut tried: Vec<u32> = Vec::new();
        let mut ranks_by_form = std::collections::BTreeMap::<_, Vec<u32>>::new();
        for &colour in cell {
            for &(from, to) in self.symmetries[symmetries_seen..].iter().flatten() {
                orbits.join(from, to);
            }
            symmetries_seen = self.symmetries.len();
            if tried.iter().any(|&earlier| orbits.leader(earlier) == orbits.leader(colour)) {
                continue;
            }
            // A first numbering often shows the symmetry at a fraction of the cost.
            let efforts: &[Effort] =
                if tried.is_empty() { &[Effort::Least] } else { &[Effort::Any, Effort::Least] };
            for &effort in efforts {
                let form = attempt(self, colour, effort)?;
                if let Some(ranks) = ranks_by_form.get(&form) {
                    self.symmetries.push(renaming(&piece.colours, &self.ranks_of(piece), ranks));
                    break;
                } else if effort == Effort::Least {
                    ranks_by_form.insert(form, self.ranks_of(piece));
                }
            }
            tried.push(colour);
        }
        let (form, ranks) = ranks_by_form.pop_first().expect("a cell has colours");
        self.set_ranks(piece, &ranks);
        Ok(form)
    }
}

/// Takes each colour to the one that has its rank in the other numbering.
fn renaming(colours: &[u32], ranks: &[u32], other_ranks: &[u32]) -> Renaming {
    let by_rank = |ranks: &[u32]| {
        let mut ranked: Vec<(u32, u32)> = ranks.iter().copied().zip(colours.iter().copied()).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, colour)| colour)
    };
    by_rank(ranks).zip(by_rank(other_ranks)).filter(|(from, to)| from != to).collect()
}
