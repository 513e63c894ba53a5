//! Solutions as a learner writes them, one for each format. Each takes the name of a bug to make,
//! and is right without one. `wrong_solutions.rs` calls them, and builds this file as the program
//! `wrong PROBLEM BUG`.

mod best_sum;
mod blocked_grid;
mod completed_board;
mod completed_columns;
mod drawn_queens;
mod hole_lists;
mod just_n;
mod listed_queens;
mod mandatory_queen;
mod only_completion;

pub fn solve(problem: &str, bug: &str, input: &str) -> String {
    let solve = match problem {
        "aizu_alds1_13_a" => only_completion::solve,
        "atcoder_arc001_c" => completed_board::solve,
        "baekjoon_21133" | "baekjoon_3344" => just_n::column_per_line,
        "baekjoon_30242" | "baekjoon_30243" | "spoj_nqueen" => completed_columns::solve,
        "baekjoon_6410" => best_sum::solve,
        "baekjoon_9175" => just_n::sized_cases,
        "baekjoon_9663" | "leetcode_52" => just_n::count,
        "codewars_mandatory_queen" => mandatory_queen::solve,
        "cses_1624" | "luogu_p1562" => blocked_grid::solve,
        "kattis_8queens" => drawn_queens::solve,
        "kattis_holeynqueensbatman" => hole_lists::solve,
        "kattis_queens" => listed_queens::solve,
        "leetcode_51" => just_n::all_boards,
        "luogu_p1219" => just_n::first_three,
        _ => panic!("no wrong solution to {problem}"),
    };
    solve(bug, input)
}

#[allow(dead_code)]
fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{}", solve(&arguments[1], &arguments[2], &input));
}

fn numbers(input: &str) -> Vec<usize> {
    let words = input.split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

/// The (row, column) of each `symbol`.
fn find(drawing: &str, symbol: char) -> Vec<(usize, usize)> {
    let mut squares = Vec::new();
    for (row, line) in drawing.lines().enumerate() {
        squares.extend(line.match_indices(symbol).map(|(column, _)| (row, column)));
    }
    squares
}

fn draw(queens: &[usize]) -> String {
    let row = |&column: &usize| ".".repeat(column) + "Q" + &".".repeat(queens.len() - 1 - column);
    queens.iter().map(|column| row(column) + "\n").collect()
}

fn join(queens: &[usize], first: usize, separator: &str) -> String {
    let numbers: Vec<String> = queens.iter().map(|c| (first + c).to_string()).collect();
    numbers.join(separator) + "\n"
}

fn attacks((r1, c1): (usize, usize), (r2, c2): (usize, usize)) -> bool {
    r1 == r2 || c1 == c2 || r1.abs_diff(r2) == c1.abs_diff(c2)
}

/// The bitmask search: every solution whose queens all stand where `is_open(row, column)`.
fn search(n: usize, is_open: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    fn place(open: &[u32], attacked: [u32; 3], queens: &mut Vec<usize>, all: &mut Vec<Vec<usize>>) {
        let Some(row) = open.get(queens.len()) else {
            return all.push(queens.clone());
        };
        let [down, right, left] = attacked;
        let mut free = row & !(down | right | left);
        while free != 0 {
            let column = free.trailing_zeros();
            let square = 1 << column;
            free -= square;
            queens.push(column as usize);
            let attacked = [down | square, (right | square) << 1, (left | square) >> 1];
            place(open, attacked, queens, all);
            queens.pop();
        }
    }
    let mask = |row| (0..n).filter(|&c| is_open(row, c)).map(|c| 1 << c).sum();
    let (open, mut all): (Vec<u32>, _) = ((0..n).map(mask).collect(), Vec::new());
    place(&open, [0; 3], &mut Vec::new(), &mut all);
    all
}
