//! The algorithms, by the names that a command takes.

use std::fmt::{self, Display};

use clap::ValueEnum;

/// A search that courses teach. It displays as the value of `--algorithm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Algorithm {
    /// Breadth-first: the shallowest node first
    #[value(alias = "breadth-first")]
    Bfs,
    /// Depth-first: the deepest node first
    #[value(alias = "depth-first")]
    Dfs,
    /// Depth-limited: depth-first, down to --depth
    #[value(alias = "depth-limited")]
    Dls,
    /// Iterative deepening: depth-limited, to 0, 1, 2 and so on
    #[value(aliases = ["iddfs", "iterative-deepening"])]
    Ids,
    /// Uniform-cost: the lowest g first
    #[value(aliases = ["uniform-cost", "dijkstra", "branch-and-bound"])]
    Ucs,
    /// Greedy best-first: the lowest h first
    #[value(aliases = ["gbfs", "best-first"])]
    Greedy,
    /// A*: the lowest g + h first
    #[value(aliases = ["a*", "a-star"])]
    Astar,
    /// Weighted A*: the lowest g + w × h first, where w is --weight
    #[value(aliases = ["weighted-astar", "wastar", "wa*"])]
    Weighted,
    /// IDA*: depth-first, within a rising bound on g + h
    #[value(aliases = ["ida*", "idastar", "ida-star"])]
    Ida,
    /// Beam: level by level, keeping the --width nodes with the lowest h
    Beam,
    /// Hill climbing: on to the child with the lowest h
    #[value(alias = "hill-climbing")]
    Hill,
    /// Uniform-cost from both ends
    #[value(alias = "bidi")]
    Bidirectional,
    /// Depth-first branch and bound: on past each goal, with the paths that could be cheaper
    #[value(alias = "dfbnb")]
    Bnb,
    /// Recursive best-first: the lowest g + h first, remembering only one path
    #[value(alias = "recursive-best-first")]
    Rbfs,
}

impl Algorithm {
    /// Its name in a heading.
    pub fn title(self) -> &'static str {
        match self {
            Self::Bfs => "Breadth-first search",
            Self::Dfs => "Depth-first search",
            Self::Dls => "Depth-limited search",
            Self::Ids => "Iterative deepening",
            Self::Ucs => "Uniform-cost search",
            Self::Greedy => "Greedy best-first search",
            Self::Astar => "A*",
            Self::Weighted => "Weighted A*",
            Self::Ida => "IDA*",
            Self::Beam => "Beam search",
            Self::Hill => "Hill climbing",
            Self::Bidirectional => "Bidirectional search",
            Self::Bnb => "Depth-first branch and bound",
            Self::Rbfs => "Recursive best-first search",
        }
    }

    /// Whether it looks at h.
    pub fn uses_heuristic(self) -> bool {
        self.needs_heuristic() || self == Self::Bnb
    }

    /// Whether it is no search of its own without h.
    pub fn needs_heuristic(self) -> bool {
        use Algorithm::*;
        matches!(self, Greedy | Astar | Weighted | Ida | Beam | Hill | Rbfs)
    }

    /// Whether it goes depth-first within a bound, and remembers only the path that it is on.
    pub fn deepens(self) -> bool {
        matches!(
            self,
            Self::Dls | Self::Ids | Self::Ida | Self::Bnb | Self::Rbfs
        )
    }
}

impl Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::choices::typed(self))
    }
}
