// What the page says above its views: the verdict, the facts, and all that the command said.

import { byId, capitalised, counted, figure, html, put } from "./dom.js";

/** @import { Data, Ending } from "./data.js" */

/**
 * @param {Ending} ending
 * @param {boolean} opensOnSearch If not, the reason is in sight under the picture.
 * @param {string} noun
 */
function verdictOf(ending, opensOnSearch, noun) {
  if (ending.status === "solved") {
    return `✓ Solved: ${counted(ending.walk.length, noun)}, cost ${figure(ending.cost)}`;
  }
  const stopped = ending.isPruned ? "× None found" : "Stopped";
  const verdict = ending.status === "limit" ? stopped : "× No solution";
  return opensOnSearch ? `${verdict}: ${ending.reason}` : verdict;
}

/** A convention's rules would take a map's room, so they wait behind its name. @param {string} fact */
function folded(fact) {
  const [, name, rules] = fact.match(/^(.+?)(: .{60,})$/) ?? [];
  return rules ? html("details", {}, html("summary", {}, name), rules) : fact;
}

/**
 * @param {Data} data
 * @param {string[]} omissions What the page leaves out.
 * @param {string} noun The word for a move.
 */
export function showHeading(
  { title, facts, messages, notes, ending, search },
  omissions,
  noun = "move",
) {
  document.title = title;
  put("title", title);
  if (ending) {
    put("verdict", verdictOf(ending, search !== null, noun));
    byId("verdict").className = ending.status;
  }

  // A deepening search remembers no states, so it counts none as reached.
  const totals = search
    ? [
        ["Expanded", figure(search.expanded)],
        search.reached === 0 ? [] : ["Reached", figure(search.reached)],
      ]
    : [];
  // A command's own count stands, since some courses count the goal.
  const own = facts.map(([label]) => label);
  const entries = [...facts, ...totals.filter(([label]) => label && !own.includes(label))];
  const fact = (/** @type {string[]} */ [label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, folded(value)));
  put("facts", ...entries.map(fact));

  const said = messages.map(([label, text]) =>
    label === "error"
      ? html("p", {}, capitalised(text))
      : html("p", {}, html("b", {}, `${capitalised(label)}: `), text),
  );
  const rest = [...notes, ...omissions].join(" ");
  put("notes", ...said, ...(rest ? [html("p", {}, rest)] : []));
}
