//! The rules that `--expect` and `--expect-count` try.

use itertools::Itertools;

use crate::{Convention, Rules};

/// The rules that a student's order or count may have come from.
pub(super) struct Suspects {
    /// Those of each algorithm to try, as the flags set them.
    pub(super) asked: Vec<Rules>,
    pub(super) conventions: &'static [Convention],
    /// Whether the student's result is wrong unless one of the `asked` gives it.
    pub(super) is_binding: bool,
}

impl Suspects {
    /// The rules by which a result is right as it stands.
    pub(super) fn judges(&self) -> Vec<Rules> {
        match self.is_binding {
            true => self.asked.clone(),
            false => (self.asked.iter())
                .flat_map(|rules| self.told(rules, Rules::under))
                .collect(),
        }
    }

    pub(super) fn variants(&self) -> impl Iterator<Item = Rules> {
        self.asked.iter().flat_map(Rules::variants)
    }

    /// Of all the ways to ask for some rules, those with the fewest switches.
    pub(super) fn plainest(&self, all: impl IntoIterator<Item = Rules>) -> Vec<Rules> {
        let ways = all
            .into_iter()
            .flat_map(|rules| self.told(&rules, Rules::relative_to));
        let mut ways = ways.min_set_by_key(|rules| rules.changes().len());
        ways.sort_by_key(|rules| {
            (
                rules.algorithm as u8,
                rules.changes(),
                rules.convention as u8,
            )
        });
        ways
    }

    fn told(&self, rules: &Rules, tell: fn(&Rules, Convention) -> Rules) -> Vec<Rules> {
        let conventions = self
            .conventions
            .iter()
            .filter(|convention| convention.has_its_own(rules.algorithm));
        conventions
            .map(|&convention| tell(rules, convention))
            .collect()
    }
}
