//! How to hold a cube, in plain words.

use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Face, Faces, Rotation};

/// Where a face is, for someone who looks at the front.
pub fn place(face: Face) -> Phrase {
    [
        Phrase("held-top"),
        Phrase("held-bottom"),
        Phrase("held-front"),
        Phrase("held-back"),
        Phrase("held-left"),
        Phrase("held-right"),
    ][face as usize]
}

/// The faces to name so that a cube can only stand as `look`: the top and the front, and others if those are not enough.
pub fn telling_faces<T: Copy + PartialEq>(look: &Faces<T>) -> Vec<Face> {
    let mut named = vec![Face::U, Face::F];
    let mut rivals: Vec<Faces<T>> =
        Rotation::all().map(|turn| turn.apply(look)).filter(|rival| rival != look).collect();
    loop {
        rivals.retain(|rival| named.iter().all(|&face| rival[face] == look[face]));
        if rivals.is_empty() {
            return named;
        }
        let still_alike = |&face: &Face| rivals.iter().filter(|rival| rival[face] == look[face]).count();
        named.extend([Face::R, Face::L, Face::B, Face::D].into_iter().min_by_key(still_alike));
    }
}

/// Such as "red on top, green facing you".
pub fn holding(look: &Faces<&str>) -> String {
    let phrases: Vec<String> =
        telling_faces(look).into_iter().map(|face| format!("{} {}", look[face], place(face))).collect();
    phrases.join(", ")
}

/// How to hold a cube for a turn, such as "red on top, green facing you". Its mirror image is the same with left and right swapped.
pub fn holding_turned(cube: &Faces<&str>, turn: Rotation) -> String {
    if turn.is_mirrored() {
        say!("held-mirrored", held = holding(&turn.then(Rotation::IDENTITY.mirrored()).apply(cube)))
    } else {
        holding(&turn.apply(cube))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_named_faces_leave_one_way_to_stand() {
        for cube in cubewright_core::random::Random::new(1).cubes(400, 3).faces() {
            let named = telling_faces(cube);
            let fitting = Rotation::all()
                .map(|turn| turn.apply(cube))
                .filter(|look| named.iter().all(|&face| look[face] == cube[face]));
            assert!(fitting.into_iter().all(|look| look == *cube));
        }
        assert_eq!(holding(&Faces(["a", "b", "c", "d", "e", "f"])), "a on top, c facing you");
        assert_eq!(holding(&Faces(["a", "b", "a", "d", "e", "f"])), "a on top, a facing you, f on the right");
    }
}
