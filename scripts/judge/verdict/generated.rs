//! New cases: an input from a generator, and its answer from a reference. Each of the two is the
//! user's helper if there is one, and else the catalogue's.

use super::helper::Helper;
use crate::problem::cases::Case;
use crate::program::{supervisor::End, Limits, Request};
use crate::queens::board::Board;
use crate::queens::inputs::{fingerprint, Inputs};
use crate::{terminal::shortened, Result};
use std::cell::{Cell, RefCell};
use std::collections::HashSet;

/// How many small inputs of the catalogue's are tried, in case one fails that no step leads to.
const FRESH_INPUTS: usize = 200;
/// A stored case has no size, so a generator's inputs up to this one may take its place.
const SIZE_OF_A_FIXTURE: usize = 10;

type Stream<'a> = Box<dyn Iterator<Item = Result<Input>> + 'a>;

pub struct Input {
    pub text: Vec<u8>,
    /// The generator's SIZE, or the largest N of the catalogue's boards.
    pub size: usize,
}

pub enum Answered {
    Case(Case),
    /// It has been run already, or the naive solver cannot settle it.
    PassedOver,
    /// The catalogue's problem does not allow it, as this says.
    Illegal(String),
    /// The reference has run out of time. This is the error, if that is its fault.
    TooSlow(String),
}

pub struct CaseMaker {
    pub generator: Option<Helper>,
    pub reference: Option<Helper>,
    /// There if either helper is not.
    pub inputs: Option<Inputs>,
    /// Of both helpers.
    pub limits: Limits,
    pub seed: u64,
    /// How many times the generator has run.
    pub calls: Cell<u64>,
    pub seen: RefCell<HashSet<u64>>,
}

impl CaseMaker {
    /// Up to `count` inputs, from small to large.
    pub fn inputs(&self, count: usize) -> Stream<'_> {
        match (&self.generator, self.inputs) {
            (None, Some(ours)) => Box::new(
                ours.generate(self.seed, count, usize::MAX)
                    .map(move |boards| Ok(written(ours, &boards))),
            ),
            _ => {
                let for_each_size = (count / 10).clamp(1, 10);
                Box::new((0..count).flat_map(move |index| self.generate(1 + index / for_each_size)))
            }
        }
    }

    /// Inputs that may take the place of one that fails: new ones of smaller sizes, and where the
    /// catalogue knows its boards, those that are `one_step` simpler. A generator's never end.
    pub fn alternatives<'a>(
        &'a self,
        boards: &'a [Board],
        size: Option<usize>,
        one_step: bool,
    ) -> Stream<'a> {
        let Some(ours) = self.inputs.as_ref().filter(|_| self.generator.is_none()) else {
            let sizes = 1..=size.unwrap_or(SIZE_OF_A_FIXTURE);
            return Box::new(sizes.cycle().flat_map(|size| self.generate(size)));
        };
        let largest = boards.iter().map(|board| board.n).max().unwrap_or(0);
        let fresh = ours.generate(self.seed, FRESH_INPUTS, largest.min(12));
        let fresh: Vec<_> = fresh
            .filter(|other| measure(other).0 < measure(boards).0)
            .collect();
        let simpler = ours.simpler(boards).take_while(move |_| one_step);
        let all = fresh
            .clone()
            .into_iter()
            .step_by(8)
            .chain(simpler)
            .chain(fresh);
        Box::new(all.map(move |boards| Ok(written(*ours, &boards))))
    }

    /// Runs the user's generator, with a seed that fits any language's `int`.
    fn generate(&self, size: usize) -> Option<Result<Input>> {
        let generator = self.generator.as_ref()?;
        let number = self.calls.replace(self.calls.get() + 1);
        let seed = self.seed.wrapping_mul(1_000_000).wrapping_add(number) % i32::MAX as u64;
        let request = Request {
            arguments: &[seed.to_string(), size.to_string()],
            ..Request::new(b"", self.limits)
        };
        let on = format!("seed {seed} and size {size}");
        let text = generator
            .program
            .run(&request)
            .and_then(|run| generator.output(run, self.limits, &on));
        Some(text.and_then(|text| match text.is_empty() {
            true => Err(format!("{} prints nothing on {on}", generator.title)),
            false => Ok(Input {
                text: text.into_bytes(),
                size,
            }),
        }))
    }

    pub fn case(&self, name: &str, input: Vec<u8>) -> Result<Answered> {
        let ours = self
            .inputs
            .zip(self.boards(&input))
            .filter(|(ours, boards)| ours.is_legal(boards));
        // With both helpers the user's own, the catalogue's bounds do not hold.
        if let (Some(generator), None, None) = (&self.generator, &self.reference, &ours) {
            let (title, input) = (&generator.title, quote(&input));
            return Ok(Answered::Illegal(format!(
                "{title} prints an input that the problem does not allow: {input}"
            )));
        }
        if !self.is_new(&input) {
            return Ok(Answered::PassedOver);
        }
        let expected = if let Some(reference) = &self.reference {
            let run = reference.program.run(&Request::new(&input, self.limits))?;
            let is_slow = run.end == End::TimeLimit;
            match reference.output(run, self.limits, &format!("the input {}", quote(&input))) {
                Err(why) if is_slow => return Ok(Answered::TooSlow(why)),
                output => Some(output?),
            }
        } else {
            ours.and_then(|(ours, boards)| ours.solve(&boards))
        };
        Ok(expected.map_or(Answered::PassedOver, |expected| {
            let (name, path) = (name.to_string(), None);
            Answered::Case(Case {
                name,
                path,
                input,
                expected,
            })
        }))
    }

    /// Whether this is the first time that it is asked about `input`.
    pub fn is_new(&self, input: &[u8]) -> bool {
        self.seen.borrow_mut().insert(fingerprint(input))
    }

    pub fn boards(&self, input: &[u8]) -> Option<Vec<Board>> {
        self.inputs?
            .format
            .read_input(&String::from_utf8_lossy(input))
            .ok()
    }
}

fn quote(input: &[u8]) -> String {
    format!("{:?}", shortened(&String::from_utf8_lossy(input), 60))
}

fn written(ours: Inputs, boards: &[Board]) -> Input {
    Input {
        text: ours.format.write_input(boards).into_bytes(),
        size: boards.iter().map(|board| board.n).max().unwrap_or(0),
    }
}

/// The rows, and then the squares, of all the boards.
pub fn measure(boards: &[Board]) -> (usize, usize) {
    let sum = |part: fn(&Board) -> usize| boards.iter().map(part).sum();
    (sum(|board| board.n), sum(|board| board.squares.len()))
}
