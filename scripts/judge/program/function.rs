//! The ways in which a judge calls a function instead of running a program.

#[derive(Clone, Copy)]
pub enum Function {
    /// `solution(n)`, as on Programmers.
    Solution,
    /// A method of `Solution`, as on LeetCode.
    Method {
        name: &'static str,
        in_rust: &'static str,
    },
    /// Codewars' `solve_n_queens(n, (column, row))`, in Rust only.
    Kata,
    /// `solution(n)` in the JavaScript port of a user's own problem. It returns the output.
    Printed,
}
