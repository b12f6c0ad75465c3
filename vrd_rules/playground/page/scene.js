// One scene: its photo, and the work on it, which can be undone and is kept in the browser.
//
// `work` is never changed in place. It has `objects` once the boxes are the user's own, `relations` (the true ones)
// once the scene is labelled, `wrong`, and the `zones` that those mention.
import { ask, call } from "./calls.js";
import { keep, kept } from "./store.js";

const MOST_UNDONE = 50;
export const plain = (name) => name.normalize("NFKC").toLowerCase().replaceAll("_", " ").trim().replace(/\s+/g, " ");
const mentions = (id) => (mark) => mark.subject === id || mark.object === id;

function workIn(record) {
  const all = record.objects.map((item, place) => ({ ...item, id: item.id ?? place }));
  const marks = (list) => (Array.isArray(list) ? list : []).map((mark) => ({ ...mark, object: mark.object ?? null }));
  const [objects, zones] = [all.filter((item) => !item.polygon), all.filter((item) => item.polygon)];
  return { width: record.width, height: record.height, objects, zones, relations: marks(record.relations), wrong: marks(record.wrong) };
}

export class Scene {
  past = [];
  future = [];
  shown = [];  // the detector's boxes that the rules keep
  #lastStep;

  // With `isInFile`, the labels file has the last word, unless a change has not reached it yet.
  constructor(about, stored, isInFile) {
    Object.assign(this, about, { isInFile: isInFile && !about.drawn && !about.isOwn });
    const { width, height, objects } = about.drawn ?? {};
    this.first = about.drawn ? { width, height, objects } : about.record && !(this.isInFile && about.is_photo) ? workIn(about.record) : {};
    this.work = about.record ? workIn(about.record) : this.first;
    const fileDiffers = this.isInFile && stored && !stored.isUnsaved && (about.record || stored.work.relations)
      && JSON.stringify(about.record && this.#record(workIn(about.record))) !== JSON.stringify(this.#record(stored.work));
    if (stored && !fileDiffers) Object.assign(this, stored);
  }

  get objects() {
    return this.work.objects ?? this.shown;
  }

  get size() {
    const { width, height } = this.work.width ? this.work : this.photo ?? {};
    return { width, height };
  }

  get isReady() {
    return Boolean(this.size.width);
  }

  get asQuestion() {
    const sighting = this.work.objects ? undefined : this.photo?.sighting;
    return { image: this.image, ...this.size, detector: this.photo?.sighting?.detector, ...sighting ? { sighting } : { objects: this.objects } };
  }

  get asRecord() {
    return this.#record(this.work);
  }

  #record({ width, height, objects, zones = [], relations, wrong = [] }) {
    if (!relations) return null;
    const used = zones.filter(({ id }) => [...relations, ...wrong].some(mentions(id)));
    return { image: this.image, width, height, objects: [...objects, ...used], relations, wrong };
  }

  // An own photo goes to the detector again only if that has changed.
  async load(models) {
    if (this.photo || !(this.is_photo || this.isOwn)) return;
    if (!this.isOwn) return void (this.photo = await ask(`photo/${this.key}`));
    const stored = await kept(`photo/${this.key}`);
    if (stored?.photo.sighting && stored.models === models) this.photo = stored.photo;
    else await this.upload(stored?.file, models);
  }

  async upload(file, models) {
    this.photo = await (await call(`photo?name=${encodeURIComponent(this.image)}`, file ?? new Blob())).json();
    this.isPhotoKept = await keep(`photo/${this.key}`, { file, photo: this.photo, models });
  }

  unload() {
    if (!this.isOwn || this.isPhotoKept !== false) this.photo = undefined;
  }

  // Changes with the same `step`, such as those of one drag, are undone together.
  change(parts, step) {
    this.replace({ ...this.work, ...this.size, objects: this.objects, ...parts }, step);
  }

  replace(work, step) {
    if (!step || step !== this.#lastStep) this.past = [...this.past.slice(1 - MOST_UNDONE), this.work];
    this.future = [];
    this.#become(work, step);
  }

  changeBox(id, parts, step) {
    this.change({ objects: this.objects.map((item) => item.id === id ? { ...item, ...parts } : item) }, step);
  }

  removeBox(id) {
    const without = (marks) => marks?.filter((mark) => !mentions(id)(mark));
    this.change({ objects: this.objects.filter((item) => item.id !== id), relations: without(this.work.relations), wrong: without(this.work.wrong) });
  }

  undo = () => this.#travel(this.past, this.future);
  redo = () => this.#travel(this.future, this.past);

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.work);
    this.#become(from.pop());
  }

  #become(work, step) {
    this.isUnsaved ||= this.isInFile && Boolean(work.relations || this.work.relations);
    [this.work, this.#lastStep] = [work, step];
    this.keep();
  }

  keep() {
    const { key, work, past, future, isUnsaved } = this;
    keep(`scene/${key}`, { key, work, past, future, isUnsaved });
  }

  forget() {
    for (const kind of ["scene", "photo", "own"]) keep(`${kind}/${this.key}`);
  }
}
