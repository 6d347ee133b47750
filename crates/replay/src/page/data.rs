//! A recording as the JSON that `page/data.js` describes.

use itertools::Itertools;
use search_core::{StopReason, Verdict};
use serde_json::{Number, Value, json};

use crate::recording::{Amount, Fate, Finish, Ranking, Recording, Solved, State, Trace, Walk};
use crate::scene::Scene;

/// The character for the first move. None from here on needs escaping in JSON or in HTML.
const FIRST_CODE: u32 = ']' as u32;

/// How it ended, with the first `kept` moves of a solution.
pub(super) fn ending(recording: &Recording, kept: usize) -> Value {
    match &recording.verdict {
        Some(Verdict::Solved(Solved { cost, walk })) => {
            json!({ "status": "solved", "cost": amount(cost), "walk": moves(walk, kept) })
        }
        Some(Verdict::Unsolvable) => {
            json!({ "status": "unsolvable", "reason": recording.why_unsolvable })
        }
        Some(Verdict::Stopped(stop)) => {
            let is_pruned = stop.reason == StopReason::Pruned;
            json!({ "status": "limit", "reason": stop.to_string(), "isPruned": is_pruned })
        }
        None => Value::Null,
    }
}

fn moves(walk: &Walk, kept: usize) -> Value {
    let made = &walk.made[..kept];
    let used = made.iter().max().map_or(0, |&last| usize::from(last) + 1);
    let moves = walk.moves[..used].iter().map(|step| match &step.change {
        State::Numbers(change) => json!({ "action": step.action, "change": change }),
        State::Name(name) => json!({ "action": step.action, "change": name }),
    });
    let code = |&place| char::from_u32(FIRST_CODE + u32::from(place));
    let codes: Option<String> = made.iter().map(code).collect();
    json!({
        "moves": moves.collect_vec(),
        "firstCode": FIRST_CODE,
        "codes": codes.expect("a walk has no more distinct moves than there are codes"),
        "length": walk.length,
    })
}

/// The search, in which `path` holds the solution's nodes.
pub(super) fn search(trace: &Trace, path: &[usize], scene: &Scene<'_>) -> Value {
    let nodes = trace.nodes.iter().map(|node| {
        let [g, h, f] = [&node.g, &node.h, &node.f].map(amount);
        let state = scene.state_json(&node.state);
        let mut json = json!({ "parent": node.parent, "state": state, "g": g, "h": h, "f": f });
        if node.is_backward {
            json["isBackward"] = true.into();
        }
        json
    });
    let steps = trace.steps.iter().map(|step| {
        let successors = step.successors.iter().map(|successor| {
            let (fate, g) = (fate(successor.fate), amount(&successor.g));
            json!({ "action": successor.action, "fate": fate, "g": g, "node": successor.node, "rival": successor.rival })
        });
        let mut json = json!({
            "taken": step.taken,
            "isGoal": step.is_goal,
            "pruned": step.pruned,
            "frontier": step.frontier,
            "frontierSize": step.frontier_len,
        });
        json["successors"] = successors.collect();
        for (key, ids) in [("passed", &step.passed), ("givenUp", &step.given_up)] {
            if !ids.is_empty() {
                json[key] = json!(ids);
            }
        }
        if step.is_candidate {
            json["isCandidate"] = true.into();
        }
        if let Some(id) = step.backed_up {
            json["backedUp"] = id.into();
        }
        json
    });
    let rounds = trace.rounds.iter().map(|round| {
        let bound = amount(&round.bound);
        json!({ "firstStep": round.first_step, "measure": round.measure, "bound": bound })
    });
    let weight = match trace.ranking {
        Ranking::Weighted(weight) => Some(weight.to_string()),
        _ => None,
    };
    let finish = trace.finish.map(|finish| match finish {
        Finish::Taken => "taken",
        Finish::Generated => "generated",
        Finish::Met => "met",
        Finish::Proved => "proved",
    });
    let mut json = json!({
        "rounds": rounds.collect_vec(),
        "path": path,
        "columns": trace.ranking.columns(),
        "weight": weight,
        "hasCopies": trace.has_copies,
        "finish": finish,
        "totalSteps": trace.total_steps(),
        "expanded": trace.counters.expanded,
        "reached": trace.counters.reached,
    });
    // `json!` would copy these, which takes longer than to make them.
    (json["nodes"], json["steps"]) = (nodes.collect(), steps.collect());
    json
}

fn fate(fate: Fate) -> &'static str {
    match fate {
        Fate::New => "new",
        Fate::Improved => "improved",
        Fate::Reopened => "reopened",
        Fate::Ignored => "ignored",
        Fate::CutOff => "cut",
    }
}

/// A number if JavaScript is sure to write it back the same, and otherwise its text.
fn amount(cost: &Amount) -> Value {
    match cost.parse::<Number>() {
        Ok(whole) if whole.as_u64().is_some_and(|whole| whole < 1 << 53) => whole.into(),
        _ => cost.as_str().into(),
    }
}
