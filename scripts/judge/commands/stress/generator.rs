//! New inputs: from the user's generator if there is one, and else from the catalogue's.

use crate::commands::report;
use crate::problem::cases::Case;
use crate::program::{supervisor::End, Limits, Request};
use crate::queens::{board::Board, inputs::Inputs};
use crate::verdict::helper::Helper;
use crate::{terminal::print, Result};
use std::cell::Cell;

/// How many small inputs of the catalogue's are tried, in case one fails that no step leads to.
const FRESH_INPUTS: usize = 200;
/// A stored case has no size, so a generator's inputs up to this one may take its place.
const SIZE_OF_A_FIXTURE: usize = 10;

pub type Stream<'a> = Box<dyn Iterator<Item = Result<Input>> + 'a>;

pub struct Input {
    pub text: Vec<u8>,
    /// The generator's SIZE, or the largest N of the catalogue's boards.
    pub size: usize,
}

impl Input {
    pub fn into_case(self, name: String, expected: String) -> Case {
        Case {
            name,
            path: None,
            size: Some(self.size),
            input: self.text,
            expected,
        }
    }
}

pub struct Generator {
    pub helper: Option<Helper>,
    /// There if the helper is not.
    pub inputs: Option<Inputs>,
    pub limits: Limits,
    pub seed: u64,
    /// How many inputs the search may make.
    pub count: usize,
    /// How many the helper has made since, for shrinking.
    pub later_calls: Cell<usize>,
    pub has_run: Cell<bool>,
    /// Whether it is a command that has turned out to take no arguments.
    pub refuses_arguments: Cell<bool>,
}

impl Generator {
    /// Up to `count` inputs, from small to large.
    pub fn inputs(&self) -> Stream<'_> {
        let count = self.count;
        match (&self.helper, self.inputs) {
            (None, Some(ours)) => Box::new(
                ours.generate(self.seed, count, usize::MAX)
                    .map(move |boards| Ok(written(ours, &boards))),
            ),
            _ => {
                let for_each_size = (count / 10).clamp(1, 10);
                Box::new(
                    (0..count)
                        .flat_map(move |index| self.generate(index, 1 + index / for_each_size)),
                )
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
        let Some(ours) = self.inputs.as_ref().filter(|_| self.helper.is_none()) else {
            let sizes = 1..=size.unwrap_or(SIZE_OF_A_FIXTURE);
            let number = || {
                self.count
                    .wrapping_add(self.later_calls.replace(self.later_calls.get() + 1))
            };
            return Box::new(
                sizes
                    .cycle()
                    .flat_map(move |size| self.generate(number(), size)),
            );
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

    fn generate(&self, number: usize, size: usize) -> Option<Result<Input>> {
        let text = self
            .helper
            .as_ref()
            .map(|helper| self.call(helper, number, size))?;
        Some(text.map(|text| Input { text, size }))
    }

    /// Runs the user's generator, with a seed that fits any language's `int`.
    fn call(&self, helper: &Helper, number: usize, size: usize) -> Result<Vec<u8>> {
        let seed = self
            .seed
            .wrapping_mul(1_000_000)
            .wrapping_add(number as u64)
            % i32::MAX as u64;
        let both = [seed.to_string(), size.to_string()];
        let variables = &[("SEED", &*both[0]), ("SIZE", &*both[1])];
        let run_with = |arguments| {
            helper.program.run(&Request {
                arguments,
                variables,
                ..Request::new(b"", self.limits)
            })
        };

        let mut run = run_with(if self.refuses_arguments.get() {
            &[]
        } else {
            &both
        })?;
        if !self.has_run.replace(true)
            && helper.program.source.is_none()
            && matches!(run.end, End::Crash(_))
        {
            let without = run_with(&[])?;
            if without.end == End::Success {
                print(&report::note("the generator does not accept a seed and a size as arguments, so it gets them only as $SEED and $SIZE"));
                self.refuses_arguments.set(true);
                run = without;
            }
        }
        let on = format!("seed {seed} and size {size}");
        match helper.output(run, self.limits, &on)? {
            text if text.is_empty() => Err(format!("{} prints nothing on {on}", helper.title)),
            text => Ok(text.replace("\r\n", "\n").into_bytes()),
        }
    }

    pub fn boards(&self, input: &[u8]) -> Option<Vec<Board>> {
        self.inputs?.boards(input)
    }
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
