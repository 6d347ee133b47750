//! What can be wrong with a search.

crate::finding::kinds! {
    "Custom: search":
    NO_SEARCH = "no-search", 100;
    ENDLESS_LOOP = "endless-loop", 90;
    PATH_NOT_FOUND = "path-not-found", 90;
    ILLEGAL_PATH = "illegal-path", 80;
    PATH_NOT_BEST = "path-not-best", 60;
    WRONG_ALGORITHM = "wrong-algorithm", 60;
    COSTS_IGNORED = "costs-ignored", 50;
    G_LEFT_OUT = "g-left-out", 50;
    H_LEFT_OUT = "h-left-out", 50;
    G_NOT_ADDED_UP = "g-not-added-up", 40;
    NO_CLOSED_SET = "no-closed-set", 40;
    H_ADDED_UP = "h-added-up", 30;
    H_OF_PARENT = "h-of-parent", 30;
    GOAL_TESTED_EARLY = "goal-tested-early", 30;
    CHEAPER_PATH_IGNORED = "cheaper-path-ignored", 30;
    TOO_MANY_EXPANSIONS = "too-many-expansions", 30;
    NEVER_REOPENS = "never-reopens", 30;
    NOT_TRUE_DEPTH_FIRST = "not-true-depth-first", 30;
    TIES_CRASH = "ties-crash", 30;
    REPEATS_STATES = "repeats-states", 20;
    KEEPS_STATE = "keeps-state", 20;
    PATH_REVERSED = "path-reversed", 10;
    PATH_WITHOUT_START = "path-without-start", 10;
    PATH_WITHOUT_GOAL = "path-without-goal", 10;
    PATH_WITH_EXTRAS = "path-with-extras", 10;
    NO_PATH_NOT_NONE = "no-path-not-none", 10;
    START_IS_GOAL = "start-is-goal", 10;
    FALSY_STATE = "falsy-state", 10;
    MARKS_ON_PUSH = "marks-on-push", 0;
}
