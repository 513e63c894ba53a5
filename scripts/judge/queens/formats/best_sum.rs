//! Boards of 8 x 8 numbers. Each answer is the largest sum under a solution, in 5 columns.

use super::{Format, Result};
use crate::queens::board::{all_squares, parts_of, Board, Queens};
use crate::queens::picture::{Picture, Style};
use crate::queens::{framing::Framing, naive, random::Random, words::Words};

pub struct BestSum;

impl Format for BestSum {
    fn framing(&self) -> Framing {
        Framing::Counted { most: 20 }
    }

    fn style(&self) -> Style {
        Style::new(None, 1)
    }

    fn read(&self, input: &mut Words) -> Result<Board> {
        Ok(board_of(
            (0..64).map(|_| input.number()).collect::<Result<_>>()?,
        ))
    }

    fn write(&self, board: &Board) -> String {
        let numbers: Vec<String> = board
            .numbers
            .iter()
            .map(|number| format!("{number:2}"))
            .collect();
        numbers.chunks(8).map(|row| row.join(" ") + "\n").collect()
    }

    fn is_legal(&self, board: &Board) -> bool {
        board.numbers.iter().all(|number| (1..=99).contains(number))
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        let largest = [2, 9, 99, 99][random.below(4)];
        let mut numbers: Vec<usize> = (0..64).map(|_| 1 + random.below(largest)).collect();
        // At times one solution stands out, so a search that misses any is found out.
        let favourite = naive::any_solution(random, n).filter(|_| random.below(2) == 0);
        for (row, column) in favourite.into_iter().flatten().enumerate() {
            numbers[8 * row + column] = 99;
        }
        board_of(numbers)
    }

    fn solve(&self, board: &Board) -> Option<String> {
        Some(format!("{:5}\n", sum(board, best(board)?)))
    }

    fn evidence(&self, board: &Board) -> Option<Picture> {
        let queens = best(board)?;
        let cell = |(row, column): (usize, usize)| {
            let mark = if queens[row] == column { "Q" } else { "" };
            (
                (row, column),
                format!("{mark}{}", board.numbers[8 * row + column]),
            )
        };
        let picture = Picture::of_queens("the input (Q: the best queens)", 8, &[]);
        Some(picture.label(all_squares(8).map(cell)))
    }

    /// Some numbers fall to 1, or one of them falls a little.
    fn shrink<'a>(&self, board: &'a Board) -> Box<dyn Iterator<Item = Board> + 'a> {
        let raised: Vec<usize> = (0..64).filter(|&index| board.numbers[index] > 1).collect();
        let flattened = parts_of(&raised).map(|kept| {
            board_of(
                (0..64)
                    .map(|i| {
                        if kept.contains(&i) {
                            board.numbers[i]
                        } else {
                            1
                        }
                    })
                    .collect(),
            )
        });
        let lowered = raised.iter().flat_map(|&index| {
            let number = board.numbers[index];
            [2, number / 2, number - 1]
                .into_iter()
                .filter(move |&lower| lower < number)
                .map(move |lower| {
                    let mut board = board.clone();
                    board.numbers[index] = lower;
                    board
                })
        });
        Box::new(flattened.chain(lowered).collect::<Vec<_>>().into_iter())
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
    naive::open_solutions(8)
        .iter()
        .max_by_key(|queens| sum(board, queens))
}
