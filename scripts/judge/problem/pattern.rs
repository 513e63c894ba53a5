//! Patterns, in which `*` stands for any text.

pub fn fits(pattern: &str, name: &str) -> bool {
    let mut pieces = pattern.split('*');
    let (first, last) = (pieces.next().unwrap_or_default(), pieces.next_back());
    let Some(last) = last else {
        return pattern == name;
    };
    let middle = name
        .strip_prefix(first)
        .and_then(|rest| rest.strip_suffix(last));
    middle.is_some_and(|middle| {
        pieces
            .try_fold(middle, |rest, piece| Some(rest.split_once(piece)?.1))
            .is_some()
    })
}
