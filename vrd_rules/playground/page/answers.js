// The engine's relations and explanations, shown as they come.
import { byId, element } from "./dom.js";

const hint = (name, words) => element(name, { className: "hint" }, words);

export function showRelations({ relations, count }, stage) {
  const focused = [...byId("relations").querySelectorAll("button")].indexOf(document.activeElement);
  const rows = relations.map((relation) => {
    const onclick = () => stage.choose([relation.subject, relation.object].filter((id) => id !== null));
    const button = element("button", { onclick }, relation.sentence, " ", element("b", {}, relation.score.toFixed(2)));
    button.style.setProperty("--colour", stage.colourOf(relation.object ?? relation.subject)[0]);
    return element("li", {}, button);
  });
  if (count > rows.length || !count) rows.push(hint("li", count ? `and ${count - rows.length} more` : "No relations found"));
  byId("relations").replaceChildren(...rows);
  byId("relations").querySelectorAll("button")[focused]?.focus();
}

function checkRow({ condition, measured, holds, points, would_pass }) {
  const isEvidence = points !== null, className = isEvidence ? "evidence" : holds ? "yes" : "no";
  const mark = isEvidence ? (points > 0 ? "+" : "") + points.toFixed(1) : holds ? "\u2713" : "\u2717";
  const cells = [mark, element("code", {}, condition), measured + (would_pass ? `; would pass with ${would_pass}` : "")];
  return element("tr", { className }, ...cells.map((cell) => element("td", {}, cell)));
}

export function showTrials(trials, chosen) {
  const parts = trials.flatMap(({ sentence, outcome, verdict, explanation }) => [
    element("h3", { className: outcome === "found" ? "yes" : "no" }, `${sentence}? ${outcome === "found" ? "Yes" : "No"}: ${verdict}`),
    element("table", {}, ...explanation.checks.map(checkRow)),
  ]);
  if (chosen < 2) parts.push(hint("p", chosen ? "Now click a second box." : "Click two boxes, or a relation."));
  else if (!trials.length) parts.push(hint("p", "No rule covers these two labels."));
  byId("trials").replaceChildren(...parts);
}
