// Sends the rules and the boxes to the engine whenever either changes, and joins the parts of the page.
import { showAbout, showTrials } from "./answers.js";
import { ask, call, latestOnly, RETRY_MS } from "./calls.js";
import { byId, element } from "./dom.js";
import { Editor } from "./editor.js";
import { contentOf, download, isRuleFile, textOf, watchFiles } from "./files.js";
import { notify, reporting } from "./messages.js";
import { Relations } from "./relations.js";
import { Scene } from "./scene.js";
import { showScores } from "./scores.js";
import { showParams } from "./sliders.js";
import { Stage } from "./stage.js";
import { allKept, keep, kept } from "./store.js";

const SCORE_PAUSE_MS = 200, SAVE_PAUSE_MS = 50, PHOTOS_IN_MEMORY = 12;
const withLineFeeds = (text) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

const start = await ask("start").catch((error) => {
  if (!error.isTold) notify("start", error.message);
  throw error;
});
const drafts = new Map((await allKept("rules/")).map((draft) => [draft.name, draft]));
const stored = new Map((await allKept("scene/")).map((work) => [work.key, work]));
const newScene = (about) => new Scene(about, stored.get(about.key), Boolean(start.labels_file));
const scenes = [...start.scenes, ...await allKept("own/")].map(newScene);
const view = await kept(`view/${start.setting}`) ?? {};
const originals = new Map(), loaded = new Set();
let scene, slid, lastEdited, explained;

const update = latestOnly("relate", relate);
const score = latestOnly("scores", askScores, SCORE_PAUSE_MS);
const save = latestOnly("labels", saveLabels, SAVE_PAUSE_MS);
const editor = new Editor(start.words, () => edited(editor));
const stage = new Stage(start.most_boxes, () => edited(scene), update);
const relations = new Relations(stage, () => edited(scene));

function edited(what) {
  lastEdited = what;
  notify("action");
  if (what === scene) {
    stage.draw();
    relations.show();
    showSaved();
    save();
  }
  update();
  score();
}

// Rules and boxes

async function relate() {
  if (!scene?.isReady || !editor.draft) return;
  const [asked, { work, photo }, { text, draft }, set, chosen] = [scene, scene, editor, slid, stage.chosen];
  const { detector: name, labels = start.labels, masks } = photo?.sighting ?? {};
  const detector = name ? { name, labels, masks } : { ...start.detector, labels };
  slid = undefined;
  const question = { rules: text, scene: asked.asQuestion, chosen, set, detector, needs_boxes: !work.objects && !asked.shown.length };
  const answer = await ask("relate", question).catch((error) => {
    if (asked === scene) document.body.classList.add("stale");
    throw error;
  });
  if (asked !== scene || draft !== editor.draft) return;
  if (text === editor.text) {
    if (answer.rules) editor.replace(answer.rules, true);
    editor.showProblems(answer.problems, answer.cautions ?? []);
  } else if (set) slid = { ...set, ...slid };
  if (answer.objects && !scene.work.objects) showDetected(answer.objects);
  document.body.classList.toggle("stale", answer.problems.length > 0);
  if (answer.problems.length || (!work.objects && scene.work.objects)) return;
  Object.assign(editor.names, { params: Object.keys(answer.params), groups: answer.groups, predicates: answer.predicates, labels: labels ?? [] });
  if (!slid) showParams(answer.params, draft.ranges ??= new Map(), slide, editor.endStep);
  stage.showAnswer(answer);
  relations.show(answer);
  showTrials(answer, chosen.length);
  showAbout(answer, scene);
  if (explained !== (explained = `${scene.key} ${chosen}`)) byId("why").scrollTop = 0;
}

function slide(name, value) {
  slid = { ...slid, [name]: value };
  update();
}

// Another conf gives other boxes, and their numbers may then mean other objects.
function showDetected(objects) {
  const boxOf = (list, id) => `${list.find((item) => item.id === id)?.box}`;
  const areSame = stage.chosen.every((id) => boxOf(objects, id) === boxOf(scene.shown, id));
  scene.shown = objects;
  if (areSame) stage.draw();
  else stage.choose([]);
}

// Rule files

async function showPreset(name) {
  const wanted = byId("preset").value = name;
  try {
    if (start.presets.includes(name) && !originals.has(name)) {
      originals.set(name, withLineFeeds(await (await call(`preset?name=${encodeURIComponent(name)}`)).text()));
    }
  } catch (error) {
    if (byId("preset").value === wanted) byId("preset").value = editor.draft?.name;
    throw error;
  }
  if (byId("preset").value !== wanted) return;
  const old = drafts.get(name), original = originals.get(name) ?? old.original;
  const isKept = old && (old.original === original || (old.state && ![old.original, original].includes(old.state.doc)));
  notify("rules", isKept && old.original !== original ? `${name} has changed since you edited it here. Reset shows the new one.` : "");
  drafts.set(name, isKept ? old : { name, original });
  editor.show(drafts.get(name));
  slid = undefined;
  byId("params").replaceChildren();
  remember({ preset: name });
  lastEdited = editor;
  update();
  score();
}

function resetRules() {
  const { draft } = editor;
  Object.assign(draft, { original: originals.get(draft.name) ?? draft.original, before: undefined, ranges: undefined });
  editor.replace(draft.original);
  editor.keep();
  notify("rules");
  edited(editor);
}

// A file never takes the place of other rules that have its name.
async function openRules(file) {
  const original = withLineFeeds(await textOf(await contentOf(file)));
  const isFree = (name) => !start.presets.includes(name) && (drafts.get(name)?.state?.doc ?? drafts.get(name)?.original ?? original) === original;
  let name = file.name;
  for (let number = 2; !isFree(name); number++) name = file.name.replace(/(?=\.\w+$)/, ` (${number})`);
  if (!drafts.has(name)) drafts.set(name, { name, original });
  keep(`rules/${name}`, drafts.get(name));
  listPresets();
  await showPreset(name);
}

function listPresets() {
  byId("preset").replaceChildren(...[...new Set([...start.presets, ...drafts.keys()])].map((name) => element("option", { value: name }, name)));
}

// Scenes

async function showScene(wanted) {
  scene = lastEdited = wanted;
  byId("scene").selectedIndex = scenes.indexOf(scene);
  byId("close").hidden = !scene.isOwn;
  byId("about").textContent = "";
  byId("trials").replaceChildren();
  for (const cause of ["photo", "relate"]) notify(cause);
  relations.clear();
  stage.show(scene);
  showSaved();
  remember({ scene: scene.key });
  if (!wanted.photo && (wanted.is_photo || wanted.isOwn)) {
    byId("about").textContent = "Finding the objects\u2026";
    const failure = await wanted.load(start.models).catch((error) => error);
    if (wanted !== scene) return;
    byId("about").textContent = "";
    if (failure?.isTold) setTimeout(() => wanted === scene && !scene.photo && showScene(scene), RETRY_MS);
    else if (failure) notify("photo", failure.message);
    stage.show(scene);
  }
  if (scene.photo?.notice && !scene.objects.length) notify("action", scene.photo.notice);
  loaded.delete(scene);
  for (const old of [...loaded.add(scene)].slice(0, -PHOTOS_IN_MEMORY)) if (loaded.delete(old)) old.unload();
  update();
}

const stepScene = (by) => scenes[scenes.indexOf(scene) + by] && showScene(scenes[scenes.indexOf(scene) + by]);

function listScenes() {
  byId("scene").replaceChildren(...scenes.map((each) => element("option", { value: each.image }, titleOf(each))));
  byId("scene").selectedIndex = scenes.indexOf(scene);
}

const titleOf = (each) => `${each.work.relations ? "\u2713 " : ""}${each.image}`;

async function openPhoto(file) {
  let image = file.name;
  for (let number = 2; scenes.some((each) => each.image === image); number++) image = file.name.replace(/(\.\w+)?$/, ` (${number})$&`);
  const about = { key: `${Date.now()}-${Math.random()}`, image, isOwn: true }, added = newScene(about);
  await added.upload(await contentOf(file), start.models);
  keep(`own/${about.key}`, about);
  scenes.push(added);
  listScenes();
  return added;
}

async function openFiles(promised) {
  const files = await promised, failures = [];
  let first;
  for (const [place, file] of files.entries()) {
    if (!isRuleFile(file)) notify("opening", `Finding the objects in ${file.name} (${place + 1} of ${files.length})\u2026`);
    try {
      if (isRuleFile(file)) await openRules(file);
      else if (first) (await openPhoto(file)).unload();
      else await showScene(first = await openPhoto(file));
    } catch (error) {
      if (error.isTold) break;
      failures.push(error.message);
    }
  }
  notify("opening");
  if (failures.length) throw new Error(failures[0] + (failures.length > 1 ? `; and ${failures.length - 1} more files failed` : ""));
  if (!files.length) throw new Error("There is no photo in that folder.");
}

function resetScene() {
  if (scene.isInFile && scene.is_photo && scene.work.relations && !confirm(`Take this photo's labels out of ${start.labels_file}?`)) return;
  scene.replace(scene.first);
  stage.chosen = [];
  edited(scene);
}

function closeScene() {
  if (scene.work.objects && !confirm(`Close ${scene.image}, and lose your boxes and marks on it?`)) return;
  const place = scenes.indexOf(scene);
  scenes.splice(place, 1)[0].forget();
  listScenes();
  score();
  return showScene(scenes[Math.min(place, scenes.length - 1)]);
}

// Labels

const labelled = () => scenes.filter((each) => each.work.relations);
// With a labels file, the figures are those of that file, as `eval` gives them.
const counted = () => labelled().filter((each) => each.isInFile || !start.labels_file);

async function askScores() {
  const all = counted(), { text, draft } = editor;
  byId("save-labels").disabled = !labelled().length;
  byId("scores").hidden ||= !all.length;
  if (!all.length || !draft) return;
  const answer = await ask("scores", { rules: text, before: draft.before ?? draft.original, labels: JSON.stringify(all.map((each) => each.asRecord)) });
  if (!answer.rows || draft !== editor.draft) return;
  if (answer.lacks_before) draft.before = text;
  showScores(answer, all, reporting(showScene), () => {
    draft.before = editor.text;
    editor.keep();
    score();
  });
}

async function saveLabels() {
  for (const each of scenes.filter(({ isUnsaved, isInFile }) => isUnsaved && isInFile)) {
    const { work } = each;
    await ask("label", { image: each.image, record: each.asRecord });
    each.isUnsaved = work !== each.work;
    each.keep();
  }
  showSaved();
}

function showSaved() {
  if (!scene) return;
  const where = !scene.isInFile ? "kept in this browser" : `${scene.isUnsaved ? "not yet saved" : "saved"} in ${start.labels_file}`;
  byId("saved").textContent = scene.work.relations ? `Labelled, ${where}. Only what is ticked counts as true.` : "";
  byId("scene").selectedOptions[0].textContent = titleOf(scene);
}

// Buttons and keys

function remember(parts) {
  keep(`view/${start.setting}`, Object.assign(view, parts));
}

function setLarger(isLarger) {
  byId("larger").ariaPressed = document.documentElement.classList.toggle("larger", isLarger);
  remember({ isLarger });
}

function travel(way) {
  lastEdited[way]();
  if (lastEdited === scene) edited(scene);
}

const accept = () => relations.acceptRest() && stepScene(1);
const clicks = {
  undo: () => travel("undo"), redo: () => travel("redo"), previous: () => stepScene(-1), next: () => stepScene(1), accept,
  "reset-rules": resetRules, "reset-scene": resetScene, close: closeScene, larger: () => setLarger(!view.isLarger),
  "save-rules": () => download(/\.ya?ml$/i.test(editor.draft.name) ? editor.draft.name : "rules.yaml", editor.text),
  "save-labels": () => download("labels.jsonl", ...labelled().map((each) => `${JSON.stringify(each.asRecord)}\n`)),
  "save-figure": async () => {
    if (!scene.isReady) throw new Error("This photo is not open, so there is no figure.");
    if (byId("problems").childElementCount) throw new Error("The rules have an error, so there is no figure yet.");
    const response = await call("figure", JSON.stringify({ rules: editor.text, scene: scene.asQuestion, picture: scene.photo?.picture }));
    download("relations.png", await response.blob());
  },
};
const keys = {
  n: clicks.next, p: clicks.previous, a: accept, j: () => relations.step(1), k: () => relations.step(-1),
  y: () => relations.markCurrent("relations"), x: () => relations.markCurrent("wrong"),
  r: () => byId("predicate").focus(), b: () => stage.add(), l: () => stage.editLabel(), escape: () => stage.choose([]),
  ...Array.from({ length: 10 }, (_, id) => () => scene.objects.some((item) => item.id === id) && stage.pick(id)),
};

function onKey(event) {
  const key = event.key?.toLowerCase(), isCommand = event.ctrlKey || event.metaKey;
  if (event.defaultPrevented || event.altKey || event.target.closest("#editor, #predicate") || document.querySelector("[inert], :popover-open")) return;
  const action = isCommand ? { z: event.shiftKey ? clicks.redo : clicks.undo, y: clicks.redo }[key]
    : event.target === byId("label") ? undefined : keys[key];
  if (!action) return;
  event.preventDefault();
  reporting(action)();
}

function fill(list, values) {
  byId(list).replaceChildren(...[...new Set(values)].map((value) => element("option", { value })));
}

listPresets();
listScenes();
fill("labels", start.labels);
setLarger(Boolean(view.isLarger));
await reporting(showPreset)(start.presets.includes(view.preset) || drafts.has(view.preset) ? view.preset : start.presets[0]);
const resumed = scenes.find((each) => each.key === view.scene) ?? (start.labels_file && scenes.find((each) => !each.work.relations));
const isShown = showScene(resumed || scenes[0]);

for (const [id, action] of Object.entries(clicks)) byId(id).onclick = reporting(action);
byId("preset").onchange = reporting(({ target }) => showPreset(target.value));
byId("scene").onchange = reporting(({ target }) => showScene(scenes[target.selectedIndex]));
byId("predicate").onfocus = () => fill("predicates", [...labelled().flatMap(({ work }) => work.relations.map((mark) => mark.predicate)), ...editor.names.predicates]);
byId("predicate").onkeydown = ({ key }) => key !== "Escape" || byId("stage").focus();
document.onkeydown = onKey;
watchFiles(reporting(openFiles));
await isShown;
save();
