//! Splits a tower into groups of cubes that cannot clash with each other.

use super::group::Group;
use super::propagator::{Propagator, Role};
use cubewright_core::tower::Count;

/// What ties two cubes into one group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    /// Any colour that both may show.
    Shared,
    /// Only a colour that one selection could pick more than twice.
    Contested,
}

impl Ties {
    /// Only the `graph` count can ignore the directions of paths through shared colours.
    pub fn of(count: Count) -> Ties {
        if count == Count::Graph { Ties::Contested } else { Ties::Shared }
    }
}

impl Group {
    /// How many more side faces the colours could fill than there are; 0 when every colour is on every side.
    pub fn surplus(&self) -> usize {
        Propagator::new(self, Role::Hidden).map_or(0, |(propagator, _)| propagator.slack as usize)
    }

    /// Drops the choices that counting rules out and splits what is left, smallest group first.
    /// `None` if counting shows that there is no tower.
    pub fn split(self, ties: Ties) -> Option<Vec<Group>> {
        self.split_noting(ties, |_| {})
    }

    /// As [`Group::split`], with a call for each group before its colours are counted.
    pub fn split_noting(self, ties: Ties, mut note: impl FnMut(&Group)) -> Option<Vec<Group>> {
        let mut pending = vec![self];
        let mut done = Vec::new();
        while let Some(mut group) = pending.pop() {
            note(&group);
            let (_, domains) = Propagator::new(&group, Role::Hidden)?;
            let mut narrowed = false;
            for (piece, &hideable) in group.pieces.iter_mut().zip(&domains.kinds) {
                let choices = piece.hiding(hideable);
                narrowed |= piece.choices != choices;
                piece.choices = choices;
            }
            let components = group.components(ties);
            if components.len() > 1 {
                pending.extend(components.into_iter().map(|members| group.subgroup(members.into_iter())));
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

    /// The members of each connected part, ascending.
    pub fn components(&self, ties: Ties) -> Vec<Vec<usize>> {
        let mut carriers = self.carriers();
        for members in &mut carriers {
            if ties == Ties::Contested
                && members.iter().map(|&(_, ends)| usize::from(ends)).sum::<usize>() <= 2
            {
                members.clear();
            }
        }
        let mut seen = vec![false; self.len()];
        let mut components = Vec::new();
        for start in 0..self.len() {
            if seen[start] {
                continue;
            }
            seen[start] = true;
            let mut members = vec![start];
            let mut next = 0;
            while let Some(piece) = members.get(next).map(|&member| &self.pieces[member]) {
                for colour in piece.showable().flat_map(|kind| piece.pairs[kind]) {
                    for (member, _) in carriers[colour as usize].drain(..) {
                        if !seen[member] {
                            seen[member] = true;
                            members.push(member);
                        }
                    }
                }
                next += 1;
            }
            members.sort_unstable();
            components.push(members);
        }
        components
    }
}
