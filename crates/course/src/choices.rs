//! The points on which courses differ.

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use search_core::Duplicates::{self, *};

/// Which goes first, of the nodes that an algorithm ranks equally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Ties {
    /// The first by name; in a maze, by row and then column
    Alphabetical,
    /// The first by its whole path, so S-A-Z goes before S-B-A
    Path,
    /// The first to join the frontier
    #[value(alias = "fifo")]
    Oldest,
    /// The last to join the frontier
    #[value(alias = "lifo")]
    Newest,
    /// The one with the lowest h, and then the first by name
    LowH,
    /// For astar: the one with the larger g, and then the last to join the frontier
    HighG,
    /// For ida and bnb: the successor with the lowest f, and then the first listed
    LowF,
}

/// One of `search-core`'s policies on duplicates, as courses speak of it.
pub(crate) struct Policy {
    pub(crate) duplicates: Duplicates,
    /// The value of `--duplicates`, and then any others that mean the same.
    pub(crate) names: &'static [&'static str],
    pub(crate) meaning: &'static str,
}

#[rustfmt::skip]
pub(crate) static POLICIES: [Policy; 6] = [
    policy(Keep, &["tree"], "every path is kept, even with a loop"),
    policy(KeepAcyclic, &["no-loops"], "every path without a loop is kept"),
    policy(KeepUntilExpanded, &["closed", "closed-set"], "a state may wait several times, but is expanded once"),
    policy(Ignore, &["never-twice"], "no state joins the frontier twice"),
    policy(UpdateFrontier, &["update"], "a cheaper path replaces one on the frontier only"),
    policy(Reopen, &["reopen"], "a cheaper path replaces another, even an expanded one"),
];

const fn policy(duplicates: Duplicates, names: &'static [&str], meaning: &'static str) -> Policy {
    Policy {
        duplicates,
        names,
        meaning,
    }
}

impl Policy {
    pub(crate) fn of(duplicates: Duplicates) -> &'static Self {
        let known = POLICIES.iter().find(|known| known.duplicates == duplicates);
        known.expect("every policy has a name")
    }

    /// Reads the value of `--duplicates`.
    pub(crate) fn parser() -> impl TypedValueParser<Value = Duplicates> {
        let values = POLICIES.iter().map(|policy| {
            let value = PossibleValue::new(policy.names[0]).help(policy.meaning);
            value.aliases(&policy.names[1..])
        });
        PossibleValuesParser::new(values).map(|name| {
            let name = name.to_lowercase();
            let named = POLICIES
                .iter()
                .find(|policy| policy.names.contains(&&*name));
            named.expect("clap takes only the names listed").duplicates
        })
    }
}

/// When a node is tested for being a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum GoalTest {
    /// As it leaves the frontier
    #[value(aliases = ["late", "expansion"])]
    Removal,
    /// As it is generated
    #[value(alias = "early")]
    Generation,
}

/// A choice as it is typed after its flag.
pub(crate) fn typed(choice: &impl ValueEnum) -> String {
    let value = choice.to_possible_value();
    value.map_or_else(String::new, |value| value.get_name().to_owned())
}
