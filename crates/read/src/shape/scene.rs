//! The scene graph of a MagicaVoxel file: where each model stands. Hidden nodes and layers are left out,
//! and of an animation only the first frame is taken.

use cubewright_core::Error;
use cubewright_core::messages::{Message, Phrase, message};
use std::collections::{HashMap, HashSet};

const MOST_VISITS: usize = 1_000_000;

/// Axis `i` of the result is `signs[i] * cell[axes[i]] + shift[i]`.
#[derive(Clone, Copy)]
pub struct Transform {
    axes: [usize; 3],
    signs: [i64; 3],
    shift: [i64; 3],
}

impl Transform {
    const IDENTITY: Transform = Transform { axes: [0, 1, 2], signs: [1; 3], shift: [0; 3] };

    fn parse(rotation: Option<&str>, translation: Option<&str>) -> Option<Transform> {
        let bits: usize = rotation.unwrap_or("4").trim().parse::<u8>().ok()?.into();
        // Two bits each give the axes of the first two rows, and the next three give the rows' signs.
        let (first, second) = (bits & 3, bits >> 2 & 3);
        if first == second || first > 2 || second > 2 {
            return None;
        }
        let shift = translation
            .unwrap_or("0 0 0")
            .split_whitespace()
            .map(|number| number.parse::<i32>().ok().map(i64::from));
        Some(Transform {
            axes: [first, second, 3 - first - second],
            signs: [4, 5, 6].map(|bit| if bits >> bit & 1 == 1 { -1 } else { 1 }),
            shift: shift.collect::<Option<Vec<_>>>()?.try_into().ok()?,
        })
    }

    /// `inner`, then this.
    fn after(self, inner: Transform) -> Transform {
        Transform {
            axes: self.axes.map(|axis| inner.axes[axis]),
            signs: [0, 1, 2].map(|i| self.signs[i] * inner.signs[self.axes[i]]),
            shift: [0, 1, 2].map(|i| self.signs[i] * inner.shift[self.axes[i]] + self.shift[i]),
        }
    }

    /// The transform of a model's voxels. A model turns about the grid point at half its size, rounded
    /// down, so on a reversed axis a voxel's low corner becomes its high one.
    pub fn about_centre_of(self, size: [u32; 3]) -> Transform {
        let mut placed =
            self.after(Transform { shift: size.map(|side| -i64::from(side / 2)), ..Transform::IDENTITY });
        for i in 0..3 {
            placed.shift[i] -= i64::from(placed.signs[i] < 0);
        }
        placed
    }

    #[inline]
    pub fn apply(&self, voxel: [u32; 3]) -> [i64; 3] {
        [0, 1, 2].map(|i| self.signs[i] * i64::from(voxel[self.axes[i]]) + self.shift[i])
    }
}

pub enum Node {
    Branch {
        children: Vec<u32>,
        transform: Transform,
        hidden: bool,
        layer: Option<u32>,
    },
    /// `None` for a shape node that shows nothing.
    Model(Option<u32>),
    Layer {
        hidden: bool,
    },
}

struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn number(&mut self) -> Option<u32> {
        let (bytes, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(u32::from_le_bytes(*bytes))
    }

    fn text(&mut self) -> Option<&'a str> {
        let length = self.number()? as usize;
        Some(str::from_utf8(self.0.split_off(..length)?).unwrap_or_default())
    }

    fn dictionary(&mut self) -> Option<HashMap<&'a str, &'a str>> {
        (0..self.number()?).map(|_| Some((self.text()?, self.text()?))).collect()
    }
}

/// Where a key frame stands in its animation. Editors do not always write them in that order.
fn frame_index(attributes: &HashMap<&str, &str>) -> i64 {
    attributes.get("_f").and_then(|index| index.trim().parse().ok()).unwrap_or(0)
}

impl Node {
    /// A chunk's node and its number.
    pub fn parse(id: &[u8; 4], content: &[u8]) -> Option<(u32, Node)> {
        let mut fields = Fields(content);
        let number = fields.number()?;
        let hidden = fields.dictionary()?.get("_hidden") == Some(&"1");
        let node = match id {
            b"nTRN" => {
                let child = fields.number()?;
                let _reserved = fields.number()?;
                let layer = fields.number()?;
                let frames = fields.number()?;
                let frames: Vec<_> = (0..frames).map(|_| fields.dictionary()).collect::<Option<_>>()?;
                let frame = frames.into_iter().min_by_key(frame_index).unwrap_or_default();
                let transform = Transform::parse(frame.get("_r").copied(), frame.get("_t").copied())?;
                Node::Branch { children: vec![child], transform, hidden, layer: Some(layer) }
            }
            b"nGRP" => {
                let children = (0..fields.number()?).map(|_| fields.number()).collect::<Option<_>>()?;
                Node::Branch { children, transform: Transform::IDENTITY, hidden, layer: None }
            }
            b"nSHP" => {
                let count = fields.number()?;
                let key_frame =
                    |_| Some((fields.number()?, frame_index(&fields.dictionary().unwrap_or_default())));
                let models: Vec<_> = (0..count).map(key_frame).collect::<Option<_>>()?;
                Node::Model(models.into_iter().min_by_key(|&(_, index)| index).map(|(model, _)| model))
            }
            _ => Node::Layer { hidden },
        };
        Some((number, node))
    }
}

#[derive(Default)]
pub struct Scene {
    nodes: HashMap<u32, Node>,
    hidden_layers: HashSet<u32>,
    /// Whether a `PACK` chunk says that the models are the frames of an animation.
    pub is_packed: bool,
}

impl Scene {
    /// `None` if the number is taken.
    pub fn add(&mut self, number: u32, node: Node) -> Option<()> {
        match node {
            Node::Layer { hidden } => {
                if hidden {
                    self.hidden_layers.insert(number);
                }
            }
            node => {
                if self.nodes.insert(number, node).is_some() {
                    return None;
                }
            }
        }
        Some(())
    }

    /// Each model that is placed, with how.
    pub fn instances(&self, models: usize) -> Result<Vec<(usize, Transform)>, Error> {
        let damaged = |cause: Message| Error::new(message!("vox-scene-damaged", cause));
        if self.nodes.is_empty() && models > 1 && !self.is_packed {
            let cause = message!("vox-scene-missing", models);
            return Err(Error::new(cause).expecting(Phrase("expected-vox-scene")));
        } else if self.nodes.is_empty() {
            return Ok((0..models.min(1)).map(|model| (model, Transform::IDENTITY)).collect());
        }
        let mut waiting = vec![(0, Transform::IDENTITY, 0)];
        let mut instances = Vec::new();
        let mut visits = 0;
        while let Some((number, outer, depth)) = waiting.pop() {
            match self.nodes.get(&number) {
                _ if depth > self.nodes.len() => return Err(damaged(Phrase("vox-damage-cycle").into())),
                Some(Node::Branch { hidden, layer, .. })
                    if *hidden || layer.is_some_and(|layer| self.hidden_layers.contains(&layer)) => {}
                Some(Node::Branch { children, transform, .. }) => {
                    visits += children.len();
                    if visits > MOST_VISITS {
                        return Err(Error::new(message!("vox-scene-too-large", limit = MOST_VISITS))
                            .over(MOST_VISITS as u64));
                    }
                    waiting.extend(children.iter().map(|&child| (child, outer.after(*transform), depth + 1)));
                }
                Some(Node::Model(None)) => {}
                Some(&Node::Model(Some(model))) if (model as usize) < models => {
                    instances.push((model as usize, outer))
                }
                Some(Node::Model(Some(model))) => {
                    return Err(damaged(message!("vox-damage-model-missing", number = model)));
                }
                _ => return Err(damaged(message!("vox-damage-node-missing", number))),
            }
        }
        Ok(instances)
    }
}
