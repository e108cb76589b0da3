//! Which of a tower's three selections to search for, and which of its symmetries to break.

use super::lanes::scoring::{self, Weights};
use crate::tower::model::group::Group;
use crate::tower::model::piece::{ASCENDING, WITH_KIND, is_symmetric};
use crate::tower::model::propagator::{Domains, Propagator, Role};
use crate::tower::search::trace::Anchor;

/// With no more slack than this, as when a cube is lost, the search for one axis meets a first tower sooner.
const SLACK_OF_A_SPARE_COLOUR: i16 = 4;

/// Whether every solution is wanted, or any one will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    All,
    Any,
}

pub struct Plan {
    /// For [`Role::Shown`], one cube has lost half its choices, so that no solution comes again with its axes swapped.
    pub group: Group,
    pub role: Role,
    pub slack: i16,
    pub weights: Weights,
    /// Every colour is on six faces. The hidden pairs are then a selection like the others, and any of the
    /// three can be the hidden one, so fixing one cube's hidden pair saves two thirds of the search.
    pub in_threes: bool,
    pub goal: Goal,
}

impl Plan {
    /// Takes the tightest selection. `None` if counting shows that there is no tower.
    pub fn new(group: &Group, goal: Goal) -> Option<Plan> {
        Plan::favouring_an_axis(group, goal, goal == Goal::Any)
    }

    /// The plan that all parts share. A change here needs a new [`Part::SCHEME`](crate::tower::Part::SCHEME).
    pub fn for_parts(group: &Group, goal: Goal) -> Option<Plan> {
        Plan::favouring_an_axis(group, goal, false)
    }

    fn favouring_an_axis(group: &Group, goal: Goal, is_favoured: bool) -> Option<Plan> {
        let (hidden, _) = Propagator::new(group, Role::Hidden)?;
        let mut plan = Plan {
            group: group.clone(),
            role: Role::Hidden,
            slack: hidden.slack,
            weights: scoring::FITTED,
            in_threes: group.face_counts().iter().all(|&faces| faces == 6) && hidden.slack == 0,
            goal,
        };
        if hidden.slack > 0
            && let Some(halved) = halved(group)
        {
            let slack = Propagator::new(&halved, Role::Shown).map_or(0, |(shown, _)| shown.slack);
            // Far more of the selections for one axis lead nowhere, so it must usually be much the tighter.
            let is_as_tight = slack <= hidden.slack && hidden.slack <= SLACK_OF_A_SPARE_COLOUR;
            if 2 * slack <= hidden.slack || (is_favoured && is_as_tight) {
                plan = Plan { group: halved, role: Role::Shown, slack, ..plan };
            }
        }
        Some(plan)
    }

    /// The sets of equal cubes, if any one solution will do. An anchored cube is like no other.
    pub fn twins(&self, anchor: Option<Anchor>) -> Vec<Vec<usize>> {
        let mut sets = if self.goal == Goal::Any { self.group.twins() } else { Vec::new() };
        for set in &mut sets {
            set.retain(|&cube| anchor.is_none_or(|anchor| anchor.member != cube));
        }
        sets.retain(|set| set.len() > 1);
        sets
    }

    /// With the selections [in threes](Plan::in_threes), a cube that may as well hide one given pair. The pair that
    /// forces most is of one colour, or else of colours that few cubes offer.
    pub fn pair_to_hide(&self, root: &Domains) -> Option<Anchor> {
        let pieces = &self.group.pieces;
        let free = (0..pieces.len()).filter(|&cube| self.in_threes && root.kinds[cube] == 0b111);
        let (member, kind) =
            free.flat_map(|cube| (0..3).map(move |kind| (cube, kind))).min_by_key(|&(cube, kind)| {
                let [a, b] = pieces[cube].pairs[kind];
                (a != b, root.excess[usize::from(a)][1] + root.excess[usize::from(b)][1])
            })?;
        Some(Anchor { images: 6, member, choices: pieces[member].hiding(1 << kind) & ASCENDING })
    }

    /// How a proof tells the two axes apart.
    pub fn anchor(&self) -> Option<Anchor> {
        match self.group.pieces.iter().position(|piece| !is_symmetric(piece.choices)) {
            Some(member) => Some(Anchor { images: 2, member, choices: self.group.pieces[member].choices }),
            None => Anchor::of_axes(&self.group),
        }
    }
}

/// One axis does not show any given pair, so it may as well be the first. The pair to keep off it is the one
/// whose colours are rarest, since a colour that the axis then lacks takes its slack with it.
fn halved(group: &Group) -> Option<Group> {
    let carriers = group.carriers();
    let supply =
        |colour: u16| carriers[usize::from(colour)].iter().map(|&(_, ends)| usize::from(ends)).sum::<usize>();
    let plain_cubes = group.pieces.iter().enumerate().filter(|(_, piece)| piece.kinds().len() == 3);
    let options = plain_cubes.flat_map(|(cube, piece)| piece.showable().map(move |kind| (cube, kind)));
    let (cube, kind) = options.min_by_key(|&(cube, kind)| {
        let piece = &group.pieces[cube];
        let lost =
            |colour: u16| 2usize.saturating_sub(supply(colour) - usize::from(piece.ends(kind, colour)));
        let [a, b] = piece.pairs[kind];
        (std::cmp::Reverse(lost(a) + lost(b)), supply(a) + supply(b))
    })?;
    let mut halved = group.clone();
    halved.pieces[cube].choices &= WITH_KIND[1][kind] | (ASCENDING & !WITH_KIND[0][kind]);
    Some(halved)
}
