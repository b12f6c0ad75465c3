// The list of relations, and the marks that make a scene's labels.
import { byId, element } from "./dom.js";
import { plain } from "./scene.js";
import { nameOf } from "./stage.js";

const bare = ({ subject, predicate, object }) => ({ subject, predicate, object });

export class Relations {
  #rows = [];
  #current;

  constructor(stage, onEdit) {
    Object.assign(this, { stage, onEdit });
    byId("missing").onsubmit = (event) => {
      event.preventDefault();
      const [subject, object] = stage.chosen, predicate = byId("predicate").value.trim();
      if (predicate) this.#mark([{ subject, predicate, object }], "relations");
      byId("predicate").value = "";
      byId("stage").focus({ preventScroll: true });
    };
  }

  clear() {
    [this.answer, this.#rows, this.#current] = [undefined, [], undefined];
    byId("relations").replaceChildren();
  }

  show(answer = this.answer) {
    if (!(this.answer = answer)) return;
    const { objects, work } = this.stage.scene, list = byId("relations");
    const focused = [...list.querySelectorAll("button")].indexOf(document.activeElement);
    const name = (id) => id === null ? "" : nameOf(objects.find((item) => item.id === id) ?? { id, label: id });
    const unsaid = (work.relations ?? []).filter((mark) => !answer.relations.some(this.#isLike(mark)));
    const missed = unsaid.map((mark) => ({ ...bare(mark), sentence: `${name(mark.subject)} ${mark.predicate} ${name(mark.object)}` }));
    this.#rows = [...answer.relations, ...missed];
    const more = answer.count - answer.relations.length;
    const hint = more ? `and ${more} more` : this.#rows.length ? "" : "No relations found";
    list.replaceChildren(...this.#rows.map((row) => this.#row(row)), ...hint ? [element("li", { className: "hint" }, hint)] : []);
    list.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  }

  step(by) {
    const row = this.#rows[Math.max(Math.min(this.#place + by, this.#rows.length - 1), 0)];
    if (row) this.#select(row);
  }

  // From the keyboard: mark the current relation, and go on to the next.
  markCurrent(kind) {
    const [row, next] = this.#rows.slice(this.#place);
    if (!row || document.body.classList.contains("stale")) return;
    this.#mark([row], kind);
    if (next) this.#select(next);
  }

  acceptRest() {
    if (!this.answer || document.body.classList.contains("stale")) return false;
    this.#mark(this.answer.relations.filter((row) => !this.#isMarked(row, "wrong")), "relations");
    return true;
  }

  get #place() {
    return Math.max(this.#current ? this.#rows.findIndex(this.#isLike(this.#current)) : 0, 0);
  }

  #isLike(one) {
    const key = plain(one.predicate), isSymmetric = this.answer?.symmetric.includes(key);
    const hasEnds = ({ subject, object }, a, b) => subject === a && object === b;
    return (other) => (hasEnds(other, one.subject, one.object) || (isSymmetric && hasEnds(other, one.object, one.subject)))
      && plain(other.predicate) === key;
  }

  #isMarked(row, kind) {
    return (this.stage.scene.work[kind] ?? []).some(this.#isLike(row));
  }

  // `kind` is "relations" for right, "wrong", or nothing to take the marks away.
  #mark(rows, kind) {
    const { scene } = this.stage, parts = {};
    for (const name of ["relations", "wrong"]) {
      const old = scene.work[name] ?? [];
      parts[name] = name === kind ? [...old, ...rows.filter((row) => !this.#isMarked(row, name)).map(bare)]
        : old.filter((mark) => !rows.some(this.#isLike(mark)));
    }
    const zones = new Map([...scene.work.zones ?? [], ...this.answer?.zones ?? []].map((zone) => [zone.id, zone]));
    const isUnlabelled = !kind && !scene.record && !parts.relations.length && !parts.wrong.length;
    scene.change({ ...parts, zones: [...zones.values()], ...isUnlabelled && { relations: undefined } });
    this.onEdit();
  }

  #select(row) {
    this.#current = row;
    this.show();
    byId("relations").querySelector(".current")?.scrollIntoView({ block: "nearest" });
    this.stage.choose([row.subject, row.object].filter((id) => id !== null));
  }

  #row(row) {
    const score = element("b", { className: row.score === undefined ? "no" : "" }, row.score?.toFixed(2) ?? "missed");
    const sentence = element("button", { className: "sentence", onclick: () => this.#select(row) }, row.sentence, " ", score);
    sentence.style.setProperty("--colour", this.stage.lookOf(row.object ?? row.subject)[0]);
    const marks = [["relations", "right", "\u2713", "Y"], ["wrong", "wrong", "\u2717", "X"]].map(([kind, word, sign, key]) => {
      const isOn = this.#isMarked(row, kind), onclick = () => this.#mark([row], isOn ? undefined : kind);
      return element("button", { className: `mark ${word}`, ariaPressed: isOn, ariaLabel: word, title: `${word} (${key})`, onclick }, sign);
    });
    return element("li", { className: row === this.#rows[this.#place] ? "current" : "" }, sentence, ...marks);
  }
}
