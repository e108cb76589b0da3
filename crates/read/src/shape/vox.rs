//! A shape from a MagicaVoxel file. Voxels are streamed from the file, so that memory follows the
//! shape's bounding box and never a size that the file claims. That is why it is written here: the crates for
//! this format load every voxel first.

use super::scene::{Node, Scene, Transform};
use cubewright_core::block::limits::{empty_shape, shape_too_large};
use cubewright_core::block::{Shape, ShapeBuilder};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::text::quoted;
use cubewright_core::{Error, ErrorKind};
use std::io::{BufReader, Read, Seek, SeekFrom};

const MOST_VOXELS_PLACED: u64 = 1 << 31;
const LONGEST_NODE: u64 = 16 << 20;

pub fn damaged(at: u64, what: Phrase) -> Error {
    Error::new(message!("vox-damaged", at, cause = what)).expecting(Phrase("expected-vox"))
}

fn unsupported(at: u64, id: [u8; 4]) -> Error {
    let chunk = quoted(&String::from_utf8_lossy(&id));
    Error::new(message!("vox-compressed", chunk, at))
        .expecting(Phrase("expected-plain-vox"))
        .of_kind(ErrorKind::Unsupported)
}

struct Model {
    size: [u32; 3],
    /// Where its voxels start in the file, and how many there are.
    start: u64,
    voxels: u64,
}

/// A file that can be read more than once.
pub trait File: Read + Seek {}
impl<F: Read + Seek> File for F {}

pub fn read(input: &mut dyn File) -> Result<Shape, Error> {
    let mut input = BufReader::new(input);
    let (models, scene) = read_chunks(&mut input)?;
    let placed: Vec<(&Model, Transform)> = (scene.instances(models.len())?.into_iter())
        .map(|(model, transform)| (&models[model], transform.about_centre_of(models[model].size)))
        .filter(|(model, _)| model.voxels > 0)
        .collect();
    if placed.iter().map(|(model, _)| model.voxels).sum::<u64>() > MOST_VOXELS_PLACED {
        return Err(
            Error::new(message!("vox-too-many-voxels", limit = MOST_VOXELS_PLACED)).over(MOST_VOXELS_PLACED)
        );
    }
    // A model's size is its editor's canvas, so the bounds come from the voxels.
    let mut bounds = Bounds::default();
    each_batch(&mut input, &placed, |transform, voxels| {
        for corner in corners(voxels) {
            bounds.include(transform.apply([corner[0], corner[1], corner[2]].map(u32::from)));
        }
    })?;
    let (low, _) = bounds.0.ok_or_else(empty_shape)?;
    let mut shape = ShapeBuilder::new(bounds.size())?;
    each_batch(&mut input, &placed, |transform, voxels| {
        // Placing a voxel and numbering its cell are both linear, so one sum does the two.
        let number = |voxel| {
            let cell = transform.apply(voxel);
            shape.number([0, 1, 2].map(|axis| cell[axis] - low[axis]))
        };
        let origin = number([0; 3]);
        let [a, b, c] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|step| number(step) - origin);
        shape.set_numbered(
            voxels
                .iter()
                .map(|&[x, y, z, _]| origin + a * i64::from(x) + b * i64::from(y) + c * i64::from(z)),
        );
    })?;
    shape.finish()
}

/// The least and the greatest of each byte. Going sixteen voxels at a time lets it vectorise.
fn corners(voxels: &[[u8; 4]]) -> [[u8; 4]; 2] {
    let mut lows = [u8::MAX; 64];
    let mut highs = [0; 64];
    for run in voxels.as_flattened().chunks(64) {
        for ((low, high), &byte) in lows.iter_mut().zip(&mut highs).zip(run) {
            *low = byte.min(*low);
            *high = byte.max(*high);
        }
    }
    let across = |lanes: [u8; 64], pick: fn(u8, u8) -> u8| {
        std::array::from_fn(|byte| lanes[byte..].iter().step_by(4).copied().fold(lanes[byte], pick))
    };
    [across(lows, u8::min), across(highs, u8::max)]
}

/// The lowest and highest corner.
#[derive(Default)]
struct Bounds(Option<([i64; 3], [i64; 3])>);

impl Bounds {
    fn include(&mut self, cell: [i64; 3]) {
        let (low, high) = self.0.get_or_insert((cell, cell));
        for axis in 0..3 {
            low[axis] = low[axis].min(cell[axis]);
            high[axis] = high[axis].max(cell[axis]);
        }
    }

    fn size(&self) -> [u64; 3] {
        self.0.map_or([0; 3], |(low, high)| [0, 1, 2].map(|axis| high[axis].abs_diff(low[axis]) + 1))
    }
}

/// Visits the voxels, each `[x, y, z, colour]`, once they are known to lie within their model. Colour 0 is air.
fn each_batch(
    input: &mut (impl Read + Seek),
    placed: &[(&Model, Transform)],
    mut visit: impl FnMut(&Transform, &[[u8; 4]]),
) -> Result<(), Error> {
    const BATCH: u64 = 16 << 10;
    let mut voxels = Vec::new();
    for (model, transform) in placed {
        input.seek(SeekFrom::Start(model.start))?;
        let [x, y, z] = model.size.map(|side| (side.min(256) - 1) as u8);
        let is_outside = |voxel: &[u8; 4]| (voxel[0] > x) | (voxel[1] > y) | (voxel[2] > z);
        for done in (0..model.voxels).step_by(BATCH as usize) {
            voxels.resize(BATCH.min(model.voxels - done) as usize, [0; 4]);
            input.read_exact(voxels.as_flattened_mut())?;
            let [lowest, highest] = corners(&voxels);
            if is_outside(&highest)
                && let Some(index) = voxels.iter().position(|voxel| is_outside(voxel) && voxel[3] > 0)
            {
                return Err(damaged(
                    model.start + 4 * (done + index as u64),
                    Phrase("vox-damage-stray-voxel"),
                ));
            }
            if lowest[3] == 0 {
                voxels.retain(|voxel| voxel[3] > 0);
            }
            if !voxels.is_empty() {
                visit(transform, &voxels);
            }
        }
    }
    Ok(())
}

fn numbers<const N: usize>(input: &mut impl Read) -> Result<[u32; N], Error> {
    let mut bytes = [[0; 4]; N];
    input.read_exact(bytes.as_flattened_mut())?;
    Ok(bytes.map(u32::from_le_bytes))
}

fn read_chunks(input: &mut BufReader<impl Read + Seek>) -> Result<(Vec<Model>, Scene), Error> {
    let length = input.seek(SeekFrom::End(0))?;
    input.rewind()?;
    let truncated = || damaged(length, Phrase("vox-damage-truncated"));
    if length < 20 {
        return Err(truncated());
    }
    let [_magic, _version, main, own, children] = numbers(input)?;
    if main.to_le_bytes() != *b"MAIN" {
        return Err(damaged(8, Phrase("vox-damage-no-main")));
    }
    let mut at = 20 + u64::from(own);
    let end = at + u64::from(children);
    if end > length {
        return Err(truncated());
    }
    let mut models = Vec::new();
    let mut scene = Scene::default();
    let mut size = None;
    input.seek(SeekFrom::Start(at))?;
    while at < end {
        let overruns = || damaged(at, Phrase("vox-damage-long-chunk"));
        if end - at < 12 {
            return Err(overruns());
        }
        let [id, own, children] = numbers(input)?;
        let own = u64::from(own);
        let next = at + 12 + own + u64::from(children);
        let consumed = match &id.to_le_bytes() {
            _ if next > end => return Err(overruns()),
            b"SIZE" if own >= 12 && size.is_none() => {
                size = Some(numbers::<3>(input)?);
                12
            }
            b"XYZI" if own >= 4 => {
                let size = size.take().ok_or_else(|| damaged(at, Phrase("vox-damage-size-late")))?;
                let voxels = u64::from(numbers::<1>(input)?[0]);
                if 4 + 4 * voxels != own || (voxels > 0 && size.contains(&0)) {
                    return Err(damaged(at, Phrase("vox-damage-voxel-count")));
                } else if size.iter().map(|&side| u64::from(side)).fold(1, u64::saturating_mul)
                    > Shape::MOST_CELLS
                {
                    return Err(shape_too_large());
                }
                models.push(Model { size, start: at + 16, voxels });
                4
            }
            id @ (b"nTRN" | b"nGRP" | b"nSHP" | b"LAYR") if own <= LONGEST_NODE => {
                let mut content = vec![0; own as usize];
                input.read_exact(&mut content)?;
                let (number, node) =
                    Node::parse(id, &content).ok_or_else(|| damaged(at, Phrase("vox-damage-bad-node")))?;
                scene.add(number, node).ok_or_else(|| damaged(at, Phrase("vox-damage-node-twice")))?;
                own
            }
            b"PACK" => {
                scene.is_packed = true;
                0
            }
            // Teardown's editor writes its voxels like this.
            id @ b"TDCZ" => return Err(unsupported(at, *id)),
            id if size.is_some() && id.contains(&b'Z') && !matches!(id, b"SIZE" | b"XYZI") => {
                return Err(unsupported(at, *id));
            }
            b"SIZE" | b"XYZI" | b"nTRN" | b"nGRP" | b"nSHP" => {
                return Err(damaged(at, Phrase("vox-damage-bad-chunk")));
            }
            _ => 0,
        };
        input.seek_relative((next - at - 12 - consumed) as i64)?;
        at = next;
    }
    if size.is_some() {
        return Err(damaged(end, Phrase("vox-damage-no-voxels")));
    }
    Ok((models, scene))
}
