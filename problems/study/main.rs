//! The `study` binary: ways to watch and measure the search. `README.md` is the guide.

mod arguments;
mod boards;
mod compare;
mod count;
mod ladder;
mod node;
mod page;
mod svg;
mod trace;
mod tree;

use arguments::Request;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let words = std::env::args_os().skip(1);
    let words: Vec<String> = words.map(|word| word.to_string_lossy().into()).collect();
    let (status, message) = match arguments::parse(&words).map(serve) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Ok(Err(error)) => (1, error.to_string()),
        Err(wrong_call) => (2, wrong_call),
    };
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::from(status)
}

fn serve(request: Request) -> io::Result<()> {
    let out = &mut io::stdout().lock();
    match request {
        Request::Help => writeln!(out, "{}", arguments::HELP),
        Request::Compare(n) => compare::print(out, n),
        Request::Trace(n) => trace::print(out, n),
        Request::Boards(listing) => listing.print(out),
        Request::Count { n, threads } => writeln!(out, "{}", count::count(n, threads)?),
        Request::Page(n) => write!(out, "{}", page::html(n)),
        Request::Tree(n) => write!(out, "{}", tree::draw(n)),
    }
}
