// Help while typing: indentation that finds its place, and the words of the rule language.
import { acceptCompletion, autocompletion, closeCompletion, EditorView, indentLess, indentMore, keymap, moveCompletionSelection, startCompletion } from "./codemirror/codemirror.js";

const indentOf = (text) => text.match(/^ */)[0].length;

function lineAbove(doc, line, pattern) {
  for (let number = line.number - 1; number > 0; number--) {
    if (pattern.test(doc.line(number).text)) return doc.line(number).text;
  }
  return "";
}

function newLine(view) {
  const { from } = view.state.selection.main, line = view.state.doc.lineAt(from), before = line.text.slice(0, from - line.from);
  const deeper = /^\s*- \w+:/.test(before) + /:\s*$/.test(before);
  view.dispatch(view.state.replaceSelection("\n" + " ".repeat(indentOf(before) + 2 * deeper)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

// Once a line shows what it is, it moves to its place. So a rule can be typed with or without the printed spaces.
function placeOf(start, doc, line, words) {
  const rule = lineAbove(doc, line, /^ *- \w+:|^rules:/), above = lineAbove(doc, line, /^ *[^ #]/);
  const key = start.match(/^(\w+):$/)?.[1];
  if (start === "- predicate:" && rule) return rule.startsWith("rules") ? 2 : indentOf(rule);
  if (start === "- " && /^ *(when|subject|object):\s*$/.test(above)) return indentOf(above) + 2;
  if (start === "- " && /^ *- (?!\w+:)/.test(above)) return indentOf(above);
  const section = lineAbove(doc, line, /^\w/);
  if (words.rule.includes(key) && section.startsWith("rules") && rule.includes("- ")) return indentOf(rule) + 2;
  return key === "rules" ? 0 : undefined;
}

const placing = (words) => EditorView.inputHandler.of((view, from, to, typed) => {
  const { doc } = view.state, line = doc.lineAt(from);
  if (typed.length !== 1 || to !== line.to) return false;
  const start = line.text.slice(0, from - line.from).trimStart() + typed;
  const place = /^(- |(- )?\w+:)$/.test(start) ? placeOf(start, doc, line, words) : undefined;
  if (place === undefined || place === indentOf(line.text)) return false;
  const insert = " ".repeat(place) + start;
  view.dispatch({ changes: { from: line.from, to, insert }, selection: { anchor: line.from + insert.length }, userEvent: "input.type" });
  return true;
});

const completing = (words, names) => (context) => {
  const line = context.state.doc.lineAt(context.pos), before = line.text.slice(0, context.pos - line.from);
  const word = before.match(/\w*$/)[0], lead = before.slice(0, before.length - word.length);
  if (before.includes("#") || !(word || context.explicit || lead.endsWith(".")) || /\d\.?$/.test(before)) return null;
  const plain = (labels) => labels.map((label) => ({ label }));
  const keys = (labels) => labels.map((label) => ({ label, apply: `${label}: `, info: words.about[label] }));
  const terms = plain([...words.terms, ...names.params]);
  const options = /\b(subject|object)\.$/.test(lead) ? plain(words.parts)
    : /^ *(- )?(subject|object): /.test(lead) ? plain([...new Set(["any", ...names.labels, ...names.groups])])
    : /"$/.test(lead) ? plain([...new Set([...names.predicates, ...names.labels])])
    : /^ *(- )?(?!when)\w+: /.test(lead) ? []
    : !lead ? keys(words.file)
    : /^ *- $/.test(lead) ? [...keys(["predicate"]), ...terms]
    : /^ +$/.test(lead) ? [...keys(words.rule), ...terms] : terms;
  return { from: context.pos - word.length, options, validFor: /^\w*$/ };
};

// Enter never accepts a completion, so what is typed stays as it is.
export const typingHelp = (words, names) => [
  placing(words),
  autocompletion({ override: [completing(words, names)], defaultKeymap: false, icons: false }),
  keymap.of([
    { key: "Enter", run: newLine },
    { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
    { key: "Ctrl-Space", run: startCompletion },
    { key: "ArrowDown", run: moveCompletionSelection(true) },
    { key: "ArrowUp", run: moveCompletionSelection(false) },
    { key: "Escape", run: (view) => closeCompletion(view) || (document.getElementById("stage").focus(), true) },
  ]),
];
