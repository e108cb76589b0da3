use super::claim::Fields;
use super::{Rejection, Verdict, require, rotations_of, same_label};
use crate::text::counted;
use crate::{Cubes, Face};

pub fn check(claim: &Fields, cubes: &Cubes) -> Result<Verdict, Rejection> {
    let [_, claimed] = claim.bounds()?;
    let target = claim.target.as_ref().ok_or_else(|| Rejection("the result has no target".into()))?.labels();
    rotations_of(cubes, &claim.cubes, claim.mirrors, "")?;
    let mut repaints = 0usize;
    for (index, cube) in claim.cubes.iter().enumerate() {
        let faces = cube.faces.labels();
        let differing: Vec<char> = Face::ALL
            .into_iter()
            .filter(|&face| !same_label(faces[face], target[face]))
            .map(Face::letter)
            .collect();
        let agrees = cube.repaint.len() == differing.len()
            && differing.iter().all(|letter| cube.repaint.contains(letter));
        require(agrees, || {
            format!("cube {}: the faces to repaint are not those that differ from the target", index + 1)
        })?;
        repaints += differing.len();
    }
    let repainted = counted(repaints, "face");
    let claimed =
        claimed.ok_or_else(|| Rejection("the result has no upper bound for its witness to reach".into()))?;
    require(claimed == repaints.into(), || {
        format!("the witness repaints {repainted}, but the result says {claimed}")
    })?;
    let turned = if claim.mirrors { "a rotation or mirror image" } else { "a true rotation" };
    let unconfirmed =
        if claim.exact { "that no other target needs fewer repaints" } else { "the lower bound" };
    Ok(Verdict {
        confirmed: vec![
            format!("each cube is {turned} of the input's, read in face order {}", cubes.order()),
            format!("repainting {repainted} makes all the cubes identical"),
        ],
        unconfirmed: (repaints > 0).then(|| unconfirmed.into()).into_iter().collect(),
    })
}
