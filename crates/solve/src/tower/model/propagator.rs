//! Constraint propagation for one selection: which pair each cube gives it, as far as counting can tell.
//!
//! A tower is three selections: the pairs on each axis, and the hidden pairs. An axis holds a colour at
//! most twice. The four sides hold it at most four times, so its other faces must be hidden. Either way
//! each colour has a quota, and the selection's 2n faces miss the quotas by a fixed total: the slack.
//! With n colours there is none, and every quota is met exactly.

use super::group::Group;
use super::piece::{Choice, Choices, Piece, bit, each};

/// Which of a tower's selections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The pairs on top and bottom. Quotas are minima.
    Hidden,
    /// The pairs that run front to back. Quotas are maxima.
    Shown,
}

impl Role {
    /// The direction in which a quota may be missed.
    #[inline]
    pub fn sign(self) -> i16 {
        if self == Role::Hidden { 1 } else { -1 }
    }

    fn kind_of(self, piece: &Piece, choice: Choice) -> u8 {
        if self == Role::Hidden { piece.hidden(choice) } else { choice[0] }
    }

    /// The piece's choices that give this selection one of `kinds`, as bits.
    pub fn choices(self, piece: &Piece, kinds: u8) -> Choices {
        each(piece.choices).filter(|&choice| kinds >> self.kind_of(piece, choice) & 1 == 1).map(bit).sum()
    }
}

/// One colour on one cube. Its faces count with the role's sign.
#[derive(Clone, Copy)]
struct Contact {
    cube: u16,
    colour: u16,
    /// By the set of kinds that the cube may still give: the least and the most that the colour gets.
    least: [i8; 8],
    most: [i8; 8],
    /// By k from -2 to 2: the kinds that give at most k.
    at_most: [u8; 5],
}

impl Contact {
    fn new(cube: usize, piece: &Piece, colour: u16, sign: i8) -> Contact {
        let [a, b, c] = [0, 1, 2].map(|kind| sign * piece.ends(kind, colour) as i8);
        let over_sets =
            |pick: fn(i8, i8) -> i8| [0, a, b, pick(a, b), c, pick(a, c), pick(b, c), pick(pick(a, b), c)];
        let at_most =
            [-2, -1, 0, 1, 2].map(|k| u8::from(a <= k) | u8::from(b <= k) << 1 | u8::from(c <= k) << 2);
        Contact { cube: cube as u16, colour, least: over_sets(i8::min), most: over_sets(i8::max), at_most }
    }
}

pub struct Propagator {
    pub role: Role,
    /// The faces of each colour that the selection has if it uses no slack there.
    pub quotas: Vec<i16>,
    pub slack: i16,
    by_cube: Vec<Vec<Contact>>,
    by_colour: Vec<Vec<Contact>>,
}

/// What is still possible.
#[derive(Default)]
pub struct Domains {
    /// For each cube, the kinds that it may give, as bits.
    pub kinds: Vec<u8>,
    /// For each colour, the least and the most by which it misses its quota. Below 0 is the wrong side.
    pub excess: Vec<[i16; 2]>,
    /// The slack that no colour is yet sure to use.
    slack: i16,
    unsettled: Vec<u16>,
}

impl Propagator {
    /// `None` if counting alone shows that there is no tower.
    pub fn new(group: &Group, role: Role) -> Option<(Propagator, Domains)> {
        let sign = role.sign();
        let mut domains = Domains { excess: vec![[0; 2]; group.colours], ..Domains::default() };
        let mut faces = vec![0; group.colours];
        let mut by_cube = Vec::new();
        let mut by_colour = vec![Vec::new(); group.colours];
        for (cube, piece) in group.pieces.iter().enumerate() {
            let kinds = each(piece.choices).fold(0, |kinds, choice| kinds | 1 << role.kind_of(piece, choice));
            domains.kinds.push(kinds);
            let contacts: Vec<Contact> = piece
                .colours_of(piece.kinds())
                .into_iter()
                .map(|colour| Contact::new(cube, piece, colour, sign as i8))
                .collect();
            for contact in &contacts {
                let colour = contact.colour as usize;
                faces[colour] += piece
                    .kinds()
                    .map(|kind| i16::from(piece.copies[kind] * piece.ends(kind, contact.colour)))
                    .sum::<i16>();
                domains.excess[colour][0] += i16::from(contact.least[kinds as usize]);
                domains.excess[colour][1] += i16::from(contact.most[kinds as usize]);
                by_colour[colour].push(*contact);
            }
            by_cube.push(contacts);
        }
        let mut quotas = Vec::new();
        for (faces, excess) in faces.into_iter().zip(&mut domains.excess) {
            let need = excess[0].max(if role == Role::Hidden { faces - 4 } else { -2 });
            *excess = excess.map(|got| got - need);
            quotas.push(sign * need);
        }
        let slack = sign * (2 * group.len() as i16 - quotas.iter().sum::<i16>());
        domains.slack = slack;
        let propagator = Propagator { role, quotas, slack, by_cube, by_colour };
        domains.unsettled.extend(0..group.colours as u16);
        (slack >= 0 && propagator.settle(&mut domains)).then_some((propagator, domains))
    }

    #[inline]
    fn narrow(&self, domains: &mut Domains, cube: usize, kinds: u8) -> bool {
        let before = domains.kinds[cube] as usize & 7;
        let after = before & kinds as usize;
        if after == 0 {
            return false;
        }
        domains.kinds[cube] = after as u8;
        let slack = domains.slack;
        for contact in &self.by_cube[cube] {
            let rise = i16::from(contact.least[after] - contact.least[before]);
            let fall = i16::from(contact.most[before] - contact.most[after]);
            let [sure, possible] = &mut domains.excess[contact.colour as usize];
            domains.slack -= (*sure + rise).max(0) - (*sure).max(0);
            *sure += rise;
            *possible -= fall;
            if (rise != 0 && slack - (*sure).min(0) < 2) | (fall != 0 && *possible < 2) {
                domains.unsettled.push(contact.colour);
            }
        }
        if domains.slack < slack && (0..2).contains(&domains.slack) {
            let is_at_risk = |&(_, &[sure, possible]): &(u16, &[i16; 2])| {
                sure < possible && domains.slack - sure.min(0) < 2
            };
            domains.unsettled.extend((0..).zip(&domains.excess).filter(is_at_risk).map(|(colour, _)| colour));
        }
        domains.slack >= 0
    }

    fn settle(&self, domains: &mut Domains) -> bool {
        while let Some(colour) = domains.unsettled.pop() {
            for contact in &self.by_colour[colour as usize] {
                let [sure, spare] = domains.excess[colour as usize];
                if spare < 0 {
                    return false;
                }
                let kinds = domains.kinds[contact.cube as usize] & 7;
                let highest = i16::from(contact.least[kinds as usize]) + domains.slack - sure.min(0);
                let too_low = i16::from(contact.most[kinds as usize]) - spare - 1;
                let at_most = |k: i16| if k < -2 { 0 } else { contact.at_most[(k + 2).min(4) as usize] };
                let allowed = at_most(highest) & !at_most(too_low);
                if kinds & !allowed != 0 && !self.narrow(domains, contact.cube as usize, allowed) {
                    return false;
                }
            }
        }
        true
    }
}
