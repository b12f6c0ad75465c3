// The picture: boxes that can be moved, resized and picked, and the relations' arrows.
import { byId, element } from "./dom.js";

const SMALLEST = 0.01, KEY_STEP = 0.01, CLICK_REACH = 4, CROWD = 8;
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const clamp = (value, low, high) => Math.round(Math.min(Math.max(value, low), high));

export class Stage {
  chosen = [];
  #nodes = new Map();

  constructor(colours, onChange) {
    this.colours = Object.entries(colours);
    this.onChange = onChange;
    byId("add").onclick = () => this.#add();
    byId("remove").onclick = () => this.#remove(this.#current);
    byId("label").oninput = (event) => {
      this.#current.label = event.target.value;
      this.#changed();
    };
  }

  show(scene) {
    this.scene = scene;
    byId("stage").style.setProperty("--shape", scene.width / scene.height);
    byId("arrows").setAttribute("viewBox", `0 0 ${scene.width} ${scene.height}`);
    byId("arrows").replaceChildren();
    byId("photo").hidden = !scene.photo;
    if (scene.photo) Object.assign(byId("photo"), { src: `api/photo/${scene.photo}`, alt: scene.image });
    this.#nodes = new Map(scene.objects.map((item) => [item, this.#node(item)]));
    byId("boxes").replaceChildren(...this.#nodes.values());
    this.choose([]);
  }

  colourOf(id) {
    return this.colours[(Number(id) || 0) % this.colours.length];
  }

  choose(ids) {
    this.chosen = ids;
    byId("label").value = this.#current?.label ?? "";
    byId("label").disabled = byId("remove").disabled = !this.#current;
    this.#changed();
  }

  showArrows(relations, zones) {
    const boxes = new Map([...this.scene.objects, ...zones].map((item) => [item.id, item.box]));
    const centre = (id) => [0, 1].map((axis) => (boxes.get(id)[axis] + boxes.get(id)[axis + 2]) / 2);
    const unit = Math.max(this.scene.width, this.scene.height) / 160;
    const inFocus = (r) => boxes.size <= CROWD || this.chosen.every((id) => id === r.subject || id === r.object);
    const arrows = relations.filter((r) => boxes.has(r.subject) && boxes.has(r.object) && inFocus(r)).slice(0, 12).map((r) => {
      const [[x1, y1], [x, y]] = [centre(r.subject), centre(r.object)], length = Math.hypot(x1 - x, y1 - y);
      const side = [[4 * unit, 2 * unit], [4 * unit, 0.6 * unit], [Math.max(length, 4 * unit), 0.6 * unit]];
      const outline = [[0, 0], ...side, ...side.map(([along, across]) => [along, -across]).reverse()];
      const turn = Math.atan2(y1 - y, x1 - x) * 180 / Math.PI;
      return polygon(outline, this.colourOf(r.object)[0], `translate(${x} ${y}) rotate(${turn})`);
    });
    byId("arrows").replaceChildren(...zones.map((zone) => polygon(zone.polygon, "#8884", "")), ...arrows);
  }

  get #current() {
    return this.scene.objects.find((item) => item.id === this.chosen.at(-1));
  }

  #node(item) {
    const tag = element("span", { className: "tag" }, element("span", { className: "name" }), item.id);
    const parts = [tag, element("span", { className: "corner" })];
    const node = element("div", { className: "box", tabIndex: 0, role: "button" }, ...parts);
    const [colour, text] = this.colourOf(item.id);
    node.style.setProperty("--colour", colour);
    node.style.setProperty("--text", text);
    node.setAttribute("aria-describedby", "keys");
    node.onpointerdown = (event) => this.#drag(item, node, event);
    node.onkeydown = (event) => this.#key(item, event);
    return node;
  }

  #drag(item, node, down) {
    const from = item.box, scale = this.scene.width / byId("stage").clientWidth;
    let hasMoved = false;
    node.setPointerCapture(down.pointerId);
    node.onpointermove = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      hasMoved ||= Math.hypot(dx, dy) > CLICK_REACH;
      if (hasMoved) this.#move(item, from, dx * scale, dy * scale, down.target.className === "corner");
    };
    node.onlostpointercapture = () => {
      node.onpointermove = null;
      if (!hasMoved) this.#pick(item);
    };
  }

  #key(item, event) {
    const step = Math.max(KEY_STEP * Math.max(this.scene.width, this.scene.height), 1);
    if (event.key in DIRECTIONS) this.#move(item, item.box, ...DIRECTIONS[event.key].map((d) => d * step), event.shiftKey);
    else if (event.key === "Enter" || event.key === " ") this.#pick(item);
    else if (event.key === "Delete" || event.key === "Backspace") this.#remove(item);
    else if (event.key === "Escape") this.choose([]);
    else return;
    event.preventDefault();
  }

  #move(item, [left, top, right, bottom], dx, dy, resizes) {
    const { width, height } = this.scene;
    if (resizes) {
      const [x, y] = [clamp(right + dx, left + SMALLEST * width, width), clamp(bottom + dy, top + SMALLEST * height, height)];
      item.box = [left, top, Math.max(x, left), Math.max(y, top)];
    } else {
      const [x, y] = [clamp(dx, -left, width - right), clamp(dy, -top, height - bottom)];
      item.box = [left + x, top + y, right + x, bottom + y];
    }
    this.#changed();
  }

  #pick({ id }) {
    const others = this.chosen.filter((other) => other !== id);
    this.choose(others.length < this.chosen.length ? others : others.length < 2 ? [...others, id] : [id]);
  }

  #add() {
    const { width, height, objects } = this.scene, id = Math.max(-1, ...objects.map((item) => item.id)) + 1;
    const shift = (id % 5) * 0.03, box = [0.35, 0.35, 0.55, 0.6].map((at, n) => Math.round((at + shift) * [width, height][n % 2]));
    objects.push({ id, label: "person", box });
    this.#nodes.set(objects.at(-1), byId("boxes").appendChild(this.#node(objects.at(-1))));
    this.choose([id]);
    byId("label").focus();
    byId("label").select();
  }

  #remove(item) {
    this.scene.objects = this.scene.objects.filter((other) => other !== item);
    this.#nodes.get(item).remove();
    this.#nodes.delete(item);
    this.choose([]);
    byId("add").focus();
  }

  #changed() {
    const { width, height, objects } = this.scene, area = ({ box }) => (box[2] - box[0]) * (box[3] - box[1]);
    // Small boxes lie on top, or one inside another could not be reached.
    [...objects].sort((a, b) => area(b) - area(a)).forEach((item, layer) => {
      const node = this.#nodes.get(item), [left, top, right, bottom] = item.box;
      const share = (length, whole) => `${100 * length / whole}%`;
      Object.assign(node.style, { left: share(left, width), top: share(top, height), zIndex: layer });
      Object.assign(node.style, { width: share(right - left, width), height: share(bottom - top, height) });
      node.classList.toggle("high", top < 0.07 * height);
      node.querySelector(".name").textContent = `${item.label} `;
      node.ariaLabel = node.textContent;
      node.ariaPressed = this.chosen.includes(item.id);
    });
    byId("stage").classList.toggle("crowded", objects.length > CROWD);
    this.onChange();
  }
}

function polygon(points, fill, transform) {
  const shape = document.createElementNS(byId("arrows").namespaceURI, "polygon");
  for (const [name, value] of Object.entries({ points: points.join(" "), fill, transform })) shape.setAttribute(name, value);
  return shape;
}
