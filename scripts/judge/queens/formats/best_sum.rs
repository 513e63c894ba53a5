//! Boards of 8 x 8 numbers. Each answer is the largest sum under a solution, in 5 columns.

use super::{Format, Framing, Result};
use crate::queens::board::{all_squares, parts_of, Board, Queens, Square};
use crate::queens::picture::Picture;
use crate::queens::{naive, random::Random, traps, words::Words};

pub struct BestSum;

impl Format for BestSum {
    fn framing(&self) -> Framing {
        Framing::Counted(20)
    }

    fn read(&self, input: &mut Words) -> Result<Board> {
        let numbers: Result<_> = (0..64).map(|_| input.number()).collect();
        numbers.map(board_of)
    }

    fn write(&self, board: &Board) -> String {
        let padded = |number| format!("{number:2}");
        let numbers: Vec<String> = board.numbers.iter().map(padded).collect();
        numbers.chunks(8).map(|row| row.join(" ") + "\n").collect()
    }

    fn is_legal(&self, board: &Board) -> bool {
        board.numbers.iter().all(|number| (1..=99).contains(number))
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        let (least, most) = random.one_of(&[(1, 2), (1, 9), (1, 99), (1, 99), (97, 98)]);
        let number = |_| least + random.below(most - least + 1);
        let mut numbers: Vec<usize> = (0..64).map(number).collect();
        // At times eight squares stand out: a solution that a search must not miss, or a near miss
        // that it must not take.
        if random.below(3) > 0 {
            for (row, column) in traps::solved_or_nearly(random, n) {
                numbers[8 * row + column] = 99;
            }
        }
        board_of(numbers)
    }

    fn solve(&self, board: &Board) -> Option<String> {
        Some(format!("{:5}\n", sum(board, best(board)?)))
    }

    fn evidence(&self, board: &Board) -> Option<Picture> {
        let queens = best(board)?;
        let cell = |square @ (row, column): Square| {
            let mark = if queens[row] == column { "Q" } else { "" };
            (square, format!("{mark}{}", board.numbers[8 * row + column]))
        };
        let picture = Picture::of_queens("the input (Q: the best queens)", 8, Vec::new());
        Some(picture.label(all_squares(8).map(cell)))
    }

    /// Some numbers fall to 1, or one of them falls a little.
    fn shrink<'a>(&self, board: &'a Board) -> Box<dyn Iterator<Item = Board> + 'a> {
        let raised: Vec<usize> = (0..64).filter(|&index| board.numbers[index] > 1).collect();
        let mut simpler = Vec::new();
        for kept in parts_of(&raised) {
            let mut numbers = vec![1; 64];
            for index in kept {
                numbers[index] = board.numbers[index];
            }
            simpler.push(numbers);
        }
        for index in raised {
            let number = board.numbers[index];
            for lower in [2.min(number - 1), number / 2, number - 1] {
                let mut numbers = board.numbers.clone();
                numbers[index] = lower;
                simpler.push(numbers);
            }
        }
        Box::new(simpler.into_iter().map(board_of))
    }
}

fn board_of(numbers: Vec<usize>) -> Board {
    Board {
        numbers,
        ..Board::empty(8)
    }
}

fn sum(board: &Board, queens: &Queens) -> usize {
    (0..8).map(|row| board.numbers[8 * row + queens[row]]).sum()
}

fn best(board: &Board) -> Option<&'static Queens> {
    let solutions = naive::open_solutions(8).iter();
    solutions.max_by_key(|queens| sum(board, queens))
}
