// Calls the submission as a judge does. It goes after the submission, in the same file.
// Arguments: the file for the last returned value, then the numbers of each call.

// Whatever the submission defines or imports itself takes precedence.
use judges_own::supplied::*;

fn main() {
    let mut arguments = std::env::args_os().skip(1);
    let answer = arguments.next().expect("a file");
    for call in arguments {
        let words = call.to_string_lossy();
        let numbers: Vec<usize> = words.split(' ').filter_map(|word| word.parse().ok()).collect();
        let returned = judges_own::Call::text(&CALL, &numbers);
        std::fs::write(&answer, returned).expect("a writable file");
    }
}

mod judges_own {
    pub mod supplied {
        pub use std::collections::*;
        pub struct Solution;
    }

    pub trait Call<N> {
        fn text(&self, numbers: &[usize]) -> String;
    }

    /// A number, or a list of lists of strings, reads the same in `Debug` as in JSON.
    impl<N: TryFrom<usize>, T: std::fmt::Debug, F: Fn(N) -> T> Call<N> for F {
        fn text(&self, numbers: &[usize]) -> String {
            format!("{:?}", self(N::try_from(numbers[0]).ok().expect("a small n")))
        }
    }

    pub struct Kata(fn(usize, (usize, usize)) -> Option<String>);

    pub fn kata(function: fn(usize, (usize, usize)) -> Option<String>) -> Kata {
        Kata(function)
    }

    impl Call<()> for Kata {
        fn text(&self, numbers: &[usize]) -> String {
            let (n, square) = (numbers[0], (numbers[1], numbers[2]));
            // The kata is strict about white space, which the checker would overlook.
            let instead = match self.0(n, square) {
                None => "None",
                Some(board) if !board.ends_with('\n') => "a board that lacks its last newline",
                Some(board) if board.matches(char::is_whitespace).count() > n => "a board with stray white space",
                Some(board) => return board,
            };
            instead.to_string()
        }
    }
}
