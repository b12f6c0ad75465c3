// A slider for each param.
import { byId, element } from "./dom.js";

function rangeFor(value) {
  const size = Math.abs(value) || 0.3, step = Number(`1e${Math.floor(Math.log10(size) - 1)}`);
  const reach = Number((Math.ceil(4 * size / step) * step).toPrecision(6));
  return { min: value < 0 ? -reach : 0, max: reach, step };
}

function slider(name, onSlide, onGrab) {
  const input = element("input", { type: "range", name, oninput: () => onSlide(name, input.valueAsNumber), onfocus: onGrab, onpointerdown: onGrab });
  return element("label", {}, element("code", {}, name), input, element("output"));
}

// `ranges` is kept with the rules. A range changes only for a typed number that does not fit it.
export function showParams(params, ranges, onSlide, onGrab) {
  const box = byId("params"), names = Object.keys(params), shown = [...box.querySelectorAll("input")];
  if (shown.map((input) => input.name).join() !== names.join()) box.replaceChildren(...names.map((name) => slider(name, onSlide, onGrab)));
  for (const input of box.querySelectorAll("input")) {
    const value = params[input.name], range = ranges.get(input.name), steps = value / range?.step;
    if (!range || value < range.min || value > range.max || Math.abs(steps - Math.round(steps)) > 1e-6) ranges.set(input.name, rangeFor(value));
    Object.assign(input, ranges.get(input.name), { value });
    input.nextElementSibling.textContent = value;
  }
}
