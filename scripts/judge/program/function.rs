//! What a site calls, where it does not run a program.

#[derive(Clone, Copy)]
pub struct Function {
    pub name: &'static str,
    /// `count`, `boards` or `board`. The drivers have a helper of that name, with its type.
    pub returns: &'static str,
}

impl Function {
    /// A site's `call`, with this function's words in place of the capitals.
    pub fn fill_in(&self, call: &str) -> String {
        let snake_case = |letter: char| match letter.is_ascii_uppercase() {
            true => format!("_{}", letter.to_ascii_lowercase()),
            false => letter.to_string(),
        };
        let snake: String = self.name.chars().map(snake_case).collect();
        call.replace("SNAKE_NAME", &snake)
            .replace("NAME", self.name)
            .replace("RETURNS", self.returns)
    }
}
