//! What one site does with one language.

use super::Limits;
use std::time::Duration;

pub struct Rule {
    pub language: &'static str,
    /// Of the site's compiler, where that is known.
    pub version: &'static str,
    pub flags: &'static str,
    pub run_flags: &'static str,
    /// Files for the language's recipe, as (name, text).
    pub supplies: &'static [(&'static str, &'static str)],
    /// The site's own code that shares a scope with a function.
    pub after: &'static str,
    /// What the site is known to have besides the standard library. A global that one of them
    /// brings may follow its name.
    pub libraries: &'static [&'static str],
    /// Whether the site's compiler is clang, and not GCC.
    pub is_clang: bool,
    /// Whether its heap is so large that garbage counts as memory.
    pub counts_garbage: bool,
    /// Whether memory that is reserved counts, even if it is never used, and a cap on it can show that.
    pub counts_reserved: bool,
    /// In bytes, where this language does not get the site's usual stack.
    pub stack: Option<u64>,
    /// Whether the run is told how much stack it has, as `{stack}` in `run_flags`.
    pub is_told_its_stack: bool,
    /// A path in the program's folder that gives its input too, if any.
    pub stdin_path: Option<&'static str>,
    /// Whether a pragma or an attribute that turns on optimisation is a compile error.
    pub refuses_optimising: bool,
    /// How a driver reaches the function, if the site calls one. `Function` fills it in.
    pub call: &'static str,
    /// The name that a Java class must have, if any.
    pub class: &'static str,
    /// A factor, and seconds to add.
    pub time: (u32, u64),
    /// A factor, and MB to add.
    pub memory: (u64, u64),
}

pub const fn rule(language: &'static str, flags: &'static str) -> Rule {
    Rule {
        language,
        version: "",
        flags,
        run_flags: "",
        supplies: &[],
        after: "",
        libraries: &[],
        is_clang: false,
        counts_garbage: false,
        counts_reserved: false,
        stack: None,
        is_told_its_stack: false,
        stdin_path: None,
        refuses_optimising: false,
        call: "",
        class: "",
        time: (1, 0),
        memory: (1, 0),
    }
}

impl Rule {
    /// The `stated` limits of a problem, with this language's allowance.
    pub fn allowance(&self, stated: Limits) -> Limits {
        let time = stated.time.saturating_mul(self.time.0);
        let memory = stated.memory.saturating_mul(self.memory.0);
        Limits {
            time: time.saturating_add(Duration::from_secs(self.time.1)),
            memory: memory.saturating_add(self.memory.1 << 20),
            ..stated
        }
    }
}
