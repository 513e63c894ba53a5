//! Generated inputs with their right answers, from small to large.

use super::generator::{Generator, Input, Stream};
use crate::problem::cases::Case;
use crate::queens::inputs::fingerprint;
use crate::verdict::reference::{quote, Expected, Reference};
use crate::{verdict::helper::Helper, Result};
use std::collections::{HashSet, VecDeque};
use std::{iter::Peekable, thread};

/// Of repeats. A larger `--count` makes it longer.
const LONG_RUN: usize = 125;

pub struct NewCases<'a> {
    generator: &'a Generator,
    reference: &'a Reference,
    inputs: Peekable<Stream<'a>>,
    /// How many inputs have been made.
    number: usize,
    /// The fingerprints of the inputs that need no second run.
    seen: HashSet<u64>,
    /// Until the reference has given some answer, its cases wait here.
    waiting: VecDeque<Case>,
    /// The doubt about a reference that has given no answer yet.
    silence: Option<String>,
    /// The sizes of the cases that were given out.
    sizes: Vec<usize>,
    /// The fingerprints of the different inputs that have been made.
    made: HashSet<u64>,
    /// How many of the last inputs had all been made before.
    repeats_in_a_row: usize,
    unsettled: usize,
    illegal: Vec<String>,
    /// Why it has ended early.
    early_end: Option<String>,
}

impl<'a> NewCases<'a> {
    pub fn new(generator: &'a Generator, reference: &'a Reference, seen: HashSet<u64>) -> Self {
        Self {
            generator,
            reference,
            inputs: generator.inputs().peekable(),
            number: 0,
            seen,
            waiting: VecDeque::new(),
            silence: None,
            sizes: Vec::new(),
            made: HashSet::new(),
            repeats_in_a_row: 0,
            unsettled: 0,
            illegal: Vec::new(),
            early_end: None,
        }
    }

    fn add(&mut self, input: Input) -> Result<()> {
        self.number += 1;
        let print = fingerprint(&input.text);
        self.repeats_in_a_row = if self.made.insert(print) {
            0
        } else {
            self.repeats_in_a_row + 1
        };
        if !self.seen.insert(print) {
            return Ok(());
        }
        match self.answer(&input)? {
            Expected::Output(expected) => {
                self.silence = self
                    .reference
                    .silence(&expected)
                    .filter(|_| self.sizes.is_empty());
                self.waiting
                    .push_back(input.into_case(format!("generated_{}", self.number), expected));
            }
            Expected::Unsettled => self.unsettled += 1,
            Expected::Illegal => self.illegal.push(quote(&input.text)),
            Expected::TooSlow(why) => {
                let smaller = self.sizes.iter().filter(|&&size| size < input.size);
                let (passed, size) = (smaller.max().ok_or(why)?, input.size);
                let limit = self.reference.limits.time.as_secs_f64();
                self.early_end = Some(format!("your program passed up to size {passed}. At size {size} the reference needs more than {limit} s, so the test ends here"));
            }
        }
        Ok(())
    }

    /// While the reference works, a generator file makes the next input. A command shares the
    /// user's folder, so it runs alone.
    fn answer(&mut self, input: &Input) -> Result<Expected> {
        let (reference, helpers) = (
            self.reference,
            [&self.generator.helper, &self.reference.helper],
        );
        let is_file = |helper: &Option<Helper>| {
            helper
                .as_ref()
                .is_some_and(|helper| helper.program.source.is_some())
        };
        thread::scope(|scope| {
            let answer = scope.spawn(|| reference.answer(&input.text));
            if helpers.into_iter().all(is_file) {
                self.inputs.peek();
            }
            answer.join().expect("a run does not panic")
        })
    }

    /// After a long run of repeats, a generator seems to have no more inputs.
    fn has_run_dry(&self) -> bool {
        self.repeats_in_a_row >= LONG_RUN.max(self.generator.count / 8)
    }

    /// What there is to say after all the cases have passed: notes, and doubts.
    pub fn finish(self) -> (Vec<String>, Vec<String>) {
        let has_run_dry = self.has_run_dry();
        let (mut notes, mut doubts) =
            (Vec::from_iter(self.early_end), Vec::from_iter(self.silence));
        let Some(generator) = &self.generator.helper else {
            return (notes, doubts);
        };
        let (title, different, repeats) =
            (&generator.title, self.made.len(), self.repeats_in_a_row);
        if different == 1 && repeats > 0 {
            notes.push(format!("{title} prints the same input every time. Seed its random numbers with its first argument"));
        } else if has_run_dry {
            notes.push(format!("{title} made {different} different inputs, and then only repeated them {repeats} times. So the test ends here"));
        }
        let why = match self.illegal.first() {
            Some(input) => {
                format!("{title} prints an input that the problem does not allow: {input}")
            }
            None => format!("an input of {title} is too hard for our simple solver"),
        };
        match self.illegal.len() + self.unsettled {
            0 => {}
            _ if self.sizes.is_empty() => doubts.push(format!(
                "{why}, and no new input was run: fix the generator"
            )),
            number => notes.push(format!("{why}. {number} inputs were skipped")),
        }
        (notes, doubts)
    }
}

impl Iterator for NewCases<'_> {
    type Item = Result<Case>;

    fn next(&mut self) -> Option<Result<Case>> {
        while self.waiting.is_empty() || self.silence.is_some() {
            if self.early_end.is_some() || self.has_run_dry() {
                return None;
            }
            if let Err(why) = self.inputs.next()?.and_then(|input| self.add(input)) {
                return Some(Err(why));
            }
        }
        let case = self.waiting.pop_front()?;
        self.sizes.extend(case.size);
        Some(Ok(case))
    }
}
