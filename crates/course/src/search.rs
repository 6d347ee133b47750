//! From rules to one of `search-core`'s searches.

use search_core::{
    AnySearch, Cost, Deepening, Duplicates, Limits, astar, bidirectional, branch_and_bound,
    depth_limited, ida_star, iterative_deepening, recursive_best_first,
};

use crate::exercise::View;
use crate::queue::queue;
use crate::{Algorithm, Exercise, GoalTest, Rules, Ties};

type BoxedSearch<'a, S, A, C> = Box<dyn AnySearch<S, A, C> + 'a>;

/// A search that follows these rules, ready to run or step.
pub fn search<'a, P: Exercise>(
    exercise: &'a P,
    rules: &Rules,
    limits: Limits,
) -> BoxedSearch<'a, P::State, P::Action, P::Cost> {
    let uses_heuristic = rules.algorithm.uses_heuristic();
    let h = move |state: &P::State| match uses_heuristic {
        true => exercise.estimate(state),
        false => P::Cost::ZERO,
    };
    // These take the first of equal successors. For the rest, the queue settles ties.
    let is_plain_climb = rules.algorithm == Algorithm::Hill && !rules.backtracks;
    let sorts_ties = rules.algorithm.deepens() || is_plain_climb;
    let view = |is_backward| View {
        exercise,
        order: rules.order.clone(),
        is_backward,
        ties: if sorts_ties { rules.ties } else { Ties::Oldest },
    };
    let queued = |is_backward| {
        let search = astar(view(is_backward), h).limits(limits.clone());
        search.frontier(queue(exercise, rules))
    };
    match rules.algorithm {
        Algorithm::Dls => deepening(depth_limited(view(false), rules.depth), rules, limits),
        Algorithm::Ids => deepening(iterative_deepening(view(false)), rules, limits),
        Algorithm::Ida => deepening(ida_star(view(false), h), rules, limits),
        Algorithm::Bnb => deepening(branch_and_bound(view(false), h), rules, limits),
        Algorithm::Rbfs => deepening(recursive_best_first(view(false), h), rules, limits),
        Algorithm::Bidirectional => {
            let backward = queued(true).also_from(exercise.goals().split_off(1));
            Box::new(bidirectional(queued(false), backward))
        }
        _ => {
            let search = queued(false).duplicates(match is_plain_climb {
                true => Duplicates::KeepAcyclic,
                false => rules.duplicates,
            });
            match rules.goal_test {
                GoalTest::Removal => Box::new(search),
                GoalTest::Generation => Box::new(search.test_on_generation()),
            }
        }
    }
}

fn deepening<'a, P: Exercise>(
    search: Deepening<View<'a, P>, impl FnMut(&P::State) -> P::Cost + 'a>,
    rules: &Rules,
    limits: Limits,
) -> BoxedSearch<'a, P::State, P::Action, P::Cost> {
    let search = search.below(P::INFINITY);
    let search = match rules.ties {
        Ties::LowF => search.limits(limits),
        _ => search.in_listed_order().limits(limits),
    };
    match rules.duplicates {
        Duplicates::Keep => Box::new(search.with_loops()),
        _ => Box::new(search),
    }
}
