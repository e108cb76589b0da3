//! The claims of a `repaint` result.

use super::evidence::{Evidence, repaints_to};
use super::verdict::{Verdict, rejected, require};
use super::witness::{bounds, rotations_of};
use cubewright_core::format::result::{FEWEST_CUT_SHORT, Record, Stated};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Cubes, Error, Face, Faces};

pub fn check(claim: &Record, cubes: &Cubes, evidence: &mut Evidence) -> Result<Verdict, Error> {
    let [lower, claimed] = bounds(claim)?;
    let target = claim.target.as_ref().ok_or_else(|| rejected(Phrase("reject-target-missing")))?.labels();
    let mirrors = claim.mirrors.unwrap_or(false);
    let listed = claim.cubes.as_deref().unwrap_or_default();
    let may_be_cut_short = (FEWEST_CUT_SHORT..cubes.len()).contains(&listed.len());
    let (witnessed, unlisted) =
        cubes.faces().split_at(if may_be_cut_short { listed.len() } else { cubes.len() });
    rotations_of(cubes, witnessed, listed, mirrors)?;
    let differing = |faces: Faces<&str>| -> Vec<Face> {
        Face::ALL.into_iter().filter(|&face| !cubes.is_same_label(faces[face], target[face])).collect()
    };
    let mut repaints = 0usize;
    for (index, cube) in listed.iter().enumerate() {
        let differing = differing(cube.faces.labels());
        let stated = cube.repaint.as_deref().unwrap_or_default();
        let is_stated =
            |face: &Face| stated.iter().any(|stated| matches!(stated, Stated::Valid(valid) if valid == face));
        require(stated.len() == differing.len() && differing.iter().all(is_stated), || {
            say!("reject-repainted-faces", number = index + 1)
        })?;
        repaints += differing.len();
    }
    let wanted = target.map(|label| cubes.colour_named(label));
    repaints += unlisted.iter().map(|cube| repaints_to(cube, wanted, mirrors)).sum::<usize>();
    let claimed = claimed.ok_or_else(|| rejected(Phrase("reject-upper-missing")))?;
    require(claimed == repaints.into(), || say!("reject-repaint-total", faces = repaints, claimed))?;
    let mut verdict = Verdict::default();
    verdict.confirmed.push(say!("confirm-repaint-rotations", mirrors));
    verdict.confirmed.push(say!("confirm-repaint", faces = repaints));
    // It is at most the repaints, so only a negative bound does not fit, and that claims nothing.
    let lower = u64::try_from(lower.unwrap_or_default()).unwrap_or(0);
    if lower > 0 {
        let holds = evidence.keeps_at_most(6 * cubes.len() as u64 - lower, mirrors)?;
        require(holds != Some(false), || say!("reject-better-target", repaints = lower))?;
        verdict.note(say!("claim-fewest", repaints = lower), holds.map(|_| evidence.means));
    }
    Ok(verdict)
}
