//! What an input is read as.

use cubewright_core::Job;
use cubewright_core::reading::Options;

/// What stands on the faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Vocabulary {
    #[default]
    Labels,
    /// The numbers of dice, which may have thousands separators and a supply after them.
    Numbers,
}

/// What one input is read as.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub job: Job,
    pub options: Options,
    /// Whether a solid's size comes first.
    pub has_size: bool,
    /// Whether the job takes `?` for a face of unknown colour.
    pub takes_unknown: bool,
}

impl Task {
    /// Any job but `repaint`, `block`, `arrange` and `same` reads towers, and `same` reads as `arrange` does.
    pub fn of(job: Job, options: Options) -> Task {
        let takes_unknown = matches!(job, Job::Repair | Job::Same);
        let (job, options) = match job {
            Job::Repaint | Job::Block => (job, options),
            Job::Arrange | Job::Same => (Job::Arrange, options.strict(false)),
            _ => (Job::Tower, options),
        };
        Task { job, options, has_size: false, takes_unknown }
    }

    pub fn vocabulary(self) -> Vocabulary {
        if self.job == Job::Block { Vocabulary::Numbers } else { Vocabulary::Labels }
    }
}
