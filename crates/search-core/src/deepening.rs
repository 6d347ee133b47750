//! The deepening loop: search depth-first up to a bound, and if that finds no goal, start again
//! with the smallest bound that lets in something new. Two relatives take a single round, and
//! move their bound as they go: `one_round` has what is their own.

mod one_round;
mod path;

use std::cmp::Reverse;

use path::{Path, Step};

use crate::cost::after_step;
use crate::cost::sealed::Sealed;
use crate::event::EventOf;
use crate::limits::Watch;
use crate::outcome::OutcomeOf;
use crate::stepping::step_and_run;
use crate::{Cost, Counters, Event, Limits, Node, Outcome, Problem, Solution, StopReason, Verdict};

/// What the bound applies to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    Depth,
    /// One round only.
    DepthUpTo(usize),
    F,
    /// f, which must be below the cost of the best path so far.
    BestSoFar,
    /// f, which must not be above that of a node that waits higher up.
    Alternative,
}

/// How far a round of a deepening search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound<C> {
    /// To paths of this many steps.
    Depth(usize),
    /// To nodes with this f.
    Cost(C),
}

/// An iterative-deepening search, ready to [`run`](Self::run) or [`step`](Self::step).
///
/// [`ida_star`](crate::ida_star), [`iterative_deepening`](crate::iterative_deepening),
/// [`depth_limited`](crate::depth_limited), [`branch_and_bound`](crate::branch_and_bound) and
/// [`recursive_best_first`](crate::recursive_best_first) make one.
/// It tries the successor with the lowest f
/// first, then the one listed first. It never repeats a state along a path, so it ends on every
/// finite problem. Proving one unsolvable means walking all such paths, though: give it
/// [`limits`](Self::limits) if yours may be.
#[must_use = "a search does nothing until it is run or stepped"]
pub struct Deepening<P: Problem, H> {
    problem: P,
    heuristic: H,
    measure: Measure,
    sorts_children: bool,
    allows_loops: bool,
    watch: Watch,
    counters: Counters,
    /// The frontier, as a stack.
    pending: Vec<Step<P>>,
    path: Path<P>,
    /// The bound on depth. It starts at 0, and grows by 1 in each round.
    round: usize,
    /// The lowest f that the last round cut off. It bounds f, and no solution costs less.
    bound: P::Cost,
    /// The lowest f that this round has cut off.
    next_bound: Option<P::Cost>,
    /// No node is taken whose f is this or more.
    ceiling: Option<P::Cost>,
    /// For each step of the path, the lowest f that waits beside or above it.
    alternatives: Vec<P::Cost>,
    /// The best path so far.
    best: Option<Solution<P::State, P::Action, P::Cost>>,
    overflowed: bool,
    met_negative: bool,
    solved: bool,
}

impl<P: Problem, H: FnMut(&P::State) -> P::Cost> Deepening<P, H> {
    /// Takes one node off the stack and expands it, telling `listen` of all that happens.
    /// Gives the outcome once there is one, and the same again if called after that.
    #[inline]
    pub fn step_with(&mut self, mut listen: impl FnMut(EventOf<P>)) -> Option<OutcomeOf<P>> {
        if self.solved || self.met_negative || (self.pending.is_empty() && !self.deepen()) {
            return Some(self.finished());
        }
        if let Some(reason) = self.watch.exceeded(self.counters.generated) {
            return Some(self.stopped(reason));
        }
        self.path.enter(self.pending.pop()?);
        let node = self.path.end();
        if node.parent.is_none()
            && !matches!(self.measure, Measure::BestSoFar | Measure::Alternative)
        {
            listen(Event::Round(self.bound()));
        }
        if self.problem.is_goal(node.state) {
            return self.take_goal(listen);
        }
        listen(Event::Expanded(node));
        self.expand(&mut listen);
        if self.measure == Measure::Alternative {
            self.back_up(listen);
        }
        None
    }

    #[cold]
    fn take_goal(&mut self, mut listen: impl FnMut(EventOf<P>)) -> Option<OutcomeOf<P>> {
        self.best = Some(self.path.to_solution());
        if self.measure == Measure::BestSoFar {
            self.lower_ceiling(listen);
            return None;
        }
        listen(Event::Goal(self.path.end()));
        self.solved = true;
        Some(self.finished())
    }

    #[inline]
    fn expand(&mut self, mut listen: impl FnMut(EventOf<P>)) {
        let (node, depth) = (self.path.end(), self.path.len());
        let back = node.parent.filter(|_| !self.allows_loops);
        let first_child = self.pending.len();
        for (action, state, step_cost) in self.problem.successors(node.state) {
            self.counters.generated += 1;
            self.met_negative |= step_cost < P::Cost::ZERO;
            let sum = after_step(node.g, step_cost);
            // Going straight back is the commonest cycle, and the cheapest to see.
            let (Some(g), false) = (sum, back == Some(&state)) else {
                self.overflowed |= sum.is_none() && !self.path.contains(&state);
                listen(Event::ignored(action, &state, sum));
                continue;
            };
            let (mut h, parent) = ((self.heuristic)(&state), Some(node.state));
            self.met_negative |= h < P::Cost::ZERO;
            if self.measure == Measure::Alternative {
                h = h.max(g.short_of(node.f()));
            }
            let number = self.counters.generated as u32;
            let child = Node {
                state: &state,
                parent,
                g,
                h,
                number,
            };
            let beyond = match self.measure {
                Measure::Depth | Measure::DepthUpTo(_) => depth > self.round,
                Measure::F => child.f() > self.bound,
                Measure::BestSoFar | Measure::Alternative => self.is_too_costly(child.f()),
            };
            let is_loop = || !self.allows_loops && self.path.contains(&state);
            // A loop that counts as cut off saves a look along the path, but may cost a round.
            if beyond && (self.sorts_children || !is_loop()) {
                self.next_bound = Some(child.f().min(self.next_bound.unwrap_or(P::Cost::MAX)));
                listen(Event::CutOff(action, child));
            } else if is_loop() {
                listen(Event::ignored(action, &state, sum));
            } else {
                listen(Event::Pushed(action, child));
                let action = Some(action);
                self.pending.push(Step {
                    state,
                    action,
                    g,
                    h,
                    depth,
                    number,
                });
            }
        }
        // The most promising child goes on top, so that the last round ends sooner.
        match &mut self.pending[first_child..] {
            [] | [_] => {}
            children if !self.sorts_children => children.reverse(),
            [first, second] if first.f() <= second.f() => std::mem::swap(first, second),
            [_, _] => {}
            children => {
                children.reverse();
                children.sort_by_key(|child| Reverse(child.f()));
            }
        }
        self.counters.expanded += 1;
        self.counters.peak_frontier = self.counters.peak_frontier.max(self.pending.len() as u64);
    }

    /// Starts the next round, unless the last one cut nothing off.
    #[cold]
    fn deepen(&mut self) -> bool {
        let has_more_rounds = matches!(self.measure, Measure::Depth | Measure::F);
        let Some(bound) = self
            .next_bound
            .filter(|&f| has_more_rounds && !self.is_too_costly(f))
        else {
            return false;
        };
        (self.bound, self.next_bound) = (bound, None);
        self.round += 1;
        let start = Step::start(&self.problem, &mut self.heuristic, self.round);
        self.pending.push(start);
        true
    }

    step_and_run!();

    pub(crate) fn new(problem: P, mut heuristic: H, measure: Measure) -> Self {
        let start = Step::start(&problem, &mut heuristic, 0);
        Self {
            problem,
            heuristic,
            measure,
            sorts_children: true,
            allows_loops: false,
            watch: Watch::new(Limits::new(), u64::MAX),
            counters: Counters {
                peak_frontier: 1,
                ..Counters::default()
            },
            bound: start.h,
            met_negative: start.h < P::Cost::ZERO,
            pending: vec![start],
            path: Path::new(),
            round: match measure {
                Measure::DepthUpTo(depth) => depth,
                _ => 0,
            },
            next_bound: None,
            ceiling: None,
            alternatives: Vec::new(),
            best: None,
            overflowed: false,
            solved: false,
        }
    }

    /// Sets when to give up.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.watch = Watch::new(limits, u64::MAX);
        self
    }

    /// Has a search with a heuristic take no node whose f is this or more. If that leaves it no
    /// goal, it stops with [`Pruned`](StopReason::Pruned).
    pub fn below(mut self, ceiling: P::Cost) -> Self {
        self.ceiling = Some(ceiling);
        if let Some(start) = self.pending.pop_if(|start| start.f() >= ceiling) {
            self.next_bound = Some(start.f());
        }
        self
    }

    #[inline]
    fn is_too_costly(&self, f: P::Cost) -> bool {
        self.ceiling.is_some_and(|ceiling| f >= ceiling)
    }

    /// Tries each node's successors in the order that they are listed, whatever their f, and
    /// lets no loop set the next bound. That is how the search is worked by hand. Recursive
    /// best-first search always goes by f.
    pub fn in_listed_order(mut self) -> Self {
        self.sorts_children = self.measure == Measure::Alternative;
        self
    }

    /// Lets a path repeat a state, as plain tree search does. The search may then never end.
    pub fn with_loops(mut self) -> Self {
        self.allows_loops = true;
        self
    }

    /// The frontier's nodes, in the order of their turns.
    pub(crate) fn waiting(&self) -> impl ExactSizeIterator<Item = Node<'_, P::State, P::Cost>> {
        self.pending.iter().rev().map(|step| self.path.node(step))
    }

    pub(crate) fn bound(&self) -> Bound<P::Cost> {
        match self.measure {
            Measure::Depth | Measure::DepthUpTo(_) => Bound::Depth(self.round),
            Measure::BestSoFar => Bound::Cost(self.ceiling.unwrap_or(P::Cost::MAX)),
            Measure::F | Measure::Alternative => Bound::Cost(self.bound),
        }
    }

    /// The work done so far, over all rounds.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    #[cold]
    fn finished(&self) -> OutcomeOf<P> {
        let counters = self.counters;
        let verdict = if let Some(best) = self
            .best
            .as_ref()
            .filter(|_| self.solved || !self.met_negative)
        {
            Verdict::Solved(best.clone())
        } else if self.met_negative {
            return Outcome::stopped(StopReason::InvalidCost, P::Cost::ZERO, counters);
        } else if self.overflowed {
            return self.stopped(StopReason::CostOverflow);
        } else if self.next_bound.is_some() {
            return self.stopped(StopReason::Pruned);
        } else {
            Verdict::Unsolvable
        };
        Outcome { verdict, counters }
    }

    #[cold]
    fn stopped(&self, reason: StopReason) -> OutcomeOf<P> {
        Outcome::stopped(reason, self.bound, self.counters)
    }
}
