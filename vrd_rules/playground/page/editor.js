// The rule file's text, its problems, and a slider for each param.
import { byId, element } from "./dom.js";

const text = byId("text");

function followScroll() {
  byId("numbers").style.top = byId("marks").style.top = `${-text.scrollTop}px`;
  for (const underline of document.querySelectorAll(".mark span")) underline.style.marginLeft = `${-text.scrollLeft}px`;
}

function numberLines() {
  byId("numbers").textContent = text.value.split("\n").map((_, index) => index + 1).join("\n");
}

function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  const line = text.value.slice(0, text.selectionStart).split("\n").pop();
  const opensBlock = /:\s*$/.test(line) || /^\s*- \w+: /.test(line);
  event.preventDefault();
  document.execCommand("insertText", false, "\n" + line.match(/^ */)[0] + (opensBlock ? "  " : ""));  // keeps undo
}

function goTo({ line, column, length }) {
  const start = text.value.split("\n").slice(0, line).reduce((sum, before) => sum + before.length + 1, column);
  text.setSelectionRange(start, start + length);
  text.focus();
  text.scrollTop = (line - 3) * parseFloat(getComputedStyle(text).lineHeight);
}

export const rulesText = () => text.value;

export function setRulesText(value) {
  text.value = value;
  numberLines();
}

export function watchRules(onEdit) {
  text.addEventListener("scroll", followScroll);
  text.addEventListener("keydown", keepIndent);
  text.addEventListener("input", () => {
    numberLines();
    onEdit();
  });
}

export function showProblems(problems) {
  text.ariaInvalid = problems.length > 0;
  byId("marks").replaceChildren(...problems.map(({ line, column, length }) => {
    const underline = element("span"), mark = element("div", { className: "mark" }, underline);
    Object.assign(underline.style, { left: `${column + 5}ch`, width: `${Math.max(length, 1)}ch` });
    mark.style.top = `calc(${line} * var(--row))`;
    return mark;
  }));
  byId("problems").replaceChildren(...problems.map((problem) => {
    const words = `Line ${problem.line + 1}: ${problem.message}${problem.hint && "; " + problem.hint}`;
    return element("li", {}, element("button", { onclick: () => goTo(problem) }, words));
  }));
  followScroll();
}

function slider(name, onSlide) {
  const input = element("input", { type: "range", name, oninput: () => onSlide(name, input.valueAsNumber) });
  return element("label", {}, element("code", {}, name), input, element("output"));
}

export function showParams(params, onSlide) {
  const box = byId("params"), names = Object.keys(params), shown = [...box.querySelectorAll("input")];
  if (shown.map((input) => input.name).join() !== names.join()) box.replaceChildren(...names.map((name) => slider(name, onSlide)));
  for (const input of box.querySelectorAll("input")) {
    const value = params[input.name], size = Math.abs(value) || 0.3;
    input.nextElementSibling.textContent = value;
    // The range follows a typed number, and stays put while the slider itself moves.
    if (input !== document.activeElement && !input.matches(":active") && !(input.max && input.valueAsNumber === value)) {
      const step = 10 ** Math.floor(Math.log10(size) - 1), reach = Math.ceil(4 * size / step) * step;
      Object.assign(input, { min: value < 0 ? -reach : 0, max: reach, step, value });
    }
  }
}
