// The engine's explanations, shown as they come.
import { byId, element } from "./dom.js";

const hint = (words) => element("p", { className: "hint" }, words);
const signed = (points) => `${points > 0 ? "+" : ""}${Number(points.toFixed(2))}`;
const row = (className, mark, what, how) => (
  element("tr", { className }, ...[mark, what, how].map((cell) => element("td", {}, cell))));

function checkRow({ condition, measured, holds, points, would_pass }) {
  const isEvidence = points !== null, how = measured + (would_pass ? `; would pass with ${would_pass}` : "");
  const mark = isEvidence ? signed(points) : holds ? "\u2713" : "\u2717";
  return row(isEvidence ? "evidence" : holds ? "yes" : "no", mark, element("code", {}, condition), how);
}

// From the points to the score, with nothing left out.
function sumRows({ base, points, certainty, detection }, cut) {
  if (points === null) return [];
  const score = certainty * detection, passes = score >= cut - 5e-7, shown = (value) => value.toFixed(3);
  return [
    row("evidence", signed(base), element("code", {}, "base"), "to start with"),
    row("sum", "=", `${signed(points)} points`, `a certainty of ${shown(certainty)}`),
    row("sum", "\u00d7", `detection ${shown(detection)}`, detection < 1 ? "from the boxes' confidences" : "the boxes count as certain"),
    row(passes ? "yes" : "no", passes ? "\u2713" : "\u2717", `score ${shown(score)}`, `min_score is ${cut}`),
  ];
}

export function showTrials({ trials, min_score }, chosen) {
  const parts = trials.flatMap(({ sentence, outcome, verdict, explanation }) => [
    element("h3", { className: outcome === "found" ? "yes" : "no" }, `${sentence}? ${outcome === "found" ? "Yes" : "No"}: ${verdict}`),
    element("table", {}, ...explanation.checks.map(checkRow), ...sumRows(explanation, min_score)),
  ]);
  if (chosen < 2) parts.push(hint(chosen ? "Now click a second box." : "Click two boxes, or a relation."));
  else if (!trials.length) parts.push(hint("No rule covers these two labels."));
  byId("trials").replaceChildren(...parts);
}

// Where the boxes come from, and what a length in a rule means here.
export function showAbout({ conf: [clear, faint], reference_size }, scene) {
  const { width, height } = scene.size, { sighting } = scene.asQuestion, parts = [];
  if (sighting) {
    const from = faint < clear ? `${clear}, or from ${faint} if related` : clear;
    parts.push(`Boxes of ${sighting.detector} from confidence ${from}${sighting.conf === null ? "" : " (set by --conf)"}.`);
  } else if (scene.photo?.sighting) parts.push("Your own boxes now: conf does not apply until Reset.");
  const scale = reference_size / Math.max(width, height), scaled = `${Math.round(width * scale)} \u00d7 ${Math.round(height * scale)}`;
  parts.push(`${width} \u00d7 ${height} pixels${reference_size && scale !== 1 ? `, measured as ${scaled}` : ""}.`);
  byId("about").textContent = parts.join(" ");
}
