//! Finds where a C or C++ text turns on optimisation, which a site may refuse.
//! It reads what the preprocessor prints, so a comment does not count, and a macro does.

pub const PREPROCESS: &str = "{tool} {flags} -E -idirafter {dir}/stand-ins {copy}";

/// A compiler's error for the first such line of `file`.
pub fn refusal(preprocessed: &str, file: &str) -> Option<String> {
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
