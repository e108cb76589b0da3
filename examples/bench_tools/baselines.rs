//! The plain methods that cubewright is measured against. They trust their input.

use cubewright::{Budget, Cubes, FaceOrder, Rotation, read, tower};
use std::collections::HashMap;
use std::io::{self, Write};

/// The public method: all 24^(n-1) turnings, with a running tally of each colour on each face.
pub fn repaint(text: &str, out: &mut impl Write) -> io::Result<()> {
    fn most_kept(cubes: &[Vec<[usize; 6]>], tally: &mut [[u8; 6]; 256], most: [u8; 6]) -> u8 {
        let Some((poses, rest)) = cubes.split_first() else { return most.iter().sum() };
        let mut best = 0;
        for pose in poses {
            let mut most = most;
            for (face, &colour) in pose.iter().enumerate() {
                tally[colour & 255][face] += 1;
                most[face] = most[face].max(tally[colour & 255][face]);
            }
            best = best.max(if rest.is_empty() { most.iter().sum() } else { most_kept(rest, tally, most) });
            pose.iter().enumerate().for_each(|(face, &colour)| tally[colour & 255][face] -= 1);
        }
        best
    }
    let mut words = text.split_ascii_whitespace();
    while let Some(count @ 1..) = words.next().and_then(|word| word.parse::<usize>().ok()) {
        let mut numbers = HashMap::new();
        let poses = |index| {
            let cube = FaceOrder::REPAINT.arrange([(); 6].map(|()| {
                let fresh = numbers.len();
                *numbers.entry(words.next()).or_insert(fresh)
            }));
            Rotation::all()
                .take(if index == 0 { 1 } else { 24 })
                .map(|rotation| rotation.apply(&cube).0)
                .collect()
        };
        let cubes: Vec<_> = (0..count).map(poses).collect();
        writeln!(out, "{}", 6 * count - usize::from(most_kept(&cubes, &mut [[0; 6]; 256], [0; 6])))?;
    }
    Ok(())
}

/// The visible faces of a cubic shape in layered text on a table: floods a padded grid cell by cell, then
/// sorts the dice by the faces that they show.
pub fn visible_faces(text: &str) -> usize {
    const AIR: u8 = 0;
    const DIE: u8 = 1;
    const WALL: u8 = 2;
    const OUTSIDE: u8 = 3;
    let side = text.find('\n').unwrap_or(0);
    let padded = side + 4;
    let index = |x: usize, y: usize, z: usize| (z * padded + y) * padded + x;
    let mut grid = vec![WALL; padded.pow(3)];
    for (y, z) in (2..padded - 1).flat_map(|z| (1..padded - 1).map(move |y| (y, z))) {
        grid[index(1, y, z)..index(padded - 1, y, z)].fill(AIR);
    }
    for (row, cells) in text.split_ascii_whitespace().enumerate() {
        let start = index(2, 2 + row % side, 2 + row / side);
        grid[start..].iter_mut().zip(cells.bytes()).for_each(|(cell, byte)| *cell = u8::from(byte == b'#'));
    }
    let neighbours = |cell: usize| {
        [cell - 1, cell + 1, cell - padded, cell + padded, cell - padded * padded, cell + padded * padded]
    };
    let mut waiting = vec![index(1, 1, 2) as u32];
    grid[index(1, 1, 2)] = OUTSIDE;
    while let Some(cell) = waiting.pop() {
        for next in neighbours(cell as usize) {
            if grid[next] == AIR {
                grid[next] = OUTSIDE;
                waiting.push(next as u32);
            }
        }
    }
    let mut showing = [0; 64];
    for cell in (0..grid.len()).filter(|&cell| grid[cell] == DIE) {
        showing[neighbours(cell)
            .into_iter()
            .fold(0, |faces, next| 2 * faces + usize::from(grid[next] == OUTSIDE))] += 1;
    }
    (0..64usize).map(|faces| faces.count_ones() as usize * showing[faces]).sum()
}

/// Whether some subset of `size` cubes, made up from `chosen` with cubes from `next` on, cannot be stacked.
fn has_obstacle(cubes: &Cubes, size: usize, next: usize, chosen: &mut Vec<usize>) -> bool {
    if chosen.len() == size {
        return tower::first(&cubes.subset(chosen), &Budget::new().threads(1)).unwrap().tower.is_none();
    }
    (next..=cubes.len() - (size - chosen.len())).any(|cube| {
        chosen.push(cube);
        let found = has_obstacle(cubes, size, cube + 1, chosen);
        chosen.pop();
        found
    })
}

/// The smallest obstacle, trying subsets from the smallest size up.
pub fn obstacle_upwards(text: &str) -> usize {
    let cubes = read::tower(text).unwrap();
    (1..=cubes.len()).find(|&size| has_obstacle(&cubes, size, 0, &mut Vec::new())).unwrap_or(0)
}

/// The same from the largest size down, until a size has no obstacle.
pub fn obstacle_downwards(text: &str) -> usize {
    let cubes = read::tower(text).unwrap();
    (1..=cubes.len())
        .rev()
        .take_while(|&size| has_obstacle(&cubes, size, 0, &mut Vec::new()))
        .last()
        .unwrap_or(0)
}
