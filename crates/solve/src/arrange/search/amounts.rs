//! Which sums some number of faces can make at all, from the numbers that the cubes have.

/// The bits of one table. Numbers that are further apart get none.
const MOST_BITS: i64 = 1 << 18;

pub struct Amounts {
    least: i64,
    /// By the number of faces: each sum, counted from that many times the least number.
    tables: Vec<Vec<u64>>,
}

impl Amounts {
    pub fn new(numbers: &[i64], most_faces: usize) -> Amounts {
        let least = numbers.iter().copied().min().unwrap_or(0);
        let spread = numbers.iter().map(|number| number - least).max().unwrap_or(0);
        let mut tables = vec![vec![1u64]];
        for faces in (1..=most_faces as i64).take_while(|faces| spread <= MOST_BITS / faces) {
            let mut table = vec![0; (faces * spread / 64) as usize + 2];
            for number in numbers {
                let (words, bits) = ((number - least) as usize / 64, (number - least) % 64);
                for (index, &word) in
                    tables[tables.len() - 1].iter().enumerate().filter(|&(_, &word)| word != 0)
                {
                    let moved = u128::from(word) << bits;
                    table[words + index] |= moved as u64;
                    table[words + index + 1] |= (moved >> 64) as u64;
                }
            }
            tables.push(table);
        }
        Amounts { least, tables }
    }

    /// False only if no so many numbers, with repeats, have this sum.
    #[inline]
    pub fn may_make(&self, faces: usize, sum: i64) -> bool {
        let Some(table) = self.tables.get(faces) else { return true };
        let above = sum.wrapping_sub(faces as i64 * self.least) as u64;
        table
            .get(usize::try_from(above / 64).unwrap_or(usize::MAX))
            .is_some_and(|word| word >> (above % 64) & 1 == 1)
    }
}

#[test]
fn the_tables_hold_just_the_sums_that_can_be_made() {
    let numbers = [-70, 3, 64, 200];
    let (amounts, mut sums) = (Amounts::new(&numbers, 5), vec![0]);
    for faces in 0..=5 {
        assert!((-500..1200).all(|sum| amounts.may_make(faces, sum) == sums.contains(&sum)));
        sums = sums.iter().flat_map(|sum| numbers.map(|number| sum + number)).collect();
    }
}
