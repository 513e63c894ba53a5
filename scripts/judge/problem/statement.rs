//! What a problem asks, from its header and one fixture, with nothing of how it is solved.

use super::cases::Selection;
use super::header::{fields, top, LABELS_OF_LIMITS};
use super::{catalogue::CATALOGUE, Problem};
use crate::queens::answer;
use crate::Result;

/// With the limits, these are shown. The header's other fields give the solution away.
const FIELDS: [&str; 3] = ["Link", "Input", "Output"];
/// A larger fixture, in bytes, makes no example.
const LARGEST_EXAMPLE: usize = 500;

impl Problem {
    pub fn title(&self) -> String {
        self.field("Title").join(" ")
    }

    /// The first sentence about the input.
    pub fn bounds(&self) -> String {
        let input = self.field("Input").join(" ");
        input
            .split(". ")
            .next()
            .unwrap_or_default()
            .trim_end_matches('.')
            .to_string()
    }

    pub fn statement(&self) -> Result<String> {
        let title = Some(self.title()).filter(|title| !title.is_empty());
        let mut lines = vec![title.unwrap_or(self.name.clone())];
        for label in FIELDS.into_iter().chain(LABELS_OF_LIMITS) {
            let mut lead = format!("{label}:");
            for line in self.field(label) {
                lines.push(format!("{:<7} {line}", std::mem::take(&mut lead)));
            }
        }
        lines.extend(self.example()?);
        Ok(lines.join("\n"))
    }

    fn field(&self, label: &str) -> Vec<&str> {
        fields(top(&self.source), label).concat()
    }

    /// The fixture that the catalogue names, or else the first, with its boards drawn.
    fn example(&self) -> Result<Vec<String>> {
        let entry = CATALOGUE.iter().find(|entry| entry.name == self.name);
        let (folder, names) = (
            self.fixtures()?,
            entry.map(|entry| entry.example.to_string()),
        );
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        let cases = Selection::of(&folder, names.as_slice(), false)?.cases;
        let case = cases.first().map(|stored| stored.read()).transpose()?;
        let Some(case) =
            case.filter(|case| case.input.len() + case.expected.len() <= LARGEST_EXAMPLE)
        else {
            return Ok(Vec::new());
        };
        let input = String::from_utf8_lossy(&case.input);
        let block = |title: &str, text: &str| {
            format!("\n{title}:\n  {}", text.trim_end().replace('\n', "\n  "))
        };
        let mut parts = vec![
            block("Example input", &input),
            block("Example output", &case.expected),
        ];
        if let Some(ours) = self.inputs {
            let drawn = answer::draw_example(ours.format, &input, &case.expected);
            parts.extend(drawn.iter().map(|picture| format!("\n{picture}")));
        }
        Ok(parts)
    }
}
