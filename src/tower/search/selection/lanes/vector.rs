//! Numbers with a value for each lane.

use fearless_simd::{i16x16, mask16x16, prelude::*};

/// It is the same on every machine, and so is the search.
pub const LANES: usize = 16;
pub const MOST_COLOURS: usize = 256;
/// The share that stands for all of a cube.
pub const WHOLE: i16 = 128;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Row(pub [i16; LANES]);

impl Row {
    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S) -> i16x16<S> {
        i16x16::from_slice(simd, &self.0)
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, values: i16x16<S>) {
        values.store_slice(&mut self.0);
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, values: i16x16<S>) {
        self.set(self.get(values.simd) + values);
    }
}

/// The lanes whose set of `kinds` has this one.
#[inline(always)]
pub fn is_in<S: Simd>(kinds: i16x16<S>, kind: usize) -> mask16x16<S> {
    (kinds & (1 << kind)).simd_gt(0)
}

/// Two rows for each colour. With one for every byte, no look-up needs a bounds check.
pub struct ByColour(pub Box<[[Row; 2]; MOST_COLOURS]>);

impl ByColour {
    pub fn new() -> ByColour {
        ByColour(vec![[Row::default(); 2]; MOST_COLOURS].try_into().ok().expect("the length is the array's"))
    }

    #[inline(always)]
    pub fn at(&mut self, colour: u8) -> &mut [Row; 2] {
        &mut self.0[usize::from(colour)]
    }
}
