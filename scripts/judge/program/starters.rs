//! The file that a learner starts from: a site's template, one for each language and kind of site.
//! Each builds, and gives a wrong answer.

use super::{languages::Language, Function};

struct Starters {
    extension: &'static str,
    comment: &'static str,
    /// For a site that runs a program.
    program: &'static str,
    /// For one that calls a function, and one that calls a method of `Solution`.
    function: &'static str,
    method: &'static str,
    /// For each kind of `Function`, what stands for `MORE` parameters, `TYPE` and an `EMPTY` value.
    kinds: &'static [[&'static str; 4]],
}

#[rustfmt::skip]
const STARTERS: [Starters; 7] = [
    Starters {
        extension: "py",
        comment: "#",
        program: "\
import sys


def main() -> None:
    words = sys.stdin.read().split()
    answer = 0
    print(answer)


main()
",
        function: "def NAME(n):\n    answer = EMPTY\n    return answer\n",
        method: "class Solution:\n    def NAME(self, n: int) -> TYPE:\n        return EMPTY\n",
        kinds: &[["count", "", "int", "0"], ["boards", "", "List[List[str]]", "[]"]],
    },
    Starters {
        extension: "c",
        comment: "//",
        program: "\
#include <stdio.h>

int main(void) {
    char word[128];
    while (scanf(\"%127s\", word) == 1) {
    }
    int answer = 0;
    printf(\"%d\\n\", answer);
    return 0;
}
",
        function: "TYPE NAME(int nMORE) {\n    return EMPTY;\n}\n",
        method: "",
        kinds: &[["count", "", "int", "0"], ["boards", ", int* returnSize, int** returnColumnSizes", "char***", "NULL"]],
    },
    Starters {
        extension: "cpp",
        comment: "//",
        program: "\
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    vector<string> words;
    for (string word; cin >> word;) words.push_back(word);
    int answer = 0;
    cout << answer << '\\n';
}
",
        function: "#include <string>\n#include <vector>\nusing namespace std;\n\nTYPE NAME(int n) {\n    return EMPTY;\n}\n",
        method: "class Solution {\npublic:\n    TYPE NAME(int n) {\n        return EMPTY;\n    }\n};\n",
        kinds: &[["count", "", "int", "0"], ["boards", "", "vector<vector<string>>", "{}"]],
    },
    Starters {
        extension: "java",
        comment: "//",
        program: "\
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<String> words = new ArrayList<>();
        while (input.hasNext()) words.add(input.next());
        int answer = 0;
        System.out.println(answer);
    }
}
",
        function: "",
        method: "class Solution {\n    public TYPE NAME(int n) {\n        return EMPTY;\n    }\n}\n",
        kinds: &[["count", "", "int", "0"], ["boards", "", "List<List<String>>", "new ArrayList<>()"]],
    },
    Starters {
        extension: "js",
        comment: "//",
        program: "\
const words = require(\"fs\").readFileSync(0, \"utf8\").trim().split(/\\s+/);
let answer = 0;
console.log(answer);
",
        function: "/**\n * @param {number} n\n * @return {TYPE}\n */\nfunction NAME(n) {\n    return EMPTY;\n}\n",
        method: "/**\n * @param {number} n\n * @return {TYPE}\n */\nvar NAME = function(n) {\n    return EMPTY;\n};\n",
        kinds: &[["count", "", "number", "0"], ["boards", "", "string[][]", "[]"]],
    },
    Starters {
        extension: "ts",
        comment: "//",
        program: "\
const words: string[] = require(\"fs\").readFileSync(0, \"utf8\").trim().split(/\\s+/);
let answer: number = 0;
console.log(answer);
",
        function: "function NAME(n: number): TYPE {\n    return EMPTY;\n}\n",
        method: "",
        kinds: &[["count", "", "number", "0"], ["boards", "", "string[][]", "[]"]],
    },
    Starters {
        extension: "rs",
        comment: "//",
        program: "\
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let answer = 0;
    println!(\"{}\", answer);
}
",
        function: "pub fn SNAKE_NAME(n: MORE) -> TYPE {\n    EMPTY\n}\n",
        method: "impl Solution {\n    pub fn SNAKE_NAME(n: MORE) -> TYPE {\n        EMPTY\n    }\n}\n",
        kinds: &[
            ["count", "i32", "i32", "0"],
            ["boards", "i32", "Vec<Vec<String>>", "Vec::new()"],
            ["board", "usize, mandatory_coords: (usize, usize)", "Option<String>", "None"],
        ],
    },
];

/// The template under the `statement`, unless the site does not call that `function` in the language.
/// `has_methods` says which template the site has, where a language has both.
pub fn starter(
    statement: &str,
    language: &Language,
    function: Option<Function>,
    has_methods: bool,
) -> Option<String> {
    let row = STARTERS
        .iter()
        .find(|row| row.extension == language.extensions[0])?;
    let code = match function {
        None => row.program.to_string(),
        Some(function) => {
            let [_, more, returned, empty] =
                row.kinds.iter().find(|kind| kind[0] == function.returns)?;
            let is_method = row.function.is_empty() || has_methods && !row.method.is_empty();
            let template = function.fill_in(if is_method { row.method } else { row.function });
            template
                .replace("MORE", more)
                .replace("TYPE", returned)
                .replace("EMPTY", empty)
        }
    };
    // A backslash can join two lines of C, and start an escape even in a comment of Java.
    let comment = |line: &str| {
        format!("{} {}", row.comment, line.replace('\\', "/"))
            .trim_end()
            .to_string()
            + "\n"
    };
    Some(statement.lines().map(comment).collect::<String>() + "\n" + &code)
}
