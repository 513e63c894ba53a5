//! Which of a header's limits apply, as in `2 s, 256 MB, 64 KB of source, 3 s in Java`.
//!
//! The first limit of each kind applies. If none gives the time or the memory, the first amount in
//! a remark that names no language is used. What is in brackets is never used.

use super::clause::{self, Clause, Limit, Resource, Resource::*};

#[derive(Default)]
pub struct Stated {
    limits: Vec<Limit>,
    /// Each with the text of its remark.
    in_remarks: Vec<(Limit, String)>,
    /// The clauses that have a number and are not used as limits.
    remarks: Vec<String>,
    /// The same for those that have an amount and name a language.
    remarks_on_languages: Vec<String>,
}

impl Stated {
    pub fn read(&mut self, field: &str) {
        let mut follows_a_limit = false;
        for (text, is_in_brackets) in clause::split(field) {
            let text = text.trim().trim_end_matches('.').to_string();
            let clause = Clause::read(&text, follows_a_limit && !is_in_brackets);
            let has_amount = !clause.amounts.is_empty();
            let is_limit = clause.is_limit && has_amount && !is_in_brackets;
            if !is_limit && has_amount && clause.names_a_language {
                self.remarks_on_languages.push(text.clone());
            } else if !is_limit && text.contains(|c: char| c.is_ascii_digit()) {
                self.remarks.push(text.clone());
            }
            if is_in_brackets {
                continue;
            }
            follows_a_limit = is_limit;
            if is_limit {
                self.limits.extend(clause.amounts);
            } else if !clause.names_a_language {
                let amounts = clause.amounts.into_iter();
                let usable = amounts.filter(|limit| [Time, Memory].contains(&limit.resource));
                self.in_remarks
                    .extend(usable.map(|limit| (limit, text.clone())));
            }
        }
    }

    /// The limit on `resource` that is stated for this `language` by name.
    pub fn only_for(&self, language: &str, resource: Resource) -> Option<f64> {
        let is_it =
            |limit: &&Limit| limit.resource == resource && limit.languages.contains(&language);
        Some(self.limits.iter().find(is_it)?.amount)
    }

    pub fn general(&self, resource: Resource) -> Option<f64> {
        self.find(resource).map(|(limit, _)| limit.amount)
    }

    /// The limit for all languages, and the remark that it comes from, if any. Where each limit
    /// names a language, the first applies to the other languages too.
    fn find(&self, resource: Resource) -> Option<(&Limit, Option<&String>)> {
        let stated = self.limits.iter().map(|limit| (limit, None));
        let remarked = (self.in_remarks.iter()).map(|(limit, remark)| (limit, Some(remark)));
        let all = stated.chain(remarked);
        all.filter(|(limit, _)| limit.resource == resource)
            .min_by_key(|(limit, _)| !limit.languages.is_empty())
    }

    /// Each names clauses that may have been meant in another way.
    pub fn notes(&self) -> Vec<String> {
        let quoted = |clauses: &[String]| format!("\"{}\"", clauses.join("\", \""));
        let (mut notes, mut missing) = (Vec::new(), Vec::new());
        for (resource, name) in [(Time, "time"), (Memory, "memory")] {
            match self.find(resource) {
                None => missing.push(name),
                Some((_, Some(remark))) => notes.push(format!("the header has no {name} limit in the usual form, so the amount in \"{remark}\" is used. If that is not the limit, put it in brackets")),
                Some((_, None)) => {}
            }
        }
        if !missing.is_empty() && !self.remarks.is_empty() {
            let (missing, remarks) = (missing.join(" or "), quoted(&self.remarks));
            notes.push(format!("the header has no {missing} limit, so the default is used. These parts were not read as limits: {remarks}"));
        }
        if !self.remarks_on_languages.is_empty() {
            let remarks = quoted(&self.remarks_on_languages);
            notes.push(format!("{remarks} in the header was not read as a limit. If it is a limit, write it like \"5 s in Python\", outside brackets"));
        }
        notes
    }
}
