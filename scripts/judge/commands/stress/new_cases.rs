//! Generated inputs with their right answers, from small to large.

use super::generator::{Generator, Input, Stream};
use crate::problem::cases::Case;
use crate::queens::inputs::fingerprint;
use crate::verdict::reference::{quote, Expected, Reference};
use crate::Result;
use std::collections::{HashSet, VecDeque};

pub struct NewCases<'a> {
    generator: &'a Generator,
    reference: &'a Reference,
    inputs: Stream<'a>,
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
    repeats: usize,
    unsettled: usize,
    illegal: Vec<String>,
    /// Why it has ended early.
    early_end: Option<String>,
}

impl<'a> NewCases<'a> {
    pub fn new(
        generator: &'a Generator,
        reference: &'a Reference,
        count: usize,
        seen: HashSet<u64>,
    ) -> Self {
        Self {
            generator,
            reference,
            inputs: generator.inputs(count),
            number: 0,
            seen,
            waiting: VecDeque::new(),
            silence: None,
            sizes: Vec::new(),
            repeats: 0,
            unsettled: 0,
            illegal: Vec::new(),
            early_end: None,
        }
    }

    fn add(&mut self, input: Input) -> Result<()> {
        self.number += 1;
        if !self.seen.insert(fingerprint(&input.text)) {
            self.repeats += 1;
            return Ok(());
        }
        match self.reference.answer(&input.text)? {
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

    /// What there is to say after all the cases have passed: notes, and doubts.
    pub fn finish(self) -> (Vec<String>, Vec<String>) {
        let (mut notes, mut doubts) =
            (Vec::from_iter(self.early_end), Vec::from_iter(self.silence));
        let Some(generator) = &self.generator.helper else {
            return (notes, doubts);
        };
        let (repeats, count) = (self.repeats, self.number);
        if repeats > count - count / 4 {
            notes.push(format!("{repeats} of the generator's {count} inputs were skipped as repeats. Seed its random numbers with its first argument"));
        }
        let title = &generator.title;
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
            if self.early_end.is_some() {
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
