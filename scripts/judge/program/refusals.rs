//! What a site's compiler refuses in C or C++, although GCC takes it.

pub const PREPROCESS: &str = "{tool} {flags} -E -idirafter {dir}/stand-ins {copy}";

/// An error for the first line of `file` that turns on optimisation. It is found in what the
/// preprocessor prints, so a comment does not count, and a macro does.
pub fn optimising(preprocessed: &str, file: &str) -> Option<String> {
    let (mut number, mut is_own) = (0, false);
    for line in preprocessed.lines() {
        // `# 12 "file"` says where the next line comes from.
        if let Some((next, rest)) = line
            .strip_prefix("# ")
            .and_then(|rest| rest.split_once(' '))
        {
            (number, is_own) = (next.parse().unwrap_or(0), rest.contains(file));
        } else if is_own && optimises(line) {
            return Some(format!(
                "{file}:{number}: error: the site lets no program turn on optimisation\n{line}\n\
                 hint: line {number}: remove that, and leave the site's O2 switch on"
            ));
        } else {
            number += 1;
        }
    }
    None
}

fn optimises(line: &str) -> bool {
    let code = line.replace([' ', '\t', '_'], "");
    let mut attributes = code
        .split("attribute((")
        .skip(1)
        .filter_map(|rest| rest.split("))").next());
    code.starts_with("#pragmaGCCoptimize")
        || code.contains("gnu::optimize(")
        || attributes.any(|list| list.contains("optimize("))
}

/// clang's error for an array of variable length that is given values. GCC has only `warnings`
/// that it is such an array, under `-Wvla`.
pub fn initialised_array(warnings: &str, file: &str, text: &str) -> Option<String> {
    let error = |warning: &str| {
        let (_, place) = warning.split_once(file)?;
        let number: usize = place.split(':').nth(1)?.parse().ok()?;
        let line = text.lines().nth(number.checked_sub(1)?)?;
        let name = warning.split(['‘', '’', '\'']).nth(1)?;
        let (_, rest) = line.split_once(&format!("{name}["))?;
        let (_, values) = rest.split([',', ';']).next()?.split_once('{')?;
        let error = format!(
            "{file}:{number}: error: variable-sized object may not be initialized\n{line}\n\
             hint: line {number}: the site's clang refuses this, so use a vector or a fixed size"
        );
        (!values.trim().starts_with('}')).then_some(error)
    };
    warnings
        .lines()
        .filter(|line| line.ends_with("[-Wvla]"))
        .find_map(error)
}
