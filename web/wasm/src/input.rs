//! Reads what the visitor has entered, and says which field is at fault.

use crate::choices;
use crate::host::{Reply, message};
use crate::protocol::{Cure, Field, Job, Puzzle, Remark};
use cubewright_answer::ask::{Question, Settings};
use cubewright_core::{Cubes, Error, ErrorKind, FaceOrder, Remedy, Warning, printable};
use cubewright_read as read;
use cubewright_read::{Datasets, Dice};
use cubewright_solve::block::{self, Solid};
use cubewright_solve::repaint;

/// A larger shape would not fit in the browser's storage as text.
const MOST_SHAPE_CELLS: u64 = 1 << 21;

pub type Checked<T> = Result<T, Box<Remark>>;

impl Remark {
    pub fn error(field: Field, error: &Error) -> Box<Remark> {
        Remark::saying(field, error.cause())
    }

    fn saying(field: Field, cause: String) -> Box<Remark> {
        Box::new(Remark {
            field,
            is_error: true,
            cause,
            line: None,
            found: None,
            expected: None,
            cure: None,
            choices: Vec::new(),
        })
    }

    fn asking(field: Field, cure: Cure) -> Box<Remark> {
        Box::new(Remark { cure: Some(cure), ..*Remark::saying(field, String::new()) })
    }

    pub fn warning(field: Field, warning: &Warning) -> Remark {
        Remark { is_error: false, ..*Remark::saying(field, warning.to_string()) }
    }

    fn unreadable(field: Field, error: &Error) -> Box<Remark> {
        Box::new(Remark {
            line: error.line().map(|line| line as u32),
            found: error
                .found()
                .filter(|found| !found.is_empty())
                .map(|found| printable(&found.replace('\t', " ")).into()),
            expected: error.expected(),
            cure: cure(error.remedy()),
            ..*Remark::error(field, error)
        })
    }
}

impl From<Box<Remark>> for String {
    fn from(remark: Box<Remark>) -> String {
        remark.cause
    }
}

fn cure(remedy: Option<Remedy>) -> Option<Cure> {
    Some(match remedy? {
        Remedy::SetOrder | Remedy::SettleHeaderAndOrder => Cure::SetOrder,
        Remedy::WritePlainly(_) => Cure::WritePlainly,
        _ => return None,
    })
}

/// The datasets of a text of labelled cubes. There is at least one.
pub struct Sets {
    pub all: Vec<Cubes>,
    pub names_its_faces: bool,
    pub decisions: Vec<read::Decision>,
}

impl Puzzle {
    pub fn options(&self) -> Checked<read::Options> {
        let faces = Some(self.faces.trim()).filter(|faces| !faces.is_empty()).map(str::parse::<FaceOrder>);
        let faces = faces.transpose().map_err(|error| Remark::error(Field::Faces, &error))?;
        Ok(read::Options::new().faces(faces))
    }

    /// Solve finds the colours of a tower's unknown faces, so it is read as `repair` reads.
    pub fn library_job(&self) -> cubewright_core::Job {
        match self.job {
            Job::Tower => cubewright_core::Job::Repair,
            Job::Repaint => cubewright_core::Job::Repaint,
            Job::Arrange => cubewright_core::Job::Arrange,
            Job::Block => cubewright_core::Job::Block,
        }
    }

    fn unreadable(&self, options: read::Options, error: &Error) -> Box<Remark> {
        Box::new(Remark {
            choices: choices::of(self, options, error),
            ..*Remark::unreadable(Field::Text, error)
        })
    }

    /// Other cubes as a text for this job, with counts, which settle every row and label.
    pub fn counted_text(&self, sets: &[Cubes]) -> String {
        let order = self.library_job().face_order();
        sets.iter().map(|cubes| cubewright_answer::report::counted_text(cubes, order)).collect()
    }

    pub fn sets(&self) -> Checked<Sets> {
        let options = self.options()?;
        self.sets_with(options).map_err(|error| self.unreadable(options, &error))
    }

    pub fn sets_with(&self, options: read::Options) -> Result<Sets, Error> {
        let mut datasets = Datasets::of(self.library_job(), self.text.as_bytes(), options);
        // They are recorded from the first call on.
        datasets.take_decisions();
        // A contest input may be just its final 0, which `only` has words for.
        let first = datasets.next().unwrap_or_else(|| datasets.only());
        let all = [first].into_iter().chain(&mut datasets).collect::<Result<_, _>>()?;
        Ok(Sets { all, names_its_faces: datasets.names_its_faces(), decisions: datasets.take_decisions() })
    }

    pub fn is_contest_tower(&self) -> bool {
        // The page is no judge, so stray blanks do not hide the contest's answer.
        let lines =
            self.text.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| !line.is_empty());
        let text = String::from_iter(lines.flat_map(|line| [line, "\n"]));
        let strictly = read::Options::new().strict(true);
        self.job == Job::Tower
            && self.faces.trim().is_empty()
            && Datasets::tower(text.as_bytes(), strictly).only().is_ok()
    }

    /// The job's own question. With no count, one solution is enough.
    pub fn question(&self, count: Option<&str>) -> Checked<Question> {
        let asked = &self.rules;
        let target = match asked.target.trim() {
            target if self.job == Job::Arrange && !target.is_empty() => {
                Some(target.parse().map_err(|_| Remark::asking(Field::Target, Cure::GiveSixLabels))?)
            }
            _ => None,
        };
        let settings = Settings {
            count,
            repaint: repaint::Options::new().mirrors(self.mirrors),
            block: block::Options::new().max(self.max).table(self.table),
            size: asked.size,
            rules: [&asked.sides, &asked.ends, &asked.touching],
            in_order: asked.in_order,
            target,
            // It is painted on a net of its own, so the text's face order does not touch it.
            target_order: Some(FaceOrder::TOWER),
            ..Settings::default()
        };
        let job = if self.job == Job::Tower { cubewright_core::Job::Tower } else { self.library_job() };
        settings.question(job).map_err(|error| Remark::error(Field::Rules, &error))
    }

    /// The position of the chosen dataset among `datasets` of them.
    pub fn chosen(&self, datasets: usize) -> usize {
        self.dataset.min(datasets.saturating_sub(1))
    }

    pub fn cubes(&self) -> Checked<Cubes> {
        let mut all = self.sets()?.all;
        Ok(all.swap_remove(self.chosen(all.len())))
    }

    pub fn dice(&self) -> Checked<Dice> {
        let options = self.options()?;
        self.dice_with(options).map_err(|error| self.unreadable(options, &error))
    }

    /// The text may start with a size or not, whatever the solid is, so that drawing a shape spoils nothing.
    pub fn dice_with(&self, options: read::Options) -> Result<Dice, Error> {
        let read = |has_size| read::dice(self.text.as_bytes(), has_size, options);
        let wants_size = self.shape.trim().is_empty();
        read(wants_size).or_else(|error| read(!wants_size).map_err(|_| error))
    }

    pub fn solid_of(&self, dice: &Dice) -> Checked<block::Problem> {
        let solid = if self.shape.trim().is_empty() {
            Solid::Box(dice.size.ok_or_else(|| Remark::asking(Field::Size, Cure::GiveSize))?)
        } else {
            let shape = read::shape(std::io::Cursor::new(&self.shape));
            Solid::Shape(shape.map_err(|error| Remark::unreadable(Field::Shape, &error))?)
        };
        dice.clone().build(solid).map_err(|error| Remark::error(Field::Supply, &error))
    }
}

/// The dice as cubes, labelled with their numbers.
pub fn as_cubes(dice: &[block::Die]) -> Cubes {
    let line = |die: &block::Die| FaceOrder::BLOCK.list(&die.faces).map(|number| number.to_string());
    Cubes::new(FaceOrder::BLOCK, dice.iter().map(line))
}

/// A file of cubes as text, or a shape as layered text, which is empty if the shape is too large for the page.
/// `None` if the bytes are no text in that encoding, so that another may be tried.
pub fn text_of_file(characters: &str, is_shape: bool, encoding: Option<String>) -> Reply<Option<String>> {
    let bytes = Vec::from_iter(characters.chars().map(|byte| byte as u8));
    if is_shape {
        return shape_text(&bytes).map(Some);
    }
    match read::text(&bytes[..], encoding.map(|name| name.parse()).transpose().map_err(message)?) {
        Err(error) if error.kind() == ErrorKind::Encoding => Ok(None),
        text => text.map(Some).map_err(|error| error.brief()),
    }
}

fn shape_text(bytes: &[u8]) -> Reply<String> {
    let shape = read::shape(std::io::Cursor::new(bytes)).map_err(|error| error.brief())?;
    let size @ [width, depth, height] = shape.size();
    if size.map(u64::from).iter().product::<u64>() > MOST_SHAPE_CELLS {
        return Ok(String::new());
    }
    let row =
        |y, z| (0..width).map(|x| if shape.contains([x, y, z]) { '#' } else { '.' }).collect::<String>();
    let layer = |z| (0..depth).rev().map(|y| row(y, z) + "\n").collect::<String>();
    Ok(Vec::from_iter((0..height).map(layer)).join("\n"))
}
