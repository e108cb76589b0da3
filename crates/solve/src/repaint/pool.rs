//! The cubes as the search sees them: colours ranked by frequency, and equal cubes merged.

use cubewright_core::budget::{Meter, Stopped};
use cubewright_core::{Colour, Cubes, Face, Faces, Rotation};
use foldhash::HashMap;

/// How often each colour occurs.
pub struct Frequencies {
    /// Colours with the number of cubes that hold them, the most held first.
    pub ranked: Vec<(Colour, u32)>,
    /// `most_kept[k]` bounds what any k faces of a target keep.
    pub most_kept: [u32; 7],
}

impl Frequencies {
    pub fn of(cubes: &Cubes, meter: &mut Meter) -> Result<Frequencies, Stopped> {
        // The k-th use of a colour in a target is only kept by cubes that hold it k times.
        // A table for each k, since the memory of one that stays 0 is never touched.
        let mut holding = [(); 6].map(|()| vec![0u32; cubes.colours().len()]);
        for cube in cubes.faces() {
            meter.work(30)?;
            for (face, colour) in cube.0.iter().enumerate() {
                holding[cube.0[..face].iter().filter(|&other| other == colour).count()][colour.index()] += 1;
            }
        }
        let mut largest = [0; 6];
        for &count in holding.iter().flatten() {
            if count > largest[5] {
                largest[5] = count;
                largest.sort_unstable_by(|a, b| b.cmp(a));
            }
        }
        let mut ranked: Vec<_> = cubes.colours().map(|colour| (colour, holding[0][colour.index()])).collect();
        ranked.sort_unstable_by_key(|&(colour, holders)| (std::cmp::Reverse(holders), colour));
        Ok(Frequencies { ranked, most_kept: std::array::from_fn(|k| largest[..k].iter().sum()) })
    }
}

/// Distinct cubes over the commonest colours, which are called by their rank. Other colours are blank.
pub struct Pool {
    /// Each cube with the number of input cubes that it stands for.
    pub cubes: Vec<(Faces<u32>, u32)>,
    /// The number of input cubes that hold each colour, descending.
    pub holders: Vec<u32>,
    pub mirrors: bool,
}

impl Pool {
    pub const BLANK: u32 = u32::MAX;

    pub fn new(
        cubes: &Cubes,
        ranked: &[(Colour, u32)],
        mirrors: bool,
        meter: &mut Meter,
    ) -> Result<Pool, Stopped> {
        let mut rank = vec![Pool::BLANK; cubes.colours().len()];
        for (position, (colour, _)) in ranked.iter().enumerate() {
            rank[colour.index()] = position as u32;
        }
        let bringing_up: [Vec<Rotation>; 6] = Face::ALL
            .map(|face| Rotation::symmetries(mirrors).filter(|r| r.source(Face::U) == face).collect());
        let canonical = |cube: Faces<u32>| {
            let lowest = cube.0.into_iter().min().unwrap_or(Pool::BLANK);
            let mut least = cube;
            for face in (0..6).filter(|&face| cube.0[face] == lowest) {
                for rotation in &bringing_up[face] {
                    least = least.min(rotation.apply(&cube));
                }
            }
            least
        };
        let base = ranked.len() + 1;
        let mut weights = HashMap::default();
        let spellings = base.saturating_pow(6);
        if spellings <= (8 * cubes.len()).min(1 << 23) {
            // With few colours, equal lines are counted first, so that each is turned only once.
            let mut counts = vec![0u32; spellings];
            for cube in cubes.faces() {
                meter.work(20)?;
                // A line's code has a digit for each face: 0 for a blank, or else one more than the colour's rank.
                let mut code = 0;
                for colour in cube.0 {
                    code = code * base + rank[colour.index()].wrapping_add(1) as usize;
                }
                counts[code] += 1;
            }
            for (code, count) in (0u32..).zip(counts).filter(|&(_, count)| count > 0) {
                meter.work(100)?;
                let cube = Faces([5, 4, 3, 2, 1, 0])
                    .map(|place| (code / (base as u32).pow(place) % base as u32).wrapping_sub(1));
                *weights.entry(canonical(cube)).or_insert(0) += count;
            }
        } else {
            // Sized at once, because growing a large table would hold up a stop.
            weights.reserve(cubes.len().min(spellings / 16));
            for cube in cubes.faces() {
                meter.work(100)?;
                let cube = cube.map(|colour| rank[colour.index()]);
                if cube.0 != [Pool::BLANK; 6] {
                    *weights.entry(canonical(cube)).or_insert(0) += 1;
                }
            }
        }
        let holders = ranked.iter().map(|&(_, holders)| holders).collect();
        Ok(Pool { cubes: weights.into_iter().collect(), holders, mirrors })
    }

    /// The cubes that hold a colour.
    pub fn holding(&self, colour: u32) -> Pool {
        let cubes = self.cubes.iter().copied().filter(|(cube, _)| cube.0.contains(&colour)).collect();
        Pool { cubes, holders: self.holders.clone(), mirrors: self.mirrors }
    }

    pub fn colours(&self) -> usize {
        self.holders.len()
    }
}

/// How many cubes have two given colours on opposite faces.
pub struct Opposites {
    colours: usize,
    /// A square table, or empty if there are too many colours for one.
    table: Vec<u32>,
    /// Each colour's greatest entry.
    pub most: Vec<u32>,
}

impl Opposites {
    const MOST_TABULATED: usize = 2048;

    pub fn new(pool: &Pool, meter: &mut Meter) -> Result<Opposites, Stopped> {
        let colours = pool.colours();
        if colours > Opposites::MOST_TABULATED {
            return Ok(Opposites { colours, table: Vec::new(), most: pool.holders.clone() });
        }
        let mut table = vec![0; colours * colours];
        for (cube, weight) in &pool.cubes {
            meter.work(30)?;
            let pairs = cube.pairs().map(|[a, b]| (a.min(b) as usize, a.max(b) as usize));
            for (axis, &(a, b)) in pairs.iter().enumerate() {
                if b < colours && !pairs[..axis].contains(&(a, b)) {
                    table[a * colours + b] += weight;
                    table[b * colours + a] = table[a * colours + b];
                }
            }
        }
        let most = table.chunks(colours).map(|row| row.iter().copied().max().unwrap_or(0)).collect();
        Ok(Opposites { colours, table, most })
    }

    /// An upper bound, exact where there is a table.
    #[inline]
    pub fn at_most(&self, a: usize, b: usize) -> u32 {
        self.table.get(a * self.colours + b).copied().unwrap_or(self.most[b])
    }
}
