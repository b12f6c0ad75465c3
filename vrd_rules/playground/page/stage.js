// The picture: boxes that can be drawn, moved, resized and picked, and the relations' arrows.
import { byId, element } from "./dom.js";

const SMALLEST = 0.01, KEY_STEP = 0.01, CLICK_REACH = 4, CROWD = 8, UNRELATED = ["#c8c8c8", "#1a1a1a", "solid"];
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const clamp = (value, low, high) => Math.round(Math.min(Math.max(value, low), high));
const area = ({ box }) => (box[2] - box[0]) * (box[3] - box[1]);
export const nameOf = (item) => item.label === item.id ? item.label : `${item.label} ${item.id}`;

export class Stage {
  chosen = [];
  #nodes = new Map();
  #looks = new Map();

  constructor(mostBoxes, onEdit, onPick) {
    Object.assign(this, { mostBoxes, onEdit, onPick });
    byId("add").onclick = () => this.add();
    byId("remove").onclick = () => this.#remove(this.#only?.id);
    byId("label").oninput = ({ target }) => {
      this.scene.changeBox(this.#only.id, { label: target.value }, `label ${this.#only.id}`);
      this.onEdit();
    };
    byId("label").onkeydown = (event) => {
      if (event.key === "Enter" || event.key === "Escape") this.#focus(this.#only.id);
    };
    byId("stage").onpointerdown = (event) => {
      if (event.target === byId("stage") && !event.button) this.#drawNew(event);
    };
    new ResizeObserver(() => this.#placeTags()).observe(byId("stage"));
  }

  show(scene) {
    const { width = 4, height = 3 } = scene.size;
    this.scene = scene;
    this.chosen = [];
    this.#looks.clear();
    byId("stage").style.setProperty("--shape", width / height);
    byId("arrows").setAttribute("viewBox", `0 0 ${width} ${height}`);
    byId("arrows").replaceChildren();
    byId("photo").hidden = !scene.photo;
    if (scene.photo) Object.assign(byId("photo"), { src: scene.photo.picture, alt: scene.image });
    this.draw();
  }

  lookOf(id) {
    return this.#looks.get(id) ?? UNRELATED;
  }

  choose(ids) {
    this.chosen = ids;
    this.draw();
    this.onPick();
  }

  pick(id) {
    const others = this.chosen.filter((other) => other !== id);
    this.choose(others.length < this.chosen.length ? others : others.length < 2 ? [...others, id] : [id]);
    this.#focus(id);
  }

  showAnswer({ relations, zones, looks }) {
    const { width, height } = this.scene.size, unit = Math.max(width, height) / 160;
    const boxes = new Map([...this.scene.objects, ...zones].map((item) => [item.id, item.box]));
    const centre = (id) => [0, 1].map((axis) => (boxes.get(id)[axis] + boxes.get(id)[axis + 2]) / 2);
    const inFocus = (r) => boxes.size <= CROWD || this.chosen.every((id) => id === r.subject || id === r.object);
    this.#looks = new Map(looks.map(([id, ...look]) => [id, look]));
    const arrows = relations.filter((r) => boxes.has(r.subject) && boxes.has(r.object) && inFocus(r)).slice(0, 12).map((r) => {
      const [[x1, y1], [x, y]] = [centre(r.subject), centre(r.object)], length = Math.hypot(x1 - x, y1 - y);
      const side = [[4 * unit, 2 * unit], [4 * unit, 0.6 * unit], [Math.max(length, 4 * unit), 0.6 * unit]];
      const outline = [[0, 0], ...side, ...side.map(([along, across]) => [along, -across]).reverse()];
      const turn = Math.atan2(y1 - y, x1 - x) * 180 / Math.PI;
      return polygon(outline, this.lookOf(r.object)[0], `translate(${x} ${y}) rotate(${turn})`);
    });
    byId("arrows").replaceChildren(...zones.map((zone) => polygon(zone.polygon, "#8884", "")), ...arrows);
    this.draw();
  }

  add(box) {
    const { objects, size: { width, height } } = this.scene;
    if (!this.scene.isReady || objects.length >= this.mostBoxes) return;
    const id = Math.max(-1, ...objects.map((item) => item.id).filter(Number.isInteger)) + 1, shift = (id % 5) * 0.03;
    box ??= [0.35, 0.35, 0.55, 0.6].map((at, n) => Math.round((at + shift) * [width, height][n % 2]));
    this.scene.change({ objects: [...objects, { id, label: "person", box }] }, `label ${id}`);
    this.chosen = [id];
    this.onEdit();
    this.editLabel();
  }

  editLabel() {
    const focused = [...this.#nodes].find(([, { box }]) => box === document.activeElement);
    if (focused) this.choose([focused[0]]);
    byId("label").focus();
    byId("label").select();
  }

  draw() {
    const { objects, size: { width, height } } = this.scene, share = (length, whole) => `${100 * length / whole}%`;
    for (const [id, nodes] of this.#nodes) {
      if (objects.some((item) => item.id === id)) continue;
      for (const node of Object.values(nodes)) node.remove();
      this.#nodes.delete(id);
      this.chosen = this.chosen.filter((other) => other !== id);
    }
    for (const { id } of objects) if (!this.#nodes.has(id)) this.#nodes.set(id, this.#nodesFor(id));
    // Small boxes lie on top, or one inside another could not be reached. Tags and corners lie above them all.
    [...objects].sort((a, b) => area(b) - area(a)).forEach((item, layer) => {
      const { box, tag, corner } = this.#nodes.get(item.id), [left, top, right, bottom] = item.box;
      Object.assign(box.style, { left: share(left, width), top: share(top, height), zIndex: layer });
      Object.assign(box.style, { width: share(right - left, width), height: share(bottom - top, height) });
      Object.assign(corner.style, { left: share(Math.min(right, width), width), top: share(Math.min(bottom, height), height) });
      tag.firstChild.textContent = `${item.label} `;
      tag.lastChild.textContent = (item.score ?? 1) < 1 ? ` (${item.score.toFixed(2)})` : "";
      tag.title = tag.textContent;
      box.ariaLabel = nameOf(item);
      box.ariaPressed = this.chosen.includes(item.id);
      for (const node of [box, tag, corner]) {
        this.lookOf(item.id).forEach((value, n) => node.style.setProperty(["--colour", "--text", "--pattern"][n], value));
        node.classList.toggle("picked", this.chosen.includes(item.id));
      }
    });
    byId("stage").classList.toggle("crowded", objects.length > CROWD);
    this.#placeTags();
    this.#showTools();
  }

  // With two boxes picked it would be unclear which one is meant.
  get #only() {
    return this.chosen.length === 1 ? this.#item(this.chosen[0]) : undefined;
  }

  #item(id) {
    return this.scene.objects.find((item) => item.id === id);
  }

  #focus(id) {
    this.#nodes.get(id)?.box.focus({ preventScroll: true });
  }

  #showTools() {
    const only = this.#only, pair = this.chosen.map((id) => this.#item(id) ?? { id, label: id }), isPair = pair.length === 2;
    if (byId("label").value !== (only?.label ?? "")) byId("label").value = only?.label ?? "";
    byId("label").disabled = byId("remove").disabled = !only;
    byId("add").disabled = !this.scene.isReady || this.scene.objects.length >= this.mostBoxes;
    byId("remove").textContent = only ? `Remove ${nameOf(only)}` : "Remove";
    byId("label-field").hidden = byId("remove").hidden = isPair;
    byId("missing").hidden = !isPair;
    if (isPair) [byId("missing-subject").textContent, byId("missing-object").textContent] = pair.map(nameOf);
  }

  // Each tag takes the first place at its box where it covers no other tag, no corner and no tiny box.
  #placeTags() {
    if (!this.scene?.isReady) return;
    const { clientWidth, clientHeight } = byId("stage"), scale = clientWidth / this.scene.size.width, items = this.scene.objects;
    const tags = items.map(({ id }) => this.#nodes.get(id).tag), sizes = tags.map((tag) => [tag.offsetWidth + 1, tag.offsetHeight + 1]);
    const taken = items.length > CROWD ? [] : items.map(({ box }) => {
      const [left, top, right, bottom] = box.map((at) => at * scale), isTiny = (right - left) * (bottom - top) < 1500;
      return isTiny ? [left, top, right - left + 6, bottom - top + 6] : [right - 10, bottom - 10, 16, 16];
    });
    const isFree = ([x, y, w, h]) => taken.every(([a, b, c, d]) => x >= a + c || a >= x + w || y >= b + d || b >= y + h);
    items.forEach(({ box }, n) => {
      const [w, h] = sizes[n], [left, top, right, bottom] = box.map((at) => at * scale);
      const places = [top - h - 1, top, bottom + 7, ...[1, -2, 2, 3].map((row) => top + row * (h + 1))].flatMap((y) => [left, right - w].map((x) => (
        [clamp(x, 0, clientWidth - w), clamp(y, 0, clientHeight - h), w, h])));
      taken.push(places.find(isFree) ?? places[0]);
      Object.assign(tags[n].style, { left: `${taken.at(-1)[0]}px`, top: `${taken.at(-1)[1]}px` });
    });
  }

  #nodesFor(id) {
    const box = byId("boxes").appendChild(element("div", { className: "box", tabIndex: 0, role: "button" }));
    const words = [element("span", { className: "name" }), `${id}`, element("span", { className: "name" })];
    const tag = element("span", { className: "tag" }, ...words), corner = element("span", { className: "corner" });
    byId("handles").append(tag, corner);
    for (const node of [box, tag, corner]) {
      node.dataset.id = id;
      node.onpointerdown = (down) => {
        const from = this.#item(id).box, step = {};
        if (down.button) return;
        this.#focus(id);
        this.#follow(down, (dx, dy) => this.#move(id, from, dx, dy, node === corner, step), (hasMoved) => hasMoved || this.pick(id));
      };
    }
    box.onkeydown = (event) => this.#key(id, event);
    return { box, tag, corner };
  }

  #follow(down, onMove, onEnd) {
    const node = down.currentTarget, scale = this.scene.size.width / byId("stage").clientWidth;
    let hasMoved = false;
    down.preventDefault();
    node.setPointerCapture(down.pointerId);
    node.onpointermove = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      hasMoved ||= Math.hypot(dx, dy) > CLICK_REACH;
      if (hasMoved) onMove(dx * scale, dy * scale);
    };
    node.onlostpointercapture = () => {
      node.onpointermove = node.onlostpointercapture = null;
      onEnd(hasMoved);
    };
  }

  #drawNew(down) {
    const { width, height } = this.scene.size, scale = width / byId("stage").clientWidth, outline = polygon([], "#fff6", "");
    const [x, y] = [down.offsetX * scale, down.offsetY * scale];
    let box;
    byId("stage").focus({ preventScroll: true });
    if (!this.scene.isReady) return;
    this.#follow(down, (dx, dy) => {
      box = [Math.min(x, x + dx), Math.min(y, y + dy), Math.max(x, x + dx), Math.max(y, y + dy)].map((at, n) => clamp(at, 0, [width, height][n % 2]));
      outline.setAttribute("points", [0, 1, 2, 1, 2, 3, 0, 3].map((n) => box[n]).join(" "));
      byId("arrows").append(outline);
    }, () => {
      outline.remove();
      if (box && Math.min(box[2] - box[0], box[3] - box[1]) > SMALLEST * width) this.add(box);
      else this.choose([]);
    });
  }

  #key(id, event) {
    const step = Math.max(KEY_STEP * Math.max(...Object.values(this.scene.size)), 1);
    if (event.key in DIRECTIONS) this.#move(id, this.#item(id).box, ...DIRECTIONS[event.key].map((d) => d * step), event.shiftKey, `keys ${id}`);
    else if (event.key === "Enter" || event.key === " ") this.pick(id);
    else if (event.key === "Delete" || event.key === "Backspace") this.#remove(id);
    else return;
    event.preventDefault();
  }

  #move(id, [left, top, right, bottom], dx, dy, resizes, step) {
    const { width, height } = this.scene.size;
    if (resizes) {
      const [x, y] = [clamp(right + dx, left + SMALLEST * width, width), clamp(bottom + dy, top + SMALLEST * height, height)];
      this.scene.changeBox(id, { box: [left, top, Math.max(x, left), Math.max(y, top)] }, step);
    } else {
      const [x, y] = [clamp(dx, -left, width - right), clamp(dy, -top, height - bottom)];
      this.scene.changeBox(id, { box: [left + x, top + y, right + x, bottom + y].map((at) => Number(at.toFixed(2))) }, step);
    }
    this.onEdit();
  }

  #remove(id) {
    this.scene.removeBox(id);
    this.chosen = [];
    this.onEdit();
    byId("stage").focus({ preventScroll: true });
  }
}

function polygon(points, fill, transform) {
  const shape = document.createElementNS(byId("arrows").namespaceURI, "polygon");
  for (const [name, value] of Object.entries({ points: points.join(" "), fill, transform })) shape.setAttribute(name, value);
  return shape;
}
