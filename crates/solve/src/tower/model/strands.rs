//! The paths and cycles of a selection, in the graph with a vertex per colour and an edge per pair.

/// A pair's colours in the direction of its strand, and the strand's number. A pair of one colour has none.
pub type Directed = ([u16; 2], Option<usize>);

#[derive(Default)]
pub struct Strands {
    /// For a colour at the end of a path, the other end.
    far_end: Vec<u16>,
}

impl Strands {
    /// The number of strands with two or more colours. No colour may be picked more than twice.
    #[inline]
    pub fn count(&mut self, colours: usize, pairs: impl Iterator<Item = [u16; 2]>) -> usize {
        self.far_end.clear();
        self.far_end.extend(0..colours as u16);
        let mut strands = 0;
        for [a, b] in pairs.filter(|[a, b]| a != b) {
            let far_a = self.far_end[a as usize];
            let far_b = self.far_end[b as usize];
            if far_a != b {
                strands = strands + 1 - usize::from(far_a != a) - usize::from(far_b != b);
                self.far_end[far_a as usize] = far_b;
                self.far_end[far_b as usize] = far_a;
            }
        }
        strands
    }
}

/// Points each pair so that no colour comes first twice or second twice. Returns the number of strands too.
pub fn direct(colours: usize, pairs: &[[u16; 2]]) -> (Vec<Directed>, usize) {
    let mut touching = vec![[None; 2]; colours];
    for (index, pair) in pairs.iter().enumerate() {
        for &colour in pair {
            touching[colour as usize] = [Some(index), touching[colour as usize][0]];
        }
    }
    let mut directed: Vec<Directed> = pairs.iter().map(|&pair| (pair, None)).collect();
    let mut strands = 0;
    for start in 0..pairs.len() {
        if pairs[start][0] == pairs[start][1] || directed[start].1.is_some() {
            continue;
        }
        directed[start].1 = Some(strands);
        for (end, mut colour) in pairs[start].into_iter().enumerate() {
            while let Some(&next) =
                touching[colour as usize].iter().flatten().find(|&&next| directed[next].1.is_none())
            {
                if directed[next].0[end] == colour {
                    directed[next].0.reverse();
                }
                directed[next].1 = Some(strands);
                colour = directed[next].0[end];
            }
        }
        strands += 1;
    }
    (directed, strands)
}
