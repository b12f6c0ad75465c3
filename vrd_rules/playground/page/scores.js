// Precision and recall over the labelled scenes, and the scenes that the edits have mended and broken.
import { byId, element } from "./dom.js";
import { plain } from "./scene.js";

const MOST_LINKS = 30;

// Names from a camera differ at their ends.
const shortened = (name) => name.length > 18 ? `\u2026${name.slice(-12)}` : name;

function cell(now, before) {
  const change = Number((now - before).toFixed(2));
  const mark = element("span", { className: change > 0 ? "yes" : "no" }, change ? ` ${change > 0 ? "+" : ""}${change.toFixed(2)}` : "");
  return element("td", {}, now.toFixed(2), mark);
}

const row = ({ predicate, now, before }, className = "") => element(
  "tr", { className }, element("td", {}, predicate), ...["precision", "recall"].map((key) => cell(now[key], before[key])));

export function showScores({ rows, mean, mended, broke, mistaken }, scenes, onScene, onCompare) {
  const hint = (words) => element("p", { className: "hint" }, words), box = byId("scores");
  box.hidden = !scenes.length;
  if (!rows.length) return box.replaceChildren(hint("Mark a relation right, and precision and recall show here."));
  const links = (id, title, className, places) => places.length ? element(
    "p", { id }, element("b", { className }, `${title} ${places.length}: `),
    ...places.slice(0, MOST_LINKS).map((at) => element("button", { onclick: () => onScene(scenes[at]), title: scenes[at].image }, shortened(scenes[at].image))),
  ) : "";
  const heads = [`${scenes.length} labelled`, "precision", "recall"].map((words) => element("th", {}, words));
  const scored = new Set(rows.map(({ predicate }) => predicate));
  const unscored = new Set(scenes.flatMap(({ work }) => work.wrong ?? []).map((mark) => plain(mark.predicate)).filter((name) => !scored.has(name)));
  const head = element("tr", {}, ...heads), compare = element("button", { id: "compare", onclick: onCompare }, "Compare from here");
  box.replaceChildren(
    links("mended", "Mended", "yes", mended), links("broke", "Broke", "no", broke),
    element("table", {}, head, ...rows.length > 1 ? [row(mean, "mean")] : [], ...rows.map((each) => row(each))),
    mended.length || broke.length ? element("p", {}, compare) : "",
    links("mistaken", "With mistakes", "", mistaken),
    unscored.size ? hint(`Not scored until one is marked right: ${[...unscored].join(", ")}`) : "",
  );
}
