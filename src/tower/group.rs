//! Splits a tower into groups of cubes that cannot clash with each other.

use super::cover::Cover;
use super::piece::{Choices, Piece};
use crate::{Colour, Faces};

/// Some cubes, with their colours numbered from 0.
#[derive(Clone, Debug)]
pub struct Group {
    /// Each piece's position in the tower.
    pub cubes: Vec<usize>,
    pub pieces: Vec<Piece>,
    pub colours: usize,
}

/// What ties two cubes into one group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    /// Any colour that both may show.
    Shared,
    /// Only a colour that one selection could pick more than twice.
    Contested,
}

impl Group {
    pub fn whole(cubes: &[Faces<Colour>]) -> Group {
        let pieces: Vec<Piece> = cubes.iter().map(Piece::new).collect();
        let colours =
            cubes.iter().flat_map(|cube| cube.0).map(|colour| colour.index() + 1).max().unwrap_or(0);
        Group { cubes: (0..cubes.len()).collect(), pieces, colours }
    }

    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    pub fn choices(&self) -> Vec<Choices> {
        self.pieces.iter().map(|piece| piece.choices).collect()
    }

    /// How many more side faces the colours could fill than there are; 0 when every colour is on every side.
    pub fn surplus(&self) -> usize {
        Cover::new(self).map_or(0, |(cover, _)| cover.surplus as usize)
    }

    /// The group of these members.
    pub fn part(&self, members: impl Iterator<Item = usize>) -> Group {
        let mut renamed = vec![u16::MAX; self.colours];
        let mut part = Group { cubes: Vec::new(), pieces: Vec::new(), colours: 0 };
        for member in members {
            let mut piece = self.pieces[member];
            let kinds = piece.kinds();
            for colour in piece.pairs[kinds].as_flattened_mut() {
                if renamed[*colour as usize] == u16::MAX {
                    renamed[*colour as usize] = part.colours as u16;
                    part.colours += 1;
                }
                *colour = renamed[*colour as usize];
            }
            part.cubes.push(self.cubes[member]);
            part.pieces.push(piece);
        }
        part
    }

    /// Drops the choices that counting rules out and splits what is left, smallest group first.
    /// `None` if counting shows that there is no tower.
    pub fn split(self, ties: Ties) -> Option<Vec<Group>> {
        let (mut pending, mut done) = (vec![self], Vec::new());
        while let Some(mut group) = pending.pop() {
            let (_, options) = Cover::new(&group)?;
            let mut narrowed = false;
            for (piece, &hideable) in group.pieces.iter_mut().zip(&options.hideable) {
                let choices = piece.hiding(hideable);
                narrowed |= std::mem::replace(&mut piece.choices, choices) != choices;
            }
            let components = group.components(ties);
            if components.len() > 1 {
                pending.extend(components.into_iter().map(|members| group.part(members.into_iter())));
            } else if narrowed {
                pending.push(group);
            } else {
                done.push(group);
            }
        }
        done.retain(|group| group.len() > 0);
        done.sort_by_key(|group| (group.len(), group.cubes[0]));
        Some(done)
    }

    /// For each colour, the members that may show it, with the most faces of it that one pair has.
    pub fn showers(&self) -> Vec<Vec<(usize, u8)>> {
        let mut showers = vec![Vec::new(); self.colours];
        for (member, piece) in self.pieces.iter().enumerate() {
            for colour in piece.colours_of(piece.showable()) {
                let most = piece.showable().map(|kind| piece.ends(kind, colour)).max().unwrap_or(0);
                showers[colour as usize].push((member, most));
            }
        }
        showers
    }

    /// The members of each connected part, ascending.
    pub fn components(&self, ties: Ties) -> Vec<Vec<usize>> {
        let mut showers = self.showers();
        for members in &mut showers {
            if ties == Ties::Contested
                && members.iter().map(|&(_, ends)| usize::from(ends)).sum::<usize>() <= 2
            {
                members.clear();
            }
        }
        let mut seen = vec![false; self.len()];
        let mut components = Vec::new();
        for start in 0..self.len() {
            if std::mem::replace(&mut seen[start], true) {
                continue;
            }
            let (mut members, mut next) = (vec![start], 0);
            while let Some(piece) = members.get(next).map(|&member| &self.pieces[member]) {
                for colour in piece.showable().flat_map(|kind| piece.pairs[kind]) {
                    let reached = showers[colour as usize].drain(..).map(|(member, _)| member);
                    members.extend(reached.filter(|&member| !std::mem::replace(&mut seen[member], true)));
                }
                next += 1;
            }
            members.sort_unstable();
            components.push(members);
        }
        components
    }
}
