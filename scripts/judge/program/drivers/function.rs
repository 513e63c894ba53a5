// Calls the submission as its site does, once for each argument, and keeps what the last returns.

include!("supplied.rs");
include!("submission.rs");

#[allow(unused)]
pub mod judges_own {
    /// From the numbers of a call to the text of what it returns.
    type Call = Box<dyn Fn(&[usize]) -> String>;

    pub fn main() {
        let call = {call};
        for words in std::env::args().skip(1) {
            let numbers: Vec<usize> = words.split(' ').flat_map(str::parse).collect();
            std::fs::write("judges-answer", "").expect("a writable file");
            std::fs::write("judges-answer", call(&numbers)).expect("a writable file");
        }
    }

    /// A number, or a list of lists of strings, reads the same in `Debug` as in JSON.
    fn any<N: TryFrom<usize> + 'static, T: std::fmt::Debug + 'static>(function: fn(N) -> T) -> Call {
        Box::new(move |numbers| {
            let n = N::try_from(numbers[0]).ok().expect("a small n");
            format!("{:?}", function(n))
        })
    }

    fn count(function: fn(i32) -> i32) -> Call {
        any(function)
    }

    fn boards(function: fn(i32) -> Vec<Vec<String>>) -> Call {
        any(function)
    }

    /// Codewars is strict about white space, which the checker would overlook.
    fn board(function: fn(usize, (usize, usize)) -> Option<String>) -> Call {
        Box::new(move |numbers| {
            let (n, square) = (numbers[0], (numbers[1], numbers[2]));
            let instead = match function(n, square) {
                None => "None",
                Some(board) if !board.ends_with('\n') => "a board without its last newline",
                Some(board) if board.matches(char::is_whitespace).count() > n => "a board with extra white space",
                Some(board) => return board,
            };
            instead.to_string()
        })
    }
}
