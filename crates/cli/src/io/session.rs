//! What the commands that ask a question share: streamed input and output, stopping, and the files that they write.

use super::drawing::Drawings;
use super::exit::{Exit, Failure, Outcome};
use super::searching::{Extras, Searched, Searching};
use super::stop::{Phase, Watch};
use crate::arguments::{Common, Handouts};
use crate::io::inputs::worded;
use crate::io::notes::{Notes, error, tell_stats};
use cubewright_answer::ask::{Answer, Answers, Batch, Dataset, Question};
use cubewright_answer::front::Controls;
use cubewright_answer::front::files::{self, Action};
use cubewright_answer::front::outputs::{Kind, Outputs};
use cubewright_answer::report::Style;
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Job, Warning};
use cubewright_solve::block;
use cubewright_solve::proof::Writer;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// An input. Answers so far are flushed before each wait for more of it.
pub struct Input {
    source: Box<dyn Read + Send>,
    watch: Watch,
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.watch.flush();
        self.source.read(buffer)
    }
}

pub struct Session<'a> {
    common: &'a Common,
    searching: Arc<Searching>,
    drawings: Drawings,
    started: Instant,
    /// How long the first dataset took to read.
    reading: Option<Duration>,
    nodes: u64,
}

impl<'a> Session<'a> {
    /// Starts the clock. It fails at once if a file could not be written later.
    pub fn open(
        question: &Question,
        common: &'a Common,
        handouts: &Handouts,
        extras: Extras,
        notes: Notes,
    ) -> Result<Self, Failure> {
        if extras.proof.as_deref().is_some_and(files::is_standard) {
            return Err(Phrase("usage-proof-needs-path").into());
        }
        let inputs = [common.path()].into_iter().chain(extras.other_input.as_deref());
        let mut outputs = Outputs::new(inputs, common.printing.force);
        let drawings = Drawings::new(&common.picture, handouts, common.printing, &mut outputs, notes)?;
        if let Some(path) = &extras.proof {
            outputs.name(path, Kind::Proof)?;
        }
        if let Some(path) = extras.cnf.as_deref().filter(|path| !files::is_standard(path)) {
            outputs.name(path, Kind::Formula)?;
        }
        let open_proof = |path| {
            Writer::new(files::draft(path)?).map_err(|error| files::refused(Action::Write, path, error))
        };
        let proof = Mutex::new(extras.proof.as_deref().map(open_proof).transpose()?);
        let (style, draws) = (common.style(), drawings.has_any());
        let watch = Watch::new(&common.limits, Some((Answer::unread(question), style)), notes);
        Ok(Session {
            common,
            searching: Arc::new(Searching { extras, style, watch, proof, draws, outputs }),
            drawings,
            started: Instant::now(),
            reading: None,
            nodes: 0,
        })
    }

    pub fn input(&self) -> Result<Input, Failure> {
        Ok(Input { source: files::open(self.common.path())?, watch: self.searching.watch.clone() })
    }

    /// Prints this in place of any answer.
    pub fn print(self, text: &[u8]) -> Outcome {
        let watch = &self.searching.watch;
        watch.enter(Phase::Writing);
        watch.write(|out| out.write_all(text));
        watch.finish(Ok(Exit::Answered))
    }

    /// Answers every dataset of the input.
    pub fn answer_all(self, question: Question) -> Outcome {
        let input = self.input()?;
        if !self.searching.suits_chunks(question.job()) {
            let datasets = question.read(input);
            return self.answer(question, datasets);
        }
        let (job, one, many) = (question.job(), self.searching.clone(), self.searching.clone());
        let answers = self.batch(question).start_in_chunks(
            input,
            move |number, dataset, terms| one.run(number, dataset, terms),
            move |chunk, terms| many.run_chunk(chunk, terms),
        );
        self.finish(answers, job)
    }

    /// Answers these datasets.
    pub fn answer(
        self,
        question: Question,
        datasets: impl Iterator<Item = Dataset> + Send + 'static,
    ) -> Outcome {
        let (job, searching) = (question.job(), self.searching.clone());
        let answers = self
            .batch(question)
            .start_with(datasets, move |number, dataset, terms| searching.run(number, dataset, terms));
        self.finish(answers, job)
    }

    fn batch(&self, question: Question) -> Batch {
        let (watch, job) = (&self.searching.watch, question.job());
        Batch::new(question, watch.budget.clone())
            .time_limit_each(self.common.time_limit_each)
            .overtime(watch.overtime.clone())
            .one_at_a_time(self.searching.has_side_effects() || matches!(job, Job::Block | Job::Same))
    }

    /// Presents each answer, and then saves the files of whatever was answered.
    fn finish(mut self, mut answers: Answers<Result<Searched, Failure>>, job: Job) -> Outcome {
        let searching = self.searching.clone();
        let watch = &searching.watch;
        let outcome = self.each(&mut answers, job);
        watch.enter(Phase::Writing);
        watch.flush();
        for warning in &answers.warnings_left_out() {
            self.note_on(warning, 1);
        }
        drop(answers);
        if self.common.stats {
            let [total, reading] =
                [self.started.elapsed(), self.reading.unwrap_or_default()].map(|time| time.as_secs_f64());
            tell_stats(&say!("stats", nodes = self.nodes, total, reading));
        }
        let outcome = outcome.and_then(|exit| self.save_proof(exit));
        watch.enter(Phase::Drawing);
        if outcome.is_err() || (watch.budget.is_spent() && !matches!(outcome, Ok(Exit::Answered))) {
            self.drawings.drop_handouts();
        }
        let saved = self.drawings.save(&searching.outputs);
        watch.finish(outcome.and_then(|exit| saved.map(|()| exit)))
    }

    fn each(&mut self, answers: &mut Answers<Result<Searched, Failure>>, job: Job) -> Outcome {
        let watch = self.searching.watch.clone();
        let mut exit = Exit::Answered;
        loop {
            watch.flush_if(answers.may_wait());
            watch.enter(Phase::Reading);
            let Some(mut pending) = answers.next() else { return Ok(exit) };
            let number = pending.number();
            self.reading.get_or_insert_with(|| self.started.elapsed());
            watch.flush_if(pending.may_wait() || pending.warning().is_some());
            if let Some(warning) = pending.warning() {
                self.note_on(warning, number);
            }
            // Building a solid has no bounds to give, so for a stop it counts as part of reading.
            watch.enter(if job == Job::Block { Phase::Reading } else { Phase::Searching });
            let searched = pending.answer()?;
            for (number, warning) in &searched.warnings {
                if answers.admits(warning) {
                    watch.flush_if(true);
                    self.note_on(warning, *number);
                }
            }
            let is_heard = self.present(&searched, number)?;
            if searched.answer.as_ref().is_some_and(|answer| answer.refusal().is_some()) {
                exit = Exit::BadInput;
            } else if !searched.is_exact && watch.budget.is_spent() {
                return Ok(Exit::Stopped);
            } else if watch.overtime.is_spent() {
                watch.notes.note(&say!("stopped-after-dataset", number = searched.last));
                return Ok(Exit::Stopped);
            } else if !searched.is_exact && is_heard && exit == Exit::Answered {
                exit = Exit::Stopped;
            }
            // The files that were asked for are written even if nobody reads the output.
            if !is_heard && !self.searching.outputs.has_any() {
                return Ok(exit);
            }
        }
    }

    /// Writes and draws one dataset's answer. False once nobody reads the output.
    fn present(&mut self, searched: &Searched, number: usize) -> Result<bool, Failure> {
        let searching = &*self.searching;
        let watch = &searching.watch;
        watch.enter(Phase::Writing);
        self.nodes += searched.nodes;
        if let Some(answer) = &searched.answer {
            self.remark_on(answer, number)?;
        }
        let is_heard = watch.write(|out| match (&searched.text, &searched.answer) {
            (Some(text), _) => out.write_all(text),
            (None, Some(answer)) => searching.write(answer, number, out),
            (None, None) => Ok(()),
        });
        let Some(answer) = &searched.answer else { return Ok(is_heard) };
        if searching.draws {
            watch.flush();
            watch.enter(Phase::Drawing);
            let (paper, was_in_time) = (self.common.printing.paper, !watch.overtime.is_spent());
            let budget = watch.budget.clone();
            let budget = self.common.time_limit_each.map_or(budget.clone(), |limit| budget.within(limit));
            self.drawings.add(|| answer.puzzle(), number, &budget, || Ok(answer.picture(paper)))?;
            if was_in_time && searched.is_exact && watch.overtime.is_spent() {
                watch.end_process(Some(Phrase("stopped-while-drawing")));
            }
        }
        if let Some(near_miss) = answer.near_miss() {
            watch.flush();
            self.note_on(&near_miss, number);
        }
        Ok(is_heard)
    }

    /// What comes before an answer, on standard error.
    fn remark_on(&self, answer: &Answer, number: usize) -> Result<(), Failure> {
        let Searching { extras, style, draws, watch, .. } = &*self.searching;
        if let Some(refusal) = answer.refusal() {
            let message =
                worded(self.common.path(), refusal, (number > 1 || self.common.keep_going).then_some(number));
            if !self.common.keep_going {
                return Err(Failure::Refused(message));
            }
            watch.flush();
            error(&message);
        } else if let Some((_, problem)) = answer.plan()
            && (extras.cells || *style == Style::Show || *draws)
            && let Some(warning) = block::support_warning(problem)
        {
            self.note_on(&warning, number);
        }
        Ok(())
    }

    /// There is one proof for all datasets, and it is saved only if every answer is proved.
    fn save_proof(&self, exit: Exit) -> Outcome {
        let Some(path) = &self.searching.extras.proof else { return Ok(exit) };
        // A long proof takes a while to copy, and no stop should cost it.
        self.searching.watch.enter(Phase::Searching);
        let writer = self.searching.proof.lock().unwrap_or_else(PoisonError::into_inner).take();
        if exit == Exit::Answered
            && let Some(draft) = writer.and_then(Writer::finish)
        {
            files::save(draft, path)?;
            return Ok(exit);
        }
        self.searching.watch.notes.note(&say!("proof-unfinished", path = files::name(path)));
        Ok(Exit::Stopped)
    }

    fn note_on(&self, warning: &Warning, dataset: usize) {
        let dataset = (dataset > 1).then_some(dataset);
        self.searching.watch.notes.note(&Controls::Flags.in_dataset(warning.to_string(), dataset));
    }
}
