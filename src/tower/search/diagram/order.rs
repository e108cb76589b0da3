//! The order in which a diagram takes the cubes, which decides its size.

use crate::tower::model::group::Group;

/// An order of the members that keeps few colours open at once: the best of several greedy sweeps.
/// Returns the most that are open, too.
pub fn sweep_order(group: &Group, showers: &[Vec<(usize, u8)>]) -> (Vec<usize>, i32) {
    let colours: Vec<Vec<u16>> =
        group.pieces.iter().map(|piece| piece.colours_of(piece.showable())).collect();
    let sweep = |start: usize| {
        let mut left: Vec<usize> = showers.iter().map(Vec::len).collect();
        let mut last_touched = vec![0; group.colours];
        let mut waiting: Vec<usize> = (0..group.len()).collect();
        let mut order = Vec::new();
        let mut position = Some(start);
        let mut open = 0;
        let mut cost = 0.0;
        let mut widest = 0;
        while let Some(member) = position.map(|position| waiting.swap_remove(position)) {
            order.push(member);
            for colour in colours[member].iter().map(|&colour| colour as usize) {
                open += i32::from(left[colour] == showers[colour].len()) - i32::from(left[colour] == 1);
                left[colour] -= 1;
                last_touched[colour] = order.len();
            }
            cost += 2f64.powi(open.min(900));
            widest = open.max(widest);
            // Ties go to the cube nearest the last one, which walks a tree depth first.
            position = (0..waiting.len()).min_by_key(|&position| {
                let own = colours[waiting[position]].iter().map(|&colour| colour as usize);
                let growth = |c: usize| 12 * i32::from(last_touched[c] == 0) - 12 / left[c].min(12) as i32;
                let latest = own.clone().map(|colour| last_touched[colour]).max().unwrap_or(0);
                (latest == 0, own.map(growth).sum::<i32>(), std::cmp::Reverse(latest))
            });
        }
        (cost, order, widest)
    };
    let mut best = sweep(0);
    let mut start = best.1[group.len() - 1];
    for _ in 0..(group.len() / 8).min(3) {
        let other = sweep(start);
        start = other.1[group.len() * 2 / 3];
        if other.0 < best.0 {
            best = other;
        }
    }
    (best.1, best.2)
}
