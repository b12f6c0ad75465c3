// The rule files: each has its own text and its own history of edits, kept in the browser.
import { defaultKeymap, EditorState, EditorView, HighlightStyle, history, historyField, historyKeymap, indentUnit, isolateHistory, keymap, lineNumbers, redo, search, searchKeymap, setDiagnostics, syntaxHighlighting, tags, undo, yamlLanguage } from "./codemirror/codemirror.js";
import { byId, element } from "./dom.js";
import { keep } from "./store.js";
import { typingHelp } from "./typing.js";

const FIELDS = { history: historyField };
const COLOURS = HighlightStyle.define([{ tag: tags.comment, color: "#5c5c5c" }, { tag: tags.propertyName, color: "#005f96" }]);

export class Editor {
  names = { params: [], groups: [], predicates: [], labels: [] };  // for completion

  constructor(words, onEdit) {
    this.extensions = [
      typingHelp(words, this.names), lineNumbers(), history(), search(), yamlLanguage, syntaxHighlighting(COLOURS),
      indentUnit.of("  "), keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Rule file", "aria-describedby": "problems", id: "text" }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (!docChanged) return;
        this.text = this.view.state.doc.toString();
        this.keep();
        onEdit();
      }),
    ];
    this.view = new EditorView({ parent: byId("editor"), extensions: EditorState.readOnly.of(true) });
  }

  // A draft has a `name` and the `original` text, and once it was edited a `state`.
  show(draft) {
    const { extensions } = this;
    this.draft = draft;
    this.view.setState(draft.state ? EditorState.fromJSON(draft.state, { extensions }, FIELDS) : EditorState.create({ doc: draft.original, extensions }));
    this.text = this.view.state.doc.toString();
    this.showProblems([], []);
  }

  keep() {
    this.draft.state = this.view.state.toJSON(FIELDS);
    keep(`rules/${this.draft.name}`, this.draft);
  }

  // Only the part that differs is replaced, so the cursor stays and undo takes back just this.
  replace(text, isSliding = false) {
    const old = this.text, shortest = Math.min(old.length, text.length);
    let from = 0, tail = 0;
    while (from < shortest && old[from] === text[from]) from++;
    while (tail < shortest - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
    if (old !== text) this.view.dispatch({ changes, annotations: isSliding ? [] : isolateHistory.of("full") });
  }

  endStep = () => this.view.dispatch({ annotations: isolateHistory.of("full") });
  undo = () => undo(this.view);
  redo = () => redo(this.view);

  showProblems(problems, cautions) {
    const marks = [];
    for (const [id, severity, found] of [["problems", "error", problems], ["cautions", "warning", cautions]]) {
      byId(id).replaceChildren(...found.map((problem) => {
        const message = problem.message + (problem.hint && `; ${problem.hint}`);
        marks.push({ ...this.#span(problem), severity, message });
        return element("li", {}, element("button", { onclick: () => this.#goTo(problem) }, `Line ${problem.line + 1}: ${message}`));
      }));
    }
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  #span({ line, column, length }) {
    const { doc } = this.view.state, { from, to } = doc.line(Math.min(line + 1, doc.lines));
    return { from: Math.min(from + column, to), to: Math.min(from + column + Math.max(length, 1), to) };
  }

  #goTo(problem) {
    const { from, to } = this.#span(problem);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }
}
