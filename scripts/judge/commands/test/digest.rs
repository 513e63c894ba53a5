//! Keeps many failed cases to one screen: each gets a heading at once, but of each fault only the
//! smallest case is explained, and the smallest of those comes last.

use std::cmp::Reverse;

#[derive(Default)]
pub struct Digest(Vec<Explained>);

/// What is known of a failed case before it is explained.
pub struct Entry {
    pub heading: String,
    /// The same for two cases that look like one fault.
    pub cause: String,
    /// Of the input, in bytes.
    pub size: usize,
    pub is_doubted: bool,
}

struct Explained {
    entry: Entry,
    details: String,
}

impl Digest {
    /// Holds a case back if it is the smallest of its fault so far. Only then is it `explain`ed.
    pub fn add(&mut self, entry: Entry, say: &dyn Fn(&str), explain: impl FnOnce() -> String) {
        match self
            .0
            .iter()
            .position(|held| held.entry.cause == entry.cause)
        {
            Some(index) if self.0[index].entry.size <= entry.size => return say(&entry.heading),
            Some(index) => say(&self.0.remove(index).entry.heading),
            None => {}
        }
        self.0.push(Explained {
            entry,
            details: explain(),
        });
    }

    pub fn finish(mut self, say: &dyn Fn(&str)) {
        self.0
            .sort_by_key(|held| Reverse((held.entry.is_doubted, held.entry.size)));
        for held in self.0 {
            say(&(held.entry.heading + &held.details));
        }
    }
}
