// Messages by their cause, so that each goes when its cause does.
import { byId, element } from "./dom.js";

const shown = new Map();

export function notify(cause, words) {
  if (shown.get(cause)?.firstChild.textContent === words) return;
  shown.get(cause)?.remove();
  shown.delete(cause);
  if (!words) return;
  const close = element("button", { onclick: () => notify(cause), ariaLabel: "Dismiss" }, "\u00d7");
  shown.set(cause, byId("notice").appendChild(element("p", {}, element("span", {}, words), close)));
}

// What an action has to say stays until the next action.
export const reporting = (action) => async (...given) => {
  notify("action");
  try {
    await action(...given);
  } catch (error) {
    if (!error.isTold) notify("action", error.message);
  }
};
