export const byId = (id) => document.getElementById(id);

// Children that are strings become text nodes, so a label can never be markup.
export function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}
