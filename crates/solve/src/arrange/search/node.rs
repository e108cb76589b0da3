//! A partly filled box, with the looks that still fit each open cell.

use crate::arrange::board::{Board, LANES, Looks, Piece, Walls};
use crate::bits::bits;
use cubewright_core::arrange::{MOST_CELLS, Rule, Touching};
use cubewright_core::{Face, Rotation};

/// The fillings that one search is for.
pub struct Constraints<'a> {
    pub board: &'a Board<'a>,
    pub walls: Walls,
    /// Only fillings that this turn of the box leaves unchanged, with where it takes each cell.
    pub unchanged_by: Option<(Rotation, Vec<usize>)>,
    /// The least and the greatest number on any face.
    range: [i64; 2],
}

/// What to branch on: the pieces for a cell, or the places for a cube that must be used.
#[derive(Clone, Copy)]
pub enum Branch {
    Cell(usize),
    Kind(usize),
}

#[derive(Clone)]
pub struct Node {
    /// The cells that are still empty, as bits.
    pub open: u64,
    pub pieces: [Piece; MOST_CELLS],
    /// By kind, the cubes that are not used.
    pub left: Vec<u32>,
    /// A row for each cell. Only those of open cells are kept up.
    rows: Vec<Looks>,
}

impl<'a> Constraints<'a> {
    pub fn new(
        board: &'a Board,
        walls: Walls,
        unchanged_by: Option<(Rotation, Vec<usize>)>,
    ) -> Constraints<'a> {
        let numbers = board.problem.numbers.iter().copied();
        Constraints {
            board,
            walls,
            unchanged_by,
            range: [numbers.clone().min().unwrap_or(0), numbers.max().unwrap_or(0)],
        }
    }

    /// The empty box. `None` if it plainly cannot be filled.
    pub fn root(&self) -> Option<Node> {
        let board = self.board;
        let mut node = Node {
            open: u64::MAX >> (MOST_CELLS - board.cells),
            pieces: [Piece::default(); MOST_CELLS],
            left: vec![0; board.width],
            rows: vec![0; board.cells * board.width],
        };
        for (index, kind) in board.kinds.iter().enumerate() {
            node.left[index] = kind.cubes.len() as u32;
            let fits = |&cell: &usize| !board.problem.rules().in_order || kind.cubes.contains(&cell);
            for cell in (0..board.cells).filter(fits) {
                node.rows[cell * board.width + index] = (1 << kind.looks.len()) - 1;
            }
        }
        for face in Face::ALL {
            if let Some(target) = board.problem.target {
                node.restrict(board.outer[face], board.showing(face, target[face]?.0 as u16), true);
            }
            for &rule in &self.walls[face] {
                let is_possible = match rule {
                    Rule::Distinct => {
                        board.outer[face].count_ones() as usize <= board.problem.cubes().colours().len()
                    }
                    Rule::Sum(sum) => self.keep_sum(&mut node, face, sum),
                    Rule::Any | Rule::Uniform => true,
                };
                if !is_possible {
                    return None;
                }
            }
        }
        Some(node)
    }

    /// Puts a piece that fits in a cell, and its images in theirs. False if the box then plainly cannot be filled.
    #[inline(always)]
    pub fn place(&self, node: &mut Node, start: usize, first: Piece) -> bool {
        let mut cell = start;
        let mut piece = first;
        while self.place_one(node, cell, piece) {
            let Some((turn, destinations)) = &self.unchanged_by else { return true };
            cell = destinations[cell];
            piece = self.board.turned(piece, *turn);
            if cell == start {
                return piece == first;
            } else if node.row(cell)[usize::from(piece.kind)] >> piece.look & 1 == 0 {
                break;
            }
        }
        false
    }

    #[inline(always)]
    fn place_one(&self, node: &mut Node, cell: usize, piece: Piece) -> bool {
        let board = self.board;
        let kind = usize::from(piece.kind);
        node.open &= !(1 << cell);
        node.pieces[cell] = piece;
        node.left[kind] -= 1;
        if node.left[kind] == 0 {
            for other in bits(node.open) {
                node.rows[other * board.width + kind] = 0;
            }
        }
        let faces = board.faces(piece);
        let touching = board.problem.rules().touching;
        for face in Face::ALL {
            if let Some(next) = board.neighbours[cell][face] {
                if touching != Touching::Any {
                    node.restrict(
                        1 << next,
                        board.showing(face.opposite(), faces[face]),
                        touching == Touching::Match,
                    );
                }
                continue;
            }
            let wall = board.outer[face];
            for &rule in &self.walls[face] {
                match rule {
                    Rule::Uniform if wall & !node.open == 1 << cell => {
                        node.restrict(wall, board.showing(face, faces[face]), true)
                    }
                    Rule::Distinct => node.restrict(wall, board.showing(face, faces[face]), false),
                    Rule::Sum(sum) if !self.keep_sum(node, face, sum) => return false,
                    _ => {}
                }
            }
        }
        true
    }

    /// The colours that the filled cells put on a face of the box.
    #[inline(always)]
    fn shown(&self, node: &Node, face: Face) -> impl Iterator<Item = u16> {
        bits(self.board.outer[face] & !node.open).map(move |cell| self.board.faces(node.pieces[cell])[face])
    }

    fn sum_shown(&self, node: &Node, face: Face) -> i64 {
        self.shown(node, face).map(|colour| self.board.problem.numbers[usize::from(colour)]).sum()
    }

    /// False if a face can no longer reach its sum. Its last cell is left only the looks that reach it.
    fn keep_sum(&self, node: &mut Node, face: Face, sum: i64) -> bool {
        let board = self.board;
        let missing = sum.saturating_sub(self.sum_shown(node, face));
        let open = i64::from((board.outer[face] & node.open).count_ones());
        if open == 1 {
            let mut reaching = vec![0; board.width];
            for (colour, _) in (0..).zip(&board.problem.numbers).filter(|&(_, &number)| number == missing) {
                for (all, looks) in reaching.iter_mut().zip(board.showing(face, colour)) {
                    *all |= looks;
                }
            }
            node.restrict(board.outer[face], &reaching, true);
        }
        (open * self.range[0]..=open * self.range[1]).contains(&missing)
    }

    /// All that the rest of the search depends on. Nodes with the same key have the same ways to go on.
    pub fn write_key(&self, node: &Node, key: &mut Vec<u16>) {
        let board = self.board;
        let words = |number: u64| [0, 16, 32, 48].map(|shift| (number >> shift) as u16);
        let filled = !node.open & u64::MAX >> (MOST_CELLS - board.cells);
        key.clear();
        key.extend(words(node.open));
        key.extend(bits(filled).map(|cell| node.pieces[cell].kind));
        key[4..].sort_unstable();
        for face in Face::ALL.into_iter().filter(|&face| board.outer[face] & node.open != 0) {
            for rule in &self.walls[face] {
                let start = key.len();
                match rule {
                    Rule::Any => {}
                    Rule::Uniform => key.extend(self.shown(node, face).next()),
                    Rule::Sum(_) => key.extend(words(self.sum_shown(node, face) as u64)),
                    Rule::Distinct => {
                        key.extend(self.shown(node, face));
                        key[start..].sort_unstable();
                    }
                }
            }
        }
        if board.problem.rules().touching != Touching::Any {
            for cell in bits(filled) {
                let faces = board.faces(node.pieces[cell]);
                let is_exposed = |&face: &Face| {
                    board.neighbours[cell][face].is_some_and(|next| node.open >> next & 1 == 1)
                };
                key.extend(Face::ALL.into_iter().filter(is_exposed).map(|face| faces[face]));
            }
        }
    }

    /// The branch with the fewest options. `None` if some cell, or some cube that is needed, has none.
    /// `options` is room for a row.
    #[inline(always)]
    pub fn most_constrained(&self, node: &Node, options: &mut [u32]) -> Option<Branch> {
        options.fill(0);
        let mut fewest = u32::MAX;
        let mut branch = None;
        for cell in bits(node.open) {
            let mut totals = [0; LANES];
            for (looks, options) in
                node.row(cell).as_chunks::<LANES>().0.iter().zip(options.as_chunks_mut::<LANES>().0)
            {
                let counts = looks.map(u32::count_ones);
                totals = std::array::from_fn(|lane| totals[lane] + counts[lane]);
                *options = std::array::from_fn(|lane| options[lane] + counts[lane]);
            }
            let total: u32 = totals.iter().sum();
            if total == 0 {
                return None;
            } else if total < fewest {
                fewest = total;
                branch = Some(Branch::Cell(cell));
            }
        }
        let usable: u32 = node.left.iter().zip(&*options).map(|(&left, &options)| left.min(options)).sum();
        if usable == node.open.count_ones() && fewest > 1 {
            for (kind, (&left, &options)) in node.left.iter().zip(&*options).enumerate() {
                if left == 1 && options > 0 && options < fewest {
                    fewest = options;
                    branch = Some(Branch::Kind(kind));
                }
            }
        }
        if usable < node.open.count_ones() { None } else { branch }
    }
}

impl Node {
    #[inline(always)]
    pub fn row(&self, cell: usize) -> &[Looks] {
        &self.rows[cell * self.left.len()..][..self.left.len()]
    }

    #[inline(always)]
    pub fn copy_from(&mut self, other: &Node) {
        self.open = other.open;
        self.pieces = other.pieces;
        self.left.copy_from_slice(&other.left);
        let width = self.left.len();
        let kept = other.open.trailing_zeros() as usize * width
            ..(MOST_CELLS - other.open.leading_zeros() as usize) * width;
        self.rows[kept.clone()].copy_from_slice(&other.rows[kept]);
    }

    /// Leaves the open ones among `cells` only these looks, or only the others.
    #[inline(always)]
    fn restrict(&mut self, cells: u64, looks: &[Looks], is_kept: bool) {
        let flip = if is_kept { 0 } else { Looks::MAX };
        for cell in bits(cells & self.open) {
            let row = self.rows[cell * looks.len()..][..looks.len()].as_chunks_mut::<LANES>().0;
            for (fitting, looks) in row.iter_mut().zip(looks.as_chunks::<LANES>().0) {
                *fitting = std::array::from_fn(|lane| fitting[lane] & (looks[lane] ^ flip));
            }
        }
    }

    /// Exactly one of these is in each filling that goes on from here.
    #[inline(always)]
    pub fn push_options(&self, branch: Branch, options: &mut Vec<(usize, Piece)>) {
        let mut push = |cell: usize, kind: usize, looks: Looks| {
            options
                .extend(bits(looks.into()).map(|look| (cell, Piece { kind: kind as u16, look: look as u8 })));
        };
        match branch {
            Branch::Cell(cell) => {
                for (kind, &looks) in self.row(cell).iter().enumerate() {
                    push(cell, kind, looks);
                }
            }
            Branch::Kind(kind) => {
                for cell in bits(self.open) {
                    push(cell, kind, self.row(cell)[kind]);
                }
            }
        }
    }
}
