//! Numbers with a value for each lane.

use fearless_simd::{i16x32, mask16x32, prelude::*};

/// It is the same on every machine, and so is the search.
pub const LANES: usize = 32;
/// The share that stands for all of a cube.
pub const WHOLE: i16 = 128;

pub type Vector<S> = i16x32<S>;
pub type Mask<S> = mask16x32<S>;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row(pub [i16; LANES]);

impl Row {
    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::from_slice(simd, &self.0)
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, values: Vector<S>) {
        values.store_slice(&mut self.0);
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, values: Vector<S>) {
        self.set(self.get(values.simd) + values);
    }
}

/// The lanes whose set of `kinds` has this one.
#[inline(always)]
pub fn is_in<S: Simd>(kinds: Vector<S>, kind: usize) -> Mask<S> {
    (kinds & (1 << kind)).simd_gt(0)
}

/// A colour's two rows in [`Scales`].
pub const WEIGHT: usize = 0;
pub const MISSING: usize = LANES;

pub const MOST_COLOURS: usize = (1 << u16::BITS) / (2 * LANES);
const NUMBERS: usize = (MOST_COLOURS + 1) * 2 * LANES;

/// Where a colour's rows start. No value of it needs a bounds check, or any arithmetic.
#[derive(Clone, Copy, Default)]
pub struct Slot(u16);

impl Slot {
    #[inline(always)]
    pub fn of(colour: usize) -> Slot {
        Slot((colour * 2 * LANES) as u16)
    }
}

/// By colour: its [`WEIGHT`], and what is [`MISSING`] of its quota after the shares. The innermost loop uses it.
pub struct Scales(Vec<i16>);

impl Scales {
    pub fn new() -> Scales {
        Scales(vec![0; NUMBERS + LANES])
    }

    #[inline(always)]
    pub fn rows(&mut self) -> Rows<'_> {
        let start = self.0.as_ptr().addr().wrapping_neg() % align_of::<Row>() / size_of::<i16>();
        Rows(self.0[start..].first_chunk_mut().expect("there is room to align it"))
    }
}

pub struct Rows<'a>(&'a mut [i16; NUMBERS]);

impl Rows<'_> {
    #[inline(always)]
    pub fn at(&mut self, Slot(start): Slot, row: usize) -> &mut [i16] {
        &mut self.0[usize::from(start) + row..][..LANES]
    }

    #[inline(always)]
    pub fn get<S: Simd>(&mut self, simd: S, slot: Slot, row: usize) -> Vector<S> {
        Vector::from_slice(simd, self.at(slot, row))
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, slot: Slot, row: usize, values: Vector<S>) {
        values.store_slice(self.at(slot, row));
    }
}
